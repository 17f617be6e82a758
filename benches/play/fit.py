"""Fits the weights of both estimators to Stockfish's scores of quiet positions, by one method.

Usage: fit.py label STOCKFISH GAMES.pgn... > labels.txt
       fit.py fit ZWISCHEN labels.txt WEIGHTS.lisp

The second step rewrites the numbers in a copy of productions/weights.lisp.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Floats = NDArray[np.float64]

NODES = 1_000
FIRST_PLY, EVERY = 8, 3  # An odd step gives both sides the move.
DECIDED = 700  # centipawns
SOFTNESS = 250  # centipawns for each unit of log odds
RIDGE = 2e-8
# Positions with a bare king are decided, so the labels say nothing about these.
KEPT = ("BareKingEdge", "BareKingNear", "BareKingCorner")
OWN = {"tables": r"Centre|Tropism|PawnAdvance|MinorAtHome", "reach": r"(Attack|Defence|Siege)\d"}


def label(stockfish: str, files: list[str]) -> None:
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
        for board in positions(files):
            info = engine.analyse(board, chess.engine.Limit(nodes=NODES))
            score, best = info["score"].white().score(mate_score=10_000), info["pv"][0]
            if abs(score) < DECIDED and not board.is_capture(best) and not best.promotion:
                print(score, board.fen())


def positions(files: list[str]) -> Iterator[chess.Board]:
    for file in files:
        with open(file, encoding="utf-8") as text:
            while game := chess.pgn.read_game(text):
                board = game.board()
                for ply, move in enumerate(game.mainline_moves()):
                    is_due = ply >= FIRST_PLY and ply % EVERY == 0
                    if is_due and not board.is_check() and not board.is_capture(move):
                        yield board.copy(stack=False)
                    board.push(move)


def fit(zwischen: str, labels: Path, file: Path) -> None:
    """The estimators share their common weights, so one loss adds up the errors of both."""
    text = file.read_text()
    names = [n for n in re.findall(r"^  \((\w+) ", text, re.MULTILINE) if n not in KEPT]
    samples = {method: sample(zwischen, method, labels, names) for method in OWN}
    steps = np.kron(cumulative(names), np.eye(2))
    # The last tenth of the positions, which are of other games, is held out.
    cut = len(samples["tables"][0]) * 9 // 10
    training = [(x[:cut] @ steps, men[:cut], y[:cut]) for x, men, y in samples.values()]

    def loss(unknowns: Floats) -> tuple[float, Floats]:
        scale, weights = unknowns[0] / 100, unknowns[1:]
        total, slope = RIDGE * weights @ weights, np.append(0.0, 2 * RIDGE * weights)
        for x, men, y in training:
            score = men + x @ weights
            chance = squash(scale * score)
            total += np.mean((chance - y) ** 2)
            pull = 2 * (chance - y) * chance * (1 - chance) / SOFTNESS / len(y)
            slope += np.append(pull @ score / 100, scale * (pull @ x))
        return 1e6 * float(total), 1e6 * slope

    least = [0 if re.search(OWN["reach"], name) else None for name in names for _ in range(2)]
    bounds = [(10, None)] + [(bound, None) for bound in least]
    found = minimize(loss, np.append(100.0, np.zeros(len(least))), jac=True, bounds=bounds).x
    scale, weights = found[0] / 100, steps @ found[1:]
    print(f"{cut} positions fitted; Stockfish's scores are {scale:.2f} times ours")
    for method, (x, men, y) in samples.items():
        errors = [squash(scale * score)[cut:] - y[cut:] for score in (men + x @ weights, men)]
        fitted, bare = (np.sqrt(np.mean(error**2)) for error in errors)
        print(f"{method}: held-out error {fitted:.4f}, and {bare:.4f} by material alone")
    for name, pair in zip(names, weights.reshape(-1, 2).round(1) + 0.0, strict=True):
        text = re.sub(rf"\({name} \S+ [^)]+\)", f"({name} {pair[0]:g} {pair[1]:g})", text)
    file.write_text(text)


def sample(
    zwischen: str, method: str, labels: Path, names: list[str]
) -> tuple[Floats, Floats, Floats]:
    """For each position: how often each weight counts, the material, and the label."""
    scores, fens = zip(*(line.split(" ", 1) for line in labels.read_text().splitlines()))
    command = [zwischen, "estimate", "-", "--estimator", method, "--format", "jsonl"]
    ran = subprocess.run(command, input="\n".join(fens), capture_output=True, text=True, check=True)
    values = {"P": 100, "N": 325, "B": 333, "R": 500, "Q": 900, "K": 0}
    rows, material, chances = [], [], []
    for score, line in zip(scores, ran.stdout.splitlines(), strict=True):
        record = json.loads(line)
        if "drawish ending" in record["terms"] or "bare king" in record["terms"]:
            continue
        shares = (record["middlegame"], 1 - record["middlegame"])
        rows.append([record["counts"].get(name, 0) * share for name in names for share in shares])
        material.append(sum(values[m[1]] * (1 if m[0] == "w" else -1) for m in record["men"]))
        chances.append(float(score))
    return np.array(rows), np.array(material), squash(np.array(chances))


def cumulative(names: list[str]) -> Floats:
    """Makes each bonus of reach a sum of steps, so that fewer moves never earn less."""
    steps = np.eye(len(names))
    for index, name in enumerate(names):
        if re.search(OWN["reach"], name):
            steps[index, index : index + 4 - int(name[-1])] = 1
    return steps


def squash(centipawns: Floats) -> Floats:
    return expit(centipawns / SOFTNESS)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["label", stockfish, *files]:
            label(stockfish, files)
        case ["fit", zwischen, labels, file]:
            fit(zwischen, Path(labels), Path(file))
        case _:
            sys.exit(__doc__)
