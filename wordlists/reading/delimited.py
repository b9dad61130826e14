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
    has_title = len(sample) > 1 and not re.search("[,;\t|]", sample[0])
    body = sample[1:] if has_title else sample
    lines = [re.sub('"[^"]*"', "x", line).strip(" ") for line in body]
    usual = [mark for mark in "\t;|," if _is_usual(mark, lines)]
    if "\t" in usual:
        return "\t"
    if ";" in usual and all(";" in line or "," not in line for line in lines):
        # The commas are inside cells, unless the lines are like "cat,A pet; a whip".
        return "," if mostly(lines, re.compile(r"[^\W\d]+,[^;]*; ").match) else ";"
    return min(usual, key=lambda mark: sum(len(s.split(mark)[0]) for s in lines), default=None)


def _is_usual(mark: str, lines: list[str]) -> bool:
    """Rows whose last cells are empty show the separator too, but some row must have two cells."""
    is_between = any(mark in line.strip(mark) for line in lines)
    return is_between and 2 * sum(mark in line for line in lines) >= len(lines)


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
    if delimiter not in ",;":
        return split(lines, delimiter)
    # A comma in a sentence has a space after it, and a separator often has none.
    is_tight = [bool(re.search(f"{delimiter}[^ ]", line)) for line in lines[:SAMPLE]]
    if want_clues and all(is_tight) and not any('"' in line for line in lines):
        return [re.split(f"{delimiter}(?! )", line) for line in lines]
    rows = split(lines, delimiter)
    later = [cell.strip() for row in rows[:SAMPLE] for cell in row[1:]]
    narrowest = min((len(row) for row in rows[:SAMPLE] if len(row) > 1), default=0)
    is_typed_out = not (any(is_tight) or any(map(is_number, later)) or names_columns(rows[0]))
    has_two_columns = narrowest == 2 or (want_clues and is_typed_out)
    if has_two_columns and any(" " in cell for cell in later):
        return _as_word_and_clue(rows, f"{delimiter} ")
    return rows


def _as_word_and_clue(rows: list[Row], glue: str) -> list[Row]:
    """Two cells a row: the word, at whichever end it is, and all the rest put together again."""
    if names_columns(rows[0]):
        is_word_last = names_words(rows[0][-1])
    else:
        sample = [row for row in rows[:SAMPLE] if row]
        words_last = sum(is_letters(row[-1].strip()) for row in sample)
        is_word_last = words_last > sum(is_letters(row[0]) for row in sample)
    if is_word_last:
        return [[glue.join(row[:-1]), *row[-1:]] for row in rows]
    return [[*row[:1], glue.join(filter(None, row[1:]))] for row in rows]
