"""How the builds lay out the files that `builtin` reads."""

from collections.abc import Iterable
from itertools import groupby

from wordlists.builtin import LENGTHS, Facts


def by_length(words: Iterable[str]) -> list[tuple[int, list[str]]]:
    """The words in order, for each length of the lists at which there are any."""
    groups = groupby(sorted(words, key=len), len)
    return [(length, sorted(group)) for length, group in groups if length in LENGTHS]


def facts_line(word: str, facts: Facts) -> str:
    return f"{word}\t{facts.size}\t{facts.familiarity}\t{facts.inflected:d}"


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
