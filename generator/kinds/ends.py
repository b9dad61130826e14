"""Which last words go well with a first word, where nobody chose the two together."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from math import log
from random import Random

from generator.words.lists import WordList
from generator.words.pool import Pool
from models.bfs import ShortestLadders
from models.ladder import distance

_MOST_STEPS_SAVED = 2
"""A solver who finds a way that is shorter by more than this has been sent the long way round."""

_FOR_RIVALS, _FOR_OBSCURE_RIVALS = 0.7, 3.0
_SHARE_KEPT, _FEWEST_KEPT = 0.25, 16
_LONGEST_WITH_MANY_RIVALS = 5
"""Counting walks takes a pass over the dictionary, which is not worth it for longer words."""


def are_far_apart(start: str, end: str) -> bool:
    """Whether two ends differ in most positions. A long way between like words looks pointless."""
    return 2 * distance(start, end) > len(start)


@lru_cache(maxsize=2**12)
def has_shortcut(start: str, end: str, steps: int, referee: WordList) -> bool:
    """Whether familiar words join two ends in far fewer steps."""
    most = steps - _MOST_STEPS_SAVED - 1
    graph = referee.familiar.graph(len(start))
    return most >= distance(start, end) and ShortestLadders(start, end, graph, most).length > 0


def are_dull(start: str, end: str, steps: int, referee: WordList) -> bool:
    return not are_far_apart(start, end) or has_shortcut(start, end, steps, referee)


class Ends:
    def __init__(self, start: str, pool: Pool, rng: Random) -> None:
        self._start, self._pool, self._rng = start, pool, rng

    def best(self, ends: Sequence[str], steps: int) -> list[str]:
        """Those that are not dull and will need few givens, above all against obscure words."""
        start, referee = self._start, self._pool.referee
        if len(start) > _LONGEST_WITH_MANY_RIVALS:
            some = self._rng.sample(ends, min(len(ends), _FEWEST_KEPT))
            return [end for end in some if not are_dull(start, end, steps, referee)]

        def cost(end: str) -> float:
            every, known = 1 + self._all_walks(end)[steps], 1 + self._familiar_walks(end)[steps]
            rivals = _FOR_RIVALS * log(every) + _FOR_OBSCURE_RIVALS * log(every / known)
            return rivals + self._rng.random()

        too_few = max(steps - _MOST_STEPS_SAVED, 0)
        far = (end for end in ends if are_far_apart(start, end))
        found = [end for end in far if not any(self._familiar_walks(end)[:too_few])]
        kept = max(int(_SHARE_KEPT * len(found)), _FEWEST_KEPT)
        return sorted(found, key=cost)[:kept] if len(found) > kept else found

    @cached_property
    def _familiar_walks(self) -> Callable[[str], list[float]]:
        return self._walks_in(self._pool.referee.familiar)

    @cached_property
    def _all_walks(self) -> Callable[[str], list[float]]:
        return self._walks_in(self._pool.referee)

    def _walks_in(self, words: WordList) -> Callable[[str], list[float]]:
        return words.graph(len(self._start)).layering.walks_from(self._start, self._pool.steps[-1])
