"""Finds the ladders in JSON, however it is nested, and the line that each begins on."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from typing import Any

from wordlists.normalise import is_letters
from wordlists.reading.cells import as_cell
from wordlists.reading.json_text import json_value
from wordlists.reading.ladders import records
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.records import (
    CLUE,
    END,
    LADDER,
    START,
    TITLE,
    WORD,
    Field,
    Value,
    field_named,
)
from wordlists.reading.ladders.typed import parse

_COLLECTIONS = {"pairs", "ladders", "puzzles"}
_NEXT = re.compile(r"[^\s,:]|\Z")
_DECODER = json.JSONDecoder()


def read(text: str, into: Ladders) -> None:
    json_value(text)  # for its errors: what follows takes the text as sound
    line_ends = [match.start() for match in re.finditer("\n", text)]

    def visit(value: Any, start: int, end: int, key: str) -> None:
        line = Line(bisect(line_ends, start) + 1, " ".join(text[start:end][:200].split()))
        if _add(value, line, "" if key.lower() in _COLLECTIONS else key, into):
            return
        inner = list(_values(text, start + 1))
        keys = [""] * len(inner)
        if isinstance(value, dict):
            keys, inner = [as_cell(name) for name, _, _ in inner[::2]], inner[1::2]
        has_collection = not _COLLECTIONS.isdisjoint(map(str.lower, keys))
        for name, each in zip(keys, inner, strict=True):
            if name.lower() in _COLLECTIONS or not has_collection:
                visit(*each, name)

    for top in _values(text, 0):
        visit(*top, "")


def _values(text: str, at: int) -> Iterator[tuple[Any, int, int]]:
    """Each key or value up to the closing bracket, with where it starts and ends."""
    while (mark := _NEXT.search(text, at)) and mark[0] not in "]}":
        value, at = _DECODER.raw_decode(text, mark.start())
        yield value, mark.start(), at


def _add(value: Any, line: Line, key: str, into: Ladders) -> bool:
    """Take a value as one ladder. False if it is a collection of them."""
    if isinstance(value, list) and value and all(map(_is_rung, value)):
        value = {"title": key, "ladder": value}
    if isinstance(value, dict):
        fields = {field_named(name) for name in value}
        if not (records.names_a_ladder(fields) or {START, END} & fields):
            return False
        record = records.record_of(_fields(value))
        record.setdefault(TITLE, key)
        if isinstance(clues := value.get("clues"), dict):
            by_word = {word.lower(): as_cell(clue) for word, clue in clues.items()}
            record[CLUE] = [by_word.get(w.lower(), "") for w in records.words_of(record)]
        records.add(line, record, records.clues_skip_the_start([record]), into)
    elif isinstance(value, list):
        cells = list(map(as_cell, value))
        is_nested = any(isinstance(item, list | dict) for item in value)
        holds_lines = " " in "".join(cells[:2])  # a later cell with a space is a title
        if is_nested or holds_lines or not any(map(is_letters, cells)):
            return False
        typed = parse("\t".join(cells))
        into.add(line, typed.words, typed.title or key)
    elif isinstance(value, str) and is_letters(key) and is_letters(value):
        into.add(line, [key, as_cell(value)])
    elif isinstance(value, str):
        typed = parse(as_cell(value))
        into.add(line, typed.words, typed.title or key)
    else:
        into.refuse(line, 'it is not a ladder. Write one as ["cold", "warm"].')
    return True


def _is_rung(value: Any) -> bool:
    return isinstance(value, dict) and WORD in map(field_named, value)


def _fields(record: dict[str, Any]) -> Iterator[tuple[Field | None, Value]]:
    for name, value in record.items():
        field = field_named(name)
        if not isinstance(value, list):
            yield field, as_cell(value).strip().replace("\n", "\r")
        elif field == LADDER and any(isinstance(v, dict | list) for v in value):
            words, clues = zip(*map(_rung, value), strict=True)
            yield LADDER, list(words)
            yield CLUE, list(clues) if any(clues) else ""
        else:
            yield field, [as_cell(item).strip() for item in value]


def _rung(value: Any) -> tuple[str, str]:
    """A word alone, `["cord", "Thick string"]`, or an object with a word and a clue."""
    if isinstance(value, dict):
        named = {field_named(name): inner for name, inner in value.items()}
        value = [named.get(WORD), named.get(CLUE)]
    word, clue, *_ = [*value, "", ""] if isinstance(value, list) else [value, ""]
    return as_cell(word).strip(), as_cell(clue)
