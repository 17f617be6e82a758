"""Threads, processes and Ctrl-C."""

import itertools
import multiprocessing
import pickle
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess
import pytest
import zwischen
from conftest import FORK, ROOT

FENS = [
    line.split(" id ")[0] for line in (ROOT / "examples/positions.epd").read_text().split("\n")
][:5]
OUTPOST = "6k1/pp3ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - - 0 1"
GAME = "1. e4 e5 *\n"

# The thread can speak only if the call that never ends has let go of the GIL.
ENDLESS = """
import chess, io, signal, threading, zwischen
# A shell has its background jobs ignore the signal.
signal.signal(signal.SIGINT, signal.default_int_handler)
slow = zwischen.Reasoner(mate=30, budget=10**8)
threading.Timer(1, print, ["running"], {{"flush": True}}).start()
try:
    {call}
except KeyboardInterrupt:
    print(zwischen.analyse({fork!r}).san)
"""


@pytest.mark.parametrize(
    "call",
    [
        "slow.analyse(chess.Board())",
        "list(slow.analyse_many([chess.Board()] * 9))",
        "list(slow.annotate(io.StringIO('1. e4 e5 *')))",
        "zwischen.Reasoner(load='(while t)', no_library=True)",
    ],
)
def test_ctrl_c_stops_a_call_and_the_interpreter_goes_on(call: str) -> None:
    script = ENDLESS.format(call=call, fork=FORK)
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout and process.stdout.readline() == "running\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == "Nc7+\n"
        finally:
            process.kill()


def test_threads_share_a_reasoner(reasoner: zwischen.Reasoner) -> None:
    alone = [reasoner.analyse(fen) for fen in FENS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(reasoner.analyse, FENS * 2)) == alone * 2
    many = reasoner.analyse_many(FENS, jobs=3)
    assert [dict(one, id="1") for one in many] == alone


def test_many_positions_are_taken_as_needed(reasoner: zwischen.Reasoner) -> None:
    taken = itertools.count()
    results = reasoner.analyse_many((FORK for _ in taken), jobs=2)
    assert next(taken) == 0
    assert [one.id for one in itertools.islice(results, 3)] == ["1", "2", "3"]
    assert next(taken) < 100


def test_a_board_may_move_on_while_it_is_analysed() -> None:
    fens = []

    def boards() -> Iterator[chess.Board]:
        board = chess.Board()
        for san in ["d4", "d5", "Nf3", "Nf6"]:
            board.push_san(san)
            fens.append(board.fen())
            yield board

    quick = zwischen.Reasoner(no_judge=True, budget=10)
    assert [one.fen for one in quick.analyse_many(boards(), jobs=1)] == fens


def test_a_pickle_carries_its_packs(tmp_path: Path) -> None:
    (tmp_path / "pack/parts").mkdir(parents=True)
    shutil.copy(ROOT / "examples/pack/outpost.lisp", tmp_path / "pack")
    (tmp_path / "pack/parts/main.lisp").write_text('(load "../outpost.lisp")')
    reasoner = zwischen.Reasoner(load=[tmp_path / "pack/parts"], budget=5)
    pickled = pickle.dumps(reasoner)
    shutil.rmtree(tmp_path / "pack")
    copy = pickle.loads(pickle.dumps(pickle.loads(pickled)))
    assert len(copy.match(OUTPOST, "PnKnightOutpost")) == 1
    assert copy.analyse(FORK) == reasoner.analyse(FORK)


def annotated(reasoner: zwischen.Reasoner) -> list[object]:
    return [*reasoner.annotate(GAME), reasoner.analyse(FORK)]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_other_processes(reasoner: zwischen.Reasoner, method: str) -> None:
    here = annotated(reasoner)
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(annotated, [reasoner]).get(timeout=120) == here
        with pytest.raises(zwischen.Error):
            pool.apply(reasoner.analyse, ["junk"])
