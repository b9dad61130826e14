"""Reads words from rows of cells: finds the header, then the word, frequency and clue columns."""

import re
from collections.abc import Callable
from itertools import pairwise

from wordlists.entries import Entries, quote
from wordlists.errors import WordFileError
from wordlists.normalise import is_letters, normalise

Row = list[str]

SAMPLE = 2_000
"""How many rows or lines are looked at to tell what form a file has."""

EVERY_COLUMN = "all"

_WORD = re.compile(
    "(head|key)?words?|word ?list|terms?|entry|entries|answers?|spellings?|lemma|token|vocab"
    "(ulary)?|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|λέξη"
)
_CLUE = re.compile("clues?|hints?|d[eé]finiti?ons?|meanings?|description|gloss|hinweis|bedeutung")
_FREQUENCY = re.compile(
    r"fr[eé][qc]\w*|counts?|score|occurrences|weight|zipf|anzahl|häufigkeit|частота"
)
_OTHER = re.compile("id|no|nr|number|index|rank|length|notes?|pos|category|translation")
_NUMBER = re.compile(r"[-+]?(\d[\d.,' ’]*|[.,]\d+)([eE][-+]?\d+)? ?%?")
_MISSING = re.compile(r"(?i)^(n/?a|nan|null|none|[-+]?inf(inity)?|-+|\?|#\w.*)$|\d")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,]\d{3})*|\d+")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def mostly(texts: list[str], test: Callable[[str], object]) -> bool:
    """Whether more than half pass a test."""
    return 2 * sum(map(bool, map(test, texts))) > len(texts)


def names_words(cell: str) -> bool:
    """Whether a cell is a usual heading for a column of words."""
    return bool(_WORD.fullmatch(normalise(cell)))


def is_styled_apart(first: str, others: list[str]) -> bool:
    """Whether the others share a letter case that the first lacks, as a title would."""
    styles = (str.islower, str.isupper, str.istitle)
    return bool(others) and any(all(map(style, others)) and not style(first) for style in styles)


def read_table(rows: list[Row], column: str | None, into: Entries, want_clues: bool) -> None:
    """Add a table's words, with their frequencies and clues where it has them."""
    rows = [cells for row in rows if any(cells := [cell.strip() for cell in row])]
    header, rows = _split_header(rows, column, into)
    if not rows:
        return
    width = max(len(header), *map(len, rows[:SAMPLE]))
    if column == EVERY_COLUMN or (len(rows) == 1 and not (header or column or want_clues)):
        cells = [cell for row in rows for cell in row if cell]
        if column or all(map(is_letters, cells)):
            into.add_all(cells)
            return
    if len(rows) > 2 and normalise(next(filter(None, rows[-1]))) in ("total", "sum", "summe"):
        rows = _without_total(rows, into)
    samples = [list(filter(None, _cells(rows[:SAMPLE], c))) for c in range(width)]
    at = _word_column(header, samples, column, want_clues)
    frequencies = _frequencies(header, rows, samples)
    clues = _cells(rows, _clue_column(header, samples, at) if want_clues else None)
    for row, word, frequency, clue in zip(rows, _cells(rows, at), frequencies, clues, strict=True):
        if header and row == header:
            into.skip("heading", word)
        elif word:
            into.add(word, frequency, clue)
        else:
            into.skip("without a word", " ".join(row))


def _cells(rows: list[Row], column: int | None) -> list[str]:
    return [row[column] if column is not None and column < len(row) else "" for row in rows]


def _heads(pattern: re.Pattern[str], cell: str) -> bool:
    """Whether a short cell has a word that the pattern knows, as in "Spelling word"."""
    parts = re.findall(r"[^\W_]+", normalise(cell))
    return len(parts) <= 3 and any(map(pattern.fullmatch, parts))


def _split_header(rows: list[Row], column: str | None, into: Entries) -> tuple[Row, list[Row]]:
    """The header, if there is one, and the rows below it. Titles above it are dropped."""
    at = next((t for t, row in enumerate(rows[:10]) if names_columns(row, column)), None)
    top = 0
    if at is None:
        while top < min(10, len(rows) - 1) and _is_title(rows[top], rows[top + 1 : SAMPLE]):
            top += 1
        at = top if _stands_out(rows[top : top + SAMPLE]) else None
    top = top if at is None else at + 1
    for row in rows[:top]:
        into.skip("heading", " ".join(row))
    return [] if at is None else rows[at], rows[top:]


def names_columns(row: Row, column: str | None = None) -> bool:
    """Whether a row has the heading that the user named, or usual ones for words and more."""
    cells = list(filter(None, map(normalise, row)))
    if column and column != EVERY_COLUMN and not column.isdecimal():
        return normalise(column) in cells
    has_word = any(_heads(_WORD, cell) and cell.count(" ") < 2 for cell in cells)
    return has_word and _known(cells) > 1 and not any(map(is_number, cells))


def _known(cells: Row) -> int:
    return sum(any(_heads(p, cell) for p in (_WORD, _CLUE, _FREQUENCY, _OTHER)) for cell in cells)


