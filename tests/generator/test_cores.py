"""Work that is shared among cores gives the same results as on one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator import Puzzle, generate
from generator.errors import Disagreement
from generator.provenance import Provenance
from generator.proving.gate import Gate, ProvedSet

LARGE = 300


def test_another_process_proves_a_large_set(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit('a file of the user’s was run')", "utf-8")
    program = (
        f"import sys, generator; print(len(generator.generate(count={LARGE})), end=' ');"
        "print('ortools' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-Pc", program], cwd=tmp_path, capture_output=True)
    assert (done.stdout.split(), done.stderr) == ([b"300", b"False"], b"")


@pytest.mark.parametrize("python", ["no such program", shutil.which("false")])
def test_the_set_is_the_same_if_that_process_fails(python, monkeypatch):
    usual = generate(count=LARGE, seed=1)
    monkeypatch.setattr(sys, "executable", python or "")
    assert generate(count=LARGE, seed=1) == usual


def test_that_process_passes_no_puzzle_with_a_second_answer():
    rows, key = ("cold", *["...."] * 3, "warm"), ("cold", "cord", "card", "ward", "warm")
    gate, puzzles = Gate(Provenance()), [*generate(count=2), Puzzle("full-change", rows, key)]
    for puzzle in puzzles:
        gate.queue(puzzle, LARGE)
    with pytest.raises(Disagreement):
        ProvedSet(gate, puzzles)


@pytest.mark.parametrize(
    "line",
    [
        "daily --from 2027-01-04 --days 45 --kind full-change --seed 1 -o {}",
        "book --count 100 --per-page 1 --seed 1 -o {}/book.pdf",
    ],
)
def test_printed_files_are_the_same_on_any_number_of_cores(line, gen, monkeypatch):
    def files_with(cores):
        monkeypatch.setattr(os, "cpu_count", lambda: cores)
        (folder := Path(str(cores))).mkdir()
        gen(line.format(folder))
        return {p.name: p.read_bytes() for p in folder.iterdir() if p.suffix in (".pdf", ".svg")}

    assert files_with(1) == files_with(4) != {}
