"""Picks a varied set from the supplies, relaxing one rule at a time and only when it must.

From the first to give to the last: the cap on a word's uses (up to a fair share), the even spread
of levels, plain words at the ends, the cap beyond that share together with runs of words shared
between ladders, no start word twice, familiar words, the quality of the supply, and fresh clues.
Each is a loop inside the next: `_fill`, `_spread`, `_draw_on`, `pick`.
"""

from itertools import count, product
from math import ceil

from generator.making.basket import Basket
from generator.making.candidates import Candidate, Supply, supplies
from generator.making.hunting import Hunter, lean_of
from generator.making.variety import Quota, Tolerance, unwelcome_ends
from generator.puzzle import level_name

_GROWING = 2.0
"""About what a shelf of ladders that need givens takes to grow, in milliseconds."""

_FAIR_SHARE = 3.0
"""Times a word's even share of uses, since some words link far more ladders than others."""


class Picker:
    """Fills a basket from one kind's grades."""

    def __init__(self, basket: Basket) -> None:
        request = basket.request
        self._basket, self._request, self._tally = basket, request, basket.tally
        self._hunter, self._quota = Hunter(basket), Quota(request.count, request.likely_levels)
        self._patience = self._hunter.patience
        self._unwelcome_ends = unwelcome_ends(request, basket.pool)
        self._are_anchors_starts = not request.theme and not request.pins
        self._needs_familiar = self._needs_fresh_clues = True
        # The uses that each word would have if all were used alike. No cap can be lower.
        rows, ladders = min(request.lengths) + 1, request.count + len(basket.kept)
        self._even_share = ladders * rows / max(len(basket.pool.rungs), 1)
        self._least_cap = max(2, ceil(self._even_share))

    def pick(self) -> None:
        request, basket = self._request, self._basket
        best_first = supplies(request, basket.pool, request.options.seed or 0)
        if request.cover_theme:
            self._cover_theme(best_first)
        fresh = (True, False) if request.is_clued else (True,)
        familiar = (True, False) if basket.pool.unfamiliar else (True,)
        for needs_fresh_clues, supply, needs_familiar in product(fresh, best_first, familiar):
            self._needs_fresh_clues, self._needs_familiar = needs_fresh_clues, needs_familiar
            if basket.wanted:
                self._draw_on(supply)
        basket.gave_up |= self._patience.ever_ran_out

    def _cover_theme(self, best_first: list[Supply]) -> None:
        """One puzzle for each theme word, whatever rule has to give."""
        strict, loose = Tolerance(), Tolerance(2, True, True, self._request.count)
        for supply in best_first:
            for anchor in filter(self._request.theme.__contains__, supply.anchors):
                for tolerance in (strict, loose):
                    self._patience.begin_afresh()
                    self._needs_familiar = tolerance is strict
                    if self._basket.wanted and anchor not in self._tally.words:
                        self._take_from(supply, anchor, tolerance, most_drafts=20)

    def _draw_on(self, supply: Supply) -> None:
        self._patience.begin_supply()
        self._patience.begin_preference()
        for start_uses in count(1):
            for tolerance in self._tolerances(start_uses):
                self._spread(supply, tolerance)
            if not self._basket.wanted or not self._has_waiting(supply, start_uses):
                break

    def _tolerances(self, start_uses: int) -> list[Tolerance]:
        """Each looser than the last. The cap passes a fair share only if nothing else helps."""
        fair = max(2, ceil(_FAIR_SHARE * self._even_share))
        any_number = self._request.count + len(self._basket.kept)
        return [
            Tolerance(start_uses, inflected_ends=False, shared_runs=False, word_uses=fair),
            Tolerance(start_uses, inflected_ends=True, shared_runs=False, word_uses=fair),
            Tolerance(start_uses, inflected_ends=True, shared_runs=True, word_uses=any_number),
        ]

    def _has_waiting(self, supply: Supply, start_uses: int) -> bool:
        """Whether any candidate is held back only because its start has been used."""
        candidates = supply.candidates(only_grown=not self._may_draft())
        return any(self._tally.start_uses(each.ladder[0]) >= start_uses for each in candidates)

    def _may_draft(self) -> bool:
        """An even spread and familiar words are preferences, and get a shorter search."""
        seeks_familiar = self._needs_familiar and self._basket.pool.unfamiliar
        has_preference = self._request.takes_any_grade or seeks_familiar
        patience = self._patience
        return patience.lasts_for_variety and (patience.lasts_for_preference or not has_preference)

    def _spread(self, supply: Supply, tolerance: Tolerance) -> None:
        """Fill each level's share, then pass what is lacking to the levels that have plenty."""
        if self._request.takes_any_grade:
            if not supply.needs_givens:
                # Grading these is cheap, so the scarce levels get first choice of the starts.
                self._quota.share_evenly(only=("easy", "expert"))
                self._fill(supply, tolerance)
            self._quota.share_evenly()
        self._fill(supply, tolerance)
        while self._basket.wanted and self._quota.pass_on(self._basket.wanted):
            self._fill(supply, tolerance)

    def _fill(self, supply: Supply, tolerance: Tolerance) -> None:
        """Go round the anchors, taking one puzzle from each, and raise the cap when stuck."""
        needs = dict.fromkeys(supply.anchors, 1)  # the cap at which each may have more to give
        cap = self._least_cap
        if self._request.takes_any_grade:
            self._patience.begin_preference()
        while needs and cap <= max(tolerance.word_uses, self._least_cap):
            capped = tolerance._replace(word_uses=cap)
            for anchor in [anchor for anchor in needs if needs[anchor] <= cap]:
                if not self._basket.wanted or not self._quota.with_room:
                    return
                needs[anchor] = self._take_from(supply, anchor, capped)
            needs = {anchor: need for anchor, need in needs.items() if need}
            cap = max(cap, min(needs.values(), default=0))

    def _take_from(
        self, supply: Supply, anchor: str, tolerance: Tolerance, most_drafts: int = 1
    ) -> int:
        """Take the anchor's least worn puzzle. Returns the cap its next would need; 0 if none."""
        tally = self._tally
        for candidate in self._best_first(supply, anchor, tolerance):
            ladder = candidate.ladder
            if tally.start_uses(ladder[0]) >= tolerance.start_uses:
                continue
            if not tolerance.shared_runs and tally.shares_a_run(ladder):
                continue
            if self._needs_fresh_clues and not self._basket.has_fresh_clues(ladder):
                continue
            if (cap := tally.wear(ladder)[0] + 1) > tolerance.word_uses:
                return cap
            if tally.repeats(ladder):
                supply.shelf(anchor).remove(candidate)
                continue
            most_drafts -= candidate.needs_givens and not candidate.is_drafted
            levels = self._levels_for(candidate)
            draft = self._hunter.draft(candidate, levels)
            if draft and level_name(draft) in levels:
                supply.shelf(anchor).remove(candidate)
                if self._basket.take(draft, is_proof_small=not candidate.needs_givens):
                    self._quota.add(level_name(draft))
                    return cap
            if most_drafts == 0:
                return cap
        return 0

    def _best_first(self, supply: Supply, anchor: str, tolerance: Tolerance) -> list[Candidate]:
        """The least worn first, and of those the likeliest to have a level that is wanted."""
        tally, hunter = self._tally, self._hunter
        if self._are_anchors_starts and tally.start_uses(anchor) >= tolerance.start_uses:
            return []
        if not tolerance.inflected_ends and anchor in self._unwelcome_ends:
            return []  # an anchor is an end of all its ladders, so growing them can wait
        may_draft = self._may_draft()
        if not supply.has_grown(anchor):
            if not may_draft:
                return []
            self._patience.missed_preference(_GROWING * supply.needs_givens)
        with_room = self._quota.with_room
        allowed = [
            each
            for each in supply.shelf(anchor)
            if (each.levels is None or not with_room.isdisjoint(each.levels))  # the cheapest test
            and (may_draft or each.is_drafted)
            and (tolerance.inflected_ends or each.has_plain_ends)
            and (levels := self._levels_for(each))
            and not levels.isdisjoint(hunter.levels_of(each))
        ]
        if supply.needs_givens and (lean := lean_of(self._request.levels & with_room)):
            # All that are under the cap tie, and so stay in the order of their likelihood.
            under_cap = tolerance.word_uses - 1
            likeliest = hunter.likeliest_first(allowed, lean)
            return sorted(likeliest, key=lambda each: max(tally.wear(each.ladder)[0], under_cap))
        return sorted(allowed, key=lambda each: tally.wear(each.ladder))

    def _levels_for(self, candidate: Candidate) -> frozenset[str]:
        """The levels at which the set would take it now."""
        with_room = self._quota.with_room
        return with_room & candidate.familiar_levels if self._needs_familiar else with_room
