"""Where candidate ladders come from.

Ladders are grown from an *anchor*: a pinned end, a theme word, or else any start word. They are
grown only when that anchor's turn comes, so a small set looks at a small part of the list.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random

from generator.difficulty import LEVELS, scores_for
from generator.request import STEPS, Request
from generator.stock import Stock
from models.bfs import ShortestLadders, spread
from models.graph import WordGraph
from models.ladder import Ladder, Rule, blank_rows
from models.search import answers, fresh_moves, sole_ladders

STEPS_FOR = {"easy": (3, 4), "medium": (5, 6), "hard": (6, 7), "expert": (8, 9)}
"""The steps of a classic ladder that most often give each level."""

_MOST_BETWEEN_PINS = 2_000

# Ladders that need givens run to millions, so they are sampled: this many an anchor, or in all.
_SHELF, _SAMPLE = 50, 20_000


class Supply:
    """Candidates of one quality, shelved by anchor."""

    def __init__(
        self,
        anchors: list[str],
        grow: Callable[[str], Iterable[Ladder]],
        needs_givens: bool,
        rng: Random,
    ) -> None:
        self.anchors = rng.sample(anchors, len(anchors))
        self.needs_givens = needs_givens
        self._grow, self._rng = grow, rng
        self._shelves: dict[str, list[Ladder]] = {}

    def has_grown(self, anchor: str) -> bool:
        return anchor in self._shelves

    def ladders(self, only_grown: bool = False) -> Iterator[Ladder]:
        for anchor in self.anchors:
            if not only_grown or self.has_grown(anchor):
                yield from self.shelf(anchor)

    def shelf(self, anchor: str) -> list[Ladder]:
        """An anchor's ladders, shuffled. The caller removes those that it is done with."""
        if anchor not in self._shelves:
            self._shelves[anchor] = list(self._grow(anchor))
            self._rng.shuffle(self._shelves[anchor])
        return self._shelves[anchor]


