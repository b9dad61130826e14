"""Drafts candidates for the scores that are wanted, and knows when to stop looking.

Work is counted in rough milliseconds, never by the clock, so a search ends alike on every machine.
"""

from collections.abc import Collection
from functools import cache

from generator.making.basket import Basket
from generator.puzzle import Puzzle
from models.ladder import Ladder

PATIENCE = 1_200
"""Fruitless work in a row, after which a supply is given up."""

_PATIENCE_FOR_A_PREFERENCE = 500
"""The same, for what a set would like but can do without."""

_WORTH_OF_A_PREFERENCE = 50
"""The fruitless work that each puzzle found for such a preference makes up for."""

_GRADING, _GUESSING_STARS = 0.25, 1.0
_ROUGH_BELOW, _ROUGH_ABOVE = 8, 1
"""How far a rough score may fall short of the true one, or go over it."""


class Hunter:
    def __init__(self, basket: Basket) -> None:
        self._basket, self._request, self._drafter = basket, basket.request, basket.drafter
        self.drafts: dict[Ladder, Puzzle | None] = {}
        """None for a ladder that is of no use."""
        self._rough_score = cache(self._drafter.rough_score)
        self.hardness = cache(self._drafter.hardness)
        self._wasted = self._wasted_on_preference = 0.0

    @property
    def is_patient(self) -> bool:
        return self._wasted <= PATIENCE

    @property
    def keeps_its_preference(self) -> bool:
        return self._wasted_on_preference <= _PATIENCE_FOR_A_PREFERENCE

    def begin_supply(self) -> None:
        """A worse supply seldom holds what a better one lacked, so it gets a shorter search."""
        self._wasted = min(self._wasted, 0.7 * PATIENCE)

    def begin_afresh(self) -> None:
        self._wasted = self._wasted_on_preference = 0

    def begin_preference(self) -> None:
        self._wasted_on_preference = 0

    def may_score(self, ladder: Ladder, needs_givens: bool, scores: Collection[int]) -> bool:
        """False spares a draft that could hardly have one of these scores."""
        if needs_givens or len(scores) > 100 or (rough := self._rough_score(ladder)) is None:
            return bool(scores)
        near = range(rough - _ROUGH_ABOVE, rough + _ROUGH_BELOW + 1)
        return any(map(scores.__contains__, near))

    def draft(self, ladder: Ladder, needs_givens: bool, scores: Collection[int]) -> Puzzle | None:
        """The ladder as a puzzle, if the request allows it. Its givens aim at `scores`."""
        if ladder not in self.drafts:
            stars, draft, cost = self._request.stars, None, _GUESSING_STARS
            if not stars or self._drafter.likely_stars(ladder, needs_givens) in stars:
                draft = self._drafter.draft(
                    ladder, needs_givens, None if len(scores) > 100 else scores
                )
                cost = self._request.kind.search_cost(ladder) if needs_givens else _GRADING
            self.drafts[ladder] = draft = (
                draft if self._basket.suits(draft, is_strict=False) else None
            )
            self._wasted = 0 if draft else self._wasted + cost * (needs_givens or bool(stars))
            if draft and draft.difficulty and draft.difficulty.score in scores:
                cost = -_WORTH_OF_A_PREFERENCE
            self._wasted_on_preference = max(0, self._wasted_on_preference + cost)
            self._basket.gave_up |= not self.is_patient
            self._basket.tick(0)
        return self.drafts[ladder]
