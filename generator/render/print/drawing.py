"""The sizes and contents of a drawn ladder, for templates/ladder.typ. Lengths are in inches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import repeat
from math import floor
from typing import Any

from generator.puzzle import Puzzle, kind_of
from generator.render.print.typeset import text_width
from models.ladder import BLANK, is_whole
from wordlists.normalise import Alphabet, capitals, tidy

Drawing = dict[str, Any]

CLUE_INDENT = 0.14
_LONGEST_WORD = 16
LINE = 1.2 / 72
"""The height of a line of text, for each point of its size."""


@dataclass(frozen=True)
class Style:
    """How ladders are drawn."""

    box: float
    upper: bool = True
    clue_size: float = 10
    least_letter: float = 0
    solved: bool = False
    mark_changes: bool = False  # shade the box that each step changes
    alphabet: Alphabet = Alphabet.GENERAL

    def cased(self, word: str) -> str:
        return capitals(word, self.alphabet) if self.upper else word

    def as_answer(self) -> "Style":
        return replace(self, solved=True, mark_changes=True)


def draw(puzzle: Puzzle, style: Style, room: float = 6) -> Drawing:
    """A puzzle, with any clues wrapped so that it is at most `room` wide."""
    across = boxes_across(puzzle) * style.box
    clues = [
        wrap(clue or "", style.clue_size, floor(100 * (room - across - CLUE_INDENT)) / 100)
        for clue in puzzle.clues or [None] * len(puzzle.rows)
    ]
    heights = [max(style.box, len(lines) * style.clue_size * LINE) for lines in clues]
    rungs = [
        {
            "letters": ["" if letter == BLANK else letter for letter in style.cased(letters)],
            "styles": styles,
            "clue": lines,
            "height": h,
        }
        for (letters, styles), lines, h in zip(_boxes(puzzle, style), clues, heights, strict=True)
    ]
    beside = [CLUE_INDENT + text_width(line, style.clue_size) for each in clues for line in each]
    gap = 0.14 * style.box
    return {
        "rungs": rungs,
        "box": style.box,
        "gap": gap,
        "indent": CLUE_INDENT,
        "letter": max(style.least_letter, 42 * style.box),
        "edge": 0.73 if style.upper else 0.56,  # the height that is centred: capitals, or x
        "clue": style.clue_size,
        "width": across + max(beside, default=0),
        "height": gap + sum(h + gap for h in heights),
    }


def boxes_across(puzzle: Puzzle) -> int:
    return max(map(len, puzzle.rows))


def running_words(puzzle: Puzzle) -> list[tuple[str, str, str]]:
    """Each word cut round its changed letter. A key is in lower case, which reads more easily."""
    marked = zip(puzzle.solution, kind_of(puzzle).marks(puzzle.solution), strict=True)
    return [(w, "", "") if p is None else (w[:p], w[p], w[p + 1 :]) for w, p in marked]


def number_width(count: int, size: float) -> float:
    """The room that a list of `count` entries needs for its bold numbers."""
    return 1.15 * text_width("0" * len(str(count)) + ".", size)


def printable(text: str) -> str:
    """Text without the control characters and invisible marks that no font draws."""
    text = tidy(text.encode(errors="replace").decode()).replace("\r", "")
    return "".join(c if c == "\n" or (c >= " " and c != "\x7f") else " " for c in text)


@lru_cache(maxsize=65_536)
def wrap(text: str, size: float, room: float) -> tuple[str, ...]:
    """Lines at most `room` wide. A wider word breaks at its hyphens, or else where it must."""
    lines: list[str] = []
    for word in printable(text).split():
        pieces = [word]
        if text_width(word, size) > room:
            parts = re.split(r"(?<=\w[-/–—])(?=\w)", word)
            # A word of ordinary length is never cut: the layout gives it a wider column instead.
            pieces = [c for part in parts for c in (part if len(part) > _LONGEST_WORD else [part])]
        for at, piece in enumerate(pieces):
            joined = lines[-1] + " " * (at == 0) + piece if lines else ""
            if lines and text_width(joined, size) <= room:
                lines[-1] = joined
            else:
                lines.append(piece)
    return tuple(lines)


def _boxes(puzzle: Puzzle, style: Style) -> Iterator[tuple[str, str]]:
    """The letters of each rung, and a style for each of its boxes."""
    marks = kind_of(puzzle).marks(puzzle.solution) if style.mark_changes else repeat(None)
    for row, word, mark in zip(puzzle.rows, puzzle.solution, marks, strict=False):
        empty = "a" if style.solved else "b"
        styles = ["s" if is_whole(row) else empty if cell == BLANK else "g" for cell in row]
        if mark is not None and (style.solved or not is_whole(row)):
            styles[mark] = "m"
        if style.mark_changes:  # so that shading has one meaning
            styles = ["g" if each == "s" else each for each in styles]
        yield word if style.solved else row, "".join(styles)
