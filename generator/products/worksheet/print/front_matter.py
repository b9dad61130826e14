"""The pages before a pack's sheets: its cover, its contents, and a page for the teacher."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from generator.print.ladder import ladder_drawing
from generator.print.style import Style
from generator.print.text import printable
from generator.print.typeset import Page
from generator.products.worksheet.listed import ListWords
from generator.products.worksheet.print.sharing import Sheet
from generator.products.worksheet.settings import SheetSettings
from generator.provenance import Provenance
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, kind_of, kinds_in
from generator.wording import Catalogue
from generator.wording.examples import example_for
from generator.wording.instructions import (
    focus_line,
    how_to_play,
    kind_name,
    secret_clue,
    shown_title,
)
from generator.words.phonics import Lesson

_SHEETS_ON_A_CONTENTS_PAGE = 40
_COVER_BOX, _COVER_HEIGHT = 0.8, 4.4
_MOST_LISTED = 60
_LEVELS = 3


def copyright_line(made: Provenance, settings: SheetSettings, text: Catalogue) -> str:
    year = made.year_made or date.today().year
    return printable(text("pack.copyright", year=year, author=settings.author or "")).strip()


def focus_of(lesson: Lesson | None, text: Catalogue, puzzles: Sequence[Puzzle]) -> str:
    """Say which spellings of a phonics lesson these puzzles practise."""
    words = (word for puzzle in puzzles for word in puzzle.solution)
    return focus_line(lesson.focus_in(words), text) if lesson else ""


def front_matter(
    proved: ProvedSet,
    sheets: Sequence[Sheet],
    settings: SheetSettings,
    style: Style,
    words: ListWords,
    is_dictation: bool,
) -> list[Page]:
    text, made, size = style.text, proved.provenance, _SHEETS_ON_A_CONTENTS_PAGE
    focus = partial(focus_of, made.options.lesson(made.dialect), text)
    levels = _LEVELS if settings.support else 1
    starts = range(0, len(sheets), size)
    first_page = len(starts) + 3
    entries = [
        (
            str(n + 1),
            focus(puzzles := [each.puzzle for each in sheet.puzzles]) or _about(puzzles, text),
            ", ".join(str(first_page + n + level * len(sheets)) for level in range(levels)),
        )
        for n, sheet in enumerate(sheets)
    ]
    key = [("", text("sheet.key"), str(first_page + levels * len(sheets)))]
    contents = [entries[start : start + size] for start in starts]
    contents[-1] += key * (settings.answers == "back")
    cover = {
        "part": "cover",
        "subject": text.opening(made.names.get("theme", "")) or focus(proved.puzzles),
        "summary": text("pack.summary", count=len(sheets)),
        "author": printable(settings.author or ""),
        "ladder": _cover_ladder(proved, style),
    }
    teacher = {
        "part": "teacher",
        "heading": text("pack.for_the_teacher"),
        "notes": _notes(proved, settings, text, words, is_dictation),
        "terms_heading": text("pack.terms_heading"),
        "terms": printable(settings.terms or text("pack.terms")),
    }
    listed = (
        {"part": "contents", "heading": text("book.contents"), "entries": e} for e in contents
    )
    return [cover, *listed, teacher]


def _about(puzzles: Sequence[Puzzle], text: Catalogue) -> str:
    """What the contents say of a sheet. It gives away nothing that the sheet does not."""
    if not puzzles:
        return text("pack.practice")
    told = (shown_title(puzzle) or secret_clue(puzzle) for puzzle in puzzles)
    starts = text("series.between").join(each.rows[0] for each in puzzles if not each.finale)
    kind = kind_name(kind_of(puzzles[0]), text)
    return next(filter(None, told), text("pack.starting_from", words=starts) if starts else kind)


def _cover_ladder(proved: ProvedSet, style: Style) -> dict[str, object]:
    """A solved example, or failing that the first puzzle with its blanks."""
    first = proved.puzzles[0]
    example = example_for(kind_of(first), proved.provenance, proved.puzzles, style.text)
    style = style.solved() if example else replace(style, marks_changes=False)
    puzzle = example or first
    return ladder_drawing(puzzle, style, min(_COVER_BOX, _COVER_HEIGHT / len(puzzle.rows) / 1.2))


def _notes(
    proved: ProvedSet,
    settings: SheetSettings,
    text: Catalogue,
    words: ListWords,
    is_dictation: bool,
) -> list[tuple[str, str]]:
    """Headings and paragraphs."""
    puzzles = proved.puzzles
    rules = " ".join(how_to_play(kind, puzzles, text) for kind in kinds_in(puzzles))
    listed = text("series.between").join(words.listed) * (len(words.listed) <= _MOST_LISTED)
    notes = {
        "how": text("pack.dictation") if is_dictation else rules,
        "use": text("pack.use") * (not is_dictation),
        "levels": text("pack.levels") * settings.support,
        "words": printable(listed),
        "pictures": text("pack.pictures") * settings.pictures,
    }
    return [(text(f"pack.heading.{name}"), note) for name, note in notes.items() if note]
