"""Making classroom sheets: from a file, from options, or from the week's spellings."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.files.writer import require_writable, write_files
from generator.jobs.outputs import key_path
from generator.jobs.puzzles import new_set, stored_set
from generator.kinds import ROOMIEST_KIND
from generator.making.clues import with_clues
from generator.making.intake import make_request
from generator.making.request import Request
from generator.making.selection import supply_size
from generator.messages import Message, Named, Reporter, counted
from generator.options import Options
from generator.proving.gate import ProvedSet
from generator.puzzle import is_fully_clued
from generator.render.print.sheet_settings import SheetSettings
from generator.render.wording import english
from models.errors import Unmet

USUAL_COUNT = 10
_THEME_STEPS = "3-5"


def require_outputs(settings: SheetSettings, output: Path, inputs: Sequence[str]) -> None:
    """Refuse a file that cannot be written, before any puzzle is made."""
    for path in [output, *[key_path(output)] * (settings.answers == "separate")]:
        require_writable(path, inputs)


def write_worksheet(
    ladders: ProvedSet, settings: SheetSettings, output: Path, reporter: Reporter
) -> None:
    from generator.render.print.worksheet import Worksheet

    sheets = Worksheet(ladders, settings, english())
    files = {output: sheets.pdf(with_key=settings.answers == "back")}
    if settings.answers == "separate":
        files[key_path(output)] = sheets.key_pdf()
    write_files(files)
    where = {"back": ", then the key", "separate": f"; the key is in {key_path(output)}"}
    count = counted(len(sheets.pages), "sheet")
    reporter.say(f"{output}: {count}{where.get(settings.answers, '')}.")


def stored_ladders(source: str, options: Options, reporter: Reporter) -> ProvedSet:
    """A file's puzzles, with clues unless the options refuse them."""
    stored = stored_set(source, reporter)
    if options.clues is False:
        return stored.with_puzzles(replace(puzzle, clues=None) for puzzle in stored.puzzles)
    clued = with_clues(stored)
    if bare := sum(not is_fully_clued(puzzle) for puzzle in clued.puzzles):
        reporter.say(
            f"Warning: rungs have no clue in {counted(bare, 'puzzle')}. Add them in {source}."
        )
    return clued


def new_ladders(options: Options, reporter: Reporter) -> ProvedSet:
    options = replace(options, clues=options.clues is not False)
    if options.theme is not None:
        return _spellings(options, reporter)
    count = USUAL_COUNT if options.count is None else options.count
    return new_set(make_request(replace(options, count=count), reporter), reporter)


def _spellings(options: Options, reporter: Reporter) -> ProvedSet:
    """A ladder for each theme word that has one, with the cause for each that is left out."""
    if not options.kind:
        # Many more words have a short classic ladder than a full-change one.
        steps = options.steps or (None if options.difficulty else _THEME_STEPS)
        options = replace(options, kind=ROOMIEST_KIND.name, steps=steps)
    request = replace(make_request(options, reporter), cover_theme=True)
    lengths = tuple(sorted({len(word) for word in request.theme if len(word) > 2}))
    if lengths and not request.options.length:
        request = replace(request, lengths=lengths)

    usable = {word for word in request.theme if _has_ladder(word, request)}
    if unusable := sorted(request.theme - usable):
        reporter.say(f"No ladder could use: {', '.join(unusable)}.")
    if not usable:
        advice = ("Try a larger ", Named("words"), " list, or ", Named("no_clues"), ".")
        raise Unmet(Message("no theme word has a ladder. ", *advice, about="theme"))
    if options.count is None:
        request = request.but(count=supply_size(request.but(count=len(usable))))
    made = new_set(request, reporter)
    if left := sorted(usable.difference(*(puzzle.solution for puzzle in made.puzzles))):
        cause = Message("as their ladders would nearly repeat those printed")
        if options.count is not None and request.count < len(usable):
            cause = Message("for lack of room (raise ", Named("count"), ")")
        reporter.say(Message("Left out, ", cause, f": {', '.join(left)}."))
    return made


def _has_ladder(word: str, request: Request) -> bool:
    alone = replace(request, contents={**request.contents, "theme": ((word,),)})
    return len(word) in request.lengths and bool(supply_size(alone.but(length=len(word), count=1)))
