"""What a book is made from. The fields of `Settings` are the top-level keys of book.toml."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean

from generator.book.printer import SPINE_PER_PAGE, TRIMS
from generator.difficulty import LEVELS
from generator.instructions import NAMES, kinds_in
from models.errors import LadderError
from models.ladder import Ladder
from models.puzzle import Puzzle, level_name

CHOICES = {
    "trim": tuple(TRIMS),
    "paper": tuple(SPINE_PER_PAGE),
    "case": ("upper", "lower"),
    "answers": ("back", "separate", "none"),
}

_FEWEST_FOR_A_LEVEL = 10
"""With fewer puzzles to a level, sections of their own would be mostly title pages."""

_NOTICEABLE_DROP = 15
"""In mean score. Sections of mixed levels differ by less."""


@dataclass(frozen=True)
class Settings:
    title: str = "Word Ladders"
    subtitle: str | None = None
    author: str = ""
    year: int | None = None
    copyright: str | None = None
    isbn: str = ""
    dedication: str = ""
    introduction: str = ""
    blurb: str | None = None
    color: str = "#17456b"
    trim: str = "6x9"
    paper: str = "white"
    large_print: bool = False
    case: str = "upper"
    answers: str = "back"
    hints: bool = False
    per_page: int | None = None

    def __post_init__(self) -> None:
        if not self.title.strip():
            raise LadderError("the title is empty.")
        if not re.fullmatch("#[0-9a-fA-F]{6}", self.color):
            raise LadderError(f"the color should look like '#17456b', not {self.color!r}.")


@dataclass(frozen=True)
class Section:
    puzzles: Sequence[Puzzle]
    title: str | None = None
    source: str = ""
    """The file or part of book.toml that it came from, for messages."""


def titled(sections: Sequence[Section]) -> list[Section]:
    """Give each section a title. A book of one untitled set is divided by level."""
    if len(sections) == 1 and not sections[0].title:
        runs = [(level, list(run)) for level, run in groupby(sections[0].puzzles, level_name)]
        levels = [level for level, _ in runs]
        is_rising = levels == [level for level in LEVELS if level in levels]
        if is_rising and len(sections[0].puzzles) >= _FEWEST_FOR_A_LEVEL * len(runs):
            return [Section(run, level.capitalize()) for level, run in runs]
    names = [section.title or _describe(section.puzzles) for section in sections]
    return [
        Section(section.puzzles, name if section.title or names.count(name) == 1 else f"{name} {n}")
        for n, (section, name) in enumerate(zip(sections, names, strict=True), 1)
    ]


def require_no_repeats(sections: Sequence[Section]) -> None:
    """No ladder may be in two sections, forwards or backwards."""
    seen: dict[Ladder, tuple[int, int]] = {}
    for s, section in enumerate(sections):
        for number, puzzle in enumerate(section.puzzles, 1):
            ladder = min(puzzle.solution, puzzle.solution[::-1])
            earlier, its_number = seen.setdefault(ladder, (s, number))
            if earlier != s:
                raise LadderError(
                    f"puzzle {number} of {section.source} repeats puzzle {its_number} of"
                    f" {sections[earlier].source} ({' '.join(puzzle.solution)})."
                    " Swap one with gen replace, or make the set with --avoid."
                )


def order_warnings(sections: Sequence[Section]) -> Iterator[str]:
    """Sections stay in the order given, so point out any that is far easier than the last."""
    scores = [[p.difficulty.score for p in each.puzzles if p.difficulty] for each in sections]
    graded = [(each.title, fmean(s)) for each, s in zip(sections, scores, strict=True) if s]
    for (earlier, harder), (later, easier) in pairwise(graded):
        if harder - easier > _NOTICEABLE_DROP:
            yield f"Warning: the section '{later}' is easier than '{earlier}', which comes first."


def _describe(puzzles: Sequence[Puzzle]) -> str:
    kinds, levels = kinds_in(puzzles), set(map(level_name, puzzles))
    name = NAMES[kinds[0]] if len(kinds) == 1 else "Ladders"
    return f"{levels.pop()} {name}".strip().capitalize() if len(levels) == 1 else name
