"""The manual and the worked example run."""

import doctest
import subprocess
import sys
from pathlib import Path

import pandas
import pytest
import zwischen
from conftest import ROOT

PUZZLES = """PuzzleId,FEN,Moves,Rating,Themes
fork,r3k3/8/7p/3N4/8/8/7P/4K3 b - - 0 1,h6h5 d5c7 e8d7 c7a8,700,fork
mate,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b8,650,mateIn1
none,4k3/p7/8/8/8/8/P7/4K3 b - - 0 1,a7a6 a2a3,1500,endgame
"""


def test_the_manual(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(ROOT)
    manual = (ROOT / "docs/python.md").read_text().replace("```", "")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    outcome = runner.run(doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0))
    assert outcome.attempted and not outcome.failed
    assert not doctest.testmod(zwischen).failed


def test_from_puzzles_to_a_frame_and_a_plot(tmp_path: Path) -> None:
    (tmp_path / "puzzles.csv").write_text(PUZZLES)
    script = ROOT / "bindings/python/examples/puzzles.py"
    subprocess.run([sys.executable, script, "puzzles.csv"], cwd=tmp_path, check=True)
    assert list(pandas.read_csv(tmp_path / "analysed.csv")["solved"]) == [True, True, False]
    assert (tmp_path / "solved.png").read_bytes().startswith(b"\x89PNG")
