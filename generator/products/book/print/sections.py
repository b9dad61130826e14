"""A book's sections: their titles, and what must hold between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import fmean

from generator.difficulty.levels import LEVELS
from generator.errors import LadderError, Named
from generator.provenance import Provenance, topics_named
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, kinds_in, level_name
from generator.wording import Catalogue
from generator.wording.instructions import grade_label, kind_name, shown_stars
from models.ladder import Ladder, either_way

_FEWEST_FOR_A_LEVEL = 10
"""With fewer puzzles to a level, sections of their own would be mostly title pages."""

_NOTICEABLE_DROP = 15
"""In mean score. Sections of mixed levels differ by less."""


@dataclass(frozen=True)
class Section:
    proved: ProvedSet
    title: str | None = None
    source: str = ""
    """The file or part of book.toml that it came from, for messages."""

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return self.proved.puzzles

    @property
    def provenance(self) -> Provenance:
        return self.proved.provenance

    def topics_named_by(self, option: str) -> list[str]:
        return topics_named(self.provenance.names, option)


def titled(sections: Sequence[Section], text: Catalogue) -> list[Section]:
    """Give each section a title. A book of one untitled set is divided by level."""
    if len(sections) == 1 and not sections[0].title:
        whole = sections[0].proved
        runs = [list(run) for _, run in groupby(whole.puzzles, _rank)]
        ranks = [_rank(run[0]) for run in runs]
        is_rising = all(ranks) and ranks == sorted(set(ranks))
        if is_rising and len(whole.puzzles) >= _FEWEST_FOR_A_LEVEL * len(runs):
            return [
                Section(whole.with_puzzles(run), text.opening(grade_label(run[0], text)))
                for run in runs
            ]
    names = [section.title or _describe(section.puzzles, text) for section in sections]
    distinct = [
        name if names.count(name) == 1 else _describe(section.puzzles, text, number)
        for number, (section, name) in enumerate(zip(sections, names, strict=True), 1)
    ]
    return [replace(s, title=s.title or name) for s, name in zip(sections, distinct, strict=True)]


def require_no_repeats(sections: Sequence[Section]) -> None:
    """No ladder may be in two sections, forwards or backwards."""
    seen: dict[Ladder, tuple[int, int]] = {}
    for s, section in enumerate(sections):
        for number, puzzle in enumerate(section.puzzles, 1):
            ladder = either_way(puzzle.solution)
            earlier, its_number = seen.setdefault(ladder, (s, number))
            if earlier != s:
                raise LadderError(
                    f"puzzle {number} of {section.source} repeats puzzle {its_number} of"
                    f" {sections[earlier].source} ({' '.join(puzzle.solution)})."
                    " Make the set with ",
                    Named("avoid"),
                    ", or swap one of them.",
                )


def order_warnings(sections: Sequence[Section]) -> Iterator[str]:
    """Sections stay in the order given, so point out any that is far easier than the last."""
    for earlier, later in pairwise(sections):
        grades = [[p.difficulty for p in each.puzzles if p.difficulty] for each in (earlier, later)]
        if not all(grades):
            continue
        both = [graded for each in grades for graded in each]
        if all(graded.stars for graded in both) and any(graded.shows_stars for graded in both):
            first, second = (fmean(graded.stars or 0 for graded in each) for each in grades)
            is_easier = first - second >= 1
        else:
            first, second = (fmean(graded.score for graded in each) for each in grades)
            is_easier = first - second > _NOTICEABLE_DROP
        if is_easier:
            yield (
                f"the section '{later.title}' is easier than '{earlier.title}', which comes first."
            )


def _rank(puzzle: Puzzle) -> int:
    """A puzzle's stars or the number of its level. It is 0 if the puzzle was never graded."""
    return shown_stars(puzzle) or ["", *LEVELS].index(level_name(puzzle))


def _describe(puzzles: Sequence[Puzzle], text: Catalogue, number: int | None = None) -> str:
    kinds, levels = kinds_in(puzzles), {grade_label(puzzle, text) for puzzle in puzzles}
    name = kind_name(kinds[0], text) if len(kinds) == 1 else text("section.mixed_kinds")
    name = text("section.numbered", name=name, number=number) if number else name
    level = levels.pop() if len(levels) == 1 else ""
    if not level:
        return name
    if shown_stars(puzzles[0]):
        # Two numbers would be confused, and the stars are drawn under a title anyway.
        return name if number else text("section.at_stars", stars=level, name=name)
    title = text("section.at_level", level=level, name=name)
    return title.capitalize() if text.is_english else text.opening(title)
