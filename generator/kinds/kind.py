"""What every kind of puzzle states. Nothing outside a kind's module asks which kind it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest
from random import Random
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from generator.difficulty.score import Difficulty, Scale, graded
from generator.difficulty.solver import Effort, ModelledSolver
from generator.words.lists import WordList
from generator.words.pool import Pool
from models.errors import LadderError
from models.ladder import BLANK, Ladder, Rows, hidden_words
from models.search import Budget
from models.validator import Fault

if TYPE_CHECKING:
    from models.cpsat.grid import Grid

STEPS = range(3, 16)
"""The steps that can be asked for."""

Words = Callable[[int], frozenset[str]]
"""A list's words at each length, and nothing more: all that a proof shares with the screen."""


class Grade(NamedTuple):
    """One quality of candidate ladder."""

    grow: Callable[[str], Iterable[Ladder]]
    """The ladders from a word. Those that need no givens must have no rival."""
    needs_givens: bool
    accepts: Callable[[Ladder], bool] = bool


class Kind(ABC):
    """A rule, rows, a CP-SAT model, a supply, a scale and wording."""

    name: ClassVar[str]
    wording: ClassVar[Mapping[str, str]]
    """Its entries in the English catalogue. docs/architecture.md lists the keys."""
    examples: ClassVar[Sequence[tuple[str, str]]]
    """Rows and their answer. A second stands by, in case the first would give a puzzle away."""
    shows_end: ClassVar[bool] = True
    usual_steps: ClassVar[Mapping[str, tuple[int, int]]] = {}
    """The steps that most often give each level; none if the words' length settles the steps."""
    play_rule: ClassVar[str | None] = None
    """The rule in the play page's rules.js that judges it, if one does."""

    # The rule

    @abstractmethod
    def fault(
        self, ladder: Ladder, words: WordList | None, rows: Rows | None = None
    ) -> Fault | None:
        """The validator: the first thing wrong with a ladder. With no `words`, any word counts."""

    @abstractmethod
    def answers(self, rows: Rows, referee: WordList, budget: Budget) -> Iterator[Ladder]:
        """The screen: every answer, sorted, by a search."""

    @abstractmethod
    def model(self, rows: Rows, words: Words) -> "Grid":
        """The proof: a CP-SAT model whose solutions are the answers."""

    def why_never(self, start: str, end: str) -> str | None:
        """What keeps two ends apart in any list."""
        return None

    # Rows

    def bare_rows(self, solution: Ladder) -> Rows:
        """The rows before any givens are added."""
        start, *rungs, end = solution
        blanks = (BLANK * len(word) for word in rungs)
        return (start, *blanks, end if self.shows_end else BLANK * len(end))

    def shape_problem(self, rows: Rows) -> str | None:
        """Why these cannot be its rows, whatever their letters."""
        return None

    def require_shape(self, rows: Rows) -> None:
        if problem := self.shape_problem(rows):
            raise LadderError(problem)

    def suits(self, rows: Rows) -> bool:
        """Whether typed rows are taken for this kind, if no earlier kind has taken them."""
        return False

    def rows_between(self, start: str, end: str, referee: WordList) -> Rows:
        """The rows that two typed ends stand for."""
        return start, end

    def with_givens(
        self, rows: Rows, solution: Ladder, referee: WordList, solver: ModelledSolver
    ) -> Rows:
        """The rows with the fewest givens that leave one answer. May raise Undecided."""
        raise LadderError(f"{self.name} puzzles take no givens.")

    def marks(self, solution: Ladder) -> list[int | None]:
        """Where each word has the letter that its step brings in, if it has one."""
        return [None, *(_first_new(before, after) for before, after in pairwise(solution))]

    # The supply

    @abstractmethod
    def grades(self, pool: Pool, steps: range, rng: Random) -> list[Grade]:
        """Its candidates, from best to worst. A pinned start is the only word grown from."""

    def word_lengths(self, length: int) -> Iterable[int]:
        """The lengths of the words in a ladder whose start has this many letters."""
        return [length]

    def is_linked(self, word: str, words: WordList) -> bool:
        """Whether a step may lead to this word. False spares a search that could not succeed."""
        return True

    def fixed_steps(self, length: int) -> int | None:
        """The steps that every ladder from a start of this length has, if they are not chosen."""
        return None

    def why_apart(self, start: str, end: str, words: WordList, steps: range) -> str | None:
        """Why two ends have no ladder of these steps in a list, where that is plain to see."""
        return self.why_never(start, end)

    def steps_between(self, start: str, end: str, words: WordList) -> int | None:
        """The steps of its ladders between two ends, if the ends settle that."""
        return None

    def shorter(self, solution: Ladder, referee: WordList) -> Ladder | None:
        """A shorter ladder between the same ends, which a puzzle's record should mention."""
        return None

    # The scale

    @abstractmethod
    def effort(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> Effort: ...

    @abstractmethod
    def scale(self, length: int) -> Scale:
        """Set so that it reaches every level. A level compares puzzles of one kind and length."""

    def difficulty(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> Difficulty:
        effort, scale = self.effort(rows, solution, solver), self.scale(len(rows[0]))
        return graded(effort, scale, hidden_words(rows, solution), solver.recall)


def _first_new(before: str, after: str) -> int | None:
    if len(after) < len(before):
        return None
    return next((p for p, (a, b) in enumerate(zip_longest(before, after)) if a != b), None)
