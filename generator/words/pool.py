"""The words that one request may put in its ladders."""

from dataclasses import dataclass
from functools import cached_property

from generator.words.lists import WordList
from generator.words.phonics import Lesson
from models.chain import Move


@dataclass(frozen=True)
class Pool:
    """Excluded, rude and unclued words stay in the two lists: a solver still knows them."""

    vocabulary: WordList
    referee: WordList
    rungs: frozenset[str]
    """The words that may be hidden."""
    shown: frozenset[str]
    """The words that may be printed at an end."""
    inflected: frozenset[str]
    unfamiliar: frozenset[str]
    """The words that a fair number of adults do not know."""
    theme: frozenset[str]
    start: str | None
    end: str | None
    lengths: tuple[int, ...]
    """Of the start words."""
    moves: frozenset[Move] = frozenset(Move)
    lesson: Lesson | None = None
    pictured: frozenset[str] = frozenset()
    """Where pictures are wanted, the words that have one."""

    @cached_property
    def whole_lengths(self) -> frozenset[int]:
        """The lengths at which every word of the vocabulary may be a rung."""
        lengths = set(map(len, self.rungs))
        return frozenset(n for n in lengths if self.vocabulary.words(n) <= self.rungs)
