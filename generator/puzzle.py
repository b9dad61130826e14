"""The one puzzle type, which serves every kind."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from generator.difficulty.score import Difficulty
from generator.kinds import kind_named
from generator.kinds.kind import Kind
from generator.provenance import Provenance
from models.errors import LadderError
from models.ladder import Ladder, Rows, is_whole


@dataclass(frozen=True)
class Puzzle:
    """Rows to fill, with a dot for each blank, and the ladder that is meant to fill them."""

    kind: str
    rows: Rows
    solution: Ladder
    difficulty: Difficulty | None = None
    clues: tuple[str | None, ...] | None = None
    """One for each row, and None where a row has no clue."""
    shorter: Ladder | None = None
    """A ladder between the same ends that a rare word makes shorter than the solution."""
    _: KW_ONLY
    replaces: tuple[Ladder, ...] = field(default=(), compare=False, repr=False)
    """The ladders that have been swapped out of this place."""

    # The public API deals in plain lists, so there a puzzle has to remember its own set.
    _provenance: Provenance | None = field(default=None, compare=False, repr=False)
    # The keys of its record that this release does not know, which are written back as they were.
    _unknown: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name in ("rows", "solution", "clues", "shorter"):
            if isinstance(value := getattr(self, name), list):
                object.__setattr__(self, name, tuple(value))

    @property
    def id(self) -> str:
        """A name that follows from what is printed, so it is the same in any set."""
        return hashlib.sha256(" ".join((self.kind, *self.rows)).encode()).hexdigest()[:12]


def kind_of(puzzle: Puzzle) -> Kind:
    return kind_named(puzzle.kind)


def kinds_in(puzzles: Iterable[Puzzle]) -> list[Kind]:
    return list(dict.fromkeys(map(kind_of, puzzles)))


def level_name(puzzle: Puzzle) -> str:
    """The puzzle's level, or "" for one that was never graded."""
    return puzzle.difficulty.level if puzzle.difficulty else ""


def is_fully_clued(puzzle: Puzzle) -> bool:
    clues = puzzle.clues or [None] * len(puzzle.rows)
    return all(clue or is_whole(row) for clue, row in zip(clues, puzzle.rows, strict=True))


def as_puzzles(given: Any, taker: str) -> list[Puzzle]:
    """What a program passed as puzzles."""
    puzzles: list[Any] = list(given) if isinstance(given, Iterable) else [None]
    if not all(isinstance(puzzle, Puzzle) for puzzle in puzzles):
        raise LadderError(f"{taker} takes a list of puzzles, such as load_puzzles returns.")
    return puzzles
