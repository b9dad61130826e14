"""Divides freely typed lines into a word and its number, definition or clue, or into words.

Most of the lines settle the form. A line without that form keeps its cells, so that `ice cream`
never gives up its first word.
"""

import re
from collections.abc import Callable

from wordlists.errors import WordFileError
from wordlists.normalise import is_letters, is_spelling
from wordlists.reading.entries import EVERY_COLUMN, TERM
from wordlists.reading.notes import quote
from wordlists.reading.tables.cells import filled, is_number, mostly
from wordlists.reading.tables.rows import SAMPLE, Cells, Row
from wordlists.reading.words.lists import (
    LABEL_OF_WORDS,
    defining_cut,
    label_and_list,
    listed,
    unmarked,
)

ONE_A_LINE, GRID = "one word a line", "a grid"
NUMBERS, DEFINITIONS = "words with numbers", "words with definitions"
CLUES_FIRST = "clues before words"

_OPENS_DEFINITION = re.compile(r"(?i)(an?|the|to|n\.|v\.|adj\.|adv\.) ")


def divide(rows: list[Row], column: str | None, want_clues: bool) -> tuple[str, list[Row]]:
    """Return the form of typed lines and their rows. The form is "text" if the cells are kept."""

    def divided(cells_of: Callable[[Row], Cells | None]) -> list[Row]:
        return [Row(row.number, row.text, cells_of(row) or row.cells) for row in rows]

    body = rows[1:SAMPLE] or rows  # the first row may be a title
    if want_clues and _has_words_last(rows[:SAMPLE]):
        return CLUES_FIRST, divided(lambda row: _halves(row, -1))
    if want_clues:
        return DEFINITIONS, divided(lambda row: _with_definition(row) or _halves(row, 0))
    if not mostly(body, lambda row: filled(row.cells)[1:] or " " in "".join(listed(row.text))):
        return "text" if mostly(body, lambda row: is_number(row.text)) else ONE_A_LINE, rows
    if mostly(body, _with_numbers):
        header = tuple(rows[0].text.split())
        return NUMBERS, divided(lambda row: _with_numbers(row) or header * (row is rows[0]))
    # "and the said was" opens as a definition does, so one such line proves nothing.
    is_plain = defining_cut(body[0]) or re.match(r"[A-Z]{2}|[^,]*\.$", body[0].text)
    is_proof = is_plain or len(rows) > (1 if body[0].cells[1:] else 2)
    if column is None and mostly(rows, _is_unclear_label):
        raise _several_words(body[0])
    if column != EVERY_COLUMN and is_proof and mostly(body, _with_definition):
        if column is None and all(map(_is_two_words, filter(_with_definition, rows))):
            return "text", rows  # either side may be the word, so neither is taken as a definition
        if mostly(body, lambda row: row.text.split()[0].isupper()):
            return DEFINITIONS, divided(
                lambda row: _with_definition(row) if row.text[:2].isupper() else (row.text,)
            )
        return DEFINITIONS, divided(_with_definition)
    if mostly(rows[:SAMPLE], lambda row: row.cells[1:]) or mostly(body, lambda row: row.cells[1:]):
        return "text", rows
    if column:
        return "text", divided(lambda row: tuple(row.text.split()))
    # One line alone is a list, unless it opens as a sentence or a definition does.
    is_list = len(rows) == 1 and re.fullmatch(r"\w+( \w+){2,}", rows[0].text)
    if is_list and not (rows[0].text[:2].istitle() or _with_definition(rows[0])):
        return GRID, divided(lambda row: tuple(row.text.split()))
    if all(map(_is_grid_row, body)):
        return GRID, divided(lambda row: tuple(row.text.split()) if _is_grid_row(row) else None)
    # A word alone on a line, or a number before each, shows that the other lines are phrases.
    are_phrases = any(row.layout == "item" or " " not in row.text for row in body)
    if are_phrases and all(TERM.fullmatch(row.cells[0]) for row in body):
        return ONE_A_LINE, rows
    raise _several_words(next((row for row in body if " " in row.text), body[0]))


def _several_words(row: Row) -> WordFileError:
    return WordFileError(
        f"its lines hold several words, such as {quote(row.text)}. Each may be a phrase, a"
        " word and its definition, or separate words. Put commas between the entries.",
        "column",
        [1, EVERY_COLUMN],
    )


def _is_two_words(row: Row) -> bool:
    """Whether a row is like `jump - jumped` or `Monday: rain`."""
    cut = defining_cut(row)
    return bool(cut and is_spelling(cut.after))


def _is_unclear_label(row: Row) -> bool:
    """Whether a row is like `Words: said was`, which is no word with its definition."""
    return bool(LABEL_OF_WORDS.match(row.text)) and not label_and_list(row)


def _with_numbers(row: Row) -> Cells | None:
    """Divide `cat 812`, `812 cat` or `cat: 812`. Return None if there is no such number."""
    tokens = " ".join(row.cells).split()
    text_at = [at for at, token in enumerate(tokens) if not is_number(token)]
    if not text_at or len(row.cells) - sum(map(is_number, row.cells)) > 1:
        return None
    start, end = text_at[0], text_at[-1] + 1
    before, after = tokens[:start], tokens[end:]
    return (*before, " ".join(tokens[start:end]), *after) if before or after else None


def _with_definition(row: Row) -> Cells | None:
    """Divide a word from the text after it, at punctuation, an article or a change of case."""
    if label_and_list(row):
        return None
    if cut := defining_cut(row):
        return cut.before, cut.after
    head, _, rest = row.text.partition(" ")
    head = head.rstrip(",;")
    second, _, after = rest.partition(" ")
    if len(head) > 1 and head.isupper() and rest != rest.upper():
        is_phrase = len(second) > 1 and second.isalpha() and second.isupper()
        return (f"{head} {second}", after) if is_phrase else (head, rest)
    opens_sentence = second.istitle() and (head.islower() or after[:1].islower())
    if _OPENS_DEFINITION.match(rest) or (opens_sentence and is_letters(head)):
        return head, rest
    phrase = re.fullmatch(r"(\w+ \w+)(?: [-–—=] |: | (?=[A-Z]|an? ))(.+)", row.text)
    return phrase.groups() if phrase and phrase[1].islower() else None


def _halves(row: Row, at: int) -> Cells:
    """Divide a row at its first or last gap, or else at its first space."""
    cuts = list(row.cuts())
    return (cuts[at].before, cuts[at].after) if cuts else tuple(row.text.split(maxsplit=1))


def _has_words_last(rows: list[Row]) -> bool:
    """Whether the rows of a clue file end in their words, as `Small pet - cat` does.

    Where both ends are single words, a dash or a colon sets a word apart better than a comma.
    """

    def strength(word: str, gap: str) -> int:
        return is_letters(word) * (2 if gap.strip() in (",", ";") else 3)

    cuts = [found for row in rows if (found := list(row.cuts()))]
    first = sum(strength(each[0].before, each[0].gap) + each[0].before.islower() for each in cuts)
    last = sum(strength(each[-1].after, each[-1].gap) + each[-1].after.islower() for each in cuts)
    opens_with_word = mostly(rows, lambda row: not row.text[:2].istitle() and _with_definition(row))
    return last > first and not opens_with_word


def _is_grid_row(row: Row) -> bool:
    words = list(map(unmarked, row.text.split()))
    return all(map(is_letters, words)) and len(set(map(len, words))) == 1
