"""Picks a set from the supplies, relaxing one rule at a time and only when it must.

From the first to give to the last: the cap on a word's uses (up to a fair share), the even spread
of levels, plain words at the ends, the cap beyond that share together with runs of words shared
between ladders, no start word twice, familiar words, the quality of the supply, and fresh clues.
"""

from collections.abc import Iterator
from itertools import count, product
from math import ceil
from random import Random

from generator.difficulty.levels import LEVELS
from generator.making.basket import Basket
from generator.making.candidates import Grower, Supply
from generator.making.variety import Quota, Tolerance
from generator.puzzle import Puzzle, level_name
from models.ladder import Ladder

PATIENCE = 600
"""Fruitless searches for givens in a row, after which a supply is given up."""

PATIENCE_FOR_A_LEVEL = 55
"""The same, for a level that `mixed` would like but can do without."""

_GRADING_COST = 0.02
"""What grading a puzzle that needs no givens costs, as a part of such a search."""

_GUESSING_COST = 0.2
_SAMPLED_ANCHORS = 60

_FAIR_SHARE = 3.0
"""Times a word's even share of uses, since some words link far more ladders than others."""


class Picker:
    """Fills a basket from one kind's grades."""

    def __init__(self, basket: Basket) -> None:
        self._basket, self._request, self._tally = basket, basket.request, basket.tally
        self._drafts: dict[Ladder, Puzzle | None] = {}
        self._quota = Quota(self._request.count)
        self._levels = [v for v, held in LEVELS.items() if set(held) & set(self._request.scores)]
        self._misses = self._level_misses = 0.0
        self._is_familiar = self._has_fresh_clues = True
        # The uses that each word would have if all were used alike. No cap can be lower.
        rows, ladders = min(self._request.lengths) + 1, self._request.count + len(basket.kept)
        self._even_share = ladders * rows / max(len(basket.pool.rungs), 1)
        self._least_cap = max(2, ceil(self._even_share))

    def pick(self) -> None:
        supplies = self._supplies(self._request.options.seed or 0)
        if self._request.cover_theme:
            self._cover_theme(supplies)
        needs_fresh = (True, False)[: 1 + self._request.is_clued]
        needs_familiar = (True, False)[: 1 + bool(self._basket.pool.unfamiliar)]
        for is_fresh, supply, is_familiar in product(needs_fresh, supplies, needs_familiar):
            self._has_fresh_clues, self._is_familiar = is_fresh, is_familiar
            if self._wanted:
                self._draw_on(supply)

    def sample(self) -> Iterator[tuple[Ladder, bool]]:
        """A few candidates from each anchor in turn, and whether each needs givens."""
        for supply in self._supplies(seed=0):
            for anchor in supply.anchors[:_SAMPLED_ANCHORS]:
                familiar = sorted(supply.shelf(anchor), key=self._basket.unfamiliar_in)
                yield from ((ladder, supply.needs_givens) for ladder in familiar[:4])

    def census(self) -> list[tuple[Ladder, bool]]:
        """Up to `count` ladders, and whether each needs givens, taken with no regard to variety.

        The order is fixed, so a shortage is reported with one figure whatever the seed, and asking
        for that many succeeds.
        """
        tally = self._basket.new_tally()
        found: list[tuple[Ladder, bool]] = []
        for supply in self._supplies(seed=0):
            self._begin_supply()
            for ladder in supply.ladders():
                if len(found) == self._request.count or not self._is_patient:
                    break
                if tally.repeats(ladder):
                    continue
                if self._request.takes_any_grade or self._draft(ladder, supply.needs_givens):
                    tally.add(ladder)
                    found.append((ladder, supply.needs_givens))
            if len(found) == self._request.count:
                break
        return found

    def take_all(self, census: list[tuple[Ladder, bool]]) -> None:
        for ladder, needs_givens in census:
            if draft := self._draft(ladder, needs_givens):
                self._take(draft)

    @property
    def _wanted(self) -> int:
        return self._basket.wanted

    def _supplies(self, seed: int) -> list[Supply]:
        # Seeded with text, since Random would treat 5 and -5 as one seed.
        return Grower(self._request, self._basket.pool, Random(str(seed))).supplies()

    def _draw_on(self, supply: Supply) -> None:
        self._begin_supply()
        for start_uses in count(1):
            for tolerance in self._tolerances(start_uses):
                self._spread(supply, tolerance)
            if not self._wanted or not self._has_waiting(supply, start_uses):
                break

    def _begin_supply(self) -> None:
        """A worse supply seldom holds what a better one lacked, so it gets a shorter search."""
        self._misses = min(self._misses, 0.75 * PATIENCE)

    def _tolerances(self, start_uses: int) -> list[Tolerance]:
        """Each looser than the last. The cap passes a fair share only if nothing else helps."""
        fair = max(2, ceil(_FAIR_SHARE * self._even_share))
        any_number = self._request.count + len(self._basket.kept)
        return [
            Tolerance(start_uses, inflected_ends=False, shared_runs=False, word_uses=fair),
            Tolerance(start_uses, inflected_ends=True, shared_runs=False, word_uses=fair),
            Tolerance(start_uses, inflected_ends=True, shared_runs=True, word_uses=any_number),
        ]

    def _cover_theme(self, supplies: list[Supply]) -> None:
        for supply in supplies:
            for anchor in filter(self._request.theme.__contains__, supply.anchors):
                for tolerance in (Tolerance(), Tolerance(2, True, True, self._request.count)):
                    self._misses, self._is_familiar = 0, not tolerance.shared_runs
                    if self._wanted and anchor not in self._tally.words:
                        self._take_from(supply, anchor, tolerance, most_drafts=20)

    def _has_waiting(self, supply: Supply, start_uses: int) -> bool:
        """Whether any candidate is held back only because its start has been used."""
        ladders = supply.ladders(only_grown=not self._is_patient)
        return any(self._tally.start_uses(ladder[0]) >= start_uses for ladder in ladders)

    @property
    def _is_patient(self) -> bool:
        return self._misses <= PATIENCE

    def _spread(self, supply: Supply, tolerance: Tolerance) -> None:
        """Fill each level's share, then pass what is lacking to the levels that have plenty."""
        if self._request.takes_any_grade:
            if not supply.needs_givens:
                # Grading these is cheap, so the scarce levels get first choice of the starts.
                self._quota.share_evenly(only=("easy", "expert"))
                self._fill(supply, tolerance)
            self._quota.share_evenly()
        self._fill(supply, tolerance)
        while self._wanted and self._quota.pass_on(self._wanted):
            self._fill(supply, tolerance)

    def _fill(self, supply: Supply, tolerance: Tolerance) -> None:
        """Go round the anchors, taking one puzzle from each, and raise the cap when stuck."""
        needs = dict.fromkeys(supply.anchors, 1)  # the cap at which each may have more to give
        cap, self._level_misses = self._least_cap, 0
        while needs and cap <= max(tolerance.word_uses, self._least_cap):
            capped = tolerance._replace(word_uses=cap)
            for anchor in [anchor for anchor in needs if needs[anchor] <= cap]:
                if not self._wanted or not any(map(self._quota.has_room, LEVELS)):
                    return
                needs[anchor] = self._take_from(supply, anchor, capped)
            needs = {anchor: need for anchor, need in needs.items() if need}
            cap = max(cap, min(needs.values(), default=0))

    def _take_from(
        self, supply: Supply, anchor: str, tolerance: Tolerance, most_drafts: int = 1
    ) -> int:
        """Take the anchor's least worn puzzle. Returns the cap its next would need; 0 if none."""
        tally, request = self._tally, self._request
        is_start = not request.theme and not request.pins
        if is_start and tally.start_uses(anchor) >= tolerance.start_uses:
            return 0
        if not tolerance.inflected_ends and tally.is_inflected(anchor):
            return 0  # an anchor is an end of all its ladders, so growing them can wait
        may_draft = self._is_patient and self._level_misses <= PATIENCE_FOR_A_LEVEL
        if not may_draft and not supply.has_grown(anchor):
            return 0
        shelf = supply.shelf(anchor)
        allowed = shelf if tolerance.inflected_ends else filter(tally.has_plain_ends, shelf)
        candidates = [ladder for ladder in allowed if self._may_fit(ladder, may_draft)]
        for ladder in sorted(candidates, key=tally.wear):
            if tally.start_uses(ladder[0]) >= tolerance.start_uses:
                continue
            if not tolerance.shared_runs and tally.shares_a_run(ladder):
                continue
            if self._has_fresh_clues and not self._basket.has_fresh_clues(ladder):
                continue
            if (cap := tally.wear(ladder)[0] + 1) > tolerance.word_uses:
                return cap
            if tally.repeats(ladder):
                shelf.remove(ladder)
                continue
            is_new = ladder not in self._drafts
            if is_new and self._misses_the_stars(ladder, supply.needs_givens):
                shelf.remove(ladder)
                continue
            draft = self._draft(ladder, supply.needs_givens)
            if draft and self._has_room(ladder, level_name(draft)):
                shelf.remove(ladder)
                if self._take(draft):
                    return cap
            elif draft and is_new:
                self._level_misses += _cost(ladder) if supply.needs_givens else _GRADING_COST
            most_drafts -= is_new and supply.needs_givens
            if most_drafts == 0:
                return cap
        return 0

    def _may_fit(self, ladder: Ladder, may_draft: bool) -> bool:
        if ladder in self._drafts:
            draft = self._drafts[ladder]
            return draft is not None and self._has_room(ladder, level_name(draft))
        return may_draft and any(self._may_suit(ladder, level) for level in self._levels)

    def _has_room(self, ladder: Ladder, level: str) -> bool:
        is_familiar = not self._is_familiar or self._basket.is_familiar(ladder, level)
        return is_familiar and self._quota.has_room(level)

    def _may_suit(self, ladder: Ladder, level: str) -> bool:
        """Where the steps are ours to choose, none are spent on levels that are full."""
        request = self._request
        is_usual = not request.are_steps_free or len(ladder) - 1 in request.kind.usual_steps[level]
        return is_usual and self._has_room(ladder, level)

    def _misses_the_stars(self, ladder: Ladder, needs_givens: bool) -> bool:
        stars = self._request.stars
        is_missed = stars and self._basket.drafter.likely_stars(ladder, needs_givens) not in stars
        self._misses += _GUESSING_COST if is_missed else 0
        return bool(is_missed)

    def _draft(self, ladder: Ladder, needs_givens: bool) -> Puzzle | None:
        """The ladder as a puzzle, if it has a difficulty that was asked for."""
        if ladder not in self._drafts:
            draft = self._basket.drafter.draft(ladder, needs_givens)
            is_wanted = self._basket.suits(draft, is_strict=False)
            self._drafts[ladder] = draft if is_wanted else None
            self._misses = 0 if is_wanted else self._misses + needs_givens * _cost(ladder)
            self._basket.gave_up |= not self._is_patient
            self._basket.tick(0)
        return self._drafts[ladder]

    def _take(self, draft: Puzzle) -> bool:
        if not self._basket.take(draft):
            self._drafts[draft.solution] = None
            return False
        self._quota.add(level_name(draft))
        self._level_misses = 0
        return True


def _cost(ladder: Ladder) -> float:
    """Roughly what a search for givens costs: it doubles every two steps beyond five."""
    return float(2 ** (max(len(ladder) - 6, 0) / 2))
