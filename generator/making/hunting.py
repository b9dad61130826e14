"""Drafts candidates for the scores that are wanted, and knows when to stop looking.

Work is counted in rough milliseconds, never by the clock, so a search ends alike on every machine.
"""

from collections.abc import Iterable
from functools import cache

from generator.difficulty.levels import MIXED, level_of, scores_for
from generator.making.basket import Basket
from generator.puzzle import Puzzle, level_name
from models.ladder import Ladder

PATIENCE = 600
"""Fruitless work in a row, after which a supply is given up."""

_EARNED = 30
_MOST_FOR_A_PUZZLE = 150
"""Fruitless work for each puzzle found, on average, beyond which they are too scarce to seek."""

_PATIENCE_FOR_A_PREFERENCE = 400
"""The same, for what a set would like but can do without."""

_WORTH_OF_A_PREFERENCE = 40
"""The fruitless work that each puzzle found for such a preference makes up for."""

_GRADING, _GUESSING_STARS = 0.25, 1.0
_ROUGH_BELOW, _ROUGH_ABOVE = 8, 1
"""How far a rough score may fall short of the true one, or go over it."""


class Hunter:
    def __init__(self, basket: Basket) -> None:
        self._basket, self._request, self._drafter = basket, basket.request, basket.drafter
        self.drafts: dict[Ladder, Puzzle | None] = {}
        """None for a ladder that is of no use."""
        self._levels: dict[Ladder, frozenset[str]] = {}
        self._may_have, self._aim = cache(self._find_possible), cache(self._find_aim)
        self._hardness = cache(self._drafter.hardness)
        self._wasted = self._wasted_on_preference = self._wasted_in_all = 0.0
        self._found = 0

    @property
    def is_patient(self) -> bool:
        """Each puzzle found shows that there may be more, and earns a longer search."""
        is_in_reach = self._wasted_in_all <= 2 * PATIENCE + _MOST_FOR_A_PUZZLE * self._found
        return is_in_reach and self._wasted <= PATIENCE + _EARNED * min(self._found, 50)

    @property
    def is_weary(self) -> bool:
        """Whether puzzles are so scarce that a set cannot afford to be choosy."""
        return self._wasted_in_all > PATIENCE + _MOST_FOR_A_PUZZLE / 2 * self._found

    @property
    def keeps_its_preference(self) -> bool:
        return self._wasted_on_preference <= _PATIENCE_FOR_A_PREFERENCE

    def begin_supply(self) -> None:
        """A worse supply seldom holds what a better one lacked, so it gets a shorter search."""
        self._wasted = min(self._wasted, 0.5 * PATIENCE)
        earned = _MOST_FOR_A_PUZZLE / 2 * self._found
        self._wasted_in_all = min(self._wasted_in_all, 0.5 * PATIENCE + earned)

    def begin_afresh(self) -> None:
        self._wasted = self._wasted_on_preference = self._wasted_in_all = 0

    def begin_preference(self) -> None:
        self._wasted_on_preference = 0

    def grew(self, cost: float) -> None:
        """A shelf that gives nothing is fruitless work too."""
        self._wasted_on_preference += cost

    def likeliest_first(self, ladders: Iterable[Ladder], lean: int) -> list[Ladder]:
        """For the harder levels if `lean` is 1, or the easiest if it is -1."""
        return sorted(ladders, key=lambda ladder: -lean * self._hardness(ladder))

    def levels_of(self, ladder: Ladder, needs_givens: bool) -> frozenset[str]:
        """Those that were asked for and that it has, or until it is drafted, that it may have."""
        if (levels := self._levels.get(ladder)) is None:
            rough = None if needs_givens else self._drafter.rough_score(ladder)
            levels = self._levels[ladder] = self._may_have(rough, len(ladder) - 1)
        return levels

    def _find_possible(self, rough: int | None, steps: int) -> frozenset[str]:
        """Where the steps are ours to choose, a ladder is tried only for their usual levels."""
        request, scores = self._request, set(self._request.scores)
        if rough is not None:
            scores &= set(range(rough - _ROUGH_ABOVE, rough + _ROUGH_BELOW + 1))
        usual = request.usual_steps if request.are_steps_free and not request.stars else {}
        return frozenset(v for v in map(level_of, scores) if steps in usual.get(v, [steps]))

    def draft(self, ladder: Ladder, needs_givens: bool, levels: frozenset[str]) -> Puzzle | None:
        """The ladder as a puzzle, if the request allows it. Its givens aim at `levels`."""
        if ladder not in self.drafts:
            stars, draft, cost = self._request.stars, None, _GUESSING_STARS
            if not stars or self._drafter.likely_stars(ladder, needs_givens) in stars:
                draft = self._drafter.draft(ladder, needs_givens, self._aim(levels))
                cost = self._request.kind.search_cost(ladder) if needs_givens else _GRADING
            self.record(ladder, draft if self._basket.suits(draft, is_strict=False) else None)
            if self.drafts[ladder]:
                self._wasted, self._found = 0, self._found + 1
            elif needs_givens or stars:
                self._wasted, self._wasted_in_all = self._wasted + cost, self._wasted_in_all + cost
            gained = 0 if levels.isdisjoint(self._levels[ladder]) else _WORTH_OF_A_PREFERENCE + cost
            self._wasted_on_preference = max(0, self._wasted_on_preference + cost - gained)
            self._basket.gave_up |= not self.is_patient
            self._basket.tick(0)
        return self.drafts[ladder]

    def record(self, ladder: Ladder, draft: Puzzle | None) -> None:
        self.drafts[ladder] = draft
        self._levels[ladder] = frozenset([level_name(draft)] if draft else ())

    def _find_aim(self, levels: frozenset[str]) -> frozenset[int] | None:
        """None where any score will do, so that the kindest givens are taken."""
        scores = frozenset(score for score in self._request.scores if level_of(score) in levels)
        return None if len(scores) == len(scores_for(MIXED)) else scores
