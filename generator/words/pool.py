"""The words that one request may put in its ladders."""

from dataclasses import dataclass
from functools import cached_property

from generator.words.lists import WordList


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
    theme: frozenset[str]
    start: str | None
    end: str | None

    @cached_property
    def whole_lengths(self) -> frozenset[int]:
        """The lengths at which every word of the vocabulary may be a rung."""
        lengths = set(map(len, self.rungs))
        return frozenset(n for n in lengths if self.vocabulary.words(n) <= self.rungs)
