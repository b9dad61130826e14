"""The files of a run: its pictures, its proof sheet, its table and its puzzle file."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from generator.errors import Command, LadderError, Named, counted
from generator.files.puzzle_file import as_json, read_set
from generator.files.writer import (
    require_folder,
    require_writable,
    write_folder,
)
from generator.print.settings import PICTURE_FORMAT
from generator.products.daily.days import Day, days_of, run_as_csv
from generator.products.daily.other_runs import current_record
from generator.products.daily.record import KEY, RunRecord, table_for
from generator.project.model import Project
from generator.project.product import Destination, Files
from generator.project.proofs import catalogue_of, proved_set
from generator.project.resending import pictures_at, report_changed, warn_of_older_pictures
from generator.project.series import with_series
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.reporting import Reporter
from generator.wording.stored import translated
from generator.wording.text import for_excel

if TYPE_CHECKING:
    from generator.products.daily.print.publishing import PrintedRun

PUZZLES, TABLE, PROOF = "puzzles.json", "puzzles.csv", "proof.pdf"


def in_date_order(run: ProvedSet) -> ProvedSet:
    """Every puzzle must have a date of its own."""
    for number, puzzle in enumerate(run.puzzles, 1):
        if not puzzle.date:
            advice = Command("Make a run with", ("daily", "--from", "DATE"))
            raise LadderError(Path(run.source), f": puzzle {number} has no date.", advice)
    puzzles = sorted(run.puzzles, key=lambda puzzle: str(puzzle.date))
    for one, other in pairwise(puzzles):
        if one.date == other.date:
            raise LadderError(
                Path(run.source), f": two puzzles have the date {one.date}. Change one."
            )
    return run.with_puzzles(puzzles)


def laid_out(project: Project, record: RunRecord) -> tuple[ProvedSet, list[Day], "PrintedRun"]:
    """Return the run in the language of its pictures, its days, and their layout."""
    from generator.products.daily.print.publishing import PrintedRun

    text = catalogue_of(project)
    shown = translated(in_date_order(proved_set(project)), text)
    days = days_of(shown, record.previous)
    return shown, days, PrintedRun(shown, days, project.settings, text)


def record_of_run(project: Project) -> RunRecord:
    return current_record(project, in_date_order(proved_set(project)).as_set())


def run_files(
    project: Project, folder: Path, reporter: Reporter, more_formats: Iterable[str] = ()
) -> Files:
    """Return the files of a run that is to be kept in `folder`."""
    record, files = record_of_run(project), Files()
    for form in dict.fromkeys([*more_formats, project.settings.format]):
        shown, days, printed = laid_out(
            replace(project, values={**project.values, "format": form}), record
        )
        with reporter.progress(len(days), "Drawing") as tick:
            files |= printed.pictures(tick)
    stored = with_series(in_date_order(proved_set(project)).as_set(), project, folder)
    look = {**project.values, "size": str(printed.size)}
    reporter.say(f"Every picture is {printed.size} mm.")
    return files | {
        PROOF: printed.proof(),
        TABLE: for_excel(run_as_csv(shown, days, project.settings.format, catalogue_of(project))),
        PUZZLES: as_json(stored.with_record(KEY, table_for(stored, record, look))),
    }


def run_behind(path: Path) -> list[Path]:
    """Return the puzzle file of the run that a file belongs to, if it belongs to one."""
    is_named_so = path.name in (PUZZLES, TABLE, PROOF) or path in _pictures_in(path.parent)
    is_run = is_named_so and any(puzzle.date for puzzle in _puzzles_in(path.parent))
    return [path.with_name(PUZZLES)] * is_run


def require_room(project: Project, destination: Destination) -> None:
    """A folder that holds a run is refused, unless that is the run that is being drawn again."""
    folder, (section,) = destination.path, project.sections
    require_folder(folder)
    if not folder.is_dir():
        return
    own = [project.file(name) for name in section.files]
    held = [path for path in (folder / PUZZLES, *_pictures_in(folder)) if path.exists()]
    inputs = [path for path in destination.inputs if path not in own]
    for path in (folder / TABLE, folder / PROOF, *held):
        require_writable(path, inputs)
    if held and not _holds_the_run(folder, project) and not destination.is_forced:
        cause = f" already holds a run ({held[0].name}), which may have been published."
        advice = " Give another folder, or replace it with ", Named("force"), "."
        raise LadderError(folder, cause, *advice, option="force")


def write_run(project: Project, folder: Path, reporter: Reporter) -> None:
    """A run that is replaced loses its pictures. One that is drawn again keeps every format."""
    pictures, earlier = _pictures_in(folder), {each.date for each in _puzzles_in(folder)}
    own = [path for path in pictures if path.stem in earlier]
    is_same = _holds_the_run(folder, project)
    files = run_files(project, folder, reporter, sorted({p.suffix[1:] for p in own if is_same}))
    sent = pictures_at(own)
    write_folder(folder, files, [path for path in own if path.name not in files])
    dates = sorted(str(each.puzzle.date) for each in project.numbered())
    reporter.summarise(
        folder,
        f": {counted(len(dates), 'picture')} from {dates[0]} to {dates[-1]},"
        f" with {PUZZLES}, {TABLE} and {PROOF}.",
    )
    report_changed(sent, files, reporter)
    warn_of_older_pictures([p for p in pictures if p not in own and p.name not in files], reporter)


def _holds_the_run(folder: Path, project: Project) -> bool:
    """Whether the folder has the project's puzzles, perhaps with other titles and clues."""
    held = {(puzzle.date, puzzle.solution) for puzzle in _puzzles_in(folder)}
    own = {(each.puzzle.date, each.puzzle.solution) for each in project.numbered()}
    return bool(own) and held == own


def _pictures_in(folder: Path) -> list[Path]:
    pattern = "####-##-##".replace("#", "[0-9]")
    return sorted(p for form in PICTURE_FORMAT.choices for p in folder.glob(f"{pattern}.{form}"))


def _puzzles_in(folder: Path) -> set[Puzzle]:
    """Return the puzzles of the run that a folder holds, if it holds one that can be read."""
    try:
        return set(read_set(folder / PUZZLES).puzzles)
    except LadderError:
        return set()
