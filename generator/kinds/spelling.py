"""Finds ladders that spell a secret, for any kind that says how its words follow each other."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from generator.kinds.source import SetSoFar
from generator.words.phonics import Lesson
from generator.words.pool import Pool
from models.ladder import Ladder
from models.search import Steps
from models.spelling import Cost, RowSearch

_STARTS_LOOKED_AT, _STARTS_COMPARED = 500, 3
_STARTS, _STARTS_IN_VAIN = 24, 6
"""A search ends after so many starts, or so many that lead only to ladders with a shortcut."""

# What a word costs. Chance adds up to 1.
_REUSE, _INFLECTED, _UNFAMILIAR, _THEME = 0.3, 0.6, 3.0, -2.0


class Speller(NamedTuple):
    """A kind's steps, and what it would rather not have in a ladder."""

    after: Steps
    cost: Cost
    shows_end: bool

    def ladders(
        self, letters: str, length: int, pool: Pool, so_far: SetSoFar, rng: Random
    ) -> Iterator[Ladder]:
        """Yield a ladder from each of some starts of one length, with a letter in each rung."""
        rows = [frozenset[str](), *map(_having(pool.rungs, pool.lesson), letters)]
        ends = pool.last_words & {pool.end} if pool.end else pool.last_words
        rows[-1:] = [rows[-1], ends] if self.shows_end else [rows[-1] & ends]
        search = RowSearch(rows, self.after)

        @cache
        def cost_of_word(word: str) -> float:
            return (
                _REUSE * so_far.cost_of_reuse(word)
                + _INFLECTED * (word in pool.inflected)
                + _UNFAMILIAR * (word in pool.unfamiliar)
                + _THEME * (word in pool.theme)
            )

        def cost(path: Ladder, word: str) -> float | None:
            own = self.cost(path, word)
            return None if own is None else own + cost_of_word(word) + rng.random()

        every = _starts(pool, length)
        first = rng.randrange(len(every) or 1)
        some = (every[first:] + every[:first])[:_STARTS_LOOKED_AT]
        good = (word for word in some if search.leads_on(0, word))
        in_vain = 0
        for group in islice(zip(*[cycle(good)] * _STARTS_COMPARED, strict=False), _STARTS):
            if found := search.unskippable(min(group, key=cost_of_word), cost):
                yield found
            elif (in_vain := in_vain + 1) == _STARTS_IN_VAIN:
                return


@lru_cache(maxsize=16)
def _starts(pool: Pool, length: int) -> list[str]:
    """They are in a fixed order that is not the alphabet's, so any run of them is a fair sample."""
    words = sorted(w for w in pool.shown if len(w) == length and pool.start in (None, w))
    return Random(0).sample(words, len(words))


@lru_cache(maxsize=4)
def _having(words: frozenset[str], lesson: Lesson | None) -> Callable[[str], frozenset[str]]:
    """Return a function for the words that have a box with just one letter in it."""

    @cache
    def having(letter: str) -> frozenset[str]:
        found = (word for word in words if letter in word)
        return frozenset(word for word in found if not lesson or letter in lesson.boxes(word))

    return having
