"""Picks by stars: an even share for each, from whichever kind and size most often gives it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from generator.difficulty.levels import range_text
from generator.kinds import DEFAULT_KIND, ROOMIEST_KIND
from generator.kinds.kind import STEPS
from generator.making.basket import Basket
from generator.making.candidates import supplies
from generator.making.request import Request
from generator.making.walks import walks
from generator.puzzle import Puzzle
from models.ladder import Ladder

_SAMPLE, _SAMPLED_WALKS, _SAMPLED_ANCHORS = 24, 8, 60
_PLENTY, _SOME = 0.25, 0.1
"""Shares of a sample. With plenty, no other size is looked at; with some, no other length."""

_BANDS = [range(n, n + 2) for n in range(STEPS[0], 12, 2)] + [range(13, STEPS.stop)]


def pick_by_stars(basket: Basket, pick: Callable[[Basket], None]) -> None:
    """`pick` fills a basket for one star, kind and size."""
    request, stars = basket.request, list(basket.request.stars)
    sizes = _sizes(request)
    sample = cache(lambda place: _sample(sizes[place], basket.kept))
    sources = {star: _best_first(sizes, star, sample) for star in stars}
    current = {star: next(sources[star], None) for star in stars}

    def fill(star: int, count: int) -> None:
        while count and (source := current[star]):
            kept = [*basket.kept, *basket.puzzles]
            part = Basket(source.but(stars=star, count=count), kept, basket.tick, basket.gate)
            pick(part)
            basket.puzzles += part.puzzles
            if count := part.wanted:
                current[star] = next(sources[star], None)

    # What one star cannot fill is shared among the others.
    while basket.wanted and (stars := [star for star in stars if current[star]]):
        share, extra = divmod(basket.wanted, len(stars))
        for place, star in enumerate(stars):
            fill(star, share + (place < extra))
    basket.gave_up = True


def _sizes(request: Request) -> list[Request]:
    """The request, with each kind, length and number of steps that it leaves open."""
    if request.pairs is not None:
        return [request]
    options, sizes = request.options, []
    kinds = [request.kind] if options.kind else [DEFAULT_KIND, ROOMIEST_KIND]
    for length in request.lengths:
        for kind in kinds:
            sized = request.but(kind=kind.name, length=length)
            if options.steps or kind.fixed_steps(length) or len(request.pins) == 2:
                sizes.append(sized)
            else:
                bands = (band for band in _BANDS if band[-1] <= request.most_steps)
                banded = (sized.but(steps=range_text(band)) for band in bands)
                sizes += [
                    each for each in banded if request.levels.intersection(each.likely_levels)
                ]
    return sizes


def _best_first(
    sizes: list[Request], star: int, sample: Callable[[int], list[int]]
) -> Iterator[Request]:
    if len(sizes) == 1:
        yield from sizes
        return

    def share(place: int) -> float:
        return sample(place).count(star) / max(len(sample(place)), _SAMPLED_WALKS)

    waiting = list(range(len(sizes)))
    for length in dict.fromkeys(each.lengths for each in sizes):
        alike = [place for place in waiting if sizes[place].lengths == length]
        while alike:
            best = next((p for p in alike if share(p) >= _PLENTY), None)
            best = max(alike, key=share) if best is None else best
            if share(best) < _SOME:
                break
            alike.remove(best)
            waiting.remove(best)
            yield sizes[best]
    yield from (sizes[place] for place in sorted(filter(share, waiting), key=share, reverse=True))


def _sample(request: Request, kept: Sequence[Puzzle]) -> list[int]:
    """The likely stars of a few candidates. The seed is fixed, so a size is chosen alike in all."""
    basket = Basket(request.but(seed=0, count=_SAMPLE), kept)
    if request.kind.is_walked:
        found = [(ladder, False) for ladder in islice(walks(basket), _SAMPLED_WALKS)]
    else:
        found = list(islice(_from_each_anchor(basket), _SAMPLE))
    return [basket.drafter.likely_stars(*each) for each in found]


def _from_each_anchor(basket: Basket) -> Iterator[tuple[Ladder, bool]]:
    """Its most familiar few ladders, and whether each needs givens."""
    for supply in supplies(basket.request, basket.pool, seed=0):
        for anchor in supply.anchors[:_SAMPLED_ANCHORS]:
            ladders = (candidate.ladder for candidate in supply.shelf(anchor))
            familiar = sorted(ladders, key=basket.unfamiliar_in)[:4]
            yield from ((ladder, supply.needs_givens) for ladder in familiar)
