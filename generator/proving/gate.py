"""The one gate between a set and anything that is printed.

Renderers take a `ProvedSet`, and the only way to make one is to put its puzzles through the gate.
"""

import sys
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.errors import Command, Message, Undecided, Unmet
from generator.provenance import Provenance
from generator.proving.checking import Verdict, check_puzzle, key_fault, problem_with, prove
from generator.puzzle import Puzzle, kind_of, rows_lacking_clues, sought_words
from generator.puzzle_set import PuzzleSet
from generator.reporting import SILENT, Reporter
from generator.words.screening import mentions
from models.ladder import Ladder, either_way

if TYPE_CHECKING:
    from generator.proving.worker import Worker

_WORTH_A_WORKER = 300
"""The size of set from which a second process saves more time than it takes to start."""


class Claim(IntEnum):
    """What a page may say of its puzzles. Several sets together can claim the least of theirs."""

    NOTHING = 0  # each key is right, but a puzzle has another answer, or no referee was asked
    CLUES_DECIDE = 1  # each is proved, or else is settled by its clues
    ONE_ANSWER = 2


class Gate:
    """Proves puzzles against the lists of their set, each once."""

    def __init__(
        self, provenance: Provenance, verdicts: dict[Hashable, Verdict] | None = None
    ) -> None:
        """Gates with the same lists may share their `verdicts`."""
        self.provenance = provenance
        self.referee = cache(lambda edition: provenance.open_referee(edition=edition))
        """The referee for a puzzle's `edition`."""
        self.verdicts = {} if verdicts is None else verdicts
        self._waiting: list[Puzzle] = []
        self._worker: Worker | None = None

    def verdict(self, puzzle: Puzzle) -> Verdict:
        self._prove_waiting()
        key = _content(puzzle)
        if key not in self.verdicts:
            self.verdicts[key] = check_puzzle(puzzle, self.referee(puzzle.edition))
        return self.verdicts[key]

    def confirms(self, puzzle: Puzzle) -> bool:
        """Whether a new puzzle, in which the screen found no rival, is proved within the limit."""
        verdict = prove(
            puzzle.rows, kind_of(puzzle), self.referee(puzzle.edition), [puzzle.solution]
        )
        self.verdicts[_content(puzzle)] = verdict
        return verdict.unique is True

    def queue(self, puzzle: Puzzle, set_size: int) -> None:
        """Like `confirms`, for a proof so small that nobody need wait to hear how it went.

        If it did reach the limit, `ProvedSet` would refuse the puzzle.
        """
        # In a frozen program, there is no Python to start.
        if set_size >= _WORTH_A_WORKER and not self._waiting and not hasattr(sys, "frozen"):
            from generator.proving.worker import Worker

            with suppress(OSError):
                self._worker = Worker(self.provenance)
        self._waiting.append(puzzle)
        if self._worker:
            self._worker.add(puzzle)

    def _prove_waiting(self) -> None:
        """If a worker failed, its puzzles are proved here, where any error can be raised."""
        waiting, worker, self._waiting, self._worker = self._waiting, self._worker, [], None
        if worker and (verdicts := worker.verdicts()):
            self.verdicts.update(zip(map(_content, waiting), verdicts, strict=True))
        else:
            for puzzle in waiting:
                self.confirms(puzzle)

    def excuses(self, puzzle: Puzzle) -> bool:
        """A published set stays printable after a built-in list changes, if its keys are right."""
        is_decided = self.verdict(puzzle).unique is False
        is_key_right = not puzzle.settled_by and not key_fault(puzzle, None)
        return is_decided and is_key_right and bool(self.changed_lists)

    @cached_property
    def changed_lists(self) -> list[str]:
        return self.provenance.changed_lists()


