"""The speed of `search` on one core: patterns beside pgn-extract, and themes by each first look.

Usage: python3 benches/search.py ZWISCHEN GAMES.pgn [--themes NAME...] [--games N]
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

RUNS = 7
# Our clauses, then pgn-extract's option and the text of the file that it names.
PATTERNS = [
    ("(IsMated)", "-M", ""),
    ("(IsFinal) (not (HasMove)) (not (InCheck))", "--stalemate", ""),
    ("KRPPPP-KRPPPP", "-z", "0 KRP4 KRP4\n"),
    # pgn-extract 19-04 misses the games in which this arises after a promotion.
    ("KRP-KR", "-z", "0 KRP KR\n"),
    ('(Diagram "Bh7 kg8 pg7 pf7")', "-t", 'FENPattern "??????k?/?????ppB/*/*/*/*/*/*"\n'),
]


def timed(command: Sequence[str | Path]) -> tuple[str, float]:
    """What a command prints, and the CPU seconds of all its threads."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    out = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return out, spent() - before


def identities(pgn: str) -> list[list[str]]:
    games = pgn.split("[Event ")[1:]
    return [sorted(re.findall(r'\[(?:Site|White|Black) ".*"\]', game)) for game in games]


def compare_patterns(zwischen: str, games: str, folder: Path) -> None:
    for clauses, option, text in PATTERNS:
        (folder / "pattern").write_text(text)
        ours = [zwischen, "search", games, "-j1", "--games", "--format", "pgn", "--where", clauses]
        peer = ["pgn-extract", "--quiet", option + (str(folder / "pattern") if text else ""), games]
        runs = [(timed(ours), timed(peer)) for _ in range(RUNS)]
        ratio = statistics.median(own[1] / other[1] for own, other in runs)
        found, expected = (identities(out) for out, _ in runs[0])
        shared = sum(game in found for game in expected)
        same = "the same" if found == expected else f"with {shared} of its {len(expected)}"
        print(f"{clauses}: {len(found)} games, {same}, in {ratio:.2f} of pgn-extract's time")


def compare_looks(zwischen: str, games: Path, themes: Sequence[str]) -> None:
    def hits(*options: str) -> tuple[dict[str, list[str]], float]:
        out, seconds = timed([zwischen, "search", games, "-j1", "--format", "jsonl", *options])
        return {r["id"]: r["themes"] for r in map(json.loads, out.splitlines())}, seconds

    # This analyses every position, as --thorough does, and has the hits of every theme.
    every, thorough = hits("--min-gain", "0")
    for theme in themes:
        expected = {hit for hit, own in every.items() if theme in own}
        for look in [[], ["--quick"]]:
            found, seconds = hits("--theme", theme, *look)
            print(
                f"{' '.join([theme, *look])}: {thorough / seconds:.1f} times as fast,",
                f"{len(expected & found.keys())} of {len(expected)} hits,",
                f"{len(found.keys() - expected)} others",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zwischen")
    parser.add_argument("pgn")
    parser.add_argument("--themes", nargs="+", help="measure these, instead of the patterns")
    parser.add_argument("--games", type=int, default=50, help="how many games, for the themes")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        if arguments.themes:
            games = Path(arguments.pgn).read_text().split("[Event ")[: arguments.games + 1]
            sample = Path(folder) / "sample.pgn"
            sample.write_text("[Event ".join(games))
            compare_looks(arguments.zwischen, sample, arguments.themes)
        else:
            compare_patterns(arguments.zwischen, arguments.pgn, Path(folder))


if __name__ == "__main__":
    main()
