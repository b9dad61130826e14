"""Makes the upload sheet and the pictures for a shop's page."""

from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from jinja2 import StrictUndefined, Template

from generator.print.preflight import jpeg_of
from generator.print.text import printable
from generator.products.book.print.book import Book
from generator.products.book.print.cover import cover_size
from generator.products.book.print.interior import Interior
from generator.products.book.upload import listing
from generator.products.book.upload.saving import BLANK_STAMP, NAMES, SAMPLES, stamped

_SHEET = Path(__file__).with_name("sheet.txt")
_COVER_DPI, _PAGE_DPI = 300, 200


def upload_kit(interior: Interior, inside: bytes, cover: bytes) -> dict[str, bytes]:
    """The pictures are drawn from the finished PDFs, so they show just what is printed."""
    book, pages = interior.book, interior.page_count
    size = cover_size(book.settings, pages)
    bleed = size.bleed * size.is_whole
    trimmed_off = (size.page_size[0] - size.width - bleed, bleed, bleed, bleed)
    front = jpeg_of(cover, 1, _COVER_DPI, BLANK_STAMP, trimmed_off)
    shown = _sample_pages(interior)
    samples = (jpeg_of(inside, page, _PAGE_DPI, BLANK_STAMP, is_grey=True) for page in shown)
    contents = [_sheet(book, pages).encode(), front, *samples]
    return dict(zip(NAMES, map(stamped, contents), strict=True))


def _sample_pages(interior: Interior) -> list[int]:
    """Puzzles from early, midway and late. A thin book also shows its instructions and title."""

    def pages(kind: str) -> Iterator[int]:
        return (part["page"] for part in interior.parts if part["kind"] == kind)

    puzzles = list(pages("puzzles"))
    spread = (puzzles[len(puzzles) * (2 * n + 1) // (2 * SAMPLES)] for n in range(SAMPLES))
    return sorted([*dict.fromkeys(spread), *pages("lesson"), *pages("title")][:SAMPLES])


def _language_name(code: str) -> str:
    return str(Locale("en").languages.get(code.partition("-")[0], code))


def _sheet(book: Book, pages: int) -> str:
    template = Template(
        _SHEET.read_text("utf-8"),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    sheet = template.render(
        book=book,
        settings=book.settings,
        rules=book.settings.rules,
        pages=pages,
        language=_language_name(book.text.code),
        cover=cover_size(book.settings, pages),
        description=listing.description(book, pages),
        keywords=listing.keywords(book),
        is_for_children=listing.is_for_children(book),
        stamp=BLANK_STAMP.decode(),
    )
    return "\n".join(map(printable, sheet.split("\n")))
