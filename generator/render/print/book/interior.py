"""Typesets a book's pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from generator.kinds import DEFAULT_KIND
from generator.kinds.kind import Kind
from generator.proving.gate import Claim
from generator.puzzle import Puzzle, boxes_of, kind_of, kinds_in, marks_of, shown_boxes
from generator.render.examples import example, working
from generator.render.instructions import how_to_play, kind_name, row_clues
from generator.render.print import printer
from generator.render.print.book.sections import Section
from generator.render.print.book.volume import Volume
from generator.render.print.drawing import (
    boxes_across,
    draw,
    number_width,
    printable,
    running_words,
    wrap,
)
from generator.render.print.layout import Frame, paginate
from generator.render.print.typeset import bind, measure, pdf_pages, text_width

_OUTSIDE, _TOP, _BOTTOM = 0.5, 0.9, 0.75
_GUTTER_EASE = 0.25
"""Added to the printer's least inside margin, so that a pen can reach the boxes."""


def typeset_book(book: Volume) -> bytes:
    """The interior, with the key unless that is separate or unwanted."""
    return _typeset(book, is_key_alone=False)


def typeset_key(book: Volume) -> bytes:
    return _typeset(book, is_key_alone=True)


def _typeset(book: Volume, is_key_alone: bool) -> bytes:
    """The inside margin depends on the page count and the reverse, so widen it until they agree."""
    inside = printer.inside_margin(0)
    while True:
        data = _data(book, inside + _GUTTER_EASE, is_key_alone)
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


def _data(book: Volume, inside: float, is_key_alone: bool) -> dict[str, Any]:
    settings, puzzles, sizes, text = book.settings, book.puzzles, book.sizes, book.text
    trim = printer.TRIMS[settings.trim]
    width, height = trim.width - inside - _OUTSIDE, trim.height - _TOP - _BOTTOM
    frame = Frame(width, height, sizes, book.style, text, settings.per_page)

    keyed = puzzles if is_key_alone or settings.answers == "back" else []
    answers = ["  ".join(puzzle.solution) for puzzle in keyed]
    hints = [_hint(puzzle, frame) for puzzle in puzzles if settings.hints and not is_key_alone]
    measure([*answers, *hints, "0123456789. "])
    indent = number_width(len(puzzles), sizes.key)

    def columns(lines: list[str]) -> int:
        """As many as let most lines stay whole."""
        widths = sorted(text_width(line, sizes.key) for line in lines) or [width]
        needed = indent + sizes.key / 144 + widths[len(widths) * 2 // 3]
        return max(1, min(3, int(1.04 * width / (needed + 0.04 * width))))

    ornament = replace(book.style, box=sizes.least_box + 0.04).as_answer()
    return {
        "text": text.table("book"),
        "width": trim.width,
        "height": trim.height,
        "margins": {"inside": inside, "outside": _OUTSIDE, "top": _TOP, "bottom": _BOTTOM},
        "sizes": sizes._asdict(),
        "title": printable(book.title),
        "running": _running_head(book.title, frame),
        "subtitle": text("book.answers") if is_key_alone else printable(book.subtitle),
        "author": printable(settings.author),
        "ornament": draw(example(DEFAULT_KIND, puzzles), ornament),
        "copyright": list(map(printable, filter(None, _copyright(book)))),
        "dedication": printable(settings.dedication),
        "introduction": printable(settings.introduction),
        "lessons": [_lesson(kind, puzzles, frame) for kind in kinds_in(puzzles)],
        "sections": [] if is_key_alone else list(_sections(book.sections, frame)),
        "indent": indent,
        "hints": hints,
        "hint_columns": columns(hints),
        "key": list(map(running_words, keyed)),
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
            "span": frame.text("section.span", count=len(puzzles), first=first, last=last),
            "rules": [how_to_play(kind, puzzles, frame.text) for kind in kinds_in(puzzles)],
            "pages": paginate(puzzles, first, frame),
        }
        first = last + 1


def _running_head(title: str, frame: Frame) -> str:
    first, *rest = wrap(title, frame.sizes.small, frame.width - 0.3) or [""]
    return first + "…" * bool(rest)


def _lesson(kind: Kind, puzzles: Sequence[Puzzle], frame: Frame) -> dict[str, Any]:
    shown, text = example(kind, puzzles), frame.text
    most = (frame.width - 0.4) / (2 * boxes_across(shown))
    style = replace(frame.style, box=min(frame.sizes.least_box + 0.06, most))
    has_clues = any(any(row_clues(puzzle)) for puzzle in puzzles if kind_of(puzzle) is kind)
    return {
        "name": kind_name(kind, text),
        "rule": how_to_play(kind, [shown, *puzzles], text),
        "is_wide": bool(shown.clues),
        "puzzle": draw(shown, style, frame.width),
        "answer": draw(shown, style.as_answer(), frame.width),
        "steps": working(shown, style.cased, text) + [text("rules.clues")] * has_clues,
    }


def _hint(puzzle: Puzzle, frame: Frame) -> str:
    """The first changed letter that is not printed in its row."""
    changes = [(t, p) for t, p in enumerate(marks_of(puzzle)) if p is not None]
    blanks = [
        (t, p) for t, row in enumerate(shown_boxes(puzzle)) for p, c in enumerate(row) if not c
    ]
    t, p = next(chain(filter(blanks.__contains__, changes), blanks, changes))
    letter = frame.style.cased(boxes_of(puzzle)[t][p])
    return frame.text("book.hint", row=t + 1, position=p + 1, letter=letter)


def _copyright(book: Volume) -> Iterator[str]:
    settings, text = book.settings, book.text
    yield book.title
    if settings.copyright is not None:
        yield settings.copyright
    elif holder := " ".join(filter(None, (str(settings.year or ""), settings.author))):
        yield text("copyright.held", holder=holder.removesuffix("."))
    else:
        yield text("copyright.reserved")
    yield settings.isbn and text("copyright.isbn", isbn=settings.isbn)
    if book.claim is Claim.ONE_ANSWER:
        referees = (section.proved.provenance.referee for section in book.sections)
        names = dict.fromkeys(
            text(f"copyright.{'built_in' if each.words is None else 'own'}_list", name=each.name)
            for each in referees
        )
        yield text("copyright.checked", lists=text.series(list(names), "series.or"))
