"""gen worksheet"""

from pathlib import Path
from typing import Any

import click

from generator.cli.flags import INPUT, flags_of, given, input_files, output_option
from generator.cli.set_options import options_from, refuse_beside_file
from generator.cli.terminal import TERMINAL
from generator.jobs.worksheet import (
    USUAL_COUNT,
    new_ladders,
    require_outputs,
    stored_ladders,
    write_worksheet,
)
from generator.options import Options
from generator.render.print.sheet_settings import SHEET_SETTINGS, SheetSettings


@click.command()
@click.argument("source", metavar="[PUZZLES.json]", type=INPUT, required=False)
@output_option(help="The PDF to write.", required=True, suffix=".pdf")
@flags_of(SheetSettings)
@flags_of(Options, count=USUAL_COUNT, clues="clues")
def worksheet(source: str | None, output: Path, **values: Any) -> None:
    """Make classroom sheets with clues, and a key.

    \b
    Examples:
      gen worksheet --words kids --count 10 -o week.pdf
      gen worksheet --words kids --theme spellings.txt --support -o week.pdf
    """
    settings = SheetSettings(**given(values, SHEET_SETTINGS))
    require_outputs(settings, output, input_files())
    if source:
        refuse_beside_file(values, source, "clues")
        ladders = stored_ladders(source, options_from(values), TERMINAL)
    else:
        ladders = new_ladders(options_from(values), TERMINAL)
    write_worksheet(ladders, settings, output, TERMINAL)
