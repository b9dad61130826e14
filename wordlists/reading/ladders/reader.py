"""The one reader of pairs files: a workbook, JSON, a table with a header, or blocks of lines."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from wordlists.errors import WordFileError
from wordlists.normalise import Alphabet, alphabet_of, normalise
from wordlists.reading.decoding import list_text, naming, read_bytes
from wordlists.reading.delimited import records
from wordlists.reading.json_text import is_json
from wordlists.reading.ladders import json_ladders, rungs, table, typed
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.lines import COMMENT, RULE, is_row, uncommented
from wordlists.reading.sheets import RECALCULATE, Sheet, is_workbook, sheets

MOST_PAIRS_BYTES = 20_000_000


def read_ladders(
    source: str | Path, *, encoding: str | None = None, alphabet: Alphabet | None = None
) -> Ladders:
    """The pairs and ladders of a file, or of standard input (`-`). Their steps are not judged.

    A file that gives none is an error. The alphabet is worked out from the words, unless given.
    """
    found = Ladders()
    with naming(source):
        _read(Path(source), read_bytes(source), encoding, found)
        if not found.entries and found.unread:
            raise WordFileError(f"it holds no pairs or ladders: {found.unread[0]}")
        if not found.entries:
            raise WordFileError(
                "it holds no pairs or ladders. Write one a line, as in 'cold warm'."
            )
    alphabet = alphabet or alphabet_of(word for entry in found.entries for word in entry.words)
    entries = [
        replace(entry, words=tuple(normalise(word, alphabet) for word in entry.words))
        for entry in found.entries
    ]
    return replace(found, entries=entries)


def _read(path: Path, data: bytes, encoding: str | None, into: Ladders) -> None:
    if len(data) > MOST_PAIRS_BYTES:
        limit = MOST_PAIRS_BYTES // 1_000_000
        raise WordFileError(f"it is over the limit of {limit} MB for pairs. Split it.")
    if is_workbook(data):
        for sheet in sheets(data):
            _read_lines(list(_sheet_lines(sheet, into)), into)
        return
    text = list_text(data, encoding, into.notes.append)
    if is_json(path, text):
        json_ladders.read(text, into)
    else:
        _read_lines(list(_text_lines(text)), into)


def _read_lines(lines: list[Line], into: Ladders) -> None:
    if header := table.find_header(lines):
        table.read(lines, header, into)
        return
    groups = groupby(lines, lambda line: line.is_filled)
    blocks = [list(group) for is_filled, group in groups if is_filled]
    for at, block in enumerate(blocks):
        below = [typed.parse(each[-1].text) for each in blocks[at + 1 : at + 2]]
        if len(block) == 1 and typed.is_heading(block[0].text, below):
            into.pass_over(block[0])
        elif rungs.fits(block):
            rungs.read(block, into)
        else:
            typed.read(block, into)


def _text_lines(text: str) -> Iterator[Line]:
    """The records without comments. A rule parts ladders, unless it underlines a title."""
    number = 1
    run = 0  # how many filled lines stand directly above
    for record in records(text):
        bare = record.strip()
        if RULE.fullmatch(bare):
            if run > 1:
                yield Line(number, "")
            run = 0
        elif not COMMENT.match(bare) or is_row(bare, ",;\t"):
            yield Line(number, _uncommented(record))
            run = run + 1 if bare else 0
        number += 1 + record.count("\r")


def _uncommented(record: str) -> str:
    """In a clue or a title, # is only a character."""
    return uncommented(record, want_clues=not typed.parse(record.partition(" # ")[0]).is_even)


def _sheet_lines(sheet: Sheet, into: Ladders) -> Iterator[Line]:
    """Each row as it would be in a file of tab-separated values."""
    uncomputed = {row: cell for cell, row in sheet.uncomputed.items()}
    for number, row in enumerate(sheet.rows, 1):
        line = Line(number, "\t".join(map(_quoted, row)).rstrip("\t"), sheet.name)
        if cell := uncomputed.get(number):
            into.refuse(line, f"the formula in {cell} has no value: {RECALCULATE}.")
        else:
            yield line


def _quoted(cell: str) -> str:
    cell = "\r".join(cell.replace("\t", " ").splitlines())
    return '"{}"'.format(cell.replace('"', '""')) if '"' in cell or "\r" in cell else cell
