"""How worksheets are made, previewed and written."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from generator.errors import LadderError, Named, counted
from generator.files.records import as_table
from generator.files.writer import key_path, require_all_writable
from generator.kinds import CLASSROOM_KIND, DEFAULT_KIND
from generator.kinds.kind import DEFAULT_LENGTH
from generator.making.clues import with_clues
from generator.making.request import Request
from generator.making.summary import report_made
from generator.options import KIDS, OPTIONS, Options
from generator.print.preview import PreviewPage
from generator.products.worksheet.lesson import SHEETS_IN_A_PACK, checked_request
from generator.products.worksheet.listed import KEY, list_words, report_listed
from generator.products.worksheet.settings import SheetSettings
from generator.products.worksheet.spellings import DEFAULT_COUNT, planned
from generator.products.worksheet.week import SHEETS_A_WEEK
from generator.project.model import Project
from generator.project.product import Destination, Files, Plan, Product, write_output
from generator.project.proofs import catalogue_of, proved_set
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, is_fully_clued
from generator.reporting import Reporter
from generator.values import Values
from generator.words.sources import VOCABULARY
from models.ladder import hidden_words
from wordlists.pictures import pictured

if TYPE_CHECKING:
    from generator.print.font import Font
    from generator.products.worksheet.print.sheets import Worksheet


class Worksheets(Product):
    """Make classroom sheets with clues, and a key.

    \b
    Examples:
      gen worksheet --words kids --count 10 -o week.pdf
      gen worksheet --theme spellings.txt --support -o week.pdf
      gen worksheet --pack --theme animals --author "Ann Lee" -o pack.pdf
      gen worksheet --taught ufli:13 --pictures -o week.pdf
    """

    name = command = "worksheet"
    settings = SheetSettings
    suffix = ".pdf"
    options_for_saved = ("clues", "clue_style", "shuffle_clues")
    not_inherited = ("confirm", "focus")
    defaults_in_help: ClassVar = {
        "kind": f"{CLASSROOM_KIND.name} with a theme, phonics or pictures,"
        f" or else {DEFAULT_KIND.name}",
        "length": f"{DEFAULT_LENGTH}, or any for chains and themes",
        "count": f"{DEFAULT_COUNT}, {SHEETS_A_WEEK} chains, or {SHEETS_IN_A_PACK} in a pack",
        "words": f"{KIDS}, or {VOCABULARY.default} for your own pairs",
        "clues": "clues, except for phonics",
    }

    def request(self, project: Project, options: Options, reporter: Reporter) -> Request:
        return checked_request(options, project.settings, reporter)

    def make(
        self, project: Project, plan: Plan, kept: Sequence[Puzzle], reporter: Reporter
    ) -> ProvedSet:
        request, listed, week = planned(plan.request)
        if week and not (plan.earlier and plan.earlier.puzzles):
            report_made(made := week, request, reporter)
        else:
            made = super().make(project, plan._replace(request=request), kept, reporter)
        if request.is_ungraded:
            made = made.with_puzzles(replace(puzzle, difficulty=None) for puzzle in made.puzzles)
        return made.with_record(KEY, as_table(listed))

    def report_on(self, project: Project, reporter: Reporter) -> None:
        report_listed(project, reporter)

    def with_saved(self, saved: ProvedSet, options: Values, reporter: Reporter) -> ProvedSet:
        """Puzzles that were saved without clues get the built-in ones."""
        if options.get("clues") is False:
            if all(puzzle.graphemes for puzzle in saved.puzzles):
                return saved
            if any(puzzle.settled_by for puzzle in saved.puzzles):
                cause = "puzzles in ", Path(saved.source), " are settled by their clues."
                raise LadderError(*cause, option="clues", fixes=[{"clues": True}])
            return saved.with_puzzles(replace(puzzle, clues=None) for puzzle in saved.puzzles)
        clued = with_clues(saved, options.get("clue_style", KIDS))
        if bare := sum(not is_fully_clued(puzzle) for puzzle in clued.puzzles):
            lack = f"rungs have no clue in {counted(bare, 'puzzle')}. Add them in "
            reporter.warn(lack, Path(saved.source), ".")
        return super().with_saved(clued, options, reporter)

    def preview(self, project: Project) -> list[PreviewPage]:
        return list(_laid_out(project).preview_pages())

    def files(self, project: Project, reporter: Reporter) -> Files:
        answers = project.settings.answers
        with reporter.progress(0, "Typesetting"):
            sheets = _laid_out(project)
            files: Files = {"sheets.pdf": sheets.pdf(with_key=answers == "back")}
            if answers == "separate":
                files["answers.pdf"] = sheets.key_pdf()
        if project.settings.pack and not project.settings.author:
            reporter.say("The copyright line names no one. Add ", Named("author"), ".")
        if project.settings.pictures:
            _report_pictures(proved_set(project), reporter)
        reporter.summarise(
            counted(len(sheets.pages), "sheet"), ", then the key" * (answers == "back"), "."
        )
        return files

    def font(self, project: Project) -> "Font":
        from generator.products.worksheet.print.sheets import sheet_font

        return sheet_font()

    def require_room(self, project: Project, destination: Destination) -> None:
        require_all_writable(paths := _paths(project, destination), destination.inputs)
        destination.require_replaceable(paths)

    def write(self, project: Project, destination: Destination, reporter: Reporter) -> None:
        paths = _paths(project, destination)
        files, key = self.files(project, reporter).values(), key_path(destination.path)
        has_old_key = key not in paths and key.exists() and destination.path.exists()
        write_output(dict(zip(paths, files, strict=True)), [key] * has_old_key, reporter)


def _paths(project: Project, destination: Destination) -> list[Path]:
    is_separate = project.settings.answers == "separate"
    return [destination.path, *[key_path(destination.path)] * is_separate]


def _laid_out(project: Project) -> "Worksheet":
    from generator.products.worksheet.print.sheets import Worksheet

    text, words = catalogue_of(project), list_words(project)
    return Worksheet(proved_set(project), project.settings, text, words, _asks_for_clues(project))


def _asks_for_clues(project: Project) -> bool:
    """A chain of sounds always has clues, but its sheet is a dictation unless they are wanted."""
    given = project.values_for(0)
    flags = {name: OPTIONS[name] for name in ("clues", "shuffle_clues")}
    return any(project.read(given, flags).values()) or bool(given.get("clue_file"))


def _report_pictures(sound: ProvedSet, reporter: Reporter) -> None:
    rungs = [word for each in sound.puzzles for word in hidden_words(each.rows, each.solution)]
    shown = sum(word in pictured(sound.provenance.dialect) for word in rungs)
    scarce = " Few of these words can be drawn." * (2 * shown < len(rungs))
    reporter.say(f"{shown} of {counted(len(rungs), 'rung')} have a picture.{scarce}")


PRODUCT = Worksheets()
