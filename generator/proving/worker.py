"""Proves puzzles in a second process, so that another core does that while more are picked.

`multiprocessing` would run the user's program again, and its workers outlive one that is killed.
"""

import pickle
import sys
import weakref
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from generator.kinds import kind_named
from generator.provenance import Provenance
from generator.proving.checking import Verdict, prove
from generator.puzzle import Puzzle


class Worker:
    """Takes new puzzles in which the screen found no rival. It stops when it is dropped."""

    def __init__(self, made: Provenance) -> None:
        command, packages = [sys.executable, "-m", __name__], Path(__file__).parents[2]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=packages)
        weakref.finalize(self, _stop, self._process)
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._send(Provenance(vocabulary=made.vocabulary, referee=made.referee))

    def add(self, puzzle: Puzzle) -> None:
        self._send((puzzle.rows, puzzle.kind, puzzle.solution))

    def verdicts(self) -> list[Verdict]:
        """Wait for a verdict on each puzzle. There are none if the process failed."""
        with suppress(OSError), self._input:
            self._send(None)
        verdicts: list[Verdict] = []
        with suppress(EOFError, pickle.UnpicklingError):
            verdicts = pickle.load(self._output)
        return verdicts

    def _send(self, item: object) -> None:
        with suppress(OSError):
            pickle.dump(item, self._input)


def _stop(process: Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()


def _prove_the_input() -> None:
    referee = pickle.load(sys.stdin.buffer).open_referee()
    puzzles = iter(lambda: pickle.load(sys.stdin.buffer), None)
    verdicts = [prove(rows, kind_named(kind), referee, [key]) for rows, kind, key in puzzles]
    pickle.dump(verdicts, sys.stdout.buffer)
    sys.stdout.flush()  # nobody need wait while OR-Tools unloads


if __name__ == "__main__":
    _prove_the_input()
