"""Makes a dated run, and reports where it departs from what was asked for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from generator.errors import counted, either
from generator.making.request import Request
from generator.making.sets import make_set
from generator.products.daily.making.calendar import Calendar, Schedule
from generator.products.daily.making.dates import day_name
from generator.products.daily.making.finding import find_days
from generator.products.daily.making.own_order import own_days
from generator.products.daily.making.spacing import DAYS_APART, Dated, Spacing, repeated_ends
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, stars_of
from generator.reporting import Reporter


def make_run(
    request: Request,
    calendar: Calendar,
    schedule: Schedule,
    nearby: Sequence[Dated],
    reporter: Reporter,
    kept: Sequence[Puzzle] = (),
) -> ProvedSet:
    """Make a puzzle for each date. `nearby` are the dated ladders of other runs."""
    keeps_order = bool(calendar.keep_order) or request.has_own_secrets
    spacing = Spacing(nearby, request.pins)
    if request.has_own_list:
        made = make_set(request.but(count=None), reporter, kept)
        may_end_early = not (request.options.count or calendar.days or calendar.to)
        days = own_days(made.puzzles, schedule, spacing, reporter, keeps_order, may_end_early)
    else:
        with reporter.progress(len(schedule.dates), "Proving") as tick:
            made, days = find_days(request, calendar, schedule, nearby, kept, tick)
        if request.is_linked and not any(each.title or each.secret for each in days.values()):
            reporter.say("Too few titles and secrets suit these options, so this run has none.")
        if repeated := list(repeated_ends(days, spacing)):
            reporter.say(
                f"There are too few listed words to keep them {DAYS_APART} days apart, so one"
                f" comes again at an end on {counted(len(repeated), 'day')}."
            )
    if not keeps_order:
        _report_stars(days, schedule, reporter)
    return made.with_puzzles(replace(days[day], date=day.isoformat()) for day in sorted(days))


def _report_stars(days: Mapping[date, Puzzle], schedule: Schedule, reporter: Reporter) -> None:
    """Say in one line which days lack the stars that they were to have."""
    had: defaultdict[int, set[int]] = defaultdict(set)
    for day, puzzle in days.items():
        had[day.weekday()].add(stars_of(puzzle))
    if missed := sum(stars_of(days[day]) != schedule.stars[day.weekday()] for day in days):
        changes = (
            f"{day_name(n)} has {either(map(str, sorted(had[n])))} in place of {schedule.stars[n]}"
            for n in sorted(had)
            if had[n] != {schedule.stars[n]}
        )
        reporter.say(
            f"These options cannot give {counted(missed, 'day')} the stars wanted, so the nearest"
            f" that keep the week in order were taken: {'; '.join(changes)}."
        )
