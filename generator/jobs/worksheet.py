"""Making classroom sheets: from a file, from options, or from the week's spellings."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.files.writer import require_writable, write_files
from generator.jobs.outputs import key_path
from generator.jobs.puzzles import new_set
from generator.jobs.spellings import Lesson, chains_for_list, ladders_for_list
from generator.jobs.stored import shuffled, stored_set
from generator.kinds import CLASSROOM_KIND, ROOMIEST_KIND, kind_owning
from generator.making.clues import with_clues
from generator.making.intake import make_request
from generator.messages import Message, Named, Reporter, counted
from generator.options import KIDS, OPTIONS, Options
from generator.puzzle import is_fully_clued
from generator.render.print.sheet_settings import SheetSettings
from generator.render.wording import catalogue_for, catalogue_in
from models.errors import LadderError
from models.ladder import hidden_words
from wordlists.pictures import pictured

if TYPE_CHECKING:
    from generator.render.print.worksheet import Worksheet

USUAL_COUNT = 10
SHEETS_A_WEEK = 5
_THEME_STEPS = "3-5"


def require_outputs(settings: SheetSettings, output: Path, inputs: Sequence[str]) -> None:
    """Refuse a file that cannot be written, or a bad catalogue, before any puzzle is made."""
    catalogue_in(settings.language)
    require_writable(output, inputs)
    if settings.answers == "separate":
        require_writable(key_path(output), inputs)


def write_worksheet(
    lesson: Lesson, settings: SheetSettings, output: Path, reporter: Reporter
) -> None:
    from generator.render.print.worksheet import Worksheet

    made = lesson.ladders.provenance
    text = catalogue_for(made, language=settings.language, reporter=reporter)
    sheets = Worksheet(lesson.ladders, settings, text, lesson.practice)
    pdf, key = sheet_pdfs(sheets, settings)
    write_files({output: pdf, key_path(output): key} if key else {output: pdf})
    if settings.pictures:
        rungs = [w for p in lesson.ladders.puzzles for w in hidden_words(p.rows, p.solution)]
        shown = sum(word in pictured(made.dialect) for word in rungs)
        scarce = " Few of these words can be drawn." * (2 * shown < len(rungs))
        reporter.say(f"{shown} of {counted(len(rungs), 'rung')} have a picture.{scarce}")
    where = {"back": ", then the key", "separate": f"; the key is in {key_path(output)}"}
    count = counted(len(sheets.pages), "sheet")
    reporter.say(f"{output}: {count}{where.get(settings.answers, '')}.")


def sheet_pdfs(sheets: "Worksheet", settings: SheetSettings) -> tuple[bytes, bytes | None]:
    """The sheets, and the key if it is to be a file of its own."""
    pdf = sheets.pdf(with_key=settings.answers == "back")
    return pdf, sheets.key_pdf() if settings.answers == "separate" else None


def stored_lesson(sources: Sequence[str], options: Options, reporter: Reporter) -> Lesson:
    """The puzzles of files, with clues unless the options refuse them."""
    stored = stored_set(sources, reporter)
    if options.clues is False:
        if any(puzzle.settled_by for puzzle in stored.puzzles):
            cause = f"puzzles in {stored.source} are settled by their clues, so leave out "
            raise LadderError(Message(cause, Named("no_clues"), ".", about="clues"))
        return Lesson(stored.with_puzzles(replace(p, clues=None) for p in stored.puzzles))
    clued = with_clues(stored, options.clue_style or KIDS)
    if bare := sum(not is_fully_clued(puzzle) for puzzle in clued.puzzles):
        lack = f"rungs have no clue in {counted(bare, 'puzzle')}"
        reporter.say(f"Warning: {lack}. Add them in {stored.source}.")
    return Lesson(shuffled(clued) if options.shuffle_clues else clued)


def new_lesson(options: Options, settings: SheetSettings, reporter: Reporter) -> Lesson:
    request = make_request(_for_a_class(options, settings), reporter)
    if options.words is None and request.vocabulary.base != KIDS and not request.has_own_pairs:
        for_children = ("For young children, use ", Named("words", KIDS), ".")
        reporter.say(Message("These sheets have adults' words. ", *for_children))
    if settings.pictures:
        request = replace(request, pictured=pictured(request.vocabulary.dialect))
    if request.theme and request.pairs is None:
        if request.kind.is_walked:
            return chains_for_list(request, SHEETS_A_WEEK, reporter)
        if not request.stars:
            return ladders_for_list(request, reporter)
    usual = SHEETS_A_WEEK if request.kind.is_walked else USUAL_COUNT
    return Lesson(new_set(request.or_count(usual), reporter))


def _for_a_class(options: Options, settings: SheetSettings) -> Options:
    """The options with a worksheet's defaults."""
    owners = (kind_owning(name) for name in OPTIONS if getattr(options, name) is not None)
    kind = options.kind or next((owner.name for owner in owners if owner), None)
    is_shaped = options.length or options.steps or options.clues is False
    if not kind and options.pairs is None:
        if (options.theme is not None or settings.pictures) and not is_shaped:
            kind = CLASSROOM_KIND.name
        elif options.theme is not None:
            # Many more words have a short classic ladder than a full-change one.
            steps = options.steps or (None if options.difficulty or options.stars else _THEME_STEPS)
            options, kind = replace(options, steps=steps), ROOMIEST_KIND.name
    if options.clues is not False:
        options = replace(options, clues=True, clue_style=options.clue_style or KIDS)
    is_for_kids = kind == CLASSROOM_KIND.name and options.words is None
    return replace(options, kind=kind, words=KIDS if is_for_kids else options.words)
