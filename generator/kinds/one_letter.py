"""What the kinds share whose words have one length, and whose steps each change one letter."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import ClassVar

from generator.difficulty.solver import Effort, ModelledSolver
from generator.kinds.kind import Kind
from generator.words.lists import WordList
from generator.words.pool import Pool
from models.bfs import ShortestLadders
from models.givens import fewest_givens
from models.graph import WordGraph
from models.ladder import Ladder, Rows, Rule
from models.search import Budget, answers
from models.validator import Fault, first_fault

GIVENS_LIMIT = 2_000_000
"""Search moves for one puzzle's givens."""

MOST_BETWEEN_PINS = 2_000

WORDING = {
    "for_pupils": "Start at the top. Change one letter to make each new word.",
    "step": "{old} to {new} for {word}",
    "working": "From {start}, change {steps}.",
}


class OneLetter(Kind):
    rule: ClassVar[Rule]
    most_ties: ClassVar[int]
    """How many equally small sets of givens are compared. Long ladders have thousands."""

    def fault(
        self, ladder: Ladder, words: WordList | None, rows: Rows | None = None
    ) -> Fault | None:
        return first_fault(ladder, self.rule, words, rows)

    def answers(self, rows: Rows, referee: WordList, budget: Budget) -> Iterator[Ladder]:
        return answers(rows, self.rule, referee.graph(len(rows[0])), budget)

    def shape_problem(self, rows: Rows) -> str | None:
        length = len(rows[0])
        for number, row in enumerate(rows, 1):
            if len(row) != length:
                return f"row {number}, '{row}', has {len(row)} letters but row 1 has {length}."
        return None

    def with_givens(
        self, rows: Rows, solution: Ladder, referee: WordList, solver: ModelledSolver
    ) -> Rows:
        """Of the smallest sets of givens, the one that costs least effort on the way down."""
        graph = referee.graph(len(rows[0]))
        found = fewest_givens(rows, solution, self.rule, graph, Budget(GIVENS_LIMIT))
        ties = list(islice(found, self.most_ties))
        if len(ties) == 1:
            return ties[0]
        return min(ties, key=lambda tie: solver.effort_down(self.rule, tie, solution).tries)

    def is_linked(self, word: str, words: WordList) -> bool:
        return bool(words.graph(len(word)).neighbours(word))

    def why_apart(self, start: str, end: str, words: WordList, steps: range) -> str | None:
        if never := self.why_never(start, end):
            return never
        if not shortest_between(start, end, words).length:
            return f"No ladder joins '{start}' and '{end}' in that list"
        return None

    def effort(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> Effort:
        return solver.effort(self.rule, rows, solution)


def graph_with_ends(start: str, end: str, words: WordList) -> WordGraph:
    """An editor's own ends need not be in the list."""
    if start in words and end in words:
        return words.graph(len(start))
    return WordGraph(words.words(len(start)) | {start, end})


def shortest_between(start: str, end: str, words: WordList) -> ShortestLadders:
    return ShortestLadders(start, end, graph_with_ends(start, end, words))


def one_for_each_end(
    levels: Iterator[set[str]], steps: range, pool: Pool, rng: Random
) -> Iterator[Ladder]:
    """A random ladder to each word in range, the step counts taking turns.

    `levels` gives the words that each row can hold, from the one word that they all start with.
    """
    (anchor,) = top = next(levels)
    graph, theme = pool.vocabulary.graph(len(anchor)), pool.theme

    # usable[t]: the words that can be row t. themed[t]: those that a theme word can lead to.
    usable, themed = [top], [top & theme]
    ends: list[tuple[int, list[str]]] = []
    for t, level in zip(range(1, steps[-1] + 1), levels, strict=False):
        if len(anchor) not in pool.whole_lengths:
            level = level & graph.around(usable[-1])
        via_theme = level & (theme | graph.around(themed[-1]))
        if t in steps:
            reached = sorted(pool.shown & (via_theme if theme else level))
            ends.append((t, rng.sample(reached, len(reached))))
        usable.append(level & pool.rungs)
        themed.append(via_theme & pool.rungs)

    while ends := [(t, words) for t, words in ends if words]:
        for t, words in ends:
            ladder = [words.pop()]
            for row in range(t - 1, 0, -1):
                above = themed[row] if theme and theme.isdisjoint(ladder) else usable[row]
                ladder.append(rng.choice([n for n in graph.neighbours(ladder[-1]) if n in above]))
            yield (anchor, *reversed(ladder))
