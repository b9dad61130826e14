"""Reads a user's file of pairs and ladders, whatever form it has."""

from dataclasses import replace
from itertools import groupby

from wordlists.errors import WordFileError
from wordlists.normalise import Alphabet, alphabet_of, is_letters, normalise
from wordlists.reading.decoding import UTF_8
from wordlists.reading.ladders.across import add_reading, is_heading, read_across, read_row
from wordlists.reading.ladders.down import read_down, runs_down
from wordlists.reading.ladders.found import MOST_RUNGS, Collector, Ladders, require_few_enough
from wordlists.reading.ladders.named import is_header, read_named
from wordlists.reading.notes import Note, quote
from wordlists.reading.source import Source, read_bytes, suffix_of
from wordlists.reading.tables.cells import filled, is_number
from wordlists.reading.tables.header import column_named, find_header, fit_to_header
from wordlists.reading.tables.json_tables import KEYS, VALUES
from wordlists.reading.tables.load import load_tables
from wordlists.reading.tables.rows import ITEM_END, Row, Table, exact_row
from wordlists.reading.tables.workbook import RECALCULATE

MOST_PAIRS_BYTES = 20_000_000
MOST_PAIRS_ROWS = 200_000


def read_ladders(
    source: Source, *, encoding: str | None = None, alphabet: Alphabet | None = None
) -> Ladders:
    """Read the pairs and ladders of a file, standard input (`-`) or content.

    Their steps are not judged. A source that gives none is an error. The alphabet is worked out
    from the words, unless it is given.
    """
    data = read_bytes(source)
    if len(data) > MOST_PAIRS_BYTES:
        limit = MOST_PAIRS_BYTES // 1_000_000
        raise WordFileError(f"it is over the limit of {limit} MB for pairs. Split it.")
    tables, used = load_tables(data, suffix_of(source), encoding, MOST_PAIRS_ROWS)
    found = Ladders(notes=[] if used == UTF_8 else [Note(f"read as {used}")])
    for table in tables:
        _read_table(table, Collector(table, found))
    if not found.entries and found.unread:
        raise WordFileError(f"it holds no pairs or ladders: {found.unread[0]}")
    if not found.entries:
        raise WordFileError("it holds no pairs or ladders. Write one a line, as in 'cold warm'.")
    alphabet = alphabet or alphabet_of(word for entry in found.entries for word in entry.words)
    entries = [
        replace(entry, words=tuple(normalise(word, alphabet) for word in entry.words))
        for entry in found.entries
    ]
    return replace(found, entries=entries)


def _read_table(table: Table, into: Collector) -> None:
    labels = [text for reason, text in table.skipped if reason != "comment"]
    into.found.notes += [Note(f"{quote(text)} was taken as a label") for text in labels]
    uncomputed = {number: cell for cell, number in table.uncomputed.items()}
    for number, cell in uncomputed.items():
        into.refuse(table.rows[number - 1], f"the formula in {cell} has no value: {RECALCULATE}.")
    rows = [row for row in table.all_rows() if row.number not in uncomputed]
    if table.header == (VALUES,):
        _read_items([row.text for row in rows], table.name, into)
    elif table.header == (KEYS, VALUES):
        for key, value in (row.cells for row in rows if row.cells):
            if is_letters(key) and is_letters(value):
                _read_items([key, value], "", into)
            else:
                _read_items(value.split(ITEM_END), key, into)
    elif table.header:
        read_named(table.header, rows, into)
    elif not _read_under_header(rows, table.delimiter, into):
        _read_blocks(rows, into)


def _read_items(items: list[str], key: str, into: Collector) -> None:
    """Read a JSON array of words as one ladder, or an array of lines as a ladder each."""
    items = filled(items)
    for cells in [items] if any(map(is_letters, items[:2])) else zip(items):
        row = exact_row(0, cells)
        if is_number(row.text):
            into.refuse(row, 'it is not a ladder. Write one as ["cold", "warm"].')
        else:
            add_reading(row, read_row(row), "" if len(cells) < len(items) else key, into)


def _read_under_header(rows: list[Row], delimiter: str, into: Collector) -> bool:
    """Read the rows as a table with named columns. Return False if they have no header."""
    at = find_header(rows, is_header)
    if at is None and not delimiter:  # "from to" above "cold warm"
        delimiter, rows = " ", [row._replace(cells=tuple(row.text.split())) for row in rows]
        at = find_header(rows, is_header)
        if at is not None and not all(column_named(name).role for name in rows[at].cells):
            return False
    if at is None:
        return False
    for row in filter(lambda row: row.cells, rows[:at]):
        into.skip_heading(row)
    header = rows[at].cells
    if len(header) == 1:
        rows = [row._replace(cells=(row.text,)) if row.cells else row for row in rows]
    read_named(header, [fit_to_header(row, header, delimiter) for row in rows[at + 1 :]], into)
    return True


def _read_blocks(rows: list[Row], into: Collector) -> None:
    """Read each run of filled rows as a heading, as one ladder, or as a ladder in each row."""
    groups = groupby(rows, lambda row: bool(row.cells))
    blocks = [list(group) for is_filled, group in groups if is_filled]
    require_few_enough(len(blocks) // 2)
    for at, block in enumerate(blocks):
        below = [read_row(each[-1]) for each in blocks[at + 1 : at + 2]]
        if len(block) == 1 and is_heading(block[0], below):
            into.skip_heading(block[0])
        elif runs_down(block[: MOST_RUNGS + 2]):
            read_down(block, into)
        else:
            read_across(block, into)
