"""Typesets a book's cover."""

from dataclasses import replace

from generator.difficulty.levels import LEVELS
from generator.kinds import DEFAULT_KIND
from generator.proving.gate import Claim
from generator.puzzle import level_name
from generator.render.examples import example
from generator.render.instructions import shown_stars
from generator.render.print import printer
from generator.render.print.book.settings import Settings
from generator.render.print.book.volume import Volume
from generator.render.print.drawing import draw, printable
from generator.render.print.typeset import bind, pdf_pages


def spine_width(settings: Settings, pages: int) -> float:
    return pages * printer.SPINE_PER_PAGE[settings.paper]


def cover_size(settings: Settings, pages: int) -> tuple[float, float]:
    trim, bleed = printer.TRIMS[settings.trim], 2 * printer.BLEED
    return 2 * trim.width + spine_width(settings, pages) + bleed, trim.height + bleed


def typeset_cover(book: Volume, pages: int) -> bytes:
    settings = book.settings
    trim, spine = printer.TRIMS[settings.trim], spine_width(settings, pages)
    style, large = book.style, settings.large_print
    solved = replace(style, box=0.064 * trim.height).as_answer()
    has_spine_text = pages >= printer.FEWEST_PAGES_FOR_SPINE_TEXT
    blurb = _blurb(book) if settings.blurb is None else settings.blurb
    # Large type, or the publisher's own longer text, needs the room that the sample would take.
    has_sample = len(blurb) < 500 and not (large and trim.width < 7)
    shown = example(DEFAULT_KIND, book.puzzles)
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
        "title": printable(book.title),
        "subtitle": printable(book.subtitle),
        "author": printable(settings.author),
        "slogan": book.text("cover.slogan"),
        "blurb": printable(blurb),
        "answer": draw(shown, solved),
        "sample": sample if has_sample else None,
    }
    return bind(pdf_pages("cover", data))


def _blurb(book: Volume) -> str:
    text, found = book.text, set(map(level_name, book.puzzles))
    levels = [text(f"level.{level}") for level in LEVELS if level in found]
    if stars := sorted(set(filter(None, map(shown_stars, book.puzzles)))):
        levels = [text("label.stars", count=count) for count in stars]
    size = text("cover.puzzles", count=len(book.puzzles))
    if len(levels) > 1:
        size = text(
            "cover.puzzles_rising", count=len(book.puzzles), easiest=levels[0], hardest=levels[-1]
        )
    boasts = {
        "cover.one_answer": book.claim is Claim.ONE_ANSWER,
        "cover.large_print": book.settings.large_print,
        "cover.roomy": not book.settings.large_print,
        "cover.answers_at_back": book.settings.answers == "back",
    }
    return "\n".join([text("cover.lead"), "", size, *(text(key) for key in boasts if boasts[key])])
