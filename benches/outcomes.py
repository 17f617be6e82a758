"""Proven results against known ones, and composed mates beside Stockfish at equal CPU time.

Usage: outcomes.py results POSITIONS.epd RESULTS.jsonl
       outcomes.py mates PROBLEMS.epd STOCKFISH ZWISCHEN

`results` wants "win" or "draw" in each c0, and `mates` the length of the mate in dm.
"""

import json
import re
import resource
import sys
from pathlib import Path
from typing import Any

import chess
import chess.engine
from advice import report, run

LONGEST, BUDGET = 5, 1_000_000
WINNING = 75  # points of chance
TRIAL_NODES = 50_000
ROUNDS, NEAR_ENOUGH = 3, 0.92
TABLE_MEN = 4


def results(positions: str, records: str) -> None:
    kinds: dict[str, list[str]] = {}
    lines = (Path(file).read_text(encoding="utf-8").splitlines() for file in (positions, records))
    for line, text in zip(*lines, strict=True):
        men = sum(letter.isalpha() for letter in line.split()[0])
        group = f"{men} men" if men <= TABLE_MEN else "more men"
        kinds.setdefault(group, []).append(kind('c0 "win"' in line, json.loads(text)))
    for group, found in sorted(kinds.items()):
        for name in ("right", "false", "misled"):
            report(f"{group}, {name}", [each == name for each in found])


def kind(is_won: bool, record: dict[str, Any]) -> str:
    """A draw is only ever claimed as the least, so in a won position it is not false."""
    result = "win" if record["verdict"] == "mate" else (record["outcome"] or {}).get("result")
    if result == "win":
        return "right" if is_won else "false"
    if is_won:
        return "open"
    if result == "draw":
        return "right"
    looks_won = record["verdict"] == "gain" and record["judgement"]["chance"] >= WINNING
    return "misled" if looks_won else "open"


def mates(problems: str, stockfish: str, zwischen: str) -> None:
    lines = Path(problems).read_text(encoding="utf-8").splitlines()
    stated = [(line, int(dm[1])) for line in lines if (dm := re.search(r"dm (\d+)", line))]
    cases = [(line, moves) for line, moves in stated if moves <= LONGEST]
    command = [zwischen, "--mate", str(LONGEST), "--budget", str(BUDGET)]
    start = used()
    own = [record["mate"] for record in run("annotate", command, "\n".join(c[0] for c in cases))]
    seconds = used() - start

    def peer(nodes: int) -> tuple[list[int | None], float]:
        start, found = used(), []
        with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
            for line, moves in cases:
                board = chess.Board(" ".join(line.split()[:4]))
                limit = chess.engine.Limit(nodes=nodes, mate=moves)
                found.append(engine.analyse(board, limit, game=object())["score"].relative.mate())
            engine.quit()
        return found, used() - start

    # It stops at a mate, so its time is not in proportion to its nodes.
    nodes = TRIAL_NODES
    other, spent = peer(nodes)
    for _ in range(ROUNDS):
        if spent >= NEAR_ENOUGH * seconds:
            break
        nodes = round(nodes * seconds / spent / NEAR_ENOUGH)
        other, spent = peer(nodes)
    print(f"Stockfish had {nodes} nodes, and took {spent / seconds:.2f} times Zwischen's time")
    for name, found in (("Zwischen", own), ("Stockfish", other)):
        rows = [(moves, 0 < (mate or 0) <= LONGEST) for (_, moves), mate in zip(cases, found)]
        report(f"{name}, found", [is_found for _, is_found in rows])
        report(f"{name}, up to 3", [is_found for moves, is_found in rows if moves <= 3])


def used() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["results", positions, records]:
            results(positions, records)
        case ["mates", problems, engine, program]:
            mates(problems, engine, program)
        case _:
            sys.exit(__doc__)
