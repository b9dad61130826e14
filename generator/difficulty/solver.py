"""The modelled solver, whose tries are a puzzle's score.

The solver knows the vocabulary and works row by row. At each row they first try the letters
printed further down, and run through the alphabet only if that fails. They may overlook a word
that is there, and may take a wrong one and follow it until it runs out. The expected
number of tries is worked out and not sampled, so a puzzle always gets the same figure.

A given never adds a try, so it only rules things out or points to the right word. What tempts the
solver astray is judged by the last word alone. Letting them ignore whichever givens mislead would
have the same effect, but would take a pass for every subset of the givens.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.difficulty.recall import Recall
from models.graph import WordGraph
from models.ladder import (
    BLANK,
    Ladder,
    Rows,
    Rule,
    blank_rows,
    changed_position,
    distance,
    is_whole,
)
from models.search import Budget

SCAN = 4.0
"""The tries it takes to run through the alphabet at one position."""

# How tempting a step is when it puts a wanted letter in place, does neither, or takes one out.
TOWARD, SIDEWAYS, AWAY = 1.0, 0.3, 0.1

FROM_THE_TOP = 2 / 3
"""Where both ends are shown, the share of solvers who work down. The others work up."""

GRADING_LIMIT = 2_000_000
"""Search moves for one pass down a puzzle."""


class Tries(NamedTuple):
    """Expected tries, by what they are spent on."""

    false_starts: float  # letters that make no word, before the right one
    overlooked: float  # looking again for a rung that did not come to mind
    dead_ends: float  # real words that lead nowhere

    @property
    def total(self) -> float:
        return self.false_starts + self.overlooked + self.dead_ends


class _Choice(NamedTuple):
    """What the solver faces at one word."""

    probes: list[int]  # open positions that lack the last word's letter
    scans: int  # open positions where any letter might do
    steps: list[tuple[str, float]]  # the words that seem possible, and how tempting each is


class _View(NamedTuple):
    """What is printed further down, as seen from one row."""

    below: list[str]  # the letters at each position
    targets: list[tuple[int, str, int]]  # rows that leave no step to spare: steps away, row, blanks


class ModelledSolver:
    """Someone who knows these words at each length, and recalls each this readily."""

    def __init__(self, known: Callable[[int], WordGraph], recall: Recall) -> None:
        self.known, self.recall = known, recall
        self.moves = 0
        """The work of all its passes so far."""
        # A ladder and its reverse are both candidates, and each needs the other's descent.
        self.tries_down = lru_cache(maxsize=30_000)(self._tries_down)
        self.count_walks = lru_cache(maxsize=2**12)(self._count_walks)
        self.count_reached = lru_cache(maxsize=2**8)(self._count_reached)

    def _count_reached(self, rows: Rows, changes_once: bool = False) -> list[int]:
        return self.known(len(rows[0])).layering.count_reached(rows, changes_once)

    def _count_walks(self, start: str, steps: int, end: str) -> int:
        return self.known(len(start)).layering.count_walks(blank_rows(start, steps, end))

    def tries(self, rule: Rule, rows: Rows, solution: Ladder) -> Tries:
        """From both ends. May raise LimitReached."""
        down = self.tries_down(rule, rows, solution)
        up = self.tries_down(rule, rows[::-1], solution[::-1])
        if not is_whole(rows[-1]) and up.total < down.total:
            return down  # nobody can take the easier way until the last word is shown
        mixed = (FROM_THE_TOP * d + (1 - FROM_THE_TOP) * u for d, u in zip(down, up, strict=True))
        return Tries(*mixed)

    def _tries_down(self, rule: Rule, rows: Rows, solution: Ladder) -> Tries:
        budget = Budget(GRADING_LIMIT)
        tries = _Descent(self, rule, rows, solution, budget).tries()
        self.moves += budget.spent
        return tries


class _Descent:
    """One pass down one puzzle."""

    def __init__(
        self, solver: ModelledSolver, rule: Rule, rows: Rows, solution: Ladder, budget: Budget
    ) -> None:
        self._graph, self._recall = solver.known(len(rows[0])), solver.recall
        self._rows, self._solution, self._once = rows, solution, rule is Rule.FULL_CHANGE
        self._view, self._budget = _view_from_each_row(rows), budget
        self._wasted: dict[tuple[int, str], float] = {}

    def tries(self) -> Tries:
        solution, false_starts, overlooked, dead_ends = self._solution, 0.0, 0.0, 0.0
        for t, word in enumerate(solution[:-1]):
            if is_whole(self._rows[t + 1]):
                continue
            right, choice = solution[t + 1], self._choice(t, word)
            p, recall = changed_position(word, right), self._recall(right)
            if right[p] in self._view[t].below[p]:
                pull, look = TOWARD, float(len({p, *choice.probes}))
            else:
                pull = AWAY if word[p] == solution[-1][p] else SIDEWAYS
                look = len(choice.probes) + SCAN * choice.scans
            false_starts += look * (1 if pull == AWAY else 0.5)
            overlooked += look * (1 / recall - 1)
            for wrong, lure in choice.steps:
                if wrong not in solution[: t + 2]:
                    dead_ends += lure / (lure + pull * recall) * self._waste(t + 1, wrong)
        return Tries(false_starts, overlooked, dead_ends)

    def _waste(self, t: int, word: str) -> float:
        """The tries spent below a wrong word before giving it up."""
        if (t, word) not in self._wasted:
            # Under the full-change rule a wrong turn ends by itself. In a classic ladder it could
            # go on for ever, so the solver follows it only while it nears the last word.
            choice = self._choice(t, word, only_toward=not self._once)
            onward = sum(min(lure, 1) * self._waste(t + 1, step) for step, lure in choice.steps)
            self._wasted[t, word] = 1 + len(choice.probes) + SCAN * min(choice.scans, 1) + onward
        return self._wasted[t, word]

    def _choice(self, t: int, word: str, only_toward: bool = False) -> _Choice:
        if t + 1 == len(self._rows):
            return _Choice([], 0, [])
        positions, is_forced = self._open_positions(t, word)
        moves, view, end = self._graph.moves(word), self._view[t], self._solution[-1]
        self._budget.spend(1 + sum([len(moves[p]) for p in positions]))
        scans, steps = 0, []
        for p in positions:
            # A position that changes once must take the letter printed anywhere below it.
            is_dictated = self._once and bool(view.below[p])
            scans += not (is_forced or is_dictated)
            must_go_toward, wanted = only_toward or is_dictated, end[p]
            for step in moves[p]:
                if must_go_toward and step[p] != wanted:
                    continue
                for away, row, blanks in view.targets:
                    if distance(step, row) - blanks >= away:
                        break  # it cannot reach that row's givens in time
                else:
                    steps.append((step, _pull(word[p], step[p], wanted) * self._recall(step)))
        return _Choice([p for p in positions if word[p] != end[p]], scans, steps)

    def _open_positions(self, t: int, word: str) -> tuple[Sequence[int], bool]:
        """The positions that may change next, and whether givens leave no step to spare."""
        positions: Sequence[int] = range(len(word))
        view, is_forced = self._view[t], False
        if self._once:
            start = self._solution[0]
            positions = [
                p for p in positions if word[p] == start[p] and word[p] not in view.below[p]
            ]
        for away, row, blanks in view.targets:
            if distance(word, row) - blanks == away:
                positions = [p for p in positions if row[p] not in (BLANK, word[p])]
                is_forced = True
        return positions, is_forced


def _view_from_each_row(rows: Rows) -> list[_View]:
    views = [_View([""] * len(rows[0]), [])]
    for row in reversed(rows[1:]):
        below, targets = views[-1]
        if (blanks := row.count(BLANK)) < len(row):
            below = [rest if c == BLANK else c + rest for c, rest in zip(row, below, strict=True)]
            targets = [(0, row, blanks), *targets]
        views.append(_View(below, [(n + 1, r, b) for n, r, b in targets if len(r) - b > n]))
    return views[::-1]


def _pull(old: str, new: str, wanted: str) -> float:
    return TOWARD if new == wanted else AWAY if old == wanted else SIDEWAYS
