"""The seasons and holidays, each of which is a topic of the pairs and the secrets."""

import tomllib
from datetime import date, datetime, timedelta
from functools import cache
from typing import Any

from wordlists.builtin import HOME


def dated_topics() -> frozenset[str]:
    """The topics that suit only one time of year."""
    return frozenset({*_calendar()["seasons"], *holidays()})


def holidays() -> frozenset[str]:
    return frozenset(_calendar()["holidays"])


def holiday_on(day: date, dialect: str) -> str | None:
    rules = (
        (name, each.get(dialect, each.get("both")))
        for name, each in _calendar()["holidays"].items()
    )
    return next((name for name, rule in rules if rule and day in _days(rule, day.year)), None)


def seasons_on(day: date) -> list[str]:
    """The seasons that a day is in, with the more particular first."""
    return [
        name
        for name, season in _calendar()["seasons"].items()
        for last in (*_days(season["last"], day.year), *_days(season["last"], day.year + 1))
        if last - timedelta(season["days"]) < day <= last
    ]


@cache
def _days(rule: str, year: int) -> frozenset[date]:
    from dateutil.rrule import rrulestr

    first, last = datetime(year, 1, 1), datetime(year, 12, 31)
    found = rrulestr(f"FREQ=YEARLY;{rule}", dtstart=first).between(first, last, inc=True)
    return frozenset(each.date() for each in found)


@cache
def _calendar() -> dict[str, Any]:
    return tomllib.loads((HOME / "seasons.toml").read_text(encoding="utf-8"))
