"""gen replace"""

import re
from functools import partial
from pathlib import Path

import click

from generator.cli.flags import INPUT, flag, output_option
from generator.cli.set_output import emit_set, format_for, require_language
from generator.cli.terminal import TERMINAL, emit, say
from generator.errors import LadderError
from generator.files.puzzle_file import as_json, read_set
from generator.making.own_ladder import with_own_ladder
from generator.making.replacing import replace_puzzles, warn_if_unsound
from generator.making.settling import choose_seed
from generator.options import OPTIONS
from generator.project.model import Project, Section
from generator.project.product import product_for
from generator.project.series import used_in_series
from generator.proving.gate import proved
from generator.puzzle_set import PuzzleSet
from generator.values import parse_date, read_value
from generator.wording import LANGUAGE
from generator.words.joining import STANDARD_INPUT


@click.command()
@click.argument("source", metavar="PUZZLES.json", type=INPUT)
@click.argument("places", metavar="NUMBER|DATE...", nargs=-1, required=True)
@click.option(
    "--with",
    "own",
    metavar="LADDER",
    help="Put your own ladder there, written as a line of a pairs file.",
)
@flag("seed", OPTIONS["seed"])
@flag("language", LANGUAGE)
@output_option(help="Write the new file here instead of printing it.", in_place=True)
def replace(
    source: str,
    places: tuple[str, ...],
    own: str | None,
    seed: int | None,
    language: str | None,
    output: Path | None,
) -> None:
    """Swap puzzles for others of the same kind, length and level, or for your own.

    A number counts from the start of the file. For a book's section, that is not the number
    that the book prints.

    \b
    Examples:
      gen replace set.json 17 42 -o set.json
      gen replace set.json 3 --with "Thaw: cold cord card ward warm" -o set.json
      gen replace run/puzzles.json 2027-03-15 -o run/puzzles.json
    """
    if own is not None and len(places) > 1:
        raise click.UsageError("--with takes the place of one puzzle. Give one number or date.")
    is_in_place = output and output.resolve() == Path(source).resolve()
    form = "json" if is_in_place else format_for(output, "json")
    require_language(language, form)
    old, seed = read_set(source), read_value("seed", OPTIONS["seed"], choose_seed(seed))
    numbers, product = [_number_of(old, place.strip()) for place in places], product_for(old)
    files = () if source == STANDARD_INPUT else (source,)
    project = Project(product, sections=(Section(puzzles=old, files=files),))
    successor, earlier = partial(product.replacement, project, old), used_in_series(project)
    if own is None:
        new = replace_puzzles(old, numbers, seed, successor, earlier)
    else:
        new = with_own_ladder(old, numbers[0], own, earlier, TERMINAL)
    if form == "json":
        warn_if_unsound(new, TERMINAL)
        emit(as_json(new), output)
    else:
        emit_set(proved(new, TERMINAL), form, output, language)
    for number in sorted(set(numbers)):
        before, after = (" ".join(each.puzzles[number - 1].solution) for each in (old, new))
        say(f"Puzzle {old.puzzles[number - 1].date or number}: {before} is now {after}.")
    if own is None:
        say(f"Seed {seed}.")
    else:
        for line in product.warnings_after_edit(project, project.with_section(0, puzzles=new)):
            TERMINAL.warn(line)
    saved = output if form == "json" else None
    if saved and (advice := product.advice_after_swap(project, numbers, Path(source), saved)):
        TERMINAL.say(advice)


def _number_of(stored: PuzzleSet, place: str) -> int:
    """Return the number of the puzzle that is named by its number or by its date."""
    if re.fullmatch(r"[-+]?\d{1,18}", place):
        return int(place)
    dates = [puzzle.date for puzzle in stored.puzzles]
    if not (held := sorted(filter(None, dates))):
        raise LadderError(f"{place!r} is not a puzzle's number, and {stored.source} has no dates.")
    if (day := parse_date(place).isoformat()) not in dates:
        is_skipped = held[0] < day < held[-1]
        cause = "the run skips it" if is_skipped else f"the run is from {held[0]} to {held[-1]}"
        raise LadderError(f"there is no puzzle for {day}: {cause}.")
    return dates.index(day) + 1
