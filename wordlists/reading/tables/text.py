"""Turns plain text, CSV and TSV into rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, product

from wordlists.normalise import is_letters
from wordlists.reading.source import MOST_BYTES
from wordlists.reading.tables.cells import differs_in_case, filled
from wordlists.reading.tables.header import MOST_TITLE_ROWS, column_named
from wordlists.reading.tables.rows import GAP, SAMPLE, Row, Table, exact_row

_BULLET = r"[*•·–—‣⁃>+\u2190-\u21ff\u25a0-\u27bf\uf000-\uf0ff\U0001f300-\U0001faff-]"
_MARKER = re.compile(
    r"(?:\(?\d+[.):](?!\d)|\d+ - "  # 1.  (2)  3 -
    r"|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]\s"  # a.  (iv)
    rf"|(?:{_BULLET} *)?\[[ xX]?\]"  # a box to tick
    rf"|(?!-\w){_BULLET}(?=\s*\w|\s+[*\"“]))\s*"  # a bullet, but "-ing" is a suffix
)
# A numbered list in columns, as in "1. cat<tab>6. dog", is a list and not a table.
_TAB_BEFORE_NUMBER = re.compile(r"(?<=\w)\t+(?=\d+[.)] [^\W\d]\S*(?:\t|$))", re.M)
_COMMENT = re.compile(r"#|//|; |sep=.$")
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t|]) *+"(?:[^"]++|"")*+"(?= *(?:[,;\t|\n]|\Z))')


def text_table(text: str) -> Table:
    """Return the rows of a text, without its comments, rules, bullets and numbering."""
    text, tail = _split_tail(_TAB_BEFORE_NUMBER.sub(" ", text) if "\t" in text else text)
    lines = (line for _, line in _records(text) if line.strip() and not _COMMENT.match(line))
    sample = [line for line in islice(lines, SAMPLE) if not _RULE.fullmatch(line)]
    marked = sum(bool(_MARKER.match(line)) for line in sample)
    is_numbered = marked == len(sample) or (marked > 1 and 3 * marked >= len(sample))
    sample = [_unmarked(line, is_numbered) for line in sample]
    delimiter, width = _header_shape(sample) or (_usual_delimiter(sample), 0)
    # Where every line has a comma with no space after it, those with a space are punctuation.
    cut = [line for line in sample if delimiter in line]
    is_tight = delimiter in (",", ";") and all(re.search(f"{delimiter}(?! )", s) for s in cut)
    table = Table("text", [], delimiter, tail=tail)
    rows = table.rows
    for number, line in _records(text):
        if line.isalpha():  # most lines of a large list, which need none of the work below
            rows.append(Row(number, line, (line,)))
        elif _COMMENT.match(line) and not _is_row(line, delimiter):
            table.skipped.append(("comment", line))
        elif not _RULE.fullmatch(line):
            if " # " in line and (comment := _closing_comment(line)):
                table.skipped.append(("comment", comment))
                line = line.removesuffix(comment).rstrip()
            bare = _unmarked(line, is_numbered)
            row = _row(number, bare, delimiter, is_tight and bare.count(delimiter) + 1 != width)
            rows.append(row if bare == line else row._replace(layout="item"))
        elif "|" in line:  # the rule below the header of a Markdown table
            continue
        elif _underlines_heading(rows):
            rows[-1] = rows[-1]._replace(layout="heading")
        elif len(rows) > 1 and rows[-2].cells:
            rows.append(Row(number, "", ()))
    return table


def _split_tail(text: str) -> tuple[str, list[str]]:
    """Set apart the lines that follow the sample, if all but the titles are one word each."""
    *head, rest = text.rstrip("\n").split("\n", SAMPLE)
    if len(head) == SAMPLE and all(map(str.isalpha, head[MOST_TITLE_ROWS:])):
        tail = rest.split("\n")
        if all(map(str.isalpha, tail)) and not _header_shape(head):
            return "\n".join(head), tail
    return text, []


def _records(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number. A quoted cell stays whole, with its line ends as returns."""
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    number = 1
    for line in text.split("\n"):
        yield number, line.strip(" ")
        number += 1 + line.count("\r")


