"""Reads a ladder that is written downwards, with one word and its clue in each row."""

import re
from typing import NamedTuple

from wordlists.normalise import is_letters
from wordlists.reading.ladders.across import Reading, as_title, count_steps, read_row
from wordlists.reading.ladders.found import Collector
from wordlists.reading.tables.cells import differs_in_case
from wordlists.reading.tables.header import reads_as_title
from wordlists.reading.tables.rows import Row


class Rung(NamedTuple):
    """A row's word and clue. `is_punctuated` is false if only a space divides them."""

    word: str
    clue: str = ""
    is_punctuated: bool = True


def runs_down(block: list[Row]) -> bool:
    """Whether most rows are a word alone or with a phrase, or begin with words a step apart."""
    _, rows, rungs = _title_and_rungs(block)
    if len(rungs) < 2:
        return False
    # Each row is read both as a ladder and as a rung. A word alone can only be a rung.
    both = zip(map(read_row, rows), rungs, strict=True)
    doubtful = [(reading, rung) for reading, rung in both if rung.clue or reading.is_ladder]
    if 2 * len(doubtful) < len(rungs):
        return True
    if _are_mostly_steps(rungs):
        are_ladders = [_is_whole_ladder(reading, rung) for reading, rung in doubtful]
        return 2 * sum(are_ladders) <= len(rungs) and not all(are_ladders)
    return all(_has_phrase(reading, rung) for reading, rung in doubtful)


def read_down(block: list[Row], into: Collector) -> None:
    """Read a block as one ladder. It is refused if one row is bad, since it would lack a rung."""
    title, rows, rungs = _title_and_rungs(block)
    for row, rung in zip(rows, rungs, strict=True):
        if not is_letters(rung.word):
            place = into.place(block[0])
            cause = f"it does not begin with a word, so the ladder from {place} is left out."
            into.refuse(row, cause)
            return
    into.add(block[0], [rung.word for rung in rungs], title, [rung.clue for rung in rungs])


def _title_and_rungs(block: list[Row]) -> tuple[str, list[Row], list[Rung]]:
    """Return a block's title, its other rows, and their rungs, read from the likelier end."""
    rows = [row._replace(text=re.sub(r"^\d+[ ,;\t]+", "", row.text)) for row in block]
    rungs = max(list(map(_word_first, rows)), list(map(_word_last, rows)), key=_likelihood)
    first, *others = rungs
    is_apart = not first.word.islower() and differs_in_case(first.word, [r.word for r in others])
    is_named = block[0].layout == "heading" or reads_as_title(rows[0].text)
    is_title = is_apart or is_named or not first.is_punctuated
    if len(others) > 1 and is_title and not count_steps([first.word, others[0].word]):
        return as_title(rows[0].text), block[1:], others
    return "", block, rungs


def _word_first(row: Row) -> Rung:
    cut = next(row.cuts(), None)
    if cut and " " not in cut.before:
        return Rung(cut.before, _unbracketed(cut.after))
    word, space, clue = row.text.strip(" \t,;:|").partition(" ")
    return Rung(word, clue, is_punctuated=not space)


def _word_last(row: Row) -> Rung:
    cuts = list(row.cuts())
    if cuts and is_letters(cuts[-1].after):
        return Rung(cuts[-1].after, _unbracketed(cuts[-1].before))
    return Rung(row.text.strip(" \t,;|"), is_punctuated=" " not in row.text)


def _unbracketed(clue: str) -> str:
    return re.sub(r'^\(([^()]*)\)$|^"([^"]*)"$', r"\1\2", clue)


def _is_whole_ladder(reading: Reading, rung: Rung) -> bool:
    """Whether a row's words are of one length, or its clue could be the other end of a pair."""
    is_pair = reading.words[1:] == [rung.clue] and not differs_in_case(rung.clue, [rung.word])
    return reading.is_even or is_pair


def _has_phrase(reading: Reading, rung: Rung) -> bool:
    """Whether a row is a word and a phrase that is set apart, and not a ladder with a title."""
    is_titled = reading.title and reading.is_ladder and not reading.is_prose
    return rung.is_punctuated and " " in rung.clue and not (reading.is_even or is_titled)


def _likelihood(rungs: list[Rung]) -> tuple[bool, int]:
    steps = count_steps([rung.word for rung in rungs]) if len(rungs) > 2 else 0
    return _are_mostly_steps(rungs), steps


def _are_mostly_steps(rungs: list[Rung]) -> bool:
    return 2 * count_steps([rung.word for rung in rungs]) >= len(rungs) - 1
