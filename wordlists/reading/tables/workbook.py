"""Turns each visible sheet of an .xlsx file into rows."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from wordlists.errors import WordFileError
from wordlists.reading.source import require_size
from wordlists.reading.tables.header import MOST_TITLE_ROWS
from wordlists.reading.tables.rows import Table, as_cell, exact_row, too_many_rows

RECALCULATE = "open the workbook in a spreadsheet and save it, so that its formulas get values"


def workbook_tables(data: bytes, most_rows: int | None) -> list[Table]:
    """Return a table for each visible sheet that is not empty. Any other zip file is refused."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            require_size(sum(member.file_size for member in archive.infolist()), "unpacked, it")
            names = archive.namelist()
            types = archive.read("[Content_Types].xml") if "[Content_Types].xml" in names else b""
            if not re.search(b"spreadsheetml|ms-excel", types.replace(b"\0", b"")):
                raise WordFileError("it is a zip file but no workbook. Save it as .xlsx or text.")
            has_formulas = any(re.search(rb"[<:]f[ >/]", archive.read(name)) for name in names)
        with warnings.catch_warnings(action="ignore"):
            # openpyxl gives either formulas or their values, so finding both takes two readings.
            formulas = {s.title: s for s in _visible(data, data_only=False)} if has_formulas else {}
            sheets = _visible(data, data_only=True)
            tables = [_table(sheet, formulas.get(sheet.title), most_rows) for sheet in sheets]
    except WordFileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise WordFileError(f"it is a damaged workbook ({error}). Save it again.") from None
    return [table for table in tables if table.uncomputed or any(row.cells for row in table.rows)]


def _visible(data: bytes, data_only: bool) -> Iterator[Any]:
    from openpyxl import load_workbook

    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=data_only).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record a wrong size, and openpyxl stops at it
            yield sheet


def _table(sheet: Any, formulas: Any, most_rows: int | None) -> Table:
    rows = []
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        rows.append(exact_row(number, map(_cell, values)))
        if most_rows and number > most_rows and rows[-1].cells:
            raise too_many_rows(most_rows)
    if bold := _bold_heading(sheet):
        rows[bold - 1] = rows[bold - 1]._replace(layout="heading")
    uncomputed = _uncomputed(sheet, formulas) if formulas else {}
    return Table("a workbook", rows, name=sheet.title, uncomputed=uncomputed)


def _cell(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, bool):  # a spreadsheet stores the words "true" and "false" so
        return str(value).lower()
    return as_cell(unescape(value) if isinstance(value, str) else value)


def _uncomputed(sheet: Any, formulas: Any) -> dict[str, int]:
    return {
        formula.coordinate: formula.row
        for cells, formula_cells in zip(sheet.iter_rows(), formulas.iter_rows(), strict=True)
        for cell, formula in zip(cells, formula_cells, strict=True)
        # A formula that gave empty text has the type "str".
        if formula.data_type == "f" and cell.value is None and cell.data_type != "str"
    }


def _bold_heading(sheet: Any) -> int | None:
    """Return the first filled row's number, if it is one bold cell and the next is not bold."""
    rows = sheet.iter_rows(max_row=MOST_TITLE_ROWS)
    top = [cells for row in rows if (cells := [cell for cell in row if cell.value is not None])]
    try:
        bold = [[bool(cell.font.b) for cell in row] for row in top]
    except IndexError:  # a style that the workbook does not define
        return None
    return top[0][0].row if len(bold) > 1 and bold[0] == [True] and not any(bold[1]) else None
