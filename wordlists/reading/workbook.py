"""Reads the words of a workbook: each visible sheet is a table."""

from wordlists.errors import WordFileError
from wordlists.reading.page import Page
from wordlists.reading.sheets import RECALCULATE, is_workbook, sheets


def fits(page: Page) -> bool:
    return is_workbook(page.data)


def read(page: Page) -> None:
    filled = [s for s in sheets(page.data) if s.uncomputed or any(map(any, s.rows))]
    if len(filled) > 1:
        page.into.note(f"read the sheets {', '.join(repr(sheet.name) for sheet in filled)}")
    for sheet in filled:
        rows = list(filter(any, sheet.rows))
        if sheet.has_bold_heading and rows:
            page.into.skip("heading", "".join(rows.pop(0)))
        for cell, number in sheet.uncomputed.items():
            is_lost = not any(sheet.rows[number - 1])
            page.into.skip("formula without a value", f"{sheet.name}!{cell}", is_lost)
            page.into.note(RECALCULATE)
        try:
            page.read_table(rows)
        except WordFileError as error:
            advice = f" Or {RECALCULATE}." if sheet.uncomputed else ""
            raise WordFileError(f"sheet {sheet.name!r}: {error}{advice}") from None
