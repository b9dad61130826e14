"""The built-in lists and what is known about their words. Each length loads on its own."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

HOME = Path(__file__).parent
NAMES = ("kids", "common", "standard", "full")
LENGTHS = range(2, 16)
# Puzzle files hold digests of the lists, so a released edition never changes: start the next.
EDITION = 2


class Facts(NamedTuple):
    """What the lists record about a word of `standard`."""

    size: int  # the smallest SCOWL size that holds it: 10 for the commonest words
    familiarity: int  # 4 everyday, down to 1; 0 where it has no verdict
    inflected: bool


class RelatedPair(NamedTuple):
    start: str
    end: str
    link: str  # opposite, together, becomes, alike or compound
    topic: str
    suits_children: bool
    title: str


def words(name: str, length: int, edition: int | None = None) -> frozenset[str]:
    """The words of one length in a built-in list, today or in an earlier edition."""
    if edition is not None and edition not in range(1, EDITION + 1):
        raise ValueError(f"The built-in lists have editions 1 to {EDITION}, not {edition!r}.")
    return _words(name, length, edition or EDITION)


def full_folder(edition: int) -> str:
    """The folder in wordlists/data with the words that an edition added to `full`."""
    return "full" if edition == 1 else f"full-{edition}"


@cache
def facts(length: int) -> dict[str, Facts]:
    """The facts for each word of one length in `standard`."""
    lines = map(str.split, _read(HOME / "data" / "facts" / f"{length}.tsv").splitlines())
    return {word: Facts(int(size), int(known), form == "1") for word, size, known, form in lines}


@cache
def blocked() -> dict[str, str]:
    """The words that stay out of puzzles, each with its label: offensive or sensitive."""
    return dict(tagged_words(HOME / "blocked.txt"))


@cache
def harsh() -> dict[str, str]:
    """The grim words of `common`, each with its label: death, illness, violence or insult."""
    return dict(tagged_words(HOME / "harsh.txt"))


@cache
def topics() -> dict[str, frozenset[str]]:
    """The model-written words of each topic, all of them in `common`."""
    found: dict[str, set[str]] = {}
    for word, topic in tagged_words(HOME / "topics.txt"):
        found.setdefault(topic, set()).add(word)
    return {topic: frozenset(found[topic]) for topic in sorted(found)}


@cache
def clues() -> dict[str, str]:
    """The plain, model-written clue for each word of 2 to 5 letters in `common`."""
    return dict(line.split("\t") for line in data_lines(HOME / "clues" / "kids.tsv"))


@cache
def adult_clues() -> dict[str, tuple[str, ...]]:
    """The crossword-style, model-written clues for each word of 3 to 5 letters in `common`."""
    rows = (line.split("\t") for line in data_lines(HOME / "clues" / "adult.tsv"))
    return {word: tuple(clues) for word, *clues in rows}


@cache
def confusable() -> dict[str, frozenset[str]]:
    """For a word, those spelt much like it that could answer one of its clues. Model-labelled."""
    rows = (line.split("\t") for line in data_lines(HOME / "clues" / "confusable.tsv"))
    return {word: frozenset(others.split()) for word, others in rows}


@cache
def pairs() -> tuple[RelatedPair, ...]:
    """The model-written pairs of related words, each joined by a ladder in `common`."""
    rows = (line.split("\t") for line in data_lines(HOME / "pairs.tsv"))
    return tuple(
        RelatedPair(start, end, link, topic, kids == "1", title)
        for start, end, link, topic, kids, title in rows
    )


def data_lines(path: Path) -> list[str]:
    """The lines of one of this package's files, without its comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def tagged_words(path: Path) -> Iterator[tuple[str, str]]:
    """Each word and its tag, from lines such as `tag: word word`."""
    for line in data_lines(path):
        tag, family = line.split(":")
        yield from ((word, tag) for word in family.split())


@cache
def _words(name: str, length: int, edition: int) -> frozenset[str]:
    # `full` only grows, so it is stored as additions. The others are stored as they are today.
    folders = map(full_folder, range(1, edition + 1)) if name == "full" else [name]
    found = " ".join(_read(HOME / "data" / each / f"{length}.txt") for each in folders).split()
    if later := {f"{name} {each}" for each in range(edition + 1, EDITION + 1)}:
        withdrawn, gained = (
            {
                word
                for word, tag in tagged_words(HOME / file)
                if tag in later and len(word) == length
            }
            for file in ("withdrawn.txt", "gained.txt")
        )
        return frozenset(withdrawn.union(found) - gained)
    return frozenset(found)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""
