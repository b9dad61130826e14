"""How a dated run is made, edited, previewed and written."""

import os
from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from generator.difficulty.levels import STARS, range_text
from generator.errors import Command, Message
from generator.files.writer import zipped
from generator.kinds import ROOMIEST_KIND
from generator.making.linking import linked_by_default
from generator.making.request import Request
from generator.options import BY_CLUES, Options
from generator.print.preview import WHOLE_PAGE, PreviewPage
from generator.products.daily import folder
from generator.products.daily.folder import PROOF, PUZZLES, TABLE
from generator.products.daily.making.calendar import Calendar
from generator.products.daily.making.dates import WEEKDAYS
from generator.products.daily.making.plan import completed_run, plan_run
from generator.products.daily.making.replacing import for_the_day
from generator.products.daily.making.spacing import dated
from generator.products.daily.other_runs import current_record, nearby_in
from generator.products.daily.record import look_in
from generator.products.daily.rules import newly_broken
from generator.products.daily.settings import DailySettings
from generator.project.model import Project, Section
from generator.project.product import Destination, Files, Plan, Product
from generator.project.series import series_of
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.puzzle_set import PuzzleSet
from generator.reporting import Reporter
from generator.values import Values, read_value


class Daily(Product):
    """Make a dated run for a newspaper, with a picture a day.

    Each has a title or a secret, and each week rises from Monday to Saturday. Given
    a run's puzzles.json, this draws it again.

    \b
    Examples:
      gen daily --from 2027-01-04 --days 365 -o 2027
      gen daily --from 2027-01-04 --weekdays mon-sat --skip 12-25 --size 60x130 -o run
      gen daily --avoid 2027/puzzles.json --days 366 -o 2028
      gen daily 2027/puzzles.json --format pdf -o 2027
    """

    name = command = "daily"
    settings, own_options = DailySettings, Calendar
    suffix = ""
    takes_any_puzzles = False
    not_inherited = ("from_", "to")
    defaults_in_help: ClassVar = {
        "count": "one for each date",
        "kind": ROOMIEST_KIND.name,
        "length": "by the stars",
    }

    def request(self, project: Project, options: Options, reporter: Reporter) -> Request:
        options = replace(options, stars=options.stars or range_text(STARS))
        request = super().request(project, options, reporter).gentle_by_default()
        if request.options.clues and not request.options.settled_by:
            request = request.by_default(settled_by=BY_CLUES)
        return linked_by_default(request)

    def make(
        self, project: Project, plan: Plan, kept: Sequence[Puzzle], reporter: Reporter
    ) -> ProvedSet:
        from generator.products.daily.print.least_size import require_possible_look

        run = plan_run(project, plan)
        require_possible_look(run, project.settings)
        return completed_run(run, plan.earlier, reporter)

    def preview(self, project: Project) -> list[PreviewPage]:
        _, days, edition = folder.laid_out(project, folder.record_of_run(project))
        numbers = {each.puzzle.date: number for number, each in enumerate(project.numbered(), 1)}
        # A file that was edited by hand may not be in the order of its dates.
        return [
            page._replace(puzzles={numbers[day.puzzle.date]: WHOLE_PAGE})
            for day, page in zip(days, edition.preview_pages(), strict=True)
        ]

    def files(self, project: Project, reporter: Reporter) -> Files:
        files = folder.run_files(project, project.folder, reporter)
        return {"run.zip": zipped(files), PROOF: files[PROOF], TABLE: files[TABLE]}

    def bound_for(self, project: Project, destination: Destination) -> Project:
        return replace(project, saved_in=(destination.path / PUZZLES,))

    def puzzle_files_behind(self, path: Path) -> list[Path]:
        return folder.run_behind(path)

    def require_room(self, project: Project, destination: Destination) -> None:
        folder.require_room(project, destination)

    def write(self, project: Project, destination: Destination, reporter: Reporter) -> None:
        folder.write_run(project, destination.path, reporter)

    def starting_values(self) -> Values:
        next_monday = date.today() + timedelta(7 - date.today().weekday())
        return {"0.from_": next_monday.isoformat()}

    def place_in_series(self, project: Project) -> float:
        return max(
            map(date.toordinal, dated(each.puzzle for each in project.numbered())), default=0
        )

    def name_in_series(self, project: Project) -> str:
        days = dated(each.puzzle for each in project.numbered())
        return f"{min(days)} to {max(days)}" if days else ""

    def options_without(self, section: Section, removed: Puzzle) -> Values:
        options = section.options
        if "count" in options:
            options = super().options_without(section, removed)
        skip = read_value("skip", self.options["skip"], options.get("skip", ""))
        return {**options, "skip": ", ".join(filter(None, (skip, removed.date)))}

    def recorded_options(self, stored: PuzzleSet, given: Set[str]) -> Values:
        options, days = dict(super().recorded_options(stored, given)), sorted(dated(stored.puzzles))
        options.pop("count", None)
        if not days:
            return options
        span = [days[0] + timedelta(n) for n in range((days[-1] - days[0]).days + 1)]
        # Less than a week cannot show which weekdays have no puzzle.
        weekdays = {day.weekday() for day in days} if len(span) >= 7 else range(7)
        skipped = [str(day) for day in span if day not in days and day.weekday() in weekdays]
        options |= {
            "from_": str(days[0]),
            "weekdays": ",".join(WEEKDAYS[n][:3] for n in sorted(weekdays)),
        }
        options |= {"skip": ", ".join(skipped)} if skipped else {}
        return options if given & {"to", "count"} else options | {"days": len(span)}

    def settings_in(self, stored: PuzzleSet) -> Values | None:
        return look_in(stored) if all(puzzle.date for puzzle in stored.puzzles) else None

    def replacement(
        self,
        project: Project,
        stored: PuzzleSet,
        old: Puzzle,
        request: Request,
        kept: Sequence[Puzzle],
    ) -> Puzzle | None:
        return for_the_day(old, request, kept, nearby_in(current_record(project, stored)))

    def advice_after_swap(
        self, project: Project, numbers: Sequence[int], source: Path, saved: Path
    ) -> Message:
        run = source.parent if source.name == PUZZLES else "FOLDER"
        force = ["--force"] * (saved.resolve() != source.resolve())
        command = Command("Draw them again with", ("daily", saved, "-o", run, *force))
        dates = [str(each.puzzle.date) for each in project.numbered()]
        changed, in_order = {dates[number - 1] for number in numbers}, sorted(dates)
        # The next day's picture has the answer.
        stale = changed | {after for day, after in pairwise(in_order) if day in changed}
        cause = Message(f"The pictures for {', '.join(sorted(stale))} are out of date")
        last = self.place_in_series(project)
        later = [each for each in series_of(project) if self.place_in_series(each) > last]
        if later and in_order[-1] in changed:
            name = Path(os.path.relpath(min(later, key=self.place_in_series).folder))
            cause = Message(cause, ", and so is the first in ", name)
        return Message(cause, ". They must be sent again.", command)

    def warnings_after_edit(self, before: Project, after: Project) -> list[str]:
        return newly_broken(before, after)


PRODUCT = Daily()
