"""Picks a set from the built-in pairs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from generator.making.basket import Basket
from generator.making.clues import is_harsh
from generator.words.pairs import Pair
from models.ladder import Ladder

_LADDERS_A_PAIR = 40


class _Rules(NamedTuple):
    end_uses: float
    is_familiar: bool = True
    has_fresh_clues: bool = True


_EVER_LOOSER = (
    _Rules(end_uses=1),
    _Rules(end_uses=2),
    _Rules(end_uses=float("inf")),
    _Rules(end_uses=float("inf"), is_familiar=False),
    _Rules(end_uses=float("inf"), is_familiar=False, has_fresh_clues=False),
)


class RelatedPicker:
    def __init__(self, basket: Basket) -> None:
        self._basket, request = basket, basket.request
        self._rng = Random(f"{request.options.seed} {len(basket.kept)}")
        self._joiner = request.kind.joiner(basket.pool, basket.needs(), self._rng)
        self._pairs = list(filter(self._is_allowed, request.pairs or ()))
        self._needs_givens = not request.kind.is_settled_by_clues
        self._ladders = cache(self._find_ladders)
        self._draft = cache(lambda ladder: basket.drafter.draft(ladder, self._needs_givens))

    def pick(self) -> None:
        basket, waiting = self._basket, self._rng.sample(self._pairs, len(self._pairs))
        ends = Counter(word for p in basket.kept for word in (p.solution[0], p.solution[-1]))
        for rules in _EVER_LOOSER:
            for pair in list(waiting):
                if not basket.wanted:
                    return
                uses = (ends[word] for word in pair.words if word not in basket.request.pins)
                if max(uses, default=0) < rules.end_uses and self._take(pair, rules):
                    ends.update(pair.words)
                    waiting.remove(pair)

    def census(self) -> int:
        """How many pairs have a ladder, up to the number wanted. No givens are sought."""
        tally, found = self._basket.new_tally(), 0
        for pair in self._pairs:
            ladders = () if tally.has_ends(*pair.words) else self._find_ladders(pair, most=1)
            found += any(ladders)
            if found == self._basket.request.count:
                break
        return found

    def _is_allowed(self, pair: Pair) -> bool:
        request, (start, end) = self._basket.request, pair.words
        options, topic = request.options, request.names.get("theme")
        is_themed = pair.topic == topic if topic else not request.theme.isdisjoint(pair.words)
        return (
            len(start) in request.lengths
            and options.start in (None, start)
            and options.end in (None, end)
            and (is_themed or not request.theme)
            and not (options.gentle and is_harsh(pair.title or "", request.vocabulary))
        )

    def _find_ladders(self, pair: Pair, most: int = _LADDERS_A_PAIR) -> list[Ladder]:
        """None that has a word of the title on a blank rung."""
        told = set((pair.title or "").lower().replace(",", "").split())
        ladders = (
            each for each in self._joiner.between(*pair.words) if told.isdisjoint(each[1:-1])
        )
        return list(islice(ladders, most))

    def _take(self, pair: Pair, rules: _Rules) -> bool:
        basket = self._basket
        basket.tick(0)
        if basket.tally.has_ends(*pair.words):
            return False
        for ladder in islice(self._best_first(pair, rules), 2):
            draft = self._draft(ladder)
            if draft and basket.suits(draft, rules.is_familiar):
                return basket.take(replace(draft, title=pair.title))
        return False

    def _best_first(self, pair: Pair, rules: _Rules) -> Iterator[Ladder]:
        basket, stars = self._basket, self._basket.request.stars

        def dullness(ladder: Ladder) -> tuple[int, int]:
            inflected = len(basket.pool.inflected.intersection(ladder))
            return basket.unfamiliar_in(ladder), basket.tally.wear(ladder)[1] + inflected

        for ladder in sorted(self._ladders(pair), key=dullness):
            if rules.is_familiar and basket.unfamiliar_in(ladder) > 1:
                return
            if rules.has_fresh_clues and not basket.has_fresh_clues(ladder):
                continue
            if rules is not _EVER_LOOSER[-1] and basket.tally.repeats(ladder):
                continue
            if stars and basket.drafter.likely_stars(ladder, self._needs_givens) not in stars:
                return
            yield ladder
