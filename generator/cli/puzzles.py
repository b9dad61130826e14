"""gen puzzles"""

from pathlib import Path
from typing import Any

import click

from generator.cli.making import make, puzzle_options, request_for
from generator.cli.shared import emit, format_option, output_option
from generator.formats import as_csv, as_text
from generator.puzzle_file import as_json
from models.errors import LadderError

_WRITERS = {"text": as_text, "json": as_json, "csv": as_csv}
_OTHER_COMMANDS = {".pdf": "gen book or gen worksheet", ".html": "gen play", ".xlsx": "a .csv file"}


@click.command()
@puzzle_options(count=50)
@format_option(*_WRITERS)
@output_option(help="Write here. The extension gives the format.")
def puzzles(form: str | None, output: Path | None, **options: Any) -> None:
    """Make puzzles, each proved to have one answer.

    \b
    Examples:
      gen puzzles --length 4 --count 50
      gen puzzles --kind open --difficulty hard --seed 7 -o set.json
      gen puzzles --kind classic --steps 5-7 --clues --count 10
    """
    suffix = output.suffix.lower() if output else ""
    if not form and suffix in _OTHER_COMMANDS:
        raise LadderError(
            f"this writes text, JSON or CSV. For {suffix} use {_OTHER_COMMANDS[suffix]}."
        )
    form = form or (suffix[1:] if suffix[1:] in _WRITERS else "text")
    text = _WRITERS[form](make(request_for(options)))
    # Without a byte-order mark, Excel reads accents as Windows-1252.
    emit("\ufeff" + text if output and form == "csv" and not text.isascii() else text, output)
