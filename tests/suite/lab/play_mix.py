"""Plays whole games between a mix of three engines and Glaurung, with python-chess as referee.

Usage: play_mix.py ZWISCHEN GAMES. An illegal move, a lost clock or any fault is an error.
"""

import random
import sys
import time

import chess
import chess.engine

MEMBERS = ["stockfish", "ethereal-chess", "toga2"]
METHODS = [
    "most-voted",
    "random",
    "sequence",
    "least-voted",
    "most-nodes",
    "proven",
    "score --range ..-50 --range -50..50 --range 50..",
    "piece-count --range 24..33 --range 12..24 --range 2..12",
    "move-number --range 1..12 --range 12..35 --range 35..",
]
# Generous, since the depth ends each search and a busy machine must not fail the check.
CLOCK = 120.0


def play(sides: dict[chess.Color, chess.engine.SimpleEngine], seed: int) -> chess.Board:
    board, dice = chess.Board(), random.Random(seed)
    for _ in range(4):
        board.push(dice.choice(list(board.legal_moves)))
    left = {chess.WHITE: CLOCK, chess.BLACK: CLOCK}
    while not board.is_game_over(claim_draw=True):
        limit = chess.engine.Limit(
            depth=3, white_clock=left[chess.WHITE], black_clock=left[chess.BLACK]
        )
        started = time.monotonic()
        with sides[board.turn].analysis(board, limit, game=seed) as analysis:
            for info in analysis:
                assert not info.get("string", "").startswith("error"), info["string"]
            move = analysis.wait().move
        left[board.turn] -= time.monotonic() - started
        assert left[board.turn] > 0, f"time is up in {board.fen()}"
        assert move is not None and board.is_legal(move), f"{move} in {board.fen()}"
        board.push(move)
    return board


def main() -> None:
    zwischen, games = sys.argv[1], int(sys.argv[2])
    members = [word for member in MEMBERS for word in ("--engine", member)]
    for game in range(games):
        method, side = METHODS[game % len(METHODS)].split(), game % 2 == 0
        command = [zwischen, "lab", "mix", "--budget", "2000", *members, "--select", *method]
        with (
            chess.engine.SimpleEngine.popen_uci(command, timeout=60) as mix,
            chess.engine.SimpleEngine.popen_uci("glaurung", timeout=60) as rival,
        ):
            rival.configure({"Threads": 1, "OwnBook": False})
            board = play({side: mix, not side: rival}, game)
            mix.quit()
            assert mix.returncode.result() == 0
        result, colour = board.result(claim_draw=True), chess.COLOR_NAMES[side]
        print(f"{method[0]} as {colour}: {result} in {board.ply()} plies", flush=True)


if __name__ == "__main__":
    main()
