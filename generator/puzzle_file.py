"""Reads and writes the puzzle file. Its format is in docs/puzzle-file.md."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.difficulty import LEVELS, level_of, scores_for
from generator.fields import Field
from generator.header import Header, shared_header
from generator.output import write_file
from generator.rows import as_rows, require_row_count
from models.errors import LadderError
from models.ladder import Ladder
from models.puzzle import KINDS, RULES, Difficulty, Puzzle
from wordlists import builtin
from wordlists.decoding import decode, read_bytes
from wordlists.documents import parse_json
from wordlists.errors import WordFileError
from wordlists.reader import describe

FORMAT = "word-ladder-puzzles"
VERSION = 1


def load_puzzles(path: str | os.PathLike[str]) -> list[Puzzle]:
    """The puzzles in a file. They are read, not proved: `check` does that."""
    source = path if isinstance(path, str) else Path(path)
    try:
        text, _ = decode(read_bytes(source))
        if not text.lstrip().startswith(("{", "[")):
            cause = "it is not a puzzle file" if text.strip() else "it is empty"
            raise LadderError(f"{cause}. Make one with: gen puzzles -o puzzles.json")
        return _puzzles(parse_json(text))
    except (LadderError, WordFileError) as error:
        raise LadderError(f"{describe(source)}: {error}") from None


def save_puzzles(puzzles: Iterable[Puzzle], path: str | os.PathLike[str]) -> None:
    """Write a puzzle file, whole or not at all."""
    text = as_json(as_puzzles(puzzles, "save_puzzles"))
    _puzzles(json.loads(text))  # puzzles put together by a program must open again
    write_file(Path(path), text)


def as_puzzles(given: object, taker: str) -> list[Puzzle]:
    """What a program passed as puzzles."""
    puzzles: list[Any] = list(given) if isinstance(given, Iterable) else [None]
    if not all(isinstance(puzzle, Puzzle) for puzzle in puzzles):
        raise LadderError(f"{taker} takes a list of puzzles, such as load_puzzles returns.")
    return puzzles


def as_json(puzzles: Sequence[Puzzle]) -> str:
    """The file's text, with each of a puzzle's keys on one line so that it is easy to edit."""
    if not puzzles:
        raise LadderError("there are no puzzles to save.")

    def members(record: Mapping[str, Any], indent: str) -> str:
        pairs = ({key: value} for key, value in record.items())
        return ",\n".join(indent + json.dumps(pair, ensure_ascii=False)[1:-1] for pair in pairs)

    header = members({"format": FORMAT, "version": VERSION, **shared_header(puzzles)}, "  ")
    records = ",\n".join(f"    {{\n{members(_record(p), '      ')}\n    }}" for p in puzzles)
    return f'{{\n{header},\n  "puzzles": [\n{records}\n  ]\n}}\n'


def _record(puzzle: Puzzle) -> dict[str, Any]:
    known: dict[str, Any] = {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "rows": puzzle.rows,
        "solution": puzzle.solution,
        "difficulty": None,
        "clues": puzzle.clues,
        "shorter": puzzle.shorter,
    }
    if graded := puzzle.difficulty:
        known["difficulty"] = {
            **(puzzle._record.get("difficulty") or {}),
            "score": graded.score,
            "level": graded.level,
            **({"why": dict(graded.why)} if graded.why else {}),
        }
    record = (
        {**puzzle._record, **known} if "rows" in puzzle._record else {**known, **puzzle._record}
    )
    return {key: value for key, value in record.items() if key not in known or value is not None}


def _puzzles(document: object) -> list[Puzzle]:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise LadderError(f"it is not a puzzle file: its 'format' should be \"{FORMAT}\".")
    top = Field(document)
    version = top["version"].whole(1)
    if version > VERSION:
        raise LadderError(
            f"its 'version' is {version}, from a newer gen; this one reads up to version"
            f" {VERSION}. Upgrade gen to open it."
        )
    header = _header(top)
    records = top["puzzles"].items("puzzle")
    if not records:
        raise top["puzzles"].error("is empty")
    return [_puzzle(record, header) for record in records]


def _puzzle(record: Field, header: Header) -> Puzzle:
    kind = record["kind"].choice(KINDS)
    typed = [row.text() for row in record["rows"].items("row")]
    with record["rows"].blamed():
        rows = as_rows(typed)
        require_row_count(rows, RULES[kind])
    solution = _ladder(record["solution"], len(rows[0]))
    clues = record.get("clues")
    for each in filter(None, (record["solution"], clues)):
        if len(each.items()) != len(rows):
            raise each.error(f"has {len(each.items())} entries for {len(rows)} rows")
    if replaced := record.get("replaces"):
        replaced.value[:] = [list(_ladder(item)) for item in replaced.items("ladder")]
    shorter, difficulty = record.get("shorter"), record.get("difficulty")
    return Puzzle(
        kind,
        rows,
        solution,
        _difficulty(difficulty) if difficulty else None,
        tuple(map(_clue, clues.items("row"))) if clues else None,
        _ladder(shorter, len(rows[0])) if shorter else None,
        header,
        record.value,
    )


def _clue(field: Field) -> str | None:
    return None if field.value is None else field.text()


def _ladder(field: Field, length: int | None = None) -> Ladder:
    words = tuple(item.word() for item in field.items("word"))
    if not words:
        raise field.error("is empty")
    for word in words:
        if len(word) != (length or len(words[0])):
            raise field.error(f"has '{word}', which is not {length or len(words[0])} letters long")
    return words


def _difficulty(field: Field) -> Difficulty:
    score = field["score"].whole(0, 100)
    level, why = field.get("level"), field.get("why")
    return Difficulty(
        score, level.choice(LEVELS) if level else level_of(score), why.table() if why else {}
    )


def _header(top: Field) -> Header:
    """Check the parts that commands rely on, and put their words in the lists' spelling."""
    if "options" in top.table():
        options = top["options"]
        for end in filter(None, map(options.get, ("start", "end"))):
            end.word()
        if length := options.get("length"):
            length.whole(1)
        if difficulty := options.get("difficulty"):
            text = difficulty.text()
            with difficulty.blamed():
                scores_for(text)
    if "lists" in top.table():
        for role in ("vocabulary", "referee", "exclude", "theme", "avoid", "clues"):
            if role in top["lists"].table():
                _check_list(top["lists"][role], role)
    return {k: v for k, v in top.table().items() if k not in ("format", "version", "puzzles")}


def _check_list(field: Field, role: str) -> None:
    record = field.table()
    if "words" in record:
        record["words"] = [item.word() for item in field["words"].items("word")]
    if role in ("vocabulary", "referee"):
        if field["name"].text() not in builtin.NAMES and "words" not in record:
            raise field.error(
                f"names {record['name']!r}, which is not built in, and has no 'words'"
            )
        for length in field["lengths"].items() if "lengths" in record else ():
            length.whole(1, 1000)
        for word in field["frequencies"].table() if "frequencies" in record else ():
            field["frequencies"][word].number()
    if "ladders" in record:
        record["ladders"] = [list(_ladder(item)) for item in field["ladders"].items("ladder")]
    for word in field["clues"].table() if "clues" in record else ():
        field["clues"][word].text()
