"""gen worksheet"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from generator.book.settings import CHOICES
from generator.cli.making import (
    is_given,
    make,
    proved_puzzles,
    puzzle_options,
    refuse_beside_file,
    request_for,
)
from generator.cli.shared import choice_option, counted, output_option, say
from generator.clues import with_clues
from generator.generating import usable_theme_words
from generator.output import write_files
from generator.picking import supply_size
from models.errors import Unmet
from models.ladder import is_whole
from models.puzzle import Puzzle


@click.command()
@click.argument("source", metavar="[PUZZLES.json]", required=False)
@output_option(help="The PDF to write.", required=True, suffix=".pdf")
@click.option("--title", default="Word Ladders", show_default=True)
@click.option(
    "--trim",
    "--paper",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    default="letter",
    show_default=True,
    help="Page size.",
)
@click.option("--support", is_flag=True, help="Print each sheet at three levels of help.")
@choice_option("--answers", CHOICES["answers"], "Where the key goes.  [default: back]")
@puzzle_options(count=10, clues=True)
def worksheet(
    source: str | None,
    output: Path,
    title: str,
    trim: str,
    support: bool,
    answers: str | None,
    **options: Any,
) -> None:
    """Make classroom sheets with clues, and a key.

    \b
    Examples:
      gen worksheet --words kids --count 10 -o week.pdf
      gen worksheet --words kids --theme spellings.txt --support -o week.pdf
    """
    from generator.book.publishing import key_path
    from generator.book.worksheet import lay_out_sheets, worksheet_pdf

    if source:
        has_clues = options.pop("clues")
        refuse_beside_file(options, source)
        stored = proved_puzzles(source)
        puzzles = with_clues(stored) if has_clues else [replace(p, clues=None) for p in stored]
        if has_clues and (bare := sum(not _is_clued(puzzle) for puzzle in puzzles)):
            say(f"Warning: rungs have no clue in {counted(bare, 'puzzle')}. Add them in {source}.")
    else:
        puzzles = _new_puzzles(options)
    pages = lay_out_sheets(puzzles, trim, support)
    is_at_back = answers in (None, "back")
    files = {output: worksheet_pdf(pages, puzzles if is_at_back else [], title, trim)}
    if answers == "separate":
        files[key_path(output)] = worksheet_pdf([], puzzles, title, trim)
    write_files(files)
    where = {"separate": f"; the key is in {key_path(output)}", "none": ""}
    say(f"{output}: {counted(len(pages), 'sheet')}{where.get(answers or '', ', then the key')}.")


def _is_clued(puzzle: Puzzle) -> bool:
    clues = puzzle.clues or [None] * len(puzzle.rows)
    return all(clue or is_whole(row) for clue, row in zip(clues, puzzle.rows, strict=True))


def _new_puzzles(options: dict[str, Any]) -> list[Puzzle]:
    if not options["theme"]:
        return make(request_for(options))
    # Many more words have a short classic ladder than a full-change one.
    if not options["kind"]:
        options["kind"] = "classic"
        if not options["steps"] and not is_given("difficulty"):
            options["steps"] = "3-5"
    request = request_for({**options, "cover_theme": True})
    usable = usable_theme_words(request)
    if unusable := sorted(request.theme - usable):
        say(f"No ladder could use: {', '.join(unusable)}.")
    if not usable:
        raise Unmet("no theme word has a ladder. Try a larger --words list, or --no-clues.")
    if not is_given("count"):
        request = replace(request, count=supply_size(replace(request, count=len(usable))))
    puzzles = make(request)
    if left := sorted(usable.difference(*(puzzle.solution for puzzle in puzzles))):
        cause = "as their ladders would nearly repeat those printed"
        if is_given("count") and request.count < len(usable):
            cause = "for lack of room (raise --count)"
        say(f"Left out, {cause}: {', '.join(left)}.")
    return puzzles
