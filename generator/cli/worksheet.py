"""gen worksheet"""

from pathlib import Path
from typing import Any

import click

from generator.cli.flags import INPUT, flags_of, given, input_files, output_option
from generator.cli.set_options import options_from, refuse_beside_file
from generator.cli.terminal import TERMINAL
from generator.jobs.worksheet import (
    SHEETS_A_WEEK,
    USUAL_COUNT,
    new_lesson,
    require_outputs,
    stored_lesson,
    write_worksheet,
)
from generator.options import Options
from generator.render.print.sheet_settings import SHEET_SETTINGS, SheetSettings


@click.command()
@click.argument("sources", metavar="[PUZZLES.json...]", type=INPUT, nargs=-1)
@output_option(help="The PDF to write.", required=True, suffix=".pdf")
@flags_of(SheetSettings)
@flags_of(Options, count=f"{USUAL_COUNT}, or {SHEETS_A_WEEK} chains", clues="clues")
def worksheet(sources: tuple[str, ...], output: Path, **values: Any) -> None:
    """Make classroom sheets with clues, and a key.

    \b
    Examples:
      gen worksheet --words kids --count 10 -o week.pdf
      gen worksheet --theme spellings.txt --support -o week.pdf
      gen worksheet --phonics short-a --pictures -o week.pdf
    """
    settings = SheetSettings(**given(values, SHEET_SETTINGS))
    require_outputs(settings, output, input_files())
    if sources:
        refuse_beside_file(values, sources[0], "clues", "clue_style", "shuffle_clues")
        lesson = stored_lesson(sources, options_from(values), TERMINAL)
    else:
        lesson = new_lesson(options_from(values), settings, TERMINAL)
    write_worksheet(lesson, settings, output, TERMINAL)
