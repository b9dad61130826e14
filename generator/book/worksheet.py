"""Typesets classroom sheets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.book.drawing import Style, number_width, printable, running_words
from generator.book.layout import Frame, Page, Sizes, paginate
from generator.book.printer import TRIMS
from generator.book.typeset import bind, pdf_pages
from generator.instructions import for_pupils
from models.puzzle import Puzzle

SIZES = Sizes(13, 11, 16, 24, 15, 14, least_box=0.36, usual_box=0.52, most_box=0.64)

_MARGIN = 0.6
_TOP = 1.62
"""The height of the name line, the title and the instructions."""

# Lettered, so that a sheet does not tell a child that it is the easy one.
_SUPPORT = {
    "A": (False, False, ""),
    "B": (True, False, " The gray box shows which letter changes."),
    "C": (True, True, " The gray box shows which letter changes. Use the word bank."),
}


def lay_out_sheets(puzzles: Sequence[Puzzle], trim: str, support: bool) -> list[Page]:
    """The pupils' pages. With `support`, each level has the same ladders on the same sheets."""
    size = TRIMS[trim]
    style = Style(SIZES.usual_box, upper=False, clue_size=SIZES.clue)
    frame = Frame(size.width - 2 * _MARGIN, size.height - 2 * _MARGIN - _TOP, SIZES, style)
    # A level is a judgement that a pupil does not need to see.
    plain = [replace(puzzle, difficulty=None) for puzzle in puzzles]
    pages = []
    for letter, (shade, bank, advice) in list(_SUPPORT.items())[: None if support else 1]:
        level = replace(frame, style=replace(style, mark_changes=shade), word_bank=support)
        for number, page in enumerate(paginate(plain, 1, level), 1):
            blocks = page["puzzles"]
            shown = [puzzles[block["number"] - 1] for block in blocks]
            pages.append(
                {
                    **page,
                    "puzzles": [block if bank else {**block, "bank": ()} for block in blocks],
                    "name": f"Sheet {number}{letter * support}",
                    "instructions": for_pupils(shown) + advice,
                }
            )
    return pages


def worksheet_pdf(pages: list[Page], keyed: Sequence[Puzzle], title: str, trim: str) -> bytes:
    """The sheets, and then the answers to `keyed` on pages of their own."""
    data: dict[str, Any] = {
        "width": TRIMS[trim].width,
        "height": TRIMS[trim].height,
        "margin": _MARGIN,
        "top": _TOP,
        "sizes": SIZES._asdict(),
        "title": printable(title),
        "pages": pages,
        "key": [running_words(puzzle.solution) for puzzle in keyed],
        "indent": number_width(len(keyed), SIZES.key),
    }
    return bind(pdf_pages("worksheet", data))
