"""Typesets a book's cover."""

from collections.abc import Sequence
from dataclasses import replace

from generator.book import printer
from generator.book.drawing import draw, printable
from generator.book.examples import example
from generator.book.interior import book_style, subtitle
from generator.book.settings import Settings
from generator.book.typeset import bind, pdf_pages
from generator.difficulty import LEVELS
from models.puzzle import Puzzle, level_name


def spine_width(settings: Settings, pages: int) -> float:
    return pages * printer.SPINE_PER_PAGE[settings.paper]


def cover_size(settings: Settings, pages: int) -> tuple[float, float]:
    trim, bleed = printer.TRIMS[settings.trim], 2 * printer.BLEED
    return 2 * trim.width + spine_width(settings, pages) + bleed, trim.height + bleed


def typeset_cover(settings: Settings, puzzles: Sequence[Puzzle], pages: int) -> bytes:
    trim, spine = printer.TRIMS[settings.trim], spine_width(settings, pages)
    style, large = book_style(settings), settings.large_print
    solved = replace(style, box=0.064 * trim.height).as_answer()
    has_spine_text = pages >= printer.FEWEST_PAGES_FOR_SPINE_TEXT
    blurb = _blurb(settings, puzzles) if settings.blurb is None else settings.blurb
    # Large type, or the publisher's own longer text, needs the room that the sample would take.
    has_sample = len(blurb) < 500 and not (large and trim.width < 7)
    shown = example("full-change", puzzles)
    sample = draw(shown, replace(style, box=0.042 * trim.height))
    data = {
        "width": trim.width,
        "height": trim.height,
        "bleed": printer.BLEED,
        "spine": spine,
        "spine_room": has_spine_text * (spine - 2 * printer.SPINE_CLEARANCE - 0.004),
        "spine_least": printer.least_type(large),
        "barcode_top": printer.BARCODE_TOP,
        "least": printer.LARGE_PRINT_TYPE if large else 9,
        "body": printer.LARGE_PRINT_TYPE if large else 12,
        "color": settings.color,
        "title": printable(settings.title),
        "subtitle": printable(subtitle(settings, puzzles)),
        "author": printable(settings.author),
        "blurb": printable(blurb),
        "answer": draw(shown, solved),
        "sample": sample if has_sample else None,
    }
    return bind(pdf_pages("cover", data))


def _blurb(settings: Settings, puzzles: Sequence[Puzzle]) -> str:
    found = set(map(level_name, puzzles))
    levels = [level for level in LEVELS if level in found]
    span = f", from {levels[0]} to {levels[-1]}" if len(levels) > 1 else ""
    lines = [
        "Turn one word into another by changing a single letter at each step.",
        "",
        f"{len(puzzles):,} puzzle{'s' * (len(puzzles) > 1)}{span}",
        "Each has exactly one answer",
        "Large print throughout" if settings.large_print else "Roomy boxes to write in",
    ]
    return "\n".join(lines + ["All the answers at the back"] * (settings.answers == "back"))
