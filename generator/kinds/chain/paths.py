"""The steps that a pool allows. Several searches of one request share them."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from generator.words.phonics import Lesson
from generator.words.pool import Pool
from models.chain import ChainGraph, Move


class Paths:
    def __init__(
        self,
        rungs: frozenset[str],
        shown: frozenset[str],
        moves: frozenset[Move],
        lesson: Lesson | None,
    ) -> None:
        self._rungs, self._shown, self._moves, self._lesson = rungs, shown, moves, lesson
        self.graph = ChainGraph({w: lesson.boxes(w) if lesson else w for w in rungs | shown})
        self.ways_in, self.ways_out = cache(self._ways_in), cache(self._ways_out)
        self.below_any_of = cache(self._below_any_of)

    def distances(
        self, starts: Iterable[str], most: int, until: str | None = None
    ) -> dict[str, int]:
        """The fewest steps down to each word within `most` or as near as `until`, nearest first."""
        found = dict.fromkeys(starts, 0)
        level: Collection[str] = list(found)
        for steps in range(1, most + 1):
            level = {w for each in level for w in self.ways_out(each) if w not in found}
            found.update(dict.fromkeys(level, steps))
            if until in level:
                break
        return found

    def _below_any_of(self, length: int, most: int) -> dict[str, int]:
        return self.distances((word for word in self._shown if len(word) == length), most)

    def _ways_out(self, word: str) -> list[str]:
        return [w for w in self.graph.steps(word) if w in self._rungs and self._is_step(word, w)]

    def _ways_in(self, word: str) -> list[str]:
        return [before for before in self.graph.steps(word) if self._is_step(before, word)]

    def _is_step(self, before: str, after: str) -> bool:
        is_allowed = self.graph.steps(before)[after] in self._moves
        return is_allowed and (not self._lesson or self._lesson.is_step(before, after))


def paths_of(pool: Pool) -> Paths:
    return _paths(pool.rungs, pool.shown, pool.moves, pool.lesson)


_paths = lru_cache(maxsize=4)(Paths)
