"""Finds the likely slips in a spelling list, such as becuase, did'nt or monday."""

import re
from collections.abc import Container, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from wordlists import builtin
from wordlists.builtin import HOME, words_in
from wordlists.dialect import Dialect
from wordlists.normalise import normalise, without_accents

FAMILIAR_NAMES, OTHER_NAMES = "names/familiar.txt", "names/other.txt"  # in wordlists/data

_FAMILIAR_SIZE = 35
_LEAST_LIKENESS = 0.75  # difflib's ratio: "Wensday" is 0.88 like "Wednesday"
_WORD = re.compile(r"\b[^\W\d_]\w*(?:['’]\w+)*")


def likely_slips(
    entries: Sequence[str], own: Container[str] = (), is_foreign: bool = False
) -> dict[str, str]:
    """Return each doubtful word of the entries as it was typed, with what was meant, or "".

    A word is sound if a desk dictionary has it, or the names do, or the user's `own` words. So is
    one that may be a name or a rare word, unless it is much like a familiar one.
    """
    capitals_show_names = not _capitalises_every_word(entries)
    judged = (e for e in entries if normalise(e) not in own and e == e.strip("-"))  # not -ing
    slips = {}
    for typed in (word for entry in judged for word in words_of(entry)):
        word = _folded(typed)
        if normalise(typed) in own or _is_known(word, has_capital=not typed.islower()):
            continue
        meant = "" if is_foreign else _meant(word)
        is_rare = word in builtin.words("full", len(word))
        if meant or not (is_rare or (typed[0].isupper() and capitals_show_names)):
            slips[typed] = meant
    return slips


def words_of(entry: str) -> list[str]:
    """Return the words of an entry such as `ice cream`. Co-operate is one word, as cooperate is."""
    return [entry] if _is_ordinary(_folded(entry)) else _WORD.findall(entry)


def without_needless_capitals(entries: Sequence[str]) -> list[str]:
    """Return the entries with a capital only on what may be a name, such as Monday or March."""
    are_needless = _capitalises_every_word(entries)

    def is_needless(word: str) -> bool:
        return word.isalpha() and _is_ordinary(word) and (are_needless or word not in _names())

    return [entry.lower() if is_needless(entry.lower()) else entry for entry in entries]


def is_only_a_name(word: str) -> bool:
    """Whether a word in lower case is known only with a capital, as rome is."""
    return not _names().get(word, word).islower() and not _is_ordinary(word)


def _capitalises_every_word(entries: Sequence[str]) -> bool:
    """Whether most words that are never names have capitals, as a word processor gives them."""
    plain = [e for e in entries if _is_ordinary(e.lower()) and e.lower() not in _names()]
    return 2 * sum(entry[0].isupper() for entry in plain) > len(plain)


def _folded(word: str) -> str:
    """Return a word as the dictionary has it: in lower case, without accents or hyphens."""
    return without_accents(word).lower().replace("-", "").replace("’", "'")


def _is_known(word: str, has_capital: bool) -> bool:
    word = word.removesuffix("'s")
    name = _names().get(word)
    return len(word) == 1 or _is_ordinary(word) or bool(name and (has_capital or name.islower()))


def _is_ordinary(word: str) -> bool:
    return any(word in dialect.lexicon.words("standard", len(word)) for dialect in Dialect)


@cache
def _names() -> dict[str, str]:
    """Return how each name, abbreviation or contraction is written, by its lower case."""
    data = HOME / "data"
    files = data / OTHER_NAMES, HOME / "source" / "first_names.txt", data / FAMILIAR_NAMES
    return {name.lower(): name for file in files for name in words_in(file)}


@lru_cache(4096)
def _meant(word: str) -> str:
    """Return the name that a word is, or else the nearest familiar word that begins as it does."""
    if word in _names():
        return _names()[word]
    lengths = range(len(word) - 2, len(word) + 3)
    near = [each for length in lengths for each in _familiar(length) if each[0] == word[0]]
    rearranged = [each for each in near if sorted(each) == sorted(word)]
    best = get_close_matches(word, rearranged or near, 1, 0 if rearranged else _LEAST_LIKENESS)
    return next((each if _is_ordinary(each) else _names()[each] for each in best), "")


@cache
def _familiar(length: int) -> list[str]:
    """Return the well-known words and names of one length, in lower case."""
    words = {
        name.lower() for name in words_in(HOME / "data" / FAMILIAR_NAMES) if len(name) == length
    }
    for lexicon in (dialect.lexicon for dialect in Dialect):
        facts, listed = lexicon.facts(length), lexicon.words("standard", length)
        words.update(w for w in listed if w in facts and facts[w].size <= _FAMILIAR_SIZE)
    return sorted(words.difference(*(dialect.lexicon.blocked() for dialect in Dialect)))
