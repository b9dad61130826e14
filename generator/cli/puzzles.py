"""gen puzzles"""

from pathlib import Path
from typing import Any

import click

from generator.cli.making import make, puzzle_options, request_for
from generator.cli.set_output import WRITERS, emit_set, format_for
from generator.cli.shared import format_option, output_option


@click.command()
@puzzle_options(count=50)
@format_option(*WRITERS)
@output_option(help="Write here. The extension gives the format.")
def puzzles(form: str | None, output: Path | None, **options: Any) -> None:
    """Make puzzles, each proved to have one answer.

    \b
    Examples:
      gen puzzles --length 4 --count 50
      gen puzzles --kind open --difficulty hard --seed 7 -o set.json
      gen puzzles --kind classic --steps 5-7 --clues --count 10
    """
    form = form or format_for(output, "text")
    emit_set(make(request_for(options)), form, output)
