"""Divides puzzles among pages, all at one size.

The puzzles keep their order, and the page breaks are chosen together, as a paragraph's line breaks
are: each page has a cost for its paper and for its empty part, and the breaks of least total cost
win. Filling each page in turn would leave holes before tall ladders.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from math import inf
from typing import NamedTuple

from generator.print.block import Content, Placed, content_of
from generator.print.fitting import Fitter, Frame
from generator.print.overflow import overflow_error
from generator.puzzle import Puzzle

_COST_OF_PAPER, _COST_OF_OTHER_COLUMNS = 0.05, 0.1
_WEIGHT_OF_A_LAST_PAGE = 0.1


class Run(NamedTuple):
    """The puzzles that share a page, by their indexes."""

    indexes: Sequence[int]
    columns: int


def pack(puzzles: Sequence[Puzzle], frame: Frame, first_number: int = 1) -> list[list[Placed]]:
    """Lay puzzles out on as many pages as they need. Raise `Overflow` if they cannot fit."""
    digits = len(str(first_number + len(puzzles) - 1))
    contents = tuple(content_of(puzzle, frame.style, digits) for puzzle in puzzles)
    return _packed(tuple(puzzles), contents, frame, first_number)


def at_best_size(
    contents: Sequence[Content], frame: Frame, divide: Callable[[Fitter], list[Run]]
) -> tuple[Fitter, list[Run]] | None:
    """Find the size whose pages are fullest. It is below the default only if it has to be."""
    found: list[tuple[Fitter, list[Run]]] = []
    for is_tight in (False, True):
        for size in frame.sizes.descending():
            if found and size < frame.sizes.default:
                break
            fitter = Fitter(contents, frame, size, is_tight)
            if runs := divide(fitter):
                found.append((fitter, runs))
        if found:
            return min(found, key=lambda each: _cost_of_size(*each))
    return None


@lru_cache(48)  # a preview lays a book out after each change, and most changes alter no section
def _packed(
    puzzles: tuple[Puzzle, ...], contents: tuple[Content, ...], frame: Frame, first_number: int
) -> list[list[Placed]]:
    """`contents` is in the cache's key, since equal puzzles may differ in showing their stars."""
    if not (best := at_best_size(contents, frame, _cheapest_pages)):
        raise overflow_error(contents, frame, first_number)
    fitter, runs = best
    return [fitter.page(*run, puzzles, first_number) for run in runs]


def _cost_of_size(fitter: Fitter, runs: Sequence[Run]) -> float:
    return sum(_cost(fitter.fill(*run), run is runs[-1]) for run in runs) / fitter.size.box


def _cost(fill: float, is_last: bool) -> float:
    return _COST_OF_PAPER + (1 - fill) ** 2 * (_WEIGHT_OF_A_LAST_PAGE if is_last else 1)


def _cheapest_pages(fitter: Fitter) -> list[Run]:
    """Choose the page breaks. The result is empty if there is no way."""
    total = len(fitter.contents)
    costs = [0.0] + [inf] * total  # the least for the first so many puzzles
    last_runs: dict[int, Run] = {}
    for start in range(total):
        for run, fill in _possible_pages(fitter, start) if costs[start] < inf else ():
            end = start + len(run.indexes)
            cost = costs[start] + _cost(fill, end == total)
            if start and run.columns != last_runs[start].columns:
                cost += _COST_OF_OTHER_COLUMNS
            if cost < costs[end]:
                costs[end], last_runs[end] = cost, run
    runs, end = [], total
    while end in last_runs:
        runs.append(last_runs[end])
        end = runs[-1].indexes[0]
    return runs[::-1]


def _possible_pages(fitter: Fitter, start: int) -> Iterator[tuple[Run, float]]:
    """Each page that could begin with this puzzle, and how full it is."""
    total, per_page = len(fitter.contents), fitter.frame.per_page
    for columns in fitter.column_counts:
        for end in [min(total, start + per_page)] if per_page else count(start + 1):
            if end > total or not (fill := fitter.fill(range(start, end), columns)):
                break
            yield Run(range(start, end), columns), fill
