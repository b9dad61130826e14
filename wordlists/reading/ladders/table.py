"""Reads a table whose header names its columns."""

from itertools import pairwise
from typing import NamedTuple

from wordlists.reading.delimited import split
from wordlists.reading.ladders import records
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.records import Field, Value
from wordlists.reading.ladders.typed import parse

_WORD = Field("word")
_MOST_TITLE_LINES = 10


class Header(NamedTuple):
    at: int
    delimiter: str
    fields: list[Field | None]


def find_header(lines: list[Line]) -> Header | None:
    """The first line that names a start and an end, a ladder, or a word and its clue."""
    filled = [at for at, line in enumerate(lines) if line.text.strip()]
    for at in filled[:_MOST_TITLE_LINES]:
        for delimiter in "\t;|, ":
            cells = [cell.strip() for cell in split([lines[at].text], delimiter)[0]]
            fields = list(map(records.field_named, cells))
            named = list(filter(None, fields))
            if not (records.names_a_ladder(named) or {_WORD, Field("clue")} <= {*named}):
                continue
            if delimiter == " " and len(named) < len(cells):
                continue
            # "path,bath" is a pair, and so is "start,end" below another pair.
            is_named = len(named) > 1 or len(list(filter(None, cells))) == 1
            if is_named and not any(parse(line.text).is_even for line in lines[:at]):
                return Header(at, "\t" if len(cells) == 1 else delimiter, fields)
            if len(named) > 2 and delimiter != " ":
                return Header(at, delimiter, fields)
    return None


def read(lines: list[Line], header: Header, into: Ladders) -> None:
    for line in lines[: header.at]:
        if line.is_filled:
            into.pass_over(line)
    rows = []
    for line in lines[header.at + 1 :]:
        if line.text != lines[header.at].text:
            rows.append((line, _record(line, header)))
    if _WORD in header.fields and not {Field("start"), Field("end")} <= {*header.fields}:
        _read_rungs(rows, into)
        return
    rows = [(line, record) for line, record in rows if line.text.strip(" \t,;|")]
    skips_start = records.clues_skip_the_start([record for _, record in rows])
    for line, record in rows:
        records.add(line, record, skips_start, into)


def _record(line: Line, header: Header) -> dict[Field, Value]:
    """Cells beyond the header's belong to the last, which had a comma and no quotes."""
    cells = split([line.text.strip(" ")], header.delimiter)[0]
    last = len(header.fields) - 1
    cells[last:] = [f"{header.delimiter.strip()} ".join(filter(None, cells[last:]))]
    cells += [""] * (last + 1 - len(cells))
    return records.record_of(zip(_roles(header), map(str.strip, cells), strict=True))


def _roles(header: Header) -> list[Field | None]:
    """Beside a column of single words, `ladder` says which ladder each is in."""
    if _WORD not in header.fields:
        return header.fields
    return [Field("group") if field == Field("ladder") else field for field in header.fields]


def _read_rungs(rows: list[tuple[Line, dict[Field, Value]]], into: Ladders) -> None:
    """One rung a row. A blank row ends a ladder, as does a new title or number."""
    marks = [Field("title"), Field("group")]
    numbers = [r.get(marks[1]) for _, r in rows if r.get(_WORD)]
    if all(numbers) and all(a != b for a, b in pairwise(numbers)):
        marks.pop()  # it numbers the rungs
    ladders: list[list[tuple[Line, dict[Field, Value]]]] = [[]]
    for line, record in rows:
        top = ladders[-1][0][1] if ladders[-1] else record
        if not any(record.values()) or any(record.get(m) not in ("", top.get(m)) for m in marks):
            ladders.append([])
        if any(record.values()):
            ladders[-1].append((line, record))
    for ladder in filter(None, ladders):
        line, top = ladder[0]
        rungs = [r for _, r in ladder if r[_WORD] or r.get(Field("clue"))]
        words, clues = ([str(r.get(f, "")) for r in rungs] for f in (_WORD, Field("clue")))
        into.add(line, words, str(top.get(Field("title"), "")), clues)
