"""What a book or a sheet says when puzzles do not fit its page, even at the least sizes."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import replace

from generator.messages import Message, Named
from generator.puzzle import Puzzle
from generator.render.print.drawing import boxes_across
from models.errors import LadderError


def too_large(number: int, what_fits: str) -> LadderError:
    problem = f"puzzle {number} does not fit the page: {what_fits}."
    return LadderError(Message(problem, " Shorten it, or use a larger ", Named("trim"), "."))


def too_many(per_page: int | None, most: int, box: float) -> LadderError:
    problem = f"{per_page} puzzles do not fit on a page with boxes of {box} in or more,"
    advice = (f" but {most} would. Use ", Named("per_page", most), " or a larger ", Named("trim"))
    return LadderError(Message(problem, *advice, ".", about="per_page"))


def text_that_fits(puzzle: Puzzle, fits: Callable[[Puzzle], bool]) -> str | None:
    """How short its title and clues would have to be; None if shortening them is not enough."""

    def is_over(most: int) -> bool:
        clues = tuple(clue and clue[:most] for clue in puzzle.clues or ())
        return not fits(replace(puzzle, clues=clues, title=puzzle.title and puzzle.title[:most]))

    longest = _longest_text(puzzle)
    if not (most := bisect(range(1, longest), False, key=is_over)):
        return None
    return f"its longest title or clue has {longest:,} characters, and clues of {most:,} would fit"


def rows_that_fit(puzzle: Puzzle, too_many_by: int) -> str:
    return f"it has {len(puzzle.rows)} rows, and {len(puzzle.rows) - too_many_by} would fit"


def letters_that_fit(puzzle: Puzzle, width: float, box: float) -> str:
    letters = int((width - bool(_longest_text(puzzle)) * 0.5) / box)
    return f"its words have {boxes_across(puzzle)} letters, and {letters} would fit"


def _longest_text(puzzle: Puzzle) -> int:
    return max(len(each or "") for each in (puzzle.title, *(puzzle.clues or ())))
