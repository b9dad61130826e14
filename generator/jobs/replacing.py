"""Swapping some of a set's puzzles for others, under the set's own rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from generator.difficulty.levels import LEVELS, MIXED, range_text, scores_for
from generator.files.daily_record import record_in
from generator.making.daily.dates import parse_date
from generator.making.daily.spacing import (
    MOST_STEPS,
    Dated,
    Spacing,
    dated,
    disorder,
    ladders_of,
    stars_of,
    week_of,
    without,
)
from generator.making.request import Request
from generator.making.sets import try_to_make
from generator.making.shortage import describe
from generator.messages import Reporter
from generator.options import KIDS, RELATED
from generator.provenance import Provenance, at_lengths
from generator.proving.gate import ProvedSet, proved
from generator.puzzle import Puzzle, kind_of
from generator.puzzle_set import PuzzleSet, in_edition
from generator.words.pairs import Pair, related_pairs
from models.errors import LadderError, Undecided, Unmet
from models.ladder import Ladder
from wordlists import builtin

_TRIES = 8
_ADVICE = "Make a new set with looser options."
_SECTION_ADVICE = " In a book, count from the first puzzle of the section."
_OWN_ADVICE = "Its ends are your own, and no other ladder suits: change them in your file of pairs."


def numbers_of(stored: PuzzleSet, places: Iterable[int | str]) -> list[int]:
    """The number of each puzzle that is named by its number or by its date."""
    return [_number_of(stored, str(place).strip()) for place in places]


def replace_puzzles(stored: PuzzleSet, numbers: Sequence[int], seed: int) -> PuzzleSet:
    """The numbered puzzles swapped for others of the same kind, size and level.

    The length changes only if it is spent, and the set was not made for one length.
    A dated puzzle keeps its date and its stars, and its ends keep clear of the days around it.
    The rest are not proved here, so that a file with several faults can be mended one at a time.
    """
    puzzles = list(stored.puzzles)
    is_section = re.search(r"-\d+\.json$", stored.source or "")
    for number in numbers:
        require_puzzle(number, len(puzzles), _SECTION_ADVICE if is_section else "")
    # Each new puzzle records what it replaced, or a second swap could bring the first one back.
    rejected = [ladder for puzzle in puzzles for ladder in puzzle.replaces]
    rejected += [puzzles[number - 1].solution for number in numbers]
    for number in sorted(set(numbers)):
        old = puzzles.pop(number - 1)
        for length in _lengths_for(old, stored.provenance):
            request = _request_like(old, length, stored.provenance, seed + number, tuple(rejected))
            if new := _successor(old, request, puzzles, stored):
                break
        else:
            raise Unmet(
                f"no other {describe(request.but(length=len(old.rows[0])), 1)} keeps this set's"
                f" rules, so puzzle {old.date or number} cannot be replaced."
                f" {_OWN_ADVICE if request.has_own_pairs else _ADVICE}"
            )
        new = in_edition(new, builtin.EDITION, stored.provenance)
        puzzles.insert(
            number - 1, replace(new, date=old.date, replaces=(*old.replaces, old.solution))
        )
    return replace(stored, puzzles=tuple(puzzles))


def require_puzzle(number: int, total: int, advice: str = "") -> None:
    if not 1 <= number <= total:
        raise LadderError(f"there is no puzzle {number}: they run from 1 to {total}.{advice}")


def warn_if_unsound(stored: PuzzleSet, reporter: Reporter) -> None:
    """A puzzle file claims nothing, so it is saved even while the gate would refuse it."""
    try:
        proved(stored, reporter)
    except (Unmet, Undecided) as error:
        reporter.say(f"Warning: {error}")


def _number_of(stored: PuzzleSet, place: str) -> int:
    if re.fullmatch(r"[-+]?\d{1,18}", place):
        return int(place)
    dates = [puzzle.date for puzzle in stored.puzzles]
    if not (held := sorted(filter(None, dates))):
        raise LadderError(f"{place!r} is not a puzzle's number, and {stored.source} has no dates.")
    if (day := parse_date(place).isoformat()) not in dates:
        cause = (
            "the run skips it"
            if held[0] < day < held[-1]
            else f"the run is from {held[0]} to {held[-1]}"
        )
        raise LadderError(f"there is no puzzle for {day}: {cause}.")
    return dates.index(day) + 1


def _successor(
    old: Puzzle, request: Request, kept: Sequence[Puzzle], stored: PuzzleSet
) -> Puzzle | None:
    if old.date:
        return _for_the_day(old, request, kept, record_in(stored).nearby)
    return _like(old, request, kept)


def _for_the_day(
    old: Puzzle, request: Request, kept: Sequence[Puzzle], nearby: Sequence[Dated]
) -> Puzzle | None:
    """Of a few tries, the one that best keeps its place in the week."""
    day, days = date.fromisoformat(str(old.date)), dated(kept)
    week = [days[each] for each in week_of(day) if each in days]
    request = replace(request, most_steps=max(MOST_STEPS, len(old.rows) - 1))
    if request.has_own_pairs:
        return _like(old, request.but(stars=stars_of(old) or None), kept)
    taken = Spacing([*nearby, *ladders_of(days)], request.pins).taken(day)
    # As when the run was made, a theme's words come round again only if they must.
    for barred in dict.fromkeys(map(frozenset, (taken, taken - request.theme))):
        tries: list[Puzzle] = []
        while len(tries) < _TRIES and all(disorder(each, old, week) for each in tries):
            if not (new := _like(old, without(request, barred), [*kept, *tries])):
                break
            tries.append(new)
        if tries:
            return min(tries, key=lambda each: disorder(each, old, week))
    return None


def _like(old: Puzzle, request: Request, kept: Sequence[Puzzle]) -> Puzzle | None:
    """A puzzle with as many rows if there is one, so that a page's layout holds."""
    steps = len(old.rows) - 1
    is_fixed = request.kind.fixed_steps(len(old.rows[0])) or request.has_own_pairs
    for each in [request] if is_fixed else [request.but(steps=steps), request]:
        if isinstance(made := try_to_make(each, kept), ProvedSet):
            return made.puzzles[0]
    return None


