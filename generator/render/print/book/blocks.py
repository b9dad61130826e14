"""One puzzle on a book's page: a head, and a ladder that its clues lead up to. In inches."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.puzzle import Puzzle
from generator.render.instructions import (
    caveat,
    grade_label,
    loose_clues,
    prompts,
    row_clues,
    shown_title,
)
from generator.render.print.drawing import BOLD, LINE, Style, bare, boxes_across
from generator.render.print.layout import star_row
from generator.render.print.sizes import Sizes
from generator.render.print.typeset import text_width
from generator.render.wording import Catalogue

Lines = tuple[str, ...]

LEAST_GAP = 0.12
"""Between rungs, in boxes."""

_RAIL = 0.03
_CLUE_GAP = 0.14
_CLUE_EMS = 11.5
"""The least width for clues that share a page with another column."""

_MOVE_COLUMN_EMS = 32
"""The least width of a puzzle whose moves have a column of their own."""


class Shape(NamedTuple):
    """All that a puzzle's size depends on, so that like puzzles are measured once."""

    across: int
    digits: int
    grade: str
    title: str
    note: str
    prompts: Lines
    clues: Lines
    loose: Lines

    @property
    def has_text(self) -> bool:
        return any((*self.prompts, *self.clues, *self.loose))


class Block(NamedTuple):
    """A shape, measured at one size."""

    span: float
    head: float
    body: float
    is_cramped: bool
    is_title_inline: bool
    title: Lines
    note: Lines
    prompts: Sequence[Lines]
    clues: Sequence[Lines]
    prompt_width: float
    """Of the moves' own column; 0 if each stands over its clue."""
    prompt_size: float
    heights: Sequence[float]
    loose: Sequence[Lines]


def shape_of(puzzle: Puzzle, digits: int, text: Catalogue) -> Shape:
    title, note = shown_title(puzzle), caveat(puzzle, text)
    return Shape(
        boxes_across(puzzle),
        digits,
        star_row(puzzle) or grade_label(puzzle, text).capitalize(),
        title or note,
        title and note,
        tuple(prompts(puzzle, text)),
        tuple(clue or "" for clue in row_clues(puzzle)),
        tuple(loose_clues(puzzle)),
    )


def measured(shape: Shape, room: float, style: Style, sizes: Sizes) -> Block | None:
    """None if it is wider than `room`."""
    ladder, em = shape.across * style.box + 2 * _RAIL, style.clue_size / 72
    label = _badge(shape, sizes) + text_width(shape.grade, sizes.small, style.font)
    side = room - ladder - _CLUE_GAP
    if max(ladder, label) > room:
        return None
    title, note = style.lines(shape.title, room / BOLD), style.lines(shape.note, room)
    is_inline = len(title) == 1 and label + BOLD * style.width(title) + 0.1 <= room

    move_style = replace(style, clue_size=max(sizes.small, 0.8 * style.clue_size))
    prompt_width = any(shape.prompts) * (BOLD * move_style.width(shape.prompts) + _CLUE_GAP)
    if room < _MOVE_COLUMN_EMS * em or side - prompt_width < 8 * em:
        prompt_width = 0
    moves = [move_style.lines(each, side / BOLD) for each in shape.prompts]
    clues = [style.lines(each, side - prompt_width) for each in shape.clues]
    counts = (
        max(len(move), len(clue)) if prompt_width else len(move + clue)
        for move, clue in zip(moves, clues, strict=True)
    )
    air = 0.25 * (style.box > sizes.least_box)
    heights = [max(style.box, (count + air) * style.line) for count in counts]
    tall = sum(heights) + (len(heights) + 1) * LEAST_GAP * style.box

    # Shuffled clues are a list beside the ladder, or under it where moves have that place.
    is_under = any(shape.prompts)
    list_room = (room if is_under else side) - 1.4 * em
    loose = [style.lines(each, list_room) for each in shape.loose]
    listed = sum((len(lines) + 0.5) * style.line for lines in loose)
    fits = [(title, room / BOLD), (note, room), *((lines, list_room) for lines in loose)]
    if any(lines and move_style.width(lines) > side / BOLD for lines in moves):
        return None
    fits += [(lines, side - prompt_width) for lines in clues]
    if any(lines and style.width(lines) > most for lines, most in fits):
        return None
    above = len(title) * (not is_inline) + len(note)
    return Block(
        room if shape.has_text or title or note else max(ladder, label),
        label_height(sizes) + 0.08 + above * style.line + 0.04 * bool(above),
        tall + listed if is_under else max(tall, listed),
        shape.has_text and side < _CLUE_EMS * em,
        is_inline,
        title,
        note,
        moves,
        clues,
        prompt_width,
        move_style.clue_size,
        heights,
        loose,
    )


def label_height(sizes: Sizes) -> float:
    return 1.3 * sizes.number * LINE


def drawn(puzzle: Puzzle, shape: Shape, block: Block, style: Style, gap: float) -> dict[str, Any]:
    """For puzzle.typ, with `gap` boxes between rungs."""
    ladder = bare(puzzle, style, block.heights, gap * style.box)
    is_under = any(shape.prompts)
    body = block.body + (len(block.heights) + 1) * (gap - LEAST_GAP) * style.box
    spare = block.span - ladder["width"]
    return {
        **block._asdict(),
        "grade": shape.grade,
        "ladder": ladder,
        "ladder_at": spare - _RAIL if shape.has_text else spare / 2,
        "side": spare - _RAIL - _CLUE_GAP,
        "list_top": ladder["height"] if is_under else 0,
        "list_width": block.span if is_under else spare - _RAIL - _CLUE_GAP,
        "body": body,
    }


def _badge(shape: Shape, sizes: Sizes) -> float:
    """The room for the number, in any design's frame."""
    return (0.66 * shape.digits + 1.1) * sizes.number / 72
