"""Makes a set of puzzles, or says why it cannot."""

from collections.abc import Callable, Sequence
from itertools import islice, tee

from generator.making.basket import Basket
from generator.making.picking import pick, pick_without_seed, supply_size
from generator.making.request import Request
from generator.making.selection import Picker
from generator.making.shortage import Shortage, explained
from generator.messages import Message, Named, Tick, counted
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from models.errors import Unmet

_COUNT_FIRST_ABOVE = 500
"""Counting the supply is nearly free for `mixed`. For one level it pays only in large sets."""


def make_set(
    request: Request,
    kept: Sequence[Puzzle] = (),
    tick: Tick = lambda found: None,
    left_out: Callable[[str], None] = lambda line: None,
) -> ProvedSet:
    """Easiest first, or in a setter's order. `kept` are already in the same book."""
    made = try_to_make(request, kept, tick, left_out)
    if not isinstance(made, Shortage):
        return made
    if request.has_own_pairs:
        found, asked = counted(made.found, "puzzle"), request.options.count
        advice = Message(f", and {asked} were asked for. Leave out ", Named("count"))
        cause = Message(f"the pairs make only {found}", advice) if made.found else ""
        raise Unmet(Message(cause or "none of the pairs makes a puzzle", ".", about="pairs"))
    raise explained(made, request, kept, tick)


def try_to_make(
    request: Request,
    kept: Sequence[Puzzle] = (),
    tick: Tick = lambda found: None,
    left_out: Callable[[str], None] = lambda line: None,
) -> ProvedSet | Shortage:
    basket = Basket(request, kept, tick)
    if request.is_shelved:
        return _from_shelves(basket)
    if request.has_own_pairs:
        pick(basket, left_out)
        if basket.puzzles and not (basket.wanted and request.options.count):
            return ProvedSet(basket.gate, basket.puzzles)
        return Shortage(len(basket.puzzles), gave_up=False)
    if request.pairs is not None:
        found = supply_size(request.but(difficulty=None, stars=None), kept, tick)
        if found < request.count:
            return Shortage(found, gave_up=False, is_ceiling=not request.takes_any_grade)
    pick(basket)
    if basket.wanted and basket.puzzles:
        basket = Basket(request, kept, lambda found: tick(0), basket.gate)
        pick_without_seed(basket)
    return _outcome(basket)


def _from_shelves(basket: Basket) -> ProvedSet | Shortage:
    """A census owes nothing to the seed, so the count that is advised can always be had."""
    request, picker = basket.request, Picker(basket)
    spare = Basket(request, basket.kept, lambda found: basket.tick(0), drafter=basket.drafter)
    counter = Picker(spare)
    to_count, to_top_up, to_take = tee(counter.census(), 3)

    def counted_short() -> Shortage | None:
        found = len(list(islice(to_count, request.count)))
        return Shortage(found, spare.gave_up) if found < request.count else None

    is_counted_first = request.takes_any_grade or request.count > _COUNT_FIRST_ABOVE
    if is_counted_first and (shortage := counted_short()):
        return shortage
    picker.pick()
    if basket.wanted:
        picker.top_up(to_top_up, counter)
    if not basket.wanted:
        return _outcome(basket)
    if not is_counted_first and (shortage := counted_short()):
        return shortage
    counter.top_up(to_take, counter)
    return _outcome(spare)


def _outcome(basket: Basket) -> ProvedSet | Shortage:
    if basket.wanted:
        return Shortage(len(basket.puzzles), basket.gave_up)
    request = basket.request
    # The chains for a list come in the order that puts off any repeat of its words.
    is_ordered = request.kind.is_walked and request.theme and not request.stars
    return ProvedSet(
        basket.gate, basket.puzzles if is_ordered else sorted(basket.puzzles, key=_hardness)
    )


def _hardness(puzzle: Puzzle) -> float:
    """By what the page will show."""
    graded = puzzle.difficulty
    return 0 if graded is None else (graded.effort or 0) if graded.shows_stars else graded.score
