"""Reads a ladder that is written downwards: one rung a line, with its clue."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from wordlists.normalise import is_letters
from wordlists.reading.headings import is_styled_apart, reads_as_title
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.typed import as_title, parse, unnumbered

_WORD_FIRST = re.compile(r'"?([^\s,;:|="–—]+)"?( *[,;:|=\t–—]\s*| +- +|  +| (?=\()| |$)(.*)')
_WORD_LAST = re.compile(r'(.*\S)(?: [-–—=] |: |[,;\t|] *)"?(\w+)"?')


class Rung(NamedTuple):
    word: str
    clue: str = ""
    is_punctuated: bool = True  # more than a space parts the two


def fits(block: list[Line]) -> bool:
    """Whether most lines are a word alone or with a phrase, or begin with words that are alike."""
    _, lines, rungs = _parts(block)
    if len(rungs) < 2:
        return False
    clued = [(parse(line.text), r) for line, r in zip(lines, rungs, strict=True)]
    clued = [(typed, rung) for typed, rung in clued if rung.clue or typed.is_ladder]
    if 2 * len(clued) < len(rungs):
        return True
    if _links(rungs) * 2 >= len(rungs) - 1:
        listed = [t.is_even or (t.words[1:] == [r.clue] and _is_bare(r)) for t, r in clued]
        return 2 * sum(listed) <= len(rungs) and not all(listed)
    phrases = [r.is_punctuated and " " in r.clue and not t.is_even for t, r in clued]
    return all(phrases) and not any(t.title and t.is_ladder and not t.is_prose for t, _ in clued)


def read(block: list[Line], into: Ladders) -> None:
    """One bad rung spoils the ladder, which would be another without it."""
    title, lines, rungs = _parts(block)
    for line, rung in zip(lines, rungs, strict=True):
        if not is_letters(rung.word):
            cause = (
                f"it does not begin with a word, so the ladder from {block[0].place} is left out."
            )
            into.refuse(line, cause)
            return
    into.add(block[0], [r.word for r in rungs], title, [r.clue for r in rungs])


def _parts(block: list[Line]) -> tuple[str, list[Line], list[Rung]]:
    """A block's title, its other lines, and their rungs with the clue on the likelier side."""
    texts = [unnumbered(line.text) for line in block]
    rungs = max(list(map(_word_first, texts)), list(map(_word_last, texts)), key=_likelihood)
    first, *others = rungs
    is_apart = not first.word.islower() and is_styled_apart(first.word, [r.word for r in others])
    is_named = texts[0].endswith(":") or reads_as_title(texts[0]) or not first.is_punctuated
    if len(others) > 1 and not _links(rungs[:2]) and (is_apart or is_named):
        return as_title(texts[0]), block[1:], others
    return "", block, rungs


def _word_first(text: str) -> Rung:
    if not (match := _WORD_FIRST.fullmatch(text)):
        return Rung(text)
    return Rung(match[1], _unwrapped(match[3]), match[2] != " " or match[3].startswith("("))


def _word_last(text: str) -> Rung:
    match = _WORD_LAST.fullmatch(text)
    return Rung(match[2], _unwrapped(match[1])) if match else Rung(text, "", " " not in text)


def _unwrapped(clue: str) -> str:
    if re.fullmatch(r'"([^"]|"")*"', clue):
        return clue[1:-1].replace('""', '"')
    return re.sub(r"^\(([^()]*)\)$", r"\1", clue)


def _is_bare(rung: Rung) -> bool:
    """Whether its clue could as well be the other end of a pair."""
    return not is_styled_apart(rung.clue, [rung.word])


def _likelihood(rungs: list[Rung]) -> tuple[bool, int]:
    return _links(rungs) * 2 >= len(rungs) - 1 > 0, _links(rungs) * (len(rungs) > 2)


def _links(rungs: list[Rung]) -> int:
    """How many words differ from the next, but by no more than a letter and their order."""
    words = [rung.word.lower() for rung in rungs]
    return sum(
        a != b and max((Counter(a) - Counter(b)).total(), (Counter(b) - Counter(a)).total()) < 2
        for a, b in pairwise(words)
    )
