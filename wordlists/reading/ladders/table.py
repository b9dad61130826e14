"""Reads a table whose header names its columns."""

from itertools import pairwise
from typing import NamedTuple

from wordlists.reading.cells import filled
from wordlists.reading.delimited import split
from wordlists.reading.headings import MOST_TITLE_ROWS
from wordlists.reading.ladders import records
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.records import (
    CLUE,
    END,
    GROUP,
    LADDER,
    START,
    TITLE,
    WORD,
    Field,
    Record,
)
from wordlists.reading.ladders.typed import parse


class Header(NamedTuple):
    at: int
    delimiter: str
    fields: list[Field | None]


def find_header(lines: list[Line]) -> Header | None:
    """The first line that names a start and an end, a ladder, or a word and its clue."""
    written = [at for at, line in enumerate(lines) if line.text.strip()]
    for at in written[:MOST_TITLE_ROWS]:
        for delimiter in "\t;|, ":
            cells = [cell.strip() for cell in split([lines[at].text], delimiter)[0]]
            fields = list(map(records.field_named, cells))
            named = list(filter(None, fields))
            if not (records.names_a_ladder(named) or {WORD, CLUE} <= {*named}):
                continue
            if delimiter == " " and len(named) < len(cells):
                continue
            # "path,bath" is a pair, and so is "start,end" below another pair.
            is_named = len(named) > 1 or len(filled(cells)) == 1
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
    if WORD in header.fields and not {START, END} <= {*header.fields}:
        _read_rungs(rows, into)
        return
    rows = [(line, record) for line, record in rows if line.text.strip(" \t,;|")]
    skips_start = records.clues_skip_the_start([record for _, record in rows])
    for line, record in rows:
        records.add(line, record, skips_start, into)


def _record(line: Line, header: Header) -> Record:
    """Cells beyond the header's belong to the last, which had a comma and no quotes."""
    cells = split([line.text.strip(" ")], header.delimiter)[0]
    last = len(header.fields) - 1
    cells[last:] = [f"{header.delimiter.strip()} ".join(filter(None, cells[last:]))]
    cells += [""] * (last + 1 - len(cells))
    return records.record_of(zip(_roles(header), map(str.strip, cells), strict=True))


def _roles(header: Header) -> list[Field | None]:
    """Beside a column of single words, `ladder` says which ladder each is in."""
    if WORD not in header.fields:
        return header.fields
    return [GROUP if field == LADDER else field for field in header.fields]


def _read_rungs(rows: list[tuple[Line, Record]], into: Ladders) -> None:
    """One rung a row. A blank row ends a ladder, as does a new title or number."""
    numbers = [record.get(GROUP) for _, record in rows if record.get(WORD)]
    numbers_the_rungs = all(numbers) and all(a != b for a, b in pairwise(numbers))
    marks = [TITLE] if numbers_the_rungs else [TITLE, GROUP]
    ladders: list[list[tuple[Line, Record]]] = [[]]
    for line, record in rows:
        top = ladders[-1][0][1] if ladders[-1] else record
        is_blank = not any(record.values())
        if is_blank or any(record.get(mark) not in ("", top.get(mark)) for mark in marks):
            ladders.append([])
        if not is_blank:
            ladders[-1].append((line, record))
    for ladder in filter(None, ladders):
        line, top = ladder[0]
        rungs = [record for _, record in ladder if record[WORD] or record.get(CLUE)]
        words = [str(rung[WORD]) for rung in rungs]
        clues = [str(rung.get(CLUE, "")) for rung in rungs]
        into.add(line, words, str(top.get(TITLE, "")), clues)
