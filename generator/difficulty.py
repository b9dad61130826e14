"""From the modelled reader's effort to a score and a level."""

import re
from math import log

from generator.reader import Reader
from generator.recall import RARE
from models.errors import LadderError
from models.ladder import Ladder, Rows, is_whole
from models.puzzle import RULES, Difficulty

LEVELS = {
    "easy": range(0, 25),
    "medium": range(25, 50),
    "hard": range(50, 75),
    "expert": range(75, 101),
}
MIXED = "mixed"

_SCALE = {"full-change": (5.0, 25.0), "open": (4.0, 44.0), "classic": (4.0, 200.0)}
"""The tries that score 0 and 100 at four letters, set so that each kind reaches every level."""


def grade(kind: str, rows: Rows, solution: Ladder, reader: Reader) -> Difficulty:
    """Each doubling of the reader's effort adds the same number of points."""
    effort = reader.effort(RULES[kind], rows, solution)
    least, most = (tries * _size_factor(kind, len(rows[0])) for tries in _SCALE[kind])
    score = min(100, round(100 * log(max(effort.tries / least, 1)) / log(most / least)))
    hidden = (word for word, row in zip(solution, rows, strict=True) if not is_whole(row))
    why = {
        "tries": round(effort.tries, 1),
        **{cause: round(tries, 1) for cause, tries in effort._asdict().items()},
        "rare_words": [word for word in hidden if reader.recall(word) < RARE],
    }
    return Difficulty(score, level_of(score), why)


def level_of(score: int) -> str:
    return next(level for level, scores in LEVELS.items() if score in scores)


def scores_for(difficulty: str) -> range:
    """The scores that a level, a range such as 40-60, or `mixed` allows."""
    difficulty = difficulty.strip().lower()
    if difficulty == MIXED:
        return range(101)
    scores = LEVELS.get(difficulty) or parse_range(difficulty)
    if not scores or scores[-1] > 100:
        raise LadderError(
            f"'{difficulty}' is not a difficulty. Give {', '.join(LEVELS)}, {MIXED},"
            " or a range of scores within 0-100, such as 40-60."
        )
    return scores


def parse_range(text: str) -> range:
    """The numbers meant by "5" or "5-8"; none if the text is neither."""
    match = re.fullmatch(r" *(\d{1,6}) *(?:(?:-|–|\.\.) *(\d{1,6}) *)?", text)
    return range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)


def range_text(numbers: range) -> str:
    """What `parse_range` reads as these numbers."""
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _size_factor(kind: str, length: int) -> float:
    """Longer words have more positions to try. A level compares puzzles of one word length."""
    return length / 4 if kind == "classic" else (length * (length + 1) / 2 - 1) / 9
