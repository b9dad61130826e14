"""Writes a set of puzzles in the format that a flag or a file's extension asks for."""

from collections.abc import Sequence
from pathlib import Path

from generator.cli.shared import emit
from generator.formats import as_csv, as_text
from generator.puzzle_file import as_json
from models.errors import LadderError
from models.puzzle import Puzzle

WRITERS = {"text": as_text, "json": as_json, "csv": as_csv}

_EXTENSIONS = {".txt": "text", ".json": "json", ".csv": "csv"}
_OTHER_COMMANDS = {".pdf": "gen book or gen worksheet", ".html": "gen play", ".xlsx": "a .csv file"}


def format_for(output: Path | None, default: str) -> str:
    suffix = output.suffix.lower() if output else ""
    if suffix in _OTHER_COMMANDS:
        raise LadderError(
            f"this writes text, JSON or CSV. For {suffix} use {_OTHER_COMMANDS[suffix]}."
        )
    return _EXTENSIONS.get(suffix, default)


def emit_set(puzzles: Sequence[Puzzle], form: str, output: Path | None) -> None:
    text = WRITERS[form](puzzles)
    # Without a byte-order mark, Excel reads accents as Windows-1252.
    emit("\ufeff" + text if output and form == "csv" and not text.isascii() else text, output)
