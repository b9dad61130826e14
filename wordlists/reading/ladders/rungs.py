"""Reads a ladder that is written downwards: one rung a line, with its clue."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from wordlists.normalise import is_letters
from wordlists.reading.headings import is_styled_apart, reads_as_title
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.typed import Typed, as_title, parse, unnumbered

_WORD_FIRST = re.compile(
    r'"?(?P<word>[^\s,;:|="–—]+)"?(?P<gap> *[,;:|=\t–—]\s*| +- +|  +| |$)(?P<clue>.*)'
)
_WORD_LAST = re.compile(r'(?P<clue>.*\S)(?: [-–—=] |: |[,;\t|] *)"?(?P<word>\w+)"?')


class Rung(NamedTuple):
    word: str
    clue: str = ""
    is_punctuated: bool = True  # more than a space parts the two


def fits(block: list[Line]) -> bool:
    """Whether most lines are a word alone or with a phrase, or begin with words that are alike."""
    _, lines, rungs = _parts(block)
    if len(rungs) < 2:
        return False
    # Each line is read both as a ladder and as a rung. A word alone can only be a rung.
    both = zip((parse(line.text) for line in lines), rungs, strict=True)
    doubtful = [(typed, rung) for typed, rung in both if rung.clue or typed.is_ladder]
    if 2 * len(doubtful) < len(rungs):
        return True
    if _is_mostly_linked(rungs):
        are_ladders = [_is_whole_ladder(typed, rung) for typed, rung in doubtful]
        return 2 * sum(are_ladders) <= len(rungs) and not all(are_ladders)
    return all(_has_phrase(typed, rung) for typed, rung in doubtful)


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
    is_punctuated = match["gap"] != " " or match["clue"].startswith("(")
    return Rung(match["word"], _unwrapped(match["clue"]), is_punctuated)


def _word_last(text: str) -> Rung:
    if not (match := _WORD_LAST.fullmatch(text)):
        return Rung(text, is_punctuated=" " not in text)
    return Rung(match["word"], _unwrapped(match["clue"]))


def _unwrapped(clue: str) -> str:
    if re.fullmatch(r'"([^"]|"")*"', clue):
        return clue[1:-1].replace('""', '"')
    return re.sub(r"^\(([^()]*)\)$", r"\1", clue)


def _is_whole_ladder(typed: Typed, rung: Rung) -> bool:
    """Whether a line's words are of one length, or its clue could be the other end of a pair."""
    is_pair = typed.words[1:] == [rung.clue] and not is_styled_apart(rung.clue, [rung.word])
    return typed.is_even or is_pair


def _has_phrase(typed: Typed, rung: Rung) -> bool:
    """Whether a line is a word and a phrase that is set apart, and no ladder with a title."""
    is_titled = typed.title and typed.is_ladder and not typed.is_prose
    return rung.is_punctuated and " " in rung.clue and not (typed.is_even or is_titled)


def _likelihood(rungs: list[Rung]) -> tuple[bool, int]:
    return _is_mostly_linked(rungs), _links(rungs) if len(rungs) > 2 else 0


def _is_mostly_linked(rungs: list[Rung]) -> bool:
    steps = len(rungs) - 1
    return steps > 0 and 2 * _links(rungs) >= steps


def _links(rungs: list[Rung]) -> int:
    """How many words differ from the next, but by no more than a letter and their order."""
    words = [rung.word.lower() for rung in rungs]
    return sum(
        a != b and max((Counter(a) - Counter(b)).total(), (Counter(b) - Counter(a)).total()) < 2
        for a, b in pairwise(words)
    )
