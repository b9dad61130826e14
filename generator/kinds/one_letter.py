"""What the kinds share whose words have one length, and whose steps each change one letter."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse, islice
from random import Random
from typing import ClassVar

from generator.difficulty.effort import Hurdles
from generator.difficulty.recall import rarity_in
from generator.difficulty.solver import ModelledSolver, Tries
from generator.errors import counted
from generator.kinds.ends import are_far_apart
from generator.kinds.kind import Kind
from generator.kinds.source import SetSoFar
from generator.kinds.spelling import Speller
from generator.words.lists import WordList, why_unequal
from generator.words.pool import Pool
from models.errors import LimitReached
from models.givens import fewest_givens, idle_givens
from models.graph import WordGraph
from models.ladder import Cell, Ladder, Rows, Rule, distance
from models.ranking import cheapest_first
from models.search import Budget, answers, routes, words_at
from models.validator import Fault, first_fault

GIVENS_LIMIT = 2_000_000
"""Search moves for one puzzle's givens."""

MOST_BETWEEN_ENDS = 2_000
_TIES = 24
"""How many equally small sets of givens are looked at. Long ladders have thousands."""

WORDING = {
    "for_pupils": "Start at the top. Change one letter to make each new word.",
    "step": "{old} to {new} for {word}",
    "working": "From {start}, change {steps}.",
}


class OneLetter(Kind):
    rule: ClassVar[Rule]
    most_ties: ClassVar[int]
    """How many sets of givens that all give what is wanted are compared."""
    tie_spread: ClassVar[int] = 100
    """The most by which their scores are likely to differ."""

    @property
    def rule_name(self) -> str:
        return self.rule.value

    def fault(
        self, ladder: Ladder, words: WordList | None, rows: Rows | None = None
    ) -> Fault | None:
        return first_fault(ladder, self.rule, words, rows)

    def answers(self, rows: Rows, referee: WordList, budget: Budget) -> Iterator[Ladder]:
        return answers(rows, self.rule, referee.graph(len(rows[0])), budget)

    def familiar_answers(
        self, rows: Rows, words: WordList, budget: Budget, are_direct: bool = False
    ) -> Iterator[Ladder]:
        graph = words.graph(len(rows[0]))
        found, shortcuts = routes(rows, self.rule, graph, budget), graph.neighbours
        yield from cheapest_first(
            found, rarity_in(words), budget, shortcuts if are_direct else None
        )

    def words_at(
        self, row: int, rows: Rows, words: WordList, budget: Budget, besides: Iterable[str] = ()
    ) -> set[str]:
        return words_at(row, rows, self.rule, words.graph(len(rows[0])), budget, besides)

    def why_never(self, start: str, end: str) -> str | None:
        return why_unequal(start, end)

    def shape_problem(self, rows: Rows) -> str | None:
        length = len(rows[0])
        for number, row in enumerate(rows, 1):
            if len(row) != length:
                letters = counted(len(row), "letter")
                return f"row {number}, '{row}', has {letters} but row 1 has {length}."
        return None

    def with_givens(
        self,
        rows: Rows,
        solution: Ladder,
        referee: WordList,
        solver: ModelledSolver,
        points_off: Callable[[Rows], int] | None = None,
        kept_blank: Collection[Cell] = (),
    ) -> Rows:
        graph = referee.graph(len(rows[0]))
        found = fewest_givens(
            rows, solution, self.rule, graph, budget := Budget(GIVENS_LIMIT), kept_blank
        )
        if not (first := next(found, None)):
            raise LimitReached("a rival differs only in boxes that must stay blank")
        miss = points_off or (lambda rows: 0)
        if first == rows or (first_off := miss(first)) > self.tie_spread:
            return first
        ties = [] if first_off else [first]
        with suppress(LimitReached):  # the first are as few as any
            ties.extend(islice(filterfalse(miss, islice(found, _TIES)), self.most_ties - 1))
            if len(ties) > 1:
                known = referee.familiar.graph(len(rows[0]))
                idle = list(map(idle_givens(rows, solution, self.rule, known, budget), ties))
                ties = [tie for tie, n in zip(ties, idle, strict=True) if n == min(idle)]
            if len(ties) > 1 and not points_off:
                return min(ties, key=lambda tie: solver.tries_down(self.rule, tie, solution).total)
        return ties[0] if ties else first

    def spelling(
        self, letters: str, length: int, pool: Pool, so_far: SetSoFar, rng: Random
    ) -> Iterable[Ladder]:
        steps = len(letters) + self.shows_end
        if self.fixed_steps(length) not in (None, steps):
            return ()

        def cost(path: Ladder, word: str) -> float | None:
            """A step that stays near the start opens the way to many rivals."""
            if distance(path[0], word) == min(len(path), length):
                return 0
            is_dull_end = len(path) == steps and not pool.end and not are_far_apart(path[0], word)
            return None if self.rule is Rule.FULL_CHANGE or is_dull_end else 0.5

        ways = pool.vocabulary.graph(length).neighbours
        return Speller(ways, cost, self.shows_end).ladders(letters, length, pool, so_far, rng)

    def tries(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> Tries:
        return solver.tries(self.rule, rows, solution)

    def hurdles(self, solution: Ladder, solver: ModelledSolver) -> Hurdles:
        start, steps, end = solution[0], len(solution) - 1, solution[-1]
        return Hurdles(steps - distance(start, end), max(solver.count_walks(start, steps, end), 1))


def graph_with_ends(start: str, end: str, words: WordList) -> WordGraph:
    """The list's graph, with the ends added if they are a user's own that the list lacks."""
    if start in words and end in words:
        return words.graph(len(start))
    return WordGraph(words.words(len(start)) | {start, end})
