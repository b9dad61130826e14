"""Picks a set from the supplies, relaxing one rule at a time and only when it must.

From the first to give to the last: the cap on a word's uses (up to a fair share), the even spread
of levels, plain words at the ends, the cap beyond that share together with runs of words shared
between ladders, no start word twice, familiar words, the quality of the supply, and fresh clues.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, product, takewhile
from math import ceil
from random import Random

from generator.difficulty.levels import LEVELS, level_of
from generator.making.basket import Basket
from generator.making.candidates import Grower, Supply
from generator.making.hunting import Hunter
from generator.making.variety import Quota, Tolerance
from generator.puzzle import Puzzle, level_name
from models.ladder import Ladder

_SAMPLED_ANCHORS = 60
_GROWING = 2.0
"""About what a shelf of ladders that need givens takes to grow, in milliseconds."""

_FAIR_SHARE = 3.0
"""Times a word's even share of uses, since some words link far more ladders than others."""


class Picker:
    """Fills a basket from one kind's grades."""

    def __init__(self, basket: Basket) -> None:
        self._basket, self._request, self._tally = basket, basket.request, basket.tally
        self._hunter, self._quota = Hunter(basket), Quota(basket.request.count)
        self._levels = frozenset(map(level_of, self._request.scores))
        self._is_familiar = self._has_fresh_clues = True
        self._familiar_levels = cache(basket.familiar_levels)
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
            if self._basket.wanted:
                self._draw_on(supply)

    def sample(self) -> Iterator[tuple[Ladder, bool]]:
        """A few candidates from each anchor in turn, and whether each needs givens."""
        for supply in self._supplies(seed=0):
            for anchor in supply.anchors[:_SAMPLED_ANCHORS]:
                familiar = sorted(supply.shelf(anchor), key=self._basket.unfamiliar_in)
                yield from ((ladder, supply.needs_givens) for ladder in familiar[:4])

    def census(self) -> Iterator[tuple[Ladder, bool]]:
        """Ladders that may share a set, and whether each needs givens, with no regard to variety.

        The order is fixed, so a shortage is reported with one figure whatever the seed, and asking
        for that many succeeds.
        """
        request, hunter, tally = self._request, self._hunter, self._basket.new_tally()
        for supply in self._supplies(seed=0):
            hunter.begin_supply()
            for ladder in takewhile(lambda _: hunter.is_patient, self._likeliest_first(supply)):
                is_any, needs_givens = request.takes_any_grade, supply.needs_givens
                if not (is_any or hunter.levels_of(ladder, needs_givens)) or tally.repeats(ladder):
                    continue
                if is_any or hunter.draft(ladder, needs_givens, self._levels):
                    tally.add(ladder)
                    yield ladder, needs_givens

    def top_up(self, census: Iterable[tuple[Ladder, bool]], counter: "Picker") -> None:
        """Fill what is lacking from the census of a `counter`, as far as it goes."""
        for ladder, needs_givens in census:
            is_new = not self._tally.repeats(ladder)
            if is_new and (draft := counter._hunter.draft(ladder, needs_givens, self._levels)):
                self._take(draft)
            if not self._basket.wanted:
                return

    def _supplies(self, seed: int) -> list[Supply]:
        # Seeded with text, since Random would treat 5 and -5 as one seed.
        return Grower(self._request, self._basket.pool, Random(str(seed))).supplies()

    def _likeliest_first(self, supply: Supply) -> Iterator[Ladder]:
        lean = _lean(self._levels) * supply.needs_givens
        if not lean:
            yield from supply.ladders()
            return
        for place in count():
            shelves = (supply.shelf(anchor) for anchor in supply.anchors)
            is_spent = True
            for shelf in (shelf for shelf in shelves if len(shelf) > place):
                is_spent = False
                yield self._hunter.likeliest_first(shelf, lean)[place]
            if is_spent:
                return

    def _draw_on(self, supply: Supply) -> None:
        self._hunter.begin_supply()
        self._hunter.begin_preference()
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

    def _cover_theme(self, supplies: list[Supply]) -> None:
        for supply in supplies:
            for anchor in filter(self._request.theme.__contains__, supply.anchors):
                for tolerance in (Tolerance(), Tolerance(2, True, True, self._request.count)):
                    self._hunter.begin_afresh()
                    self._is_familiar = not tolerance.shared_runs
                    if self._basket.wanted and anchor not in self._tally.words:
                        self._take_from(supply, anchor, tolerance, most_drafts=20)

    def _has_waiting(self, supply: Supply, start_uses: int) -> bool:
        """Whether any candidate is held back only because its start has been used."""
        ladders = supply.ladders(only_grown=not self._may_draft)
        return any(self._tally.start_uses(ladder[0]) >= start_uses for ladder in ladders)

    @property
    def _may_draft(self) -> bool:
        """An even spread and familiar words are preferences, and get a shorter search."""
        is_choosy = self._request.takes_any_grade or self._is_familiar
        has_choice = self._request.takes_any_grade or self._basket.pool.unfamiliar
        hunter = self._hunter
        if not hunter.is_patient or hunter.is_weary:
            return False
        return hunter.keeps_its_preference or not (is_choosy and has_choice)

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
            self._hunter.begin_preference()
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
        tally, hunter = self._tally, self._hunter
        for ladder in self._candidates(supply, anchor, tolerance):
            if tally.start_uses(ladder[0]) >= tolerance.start_uses:
                continue
            if not tolerance.shared_runs and tally.shares_a_run(ladder):
                continue
            if self._has_fresh_clues and not self._basket.has_fresh_clues(ladder):
                continue
            if (cap := tally.wear(ladder)[0] + 1) > tolerance.word_uses:
                return cap
            if tally.repeats(ladder):
                supply.shelf(anchor).remove(ladder)
                continue
            is_new, levels = ladder not in hunter.drafts, self._levels_for(ladder)
            draft = hunter.draft(ladder, supply.needs_givens, levels)
            if draft and level_name(draft) in levels:
                supply.shelf(anchor).remove(ladder)
                if self._take(draft):
                    return cap
            most_drafts -= is_new and supply.needs_givens
            if most_drafts == 0:
                return cap
        return 0

    def _candidates(self, supply: Supply, anchor: str, tolerance: Tolerance) -> list[Ladder]:
        """The least worn first, and of those the likeliest to have a score that is wanted."""
        tally, hunter, may_draft = self._tally, self._hunter, self._may_draft
        is_start = not self._request.theme and not self._request.pins
        if is_start and tally.start_uses(anchor) >= tolerance.start_uses:
            return []
        if not tolerance.inflected_ends and tally.is_inflected(anchor):
            return []  # an anchor is an end of all its ladders, so growing them can wait
        if not supply.has_grown(anchor):
            if not may_draft:
                return []
            hunter.grew(_GROWING * supply.needs_givens)
        allowed = [
            ladder
            for ladder in supply.shelf(anchor)
            if (may_draft or ladder in hunter.drafts)
            and (tolerance.inflected_ends or tally.has_plain_ends(ladder))
            and (levels := self._levels_for(ladder))
            and not levels.isdisjoint(hunter.levels_of(ladder, supply.needs_givens))
        ]
        if lean := supply.needs_givens and _lean(self._levels & self._quota.with_room):
            allowed = hunter.likeliest_first(allowed, lean)
            return sorted(allowed, key=lambda x: max(tally.wear(x)[0], tolerance.word_uses - 1))
        return sorted(allowed, key=tally.wear)

    def _levels_for(self, ladder: Ladder) -> frozenset[str]:
        """The levels at which the set would take it now."""
        with_room = self._quota.with_room
        return with_room & self._familiar_levels(ladder) if self._is_familiar else with_room

    def _take(self, draft: Puzzle) -> bool:
        if not self._basket.take(draft):
            self._hunter.record(draft.solution, None)
            return False
        self._quota.add(level_name(draft))
        return True


def _lean(levels: frozenset[str]) -> int:
    """1 if only the harder levels are wanted, -1 if only the easiest, and otherwise 0."""
    easiest, _, *harder = LEVELS
    return levels.issubset(harder) - (levels == {easiest})
