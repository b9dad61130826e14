"""What the size of a book's pages means for puzzles that are being made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.kinds.kind import STEPS
from generator.making.replacing import similar_puzzle
from generator.making.request import Request
from generator.making.sets import try_to_make
from generator.print.block import content_of
from generator.print.fitting import Fitter, Frame
from generator.print.ladder import LEAST_GAP
from generator.print.text import LINE
from generator.products.book.print.frame import frame_for, style_for
from generator.products.book.print.margins import margins_for, wanted_clearance
from generator.products.book.print.ordering import in_page_order
from generator.project.model import Project
from generator.project.product import Plan
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.wording import catalogue_in

_DIGITS = 3
_TRIES = 8
_LIKELY_PAGES, _LIKELY_IN_LARGE_PRINT = 200, 400
"""The margins depend on the number of pages, which is not known yet."""


def fitting_the_page(request: Request, project: Project) -> Request:
    """Take only ladders that fit a page at the default size, unless the user has shaped them."""
    options = request.options
    if options.steps or options.length or request.pins or request.own_list:
        return request
    frame = _likely_frame(project)
    size = frame.sizes.default
    line, rung = size.clue * LINE, (1 + LEAST_GAP) * size.box
    step = max(size.box, (request.is_clued + (not request.kind.shows_end)) * line)
    room = frame.height - frame.style.label_height - 2 * line - rung
    most = int(room / (step + LEAST_GAP * size.box))
    return replace(request, most_steps=min(most, STEPS[-1]), fits=partial(_fits, frame))


def fitting_replacement(
    old: Puzzle, request: Request, kept: Sequence[Puzzle], project: Project
) -> Puzzle | None:
    """Find a puzzle like the old one that fits the page, with other rows only if it must.

    Only a few with as many rows are tried, since it may be that none of them fits.
    """
    frame, too_big = _likely_frame(project), list[Puzzle]()
    while len(too_big) < _TRIES and (new := similar_puzzle(old, request, [*kept, *too_big])):
        if _fits(frame, new):
            return new
        too_big.append(new)
    if not too_big:
        return None
    fitting = fitting_the_page(request, project)
    made = fitting.fits and try_to_make(fitting, kept)
    return made.puzzles[0] if isinstance(made, ProvedSet) else too_big[0]


def filling_pages(made: ProvedSet, plan: Plan, project: Project) -> ProvedSet:
    """Order new puzzles to fill pages, by default if they show stars and are not a user's list."""
    may_move, request = plan.own_options.group_by_size, plan.request
    if may_move is None:
        may_move = request.shows_stars and not request.own_list
    if not may_move or (plan.earlier and plan.earlier.puzzles):
        return made
    return made.with_puzzles(in_page_order(made.puzzles, _likely_frame(project), _DIGITS))


def _fits(frame: Frame, puzzle: Puzzle) -> bool:
    fitter = Fitter([content_of(puzzle, frame.style, _DIGITS)], frame, frame.sizes.default)
    return bool(fitter.fill([0], 1))


def _likely_frame(project: Project) -> Frame:
    settings, text = project.settings, catalogue_in(project.language)
    pages = _LIKELY_IN_LARGE_PRINT if settings.large_print else _LIKELY_PAGES
    margins = margins_for(settings, pages, wanted_clearance(settings))
    return frame_for(settings, style_for(settings, text), margins)
