"""Typesets a book's pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from generator.book import printer
from generator.book.drawing import Style, draw, number_width, printable, running_words, wrap
from generator.book.examples import example, working
from generator.book.layout import Frame, Sizes, paginate
from generator.book.settings import Section, Settings
from generator.book.typeset import bind, measure, pdf_pages, text_width
from generator.header import list_from
from generator.instructions import NAMES, how_to_play, kinds_in
from models.ladder import BLANK, changed_position
from models.puzzle import Puzzle

USUAL = Sizes(11, 9, 13, 22, 9, 10, least_box=0.3, usual_box=0.36, most_box=0.5)
LARGE = Sizes(18, 18, 20, 26, 18, 18, least_box=0.36, usual_box=0.46, most_box=0.66)

_OUTSIDE, _TOP, _BOTTOM = 0.5, 0.9, 0.75
_GUTTER_EASE = 0.25
"""Added to the printer's least inside margin, so that a pen can reach the boxes."""


def typeset_book(settings: Settings, sections: Sequence[Section]) -> bytes:
    """The interior, with the key unless that is separate or unwanted."""
    return _typeset(settings, sections, is_key_alone=False)


def typeset_key(settings: Settings, sections: Sequence[Section]) -> bytes:
    return _typeset(settings, sections, is_key_alone=True)


def all_puzzles(sections: Sequence[Section]) -> list[Puzzle]:
    return [puzzle for section in sections for puzzle in section.puzzles]


def subtitle(settings: Settings, puzzles: Sequence[Puzzle]) -> str:
    if settings.subtitle is not None:
        return settings.subtitle
    noun = "large-print puzzle" if settings.large_print else "puzzle"
    return f"{len(puzzles):,} {noun}s, one answer each" if len(puzzles) > 1 else f"One {noun}"


def book_style(settings: Settings) -> Style:
    sizes = LARGE if settings.large_print else USUAL
    return Style(sizes.usual_box, settings.case == "upper", sizes.clue, least_letter=sizes.small)


def _typeset(settings: Settings, sections: Sequence[Section], is_key_alone: bool) -> bytes:
    """The inside margin depends on the page count and the reverse, so widen it until they agree."""
    inside = printer.inside_margin(0)
    while True:
        data = _data(settings, sections, inside + _GUTTER_EASE, is_key_alone)
        needed = printer.inside_margin(_fewest_pages(data))
        if needed <= inside:
            pages = pdf_pages("book", data)
            needed = printer.inside_margin(len(pages) + len(pages) % 2)
            if needed <= inside:
                return bind(pages, even=True)
        inside = needed


def _fewest_pages(data: dict[str, Any]) -> int:
    """A lower bound, which mostly saves typesetting a thick book a second time."""
    lines = data["height"] / (data["sizes"]["key"] / 44)
    listed = len(data["key"]) / data["key_columns"] + len(data["hints"]) / data["hint_columns"]
    return 4 + sum(1 + len(section["pages"]) for section in data["sections"]) + int(listed / lines)


