"""Turns the bytes of a list into tables, whatever its format."""

import re
from itertools import islice

from wordlists.errors import WordFileError
from wordlists.normalise import tidy
from wordlists.reading.decoding import UTF_8, ZIP_OPENING, decode
from wordlists.reading.tables.json_tables import is_json, json_tables
from wordlists.reading.tables.rows import Table, too_many_rows
from wordlists.reading.tables.text import text_table
from wordlists.reading.tables.workbook import workbook_tables

MOST_WORDS = 5_000_000
TOO_MANY = f"it has more than the limit of {MOST_WORDS:,} words."


def load_tables(
    data: bytes, suffix: str, encoding: str | None, most_rows: int | None = None
) -> tuple[list[Table], str]:
    """Return the tables of a workbook, JSON or text, and the name of the encoding that was used."""
    if data.startswith(ZIP_OPENING):
        return workbook_tables(data, most_rows), UTF_8
    text, encoding = decode(data, encoding)
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", text):
        raise WordFileError("it is a web page or XML. Save it as plain text.")
    # Text copied from a chat or a README keeps its code fence.
    text = tidy(re.sub(r"(?m)^```\w* *$", "", text) if "```" in text else text)
    # Count before dividing, since 200 MB of short lines would take gigabytes as rows.
    if is_json(text, suffix):
        _require_count(max(text.count("["), text.count("{")) - 1, text.count(","), most_rows)
        return json_tables(text), encoding
    lines = text.count("\n") + 1
    if lines > (most_rows or MOST_WORDS):
        text = re.sub(r"\n\s*\n", "\n\n", text)
        lines = sum(1 for _ in islice(re.finditer(r"\S.*", text), (most_rows or MOST_WORDS) + 1))
    _require_count(lines, max(map(text.count, ",; \t")), most_rows)
    return [text_table(text)], encoding


def _require_count(rows: int, separators: int, most_rows: int | None) -> None:
    """Refuse too many rows, or too many cells in a few long rows."""
    if most_rows and rows > most_rows:
        raise too_many_rows(most_rows)
    if rows > MOST_WORDS or separators > max(MOST_WORDS, 100 * rows):
        raise WordFileError(TOO_MANY)
