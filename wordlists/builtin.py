"""The built-in lists and what is known about their words. Each length loads on its own."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

HOME = Path(__file__).parent
NAMES = ("kids", "common", "standard", "full")
LENGTHS = range(2, 16)


class Facts(NamedTuple):
    """What the lists record about a word of `standard`."""

    size: int  # the smallest SCOWL size that holds it: 10 for the commonest words
    familiarity: int  # 4 everyday, down to 1; 0 where it has no verdict
    inflected: bool


@cache
def words(name: str, length: int) -> frozenset[str]:
    """The words of one length in a built-in list."""
    return frozenset(_read(HOME / "data" / name / f"{length}.txt").split())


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
def clues() -> dict[str, str]:
    """The model-written clue for each word of 3 to 5 letters in `common`."""
    return dict(line.split("\t") for line in data_lines(HOME / "clues.tsv"))


def data_lines(path: Path) -> list[str]:
    """The lines of one of this package's files, without its comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def tagged_words(path: Path) -> Iterator[tuple[str, str]]:
    """Each word and its tag, from lines such as `tag: word word`."""
    for line in data_lines(path):
        tag, family = line.split(":")
        yield from ((word, tag) for word in family.split())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""
