"""Rows of text cells, and the numbers in them."""

import re
from collections.abc import Callable, Iterable

from wordlists.normalise import tidy

Row = list[str]

SAMPLE = 2_000
"""How many rows or lines are looked at to tell what form a file has."""

EVERY_COLUMN = "all"

HUGE = 1e300
"""A count this large is ignored, since sums of such overflow."""

_NUMBER = re.compile(r"[-+]?(\d[\d.,' ’]*|[.,]\d+)([eE][-+]?\d+)? ?%?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,]\d{3})*|\d+")


def mostly(texts: list[str], test: Callable[[str], object]) -> bool:
    """Whether more than half pass a test."""
    return 2 * sum(map(bool, map(test, texts))) > len(texts)


def as_cell(value: object) -> str:
    """A value of a workbook or of JSON as text. Escapes there can spell half a character."""
    if isinstance(value, bool):  # a spreadsheet stores the words "true" and "false" so
        return str(value).lower()
    text = "" if value is None else str(value)
    if text.isascii():
        return text
    return tidy(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def filled(cells: Iterable[str]) -> Row:
    return list(filter(None, cells))


def column_of(rows: list[Row], column: int | None) -> list[str]:
    return [row[column] if column is not None and column < len(row) else "" for row in rows]


def is_varied(cells: Row) -> bool:
    """A column that keeps repeating itself holds labels, such as parts of speech, and not words."""
    return 2 * len(set(cells)) > len(cells)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def numbers(cells: list[str]) -> list[float | None]:
    """A column's numbers. Whether 1.234 groups thousands is settled by the rest of the column."""
    texts = [re.sub("[ '’%]", "", cell) if is_number(cell) else "" for cell in cells]
    is_grouped = all(_GROUPED.fullmatch(text) for text in texts if text)

    def number(text: str) -> float | None:
        # Otherwise the last stop or comma is the decimal mark.
        whole, *fraction = [text] if is_grouped else re.split("[.,](?=[^.,]*$)", text)
        try:
            value = float(".".join([re.sub("[.,]", "", whole), *fraction]))
        except ValueError:
            return None
        return value if abs(value) < HUGE else None

    return list(map(number, texts))
