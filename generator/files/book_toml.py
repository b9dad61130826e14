"""Reads book.toml. Its keys are in docs/books.md."""

import json
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.declaration import Form, Option
from generator.files.book_plan import BookPlan, New, Stored
from generator.files.fields import Field
from generator.files.puzzle_file import read_set
from generator.making.intake import make_request
from generator.messages import Named, Reporter, reworded, within
from generator.options import OPTIONS, Options
from generator.puzzle_set import joined_sets
from generator.render.print.book.settings import SETTINGS, Settings
from generator.words.joining import Several, parts_of
from generator.words.sources import instead_of_file
from models.errors import LadderError
from wordlists import builtin
from wordlists.errors import WordFileError
from wordlists.reading.decoding import decode, read_bytes

VERSION = 1
DEFAULT_SEED = 1

_SECTION_KEYS = ("title", "file", *OPTIONS)


def read_book(path: Path, seed: int | None, reporter: Reporter) -> BookPlan:
    """Everything is read and checked before any puzzle is made. `seed` overrides the file's."""
    plan = BookPlan(Settings(), [], str(path), _as_key)
    with within(str(path)), reworded(plan.worded):
        top = _respelt(Field(_parse(_text(path))))
        if (version := top.get("version")) and version.whole(1) > VERSION:
            raise version.error(f"is {version.value}, from a newer gen. Upgrade gen to open it")
        top.only([*SETTINGS, "version", "seed", "sections"])
        settings = Settings(**_values(top, SETTINGS, path.parent))
        if seed is None:
            seed = top["seed"].whole(*OPTIONS["seed"].bounds) if top.get("seed") else DEFAULT_SEED
        if not top.get("sections") or not (listed := top["sections"].items("section")):
            raise top.error("has no sections. Add one that begins with the line [[sections]]")
        sections = [
            _section(_respelt(each), n, path.parent, seed + n - 1, plan.reporting(reporter))
            for n, each in enumerate(listed, 1)
        ]
    inputs = [
        path.parent / name for each in listed for name in _files_named(each.table(), path.parent)
    ]
    return replace(plan, settings=settings, sections=sections, inputs=inputs)


def _files_named(section: dict[str, Any], folder: Path) -> Iterator[str]:
    for key, value in section.items():
        if key == "file" or (key in OPTIONS and OPTIONS[key].form.is_read):
            yield from map(str, value if isinstance(value, list) else [value])
            if len(parts := parts_of(value, folder.absolute())) > 1:
                yield from (str(part) for part in parts if isinstance(part, Path))


def _as_key(named: Named) -> str:
    if named.value is None:
        return f"'{named.option}'"
    return f"{named.option} = {json.dumps(named.value, ensure_ascii=False)}"


def _text(path: Path) -> str:
    try:
        return decode(read_bytes(path))[0]
    except WordFileError as error:
        raise LadderError(str(error)) from None


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = str(error).rpartition("at line ")[2].partition(",")[0]
        wrong = text.split("\n")[int(line) - 1] if line.isdecimal() else ""
        hint = " Use straight quotes, not curly ones." * any(quote in wrong for quote in "“”‘’")
        hint += " Write paths with /, not \\." * ("\\" in wrong)
        hint += " Retype the spaces: one is a no-break space." * ("\xa0" in wrong)
        hint += " The file may be cut short." * ("end of document" in str(error))
        raise LadderError(f"it is not valid TOML: {error}.{hint}") from None
    except (RecursionError, ValueError):
        raise LadderError("it is nested too deeply, or has an absurdly long number.") from None


def _respelt(table: Field) -> Field:
    """Keys may be written as the flags are, with hyphens."""
    for key in [key for key in table.table() if "-" in key]:
        if (usual := key.replace("-", "_")) in table.value:
            raise table.error(f"has both '{key}' and '{usual}'")
        table.value[usual] = table.value.pop(key)
    return table


def _section(
    section: Field, number: int, folder: Path, seed: int, reporter: Reporter
) -> Stored | New:
    table = section.table()
    for key in SETTINGS:
        if key in table and key not in _SECTION_KEYS:
            raise section.error(f"has '{key}', which belongs above the first [[sections]]")
    section.only(_SECTION_KEYS)
    title = section["title"].text().strip() if "title" in table else None
    if "file" in table:
        if others := sorted(section.others(("title", "file", "shuffle_clues"))):
            raise section.error(f"takes its puzzles from a file, so '{others[0]}' has no effect")
        paths = _paths(section["file"], folder)
        if not paths:
            raise section["file"].error("is empty")
        is_shuffled = "shuffle_clues" in table and section["shuffle_clues"].flag()
        with section.blamed():
            return Stored(joined_sets(list(map(read_set, paths))), title, is_shuffled)
    values: dict[str, Any] = {"seed": seed, **_values(section, OPTIONS, folder)}
    with section.blamed():
        return New(make_request(Options(**values), reporter), title, f"section {number}")


def _paths(field: Field, folder: Path) -> list[Path]:
    items = field.items() if isinstance(field.value, list) else [field]
    return [folder / item.text() for item in items]


def _values(table: Field, options: dict[str, Option], folder: Path) -> dict[str, Any]:
    given = (name for name in options if name in table.table())
    return {name: _value(table[name], options[name], folder) for name in given}


def _value(field: Field, option: Option, folder: Path) -> Any:
    """Paths start from the file's own folder."""
    is_array = isinstance(field.value, list)
    match option.form:
        case Form.LIST if len(parts := parts_of(field.value, folder)) > 1:
            return Several(parts)
        case Form.LIST | Form.WORDS if is_array:
            return [item.word() for item in field.items("word")]
        case Form.LIST | Form.WORDS if field.text() in builtin.NAMES:
            return field.value
        case Form.PAIRS if is_array:
            return [item.text() for item in field.items("pair")]
        case Form.WORDS | Form.PAIRS if meant := instead_of_file(field.text(), option, folder):
            return meant
        case Form.PUZZLES:
            paths = _paths(field, folder)
            with field.blamed():
                return [puzzle for path in paths for puzzle in read_set(path).puzzles]
    if option.form is Form.WORD and field.word():
        return field.text()  # as typed, since its lower case depends on the vocabulary
    return folder / field.text() if option.form.is_read else field.option(option)
