"""The worked examples of the how-to-play pages and the cover."""

from collections.abc import Sequence
from itertools import pairwise

from generator.book.drawing import Style
from models.ladder import changed_position
from models.puzzle import Puzzle

# A second of each kind stands by, in case the first would give away a puzzle in the book.
EXAMPLES = [
    Puzzle(kind, tuple(rows.split()), tuple(solution.split()))
    for kind, rows, solution in (
        ("full-change", "cake .... .... .... dish", "cake case cash dash dish"),
        ("full-change", "cube .... .... .... farm", "cube cure care fare farm"),
        ("open", "ours ..t. p... .i.. ...y", "ours outs puts pits pity"),
        ("open", "page c... .... .u.. ...b", "page cage care cure curb"),
        ("classic", "lump .... .... l... mine", "lump limp lime line mine"),
        ("classic", "bead .... .... h... gold", "bead head held hold gold"),
    )
]


def example(kind: str, book: Sequence[Puzzle]) -> Puzzle:
    taken = {frozenset(puzzle.solution) for puzzle in book}
    choices = [each for each in EXAMPLES if each.kind == kind]
    return min(choices, key=lambda each: frozenset(each.solution) in taken)


def working(puzzle: Puzzle, style: Style) -> list[str]:
    """The example's steps in words, and a tip."""
    changes = []
    for before, after in pairwise(map(style.cased, puzzle.solution)):
        p = changed_position(before, after)
        changes.append(f"{before[p]} to {after[p]} for {after}")
    steps = f"{', '.join(changes[:-1])}, and {changes[-1]}"
    return [f"From {style.cased(puzzle.solution[0])}, change {steps}.", _TIPS[puzzle.kind]]


_TIPS = {
    "full-change": "Each new letter comes from the bottom word, so the trick is to find the order."
    " If you get stuck, work up from the bottom.",
    "open": "A new letter stays once it is in place, so copy it down its column. Then look for"
    " the row with the fewest gaps.",
    "classic": "Sometimes you must step away from the bottom word to get there. If you get stuck,"
    " work up from the bottom, or out from a printed letter.",
}
