"""Finds a table's header, and any titles above it."""

import re

from wordlists.normalise import is_letters, normalise
from wordlists.reading.cells import SAMPLE, Row, column_of, filled, is_number, is_varied, mostly
from wordlists.reading.entries import Entries
from wordlists.reading.headings import (
    LABEL,
    LIST_NAME,
    MOST_TITLE_ROWS,
    NAMES,
    count_known,
    heads_a_list,
    is_styled_apart,
    names_columns,
    names_words,
    note_doubt,
)

# What stands in for a number, as "n/a", "#DIV/0!" and "about 12" do.
_LIKE_A_NUMBER = re.compile(r"(?i)^(n/?a|nan|null|none|[-+]?inf(inity)?|-+|\?|#\w.*)$|\d")


def split_header(rows: list[Row], column: str | None, into: Entries) -> tuple[Row, list[Row]]:
    """A table's header, if there is one, and the rows below it. Titles above it are dropped."""
    tops = range(min(MOST_TITLE_ROWS, len(rows)))
    at = next((top for top in tops if _has_known_names(rows, top, column)), None)
    if at is None:
        at = _count_titles(rows)
        has_header = _stands_out(rows[at : at + SAMPLE], column, into)
    else:
        has_header = True
    start = at + 1 if has_header else at
    for row in rows[:start]:
        into.skip("heading", " ".join(row))
    return rows[at] if has_header else [], rows[start:]


def _has_known_names(rows: list[Row], at: int, column: str | None) -> bool:
    """Below full rows, "note, Written words" is a word and its clue. Only exact names will do."""
    cells = filled(rows[at])
    if not names_columns(cells, column):
        return False
    names = list(map(normalise, cells))
    if column and normalise(column) in names:
        return True
    is_exact = sum(any(pattern.fullmatch(name) for pattern in NAMES) for name in names) > 1
    return is_exact or all(len(filled(above)) < len(cells) for above in rows[:at])


def _count_titles(rows: list[Row]) -> int:
    count, most = 0, min(MOST_TITLE_ROWS, len(rows) - 1)
    while count < most and _is_title(rows[count], rows[count + 1 : SAMPLE]):
        count += 1
    return count


def _is_title(row: Row, below: list[Row]) -> bool:
    text, *others = filled(row)
    if others or is_number(text) or (names_words(text) and _is_one_column(below)):
        return False
    # The next row may be a header, with a style of its own.
    under = column_of(below[1:] or below, row.index(text))
    return not is_letters(text) or is_styled_apart(text, under)


def _stands_out(rows: list[Row], column: str | None, into: Entries) -> bool:
    """Whether the first row differs from those below it as a header would."""
    if len(rows) < 2:
        return False
    row, *below = rows
    cells = filled(row)
    if any(map(is_number, cells)):
        return False
    columns = [filled(column_of(below, at)) for at in range(len(row))]
    if len(cells) == 1:
        under = columns[row.index(cells[0])]
        return _is_one_column(below) and heads_a_list(cells[0], under, column, into)
    if any(map(_is_text_over_numbers, row, columns)) or _reads_as_labels(cells):
        return True
    are_words = all(map(is_letters, cells))
    if are_words and is_styled_apart(row[0], columns[0]):
        return True
    for at, cell in enumerate(row):
        if names_words(cell) and columns[at]:
            # "word, Remarks" may be a header, or the word "word" and its clue.
            is_sure = LIST_NAME.fullmatch(normalise(cell)) and _heads_labels(row, below)
            return bool(is_sure) or heads_a_list(cell, columns[at], column, into, number=at + 1)
    if are_words and all(map(str.istitle, cells)):
        note_doubt(cells[0], into)
    return False


def _heads_labels(row: Row, below: list[Row]) -> bool:
    """Whether some cell is unlike a column under it that is mostly empty or repeats itself."""
    columns = (column_of(below, at) for at in range(len(row)))
    return any(
        cell and cell not in under and not is_varied(under)
        for cell, under in zip(row, columns, strict=True)
    )


def _is_one_column(rows: list[Row]) -> bool:
    return all(len(filled(row)) < 2 for row in rows)


def _is_text_over_numbers(cell: str, under: Row) -> bool:
    return bool(cell) and not _LIKE_A_NUMBER.search(cell) and mostly(under, is_number)


def _reads_as_labels(cells: Row) -> bool:
    """A header is like "Animal, Description", whereas "tip, Hint" is a word and its clue."""
    is_alike = len({cell[0].isupper() for cell in cells}) == 1
    is_known = count_known(cells) > 0 or any(map(LABEL.fullmatch, cells))
    return is_alike and is_known and all(len(cell.split()) <= 2 for cell in cells)
