"""Arranges puzzles on pages: how large the boxes are, and how many go on a page. In inches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from generator.difficulty.levels import STARS
from generator.puzzle import Puzzle
from generator.render.instructions import grade_label, shown_stars
from generator.render.print import misfit
from generator.render.print.drawing import LINE, Style, boxes_across, draw, texts_of
from generator.render.print.sizes import MOST_COLUMNS, Sizes
from generator.render.print.typeset import measure, text_width
from generator.render.wording import Catalogue
from models.errors import LadderError
from models.ladder import hidden_words

Page = dict[str, Any]
Block = dict[str, Any]

_COLUMN_GAP = 0.4
_ROW_GAP = 0.22
_CLUE_EMS = 15
"""The least width for clues in a second column. Any narrower, and most would take three lines."""


@dataclass(frozen=True)
class Frame:
    """The space that a page has for puzzles, and how they are drawn in it."""

    width: float
    height: float
    sizes: Sizes
    style: Style
    text: Catalogue
    per_page: int | None = None
    word_bank: bool = False


def paginate(puzzles: Sequence[Puzzle], first_number: int, frame: Frame) -> list[Page]:
    """As few pages as boxes of the usual size need, with the boxes then as large as will fit."""
    measure(texts_of(puzzles, frame.text), frame.style.font)
    numbered = list(enumerate(puzzles, first_number))
    sizes = frame.sizes
    least, usual, most = (
        round(100 * b) for b in (sizes.least_box, sizes.usual_box, sizes.most_box)
    )

    def sized(hundredths: int) -> Frame:
        return replace(frame, style=replace(frame.style, box=hundredths / 100))

    for box in range(usual, least - 1, -2):
        if best := _arrange(numbered, sized(box)):
            break
    else:
        if frame.style.clue_size > sizes.least_clue and any(p.clues for p in puzzles):
            smaller = replace(frame.style, clue_size=frame.style.clue_size - 1)
            return paginate(puzzles, first_number, replace(frame, style=smaller))
        raise _misfit(numbered, sized(least))
    for larger in range(most, box, -2):
        if 0 < len(pages := _arrange(numbered, sized(larger))) <= len(best):
            return pages
    return best


def star_row(puzzle: Puzzle) -> str:
    stars = shown_stars(puzzle) or 0
    return "★" * stars + "☆" * (len(STARS) - stars) if stars else ""


def _arrange(numbered: list[tuple[int, Puzzle]], frame: Frame) -> list[Page]:
    """Pages at one box size; none if that size does not fit."""
    widest = max(boxes_across(puzzle) for _, puzzle in numbered) * frame.style.box
    has_clues = any(any(puzzle.clues or ()) for _, puzzle in numbered)
    need = widest + has_clues * _CLUE_EMS * frame.style.clue_size / 72
    most = max(1, min(MOST_COLUMNS, int((frame.width + _COLUMN_GAP) / (need + _COLUMN_GAP))))
    # With a set number to a page, the fewest columns that hold it leave the most room for clues.
    for columns in _column_choices(most, frame.per_page, has_clues):
        room = (frame.width + _COLUMN_GAP) / columns - _COLUMN_GAP
        blocks = [_block(number, puzzle, frame, room) for number, puzzle in numbered]
        if all(block["width"] <= room + 1e-9 for block in blocks):
            groups = list(_groups(blocks, columns, frame))
            if all(_height(group, columns) <= frame.height for group in groups):
                return _pages(groups, columns, has_clues, frame)
    return []


def _column_choices(most: int, per_page: int | None, has_clues: bool) -> list[int]:
    if not per_page:
        return list(range(most, 0, -1))
    square = 1 if has_clues else per_page**0.5 - 0.01
    return sorted(range(1, most + 1), key=lambda n: (per_page % n > 0, abs(n - square)))


def _block(number: int, puzzle: Puzzle, frame: Frame, room: float) -> Block:
    sizes, ladder = frame.sizes, draw(puzzle, frame.style, room)
    level = star_row(puzzle) or grade_label(puzzle, frame.text).capitalize()
    label = 1.12 * text_width(f"{number}  ", sizes.number) + text_width(level, sizes.small)
    label_width = max(label, boxes_across(puzzle) * frame.style.box)
    label_height = sizes.number * LINE + 0.02
    bank = frame.style.lines(_word_bank(puzzle, frame.text), room) if frame.word_bank else ()
    return {
        "number": number,
        "level": level,
        "ladder": ladder,
        "bank": bank,
        "label_width": label_width,
        "label_height": label_height,
        "width": max(label_width, ladder["width"], frame.style.width(bank)),
        "height": label_height + ladder["height"] + len(bank) * (0.12 + sizes.clue * LINE),
    }


def _word_bank(puzzle: Puzzle, text: Catalogue) -> str:
    hidden = hidden_words(puzzle.rows, puzzle.solution)
    bank = sorted(hidden)
    if bank == hidden:  # alphabetical order would give the answer away
        bank = bank[1:] + bank[:1]
    return text("sheet.bank", words=text("series.between").join(bank))


def _groups(blocks: list[Block], columns: int, frame: Frame) -> Iterator[list[Block]]:
    """The blocks of each page."""
    step = frame.per_page or columns
    group: list[Block] = []
    for first in range(0, len(blocks), step):
        more = blocks[first : first + step]
        if group and (frame.per_page or _height(group + more, columns) > frame.height):
            yield group
            group = []
        group += more
    yield group


def _height(group: list[Block], columns: int) -> float:
    bands = (group[first : first + columns] for first in range(0, len(group), columns))
    return sum(max(float(b["height"]) for b in band) + _ROW_GAP for band in bands) - _ROW_GAP


def _pages(groups: list[list[Block]], columns: int, is_flush: bool, frame: Frame) -> list[Page]:
    """Spare height goes between the rows. The last page, which may be short, copies the others."""
    gutters = []
    for group in groups:
        spare = max(0, frame.height - _height(group, columns) - 0.01)
        gutters.append(_ROW_GAP + min(0.7, spare / max(ceil(len(group) / columns) - 1, 1)))
    gutters[-1] = min(gutters[-2:])
    return [
        {"puzzles": group, "columns": columns, "gutter": gutter, "flush": is_flush}
        for group, gutter in zip(groups, gutters, strict=True)
    ]


def _misfit(numbered: list[tuple[int, Puzzle]], frame: Frame) -> LadderError:
    """What does not fit at the least sizes, and how much would."""
    for number, puzzle in numbered:
        if not _fits(number, puzzle, frame):
            return misfit.too_large(number, _what_fits(number, puzzle, frame))
    most = next(n for n in range(frame.per_page or 1, 0, -1) if _holds(n, numbered, frame))
    return misfit.too_many(frame.per_page, most, frame.style.box)


def _holds(per_page: int, numbered: list[tuple[int, Puzzle]], frame: Frame) -> bool:
    could = per_page <= MOST_COLUMNS * frame.height / frame.style.box
    return per_page == 1 or (could and bool(_arrange(numbered, replace(frame, per_page=per_page))))


def _fits(number: int, puzzle: Puzzle, frame: Frame) -> bool:
    block = _block(number, puzzle, frame, frame.width)
    return bool(block["width"] <= frame.width + 1e-9 and block["height"] <= frame.height)


def _what_fits(number: int, puzzle: Puzzle, frame: Frame) -> str:
    if shorter := misfit.text_that_fits(puzzle, lambda each: _fits(number, each, frame)):
        return shorter
    bare = _block(number, replace(puzzle, clues=None, title=None), frame, frame.width)
    if (over := bare["height"] - frame.height) > 0:
        return misfit.rows_that_fit(puzzle, ceil(over / (frame.style.box + bare["ladder"]["gap"])))
    return misfit.letters_that_fit(puzzle, frame.width, frame.style.box)
