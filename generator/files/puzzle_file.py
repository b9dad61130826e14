"""Reads and writes the puzzle file. Its format is in docs/puzzle-file.md."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from generator.errors import Command, LadderError, within
from generator.files.provenance_record import provenance_from, provenance_table
from generator.files.puzzle_record import puzzle_from, puzzle_table
from generator.files.records import read_record, require_version
from generator.files.text import file_mentions, parse_json, read_text
from generator.puzzle import Puzzle
from generator.puzzle_set import PuzzleSet
from generator.words.joining import STANDARD_INPUT

FORMAT = "word-ladder-puzzles"
VERSION = 3


class _File(Struct):
    format: str
    version: Annotated[int, Meta(ge=1)]
    puzzles: Annotated[list[Any], Meta(min_length=1)]


def read_set(path: str | os.PathLike[str]) -> PuzzleSet:
    """Return the set in a file. It is read, not proved."""
    name = "standard input" if path == STANDARD_INPUT else os.fspath(path)
    with within(Path(name)):
        return parse_set(read_text(path if isinstance(path, str) else Path(path)), name)


def parse_set(text: str, source: str = "") -> PuzzleSet:
    """Return the set in a file's text. `source` names the file in later messages."""
    document = parse_json(text) if text.lstrip().startswith(("{", "[")) else None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        cause = "it is not a puzzle file." if text.strip() else "it is empty."
        raise LadderError(cause, Command("Make one with", ("puzzles", "-o", "puzzles.json")))
    require_version(document, VERSION)
    file, header = read_record(_File, document)
    provenance, puzzles = provenance_from(header), []
    for number, table in enumerate(file.puzzles, 1):
        with within(f"puzzle {number}"):
            puzzles.append(puzzle_from(table, file.version))
    return PuzzleSet(provenance, tuple(puzzles), source)


def as_json(stored: PuzzleSet) -> str:
    """Return the file's text. Each of a puzzle's keys is on one line, to be easy to edit."""

    def members(table: Mapping[str, Any], indent: str) -> str:
        pairs = ({key: value} for key, value in table.items())
        return ",\n".join(indent + json.dumps(pair, ensure_ascii=False)[1:-1] for pair in pairs)

    top = {"format": FORMAT, "version": VERSION, **provenance_table(stored.provenance)}
    tables = (f"    {{\n{members(puzzle_table(p), '      ')}\n    }}" for p in stored.puzzles)
    listed = ",\n".join(tables)
    return f'{{\n{members(top, "  ")},\n  "puzzles": [\n{listed}\n  ]\n}}\n'


def earlier_puzzles(sources: Iterable[object]) -> list[Puzzle]:
    """Return the puzzles that `avoid` names. A source is a puzzle, a file or a folder of files."""
    found: list[Puzzle] = []
    for source in sources:
        if isinstance(source, Puzzle):
            found.append(source)
        elif isinstance(source, str | Path):
            is_folder = os.path.isdir(source)  # noqa: PTH112, as this never raises
            paths: Sequence[str | Path] = puzzle_files_in(Path(source)) if is_folder else [source]
            found += [puzzle for path in paths for puzzle in read_set(path).puzzles]
        else:
            raise LadderError("avoid takes a list of puzzles, such as load_puzzles returns.")
    return found


def puzzle_files_in(folder: Path, may_be_empty: bool = False, pattern: str = "**/*") -> list[Path]:
    """Return a folder's puzzle files, even damaged ones. Other programs' JSON is passed over."""
    found = [
        path
        for path in sorted(folder.glob(f"{pattern}.[jJ][sS][oO][nN]"))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
        if file_mentions(path, FORMAT)
    ]
    if not found and not may_be_empty:
        advice = "They are the .json files that are saved beside a book."
        raise LadderError("the folder ", folder, f" has no puzzle files. {advice}")
    return found
