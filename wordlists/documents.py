"""Turns workbooks and JSON into rows of cells."""

import io
import json
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from wordlists.cells import Row
from wordlists.decoding import MOST_BYTES
from wordlists.entries import MOST_WORDS, TOO_MANY, Entries
from wordlists.errors import WordFileError
from wordlists.headings import names_words
from wordlists.normalise import tidy
from wordlists.tables import read_table
from wordlists.text_forms import read_text

MOST_NESTING = 20


def read_workbook(data: bytes, column: str | None, into: Entries, want_clues: bool) -> None:
    """Add the words on each visible sheet of an .xlsx file."""
    sheets = {name: rows for name, rows in _sheets(data, into) if any(map(any, rows))}
    if len(sheets) > 1:
        into.note(f"read the sheets {', '.join(map(repr, sheets))}")
    for name, rows in sheets.items():
        try:
            read_table(rows, column, into, want_clues)
        except WordFileError as error:
            raise WordFileError(f"sheet {name!r}: {error}") from None


def parse_json(text: str) -> Any:
    """JSON's value, or an error that names the place."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if is_cut else f"it is not valid JSON ({error.msg})"
        raise WordFileError(f"{cause} at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise WordFileError("it holds a number that is absurdly long.") from None
    except RecursionError:
        raise WordFileError("it is nested too deeply.") from None
    level = [value]
    for _ in range(MOST_NESTING):
        inner = (v.values() if isinstance(v, dict) else v for v in level if _is_nested(v))
        level = [item for items in inner for item in items if _is_nested(item)]
    if level:
        raise WordFileError("it is nested too deeply.")
    return value


def read_json(text: str, column: str | None, into: Entries, want_clues: bool) -> None:
    """Add the words of an array of words, rows or records, or of an object keyed by word."""
    nests = max(text.count("["), text.count("{"))
    if nests > MOST_WORDS + 1 or (text.count(",") > MOST_WORDS and nests < 100):
        raise WordFileError(TOO_MANY)
    value = parse_json(text)
    if isinstance(value, dict):
        if "puzzles" in value and "format" in value:
            raise WordFileError("it is a puzzle file, not a word list.")
        arrays = [key for key in value if isinstance(value[key], list)]
        named = [key for key in arrays if key == column] or list(filter(names_words, arrays))
        typed = next((value[key] for key in value if key.lower() == "words"), None)
        if not arrays and not want_clues and isinstance(typed, str) and len(value) < 10:
            read_text(tidy(typed), "", column, into, want_clues)
            return
        if not arrays:
            for word, beside in value.items():
                is_count = type(beside) in (int, float) and abs(beside) < 1e300
                clue = tidy(beside) if isinstance(beside, str) else ""
                into.add(word, beside if is_count else None, clue)
            return
        value = [item for key in named or arrays for item in value[key]]
    if not isinstance(value, list):
        raise WordFileError("it should be a JSON array of words.")
    if all(isinstance(item, dict) for item in value):
        keys = list(dict.fromkeys(key for item in value[:100] for key in item))
        rows = [keys, *([_cell(item.get(key)) for key in keys] for item in value)]
        if len(keys) > 1:
            read_table(rows, column, into, want_clues)
        else:
            into.add_all([cell for row in rows[1:] for cell in row])
    elif all(isinstance(item, list) for item in value):
        read_table([list(map(_cell, item)) for item in value], column, into, want_clues)
    else:
        for item in value:
            if isinstance(item, str):
                into.add(item)
            else:
                into.skip("not text", json.dumps(item))


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _cell(value: object) -> str:
    # A spreadsheet stores the words "true" and "false" as Booleans.
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else tidy(str(value))


def _has_bold_heading(sheet: Any) -> bool:
    """Whether the first filled row is one bold cell, and the next is not bold."""
    top = [[cell for cell in row if cell.value is not None] for row in sheet.iter_rows(max_row=10)]
    bold = [[bool(cell.font.b) for cell in row] for row in top if row]
    return len(bold) > 1 and bold[0] == [True] and not any(bold[1])


def _sheets(data: bytes, into: Entries) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                limit = MOST_BYTES // 1_000_000
                raise WordFileError(f"unpacked, it is over the limit of {limit} MB.")
            if "xl/workbook.xml" not in archive.namelist():
                raise WordFileError("it is a zip file but no workbook. Save it as .xlsx or text.")
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in workbook.worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs record a wrong size, and openpyxl would stop at it.
                    sheet.reset_dimensions()
                    rows = [list(map(_cell, row)) for row in sheet.iter_rows(values_only=True)]
                    rows = list(filter(any, rows))
                    if _has_bold_heading(sheet):
                        into.skip("heading", "".join(rows.pop(0)))
                    yield sheet.title, rows
    except WordFileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise WordFileError(f"it is a damaged workbook ({error}). Save it again.") from None
