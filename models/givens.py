"""The fewest givens that leave a puzzle one answer.

Each rival must be contradicted by a given, so this is a hitting set. A set of cells is held as
the bits of an int, and a rival as its *conflict*: the cells in which it differs from the solution.
Sets of 0, 1, 2... cells are searched exhaustively, so the first size that works is the least.
Rivals can number millions, so they are looked for only when the known ones are all hit.

CP-SAT can minimise a hitting set too, but it needs a new solve for each batch of rivals and for
each tie, and the generator wants the ties so that it can choose the kindest.
"""

from collections.abc import Iterator
from itertools import count

from models.graph import WordGraph
from models.ladder import Ladder, Rows, Rule
from models.search import Budget, completions, lattice


def fewest_givens(
    rows: Rows, solution: Ladder, rule: Rule, referee: WordGraph, budget: Budget
) -> Iterator[Rows]:
    """Each way to add the fewest letters to `rows` so that `solution` is their only answer.

    The first row must be whole, and `solution` an answer. Raises Undecided if the budget runs out.
    """
    rivals = _Rivals(rows, solution, rule, referee, budget)
    known: list[int] = []

    def hitting_sets(chosen: int, barred: int, spare: int, unhit: list[int]) -> Iterator[int]:
        budget.spend(1 + len(unhit) // 16)
        if not unhit:
            unhit = rivals.conflicts(chosen)
            if not unhit:
                yield chosen
                return
            known.extend(unhit)
        unhit = sorted((conflict & ~barred for conflict in unhit), key=int.bit_count)
        if _disjoint_count(unhit) > spare:
            return
        seen = len(known)
        for cell in _cells(unhit[0]):
            unhit += [conflict for conflict in known[seen:] if not conflict & chosen]
            seen = len(known)
            rest = [conflict for conflict in unhit if not conflict & cell]
            yield from hitting_sets(chosen | cell, barred, spare - 1, rest)
            barred |= cell  # every set that holds this cell has now been tried

    for size in count():
        found = False
        for cells in hitting_sets(0, 0, size, list(known)):
            found = True
            yield _reveal(rows, solution, cells)
        if found:
            return


class _Rivals:
    """Finds rivals that survive some givens, favouring those most like the solution."""

    def __init__(
        self, rows: Rows, solution: Ladder, rule: Rule, referee: WordGraph, budget: Budget
    ) -> None:
        self._solution, self._budget = solution, budget
        self._width = width = len(solution[0])
        self._steps = lattice(rows, rule, referee)
        self._differs: list[dict[str, int]] = [dict.fromkeys(layer, 0) for layer in self._steps]
        self._contradicted: dict[int, set[str]] = {}
        for row, differs in enumerate(self._differs):
            for p, letter in enumerate(solution[row]):
                cell = 1 << (row * width + p)
                self._contradicted[cell] = {word for word in differs if word[p] != letter}
                for word in self._contradicted[cell]:
                    differs[word] |= cell
        self._put_closest_first()

    def conflicts(self, givens: int) -> list[int]:
        """The conflict of one rival for each way to leave the solution; none if it is unique."""
        dead: list[set[str]] = [set() for _ in self._solution]
        for cell in _cells(givens):
            dead[(cell.bit_length() - 1) // self._width] |= self._contradicted[cell]
        found = set()
        for row in range(len(self._solution) - 1, 0, -1):
            above = self._solution[:row]
            for word in self._steps[row - 1][above[-1]]:
                if word == self._solution[row] or word in dead[row] or word in above:
                    continue
                rival = next(completions((*above, word), self._steps, dead, self._budget), None)
                if rival:
                    found.add(sum(map(dict.__getitem__, self._differs, rival)))
        return sorted(found)

    def _put_closest_first(self) -> None:
        """A small conflict rules out more sets of givens than a large one."""
        cost: dict[str, int] = {}
        for layer, differs in zip(self._steps[::-1], self._differs[::-1], strict=True):
            for following in layer.values():
                following.sort(key=cost.__getitem__)
            cost = {
                word: differs[word].bit_count() + (cost[following[0]] if following else 0)
                for word, following in layer.items()
            }


def _cells(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


def _disjoint_count(conflicts: list[int]) -> int:
    """A lower bound on the givens needed: conflicts that share no cell need one each."""
    used = needed = 0
    for conflict in conflicts:
        if not conflict & used:
            used |= conflict
            needed += 1
    return needed


def _reveal(rows: Rows, solution: Ladder, cells: int) -> Rows:
    width = len(rows[0])
    return tuple(
        "".join(word[p] if cells >> (t * width + p) & 1 else row[p] for p in range(width))
        for t, (row, word) in enumerate(zip(rows, solution, strict=True))
    )
