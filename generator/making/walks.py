"""Picks a set of a kind that walks: each ladder is made to suit those before it."""

from collections.abc import Iterator
from random import Random

from generator.making.basket import Basket
from generator.making.request import Request
from models.ladder import Ladder

PATIENCE = 250
"""Unwanted ladders, after which the rules give way, and then the search ends."""

_WORTH_OF_A_PUZZLE = 8
"""The unwanted ladders that each wanted one makes up for."""


def pick_walks(basket: Basket) -> None:
    # A listed word is worth an unfamiliar neighbour, and the walk has weighed that already.
    is_strict = not basket.request.theme
    misses = 0
    for ladder in walks(basket):
        basket.tick(0)
        misses += 1
        if (basket.has_fresh_clues(ladder) or not is_strict) and not basket.tally.repeats(ladder):
            draft = basket.drafter.draft(ladder, needs_givens=False)
            if draft and basket.suits(draft, is_strict) and basket.take(draft):
                misses = max(0, misses - _WORTH_OF_A_PUZZLE)
        if not basket.wanted or (misses >= PATIENCE and not is_strict):
            break
        if misses >= PATIENCE:
            is_strict, misses = False, PATIENCE // 2
    basket.gave_up = True


def reachable_theme(request: Request) -> set[str]:
    """The theme words that some ladder can have on a blank rung."""
    basket = Basket(request)
    return request.kind.reachable(basket.pool, basket.needs(), Random(0))


def walks(basket: Basket) -> Iterator[Ladder]:
    rng = Random(f"{basket.request.options.seed} {len(basket.kept)}")
    return basket.request.kind.walks(basket.pool, basket.needs(), rng)
