"""Drafts candidates for the levels that are wanted, and spares the work where it can."""

from collections.abc import Iterable
from functools import cache

from generator.difficulty.levels import LEVELS, MIXED, level_of, scores_for
from generator.making.basket import Basket
from generator.making.candidates import Candidate
from generator.making.patience import Patience
from generator.puzzle import Puzzle, level_name

_GRADING, _GUESSING_STARS = 0.25, 1.0
"""About what each takes, in milliseconds."""

_ROUGH_BELOW, _ROUGH_ABOVE = 8, 1
"""How far a rough score may fall short of the true one, or go over it."""


class Hunter:
    def __init__(self, basket: Basket) -> None:
        self._basket, self._request, self._drafter = basket, basket.request, basket.drafter
        self.patience = Patience()
        self._possible, self._aim = cache(self._find_possible), cache(self._find_aim)
        self._hardness = cache(self._drafter.hardness)

    def likeliest_first(self, candidates: Iterable[Candidate], lean: int) -> list[Candidate]:
        """The likeliest to have the levels that this is the `lean_of`."""
        return sorted(candidates, key=lambda each: -lean * self._hardness(each.ladder))

    def levels_of(self, candidate: Candidate) -> frozenset[str]:
        """Those that were asked for and that it has, or until it is drafted, that it may have."""
        if candidate.levels is None:
            ladder = candidate.ladder
            rough = None if candidate.needs_givens else self._drafter.rough_score(ladder)
            candidate.levels = self._possible(rough, len(ladder) - 1)
        return candidate.levels

    def draft(self, candidate: Candidate, preferred: frozenset[str]) -> Puzzle | None:
        """It as a puzzle, if the request allows it. Its givens aim at the `preferred` levels."""
        if candidate.is_drafted:
            return candidate.draft
        draft, work = self._attempt(candidate, preferred)
        candidate.record(draft)
        if draft:
            self.patience.found()
        elif candidate.needs_givens or self._request.stars:
            self.patience.wasted(work)
        if draft and level_name(draft) in preferred:
            self.patience.met_preference()
        else:
            self.patience.missed_preference(work)
        self._basket.tick(0)
        return draft

    def _attempt(self, candidate: Candidate, levels: frozenset[str]) -> tuple[Puzzle | None, float]:
        """A draft, and the work that went into it."""
        ladder, needs_givens, stars = candidate.ladder, candidate.needs_givens, self._request.stars
        if stars and self._drafter.likely_stars(ladder, needs_givens) not in stars:
            return None, _GUESSING_STARS
        draft = self._drafter.draft(ladder, needs_givens, self._aim(levels))
        work = self._request.kind.search_cost(ladder) if needs_givens else _GRADING
        return draft if draft and self._drafter.is_wanted(draft) else None, work

    def _find_possible(self, rough: int | None, steps: int) -> frozenset[str]:
        """Where the steps are ours to choose, a ladder is tried only for their usual levels."""
        request, scores = self._request, set(self._request.scores)
        if rough is not None:
            scores &= set(range(rough - _ROUGH_ABOVE, rough + _ROUGH_BELOW + 1))
        usual = request.usual_steps if request.are_steps_free and not request.stars else {}
        return frozenset(v for v in map(level_of, scores) if steps in usual.get(v, [steps]))

    def _find_aim(self, levels: frozenset[str]) -> frozenset[int] | None:
        """None where any score will do, so that the kindest givens are taken."""
        scores = frozenset(score for score in self._request.scores if level_of(score) in levels)
        return None if len(scores) == len(scores_for(MIXED)) else scores


def lean_of(levels: frozenset[str]) -> int:
    """1 if only the harder levels are wanted, -1 if only the easiest, and otherwise 0."""
    easiest, _, *harder = LEVELS
    return levels.issubset(harder) - (levels == {easiest})
