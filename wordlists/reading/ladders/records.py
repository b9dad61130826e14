"""Reads a ladder from named fields: a row under its header, or an object of JSON."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wordlists.normalise import normalise
from wordlists.reading.cells import is_number
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.pasted import pieces

_NAMES = {
    "start": "(start(ing)?|begin|first|top|source)( ?word)?|from",
    "end": "(end(ing)?|finish|last|final|bottom|target|goal)( ?word)?|to",
    "title": "(puzzle |ladder )?(title|name)|theme|caption",
    "ladder": "solution|(word )?ladder|words|rungs|chain|path|pair|answers|steps",
    "word": "word|rung|answer|step",
    "clue": "clues?|hints?|definitions?",
    "group": "puzzle|id|no|number",
}

Value = str | list[str]


class Field(NamedTuple):
    """What a name says that a field holds. `clue_3` has the number 3, and `clues` has none."""

    role: str
    number: int | None = None


START, END, TITLE = Field("start"), Field("end"), Field("title")
LADDER, WORD, CLUE, GROUP = Field("ladder"), Field("word"), Field("clue"), Field("group")

Record = dict[Field, Value]


def field_named(name: str) -> Field | None:
    match = re.fullmatch(r"(\D+?) ?(\d{1,3})?:?", re.sub("[_ -]+", " ", normalise(name)))
    for role, pattern in _NAMES.items():
        if match and re.fullmatch(pattern, match[1]):
            return Field(role, int(match[2]) if match[2] else None)
    return None


def names_a_ladder(fields: Iterable[Field | None]) -> bool:
    known = set(filter(None, fields))
    words = [field for field in known if field.role == "word" and field.number is not None]
    return {START, END} <= known or LADDER in known or len(words) > 1


def record_of(fields: Iterable[tuple[Field | None, Value]]) -> Record:
    """Of fields with one role, the first that holds more than a number, as `steps` may not."""
    record: Record = {}
    for field, value in fields:
        is_count = field == LADDER and isinstance(value, str) and is_number(value)
        if field and not record.get(field):
            record[field] = "" if is_count else value
    return record


def words_of(record: Record) -> list[str]:
    """The ladder, with the start and the end added if it lacks them."""
    listed = _listed(record.get(LADDER, ""))
    middle = listed or [word for word in _numbered(record, "word").values() if word]
    start, end = _text(record.get(START, "")), _text(record.get(END, ""))
    if start and not (middle and normalise(middle[0]) == normalise(start)):
        middle = [start, *middle]
    if end and not (middle[1:] and normalise(middle[-1]) == normalise(end)):
        middle = [*middle, end]
    return middle


def clues_skip_the_start(records: list[Record]) -> bool:
    """Whether `clue1` is for the second word: it is, unless some ladder has a clue for each."""
    return all(
        Field("clue", 1) in record
        and (START in record or Field("word", 1) not in record)
        and not record.get(Field("clue", len(words_of(record))))
        for record in records
    )


def add(line: Line, record: Record, skips_start: bool, into: Ladders) -> None:
    words, clues = words_of(record), record.get(CLUE, "")
    if numbered := {n: clue for n, clue in _numbered(record, "clue").items() if clue}:
        first = 0 if skips_start or Field("clue", 0) in record else 1
        last = max(len(words) + first - 1, *numbered)
        clues = [numbered.get(n, "") for n in range(first, last + 1)]
    elif isinstance(clues, str):
        mark = next((mark for mark in ("\r", "|", ";", " / ") if mark in clues), "\r")
        clues = clues.split(mark)
    into.add(line, words, _text(record.get(TITLE, "")), clues)


def _numbered(record: Record, role: str) -> dict[int, str]:
    found = {f.number: value for f, value in record.items() if f.role == role}
    return {n: _text(found[n]) for n in sorted(n for n in found if n is not None)}


def _listed(value: Value) -> list[str]:
    return pieces(value) if isinstance(value, str) else value


def _text(value: Value) -> str:
    return value if isinstance(value, str) else " ".join(value)
