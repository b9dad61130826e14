"""The puzzles that a request could have if variety did not matter.

Their order owes nothing to the seed, so a shortage is reported with one figure, and asking for
that many always succeeds.
"""

from collections.abc import Iterator
from itertools import count, islice

from generator.making.basket import Basket
from generator.making.candidates import Candidate, Supply, supplies
from generator.making.hunting import Hunter, lean_of


class Census:
    """It searches only as far as it is asked to, and never twice."""

    def __init__(self, basket: Basket) -> None:
        self._basket, self._request, self._hunter = basket, basket.request, Hunter(basket)
        self._counted: list[Candidate] = []
        self._uncounted = self._search()

    @property
    def gave_up(self) -> bool:
        return self._hunter.patience.ever_ran_out

    def size(self) -> int:
        """Up to the number that the request asks for."""
        return len(list(islice(self._candidates(), self._request.count)))

    def fill(self, basket: Basket) -> None:
        """Add what a basket lacks, as far as the census goes."""
        candidates = self._candidates()
        while basket.wanted and (candidate := next(candidates, None)):
            if not basket.tally.repeats(candidate.ladder):
                draft = self._hunter.draft(candidate, self._request.levels)
                if draft and not basket.take(draft, is_proof_small=not candidate.needs_givens):
                    candidate.record(None)
        basket.gave_up |= self.gave_up

    def _candidates(self) -> Iterator[Candidate]:
        yield from self._counted
        for candidate in self._uncounted:
            self._counted.append(candidate)
            yield candidate

    def _search(self) -> Iterator[Candidate]:
        hunter, tally = self._hunter, self._basket.new_tally()
        is_graded = not self._request.takes_any_grade
        for supply in supplies(self._request, self._basket.pool, seed=0):
            hunter.patience.begin_supply()
            for candidate in self._likeliest_first(supply):
                self._basket.tick(0)
                if not hunter.patience.lasts:
                    break
                if (is_graded and not hunter.levels_of(candidate)) or tally.repeats(
                    candidate.ladder
                ):
                    continue
                if not is_graded or hunter.draft(candidate, self._request.levels):
                    tally.add(candidate.ladder)
                    yield candidate

    def _likeliest_first(self, supply: Supply) -> Iterator[Candidate]:
        """For a scarce level: the likeliest of each shelf, then the next of each, and so on."""
        lean = lean_of(self._request.levels) if supply.needs_givens else 0
        if not lean:
            yield from supply.candidates()
            return
        for place in count():
            is_spent = True
            for shelf in map(supply.shelf, supply.anchors):
                if len(shelf) > place:
                    is_spent = False
                    yield self._hunter.likeliest_first(shelf, lean)[place]
            if is_spent:
                return
