"""Making a dated run, or opening a stored one, and writing its folder."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from generator.difficulty.levels import STARS, range_text
from generator.files.daily_record import DailyRecord, record_in, with_record
from generator.files.puzzle_file import as_json, read_set
from generator.files.writer import require_folder, require_writable, write_folder
from generator.jobs.puzzles import report_made
from generator.making.daily.calendar import Calendar, Schedule, schedule_of
from generator.making.daily.run import make_own_run, make_run
from generator.making.daily.spacing import DAYS_APART, Dated
from generator.making.intake import make_request
from generator.messages import Message, Named, Reporter, counted
from generator.options import Options
from generator.proving.gate import ProvedSet, proved
from generator.puzzle import Puzzle, as_puzzles
from generator.render.daily import days_of, run_as_csv
from generator.render.print.daily.settings import FORMATS, DailySettings
from generator.render.wording import catalogue_for
from generator.render.wording.stored import translated
from models.errors import LadderError

PUZZLES, TABLE, PROOF = "puzzles.json", "puzzles.csv", "proof.pdf"


class Run(NamedTuple):
    puzzles: ProvedSet
    """Each has a date, and they are in that order."""
    record: DailyRecord


def new_run(options: Options, calendar: Calendar, reporter: Reporter) -> Run:
    avoided = [] if options.avoid is None else as_puzzles(options.avoid, "avoid")
    stars = range_text(STARS) if options.stars is None else options.stars
    request = make_request(replace(options, stars=stars, avoid=avoided or None), reporter)
    if calendar.keep_order and not request.has_own_pairs:
        cause = Message(Named("keep_order"), " is for ", Named("pairs", "FILE"), ".")
        raise LadderError(Message(cause, about="keep_order"))
    others = sorted((date.fromisoformat(p.date), p.solution) for p in avoided if p.date)
    own = len(request.pairs or ()) if request.has_own_pairs else None
    count, follows = request.options.count, others[-1][0] if others else None
    schedule = schedule_of(calendar, request.stars, count, own, follows)
    for item in schedule.idle_skips:
        reporter.say(Message("Warning: ", Named("skip", item), " is outside the run."))
    nearby = _nearby(others, schedule)
    notes: list[str] = []
    try:
        with reporter.progress(own or len(schedule.dates), "Proving") as tick:
            if request.has_own_pairs:
                made = make_own_run(
                    *(request, schedule, nearby, tick, notes.append),
                    keeps_order=bool(calendar.keep_order),
                    may_end_early=not (count or calendar.days or calendar.to),
                )
            else:
                made = make_run(request, schedule, nearby, tick, notes.append)
    finally:
        for note in notes:
            reporter.say(note)
    report_made(made, request, reporter)
    before = [each for each in others if schedule.eve <= each[0] < schedule.dates[0]]
    return Run(made, DailyRecord(previous=before[-1] if before else None, nearby=nearby))


def stored_run(source: str, reporter: Reporter) -> Run:
    """A run from its puzzle file, proved again."""
    stored = read_set(source)
    for number, puzzle in enumerate(stored.puzzles, 1):
        if not puzzle.date:
            cause = f"{stored.source}: puzzle {number} has no date. Make a run with gen daily "
            raise LadderError(Message(cause, Named("from_", "DATE"), "."))
    for one, other in pairwise(sorted(str(puzzle.date) for puzzle in stored.puzzles)):
        if one == other:
            raise LadderError(f"{stored.source}: two puzzles have the date {one}. Change one.")
    return run_of(proved(stored, reporter))


def run_of(passed: ProvedSet) -> Run:
    record = record_in(passed.as_set())
    passed = passed.with_puzzles(sorted(passed.puzzles, key=lambda puzzle: str(puzzle.date)))
    if record.previous and str(record.previous[0]) >= str(passed.puzzles[0].date):
        record = record._replace(previous=None)
    return Run(passed, record)


def require_room(
    folder: Path, force: bool = False, source: str | None = None, inputs: Iterable[str] = ()
) -> None:
    """Refuse a folder before time is spent. The run in `source` may be drawn over itself."""
    require_folder(folder)
    if not folder.is_dir():
        return
    for path in (folder / PUZZLES, folder / TABLE, folder / PROOF, *_pictures_in(folder)):
        require_writable(path, [each for each in inputs if each != source])
    held = [path for path in (folder / PUZZLES, *_pictures_in(folder)) if path.exists()]
    if held and not force and not (source and _is_same_run(folder / PUZZLES, source)):
        cause = f"{folder} already holds a run ({held[0].name}), which may have been published."
        advice = Message(" Give another folder, or replace it with ", Named("force"), ".")
        raise LadderError(Message(cause, advice, about="force"))


def run_files(run: Run, settings: DailySettings, reporter: Reporter) -> dict[str, str | bytes]:
    """The content of each file of a run's folder, by its name."""
    from generator.render.print.daily.publishing import Edition

    settings = settings.over(run.record.settings)
    text = catalogue_for(run.puzzles.provenance, language=settings.language, reporter=reporter)
    shown = translated(run.puzzles, text)
    days = days_of(shown, run.record.previous)
    edition = Edition(shown, days, settings, text)
    with reporter.progress(len(days), "Drawing") as tick:
        pictures, proof = edition.pictures(tick), edition.proof()
    table = run_as_csv(shown, days, settings.choice("format"), text)
    record = run.record._replace(settings=replace(settings, size=str(edition.size)))
    reporter.say(f"Every picture is {edition.size} mm.")
    return {
        **pictures,
        PROOF: proof,
        # Without a byte-order mark, Excel reads accents as Windows-1252.
        TABLE: table if table.isascii() else "\ufeff" + table,
        PUZZLES: as_json(with_record(run.puzzles.as_set(), record)),
    }


def write_run(run: Run, settings: DailySettings, folder: Path, reporter: Reporter) -> None:
    """All of it or none. The pictures of a run that it replaces go with that run."""
    files = run_files(run, settings, reporter)
    dates, earlier = [puzzle.date for puzzle in run.puzzles.puzzles], _puzzles_in(folder)
    replaced = set() if earlier == set(run.puzzles.puzzles) else {each.date for each in earlier}
    write_folder(folder, files)
    left = [path for path in _pictures_in(folder) if path.name not in files]
    for path in left:
        if path.stem in replaced:
            path.unlink()
    reporter.say(
        f"{folder}: {counted(len(dates), 'picture')} from {dates[0]} to {dates[-1]},"
        f" with {PUZZLES}, {TABLE} and {PROOF}."
    )
    if old := [path.name for path in left if path.exists()]:
        reporter.say(
            f"Warning: it also holds {counted(len(old), 'older picture')}, such as {old[0]},"
            " which may show other puzzles."
        )


def _nearby(others: Sequence[Dated], schedule: Schedule) -> tuple[Dated, ...]:
    first, last = schedule.dates[0], schedule.dates[-1]
    return tuple(d for d in others if max((first - d[0]).days, (d[0] - last).days) <= DAYS_APART)


def _pictures_in(folder: Path) -> list[Path]:
    pattern = "YYYY-YY-YY".replace("Y", "[0-9]")
    return sorted(path for form in FORMATS for path in folder.glob(f"{pattern}.{form}"))


def _puzzles_in(folder: Path) -> set[Puzzle]:
    """Those of the run that a folder holds, if it holds one that can be read."""
    try:
        return set(read_set(folder / PUZZLES).puzzles)
    except LadderError:
        return set()


def _is_same_run(held: Path, source: str) -> bool:
    return (
        held.is_file() and Path(source).is_file() and held.read_bytes() == Path(source).read_bytes()
    )
