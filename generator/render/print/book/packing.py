"""Fills a section's pages. In inches.

The puzzles keep their order, and the page breaks are chosen together, as a paragraph's line breaks
are: each page has a cost for its empty part and for boxes far from the usual size, and the breaks
of least total cost win. Filling each page in turn would leave holes before tall ladders.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from math import ceil, inf, log
from typing import Any, NamedTuple

from generator.puzzle import Puzzle
from generator.render.instructions import shown_stars
from generator.render.print import misfit
from generator.render.print.book.blocks import LEAST_GAP, Block, drawn, measured, shape_of
from generator.render.print.drawing import Style, texts_of
from generator.render.print.layout import Frame, Page
from generator.render.print.sizes import MOST_COLUMNS
from generator.render.print.typeset import measure
from models.errors import LadderError

_COLUMN_GAP, _ROW_GAP = 0.3, 0.24
_TIGHT_ROW_GAP, _MOST_ROW_GAP = 0.08, 0.6
_MOST_GAP = 0.36
"""Between rungs, in boxes."""

_BOX_STEP = 0.02
_MOST_BANDS = 5
_LEAST_FILL, _LEAST_SPAN = 0.75, 0.55
_LEAST_NOTES = 1.3
"""The least height that is worth ruling as working space."""


class _Fit(NamedTuple):
    columns: int
    step: int
    """Its place among the sizes, which run from large to small."""
    fill: float


def pack(puzzles: Sequence[Puzzle], first_number: int, frame: Frame) -> Sequence[Page]:
    """Remembered, since a preview lays a book out at each change, and most change no section."""
    return _packed(tuple(puzzles), tuple(map(shown_stars, puzzles)), first_number, frame)


@lru_cache(48)
def _packed(
    puzzles: tuple[Puzzle, ...], stars: object, first_number: int, frame: Frame
) -> list[Page]:
    """Equal puzzles may differ in whether they show `stars`."""
    measure(texts_of(puzzles, frame.text), frame.style.font)
    if pages := _Packer(puzzles, first_number, frame, is_tight=False).pages():
        return pages
    tight = _Packer(puzzles, first_number, frame, is_tight=True)
    if pages := tight.pages():
        return pages
    raise tight.misfit()


class _Packer:
    def __init__(
        self, puzzles: Sequence[Puzzle], first_number: int, frame: Frame, is_tight: bool
    ) -> None:
        """`is_tight` gives up white space, where the puzzles would not fit otherwise."""
        self._is_tight, self._row_gap = is_tight, _TIGHT_ROW_GAP if is_tight else _ROW_GAP
        self._puzzles, self._first, self._frame = puzzles, first_number, frame
        self._digits = len(str(first_number + len(puzzles) - 1))
        shapes = [shape_of(puzzle, self._digits, frame.text) for puzzle in puzzles]
        places = {shape: place for place, shape in enumerate(shapes)}
        self._shapes, self._like = shapes, tuple(places[shape] for shape in shapes)
        has_text = any(shape.has_text for shape in shapes)
        self._gap = _COLUMN_GAP * (0.7 if is_tight else 1.7 if has_text else 1)
        self._styles = list(_styles(frame))
        self._block, self._fit = cache(self._measured), cache(self._fitted)

    def pages(self) -> list[Page]:
        choices = [self._breaks(columns) for columns in range(1, MOST_COLUMNS + 1)]
        cost, runs = min(choices, key=lambda choice: choice[0])
        if cost == inf:
            return []
        if len(runs) > 1:  # a short last page has boxes no larger than the page before
            start, end, fit = runs[-1]
            runs[-1] = start, end, fit._replace(step=max(fit.step, runs[-2][2].step))
        return [self._page(*run) for run in runs]

    def _breaks(self, usual_columns: int) -> tuple[float, list[tuple[int, int, _Fit]]]:
        total = len(self._puzzles)
        costs = [0.0] + [inf] * total
        last_runs: dict[int, tuple[int, int, _Fit]] = {}
        for start in (start for start in range(total) if costs[start] < inf):
            for end, fit in self._runs(start):
                cost = costs[start] + self._cost(fit, end == total)
                cost += 0.6 * (fit.columns != usual_columns)
                if start and end < total:  # neighbouring pages should have like boxes
                    cost += 0.008 * (fit.step - last_runs[start][2].step) ** 2
                if cost < costs[end]:
                    costs[end], last_runs[end] = cost, (start, end, fit)
        runs, end = [], total
        while end in last_runs:
            runs.append(last_runs[end])
            end = runs[-1][0]
        return costs[total], runs[::-1]

    def _runs(self, start: int) -> Iterator[tuple[int, _Fit]]:
        """Each page that could begin with this puzzle."""
        total, per_page = len(self._puzzles), self._frame.per_page
        for columns in range(1, MOST_COLUMNS + 1):
            counts = [per_page] if per_page else range(columns, columns * _MOST_BANDS + 1, columns)
            for end in dict.fromkeys(min(total, start + count) for count in counts):
                if not (fit := self._fit(self._like[start:end], columns)):
                    break
                yield end, fit

    def _cost(self, fit: _Fit, is_last: bool) -> float:
        style, sizes = self._styles[fit.step], self._frame.sizes
        ratio = log(style.box / sizes.usual_box)
        cost = 0.5 + 9 * min(0, ratio) ** 2 + 2 * max(0, sizes.clue - style.clue_size)
        if is_last:
            return cost + 0.3 * (1 - fit.fill)
        return cost + ratio**2 + 6 * (1 - fit.fill) ** 2 + 40 * max(0, _LEAST_FILL - fit.fill)

    def _room(self, columns: int) -> float:
        return (self._frame.width + self._gap) / columns - self._gap

    def _measured(self, place: int, columns: int, step: int) -> Block | None:
        style, sizes = self._styles[step], self._frame.sizes
        block = measured(self._shapes[place], self._room(columns), style, sizes)
        could_be_roomier = columns > 1 + self._is_tight or style.box > sizes.least_box
        return None if block and block.is_cramped and could_be_roomier else block

    def _bands(self, run: Sequence[int], columns: int, step: int) -> list[list[Block]]:
        """Rows of blocks; none if a block is too wide."""
        blocks = [block for place in run if (block := self._block(place, columns, step))]
        firsts = range(0, len(run), columns) if len(blocks) == len(run) else ()
        return [blocks[first : first + columns] for first in firsts]

    def _fitted(self, run: tuple[int, ...], columns: int) -> _Fit | None:
        """The largest size at which these puzzles share a page."""

        def fits(step: int) -> bool:
            bands = self._bands(run, columns, step)
            return bool(bands) and self._height(bands, 0) <= self._frame.height

        last = len(self._styles) - 1
        if not fits(last):
            return None
        step = bisect_left(range(last), True, key=fits)
        bands, box = self._bands(run, columns, step), self._styles[step].box
        extra = self._stretch(bands, box) * box
        used = sum(b.head + _body(b, extra) + self._row_gap for band in bands for b in band)
        # A narrow ladder alone in a wide column leaves the page empty, however tall it is.
        span = max(block.span for band in bands for block in band) / self._room(columns)
        used *= min(1, span / _LEAST_SPAN)
        return _Fit(columns, step, used / columns / (self._frame.height + self._row_gap))

    def _height(self, bands: list[list[Block]], extra_gap: float) -> float:
        heads = sum(max(block.head for block in band) for band in bands)
        bodies = sum(max(_body(block, extra_gap) for block in band) for band in bands)
        return heads + bodies + self._row_gap * (len(bands) - 1)

    def _stretch(self, bands: list[list[Block]], box: float) -> float:
        """How much further apart the rungs go, in boxes, to take up spare height."""
        gaps = sum(max(len(block.heights) + 1 for block in band) for band in bands)
        spare = self._frame.height - self._height(bands, 0) - 0.1 * (len(bands) - 1)
        return max(0, min(_MOST_GAP - LEAST_GAP, spare / gaps / box))

    def _page(self, start: int, end: int, fit: _Fit) -> Page:
        style, height, room = self._styles[fit.step], self._frame.height, self._room(fit.columns)
        bands = self._bands(self._like[start:end], fit.columns, fit.step)
        stretch = self._stretch(bands, style.box)
        if height - self._height(bands, stretch * style.box) > _LEAST_NOTES + _MOST_ROW_GAP:
            stretch = min(stretch, 0.06)
        spare = height - self._height(bands, stretch * style.box)
        between = min(_MOST_ROW_GAP - self._row_gap, spare / max(1, len(bands) - 1))
        span = max(block.span for band in bands for block in band)
        span = room if span > 0.75 * room else span
        placed: list[dict[str, Any]] = []
        y = 0.0
        for band in bands:
            head = max(block.head for block in band)
            for column, block in enumerate(band):
                place, block = start + len(placed), block._replace(head=head, span=span)
                puzzle, shape = self._puzzles[place], self._shapes[place]
                x = column * (room + self._gap) + (room - span) / 2
                where = {"number": self._first + place, "x": x, "y": y}
                placed.append(drawn(puzzle, shape, block, style, LEAST_GAP + stretch) | where)
            y += self._height([band], stretch * style.box) + self._row_gap + between
        return {"puzzles": placed, "notes": height - y if height - y > _LEAST_NOTES else 0}

    def misfit(self) -> LadderError:
        """What does not fit at the least sizes, and how much would."""
        frame = self._frame
        for number, puzzle in enumerate(self._puzzles, self._first):
            if not self._fits_alone(puzzle):
                return misfit.too_large(number, self._what_fits(puzzle))
        fewer = range(min(frame.per_page or 1, MOST_COLUMNS * ceil(frame.height)), 1, -1)
        most = next(filter(self._holds, fewer), 1)
        return misfit.too_many(frame.per_page, most, frame.sizes.least_box)

    def _holds(self, per_page: int) -> bool:
        runs = (self._like[at : at + per_page] for at in range(0, len(self._like), per_page))
        return all(any(self._fit(run, n + 1) for n in range(MOST_COLUMNS)) for run in runs)

    def _alone(self, puzzle: Puzzle) -> Block | None:
        frame = self._frame
        shape = shape_of(puzzle, self._digits, frame.text)
        return measured(shape, frame.width, self._styles[-1], frame.sizes)

    def _fits_alone(self, puzzle: Puzzle) -> bool:
        block = self._alone(puzzle)
        return block is not None and block.head + block.body <= self._frame.height

    def _what_fits(self, puzzle: Puzzle) -> str:
        if shorter := misfit.text_that_fits(puzzle, self._fits_alone):
            return shorter
        plain = self._alone(replace(puzzle, clues=None, title=None))
        if plain and (over := plain.head + plain.body - self._frame.height) > 0:
            return misfit.rows_that_fit(puzzle, ceil(over / (plain.body / len(puzzle.rows))))
        return misfit.letters_that_fit(puzzle, self._frame.width - 0.06, self._styles[-1].box)


def _styles(frame: Frame) -> Iterator[Style]:
    """From the largest boxes to the least, and then with smaller clues. Clues grow with boxes."""
    sizes = frame.sizes
    for step in range(int((sizes.most_box - sizes.least_box) / _BOX_STEP), -1, -1):
        box = round(sizes.least_box + step * _BOX_STEP, 2)
        clue = max(sizes.clue, min(sizes.body + 2, round(28 * box)))
        yield replace(frame.style, box=box, clue_size=clue)
    for clue in range(int(sizes.clue) - 1, int(sizes.least_clue) - 1, -1):
        yield replace(frame.style, box=sizes.least_box, clue_size=clue)


def _body(block: Block, extra_gap: float) -> float:
    return block.body + (len(block.heights) + 1) * extra_gap
