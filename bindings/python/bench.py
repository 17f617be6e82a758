"""The CPU time of Python's calls against a batch run, on the same positions. Use optimised builds."""

import argparse
import json
import resource
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import zwischen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the zwischen command")
    parser.add_argument("file", help="positions, in any format that it reads")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    def batch(path: Path | str) -> bytes:
        command = [args.binary, "annotate", path, "--format", "jsonl", "-j", "1"]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout

    fens = [json.loads(line)["fen"] for line in batch(args.file).splitlines()]
    reasoner = zwischen.Reasoner()
    with tempfile.TemporaryDirectory() as folder:
        every, none = Path(folder, "every.fen"), Path(folder, "none.fen")
        every.write_text("\n".join(fens))
        none.write_text("k7/8/8/8/8/8/8/K7 w - - 0 1")
        expected = [json.loads(line) for line in batch(every).splitlines()]
        same = sum(ours == theirs for ours, theirs in zip(reasoner.analyse_many(fens), expected))
        print(f"{same} of {len(fens)} records are the same")
        for _ in range(args.rounds):
            # Neither side is charged for loading the library.
            native = seconds(lambda: batch(every)) - seconds(lambda: batch(none))
            calls = seconds(lambda: [reasoner.analyse(fen) for fen in fens])
            many = seconds(lambda: list(reasoner.analyse_many(fens, jobs=1)))
            print(
                f"batch {1000 * native / len(fens):.1f} ms a position;"
                f" analyse {calls / native:.2f} times that; analyse_many {many / native:.2f}"
            )


def seconds(work: Callable[[], object]) -> float:
    def spent() -> float:
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    start = spent()
    work()
    return spent() - start


if __name__ == "__main__":
    main()