def _is_title(row: Row, below: list[Row]) -> bool:
    (at, text), *others = ((c, cell) for c, cell in enumerate(row) if cell)
    is_alone = not any(sum(map(bool, each)) > 1 for each in below)
    if others or is_number(text) or (is_alone and names_words(text)):
        return False
    return not is_letters(text) or is_styled_apart(text, _cells(below[1:] or below, at))


def _stands_out(rows: list[Row]) -> bool:
    """Whether the first row differs from those below it as a header would."""
    if len(rows) < 2:
        return False
    row, *below = rows
    cells = list(filter(None, row))
    if any(map(is_number, cells)):
        return False
    columns = [list(filter(None, _cells(below, c))) for c in range(len(row))]
    if len(cells) == 1:
        return names_words(cells[0]) and not any(sum(map(bool, each)) > 1 for each in below)
    over_numbers = [
        cell for cell, under in zip(row, columns, strict=True) if mostly(under, is_number)
    ]
    if any(cell and not _MISSING.search(cell) for cell in over_numbers):
        return True
    # "Animal, Description" is a header, but "tip, Hint" is a word and its clue.
    is_alike = len({cell[0].isupper() for cell in cells}) == 1
    if is_alike and _known(cells) and all(len(cell.split()) <= 2 for cell in cells):
        return True
    return all(map(is_letters, cells)) and is_styled_apart(row[0], columns[0])


def _without_total(rows: list[Row], into: Entries) -> list[Row]:
    """A last row "total" is a word, unless a number in it is the sum of its column."""
    for c in range(len(rows[-1])):
        *above, last = _numbers(_cells(rows, c))
        if last and abs(sum(filter(None, above)) - last) < 1e-6 * abs(last):
            into.skip("total", " ".join(rows[-1]))
            return rows[:-1]
    return rows


def _word_column(header: Row, samples: list[Row], column: str | None, take_first: bool) -> int:
    filled = [c for c, cells in enumerate(samples) if cells]
    names = [normalise(cell) for cell in header]
    if column and normalise(column) in names:
        return names.index(normalise(column))
    if len(filled) == 1:
        return filled[0]
    if column and column.isdecimal() and len(column) < 9 and 1 <= int(column) <= len(samples):
        return int(column) - 1

    def shown(columns: list[int]) -> str:
        titles = (header[c] if header[c : c + 1] else "".join(samples[c][:1]) for c in columns[:8])
        return ", ".join(f"{c + 1} {quote(t)}" for c, t in zip(columns, titles, strict=False))

    if column:
        raise WordFileError(f"it has no column {quote(column)}. Its columns are {shown(filled)}.")
    wordy = [c for c in filled if mostly(samples[c], is_letters)]
    wordy = wordy or [c for c in filled if any(map(is_letters, samples[c]))]
    headed = [c for c in wordy if c < len(header)]
    named = [c for c in headed if names_words(header[c])]
    named = named or [c for c in headed if _heads(_WORD, header[c])]
    described = {c for c in headed if _heads(_CLUE, header[c]) or _heads(_OTHER, header[c])}
    # A column that keeps repeating itself holds labels, such as parts of speech.
    varied = [c for c in wordy if 2 * len(set(samples[c])) > len(samples[c])]
    candidates = named or [c for c in varied if c not in described] or wordy
    if not candidates:
        raise WordFileError("none of its columns holds single words.")
    if len(candidates) > 1 and not take_first:
        raise WordFileError(
            f"more than one column could hold the words: {shown(candidates)}."
            f" Choose one with --column {candidates[0] + 1}, or take them all with --column all."
        )
    return candidates[0]


def _clue_column(header: Row, samples: list[Row], word_column: int) -> int | None:
    for c, name in enumerate(header):
        if c != word_column and _heads(_CLUE, name):
            return c
    texts = [c for c, cells in enumerate(samples) if cells and not mostly(cells, is_number)]
    texts = [c for c in texts if c != word_column]
    return max(texts, key=lambda c: sum(map(len, samples[c])), default=None)


def _frequencies(header: Row, rows: list[Row], samples: list[Row]) -> list[float | None]:
    for c, sample in enumerate(samples):
        if not mostly(sample, is_number):
            continue
        name = header[c] if c < len(header) else ""
        if _heads(_FREQUENCY, name):
            return _numbers(_cells(rows, c))
        if normalise(name) == "rank":
            return [None if rank is None else -rank for rank in _numbers(_cells(rows, c))]
        counted = [n for n in _numbers(sample) if n is not None]
        is_numbering = all(b in (a + 1, 1) for a, b in pairwise(counted))
        if not header and not is_numbering:
            return _numbers(_cells(rows, c))
    return [None] * len(rows)


def _numbers(cells: list[str]) -> list[float | None]:
    """A column's numbers. Whether 1.234 groups thousands is settled by the rest of the column."""
    texts = [re.sub("[ '’%]", "", cell) if is_number(cell) else "" for cell in cells]
    is_grouped = all(_GROUPED.fullmatch(text) for text in texts if text)

    def number(text: str) -> float | None:
        whole, *fraction = [text] if is_grouped else re.split("[.,](?=[^.,]*$)", text)
        try:
            value = float(".".join([re.sub("[.,]", "", whole), *fraction]))
        except ValueError:
            return None
        return value if abs(value) < 1e300 else None

    return list(map(number, texts))
