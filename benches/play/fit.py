"""Fits the weights of both estimators to the scores that label.py wrote, by one method.

Usage: fit.py ZWISCHEN labels.txt WEIGHTS.lisp REACH.lisp

It rewrites the numbers in WEIGHTS.lisp. `tables` is fitted first, with the weights that both
share, and then `reach` fits its own beside those. To compare the two fairly, REACH.lisp gets a fit
of all the weights for `reach`.
"""

import json
import re
import subprocess
import sys
from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import lsq_linear
from scipy.sparse import csr_array
from scipy.special import expit

Floats = NDArray[np.float64]

SOFTNESS = 1 / 0.00368208  # centipawns for each unit of log odds, as in the judge's chance
RIDGE = 4e-5
ROUNDS = 5
# Positions with a bare king are decided, so the labels say nothing about these.
KEPT = ("BareKingEdge", "BareKingNear", "BareKingCorner")
OF_TABLES = r"Centre|Tropism|PawnAdvance|MinorAtHome|Rank\d|File[A-D]$|Pawn[A-D]\d"
OF_REACH = r"(Attack|Defence|Siege)\d"
VALUES = {"P": 100, "N": 325, "B": 333, "R": 500, "Q": 900}
ENTRY = r"\(([A-Z]\w+) -?[\d.]+ -?[\d.]+\)"


class Sample(NamedTuple):
    """For each position: how often each weight counts, the rest of the score, and the label."""

    counts: csr_array
    base: Floats
    chances: Floats


def main(zwischen: str, labels: Path, file: Path, reach_file: Path) -> None:
    text = file.read_text()
    names = [name for name in re.findall(ENTRY, text) if name not in KEPT]
    of_tables, of_reach = (
        np.repeat([bool(re.search(own, name)) for name in names], 2)
        for own in (OF_TABLES, OF_REACH)
    )
    tables = sample(zwischen, "tables", labels, names)
    print(f"{cut(tables)} positions are fitted, and {len(tables.base) - cut(tables)} held out")
    report("material alone", tables, np.zeros(len(of_reach)))
    weights = fit(tables, names, ~of_reach)
    report("tables", tables, weights)
    reach = sample(zwischen, "reach", labels, names)
    own = fit(reach, names, ~of_tables)
    report("reach, with every weight its own", reach, own)
    reach_file.write_text(rewritten(text, names, own))
    weights += fit(reach._replace(base=reach.base + reach.counts @ weights), names, of_reach)
    report("reach", reach, weights)
    file.write_text(rewritten(text, names, weights))


def rewritten(text: str, names: list[str], weights: Floats) -> str:
    for name, (early, late) in zip(names, weights.reshape(-1, 2).round(1) + 0.0, strict=True):
        text = re.sub(rf"\({name} \S+ [^)]+\)", f"({name} {early:g} {late:g})", text)
    return text


def sample(zwischen: str, method: str, labels: Path, names: list[str]) -> Sample:
    scores, fens = zip(*(line.split(" ", 1) for line in labels.read_text().splitlines()))
    command = [zwischen, "estimate", "-", "--estimator", method, "--format", "jsonl"]
    ran = subprocess.run(command, input="\n".join(fens), capture_output=True, text=True, check=True)
    places = {name: 2 * index for index, name in enumerate(names)}
    columns, times, starts, rest = array("i"), array("d"), [0], []
    for score, line in zip(scores, ran.stdout.splitlines(), strict=True):
        record = json.loads(line)
        if record["scaled"] or "bare king" in record["terms"]:
            continue
        counts = {name: count for name, count in record["counts"].items() if count}
        columns.extend(map(places.__getitem__, counts))
        times.extend(counts.values())
        starts.append(len(columns))
        men = record["fen"].split()[0]
        material = sum(v * (men.count(k) - men.count(k.lower())) for k, v in VALUES.items())
        rest.append((record["middlegame"], material, int(score)))
    shares, base, labelled = np.array(rest).T
    early = np.array(times) * np.repeat(shares, np.diff(starts))
    both = np.column_stack([early, np.array(times) - early]).ravel()
    where = np.add.outer(np.array(columns), np.arange(2, dtype=np.int32)).ravel()
    matrix = csr_array((both, where, 2 * np.array(starts)), shape=(len(base), 2 * len(names)))
    return Sample(matrix, base, expit(labelled / SOFTNESS))


def fit(data: Sample, names: list[str], free: NDArray[np.bool_]) -> Floats:
    """Least squares in the winning chance, by Gauss and Newton, with a little pull towards zero."""
    steps = np.kron(cumulative(names), np.eye(2))[:, free]
    is_step = np.repeat([bool(re.search(OF_REACH, name)) for name in names], 2)[free]
    # The men's bonuses go free, so that no table stands in for them.
    ridge = np.repeat([RIDGE / 100 if "Bonus" in name else RIDGE for name in names], 2)[free]
    rows = slice(cut(data))
    counts, base, chances = data.counts[rows], data.base[rows], data.chances[rows]
    unknowns = np.zeros(free.sum())
    for _ in range(ROUNDS):
        chance = expit((base + counts @ (steps @ unknowns)) / SOFTNESS)
        slope = chance * (1 - chance) / SOFTNESS
        square = np.zeros((len(free), len(free)))
        for start in range(0, len(base), 10_000):
            block = (counts[start : start + 10_000].toarray().T * slope[start : start + 10_000]).T
            square += block.T @ block
        square = steps.T @ square @ steps
        pull = steps.T @ (counts.T @ (slope * (chances - chance))) + square @ unknowns
        root = np.linalg.cholesky(square + np.diag(ridge)).T
        bounds = (np.where(is_step, 0, -np.inf), np.inf)
        unknowns = lsq_linear(root, np.linalg.solve(root.T, pull), bounds, method="bvls").x
    return np.asarray(steps @ unknowns)


def cumulative(names: list[str]) -> Floats:
    """Makes each bonus of reach a sum of steps, so that fewer moves never earn less."""
    steps = np.eye(len(names))
    for index, name in enumerate(names):
        if re.search(OF_REACH, name):
            steps[index, index : index + 4 - int(name[-1])] = 1
    return steps


def cut(data: Sample) -> int:
    """The last tenth of the positions, which are of other games, is held out."""
    return len(data.base) * 9 // 10


def report(name: str, data: Sample, weights: Floats) -> None:
    errors = expit((data.base + data.counts @ weights) / SOFTNESS) - data.chances
    print(f"{name}: {100 * np.sqrt(np.mean(errors[cut(data) :] ** 2)):.2f} points", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(sys.argv[1], *map(Path, sys.argv[2:]))
