"""Recognises the names of columns, the row that has them, and titles."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from wordlists.normalise import normalise
from wordlists.reading.tables.cells import filled
from wordlists.reading.tables.rows import Cells, Row

MOST_TITLE_ROWS = 10
"""How far down a table its header is looked for."""


class Role(Enum):
    """What a column holds. Each value is the pattern of the names that say so."""

    WORD = (
        "(head|key)?word|spelling|lemma|term|entry|answer|token"
        "|wort|mot|palabra|parola|palavra|woord|слово|λέξη"
    )
    WORDS = (
        "(head|key)?words|word ?list|spellings|vocab(ulary)?|terms|entries|answers"
        "|wörter|mots|palabras|parole|palavras|woorden|слова"
    )
    CLUE = "clues?|hints?|hinweis"
    MEANING = "d[eé]finiti?ons?|meanings?|description|gloss|bedeutung"
    FREQUENCY = r"fr[eé][qc]\w*|counts?|score|occurrences|weight|zipf|anzahl|häufigkeit|частота"
    RANK = "rank"
    ID = "id|no|nr|number|index|puzzle"
    OTHER = "length|notes?|pos|category|translation|level|grade|week|unit"
    START = "(start(ing)?|begin|first|top|source)( ?word)?|from"
    END = "(end(ing)?|finish|last|final|bottom|target|goal)( ?word)?|to"
    LADDER = "solution|(word )?ladder|rungs|chain|path|pair|steps"
    RUNG = "rung|step"
    TITLE = "(puzzle |ladder )?(title|name)|theme|caption"


WORD_ROLES = (Role.WORD, Role.WORDS)
OTHER_ROLES = (Role.CLUE, Role.MEANING, Role.FREQUENCY, Role.RANK, Role.ID, Role.OTHER)
"""The other columns that a file of words or clues may have."""


class Column(NamedTuple):
    """What a name says of its column. `clue_3` has the number 3, and `clues` has none."""

    role: Role | None
    number: int | None = None


# "Week 3", "Topic: farms" and "Autumn spelling words", but not "note a few words".
_TITLE = re.compile(
    r"(?i)(week|unit|list|lesson|level|grade|year|term|set|class|chapter|day|part) +\d.*"
    r"|(topic|theme|title|name|date|subject) *:.*"
    r"|\S+ +(?!(an?|the|to) |[-–—=(\[])[^:=]*\b(words|word ?list|spellings|lexicon|dictionary)"
)


@lru_cache(4096)
def column_named(name: str) -> Column:
    """Return what a name says of its column. The role is None unless the whole name is known."""
    match = re.fullmatch(r"(\D+?) ?(\d{1,3})?:?", re.sub("[_ -]+", " ", normalise(name[:40])))
    for role in Role:
        if match and re.fullmatch(role.value, match[1]):
            return Column(role, int(match[2]) if match[2] else None)
    return Column(None)


def roles_of(names: Iterable[str]) -> set[Role]:
    """Return the roles of the names that are known."""
    return {role for name in names if (role := column_named(name).role)}


def names_words(name: str) -> bool:
    """Whether a name is a usual one for a column of words."""
    return column_named(name).role in WORD_ROLES


def mentions(name: str, *roles: Role) -> bool:
    """Whether a short name has a word for a role, as `Spelling word` and `clueText` do."""
    parts = re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:60]))
    return len(parts) <= 3 and not roles_of(parts).isdisjoint(roles)


def reads_as_title(text: str) -> bool:
    """Whether a line is worded as the title of a list."""
    return len(text) < 200 and text[:1].isupper() and bool(_TITLE.fullmatch(text))


def find_header(rows: Sequence[Row], is_header: Callable[[Row, Sequence[Row]], bool]) -> int | None:
    """Return the index of the header. `is_header` judges a row, given the filled rows above it."""
    above: list[Row] = []
    for at, row in enumerate(rows):
        if len(above) == MOST_TITLE_ROWS:
            break
        if row.cells:
            if is_header(row, above):
                return at
            above.append(row)
    return None


def fit_to_header(row: Row, header: Cells, delimiter: str) -> Row:
    """Join the cells of a row that is too long, because a clue or title had an unquoted comma."""
    if "\t" in row.text or not any(row.cells[len(header) :]):
        return row
    extra = len(row.cells) - len(header)
    texts = [at for at, name in enumerate(header) if mentions(name, Role.CLUE, Role.MEANING)]
    at = texts[0] if texts else len(header) - 1
    joined = f"{(delimiter or ',').strip()} ".join(filled(row.cells[at : at + extra + 1]))
    return row._replace(cells=(*row.cells[:at], joined, *row.cells[at + extra + 1 :]))
