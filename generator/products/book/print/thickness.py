"""Whether a book can be bound, judged before its puzzles are made and again once it is set."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from generator.errors import LadderError, Message, Named, counted
from generator.print.sizes import MOST_COLUMNS
from generator.products.book.print.sizes import book_sizes
from generator.products.book.settings import Settings
from generator.reporting import Reporter

_FRONT_PAGES = 4
_ANSWERS_A_PAGE = 20
_MOST_PAGES_A_PUZZLE = 1.3
"""With its hint and its answer, in large print."""


class Outline(NamedTuple):
    """A section's number of puzzles, and the least that any of them can measure."""

    puzzles: int
    rows: int
    letters: int


def require_bindable(settings: Settings, sections: Iterable[Outline]) -> None:
    """Refuse a book that must be too thick, whatever its puzzles turn out to be."""
    pages = _FRONT_PAGES + sum(1 + ceil(s.puzzles / _most_on_a_page(settings, s)) for s in sections)
    check_thickness(settings, pages, "at least ")


def may_be_too_thick(settings: Settings, sections: Iterable[Outline]) -> bool:
    """Whether it would be refused if each puzzle had a page to itself."""
    most = 0 if settings.size.is_for_home else settings.most_pages
    return bool(most and _MOST_PAGES_A_PUZZLE * sum(each.puzzles for each in sections) > most)


def report_if_thin(settings: Settings, counts: Sequence[float], reporter: Reporter) -> None:
    """Too few pages are only a warning, since a book may be a draft or be printed at home."""
    rules, on_a_page = settings.rules, settings.per_page or (1 if settings.large_print else 2)
    pages = _FRONT_PAGES + 3 * len(counts) + sum(counts) * (1 / on_a_page + 1 / _ANSWERS_A_PAGE)
    if pages < rules.fewest_pages:
        cause = f"with {counted(int(sum(counts)), 'puzzle')}, the book is unlikely to reach the"
        reporter.warn(cause, f" {rules.fewest_pages} pages that {rules.name} needs. Add puzzles.")


def check_thickness(settings: Settings, pages: int, qualifier: str = "") -> str | None:
    """Too many pages are an error, except at a size that is printed at home."""
    trim, most = settings.size, settings.most_pages
    if most is None or pages <= most:
        return None
    problem = f"{qualifier}{pages:,} pages is over the {most} that a printer binds at this size."
    if trim.is_for_home:
        return problem
    denser = Message(Named("per_page"), " or ") if settings.per_page else ""
    advice = Message(" Split the book, or use a larger ", denser, Named("trim"), ".")
    raise LadderError(problem, advice, option="per_page" if settings.per_page else "trim")


def _most_on_a_page(settings: Settings, section: Outline) -> int:
    trim, box = settings.size, book_sizes(settings).blocks.least.box
    across = min(MOST_COLUMNS, trim.width // (section.letters * box))
    down = (trim.height - 2 * settings.rules.outer_margin) // ((section.rows + 1) * box)
    return settings.per_page or max(1, int(across * down))
