"""The phonics skills, and the regular one-syllable words of `common` split into sound boxes."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from wordlists.builtin import HOME, rows_in, words_in

TABLE = "phonics/words.tsv"  # in wordlists/data
BRITISH_TABLE = "phonics/uk.tsv"  # the words that only the British `common` has
SILENT = "-"  # how the table writes the sound of a silent e


class Skill(NamedTuple):
    name: str
    title: str
    is_ending: bool  # such as the s of cats
    teaches_clusters: bool  # consonant sounds side by side


class Word(NamedTuple):
    """A word in boxes. A silent e belongs to the vowel two boxes before it."""

    graphemes: tuple[str, ...]
    sounds: tuple[str, ...]  # one a box; "" for a silent e
    skills: frozenset[str]  # those it practises: it is decodable once the latest is taught


@cache
def sequence() -> Mapping[str, Any]:
    """The content of phonics.toml."""
    return tomllib.loads((HOME / "phonics.toml").read_text(encoding="utf-8"))


@cache
def skills() -> tuple[Skill, ...]:
    """The skills, in teaching order."""
    return tuple(
        Skill(each["name"], each["title"], each.get("ending", False), each.get("clusters", False))
        for each in sequence()["skills"]
    )


@cache
def words() -> Mapping[str, Word]:
    """Each regular word, in alphabetical order."""
    return _table(TABLE)


@cache
def british_words() -> Mapping[str, Word]:
    """With the British words, and without those that a British accent makes irregular."""
    unlike = words_in(HOME / "british" / "accent.txt")
    both = {**words(), **_table(BRITISH_TABLE)}
    return {word: both[word] for word in sorted(both.keys() - unlike)}


def _table(name: str) -> dict[str, Word]:
    found = {}
    for row in rows_in(HOME / "data" / name):
        graphemes, sounds, practised = map(str.split, row)
        heard = tuple("" if sound == SILENT else sound for sound in sounds)
        found["".join(graphemes)] = Word(tuple(graphemes), heard, frozenset(practised))
    return found


def spoken(sound: str) -> str:
    """A sound as a teacher's script writes it, such as /ch/ or /ă/. A silent e has none."""
    return str(sequence()["sounds"][sound][0])
