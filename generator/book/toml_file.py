"""Reads book.toml. Its keys are in docs/books.md."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from generator.book.settings import CHOICES, Section, Settings
from generator.fields import Field
from generator.lists import Reading
from generator.puzzle_file import load_puzzles
from generator.request import MOST_PUZZLES, Request, make_request
from models.errors import LadderError
from models.puzzle import KINDS
from wordlists import builtin
from wordlists.decoding import decode, read_bytes
from wordlists.errors import WordFileError

VERSION = 1
DEFAULT_SEED = 1

_LISTS = ("words", "referee", "exclude", "theme")
_SECTION_KEYS = (
    *("title", "file", "length", "count", "kind", "steps", "difficulty", "seed", "start", "end"),
    *(*_LISTS, "avoid", "clues", "clue_file", "allow_offensive", "encoding", "column"),
)


@dataclass(frozen=True)
class Planned:
    """A section whose puzzles have yet to be made."""

    request: Request
    title: str | None
    source: str


def read_book(
    path: Path, seed: int | None, report: Callable[[str], None]
) -> tuple[Settings, list[Section | Planned]]:
    """Everything is read and checked before any puzzle is made. `seed` overrides the file's."""
    try:
        top = _respelt(Field(_parse(decode(read_bytes(path))[0])))
        if (version := top.get("version")) and version.whole(1) > VERSION:
            raise version.error(f"is {version.value}, from a newer gen. Upgrade gen to open it")
        top.only([*(field.name for field in fields(Settings)), "version", "seed", "sections"])
        settings = _settings(top)
        if seed is None:
            seed = top["seed"].whole(-(2**62)) if top.get("seed") else DEFAULT_SEED
        if not top.get("sections") or not (listed := top["sections"].items("section")):
            raise top.error("has no sections. Add one that begins with the line [[sections]]")
        return settings, [
            _section(_respelt(section), f"section {n}", path.parent, seed + n - 1, report)
            for n, section in enumerate(listed, 1)
        ]
    except (LadderError, WordFileError) as error:
        raise LadderError(f"{path}: {error}") from None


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


def _settings(top: Field) -> Settings:
    values: dict[str, Any] = {}
    for name in (field.name for field in fields(Settings)):
        if not (given := top.get(name)):
            continue
        if name in CHOICES:
            values[name] = given.choice(CHOICES[name])
        elif name in ("large_print", "hints"):
            values[name] = given.flag()
        elif name in ("year", "per_page"):
            values[name] = given.whole(1, 9999)
        else:
            values[name] = str(given.value) if type(given.value) is int else given.text()
    return Settings(**values)


def _section(
    section: Field, source: str, folder: Path, seed: int, report: Callable[[str], None]
) -> Section | Planned:
    table = section.table()
    for key in (field.name for field in fields(Settings)):
        if key in table and key not in _SECTION_KEYS:
            raise section.error(f"has '{key}', which belongs above the first [[sections]]")
    section.only(_SECTION_KEYS)
    title = section["title"].text().strip() if "title" in table else None
    if "file" in table:
        if others := sorted(set(table) - {"title", "file"}):
            raise section.error(f"takes its puzzles from a file, so '{others[0]}' has no effect")
        path = folder / section["file"].text()
        with section.blamed():
            return Section(load_puzzles(path), title, str(path))

    options = {key: _option(key, section[key], folder) for key in table if key != "title"}
    reading = Reading(options.pop("encoding", None), options.pop("column", None), report)
    with section.blamed():
        avoid = [p.solution for path in options.pop("avoid", ()) for p in load_puzzles(path)]
        return Planned(
            make_request(reading, avoid=avoid, **{"seed": seed, **options}), title, source
        )


def _option(key: str, field: Field, folder: Path) -> Any:
    """A section's option as `make_request` takes it. Paths start from the file's own folder."""
    is_array = isinstance(field.value, list)
    if key in _LISTS:
        if is_array:
            return [item.word() for item in field.items("word")]
        return field.value if field.text() in builtin.NAMES else folder / field.text()
    if key == "avoid":
        return [folder / item.text() for item in (field.items() if is_array else [field])]
    if key == "clue_file":
        return folder / field.text()
    if key in ("clues", "allow_offensive"):
        return field.flag()
    if key in ("length", "count"):
        return field.whole(1, MOST_PUZZLES)
    if key == "seed":
        return field.whole(-(2**62))
    if key == "kind":
        return field.choice(KINDS)
    return str(field.value) if type(field.value) is int else field.text()
