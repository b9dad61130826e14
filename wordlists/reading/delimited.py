"""Cuts text into records and cells as RFC 4180 says, at commas, semicolons, tabs or bars."""

import csv
import re

from wordlists.normalise import is_letters
from wordlists.reading.cells import SAMPLE, Row, is_number, mostly
from wordlists.reading.decoding import MOST_BYTES
from wordlists.reading.headings import names_columns, names_words

_QUOTED_CELL = re.compile(r'(?<![^\n,;\t|]) *+"(?:[^"]++|"")*+"(?= *(?:[,;\t|\n]|\Z))')


def records(text: str) -> list[str]:
    """The lines, with a quoted cell kept in one. A line end inside it becomes a carriage return."""
    lines = text.split("\n")
    if '"' not in text or not any(line.count('"') % 2 for line in lines):
        return lines
    return _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n")


def find_delimiter(sample: list[str]) -> str | None:
    """The separator that most lines have. Of two, the one that comes first in a line."""
    body = sample[1:] if len(sample) > 1 and not re.search("[,;\t|]", sample[0]) else sample
    unquoted = [re.sub('"[^"]*"', "x", line).strip(" ") for line in body]
    counts = {d: sum(d in line.strip(d) for line in unquoted) for d in "\t;|,"}
    # Rows whose last cells are empty still show the separator.
    usual = [d for d in counts if counts[d] and 2 * sum(d in s for s in unquoted) >= len(body)]
    if "\t" in usual:
        return "\t"
    if ";" in usual and all(re.search(r";|^[^,]*$", line) for line in unquoted):
        return ";" if not mostly(unquoted, re.compile(r"[^\W\d]+,[^;]*; ").match) else ","
    return min(usual, key=lambda d: sum(len(s.split(d)[0]) for s in unquoted), default=None)


def split(lines: list[str], delimiter: str) -> list[Row]:
    """A row for each record. Stray quotation marks are text, and spoil no other record."""
    csv.field_size_limit(MOST_BYTES)
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error:
        rows = []
    if len(rows) == len(lines):
        return rows
    return [
        split([line], delimiter)[0] if '"' in line and len(lines) > 1 else line.split(delimiter)
        for line in lines
    ]


def table_rows(lines: list[str], delimiter: str, want_clues: bool) -> list[Row]:
    """A table's rows, with a clue kept whole though it has an unquoted comma in it."""
    sample = lines[:SAMPLE]
    is_bare = re.compile(f"{re.escape(delimiter)}[^ ]").search
    if want_clues and delimiter in ",;" and all(map(is_bare, sample)) and '"' not in "".join(lines):
        return [re.split(f"{delimiter}(?! )", line) for line in lines]
    rows = split(lines, delimiter)
    widths = [len(row) for row in rows[:SAMPLE] if len(row) > 1]
    later = [cell.strip() for row in rows[:SAMPLE] for cell in row[1:]]
    is_typed_out = not any(map(is_bare, sample)) and not any(map(is_number, later))
    has_two = min(widths, default=0) == 2 or (
        want_clues and is_typed_out and not names_columns(rows[0])
    )
    if delimiter not in ",;" or not has_two or not any(" " in cell for cell in later):
        return rows
    glue = f"{delimiter} "
    is_word_last = sum(is_letters(r[-1].strip()) - is_letters(r[0]) for r in rows[:SAMPLE] if r) > 0
    if names_words(rows[0][-1]) if names_columns(rows[0]) else is_word_last:
        return [[glue.join(row[:-1]), *row[-1:]] for row in rows]
    return [[*row[:1], glue.join(filter(None, row[1:]))] for row in rows]
