"""Lays out and typesets classroom sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.print.block import Placed
from generator.print.fitting import Frame
from generator.print.font import Font, built_in_font
from generator.print.ladder import answer_words
from generator.print.overflow import with_overflow_fixes
from generator.print.packing import pack
from generator.print.preview import PIXELS, PreviewPage
from generator.print.printer import TRIMS
from generator.print.sizes import BlockSize, SizeRange
from generator.print.style import Style
from generator.print.text import printable
from generator.print.text_errors import UserText, puzzle_texts
from generator.print.typeset import Document, Page
from generator.products.worksheet.listed import ListWords
from generator.products.worksheet.print.credit import credit_line, with_licences
from generator.products.worksheet.print.front_matter import copyright_line, focus_of, front_matter
from generator.products.worksheet.print.sharing import (
    PRACTICE_COLUMNS,
    PRACTICE_ROW,
    Sheet,
    practice_sheets,
    shared_sheets,
)
from generator.products.worksheet.settings import SheetSettings
from generator.products.worksheet.week import SHEETS_A_WEEK
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, moves_of
from generator.wording import Catalogue
from generator.wording.instructions import for_dictation, for_pupils
from generator.wording.script import script
from generator.wording.stored import translated

_TEMPLATE = Path(__file__).parents[1] / "templates" / "sheets.typ"
_LADDER_SIZES = SizeRange(BlockSize(0.36, 10), BlockSize(0.52, 14), BlockSize(0.64, 14))
_CHAIN_SIZES = SizeRange(BlockSize(0.33, 10), BlockSize(0.44, 15), BlockSize(1, 15))

_MARGIN = 0.6
_TOP = 1.55
"""The height of the name line, the title and the instructions."""


class _Support(NamedTuple):
    letter: str  # not a level, so that a sheet does not tell a child that it is the easy one
    advice: tuple[str, ...] = ()
    has_shading: bool = False
    has_bank: bool = False
    is_harder: bool = False


_NO_LIST = ListWords()
_PLAIN = _Support("")
_SUPPORT = (
    _Support("A", is_harder=True),
    _Support("B", ("sheet.shading",), has_shading=True),
    _Support("C", ("sheet.shading", "sheet.use_bank"), has_shading=True, has_bank=True),
)


def sheet_font() -> Font:
    return built_in_font("Andika")  # which is made for early readers


class Worksheet:
    """The pupils' pages, and the teacher's key on pages of its own."""

    def __init__(
        self,
        proved: ProvedSet,
        settings: SheetSettings,
        text: Catalogue,
        words: ListWords = _NO_LIST,
        asks_for_clues: bool = False,
    ) -> None:
        self._puzzles, self._dialect = translated(proved, text).puzzles, proved.provenance.dialect
        self._lesson = proved.provenance.options.lesson(self._dialect)
        self._is_dictation = not asks_for_clues and all(each.graphemes for each in self._puzzles)
        self._settings, self._text = settings, text
        self._title = printable(text("book.title") if settings.title is None else settings.title)
        self._words = words._replace(practice=list(map(printable, words.practice)))
        self._trim = TRIMS[settings.trim or text("language.paper")]
        self._style = Style(
            text,
            sheet_font(),
            small=11,
            is_upper=False,
            label_height=0.3,
            number_size=16,
            has_word_bank=settings.support,
            pictures=self._dialect if settings.pictures else None,
            shows_prompts=not self._is_dictation,
            shows_clues=not self._is_dictation,
        )
        self._sheets = with_overflow_fixes(self._lay_out, settings, self._trim)
        levels = _SUPPORT if settings.support else [_PLAIN]
        self.pages = [page for level in levels for page in self._pages(level)]
        self._front: list[Page] = []
        self._copyright = copyright_line(proved.provenance, settings, text) * settings.pack
        if settings.pack:
            self._front = front_matter(
                proved, self._sheets, settings, self._style, words, self._is_dictation
            )
            for number, page in enumerate(self.pages, len(self._front) + 1):
                page["name"] = text("pack.sheet_on_page", sheet=page["name"], page=number)

    def pdf(self, with_key: bool) -> bytes:
        pdf = self._document().pdf([*self._front, *self.pages, *[self._key()] * with_key])
        return with_licences(pdf) if any(page["credit"] for page in self.pages) else pdf

    def key_pdf(self) -> bytes:
        return self._document().pdf([self._key()])

    def preview_pages(self) -> Iterator[PreviewPage]:
        document, key = self._document(), self._key()
        # Typesetting it all finds any text that cannot be printed, and counts the key's pages.
        pages = [*self._front, *self.pages]
        every = pages if self._settings.answers == "none" else [*pages, key]
        key_pages = len(list(document.pdf_pages(every))) - len(pages)
        draw = partial(document.preview, dpi=PIXELS / self._trim.height)
        for page in self._front:
            yield PreviewPage(page["part"], "", partial(draw, page))
        for page in self.pages:
            yield PreviewPage("sheet", page["name"], partial(draw, page), page["bounds"])
        for index in range(key_pages):
            yield PreviewPage("key", str(index + 1), partial(draw, key, index=index))

    def _lay_out(self, settings: SheetSettings) -> list[Sheet]:
        """Pack the puzzles. Practice words go under them if there is room, or else on their own."""
        trim, puzzles = TRIMS[settings.trim] if settings.trim else self._trim, self._puzzles
        are_chains = all(map(moves_of, puzzles))
        width, height = trim.width - 2 * _MARGIN, trim.height - 2 * _MARGIN - _TOP
        sizes = _CHAIN_SIZES if are_chains or settings.pack else _LADDER_SIZES
        per_page = settings.per_page or (1 if are_chains or settings.pack else None)
        frame = Frame(width, height, self._style, sizes, per_page)
        if self._words.listed and are_chains and per_page == 1:
            fewest = len(puzzles) if settings.per_page else SHEETS_A_WEEK
            if sheets := shared_sheets(puzzles, self._words, frame, fewest):
                return sheets
        if settings.pack and per_page == 1:  # each ladder is as large as its sheet allows
            pages = [page for n, p in enumerate(puzzles, 1) for page in pack([p], frame, n)]
        else:
            pages = pack(puzzles, frame)
        sheets = list(map(Sheet, pages))
        return sheets + practice_sheets(self._words.practice, frame)

    def _pages(self, level: _Support) -> Iterator[Page]:
        text = self._text
        style = replace(self._style, marks_changes=level.has_shading, has_word_bank=level.has_bank)
        style = replace(style, shows_boxes=not (level.is_harder and self._is_dictation))
        for number, (placed, practice) in enumerate(self._sheets, 1):
            placed = list(map(_with_less_help, placed)) if level.is_harder else placed
            puzzles = [each.puzzle for each in placed]
            yield {
                "name": text("sheet.label", number=number, letter=level.letter),
                "focus": focus_of(self._lesson, text, puzzles),
                "instructions": " ".join([self._rules(puzzles, level), *map(text, level.advice)]),
                "bounds": {p.number: p.bounds(_MARGIN, _MARGIN + _TOP, self._trim) for p in placed},
                "puzzles": [each.drawing(style) for each in placed],
                "practice": practice,
                "credit": credit_line(puzzles, style),
            }

    def _rules(self, puzzles: Sequence[Puzzle], level: _Support) -> str:
        if self._is_dictation:
            return for_dictation(puzzles, self._text, has_boxes=not level.is_harder)
        return for_pupils(puzzles, self._text, has_prompts=not level.is_harder) if puzzles else ""

    def _key(self) -> Page:
        text, puzzles = self._text, self._puzzles
        note = "script_note" if any(puzzle.graphemes for puzzle in puzzles) else "key_note"
        notes = [text(f"sheet.{note}", title=self._title)]
        notes += [text("sheet.key_listed")] * bool(self._words.listed)
        return {
            "note": " ".join(notes),
            "answers": [
                {
                    "words": answer_words(puzzle),
                    "listed": [word in self._words.listed for word in puzzle.solution],
                    "script": script(puzzle, text, self._dialect, self._is_dictation),
                    "secret": puzzle.secret and puzzle.secret.text,
                    "is_secret_listed": bool(
                        puzzle.secret and puzzle.secret.text.lower() in self._words.listed
                    ),
                }
                for puzzle in puzzles
            ],
        }

    def _document(self) -> Document:
        data = {
            "text": self._text.table("sheet"),
            "width": self._trim.width,
            "height": self._trim.height,
            "margin": _MARGIN,
            "top": _TOP,
            "practice": {"row": PRACTICE_ROW, "columns": PRACTICE_COLUMNS},
            "sizes": {"body": 13, "heading": 24, "key": 15},
            "title": self._title,
            "copyright": self._copyright,
        }
        texts = [
            UserText(self._title, "the title", "title"),
            UserText(self._settings.author or "", "the author", "author"),
            UserText(self._settings.terms or "", "the terms", "terms"),
            *(UserText(word, f"the word {word!r}", "theme") for word in self._words.practice),
            *puzzle_texts(self._puzzles),
        ]
        return Document(_TEMPLATE, self._text.code, self._style.font, data, texts)


def _with_less_help(placed: Placed) -> Placed:
    """A chain without its prompts, or a ladder without the clues that it does not need."""
    puzzle, block = placed.puzzle, placed.block
    blank = [each._replace(lines=(), height=0) for each in block.prompts]
    if puzzle.settled_by:
        return placed._replace(block=block._replace(prompts=blank, has_prompt_column=False))
    bare = block._replace(clues=blank, shuffled=[], has_text=block.is_secret_beside)
    return placed._replace(puzzle=replace(puzzle, clues=None), block=bare)
