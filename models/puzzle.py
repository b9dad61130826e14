"""The one puzzle type, which serves every kind."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from models.ladder import BLANK, Ladder, Rows, Rule, blank_rows, is_whole

RULES = {"full-change": Rule.FULL_CHANGE, "open": Rule.FULL_CHANGE, "classic": Rule.CLASSIC}
KINDS = tuple(RULES)


@dataclass(frozen=True)
class Difficulty:
    """A score from 0 to 100, the level it falls in, and the reasons for it."""

    score: int
    level: str
    why: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)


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

    # A puzzle carries its file's header and its own record as they were read. Any selection of
    # puzzles can then be checked against the right referee, and saved with unknown keys intact.
    _header: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    _record: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name in ("rows", "solution", "clues", "shorter"):
            if isinstance(value := getattr(self, name), list):
                object.__setattr__(self, name, tuple(value))

    @property
    def id(self) -> str:
        """A name that follows from what is printed, so it is the same in any set."""
        return hashlib.sha256(" ".join((self.kind, *self.rows)).encode()).hexdigest()[:12]


def level_name(puzzle: Puzzle) -> str:
    """The puzzle's level, or "" for one that was never graded."""
    return puzzle.difficulty.level if puzzle.difficulty else ""


def bare_rows(kind: str, solution: Ladder) -> Rows:
    """The rows that a kind of puzzle shows before any givens are added."""
    return blank_rows(solution[0], len(solution) - 1, None if kind == "open" else solution[-1])


def count_givens(rows: Rows) -> int:
    """How many letters are printed in rows that are otherwise to be filled."""
    return sum(len(row) - row.count(BLANK) for row in rows if not is_whole(row))
