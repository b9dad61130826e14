"""Writes a set of puzzles in the format that a flag or a file's extension asks for."""

from pathlib import Path

from generator.cli.terminal import emit
from generator.files.puzzle_file import as_json
from generator.proving.gate import ProvedSet
from generator.render.text import as_csv, as_text
from generator.render.wording import catalogue_for
from models.errors import LadderError

FORMATS = ("text", "json", "csv")

_EXTENSIONS = {".txt": "text", ".json": "json", ".csv": "csv"}
_OTHER_COMMANDS = {".pdf": "gen book or gen worksheet", ".html": "gen play", ".xlsx": "a .csv file"}


def format_for(output: Path | None, default: str) -> str:
    suffix = output.suffix.lower() if output else ""
    if suffix in _OTHER_COMMANDS:
        raise LadderError(
            f"this writes text, JSON or CSV. For {suffix} use {_OTHER_COMMANDS[suffix]}."
        )
    return _EXTENSIONS.get(suffix, default)


def emit_set(proved: ProvedSet, form: str, output: Path | None) -> None:
    if form == "json":
        emit(as_json(proved.as_set()), output)
    elif form == "text":
        emit(as_text(proved, catalogue_for(proved.provenance)), output)
    else:
        table = as_csv(proved)
        # Without a byte-order mark, Excel reads accents as Windows-1252.
        emit("\ufeff" + table if output and not table.isascii() else table, output)