def _header_shape(sample: list[str]) -> tuple[str, int] | None:
    """Return the delimiter and width of a line near the top that is mostly names of columns."""
    for line, delimiter in product(sample[:MOST_TITLE_ROWS], "\t;|,"):
        cells = _split(line, delimiter)
        known = sum(bool(column_named(cell.strip()).role) for cell in cells)
        if known > 1 and 2 * known >= len(filled(cells)):
            return delimiter, len(cells)
    return None


def _usual_delimiter(sample: list[str]) -> str:
    """Return the delimiter that half of the lines have, or "" if the text was typed freely.

    A comma or semicolon counts only as a program writes it: with no space after it, or beside a
    number or a quoted cell, and with no other punctuation in the cell before it.
    """
    has_title = len(sample) > 1 and not re.search("[,;\t|]", sample[0])
    lines = [re.sub('"[^"]*"', "0", re.sub(r"(?<= \d),(?=\d)", "", s)) for s in sample[has_title:]]
    for mark in "\t;|,":
        pattern = re.escape(mark)
        if mark in ",;":
            in_cells = rf"{mark}[^ ]|{mark} +[\d.]+(?:{mark}|$)"
            pattern = rf"^(?:(?!: | - ).)*?(?:{in_cells})|^\d+{mark}|^[^{mark}]*{mark}+$"
        divided = [line for line in lines if re.search(pattern, line)]
        if 2 * len(divided) >= len(lines) and any(mark in line.strip(mark) for line in divided):
            return mark
    return ""


def _row(number: int, text: str, delimiter: str, is_tight: bool) -> Row:
    if not delimiter and ("\t" in text.strip() or _is_quoted(text)):
        delimiter = next((mark for mark in "\t;|," if mark in _QUOTED_CELL.sub("", text)), ",")
    cells = _split(text, delimiter) if delimiter else GAP.split(text.strip())
    if (delimiter == "\t" and "\t" in text) or _is_quoted(text):
        row = exact_row(number, cells)
    else:
        if is_tight and delimiter + " " in text:
            cells = re.split(f"{delimiter}(?! )", text)
        stripped = tuple(map(str.strip, cells))
        row = Row(number, text.strip(), stripped if any(stripped) else ())
    is_heading = ":" in text and row.text.rstrip(",;").endswith(":") and len(filled(row.cells)) == 1
    return row._replace(layout="heading") if is_heading else row


def _is_quoted(line: str) -> bool:
    """Whether a line has quoted cells. Quotation marks that enclose less than a cell are text."""
    if '"' not in line:
        return False
    rest, count = _QUOTED_CELL.subn("x", line)
    return count > 0 and not re.search('(?:^|[,;\t|]) *"', rest)


def _split(line: str, delimiter: str) -> list[str]:
    if not _is_quoted(line):
        return line.split(delimiter)
    csv.field_size_limit(MOST_BYTES)
    return next(csv.reader([line.replace("\r", "\v")], delimiter=delimiter, skipinitialspace=True))


def _unmarked(line: str, is_numbered: bool) -> str:
    """Drop a bullet or number. Outside a list, `A. Lincoln's pet - cat` keeps its opening."""
    if (marker := _MARKER.match(line)) and (is_numbered or not GAP.search(line, marker.end())):
        return line[marker.end() :]
    return line


def _is_row(line: str, delimiter: str) -> bool:
    """Whether a line that opens as a comment does is a table's row, as `#1 pet,dog` is."""
    if not delimiter or line.startswith("sep="):
        return False
    return bool(re.search(rf"^#\d.*[{delimiter}]|[{delimiter}][^ {delimiter}]", line))


def _closing_comment(line: str) -> str:
    """Return any comment that follows plain words. In a clue or a title, # is only a character."""
    before, _, after = line.partition(" # ")
    is_in_text = before.count('"') % 2 or re.search(r"[-,;:\t|] *[A-Z][a-z ][^,;\t|]*$", before)
    return "" if is_in_text or re.search(r"^\d|[,;\t|]\S", after) else f"# {after}"


def _underlines_heading(rows: list[Row]) -> bool:
    """Whether a rule below these rows underlines the last, and does not just end a group."""
    if not rows or len(rows[-1].cells) != 1:
        return False
    above = [row.text for row in rows[-4:-1] if is_letters(row.text)]
    text = rows[-1].text
    return len(rows) == 1 or (text[0].isupper() and differs_in_case(text, above))
