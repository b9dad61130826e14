"""A book's cover and pages, laid out once and drawn one at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.print.preview import PIXELS, PreviewPage
from generator.products.book.print.book import book_of
from generator.products.book.print.cover import cover_picture
from generator.products.book.print.interior import lay_out
from generator.products.book.print.sections import Section
from generator.products.book.print.thickness import check_thickness
from generator.products.book.settings import Settings
from generator.wording.catalogue import Catalogue


def preview_pages(
    settings: Settings, sections: Sequence[Section], text: Catalogue
) -> Iterator[PreviewPage]:
    book, trim = book_of(settings, sections, text), settings.size
    interior, dpi = lay_out(book), PIXELS / trim.height
    count, margins = interior.page_count, interior.margins
    check_thickness(settings, count)
    yield PreviewPage("front", "", partial(cover_picture, book, count, dpi, is_front=True))
    if settings.rules.is_bound:
        yield PreviewPage("wrap", "", partial(cover_picture, book, count, 0.8 * dpi))
    for part in interior.parts:
        for page in range(part["page"], part["page"] + part["page_count"]):
            left = margins.inside if page % 2 else margins.outside
            yield PreviewPage(
                "page",
                str(page),
                partial(interior.picture, page, dpi),
                {p.number: p.bounds(left, margins.top, trim) for p in part.get("puzzles", ())},
                heading=part.get("entry", "") if page == part["page"] else "",
                role=part["kind"],
            )
