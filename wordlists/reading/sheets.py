"""From an .xlsx file to the cells of its visible sheets."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordlists.errors import WordFileError
from wordlists.reading.cells import Row, as_cell
from wordlists.reading.decoding import MOST_BYTES

RECALCULATE = "open the workbook in a spreadsheet and save it, so that its formulas get values"


class Sheet(NamedTuple):
    """A sheet's rows from row 1, empty ones too."""

    name: str
    rows: list[Row]
    has_bold_heading: bool
    uncomputed: dict[str, int]  # the row of each formula cell that has no saved value


def is_workbook(data: bytes) -> bool:
    """Any zip file counts, so that `sheets` can say what is wrong with it."""
    return data.startswith(b"PK\x03\x04")


def sheets(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                limit = MOST_BYTES // 1_000_000
                raise WordFileError(f"unpacked, it is over the limit of {limit} MB.")
            names = archive.namelist()
            types = archive.read("[Content_Types].xml") if "[Content_Types].xml" in names else b""
            if not re.search(b"spreadsheetml|ms-excel", types.replace(b"\0", b"")):
                raise WordFileError("it is a zip file but no workbook. Save it as .xlsx or text.")
            has_formulas = any(re.search(rb"[<:]f[ >/]", archive.read(name)) for name in names)
        with warnings.catch_warnings(action="ignore"):
            # openpyxl gives either formulas or their values, so finding both takes two readings.
            formulas = {s.title: s for s in _visible(data, data_only=False)} if has_formulas else {}
            valued = _visible(data, data_only=True)
            return [_sheet(sheet, formulas.get(sheet.title)) for sheet in valued]
    except WordFileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise WordFileError(f"it is a damaged workbook ({error}). Save it again.") from None


def _visible(data: bytes, data_only: bool) -> Iterator[Any]:
    from openpyxl import load_workbook

    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=data_only).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record a wrong size, and openpyxl stops at it
            yield sheet


def _sheet(sheet: Any, formulas: Any) -> Sheet:
    from openpyxl.utils.escape import unescape

    rows = [
        [as_cell(unescape(value) if isinstance(value, str) else value) for value in row]
        for row in sheet.iter_rows(values_only=True)
    ]
    uncomputed = _uncomputed(sheet, formulas) if formulas else {}
    return Sheet(sheet.title, rows, _has_bold_heading(sheet), uncomputed)


def _uncomputed(sheet: Any, formulas: Any) -> dict[str, int]:
    return {
        formula.coordinate: formula.row
        for cells, formula_cells in zip(sheet.iter_rows(), formulas.iter_rows(), strict=True)
        for cell, formula in zip(cells, formula_cells, strict=True)
        # A formula that gave empty text has the type "str".
        if formula.data_type == "f" and cell.value is None and cell.data_type != "str"
    }


def _has_bold_heading(sheet: Any) -> bool:
    """Whether the first filled row is one bold cell, and the next is not bold."""
    top = [[cell for cell in row if cell.value is not None] for row in sheet.iter_rows(max_row=10)]
    try:
        bold = [[bool(cell.font.b) for cell in row] for row in top if row]
    except IndexError:  # a style that the workbook does not define
        return False
    return len(bold) > 1 and bold[0] == [True] and not any(bold[1])