def _data(
    settings: Settings, sections: Sequence[Section], inside: float, is_key_alone: bool
) -> dict[str, Any]:
    trim, sizes = printer.TRIMS[settings.trim], LARGE if settings.large_print else USUAL
    width, height = trim.width - inside - _OUTSIDE, trim.height - _TOP - _BOTTOM
    style, puzzles = book_style(settings), all_puzzles(sections)
    frame = Frame(width, height, sizes, style, settings.per_page)

    keyed = puzzles if is_key_alone or settings.answers == "back" else []
    answers = ["  ".join(puzzle.solution) for puzzle in keyed]
    hints = [_hint(puzzle, style) for puzzle in puzzles if settings.hints and not is_key_alone]
    measure([*answers, *hints, "0123456789. "])
    indent = number_width(len(puzzles), sizes.key)

    def columns(lines: list[str]) -> int:
        """As many as let most lines stay whole."""
        widths = sorted(text_width(line, sizes.key) for line in lines) or [width]
        needed = indent + sizes.key / 144 + widths[len(widths) * 2 // 3]
        return max(1, min(3, int(1.04 * width / (needed + 0.04 * width))))

    ornament = replace(style, box=sizes.least_box + 0.04).as_answer()
    return {
        "width": trim.width,
        "height": trim.height,
        "margins": {"inside": inside, "outside": _OUTSIDE, "top": _TOP, "bottom": _BOTTOM},
        "sizes": sizes._asdict(),
        "title": printable(settings.title),
        "running": _running_head(settings.title, frame),
        "subtitle": "Answers" if is_key_alone else printable(subtitle(settings, puzzles)),
        "author": printable(settings.author),
        "ornament": draw(example("full-change", puzzles), ornament),
        "copyright": list(map(printable, filter(None, _copyright(settings, sections)))),
        "dedication": printable(settings.dedication),
        "introduction": printable(settings.introduction),
        "lessons": [_lesson(kind, puzzles, frame) for kind in kinds_in(puzzles)],
        "sections": [] if is_key_alone else list(_sections(sections, frame)),
        "indent": indent,
        "hints": hints,
        "hint_columns": columns(hints),
        "key": [running_words(puzzle.solution) for puzzle in keyed],
        "key_columns": columns(answers),
    }


def _sections(sections: Sequence[Section], frame: Frame) -> Iterator[dict[str, Any]]:
    first = 1
    for section in sections:
        puzzles, title = section.puzzles, printable(section.title or "")
        last = first + len(puzzles) - 1
        yield {
            "title": title,
            "running": _running_head(title, frame),
            "span": f"Puzzles {first} to {last}" if last > first else f"Puzzle {first}",
            "rules": [how_to_play(kind, puzzles) for kind in kinds_in(puzzles)],
            "pages": paginate(puzzles, first, frame),
        }
        first = last + 1


def _running_head(title: str, frame: Frame) -> str:
    first, *rest = wrap(title, frame.sizes.small, frame.width - 0.3) or [""]
    return first + "…" * bool(rest)


def _lesson(kind: str, puzzles: Sequence[Puzzle], frame: Frame) -> dict[str, Any]:
    shown = example(kind, puzzles)
    style = replace(frame.style, box=min(frame.sizes.least_box + 0.06, (frame.width - 0.4) / 8))
    has_clues = any(puzzle.clues for puzzle in puzzles if puzzle.kind == kind)
    clue_note = ["A clue beside a row describes the word that goes there."] * has_clues
    return {
        "name": NAMES[kind],
        "rule": how_to_play(kind, [shown, *puzzles]),
        "puzzle": draw(shown, style),
        "answer": draw(shown, style.as_answer()),
        "steps": working(shown, style) + clue_note,
    }


def _hint(puzzle: Puzzle, style: Style) -> str:
    """The first changed letter that is not printed in its row."""
    words = puzzle.solution
    changes = [(t, changed_position(words[t - 1], words[t])) for t in range(1, len(words))]
    blanks = [(t, p) for t, row in enumerate(puzzle.rows) for p, c in enumerate(row) if c == BLANK]
    t, p = next(chain(filter(blanks.__contains__, changes), blanks, changes))
    return f"Row {t + 1}: letter {p + 1} is {style.cased(words[t][p])}"


def _copyright(settings: Settings, sections: Sequence[Section]) -> Iterator[str]:
    yield settings.title
    if settings.copyright is not None:
        yield settings.copyright
    else:
        holder = " ".join(filter(None, (str(settings.year or ""), settings.author)))
        notice = f"Copyright © {holder.removesuffix('.')}. " if holder else ""
        yield f"{notice}All rights reserved."
    yield settings.isbn and f"ISBN {settings.isbn}"
    referees = [list_from(section.puzzles[0]._header, "referee") for section in sections]
    names = dict.fromkeys(
        f"the “{each.name}” word list, drawn from SCOWL by Kevin Atkinson and others"
        if each.is_builtin
        else f"the word list “{each.name}”"
        for each in referees
    )
    yield f"Each puzzle was checked for a second answer against {' or '.join(names)}."
