"""Reads the text of a user's file, and the JSON or TOML in it."""

import tomllib
from pathlib import Path
from typing import Any

from generator.errors import LadderError
from generator.files.journal import finish_changes
from wordlists.errors import WordFileError
from wordlists.reading import decoding
from wordlists.reading.source import Content, Source


def read_text(source: Source) -> str:
    """Return a source's text, after completing any change that a killed command left there."""
    if not isinstance(source, Content):
        finish_changes(Path(source).parent)
    try:
        return decoding.read_text(source)
    except WordFileError as error:
        raise LadderError(str(error)) from None


def file_mentions(path: Path, text: str) -> bool:
    """Whether a file has this ASCII text near its start, which tells our files from others'."""
    try:
        with path.open("rb") as file:
            return text.encode() in file.read(1_000_000).replace(b"\0", b"")
    except OSError:
        return False


def parse_json(text: str) -> Any:
    try:
        return decoding.parse_json(text)
    except WordFileError as error:
        raise LadderError(str(error)) from None


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise LadderError(f"it is not valid TOML: {error}.") from None
