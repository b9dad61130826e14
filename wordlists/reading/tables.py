"""Reads words from rows of cells: finds the word, frequency and clue columns."""

from itertools import pairwise

from wordlists.errors import WordFileError
from wordlists.normalise import is_letters, normalise
from wordlists.reading.cells import (
    EVERY_COLUMN,
    SAMPLE,
    Row,
    column_of,
    filled,
    is_number,
    is_varied,
    mostly,
    numbers,
)
from wordlists.reading.entries import Entries, quote
from wordlists.reading.headings import (
    CLUE,
    FREQUENCY,
    MEANING,
    OTHER,
    WORD,
    heads,
    names_words,
)
from wordlists.reading.lines import unmarked
from wordlists.reading.table_header import split_header


def read_table(
    rows: list[Row], column: str | None, into: Entries, want_clues: bool, header: Row | None = None
) -> None:
    """Add a table's words, with their frequencies and clues where it has them."""
    rows = [cells for row in rows if any(cells := [cell.strip() for cell in row])]
    if header is None:
        header, rows = split_header(rows, column, into)
    if not rows:
        return
    width = max(len(header), *map(len, rows[:SAMPLE]))
    if column == EVERY_COLUMN or (len(rows) == 1 and not (header or column or want_clues)):
        cells = [cell for row in rows for cell in row if cell]
        if column or all(map(is_letters, cells)):
            into.add_all(unmarked(cells))
            return
    if _ends_in_total(rows):
        into.skip("total", " ".join(rows.pop()))
    samples = [filled(column_of(rows[:SAMPLE], c)) for c in range(width)]
    at = _word_column(header, samples, column, want_clues)
    is_text = [any(map(is_letters, " ".join(cells[:20]).split())) for cells in samples]
    if sum(is_text) > 1 and not (header or column or want_clues):
        into.note(f"only column {at + 1} was read (--column all reads every one)")
    frequencies = _frequencies(header, rows, samples)
    clues = column_of(rows, _clue_column(header, samples, at) if want_clues else None)
    for row, word, frequency, clue in zip(
        rows, unmarked(column_of(rows, at)), frequencies, clues, strict=True
    ):
        if header and row == header:
            into.skip("heading", word)
        elif word:
            into.add(word, frequency, clue)
        else:
            into.skip("without a word", " ".join(row), is_lost=any(map(is_letters, row)))


def _ends_in_total(rows: list[Row]) -> bool:
    """A last row "total" is a word, unless a number in it is the sum of its column."""
    if len(rows) < 3 or normalise(filled(rows[-1])[0]) not in ("total", "sum", "summe"):
        return False
    for c in range(len(rows[-1])):
        *above, last = numbers(column_of(rows, c))
        if last and abs(sum(filter(None, above)) - last) < 1e-6 * abs(last):
            return True
    return False


def _word_column(header: Row, samples: list[Row], column: str | None, want_clues: bool) -> int:
    """The column that the user named, or else the one that must hold the words."""
    used = [c for c, cells in enumerate(samples) if cells]
    names = [normalise(cell) for cell in header]
    if column and normalise(column) in names:
        return names.index(normalise(column))
    if len(used) == 1:
        if not column and mostly(samples[used[0]], is_number):
            raise WordFileError("its only column holds numbers. Add a column of words.")
        return used[0]
    if column:
        if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= len(samples):
            return int(column) - 1
        shown = _shown(used, header, samples)
        raise WordFileError(f"it has no column {quote(column)}. Its columns are {shown}.")
    candidates = _likely_word_columns(used, header, samples)
    if not candidates:
        raise WordFileError("none of its columns holds single words.")
    if len(candidates) > 1 and not want_clues:
        raise WordFileError(
            f"more than one column could hold the words: {_shown(candidates, header, samples)}."
            f" Choose one with --column {candidates[0] + 1}, or take them all with --column all."
        )
    # Of two columns of single words, the clues are the ones written as sentences.
    return min(
        candidates,
        key=lambda c: all(cell[0].isupper() and not cell.isupper() for cell in samples[c]),
    )


def _likely_word_columns(used: list[int], header: Row, samples: list[Row]) -> list[int]:
    wordy = [c for c in used if mostly(samples[c], is_letters)]
    wordy = wordy or [c for c in used if any(map(is_letters, samples[c]))]
    headed = [c for c in wordy if c < len(header)]
    named = [c for c in headed if names_words(header[c])]
    named = named or [c for c in headed if heads(WORD, header[c])]
    described = {c for c in headed if any(heads(p, header[c]) for p in (CLUE, MEANING, OTHER))}
    varied = [c for c in wordy if is_varied(samples[c])]
    return named or [c for c in varied if c not in described] or wordy


def _shown(columns: list[int], header: Row, samples: list[Row]) -> str:
    """The first few columns for a message, each by its number and its heading or first cell."""
    return ", ".join(
        f"{c + 1} {quote(header[c] if c < len(header) else samples[c][0])}" for c in columns[:8]
    )


def _clue_column(header: Row, samples: list[Row], word_column: int) -> int | None:
    for pattern in (CLUE, MEANING):
        for c, name in enumerate(header):
            if c != word_column and heads(pattern, name):
                return c
    texts = [c for c, cells in enumerate(samples) if cells and not mostly(cells, is_number)]
    texts = [c for c in texts if c != word_column]
    return max(texts, key=lambda c: sum(map(len, samples[c])), default=None)


def _frequencies(header: Row, rows: list[Row], samples: list[Row]) -> list[float | None]:
    for c, sample in enumerate(samples):
        if not mostly(sample, is_number):
            continue
        name = header[c] if c < len(header) else ""
        if heads(FREQUENCY, name):
            return numbers(column_of(rows, c))
        if normalise(name) == "rank":
            return [None if rank is None else -rank for rank in numbers(column_of(rows, c))]
        counted = [n for n in numbers(sample) if n is not None]
        is_numbering = all(b in (a + 1, 1) for a, b in pairwise(counted))
        if not header and not is_numbering:
            return numbers(column_of(rows, c))
    return [None] * len(rows)
