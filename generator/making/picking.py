"""Which way of picking a request takes."""

from collections.abc import Callable, Sequence
from itertools import islice

from generator.making.basket import Basket
from generator.making.by_stars import pick_by_stars
from generator.making.own_pairs import pick_own
from generator.making.related import RelatedPicker
from generator.making.request import Request
from generator.making.selection import Picker
from generator.making.walks import pick_walks
from generator.messages import Tick
from generator.puzzle import Puzzle


def pick(basket: Basket, left_out: Callable[[str], None] = lambda line: None) -> None:
    """Fill a basket as far as it can be. `left_out` hears of each own pair that fails."""
    if basket.request.has_own_pairs:
        pick_own(basket, left_out)
    elif basket.request.stars:
        pick_by_stars(basket, _pick_alike)
    else:
        _pick_alike(basket)


def pick_without_seed(basket: Basket) -> None:
    """With no regard to variety, so that a shortage has one figure, which can always be had."""

    def plainly(part: Basket) -> None:
        if part.request.pairs is None and not part.request.kind.is_walked:
            picker = Picker(part)
            picker.top_up(picker.census(), picker)
        else:
            _pick_alike(part)

    basket.request = basket.request.but(seed=0)
    if basket.request.has_own_pairs:
        pick(basket)
    elif basket.request.stars:
        pick_by_stars(basket, plainly)
    else:
        plainly(basket)


def supply_size(
    request: Request, kept: Sequence[Puzzle] = (), tick: Tick = lambda found: None
) -> int:
    """How many puzzles a request could have, up to the number it asks for."""
    basket = Basket(request, kept, lambda found: tick(0))
    if request.is_shelved:
        return len(list(islice(Picker(basket).census(), request.count)))
    if request.pairs is not None and not request.has_own_pairs and request.takes_any_grade:
        return RelatedPicker(basket).census()
    pick_without_seed(basket)
    return len(basket.puzzles)


def _pick_alike(basket: Basket) -> None:
    if basket.request.pairs is not None:
        RelatedPicker(basket).pick()
    elif basket.request.kind.is_walked:
        pick_walks(basket)
    else:
        Picker(basket).pick()
