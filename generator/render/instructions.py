"""What a solver is told of a kind, in the terminal, on paper and in the browser."""

from collections.abc import Iterable, Sequence

from generator.kinds.kind import Kind
from generator.puzzle import Puzzle, kind_of, kinds_in, level_name
from generator.render.wording import Catalogue
from models.ladder import count_givens


def kind_name(kind: Kind, text: Catalogue) -> str:
    return text(f"kind.{kind.name}.name")


def level_label(puzzle: Puzzle, text: Catalogue) -> str:
    """Empty for a puzzle that was never graded."""
    level = level_name(puzzle)
    return level and text(f"level.{level}")


def how_to_play(kind: Kind, puzzles: Iterable[Puzzle], text: Catalogue) -> str:
    """A kind's rule, and a word on givens if any of these puzzles has them."""
    has_givens = any(count_givens(puzzle.rows) for puzzle in puzzles if kind_of(puzzle) is kind)
    return " ".join([text(f"kind.{kind.name}.rule"), *[text("rules.givens")] * has_givens])


def for_pupils(puzzles: Sequence[Puzzle], text: Catalogue) -> str:
    """The rules in words that an eight-year-old reads. A limit is told only if all keep to it."""
    kinds = [text.table(f"kind.{kind.name}") for kind in kinds_in(puzzles)]
    lines = list(dict.fromkeys(kind["for_pupils"] for kind in kinds))
    if any(any(puzzle.clues or ()) for puzzle in puzzles):
        lines.append(text("sheet.clues"))
    limits = [kind.get("limit_for_pupils") for kind in kinds]
    if limits[0] and limits.count(limits[0]) == len(limits):
        lines.append(limits[0])
    return " ".join(map(str, lines))