class Grower:
    """Grows a request's candidates, and sorts them into supplies from best to worst."""

    def __init__(self, request: Request, stocks: dict[int, Stock], rng: Random) -> None:
        self._request, self._stocks, self._rng = request, stocks, rng
        self._steps = request.steps or _default_steps(request)
        self._starts = sorted(w for stock in stocks.values() if stock.rungs for w in stock.shown)

    def supplies(self) -> list[Supply]:
        """A supply is drawn on only when those before it are spent."""
        theme, pins = self._request.theme, self._request.pins
        best_first = [
            self._supply(anchors, accept, needs_givens)
            for needs_givens, is_fine in self._qualities()
            for anchors, accept in self._placings(is_fine)
        ]
        # A theme word belongs at an end, even if it takes givens to put it there.
        return best_first[::2] + best_first[1::2] if theme and not pins else best_first

    def _qualities(self) -> list[tuple[bool, Callable[[Ladder], bool]]]:
        """Whether each grade of ladder needs givens, and which ladders belong to it."""
        if self._request.kind == "classic":
            return [(True, lambda ladder: not self._is_dull(ladder)), (True, self._is_dull)]
        if self._request.kind == "open":
            return [(True, bool)]
        return [(False, bool), (True, bool)]

    def _placings(
        self, is_fine: Callable[[Ladder], bool]
    ) -> list[tuple[list[str], Callable[[Ladder], bool]]]:
        """The anchors and test for ladders with a theme word at an end, and then inside."""
        request, theme = self._request, self._request.theme
        pinned = [request.start or request.end or ""] if request.pins else []
        if not theme:
            return [(pinned or self._starts, is_fine)]

        def at_an_end(ladder: Ladder) -> bool:
            return (ladder[0] in theme or ladder[-1] in theme) and is_fine(ladder)

        def inside(ladder: Ladder) -> bool:
            return not theme.isdisjoint(ladder[1:-1]) and is_fine(ladder)

        rungs = [w for w in self._starts if w in theme and w in self._stocks[len(w)].rungs]
        can_be_inside = any(self._stocks[len(w)].vocabulary.neighbours(w) for w in rungs)
        return [
            (pinned or [word for word in self._starts if word in theme], at_an_end),
            (pinned or self._starts if can_be_inside else [], inside),
        ]

    def _supply(
        self, anchors: list[str], accept: Callable[[Ladder], bool], needs_givens: bool
    ) -> Supply:
        request = self._request
        share = max(_SHELF, _SAMPLE // max(len(anchors), 1))

        def grow(anchor: str) -> Iterator[Ladder]:
            stock = self._stocks[len(anchor)]
            ladders: Iterable[Ladder]
            if request.start and request.end:
                between = self._between if needs_givens else _sole_between
                ladders = between(request.start, request.end, stock)
            elif needs_givens:
                ladders = self._one_for_each_end(anchor, stock)
            else:
                ladders = sole_ladders(anchor, stock.vocabulary, stock.referee.words)
            facing = (way for ladder in ladders for way in self._ways_round(ladder))
            wanted = (ladder for ladder in facing if stock.allows(ladder) and accept(ladder))
            return islice(wanted, share if needs_givens else None)

        return Supply(anchors, grow, needs_givens, self._rng)

    def _ways_round(self, ladder: Ladder) -> list[Ladder]:
        """A ladder grown from its anchor, turned so that the anchor is where it may be."""
        if self._request.pins:
            return [ladder if self._request.start else ladder[::-1]]
        return [ladder, ladder[::-1]] if ladder[0] in self._request.theme else [ladder]

    def _between(self, start: str, end: str, stock: Stock) -> Iterable[Ladder]:
        graph = WordGraph(stock.vocabulary.words | {start, end})
        if stock.rule is Rule.FULL_CHANGE:
            ladders = answers(blank_rows(start, len(start), end), stock.rule, graph)
            return islice(ladders, _MOST_BETWEEN_PINS)
        shortest = ShortestLadders(start, end, graph)
        return islice(shortest, _MOST_BETWEEN_PINS) if shortest.length - 1 in self._steps else ()

    def _one_for_each_end(self, anchor: str, stock: Stock) -> Iterator[Ladder]:
        """A random ladder to each word in range, the step counts taking turns."""
        graph, theme = stock.vocabulary, self._request.theme
        steps = self._steps if stock.rule is Rule.CLASSIC else range(len(anchor), len(anchor) + 1)
        levels = _levels(anchor, stock)

        # usable[t]: the words that can be row t. themed[t]: those that a theme word can lead to.
        usable, themed = [next(levels)], [{anchor} & theme]
        ends: list[tuple[int, list[str]]] = []
        for t, level in zip(range(1, steps[-1] + 1), levels, strict=False):
            if len(stock.rungs) < len(graph.words):
                level = level & graph.around(usable[-1])
            via_theme = level & (theme | graph.around(themed[-1]))
            if t in steps:
                reached = sorted(stock.shown & (via_theme if theme else level))
                ends.append((t, self._rng.sample(reached, len(reached))))
            usable.append(level & stock.rungs)
            themed.append(via_theme & stock.rungs)

        while ends := [(t, words) for t, words in ends if words]:
            for t, words in ends:
                ladder = [words.pop()]
                for row in range(t - 1, 0, -1):
                    above = themed[row] if theme and theme.isdisjoint(ladder) else usable[row]
                    ladder.append(
                        self._rng.choice([n for n in graph.neighbours(ladder[-1]) if n in above])
                    )
                yield (anchor, *reversed(ladder))

    def _is_dull(self, ladder: Ladder) -> bool:
        """Whether all its words share an ending, such as -ing, -ed or a plural's -s."""
        is_plural = ladder[0] in self._stocks[len(ladder[0])].inflected and ladder[0][-1] == "s"
        return len({word[-1 if is_plural else -2 :] for word in ladder}) == 1


def _levels(anchor: str, stock: Stock) -> Iterator[set[str]]:
    """The words that each row can hold, under the kind's rule."""
    if stock.rule is Rule.CLASSIC:
        yield from spread(anchor, stock.vocabulary)
        return
    level = {anchor}
    while level:
        yield level
        level = {n for word in level for n in fresh_moves(anchor, word, stock.vocabulary)}


def _sole_between(start: str, end: str, stock: Stock) -> list[Ladder]:
    rows = blank_rows(start, len(start), end)
    found = list(islice(answers(rows, stock.rule, stock.referee), 2))
    return found if len(found) == 1 else []


def _default_steps(request: Request) -> range:
    """Two pinned ends settle the steps. Otherwise they suit the levels that are wanted."""
    if request.start and request.end:
        return range(2, STEPS.stop)
    scores = scores_for(request.difficulty)
    spans = [STEPS_FOR[level] for level, held in LEVELS.items() if set(held) & set(scores)]
    return range(spans[0][0], spans[-1][1] + 1)
