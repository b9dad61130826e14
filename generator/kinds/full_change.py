"""Full-change ladders: both ends are shown, and every position changes exactly once."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, pairwise
from random import Random
from typing import TYPE_CHECKING, ClassVar

from generator.difficulty.score import Scale
from generator.difficulty.solver import FROM_THE_TOP, ModelledSolver
from generator.kinds import one_letter
from generator.kinds.classic import Classic
from generator.kinds.kind import Grade, Words
from generator.words.lists import WordList
from generator.words.pool import Pool
from models.graph import WordGraph
from models.ladder import Ladder, Rows, Rule, blank_rows, distance
from models.search import Budget, answers, fresh_moves, sole_ladders

if TYPE_CHECKING:
    from models.cpsat.grid import Grid


class FullChange(one_letter.OneLetter):
    name = "full-change"
    rule = Rule.FULL_CHANGE
    play_rule = rule.value
    most_ties = 200
    scale_at_four_letters: ClassVar = Scale(5.0, 25.0)
    wording: ClassVar[Mapping[str, str]] = {
        **one_letter.WORDING,
        "name": "Full-change ladders",
        "rule": "Change one letter at each step to get from the top word to the bottom word."
        " Every row is a word, and each position changes exactly once.",
        "limit_for_pupils": "Each column changes just once.",
        "tip": "Each new letter comes from the bottom word, so the trick is to find the order."
        " If you get stuck, work up from the bottom.",
    }
    examples = (
        ("cake .... .... .... dish", "cake case cash dash dish"),
        ("cube .... .... .... farm", "cube cure care fare farm"),
    )

    def model(self, rows: Rows, words: Words) -> "Grid":
        from models.cpsat.full_change import full_change_model
        from models.cpsat.layers import full_change_layers

        length = len(rows[0])
        return full_change_model(full_change_layers(rows, words(length)), length)

    def why_never(self, start: str, end: str) -> str | None:
        if distance(start, end) == len(start):
            return None
        return f"'{start}' and '{end}' share a letter in one position, but every one must change"

    def shape_problem(self, rows: Rows) -> str | None:
        length = len(rows[0])
        if (uneven := super().shape_problem(rows)) or len(rows) == length + 1:
            return uneven
        return (
            f"changing each of {length} positions once takes {length + 1} rows, not {len(rows)}."
            f" Any other number of rows is of the kind '{Classic.name}'."
        )

    def suits(self, rows: Rows) -> bool:
        return len(rows) in (2, len(rows[0]) + 1)

    def rows_between(self, start: str, end: str, referee: WordList) -> Rows:
        return blank_rows(start, len(start), end) if len(start) == len(end) else (start, end)

    def grades(self, pool: Pool, steps: range, rng: Random) -> list[Grade]:
        """Givens come in only once the ladders that need none are spent."""

        def sole(start: str) -> Iterable[Ladder]:
            length = len(start)
            if not (pool.start and pool.end):
                return sole_ladders(
                    start, pool.vocabulary.graph(length), pool.referee.words(length)
                )
            rows = blank_rows(start, length, pool.end)
            found = list(islice(self.answers(rows, pool.referee, Budget()), 2))
            return found if len(found) == 1 else []

        return [Grade(sole, needs_givens=False), self.any_ladder(pool, rng)]

    def any_ladder(self, pool: Pool, rng: Random) -> Grade:
        def grow(start: str) -> Iterable[Ladder]:
            length = len(start)
            if pool.start and pool.end:
                graph = one_letter.graph_with_ends(start, pool.end, pool.vocabulary)
                between = answers(blank_rows(start, length, pool.end), self.rule, graph)
                return islice(between, one_letter.MOST_BETWEEN_PINS)
            levels = _levels(start, pool.vocabulary.graph(length))
            return one_letter.one_for_each_end(levels, range(length, length + 1), pool, rng)

        return Grade(grow, needs_givens=True)

    def rough_score(self, solution: Ladder, solver: ModelledSolver) -> int | None:
        """The solver's sums for bare rows, but with no wrong word followed beyond its own row."""
        known, recall, tries = solver.known(len(solution[0])).words, solver.recall, 0.0
        for ladder, share in ((solution, FROM_THE_TOP), (solution[::-1], 1 - FROM_THE_TOP)):
            end = ladder[-1]
            for word, right in pairwise(ladder[:-1]):
                tried = [
                    word[:p] + end[p] + word[p + 1 :] for p, c in enumerate(word) if c != end[p]
                ]
                seen = recall(right)
                lures = [recall(other) for other in tried if other in known and other != right]
                taken = sum([lure / (lure + seen) for lure in lures])
                tries += share * len(tried) * (1 / seen - 0.5 + taken)
        return self.scale(len(solution[0])).score(tries)

    def fixed_steps(self, length: int) -> int:
        return length

    def scale(self, length: int) -> Scale:
        """Each step has one position fewer to try than the last."""
        return self.scale_at_four_letters.times((length * (length + 1) / 2 - 1) / 9)


def _levels(start: str, graph: WordGraph) -> Iterator[set[str]]:
    level = {start}
    while level:
        yield level
        level = {n for word in level for n in fresh_moves(start, word, graph)}