class ProvedSet:
    """Puzzles that have passed the gate. Making one from unsound puzzles raises an error."""

    def __init__(self, gate: Gate, puzzles: Iterable[Puzzle], source: str = "") -> None:
        self._gate, self._puzzles, self.source = gate, tuple(puzzles), source
        self._rivalled = {
            number: puzzle
            for number, puzzle in enumerate(self._puzzles, 1)
            if not gate.verdict(puzzle).is_sound
        }
        if refused := [n for n, puzzle in self._rivalled.items() if not gate.excuses(puzzle)]:
            problem = self._problem(refused[0])
            if gate.verdict(self._rivalled[refused[0]]).unique is None:
                raise Undecided(problem)
            raise Unmet(problem, Command("Mend it, or swap it with", ("replace", source, *refused)))

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return self._puzzles

    @property
    def provenance(self) -> Provenance:
        return self._gate.provenance

    @property
    def verdicts(self) -> Mapping[Hashable, Verdict]:
        return self._gate.verdicts

    @property
    def claim(self) -> Claim:
        by_clues = [bool(puzzle.settled_by) for puzzle in self._puzzles]
        if self._rivalled or not (self.provenance.is_refereed or all(by_clues)):
            return Claim.NOTHING
        return Claim.CLUES_DECIDE if any(by_clues) else Claim.ONE_ANSWER

    def warnings(self) -> Iterator[Message]:
        for number in self._rivalled:
            changed = " and ".join(f"'{name}'" for name in self._gate.changed_lists)
            yield Message(
                self._problem(number),
                f" The list {changed} has changed since it was"
                " made, so no page will say that each puzzle has one answer.",
            )
        for number, puzzle in enumerate(self._puzzles, 1):
            clues = (*(puzzle.clues or ()), puzzle.secret.clue if puzzle.secret else None)
            texts = " ".join(filter(None, (puzzle.title, *clues)))
            ends = puzzle.solution[0], puzzle.solution[-1]  # a title is meant to have their gaps
            for word in (word for word in sought_words(puzzle) if word not in ends):
                if mentions(texts, [word]):
                    cause = f"puzzle {number} has its hidden word '{word}' in a clue or its title"
                    yield Message(self._place, cause, ", so a gap is printed there.")
        for number, earlier in repeats(self._puzzles).items():
            yield Message(
                self._place,
                f"puzzle {number} repeats puzzle {earlier}.",
                Command("Swap it with", ("replace", self.source, number)),
            )

    def with_puzzles(self, puzzles: Iterable[Puzzle]) -> "ProvedSet":
        """A selection or an edit. It passes the same gate, which proves only what is new."""
        return ProvedSet(self._gate, puzzles, self.source)

    def with_proved(self, puzzles: Iterable[Puzzle], other: "ProvedSet | None") -> "ProvedSet":
        """Like `with_puzzles`, where some come from a set that was made with the same lists."""
        self._gate.verdicts.update(other.verdicts if other else {})
        return self.with_puzzles(puzzles)

    def with_record(self, key: str, value: object) -> "ProvedSet":
        """Return the set with a key of a product's own at the top of its file."""
        gate = Gate(self.as_set().with_record(key, value).provenance, self._gate.verdicts)
        return ProvedSet(gate, self._puzzles, self.source)

    def as_set(self) -> PuzzleSet:
        return PuzzleSet(self.provenance, self._puzzles, self.source)

    def _problem(self, number: int) -> Message:
        puzzle = self._rivalled[number]
        problem = problem_with(puzzle, self._gate.verdict(puzzle))
        return Message(self._place, f"puzzle {number}: {problem}.")

    @property
    def _place(self) -> Message:
        return Message(Path(self.source), ": ") if self.source else Message()


def proved(stored: PuzzleSet, reporter: Reporter = SILENT, gate: Gate | None = None) -> ProvedSet:
    """Put a stored set through the gate, and report what it let pass with a warning."""
    gate = gate or Gate(stored.provenance)
    with reporter.progress(len(stored.puzzles), "Proving") as tick:
        for puzzle in stored.puzzles:
            gate.verdict(puzzle)
            tick(1)
    passed = ProvedSet(gate, stored.puzzles, stored.source)
    for warning in passed.warnings():
        reporter.warn(warning)
    return passed


def repeats(puzzles: Sequence[Puzzle]) -> dict[int, int]:
    """For each puzzle whose ladder came earlier, forwards or backwards, the earlier number."""
    first: dict[Ladder, int] = {}
    numbered = enumerate(puzzles, 1)
    earliest = {n: first.setdefault(either_way(puzzle.solution), n) for n, puzzle in numbered}
    return {number: earlier for number, earlier in earliest.items() if earlier != number}


def _content(puzzle: Puzzle) -> Hashable:
    """All that a verdict depends on."""
    letters = puzzle.kind, puzzle.rows, puzzle.solution, puzzle.graphemes, puzzle.moves
    clues = puzzle.settled_by and tuple(rows_lacking_clues(puzzle))
    return *letters, puzzle.edition, puzzle.secret and replace(puzzle.secret, clue=None), clues
