"""Finds words in a clue, a title or a scramble."""

import re
from collections.abc import Collection, Container
from functools import lru_cache

_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = ("", "s", "es")
_SHORTEST_SEEN = 3
"""A shorter word is not noticed among other letters."""


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def mentions(text: str, words: Container[str]) -> bool:
    return any(map(words.__contains__, words_in(text)))


def gives_away(text: str, hidden: Collection[str]) -> bool:
    """Whether text has one of these words, or its plural."""
    return bool(hidden) and not _singulars_in(text).isdisjoint(hidden)


@lru_cache(maxsize=2**14)
def _singulars_in(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix(ending) for word in words_in(text) for ending in _ENDINGS)


def with_gaps(text: str, hidden: Collection[str]) -> str:
    """Return text with a gap in place of each of these words."""
    return _WORD.sub(
        lambda word: "_" * len(word[0]) if word[0].lower() in hidden else word[0], text
    )


def spells_any(letters: str, words: Container[str]) -> bool:
    """Whether letters spell one of these words, or have it in a row among them."""
    runs = (letters[a:b] for b in range(len(letters) + 1) for a in range(b - _SHORTEST_SEEN + 1))
    return letters in words or any(run in words for run in runs)
