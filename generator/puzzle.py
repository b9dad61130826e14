"""The one puzzle type, which serves every kind."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import accumulate, pairwise
from typing import Any

from generator.difficulty.effort import Clues, stars_for
from generator.difficulty.score import Difficulty
from generator.difficulty.solver import ModelledSolver
from generator.kinds import kind_named
from generator.kinds.kind import Kind
from generator.provenance import Provenance
from generator.words.secrets import Secret
from models.chain import PIECE_MOVES, Boxes, Piece, piece_between
from models.ladder import BLANK, Ladder, Rows, hidden_words, is_whole

_STARS_WITH_A_HARD_MIDDLE = 4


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
    title: str | None = None
    date: str | None = None
    """For a daily puzzle, such as 2027-01-04."""
    settled_by: str | None = None
    """`clues` if the letters alone may allow other answers. Such a puzzle is not proved."""
    shuffle_clues: bool = False
    moves: tuple[str | None, ...] | None = None
    """The move that leads to each row, for a kind that tells the solver."""
    graphemes: tuple[tuple[str, ...], ...] | None = None
    """Each word split into its boxes, where a box holds a sound and not a letter."""
    secret: Secret | None = None
    """What its marked boxes spell, from the top."""
    edition: int | None = field(default=None, compare=False, repr=False)
    """Of the built-in lists that it was proved in, where that is not its set's."""
    replaces: tuple[Ladder, ...] = field(default=(), compare=False, repr=False)
    """The ladders that have been swapped out of this place."""
    edited: bool = field(default=False, compare=False, repr=False)
    """Whether its title or a clue has been changed in the app."""

    # The public API deals in plain lists, so there a puzzle has to remember its own set.
    _provenance: Provenance | None = field(default=None, compare=False, repr=False)
    # The keys of its record that this release does not know, which are written back as they were.
    _unknown: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name in ("rows", "solution", "clues", "shorter", "moves"):
            if isinstance(value := getattr(self, name), list):
                object.__setattr__(self, name, tuple(value))
        if self.graphemes is not None:
            object.__setattr__(self, "graphemes", tuple(map(tuple, self.graphemes)))

    @property
    def finale(self) -> bool:
        """Whether both ends are blank, so that the title is their clue."""
        return not (self.rows[0] + self.rows[-1]).strip(BLANK)

    @property
    def id(self) -> str:
        """A name that follows from what is printed, so it is the same in any set."""
        # Where the clues decide, two puzzles can have the same rows.
        parts = (self.kind, *self.rows, *(self.solution if self.settled_by else ()))
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:12]


def kind_of(puzzle: Puzzle) -> Kind:
    return kind_named(puzzle.kind)


def kinds_in(puzzles: Iterable[Puzzle]) -> list[Kind]:
    return list(dict.fromkeys(map(kind_of, puzzles)))


def boxes_of(puzzle: Puzzle) -> Sequence[Boxes]:
    """What goes in each box of each row."""
    return puzzle.graphemes or puzzle.solution


def shown_boxes(puzzle: Puzzle) -> list[list[str]]:
    """What is printed in each box of each row: "" for a blank."""
    found = []
    for row, boxes in zip(puzzle.rows, boxes_of(puzzle), strict=True):
        pieces = (row[a:b] for a, b in pairwise([0, *accumulate(map(len, boxes))]))
        found.append([piece if is_whole(piece) else "" for piece in pieces])
    return found


def secret_boxes(puzzle: Puzzle) -> Sequence[int | None]:
    """For each row, the box that is marked for its secret."""
    return puzzle.secret.boxes if puzzle.secret else [None] * len(puzzle.rows)


def sought_words(puzzle: Puzzle) -> list[str]:
    """The words that a solver has to find, which no title or clue may show."""
    secret = puzzle.secret.telling_words if puzzle.secret else ()
    return [*hidden_words(puzzle.rows, puzzle.solution), *secret]


def texts_of(puzzle: Puzzle) -> list[str]:
    """Its title, its clues, and its secret with the clue for that."""
    secret = (puzzle.secret.text, puzzle.secret.clue) if puzzle.secret else ()
    return list(filter(None, (puzzle.title, *(puzzle.clues or ()), *secret)))


def rows_lacking_clues(puzzle: Puzzle) -> list[int]:
    """The blank rows that have no clue. A finale's title is the clue for both its ends."""
    clues = [(clue or "").strip() for clue in puzzle.clues or ()] + [""] * len(puzzle.rows)
    if puzzle.finale and puzzle.title:
        clues[0] = clues[len(puzzle.rows) - 1] = puzzle.title
    return [n for n, row in enumerate(puzzle.rows) if not (is_whole(row) or clues[n])]


def sticking_row(puzzle: Puzzle) -> int | None:
    """In a hard puzzle, the blank row in the middle, which is where solvers stick."""
    if stars_of(puzzle) < _STARS_WITH_A_HARD_MIDDLE:
        return None
    blank = [n for n, row in enumerate(puzzle.rows) if not is_whole(row)]
    middle = (len(puzzle.rows) - 1) / 2
    return min(blank, key=lambda n: (abs(n - middle), -puzzle.rows[n].count(BLANK)), default=None)


def marks_of(puzzle: Puzzle) -> list[int | None]:
    return kind_of(puzzle).marks(boxes_of(puzzle))


def new_boxes_of(puzzle: Puzzle) -> list[range]:
    """The boxes of each row that its step fills anew: its marked box, or those of a piece."""
    found = [range(0) if p is None else range(p, p + 1) for p in marks_of(puzzle)]
    for row, piece in enumerate(pieces_of(puzzle)):
        found[row] = range(piece.place, piece.place + len(piece.new)) if piece else found[row]
    return found


def pieces_of(puzzle: Puzzle) -> list[Piece | None]:
    """For each row, the piece that its step moves, if it is that sort of step."""
    steps = zip(pairwise(puzzle.solution), (moves_of(puzzle) or [None])[1:], strict=False)
    return [None, *(piece_between(*step) if move in PIECE_MOVES else None for step, move in steps)]


def moves_of(puzzle: Puzzle) -> tuple[str | None, ...] | None:
    """As its words show them, whatever its record says."""
    return kind_of(puzzle).moves(boxes_of(puzzle))


def with_effort(graded: Difficulty, puzzle: Puzzle, solver: ModelledSolver) -> Difficulty:
    clues = Clues(len(rows_lacking_clues(puzzle)), puzzle.shuffle_clues)
    effort = kind_of(puzzle).effort(puzzle.rows, puzzle.solution, solver, clues)
    return replace(graded, effort=effort, stars=stars_for(effort))


def stars_of(puzzle: Puzzle) -> int:
    """The puzzle's stars, or 0 for one that has none."""
    return (puzzle.difficulty and puzzle.difficulty.stars) or 0


def level_name(puzzle: Puzzle) -> str:
    """The puzzle's level, or "" for one that was never graded."""
    return puzzle.difficulty.level if puzzle.difficulty else ""


def peers_of(puzzle: Puzzle) -> str:
    return kind_of(puzzle).peers(len(puzzle.rows[0]))


def has_clues(puzzle: Puzzle) -> bool:
    return any(puzzle.clues or ())


def is_fully_clued(puzzle: Puzzle) -> bool:
    return not rows_lacking_clues(puzzle)