def _lengths_for(puzzle: Puzzle, made: Provenance) -> list[int]:
    """Its own, and then any others that the set's lists were kept for, the nearest first."""
    own = len(puzzle.rows[0])
    if made.options.length or made.has_own_pairs or kind_of(puzzle).is_walked:
        return [own]
    return sorted({own, *(made.vocabulary.lengths or ())}, key=lambda n: (abs(n - own), n))


def _request_like(
    puzzle: Puzzle, length: int, made: Provenance, seed: int, rejected: tuple[Ladder, ...]
) -> Request:
    """In today's edition of the lists, whichever the set was made with."""
    kind, graded = kind_of(puzzle), puzzle.difficulty
    lengths = list(kind.word_lengths(length))
    start, end = (
        pin if pin and len(pin) in lengths else None
        for pin in (made.options.start, made.options.end)
    )
    vocabulary = made.vocabulary.open(builtin.EDITION)
    pairs = related_pairs(vocabulary) if made.names.get("pairs") == RELATED else None
    difficulty = made.options.difficulty or MIXED
    stars = graded.stars if graded and graded.shows_stars else None
    if pairs is None and made.has_own_pairs:
        pairs, stars = (Pair((puzzle.solution[0], puzzle.solution[-1]), puzzle.title),), None
    elif not stars:
        difficulty = _same_level(puzzle, difficulty)
    options = replace(
        made.options,
        kind=puzzle.kind,
        count=1,
        seed=seed,
        difficulty=difficulty,
        stars=stars,
        start=start,
        end=end,
        clues=puzzle.clues is not None,
        clue_style=made.options.clue_style or KIDS,  # the only style that older sets had
        shuffle_clues=puzzle.shuffle_clues,
        settled_by=puzzle.settled_by or (puzzle.clues and made.options.settled_by) or None,
        phonics=made.options.phonics if puzzle.graphemes else None,
    )
    contents = {
        name: entries if kind.is_walked else at_lengths(entries, lengths)
        for name, entries in made.contents.items()
    }
    referee = made.open_referee(edition=builtin.EDITION)
    starts = tuple(dict.fromkeys((length, *kind.start_lengths))) if kind.is_walked else (length,)
    return Request(options, starts, vocabulary, referee, contents, made.names, pairs, (), rejected)


def _same_level(puzzle: Puzzle, difficulty: str) -> str:
    """The puzzle's level, narrowed to the set's range of scores if it had one."""
    if puzzle.difficulty is None:
        return difficulty
    level, allowed = LEVELS[puzzle.difficulty.level], scores_for(difficulty)
    both = range(max(level.start, allowed.start), min(level.stop, allowed.stop))
    return range_text(both) if 0 < len(both) < len(level) else puzzle.difficulty.level
