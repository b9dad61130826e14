"""The spellings that a class is taught, the schemes that order them, and words in sound boxes."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from wordlists.builtin import HOME, rows_in, words_in
from wordlists.dialect import Dialect

TABLE = "phonics/words.tsv"  # in wordlists/data
BRITISH_TABLE = "phonics/uk.tsv"  # the words that only the British `common` has
SILENT = "-"  # how the table writes the sound of a silent e
SKILLS = "skills"
SCHEMES = ("ufli", "letters-and-sounds", SKILLS)


class Spelling(NamedTuple):
    """One way to write one sound, or an affix."""

    name: str
    example: str
    letters: str
    sound: str
    place: str = ""

    @property
    def key(self) -> str:
        """What identifies the spelling: sh, or oo:book where the name has several sounds."""
        return self.name if len(named()[self.name]) == 1 else f"{self.name}:{self.example}"


class Word(NamedTuple):
    """A word in boxes. A silent e belongs to the vowel two boxes before it."""

    graphemes: tuple[str, ...]
    sounds: tuple[str, ...]  # one a box; "" for a silent e
    needs: frozenset[str]  # the keys of its spellings, its blends and any rules
    also: frozenset[str] = frozenset()  # what else it practises


class Place(NamedTuple):
    """A lesson, phase or skill of a scheme."""

    title: str
    teaches: tuple[str, ...]
    focus: tuple[str, ...]


class Scheme(NamedTuple):
    title: str
    place_name: str
    dialect: str | None
    places: Mapping[str, Place]
    """In teaching order."""


@cache
def code() -> Mapping[str, Any]:
    """The content of phonics.toml."""
    return tomllib.loads((HOME / "phonics.toml").read_text(encoding="utf-8"))


@cache
def spellings(part: str) -> tuple[Spelling, ...]:
    """One of the lists of spellings in phonics.toml."""
    found = []
    for name, example, written, *place in code()[part]:
        letters, _, sound = written.rpartition("=")
        found.append(Spelling(name, example, letters or name.strip("-"), sound, *place))
    return tuple(found)


@cache
def named() -> Mapping[str, list[Spelling]]:
    """Every spelling and affix by its name, the usual sound first."""
    found: dict[str, list[Spelling]] = {}
    for part in ("spellings", "inflections", "affixes", "plain_suffixes"):
        for spelling in spellings(part):
            found.setdefault(spelling.name, []).append(spelling)
    return found


@cache
def scheme(name: str) -> Scheme:
    data = tomllib.loads((HOME / "schemes" / f"{name}.toml").read_text(encoding="utf-8"))
    places = {}
    for key, each in data["places"].items():
        teaches = tuple(each.get("teaches", "").split())
        focus = tuple(each["focus"].split()) if "focus" in each else teaches
        title = f"{data['place'].capitalize()} {key}: {', '.join(map(shown, focus))}"
        places[key] = Place(each.get("title", title), teaches, focus)
    return Scheme(data["title"], data["place"], data.get("dialect"), places)


def shown(key: str) -> str:
    """A spelling as a page prints it: oo (book) for oo:book."""
    name, _, example = key.partition(":")
    return f"{name} ({example})" if example else name


@cache
def words(dialect: Dialect = Dialect.US) -> Mapping[str, Word]:
    """Each regular word, in alphabetical order. A British accent makes some others irregular."""
    if dialect is Dialect.US:
        return _table(TABLE)
    unlike = set(words_in(HOME / "british" / "accent.txt"))
    both = {**words(), **_table(BRITISH_TABLE)}
    return {word: both[word] for word in sorted(both) if unlike.isdisjoint(_stems(both[word]))}


def _stems(word: Word) -> list[str]:
    """The word, and what is left of it without a box at either end if that is an affix."""
    whole, stems = "".join(word.graphemes), []
    if any(need[0] == "-" for need in word.needs | word.also):
        stems.append("".join(word.graphemes[:-1]) + "e" * ("drop-e" in word.needs))
    if any(need[-1] == "-" for need in word.needs):
        stems.append("".join(word.graphemes[1:]))
    return [whole, *stems]


def _table(name: str) -> dict[str, Word]:
    found = {}
    for row in rows_in(HOME / "data" / name):
        graphemes, sounds, *keys = map(str.split, row)
        heard = tuple("" if sound == SILENT else sound for sound in sounds)
        found["".join(graphemes)] = Word(tuple(graphemes), heard, *map(frozenset, keys))
    return found


def sound_entry(sound: str) -> list[str]:
    """A sound's American and British notation, and then each way that CMUdict writes it."""
    entry: list[str] = code()["sounds"].get(sound) or code()["parts"][sound]
    return entry


def spoken(sound: str, dialect: Dialect = Dialect.US) -> str:
    """A sound as a teacher's script writes it, such as /ch/ or /ă/. A silent e has none."""
    return sound_entry(sound)[dialect is Dialect.UK]
