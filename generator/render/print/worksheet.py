"""Typesets classroom sheets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from generator.proving.gate import ProvedSet
from generator.render.instructions import for_pupils
from generator.render.print.drawing import Style, number_width, printable, running_words
from generator.render.print.layout import Frame, Page, paginate
from generator.render.print.printer import TRIMS
from generator.render.print.sheet_settings import SheetSettings
from generator.render.print.sizes import SHEET
from generator.render.print.typeset import bind, pdf_pages
from generator.render.wording import Catalogue

_MARGIN = 0.6
_TOP = 1.62
"""The height of the name line, the title and the instructions."""


class _Support(NamedTuple):
    letter: str  # not a level, so that a sheet does not tell a child that it is the easy one
    has_shading: bool
    has_bank: bool


_SUPPORT = (_Support("A", False, False), _Support("B", True, False), _Support("C", True, True))


class Worksheet:
    """The pupils' pages, and the teacher's key on pages of its own."""

    def __init__(self, proved: ProvedSet, settings: SheetSettings, text: Catalogue) -> None:
        self._puzzles, self._settings, self._text = proved.puzzles, settings, text
        levels = _SUPPORT if settings.support else _SUPPORT[:1]
        self.pages = [page for level in levels for page in self._pages(level)]

    def pdf(self, with_key: bool) -> bytes:
        return self._typeset(self.pages, with_key)

    def key_pdf(self) -> bytes:
        return self._typeset([], with_key=True)

    def _pages(self, level: _Support) -> Iterator[Page]:
        """Every level of support has the same ladders on the same sheets."""
        size, support, text = TRIMS[self._settings.trim], self._settings.support, self._text
        style = Style(SHEET.usual_box, False, SHEET.clue, mark_changes=level.has_shading)
        width, height = size.width - 2 * _MARGIN, size.height - 2 * _MARGIN - _TOP
        frame = Frame(width, height, SHEET, style, text, word_bank=support)
        advice = [text("sheet.shading")] * level.has_shading + [
            text("sheet.use_bank")
        ] * level.has_bank
        # A level is a judgement that a pupil does not need to see.
        plain = [replace(puzzle, difficulty=None) for puzzle in self._puzzles]
        for number, page in enumerate(paginate(plain, 1, frame), 1):
            blocks = page["puzzles"]
            shown = [self._puzzles[block["number"] - 1] for block in blocks]
            yield {
                **page,
                "puzzles": [each if level.has_bank else {**each, "bank": ()} for each in blocks],
                "name": text("sheet.label", number=number, letter=level.letter * support),
                "instructions": " ".join([for_pupils(shown, text), *advice]),
            }

    def _typeset(self, pages: list[Page], with_key: bool) -> bytes:
        size, text, title = TRIMS[self._settings.trim], self._text, self._settings.title
        title = printable(text("book.title") if title is None else title)
        keyed = self._puzzles if with_key else ()
        data: dict[str, Any] = {
            "text": {**text.table("sheet"), "key_note": text("sheet.key_note", title=title)},
            "width": size.width,
            "height": size.height,
            "margin": _MARGIN,
            "top": _TOP,
            "sizes": SHEET._asdict(),
            "title": title,
            "pages": pages,
            "key": list(map(running_words, keyed)),
            "indent": number_width(len(keyed), SHEET.key),
        }
        return bind(pdf_pages("worksheet", data))
