"""Where candidate ladders come from.

Ladders are grown from an *anchor*: a pinned end, a theme word, or else any start word. They are
grown only when that anchor's turn comes, so a small set looks at a small part of the list. An
anchor's ladders are its *shelf*.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from generator.kinds.kind import Grade
from generator.making.request import Request
from generator.making.variety import familiar_levels, unwelcome_ends
from generator.puzzle import Puzzle, level_name
from generator.words.pool import Pool
from models.ladder import Ladder

# Ladders that need givens run to millions, so they are sampled: this many an anchor, or in all.
_SHELF, _SAMPLE = 50, 20_000


@dataclass(slots=True, eq=False)
class Candidate:
    """A ladder, and what has been found out about it."""

    ladder: Ladder
    needs_givens: bool
    has_plain_ends: bool
    familiar_levels: frozenset[str]
    """Those that allow as many unfamiliar words as it has."""
    levels: frozenset[str] | None = None
    """Those that it may have, once anyone has asked."""
    is_drafted: bool = False
    draft: Puzzle | None = None

    def record(self, draft: Puzzle | None) -> None:
        """None if it turned out to be of no use."""
        self.is_drafted, self.draft = True, draft
        self.levels = frozenset([level_name(draft)] if draft else ())


class Supply:
    """Candidates of one quality, shelved by anchor."""

    def __init__(
        self,
        anchors: list[str],
        grow: Callable[[str], Iterable[Candidate]],
        needs_givens: bool,
        rng: Random,
    ) -> None:
        self.anchors = rng.sample(anchors, len(anchors))
        self.needs_givens = needs_givens
        self._grow, self._rng = grow, rng
        self._shelves: dict[str, list[Candidate]] = {}

    def has_grown(self, anchor: str) -> bool:
        return anchor in self._shelves

    def candidates(self, only_grown: bool = False) -> Iterator[Candidate]:
        for anchor in self.anchors:
            if not only_grown or self.has_grown(anchor):
                yield from self.shelf(anchor)

    def shelf(self, anchor: str) -> list[Candidate]:
        """Shuffled. The caller removes those that it is done with."""
        if anchor not in self._shelves:
            self._shelves[anchor] = list(self._grow(anchor))
            self._rng.shuffle(self._shelves[anchor])
        return self._shelves[anchor]


def supplies(request: Request, pool: Pool, seed: int) -> list[Supply]:
    """What a kind grows, from best to worst. One is drawn on only when those before are spent."""
    # Seeded with text, since Random would treat 5 and -5 as one seed.
    return _Grower(request, pool, Random(str(seed))).supplies()


class _Grower:
    def __init__(self, request: Request, pool: Pool, rng: Random) -> None:
        self._request, self._pool, self._rng = request, pool, rng
        lengths = set(map(len, pool.rungs)).intersection(request.lengths)
        self._starts = sorted(word for word in pool.shown if len(word) in lengths)
        self._ends = pool.shown if request.kind.shows_end else pool.rungs
        self._inflected = unwelcome_ends(request, pool)

    def supplies(self) -> list[Supply]:
        request = self._request
        best_first = [
            self._supply(anchors, grade, is_placed)
            for grade in request.kind.grades(self._pool, request.steps, self._rng)
            for anchors, is_placed in self._placings()
        ]
        # A theme word belongs at an end, even if it takes givens to put it there.
        is_themed = request.theme and not request.pins
        return best_first[::2] + best_first[1::2] if is_themed else best_first

    def _placings(self) -> list[tuple[list[str], Callable[[Ladder], bool]]]:
        """The anchors and test for ladders with a theme word at an end, and then inside."""
        pool, theme = self._pool, self._pool.theme
        pinned = [pin] if (pin := pool.start or pool.end) else []
        if not theme:
            return [(pinned or self._starts, bool)]

        def at_an_end(ladder: Ladder) -> bool:
            return ladder[0] in theme or ladder[-1] in theme

        def inside(ladder: Ladder) -> bool:
            return not theme.isdisjoint(ladder[1:-1])

        kind = self._request.kind
        can_be_inside = any(kind.is_linked(word, pool.vocabulary) for word in theme & pool.rungs)
        return [
            (pinned or [word for word in self._starts if word in theme], at_an_end),
            (pinned or self._starts if can_be_inside else [], inside),
        ]

    def _supply(
        self, anchors: list[str], grade: Grade, is_placed: Callable[[Ladder], bool]
    ) -> Supply:
        pool, share = self._pool, max(_SHELF, _SAMPLE // max(len(anchors), 1))

        def grow(anchor: str) -> Iterator[Candidate]:
            ladders = filter(self._allows, self._facing(anchor, grade.grow(anchor)))
            wanted = filter(grade.accepts, filter(is_placed, ladders))
            for ladder in islice(wanted, share if grade.needs_givens else None):
                is_plain = ladder[0] not in self._inflected and ladder[-1] not in self._inflected
                yield Candidate(ladder, grade.needs_givens, is_plain, familiar_levels(ladder, pool))

        return Supply(anchors, grow, grade.needs_givens, self._rng)

    def _facing(self, anchor: str, ladders: Iterable[Ladder]) -> Iterator[Ladder]:
        """Ladders grown from an anchor, turned so that the anchor is where it may be."""
        pool, kind = self._pool, self._request.kind
        may_start = bool(pool.start or not pool.end)
        may_end = not pool.start and (bool(pool.end) or anchor in pool.theme)
        for ladder in ladders:
            if may_start:
                yield ladder
            if may_end and not kind.fault(ladder[::-1], None):
                yield ladder[::-1]

    def _allows(self, ladder: Ladder) -> bool:
        pool, (first, *middle, last) = self._pool, ladder
        is_end = last in self._ends and pool.end in (None, last)
        return is_end and first in pool.shown and pool.rungs.issuperset(middle)
