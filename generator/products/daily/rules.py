"""The rules between the days of a run that an edit has broken. The editor may overrule them."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from generator.difficulty.levels import STARS, parse_range
from generator.errors import LadderError
from generator.products.daily.making.calendar import CALENDAR, Calendar, Schedule, schedule_of
from generator.products.daily.making.spacing import DAYS_APART, Spacing, dated, ladders_of, week_of
from generator.products.daily.other_runs import nearby_in
from generator.products.daily.record import record_in
from generator.project.model import Project
from generator.puzzle import stars_of
from generator.puzzle_set import PuzzleSet
from generator.values import Values
from models.ladder import Ladder


class Repeat(NamedTuple):
    word: str
    first: date
    second: date


def newly_broken(before: Project, after: Project) -> list[str]:
    """Return a line for each rule that is now broken, with the first place where it is.

    What was already so, as when a small theme's words come round again, is left out.
    """
    old, new, lines = before.sections[0].puzzles, after.sections[0].puzzles, []
    if not old or not new:
        return []
    week, known = _week(after, new), _repeats(old)
    if falls := sorted(set(_falls(new, week)) - set(_falls(old, week)) if week else ()):
        day, harder = map(_day, falls[0])
        has_more = len({day.isocalendar()[:2] for day, _ in falls}) > 1
        more = " Later weeks are out of order too." * has_more
        lines.append(
            f"The week is now out of order: {day} has a harder puzzle than {harder}.{more}"
        )
    if repeats := [repeat for pair, repeat in _repeats(new).items() if pair not in known]:
        word, first, second = repeats[0]
        more = " Other words come too close as well." * (len(repeats) > 1)
        lines.append(
            f"“{word}” now starts or ends the puzzles of both {_day(first)} and {_day(second)}."
            f" Such words are usually more than {DAYS_APART} days apart.{more}"
        )
    return lines


def _day(day: date) -> str:
    return f"{day:%A, %b} {day.day}"


def _week(project: Project, run: PuzzleSet) -> Schedule | None:
    """None if its weeks are not meant to rise. A run from elsewhere is held to the usual week."""
    asked = project.values_for(0)
    if asked.get("keep_order") or not (days := dated(run.puzzles)):
        return None
    stars = parse_range(str(run.provenance.options.stars)) or STARS
    try:
        typed: Values = {name: asked[name] for name in ("weekdays", "week_stars") if name in asked}
        calendar = Calendar(from_=str(min(days)), **project.read(typed, CALENDAR))
        return schedule_of(calendar, stars)
    except LadderError:
        return schedule_of(Calendar(from_=str(min(days))), stars)


def _falls(run: PuzzleSet, week: Schedule) -> Iterator[tuple[date, date]]:
    """Yield each day that has more stars than one of its week that should be harder, with that."""
    days = dated(run.puzzles)
    stars = {day: n for day in days if day.weekday() in week.stars and (n := stars_of(days[day]))}
    for day in stars:
        for other in filter(stars.__contains__, week_of(day)):
            if week.rank(day) < week.rank(other) and stars[day] > stars[other]:
                yield day, other


def _repeats(run: PuzzleSet) -> dict[tuple[str, frozenset[Ladder]], Repeat]:
    """By the word and its two ladders, which stay the same when their dates change."""
    options = run.provenance.options
    ends = Spacing(exempt=frozenset(filter(None, (options.start, options.end)))).ends
    found, seen = {}, dict[str, list[tuple[date, Ladder]]]()
    for day, ladder in sorted([*nearby_in(record_in(run)), *ladders_of(dated(run.puzzles))]):
        for word in sorted(ends(ladder)):
            for earlier, other in reversed(seen.setdefault(word, [])):
                if (day - earlier).days > DAYS_APART:
                    break
                found[word, frozenset((ladder, other))] = Repeat(word, earlier, day)
            seen[word].append((day, ladder))
    return found
