"""The sizes and contents of a drawn ladder, for templates/ladder.typ. Lengths are in inches."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import repeat
from math import floor
from typing import Any

from generator.puzzle import Puzzle, boxes_of, marks_of, moves_of, shown_boxes
from generator.render.instructions import caveat, loose_clues, prompts, row_clues, shown_title
from generator.render.print.typeset import USUAL_FONT, text_width
from generator.render.spaces import NO_BREAK, unglued
from generator.render.wording import Catalogue
from generator.words.phonics import silent_e
from models.ladder import is_whole
from wordlists.dialect import Dialect
from wordlists.normalise import Alphabet, capitals, tidy
from wordlists.pictures import pictured, svg

Drawing = dict[str, Any]

CLUE_INDENT = 0.14
_LONGEST_WORD = 16
BOLD = 1.08
"""How much wider bold type is, at most."""

_CLUES_APART = 0.45
LINE = 1.2 / 72
"""The height of a line of text, for each point of its size."""


@dataclass(frozen=True)
class Style:
    """How ladders are drawn."""

    box: float
    text: Catalogue
    upper: bool = True
    clue_size: float = 10
    least_letter: float = 0
    solved: bool = False
    mark_changes: bool = False  # shade the box that each step changes
    alphabet: Alphabet = Alphabet.GENERAL
    font: str = USUAL_FONT
    pictures: bool = False
    dialect: Dialect = Dialect.US

    def cased(self, word: str) -> str:
        return capitals(word, self.alphabet) if self.upper else word

    def as_answer(self) -> "Style":
        return replace(self, solved=True, mark_changes=True)

    def lines(self, text: str | None, room: float) -> tuple[str, ...]:
        return wrap(text or "", self.clue_size, floor(100 * room) / 100, self.font)

    def width(self, lines: Iterable[str]) -> float:
        return max((text_width(line, self.clue_size, self.font) for line in lines), default=0)

    @property
    def line(self) -> float:
        return self.clue_size * LINE


def draw(puzzle: Puzzle, style: Style, room: float = 6) -> Drawing:
    """A puzzle, with its title and clues wrapped so that it is at most `room` wide."""
    gap, across = 0.14 * style.box, boxes_across(puzzle) * style.box
    pictures = _pictures(puzzle, style)
    text_at = across + CLUE_INDENT + any(pictures) * (style.box + CLUE_INDENT)
    rungs = [
        {**boxes, "picture": picture, **_beside(prompt, clue, style, room - text_at)}
        for boxes, picture, prompt, clue in zip(
            _boxes(puzzle, style),
            pictures,
            prompts(puzzle, style.text),
            row_clues(puzzle),
            strict=True,
        )
    ]
    title, note = (
        style.lines(shown_title(puzzle), room / BOLD),
        style.lines(caveat(puzzle, style.text), room),
    )
    head = len(title + note) * style.line + 0.05 * bool(title + note)
    tall = gap + sum(rung["height"] + gap for rung in rungs)
    beside = max(rung["width"] for rung in rungs)
    # Shuffled clues are a list beside the ladder, or under it where prompts have that place.
    list_at, list_top = (0, tall + gap) if beside else (text_at + CLUE_INDENT, gap)
    tick = 1.4 * style.clue_size / 72
    loose = [style.lines(clue, room - list_at - tick) for clue in loose_clues(puzzle)]
    list_height = sum((len(lines) + _CLUES_APART) * style.line for lines in loose)
    widths = [
        across + any(pictures) * (style.box + CLUE_INDENT),
        bool(beside) * (text_at + beside),
        BOLD * style.width(title),
        style.width(note),
        *(list_at + tick + style.width(lines) for lines in loose),
    ]
    return {
        **_scale(puzzle, style),
        "title": title,
        "note": note,
        "head": head,
        "rungs": rungs,
        "loose": {"clues": loose, "x": list_at, "y": list_top, "tick": tick, "apart": _CLUES_APART},
        "gap": gap,
        "indent": CLUE_INDENT,
        "text_at": text_at,
        "width": max(widths),
        "height": head + max(tall, bool(loose) * (list_top + list_height)),
    }


def bare(
    puzzle: Puzzle, style: Style, heights: Sequence[float] = (), gap: float | None = None
) -> Drawing:
    """The boxes and rails alone, for a page that sets the text itself."""
    gap = 0.14 * style.box if gap is None else gap
    heights = heights or [style.box] * len(puzzle.rows)
    rungs = [
        {**boxes, "picture": None, "prompt": (), "clue": (), "height": height}
        for boxes, height in zip(_boxes(puzzle, style), heights, strict=True)
    ]
    return {
        **_scale(puzzle, style),
        "title": (),
        "note": (),
        "head": 0,
        "rungs": rungs,
        "loose": {"clues": (), "y": 0},
        "gap": gap,
        "width": boxes_across(puzzle) * style.box,
        "height": sum(heights) + (len(rungs) + 1) * gap,
    }


def texts_of(puzzles: Iterable[Puzzle], text: Catalogue) -> Iterator[str]:
    """All that `draw` will measure, so that it can be measured at once."""
    for puzzle in puzzles:
        found = (shown_title(puzzle), caveat(puzzle, text), *prompts(puzzle, text))
        yield from map(printable, filter(None, (*found, *(puzzle.clues or ()))))


def boxes_across(puzzle: Puzzle) -> int:
    return max(map(len, boxes_of(puzzle)))


def running_words(puzzle: Puzzle) -> list[tuple[str, str, str]]:
    """Each word cut round its changed letter. A key is in lower case, which reads more easily."""
    return [
        ("".join(w), "", "") if p is None else ("".join(w[:p]), w[p], "".join(w[p + 1 :]))
        for w, p in zip(boxes_of(puzzle), marks_of(puzzle), strict=True)
    ]


def number_width(count: int, size: float) -> float:
    """The room that a list of `count` entries needs for its bold numbers."""
    return 1.15 * text_width("0" * len(str(count)) + ".", size)


def printable(text: str) -> str:
    """Text without the control characters and invisible marks that no font draws."""
    pieces = re.split(
        f"([{NO_BREAK}])", unglued(text).encode(errors="replace").decode().replace("\r", "")
    )
    text = "".join(piece if piece in NO_BREAK else tidy(piece) for piece in pieces)
    return "".join(c if c == "\n" or (c >= " " and c != "\x7f") else " " for c in text)


@lru_cache(maxsize=65_536)
def wrap(text: str, size: float, room: float, font: str = USUAL_FONT) -> tuple[str, ...]:
    """Lines at most `room` wide. A wider word breaks at its hyphens, or else where it must."""
    lines: list[str] = []
    for word in re.findall(rf"[\S{NO_BREAK}]+", printable(text)):
        pieces = [word]
        if text_width(word, size, font) > room:
            parts = re.split(r"(?<=\w[-/–—])(?=\w)", word)
            # A word of ordinary length is never cut: the layout gives it a wider column instead.
            pieces = [c for part in parts for c in (part if len(part) > _LONGEST_WORD else [part])]
        for at, piece in enumerate(pieces):
            joined = lines[-1] + " " * (at == 0) + piece if lines else ""
            if lines and text_width(joined, size, font) <= room:
                lines[-1] = joined
            else:
                lines.append(piece)
    return tuple(lines)


def _scale(puzzle: Puzzle, style: Style) -> Drawing:
    return {
        "has_rails": not moves_of(puzzle),
        "box": style.box,
        "letter": max(style.least_letter, 42 * style.box),
        "edge": 0.73 if style.upper else 0.56,  # the height that is centred: capitals, or x
        "clue": style.clue_size,
        "line": style.line,
    }


def _beside(prompt: str, clue: str | None, style: Style, room: float) -> dict[str, Any]:
    """A rung's text: its prompt, in bold, over its clue."""
    bold, plain = style.lines(prompt, room / BOLD), style.lines(clue, room)
    return {
        "prompt": bold,
        "clue": plain,
        "width": max(BOLD * style.width(bold), style.width(plain)),
        "height": max(style.box, len(bold + plain) * style.line),
    }


def _pictures(puzzle: Puzzle, style: Style) -> list[str | None]:
    has_any = style.pictures and not puzzle.shuffle_clues
    return [
        svg(word, style.dialect)
        if has_any and not is_whole(row) and word in pictured(style.dialect)
        else None
        for word, row in zip(puzzle.solution, puzzle.rows, strict=True)
    ]


def _boxes(puzzle: Puzzle, style: Style) -> Iterator[dict[str, Any]]:
    """The letters of each rung, a style for each of its boxes, and the box of any silent e."""
    marks = marks_of(puzzle) if style.mark_changes else repeat(None)
    for shown, whole, mark in zip(shown_boxes(puzzle), boxes_of(puzzle), marks, strict=False):
        empty = "a" if style.solved else "b"
        styles = ["s" if all(shown) else "g" if box else empty for box in shown]
        if mark is not None and (style.solved or not all(shown)):
            styles[mark] = "m"
        if style.mark_changes:  # so that shading has one meaning
            styles = ["g" if each == "s" else each for each in styles]
        yield {
            "letters": list(map(style.cased, whole if style.solved else shown)),
            "styles": "".join(styles),
            "silent": silent_e(tuple(whole)) if puzzle.graphemes else None,
        }
