"""The dates of a run and the stars of each weekday. Each field is a flag of `gen daily`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice
from typing import Annotated, NamedTuple

from generator.declaration import Form, Option, declared
from generator.difficulty.levels import STARS, range_text
from generator.making.daily.dates import (
    day_name,
    items_in,
    parse_date,
    parse_span,
    parse_weekdays,
)
from generator.messages import Message, Named, counted, reworded
from models.errors import LadderError

USUAL_DAYS, MOST_DAYS = 28, 3660
USUAL_STARS = (1, 2, 2, 3, 4, 5, 3)
_ONE_DAY = timedelta(days=1)
_LEAP_YEAR = 2000


@dataclass(frozen=True, kw_only=True)
class Calendar:
    """None means not given."""

    from_: Annotated[
        str | date | None,
        Option(Form.TEXT, "The first date. By default, the day after an --avoid run.", "DATE"),
    ] = None
    days: Annotated[
        int | None,
        Option(
            Form.WHOLE,
            "How many dates, counting those with no puzzle.",
            "N",
            usual=USUAL_DAYS,
            bounds=(1, MOST_DAYS),
        ),
    ] = None
    to: Annotated[
        str | date | None, Option(Form.TEXT, "The last date, in place of --days.", "DATE")
    ] = None
    weekdays: Annotated[
        str | None,
        Option(Form.TEXT, "The days with a puzzle, such as mon-fri,sun.", "DAYS", usual="mon-sun"),
    ] = None
    week_stars: Annotated[
        str | Sequence[int] | None,
        Option(
            Form.TEXT,
            "Stars for each of those days from Monday on, or for some, as in sat=4,sun=2.",
            "STARS",
            usual=",".join(map(str, USUAL_STARS)),
        ),
    ] = None
    skip: Annotated[
        str | Sequence[str | date] | None,
        Option(
            Form.TEXT,
            "Dates with no puzzle: 2027-03-26, 2027-08-02..2027-08-15, or 12-25 for every year.",
            "DATES",
            is_repeatable=True,
        ),
    ] = None
    keep_order: Annotated[
        bool | None, Option(Form.FLAG, "Run a file of pairs in its own order, whatever the stars.")
    ] = None


CALENDAR = declared(Calendar)


class Schedule(NamedTuple):
    """A calendar that has been checked."""

    dates: tuple[date, ...]
    stars: Mapping[int, int]
    """For each weekday that has a puzzle, with Monday as 0."""
    eve: date
    """The last date before the run on which it would have had a puzzle."""
    idle_skips: tuple[str, ...]
    """Those that fall outside the run, and so may be mistyped."""

    def rank(self, day: date) -> tuple[int, float]:
        """Orders days from easiest to hardest. Among equals, Sunday counts as midweek."""
        return self.stars[day.weekday()], 2.5 if day.weekday() == 6 else day.weekday()


def schedule_of(
    calendar: Calendar,
    stars: range,
    count: int | None = None,
    usual_count: int | None = None,
    follows: date | None = None,
) -> Schedule:
    """`count` puzzles may set the length, and else `usual_count`. `follows` ends an earlier run."""
    first = _first(calendar, follows)
    with _under("weekdays"):
        weekdays = parse_weekdays("mon-sun" if calendar.weekdays is None else calendar.weekdays)
    with _under("week_stars"):
        week = _week_stars(calendar.week_stars, weekdays, stars)
    with _under("skip"):
        skips = {item: _Skip.typed(item) for item in items_in(calendar.skip or ())}

    def has_puzzle(day: date) -> bool:
        return day.weekday() in week and not any(skip.covers(day) for skip in skips.values())

    days = _days(calendar, first, count)
    count = None if days else count or usual_count
    span = list(_dates(first, days or (MOST_DAYS if count else USUAL_DAYS)))
    dates = tuple(islice(filter(has_puzzle, span), count))
    if not dates:
        is_skipped = any(day.weekday() in week for day in span)
        option = "skip" if is_skipped else "weekdays"
        cause = f"no date from {first} to {span[-1]} has a puzzle, because of "
        raise LadderError(Message(cause, Named(option), ".", about=option))
    if count and count != usual_count and len(dates) < count:
        cause = f"a run covers at most {MOST_DAYS:,} days, which hold {len(dates):,} puzzles."
        raise LadderError(Message(cause, " Lower ", Named("count"), ".", about="count"))
    covered = [day for day in span if day <= dates[-1]] if count else span
    earlier = (first - n * _ONE_DAY for n in range(1, 367))
    return Schedule(
        dates,
        week,
        eve=next(filter(has_puzzle, earlier), first),
        idle_skips=tuple(item for item in skips if not any(map(skips[item].covers, covered))),
    )


class _Skip(NamedTuple):
    first: date
    last: date
    is_yearly: bool = False

    @classmethod
    def typed(cls, item: str) -> "_Skip":
        if not re.fullmatch(r"\d\d?-\d\d?", item):
            return cls(*parse_span(item))
        try:
            day = parse_date(f"{_LEAP_YEAR}-{item}")
        except LadderError:
            raise LadderError(f"no year has {item}. Give month, then day, as in 12-25.") from None
        return cls(day, day, is_yearly=True)

    def covers(self, day: date) -> bool:
        return self.first <= (day.replace(year=_LEAP_YEAR) if self.is_yearly else day) <= self.last


def _under(option: str) -> AbstractContextManager[None]:
    return reworded(lambda message: Message(Named(option), ": ", message, about=option))


def _dates(first: date, days: int) -> Iterator[date]:
    return (first + n * _ONE_DAY for n in range(days))


def _first(calendar: Calendar, follows: date | None) -> date:
    if calendar.from_ is not None:
        with _under("from_"):
            return parse_date(calendar.from_)
    if follows is None:
        example = Named("from_", "2027-01-04")
        raise LadderError(Message("give the first date, as in ", example, ".", about="from_"))
    return follows + _ONE_DAY


def _days(calendar: Calendar, first: date, count: int | None) -> int | None:
    lengths = {"days": calendar.days, "to": calendar.to, "count": count}
    one, other, *_ = [*(name for name in lengths if lengths[name] is not None), "", ""]
    if other:
        cause = " both say how long the run is. Give one of them."
        raise LadderError(Message(Named(one), " and ", Named(other), cause, about=other))
    if calendar.to is None:
        return None if calendar.days is None else CALENDAR["days"].whole("days", calendar.days)
    with _under("to"):
        days = ((last := parse_date(calendar.to)) - first).days + 1
        if days < 1:
            raise LadderError(f"{last} is before the first date, {first}.")
        if days > MOST_DAYS:
            raise LadderError(f"that is {days:,} days, and a run covers at most {MOST_DAYS:,}.")
    return days


def _week_stars(typed: object, weekdays: Sequence[int], allowed: range) -> dict[int, int]:
    """The usual week is squeezed into the allowed stars, and then what was typed is laid on it."""
    squeeze = (len(allowed) - 1) / (len(STARS) - 1)
    week = {day: allowed[int((USUAL_STARS[day] - 1) * squeeze + 0.5)] for day in weekdays}
    if typed is None:
        return week
    items = items_in(typed)
    if not any("=" in item for item in items):
        if len(items) not in (len(weekdays), 7):
            raise LadderError(
                f"it has {counted(len(items), 'number')}, and the week has puzzles on"
                f" {counted(len(weekdays), 'day')}. Give one for each, or name days, as in sat=4."
            )
        listed = zip(range(7) if len(items) == 7 else weekdays, items, strict=True)
        return {day: _stars(item, allowed) for day, item in listed if day in week}
    for item in items:
        names, equals, stars = item.partition("=")
        if not equals:
            raise LadderError(f"{item!r} needs a day and its stars, as in sat=4.")
        for day in parse_weekdays(names):
            if day not in week:
                cause = f"{day_name(day)} has no puzzle. Add it to "
                raise LadderError(Message(cause, Named("weekdays"), "."))
            week[day] = _stars(stars, allowed)
    return week


def _stars(text: str, allowed: range) -> int:
    if text not in map(str, STARS):
        raise LadderError(f"stars run from {STARS[0]} to {STARS[-1]}, not {text!r}.")
    if int(text) not in allowed:
        raise LadderError(Message(f"{text} is outside ", Named("stars", range_text(allowed)), "."))
    return int(text)
