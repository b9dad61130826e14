"""Chooses the columns of a table that hold the words, their frequencies and their clues."""

from itertools import pairwise, repeat

from wordlists.errors import WordFileError
from wordlists.normalise import is_letters, is_spelling, normalise
from wordlists.reading.entries import EVERY_COLUMN, Entries
from wordlists.reading.notes import quote
from wordlists.reading.tables.cells import column_of, filled, is_number, is_varied, mostly, numbers
from wordlists.reading.tables.header import OTHER_ROLES, WORD_ROLES, Role, mentions, names_words
from wordlists.reading.tables.json_tables import VALUES
from wordlists.reading.tables.rows import ITEM_END, SAMPLE, Cells, Row
from wordlists.reading.words.lists import are_single_words, drops_stops, listed, unmarked

_MOST_SHOWN = 8


def read_columns(
    header: Cells, rows: list[Row], column: str | None, want_clues: bool, into: Entries
) -> None:
    """Add the words of one column, with their frequencies and, if they are wanted, their clues."""
    if _ends_in_total(rows):
        into.skip("total", rows.pop().text)
    width = max(len(header), *(len(row.cells) for row in rows[:SAMPLE]))
    names = [*header, *repeat("", width - len(header))]
    samples = [filled(column_of(rows[:SAMPLE], c)) for c in range(width)]
    at = _word_column(names, samples, column, want_clues)
    others = [c for c in range(width) if c != at and samples[c]]
    texts = [c for c in others if not mostly(samples[c], is_number)]
    if texts and not (header or column or want_clues):
        into.note_column(f"only column {at + 1} was read", EVERY_COLUMN)
    words = column_of(rows, at)
    frequencies = _frequencies(names, rows, samples)
    clues = column_of(rows, _clue_column(names, rows[:SAMPLE], at, texts) if want_clues else width)
    drops_stop = drops_stops(words)
    for row, word, frequency, clue in zip(rows, words, frequencies, clues, strict=True):
        if row.cells == header:
            into.skip("heading", row.text)
        elif not word:
            into.skip("without a word", row.text, is_lost=any(map(is_letters, row.cells)))
        elif ITEM_END in word or (frequency is None and not want_clues):
            for entry in listed(word, drops_stop):
                into.add(entry)
        else:
            first_clue = clue.partition(ITEM_END)[0] if want_clues else ""
            into.add(unmarked(word, drops_stop), frequency, first_clue)


def _ends_in_total(rows: list[Row]) -> bool:
    """Whether the last row is called a total, and has a number that is the sum of its column."""
    if len(rows) < 3 or normalise(filled(rows[-1].cells)[0]) not in ("total", "sum", "summe"):
        return False
    for c in range(len(rows[-1].cells)):
        *above, last = numbers(column_of(rows, c))
        if last and abs(sum(filter(None, above)) - last) < 1e-6 * abs(last):
            return True
    return False


def _word_column(
    names: list[str], samples: list[list[str]], column: str | None, want_clues: bool
) -> int:
    """Return the column that the user named, or else the only one that can hold the words."""

    def choice(cause: str, columns: list[int], *more: str) -> WordFileError:
        shown = columns[:_MOST_SHOWN]
        listing = ", ".join(f"{c + 1} {quote(names[c] or samples[c][0])}" for c in shown)
        return WordFileError(f"{cause} {listing}.", "column", [*(c + 1 for c in shown), *more])

    used = [c for c, cells in enumerate(samples) if cells]
    if column and normalise(column) in map(normalise, names):
        return list(map(normalise, names)).index(normalise(column))
    if len(used) == 1:
        if not column and mostly(samples[used[0]], is_number):
            raise WordFileError("its only column holds numbers. Add a column of words.")
        return used[0]
    if column:
        if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= len(samples):
            return int(column) - 1
        raise choice(f"it has no column {quote(column)}. Its columns are", used)
    likely = _likely_word_columns(names, samples)
    if not likely:
        raise WordFileError("none of its columns holds single words.")
    if len(likely) > 1 and not want_clues:
        raise choice("more than one column could hold the words:", likely, EVERY_COLUMN)
    # Of two columns of single words, the clues are the ones that are written as sentences.
    return min(likely, key=lambda c: all(s[0].isupper() and not s.isupper() for s in samples[c]))


def _likely_word_columns(names: list[str], samples: list[list[str]]) -> list[int]:
    """Return the columns of words that are named as such, or else those that are not labels."""
    columns = range(len(names))
    possible = [c for c in columns if any(map(are_single_words, samples[c]))]
    single = [c for c in possible if mostly(samples[c], is_spelling)]
    wordy = [c for c in possible if mostly(samples[c], are_single_words)] or possible
    arrays = [c for c in wordy if ITEM_END in samples[c][0]]
    unnamed = [c for c in arrays + single if not mentions(names[c], *OTHER_ROLES)]
    return (
        [c for c in wordy if names_words(names[c])]
        or [c for c in wordy if mentions(names[c], *WORD_ROLES)]
        or [c for c in unnamed if is_varied(samples[c])]
        or single
        or wordy
    )


def _clue_column(names: list[str], rows: list[Row], word_column: int, texts: list[int]) -> int:
    """Return the column that is named for clues, or else the longest text that can be clues.

    A column of examples cannot, since its cells hold their words.
    """
    for role in (Role.CLUE, Role.MEANING):
        for c, name in enumerate(names):
            if c != word_column and mentions(name, role):
                return c

    def suitability(c: int) -> tuple[bool, bool, int]:
        cells = column_of(rows, c)
        pairs = list(zip(column_of(rows, word_column), cells, strict=True))
        holds_words = mostly(pairs, lambda pair: pair[0].lower() in pair[1].lower())
        return is_varied(filled(cells)), not holds_words, sum(map(len, cells))

    return max(texts, key=suitability, default=len(names))


def _frequencies(names: list[str], rows: list[Row], samples: list[list[str]]) -> list[float | None]:
    """Return the numbers that say how common each row's word is. A numbering says nothing."""
    for c, (name, sample) in enumerate(zip(names, samples, strict=True)):
        if not mostly(sample, is_number):
            continue
        if normalise(name) == "rank":
            return [None if rank is None else -rank for rank in numbers(column_of(rows, c))]
        counted = [n for n in numbers(sample) if n is not None]
        is_numbering = all(b in (a + 1, 1) for a, b in pairwise(counted))
        if mentions(name, Role.FREQUENCY) or name == VALUES or not (any(names) or is_numbering):
            return numbers(column_of(rows, c))
    return [None] * len(rows)
