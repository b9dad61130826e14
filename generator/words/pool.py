"""The words and steps that one request may put in its ladders."""

from dataclasses import dataclass, replace
from functools import cached_property

from generator.words.lists import WordList
from generator.words.phonics import Lesson
from models.chain import PIECE_MOVES, Move
from models.ladder import Ladder

_STEPS_IN_A_DICTIONARY = 200_000
"""More than `full` has at any length."""
_MOST_CROWDING = 20
"""Beyond this, a search could not pay for one ladder with what the last one earned."""


@dataclass(frozen=True, eq=False)
class Pool:
    """Excluded, rude and unclued words stay in the two lists: a solver still knows them."""

    vocabulary: WordList
    referee: WordList
    rungs: frozenset[str]
    """The words that may be hidden."""
    shown: frozenset[str]
    """The words that may be printed at an end."""
    last_words: frozenset[str]
    """The words that may come last. Where that word is hidden, they are all `rungs`."""
    inflected: frozenset[str]
    unfamiliar: frozenset[str]
    """The words that a fair number of adults do not know."""
    last_resort: frozenset[str]
    """The words that are above the solver's age, and are only for when nothing else will do."""
    theme: frozenset[str]
    start: str | None
    end: str | None
    lengths: tuple[int, ...]
    """The lengths that a first word may have."""
    steps: range
    may_be_shorter: bool
    """Whether the steps are only a default, so that fewer will do if nothing else can be found."""
    moves: frozenset[Move]
    lesson: Lesson | None
    pictured: frozenset[str]
    """Where pictures are wanted, the words that have one."""
    stranded: frozenset[str] | None = None
    """The user's words that single letters cannot reach, if the pool was widened."""
    added: frozenset[str] = frozenset()
    """The words that widening brought in."""

    def allows(self, ladder: Ladder) -> bool:
        """Whether each word of a ladder may stand where it does."""
        first, last = ladder[0], ladder[-1]
        return (
            self.start in (None, first)
            and self.end in (None, last)
            and len(first) in self.lengths
            and first in self.shown
            and last in self.last_words
            and self.rungs.issuperset(ladder[1:-1])
        )

    @cached_property
    def narrower(self) -> "Pool":
        """A widened pool without its pieces and its added words."""
        rungs, shown, moves = (
            self.rungs - self.added,
            self.shown - self.added,
            self.moves - PIECE_MOVES,
        )
        return replace(self, rungs=rungs, shown=shown, moves=moves or self.moves, stranded=None)

    @cached_property
    def crowding(self) -> float:
        """How many times longer a search takes in its referee than in a dictionary."""
        size = max(self.referee.graph(length).size for length in self.lengths)
        return min(max(size / _STEPS_IN_A_DICTIONARY, 1), _MOST_CROWDING)

    @cached_property
    def whole_lengths(self) -> frozenset[int]:
        """The lengths at which every word of the vocabulary may be a rung."""
        lengths = set(map(len, self.rungs))
        return frozenset(n for n in lengths if self.vocabulary.words(n) <= self.rungs)
