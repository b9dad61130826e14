"""Ladders whose rows spell a secret, with one letter taken from each."""

from collections.abc import Callable, Iterator, Sequence, Set

from models.ladder import Ladder
from models.search import Steps

Cost = Callable[[Ladder, str], float | None]
"""How unwelcome a word is after some others. None rules it out."""

_MOVES = 60
"""A start that takes more to lead to the end is given up, since another is quicker to try."""


class RowSearch:
    """A search down rows that each allow some words. It looks only at the words that it reaches."""

    def __init__(self, rows: Sequence[Set[str]], after: Steps) -> None:
        self._rows, self._after = rows, after
        self._leads_on: list[dict[str, bool]] = [{} for _ in rows[1:]]

    def leads_on(self, row: int, word: str) -> bool:
        """Whether steps go from a word in a row through all the rows below."""
        if row == len(self._leads_on):
            return True
        if (found := self._leads_on[row].get(word)) is None:
            found = False
            for other in self._after(word):
                if other in self._rows[row + 1] and self.leads_on(row + 1, other):
                    found = True
                    break
            self._leads_on[row][word] = found
        return found

    def unskippable(self, start: str, cost: Cost) -> Ladder | None:
        """Find a ladder in which no word is a step from any but its neighbours."""
        return self._finish((start,), {start}, cost, iter(range(_MOVES)))

    def _finish(
        self, path: Ladder, shortcuts: Set[str], cost: Cost, moves: Iterator[int]
    ) -> Ladder | None:
        if (row := len(path)) == len(self._rows):
            return path
        if next(moves, None) is None:
            return None
        ways = self._after(path[-1])
        costs = ((cost(path, w), w) for w in ways if w in self._rows[row] and w not in shortcuts)
        further = {*shortcuts, *ways}
        for _, word in sorted(each for each in costs if each[0] is not None):
            found = self.leads_on(row, word) and self._finish((*path, word), further, cost, moves)
            if found:
                return found
        return None
