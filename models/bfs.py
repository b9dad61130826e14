"""Breadth-first search: levels, and the shortest ladders between two words.

The start need not be in the graph; every other word of a ladder must be.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

from models.graph import WordGraph
from models.ladder import Ladder


class Expansion(NamedTuple):
    """One turn of the search: a word leaves the queue and its unseen neighbours join it."""

    word: str
    level: int
    queued: list[str]


def expansions(begin: str, end: str, graph: WordGraph) -> Iterator[Expansion]:
    """The classic search, turn by turn, until the level that holds `end` is whole."""
    level_of = {begin: 0}
    queue = deque([begin])
    while queue and level_of[queue[0]] != level_of.get(end):
        word = queue.popleft()
        queued = [other for other in graph.neighbours(word) if other not in level_of]
        level_of.update(dict.fromkeys(queued, level_of[word] + 1))
        queue.extend(queued)
        yield Expansion(word, level_of[word], queued)


def levels(begin: str, end: str, graph: WordGraph) -> list[list[str]]:
    """The words 0, 1, 2... steps from `begin`, as far as `end` or as far as there are any."""
    found = {0: [begin]}
    for turn in expansions(begin, end, graph):
        found.setdefault(turn.level + 1, []).extend(turn.queued)
    return [sorted(level) for level in found.values() if level]


def spread(begin: str, graph: WordGraph) -> Iterator[set[str]]:
    """Level after level from `begin`, each worked out when it is asked for."""
    level, seen = {begin}, {begin}
    while level:
        yield level
        level = graph.around(level) - seen
        seen |= level


class ShortestLadders:
    """Every shortest ladder between two words, held as the words that each row can be."""

    def __init__(self, begin: str, end: str, graph: WordGraph, most_steps: float = inf) -> None:
        self._graph = graph
        self._layers = _layers(begin, end, graph, most_steps)

    @property
    def length(self) -> int:
        """The number of words in one, both ends included; 0 when there is none."""
        return len(self._layers)

    def count(self) -> int:
        """Exactly how many there are, without listing them."""
        if not self._layers:
            return 0
        ways = dict.fromkeys(self._layers[-1], 1)
        for layer in reversed(self._layers[:-1]):
            ways = {w: sum(ways.get(n, 0) for n in self._graph.neighbours(w)) for w in layer}
        return sum(ways.values())

    def __iter__(self) -> Iterator[Ladder]:
        """Each in turn, sorted. No recursion, since a ladder can be thousands of words long."""
        paths: list[Ladder] = [(word,) for layer in self._layers[:1] for word in layer]
        onward = {
            word: [other for other in self._graph.neighbours(word)[::-1] if other in below]
            for layer, below in pairwise(self._layers)
            for word in layer
        }
        while paths:
            path = paths.pop()
            if len(path) == len(self._layers):
                yield path
            else:
                paths += [(*path, word) for word in onward[path[-1]]]


def _layers(begin: str, end: str, graph: WordGraph, most_steps: float) -> list[set[str]]:
    """Search from both ends until they meet, then keep the words that lead to the meeting."""
    if end not in graph or len(begin) != len(end):
        return []
    downward, upward = spread(begin, graph), spread(end, graph)
    top, bottom = [next(downward)], [next(upward)]
    while top[-1].isdisjoint(bottom[-1]):
        if len(top) + len(bottom) - 2 >= most_steps:
            return []
        # The top goes first on a tie, because the bottom cannot reach a start that is not listed.
        side, search = (top, downward) if len(top[-1]) <= len(bottom[-1]) else (bottom, upward)
        side.append(next(search, set()))
        if not side[-1]:
            return []
    top[-1] = bottom[-1] = top[-1] & bottom[-1]
    for side in (top, bottom):
        for t in range(len(side) - 2, 0, -1):
            side[t] = side[t] & graph.around(side[t + 1])
    return top + bottom[-2::-1]
