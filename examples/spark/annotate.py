"""Run `zwischen annotate` over the partitions of a file on Apache Spark.

The input has one record a line: a FEN list, an EPD file or a CSV such as the Lichess puzzles.
The output is a folder of JSON Lines files. Joined in the order of their names, they are what one
process writes. Options that this script does not know go to `zwischen annotate`.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from pyspark import RDD, Accumulator
from pyspark.sql import SparkSession

BOARD = re.compile(r"([1-8pnbrqkPNBRQK]+/){7}")
ERROR_LINE = re.compile(r'(?<="error":"line )\d+')
LONGEST_HEAD = 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("input", help="a path that Spark can read")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("--zwischen", default="zwischen", help="its path on the workers")
    parser.add_argument("--partitions", type=int, help="default: four for each core")
    args, options = parser.parse_known_args()

    with SparkSession.builder.appName("zwischen").getOrCreate() as spark:
        context = spark.sparkContext
        partitions = args.partitions or 4 * context.defaultParallelism
        lines = context.textFile(args.input, partitions)
        # Spark gives each task one core.
        command = [args.zwischen, "annotate", "--format", "jsonl", "-j", "1", *options]
        failed = context.accumulator(0)
        annotate(lines, command, failed).saveAsTextFile(args.output)
        if failed.value:
            print(f"{failed.value} records failed: see their `error` fields", file=sys.stderr)
        return 1 if failed.value else 0


@dataclass(frozen=True)
class Head:
    """The file up to its first position.

    Every partition is read behind it, so that each is taken for the same kind of file.
    """

    lines: list[str]
    records: int


def annotate(lines: "RDD[str]", command: list[str], failed: "Accumulator[int]") -> "RDD[str]":
    start = lines.take(LONGEST_HEAD)
    if any(line.lstrip("\ufeff ").startswith("[") for line in start):
        sys.exit("a game spans lines, so PGN cannot be split here: see docs/spark.md")
    boards = (n for n, line in enumerate(start, 1) if BOARD.search(line) and line[0] != "#")
    top = start[: next(boards, len(start))]
    head = Head(top, sum(1 for _ in run(command, top)))

    def survey(index: int, part: Iterable[str]) -> Iterator[tuple[int, int]]:
        """Counts lines and records. With no productions, this is reading and little else."""
        text = list(part)
        quick = [*command[:6], "--no-library"]
        before = head.lines if index else []
        records = sum(1 for _ in run(quick, before + text))
        yield len(text), records - (head.records if index else 0)

    sizes = lines.mapPartitionsWithIndex(survey).collect()
    lines_before = [0, *accumulate(size for size, _ in sizes)]
    records_before = [0, *accumulate(size for _, size in sizes)]

    def work(index: int, part: Iterable[str]) -> Iterator[str]:
        own = head if index else Head([], 0)
        first = records_before[index] - own.records + 1
        shift = lines_before[index] - len(own.lines)
        records = run([*command, "--count-from", str(first)], [*own.lines, *part])
        for number, record in enumerate(records):
            if number < own.records:
                continue
            if "error" in json.loads(record):
                failed.add(1)
                yield ERROR_LINE.sub(lambda line: str(int(line[0]) + shift), record)
            else:
                yield record

    return lines.mapPartitionsWithIndex(work)


def run(command: list[str], lines: list[str]) -> Iterator[str]:
    """The records for these lines. `RDD.pipe` would fail the task for one bad record."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
        file.seek(0)
        with subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE) as process:
            for record in process.stdout or ():
                yield record.decode().rstrip("\n")
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)


if __name__ == "__main__":
    sys.exit(main())
