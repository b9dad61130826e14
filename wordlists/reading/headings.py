"""Tells titles and column headings from words. Where it cannot, the summary says so."""

import re

from wordlists.normalise import is_letters, normalise
from wordlists.reading.cells import EVERY_COLUMN, Row, filled, is_number
from wordlists.reading.entries import Entries, quote

MOST_TITLE_ROWS = 10
"""How far down a table its header is looked for."""

# Over a lone column these are headings. "Answer" or "term" may as well be a spelling word.
LIST_NAME = re.compile(
    "(head|key)?words?|word ?list|spellings?|lemma|vocab(ulary)?"
    "|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|λέξη"
)
WORD = re.compile(f"{LIST_NAME.pattern}|terms?|entry|entries|answers?|token")
CLUE = re.compile("clues?|hints?|hinweis")
MEANING = re.compile("d[eé]finiti?ons?|meanings?|description|gloss|bedeutung")
FREQUENCY = re.compile(
    r"fr[eé][qc]\w*|counts?|score|occurrences|weight|zipf|anzahl|häufigkeit|частота"
)
OTHER = re.compile("id|no|nr|number|index|rank|length|notes?|pos|category|translation")
NAMES = (WORD, CLUE, MEANING, FREQUENCY, OTHER)

# Headings that do not say what a column holds. They are common words, so only a capital counts.
LABEL = re.compile("Name|Front|Question|Sentence|Example|English|French|German|Spanish")
# "Week 3", "Topic: farms" and "Autumn spelling words", but not "note a few words".
_TITLE = re.compile(
    r"(?i)(week|unit|list|lesson|level|grade|year|term|set|class|chapter|day|part) +\d.*"
    r"|(topic|theme|title|name|date|subject) *:.*"
    r"|\S+ +(?!(an?|the|to) |[-–—=(\[])[^:=]*\b(words|word ?list|spellings|lexicon|dictionary)"
)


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
    cells = filled(map(normalise, row))
    if column and column != EVERY_COLUMN and not column.isdecimal():
        return normalise(column) in cells
    has_word = any(heads(WORD, cell) and cell.count(" ") < 2 for cell in cells)
    return has_word and count_known(cells) > 1 and not any(map(is_number, cells))


def count_known(cells: Row) -> int:
    """How many of the cells hold a usual heading."""
    return sum(any(heads(pattern, cell) for pattern in NAMES) for cell in cells)


def heads_a_list(
    first: str, others: list[str], column: str | None, into: Entries, number: int = 1
) -> bool:
    """Whether the first entry of a column is its heading, where it could as well be a word.

    A guess is noted with the option that undoes it, for which `number` is the column's.
    """
    if column:
        return column != EVERY_COLUMN and normalise(column) == normalise(first)
    if not others or not is_letters(first):
        return False
    word, is_apart = normalise(first), is_styled_apart(first, others)
    if is_apart and names_words(first):
        return True
    lengths = set(map(len, others))
    has_odd_length = len(others) > 1 and len(lengths) == 1 and len(first) not in lengths
    has_neighbour = any(
        len(other) == len(word) and sum(map(str.__ne__, word, normalise(other))) == 1
        for other in others
    )
    is_name = names_words(first) or bool(LABEL.fullmatch(first))
    is_list_name = LIST_NAME.fullmatch(word) and not has_neighbour
    if is_list_name or (has_odd_length and (is_apart or is_name)):
        into.note(f"if {quote(first)} is a word, use --column {number}")
        return True
    if is_name or ((is_apart or first.istitle()) and not has_neighbour):
        note_doubt(first, into)
    return False


def note_doubt(first: str, into: Entries) -> None:
    into.note(f"{quote(first)} was read as a word: if it is a heading, use --column {first}")
