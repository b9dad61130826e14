"""Picks a set of a kind that walks: each ladder is made to suit those before it."""

from collections.abc import Iterator
from random import Random

from generator.making.basket import Basket
from generator.making.request import Request
from models.ladder import Ladder

PATIENCE = 300
"""Unwanted ladders in a row, after which the rules give way, and then the search ends."""


def pick_walks(basket: Basket) -> None:
    # A listed word is worth an unfamiliar neighbour, and the walk has weighed that already.
    is_strict, misses = not basket.request.theme, 0
    for ladder in walks(basket):
        basket.tick(0)
        is_fresh = basket.has_fresh_clues(ladder) or not is_strict
        if is_fresh and not basket.tally.repeats(ladder):
            draft = basket.drafter.draft(ladder, needs_givens=False)
            if draft and basket.suits(draft, is_strict) and basket.take(draft):
                misses = 0
        if not basket.wanted or (misses >= PATIENCE and not is_strict):
            break
        is_strict, misses = (is_strict, misses + 1) if misses < PATIENCE else (False, 0)
    basket.gave_up = True


def reachable_theme(request: Request) -> set[str]:
    """The theme words that some ladder can have on a blank rung."""
    basket = Basket(request)
    return request.kind.reachable(basket.pool, basket.needs(), Random(0))


def walks(basket: Basket) -> Iterator[Ladder]:
    rng = Random(f"{basket.request.options.seed} {len(basket.kept)}")
    return basket.request.kind.walks(basket.pool, basket.needs(), rng)
