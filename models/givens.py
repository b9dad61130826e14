"""The fewest givens that leave a puzzle one answer.

Each rival must be contradicted by a given, so this is a hitting set. A set of cells is held as
the bits of an int, and a rival as its *conflict*: the cells in which it differs from the solution.
Sets of 0, 1, 2... cells are searched exhaustively, so the first size that works is the least.
Rivals can number millions, so they are looked for only when the known ones are all hit.

CP-SAT can minimise a hitting set too, but it needs a new solve for each batch of rivals and for
each tie, and the generator wants the ties so that it can choose the kindest.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import count
from operator import getitem, itemgetter

from models.graph import WordGraph
from models.ladder import BLANK, Cell, Ladder, Rows, Rule
from models.search import Budget, completions, fresh_moves

_Step = tuple[int, int, str]
"""A word in a row: how far it strays from the solution, the cells that it loses, and the word."""


def fewest_givens(
    rows: Rows,
    solution: Ladder,
    rule: Rule,
    referee: WordGraph,
    budget: Budget,
    kept_blank: Iterable[Cell] = (),
) -> Iterator[Rows]:
    """Each way to add the fewest letters to `rows` so that `solution` is their only answer.

    The first row must be whole, and `solution` an answer. There is no way if a rival differs only
    in cells that are `kept_blank`. It may raise LimitReached.
    """
    rivals = _Rivals(rows, solution, rule, referee, budget)
    known: list[int] = []
    blank = sum({1 << (row * len(rows[0]) + p) for row, p in kept_blank})
    for size in count():
        found = False
        for cells in _hitting_sets(rivals, known, 0, blank, size, list(known)):
            found = True
            yield _reveal(rows, solution, cells)
        if found or not all(conflict & ~blank for conflict in known):
            return


def _hitting_sets(
    rivals: "_Rivals", known: list[int], chosen: int, barred: int, spare: int, unhit: list[int]
) -> Iterator[int]:
    """Each way to hit every rival by adding up to `spare` cells, none `barred`, to those `chosen`.

    `unhit` are the conflicts among those `known` that no chosen cell hits. It adds to `known`.
    """
    rivals.budget.spend(1 + len(unhit) // 16)
    if not unhit:
        unhit = rivals.conflicts(chosen)
        if not unhit:
            yield chosen
            return
        known.extend(unhit)
    unhit = sorted([conflict & ~barred for conflict in unhit], key=int.bit_count)
    if _disjoint_count(unhit) > spare:
        return
    seen = len(known)
    for cell in _cells(unhit[0]):
        unhit += [conflict for conflict in known[seen:] if not conflict & chosen]
        seen = len(known)
        rest = [conflict for conflict in unhit if not conflict & cell]
        yield from _hitting_sets(rivals, known, chosen | cell, barred, spare - 1, rest)
        barred |= cell  # every set that holds this cell has now been tried


def idle_givens(
    rows: Rows, solution: Ladder, rule: Rule, known: WordGraph, budget: Budget
) -> Callable[[Rows], int]:
    """Return a count, for `rows` with givens added, of those that no rival in `known` calls for."""
    rivals, bare = _Rivals(rows, solution, rule, known, budget), _printed(rows)
    has_rival = cache(lambda givens: bool(rivals.conflicts(givens)))

    def count_idle(given: Rows) -> int:
        givens = _printed(given) & ~bare
        return sum(not has_rival(givens & ~cell) for cell in _cells(givens))

    return count_idle


def rivals_within(
    cells: Collection[Cell], solution: Ladder, referee: WordGraph
) -> Iterator[Ladder]:
    """The classic ladders that differ from a solution in none but these cells."""
    others = ([p for p in range(len(w)) if (t, p) not in cells] for t, w in enumerate(solution))
    getters = [itemgetter(slice(0), *each) for each in others]  # each must be given something

    def onward(row: int, word: str) -> list[str]:
        letters_of = getters[row + 1]
        wanted = letters_of(solution[row + 1])
        return [each for each in referee.neighbours(word) if letters_of(each) == wanted]

    return filter(solution.__ne__, completions(solution[0], len(solution), onward, Budget()))


class _Rivals:
    """Finds rivals that survive some givens, favouring those most like the solution.

    Most words that a row could hold are never reached, so each is looked at only when it is.
    """

    def __init__(
        self, rows: Rows, solution: Ladder, rule: Rule, referee: WordGraph, budget: Budget
    ) -> None:
        self._rows, self._solution, self._referee, self.budget = rows, solution, referee, budget
        self._layers = None if rule is Rule.FULL_CHANGE else referee.layering.layers(rows)
        self._onward: list[dict[str, list[_Step]]] = [{} for _ in rows]
        self._steps: list[dict[str, _Step]] = [{} for _ in rows]
        self._all_cells = (1 << len("".join(rows))) - 1
        self._weights = [
            [self._weights_by_letter(t, p) for p in range(len(row))] for t, row in enumerate(rows)
        ]
        self._printed = _printed(rows)

    def conflicts(self, givens: int) -> list[int]:
        """The conflict of one rival for each way to leave the solution; none if it is unique."""
        dead, found = [set[str]() for _ in self._rows], set()
        for row in range(len(self._rows) - 1, 0, -1):
            above = self._solution[:row]
            for _, lost, word in self._following(row - 1, above[-1]):
                is_new = lost and not lost & givens and word not in dead[row] and word not in above
                if is_new and (rest := self._finish((*above, word), givens, dead)[0]) is not None:
                    found.add(rest | lost)
        return sorted(found)

    def _finish(self, path: Ladder, givens: int, dead: list[set[str]]) -> tuple[int | None, int]:
        """The conflict below a path, if it leads to the end; and as `search._below` returns."""
        if len(path) == len(dead):
            return 0, -1
        row = depends_on = len(path) - 1
        following, below = self._following(row, path[-1]), dead[row + 1]
        self.budget.spend(1 + len(following) // 16)
        for _, lost, word in following:
            if lost & givens or word in below:
                continue
            if word in path:
                depends_on = min(depends_on, path.index(word))
                continue
            rest, failed_for = self._finish((*path, word), givens, dead)
            if rest is not None:
                return rest | lost, -1
            depends_on = min(depends_on, failed_for)
        if depends_on == row:
            dead[row].add(path[-1])
        return None, depends_on

    def _following(self, row: int, word: str) -> list[_Step]:
        """The closest first, since a small conflict rules out more sets of givens."""
        if (found := self._onward[row].get(word)) is None:
            if self._layers is None:
                words: Iterable[str] = fresh_moves(self._rows[0], word, self._referee)
            else:
                words = self._layers[row + 1].intersection(self._referee.neighbours(word))
            known = self._steps[row + 1]
            steps = [known.get(other) or self._step(row + 1, other) for other in words]
            found = self._onward[row][word] = sorted([s for s in steps if not s[1] & self._printed])
        return found

    def _step(self, row: int, word: str) -> _Step:
        straying, lost = divmod(sum(map(getitem, self._weights[row], word)), self._all_cells + 1)
        step = self._steps[row][word] = straying, lost, word
        return step

    def _weights_by_letter(self, row: int, p: int) -> dict[str, int]:
        """Each packs how far a letter strays above the cells that it loses, so one sum gives both.

        Where a position changes only once, a new letter also settles the cells below it.
        """
        column, width = [word[p] for word in self._solution], len(self._solution[0])
        following = column[min(row + 1, len(column) - 1)]

        def weight(letter: str) -> int:
            if self._layers is None and letter != column[0]:
                lost = [
                    1 << (t * width + p) for t in range(row, len(column)) if column[t] != letter
                ]
            else:
                lost = [1 << (row * width + p)] * (column[row] != letter)
            return (len(lost) + 2 * (letter != following)) * (self._all_cells + 1) + sum(lost)

        any_other = weight("")
        telling = set(column) if self._layers is None else {column[row], following}
        return defaultdict(lambda: any_other, {letter: weight(letter) for letter in telling})


def _printed(rows: Rows) -> int:
    return sum(1 << cell for cell, letter in enumerate("".join(rows)) if letter != BLANK)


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
