"""Open ladders: the full-change rule, with the end hidden and the fewest givens."""

from collections.abc import Mapping
from typing import ClassVar

from generator.difficulty.effort import Hurdles
from generator.difficulty.score import Scale
from generator.difficulty.solver import ModelledSolver, Tries
from generator.kinds.full_change import FullChange
from models.ladder import Ladder, Rows, is_whole


class Open(FullChange):
    name = "open"
    shows_end = False
    needs_search = True
    given_share = 0.22
    scale_at_four_letters: ClassVar = Scale(4.4, 50.0)
    wording: ClassVar[Mapping[str, str]] = {
        **FullChange.wording,
        "name": "Open ladders",
        "rule": "Change one letter at each step, starting from the top word."
        " Every row is a word, and each position changes exactly once.",
        "tip": "A new letter stays once it is in place, so copy it down its column. Then look for"
        " the row with the fewest gaps.",
        "tip_2": "A letter of the top word stays until its turn comes, so pencil it in lightly.",
        "tip_3": "Say the alphabet into a gap: the ear often finds a word before the eye.",
    }
    examples = (
        ("ours ..t. p... .i.. ...y", "ours outs puts pits pity"),
        ("page c... .... .u.. ...b", "page cage care cure curb"),
        ("lamp .... p... .... ...l", "lamp lump pump pulp pull"),
        ("belt .... ...n t... ....", "belt beet been teen then"),
    )

    def search_cost(self, ladder: Ladder) -> float:
        return float(max(3, 2.2 ** (len(ladder[0]) - 3)))

    def tries(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> Tries:
        return solver.tries_down(self.rule, rows, solution)

    def words_to_try(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> int:
        counts = solver.count_reached((solution[0], *rows[1:]), changes_once=True)
        return sum(n for n, row in zip(counts, rows[1:], strict=True) if not is_whole(row))

    def hurdles(self, solution: Ladder, solver: ModelledSolver) -> Hurdles:
        """With no end to steer by, every other step is as hard to find as a detour."""
        return Hurdles(detours=(len(solution) - 1) / 2)
