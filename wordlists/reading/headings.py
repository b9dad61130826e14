"""Tells titles and column headings from words. Where it cannot, the summary says so."""

import re

from wordlists.normalise import is_letters, normalise
from wordlists.reading.cells import EVERY_COLUMN, SAMPLE, Row, column_of, is_number, mostly
from wordlists.reading.entries import Entries, quote

# Over a lone column these are headings. "Answer" or "term" may as well be a spelling word.
_LIST_NAME = re.compile(
    "(head|key)?words?|word ?list|spellings?|lemma|vocab(ulary)?"
    "|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|λέξη"
)
WORD = re.compile(f"{_LIST_NAME.pattern}|terms?|entry|entries|answers?|token")
CLUE = re.compile("clues?|hints?|hinweis")
MEANING = re.compile("d[eé]finiti?ons?|meanings?|description|gloss|bedeutung")
FREQUENCY = re.compile(
    r"fr[eé][qc]\w*|counts?|score|occurrences|weight|zipf|anzahl|häufigkeit|частота"
)
OTHER = re.compile("id|no|nr|number|index|rank|length|notes?|pos|category|translation")
_NAMES = (WORD, CLUE, MEANING, FREQUENCY, OTHER)

# Headings that do not say what a column holds. They are common words, so only a capital counts.
_LABEL = re.compile("Name|Front|Question|Sentence|Example|English|French|German|Spanish")
_TITLE = re.compile(
    r"(?i)(week|unit|list|lesson|level|grade|year|term|set|class|chapter|day|part) +\d.*"
    r"|(topic|theme|title|name|date|subject) *:.*"
    r"|\S+ +(?!(an?|the|to) |[-–—=(\[])[^:=]*\b(words|word ?list|spellings|lexicon|dictionary)"
)
_MISSING = re.compile(r"(?i)^(n/?a|nan|null|none|[-+]?inf(inity)?|-+|\?|#\w.*)$|\d")


def names_words(cell: str) -> bool:
    """Whether a cell is a usual heading for a column of words."""
    return bool(WORD.fullmatch(normalise(cell)))


def heads(pattern: re.Pattern[str], cell: str) -> bool:
    """Whether a short cell has a word that the pattern knows, as in "Spelling word"."""
    parts = re.findall(r"[^\W_]+", normalise(cell))
    return len(parts) <= 3 and any(map(pattern.fullmatch, parts))


def is_styled_apart(first: str, others: list[str]) -> bool:
    """Whether the others share a letter case that the first lacks, as a title would."""
    styles = (str.islower, str.isupper, str.istitle)
    return bool(others) and any(all(map(style, others)) and not style(first) for style in styles)


def reads_as_title(line: str) -> bool:
    """Whether a line that could be a word with its number or definition is worded as a title."""
    return len(line) < 200 and line[:1].isupper() and bool(_TITLE.fullmatch(line))


def names_columns(row: Row, column: str | None = None) -> bool:
    """Whether a row has the heading that the user named, or usual ones for words and more."""
    cells = list(filter(None, map(normalise, row)))
    if column and column != EVERY_COLUMN and not column.isdecimal():
        return normalise(column) in cells
    has_word = any(heads(WORD, cell) and cell.count(" ") < 2 for cell in cells)
    return has_word and _known(cells) > 1 and not any(map(is_number, cells))


def heads_a_list(first: str, others: list[str], column: str | None, into: Entries) -> bool:
    """Whether the first entry of a lone column is its heading. It could as well belong in it."""
    if column and column != EVERY_COLUMN and normalise(column) == normalise(first):
        return True
    if column or not others or not is_letters(first):
        return False
    word, is_apart = normalise(first), is_styled_apart(first, others)
    lengths = set(map(len, others))
    is_ladder_word = any(
        len(other) == len(word) and sum(map(str.__ne__, word, normalise(other))) == 1
        for other in others
    )
    is_name = names_words(first) or bool(_LABEL.fullmatch(first))
    if is_apart and names_words(first):
        return True
    is_odd = len(others) > 1 and len(lengths) == 1 and len(first) not in lengths
    if (is_odd and (is_apart or is_name)) or (_LIST_NAME.fullmatch(word) and not is_ladder_word):
        into.note(f"if {quote(first)} is a word, use --column 1")
        return True
    if is_name or ((is_apart or first.istitle()) and not is_ladder_word):
        _doubt(first, into)
    return False


def split_header(rows: list[Row], column: str | None, into: Entries) -> tuple[Row, list[Row]]:
    """A table's header, if there is one, and the rows below it. Titles above it are dropped."""
    at = next((t for t in range(min(10, len(rows))) if _is_header(rows, t, column)), None)
    top = 0
    if at is None:
        while top < min(10, len(rows) - 1) and _is_title(rows[top], rows[top + 1 : SAMPLE]):
            top += 1
        at = top if _stands_out(rows[top : top + SAMPLE], column, into) else None
    top = top if at is None else at + 1
    for row in rows[:top]:
        into.skip("heading", " ".join(row))
    return [] if at is None else rows[at], rows[top:]


def _doubt(first: str, into: Entries) -> None:
    into.note(f"{quote(first)} was read as a word: if it is a heading, use --column {first}")


def _known(cells: Row) -> int:
    return sum(any(heads(pattern, cell) for pattern in _NAMES) for cell in cells)


def _filled(row: Row) -> Row:
    return list(filter(None, row))


def _is_header(rows: list[Row], at: int, column: str | None) -> bool:
    """Below full rows, "note, Written words" is a word and its clue. Only exact names will do."""
    cells = _filled(rows[at])
    if not names_columns(cells, column):
        return False
    is_named = column and normalise(column) in map(normalise, cells)
    is_exact = sum(any(p.fullmatch(normalise(cell)) for p in _NAMES) for cell in cells) > 1
    return bool(is_named) or is_exact or all(len(_filled(r)) < len(cells) for r in rows[:at])


def _is_title(row: Row, below: list[Row]) -> bool:
    (at, text), *others = ((c, cell) for c, cell in enumerate(row) if cell)
    is_alone = not any(len(_filled(each)) > 1 for each in below)
    if others or is_number(text) or (is_alone and names_words(text)):
        return False
    return not is_letters(text) or is_styled_apart(text, column_of(below[1:] or below, at))


def _stands_out(rows: list[Row], column: str | None, into: Entries) -> bool:
    """Whether the first row differs from those below it as a header would."""
    if len(rows) < 2:
        return False
    row, *below = rows
    cells = _filled(row)
    if any(map(is_number, cells)):
        return False
    columns = [_filled(column_of(below, c)) for c in range(len(row))]
    if len(cells) == 1:
        is_alone = not any(len(_filled(each)) > 1 for each in below)
        return is_alone and heads_a_list(cells[0], columns[row.index(cells[0])], column, into)
    over_numbers = [
        cell for cell, under in zip(row, columns, strict=True) if mostly(under, is_number)
    ]
    if any(cell and not _MISSING.search(cell) for cell in over_numbers):
        return True
    # "Animal, Description" is a header, but "tip, Hint" is a word and its clue.
    is_alike = len({cell[0].isupper() for cell in cells}) == 1
    is_known = _known(cells) or any(map(_LABEL.fullmatch, cells))
    if is_alike and is_known and all(len(cell.split()) <= 2 for cell in cells):
        return True
    if not all(map(is_letters, cells)):
        return False
    if is_styled_apart(row[0], columns[0]):
        return True
    if all(map(str.istitle, cells)):
        _doubt(cells[0], into)
    return False
