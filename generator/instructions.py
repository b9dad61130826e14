"""What a solver is told, in the terminal, on paper and in the browser."""

from collections.abc import Iterable, Sequence

from models.puzzle import Puzzle, count_givens

NAMES = {"full-change": "Full-change ladders", "open": "Open ladders", "classic": "Classic ladders"}

RULES_OF_PLAY = {
    "full-change": "Change one letter at each step to get from the top word to the bottom word."
    " Every row is a word, and each position changes exactly once.",
    "open": "Change one letter at each step, starting from the top word."
    " Every row is a word, and each position changes exactly once.",
    "classic": "Change one letter at each step to get from the top word to the bottom word."
    " Every row is a word, and no word comes twice. A position may change more than once.",
}


def how_to_play(kind: str, puzzles: Iterable[Puzzle]) -> str:
    """A kind's rule, and a word on givens if any of these puzzles has them."""
    has_givens = any(count_givens(puzzle.rows) for puzzle in puzzles if puzzle.kind == kind)
    return RULES_OF_PLAY[kind] + " Printed letters belong to the word in their row." * has_givens


def for_pupils(puzzles: Sequence[Puzzle]) -> str:
    """The rules in words that an eight-year-old reads."""
    lines = ["Start at the top. Change one letter to make each new word."]
    if any(any(puzzle.clues or ()) for puzzle in puzzles):
        lines.append("The clues will help you.")
    if "classic" not in kinds_in(puzzles):
        lines.append("Each column changes just once.")
    return " ".join(lines)


def kinds_in(puzzles: Iterable[Puzzle]) -> list[str]:
    return list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
