"""Builds the phonics table: splits words into boxes by the pairs of phonics.toml and CMUdict."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordlists.builtin import HOME, tags_in
from wordlists.phonics import SILENT, Word, sequence, skills

MOST_LETTERS = 6


class Pair(NamedTuple):
    """A spelling of a sound, and the skill that teaches it: none for a plain consonant."""

    skill: str
    spelling: str
    sound: str
    place: str = ""

    def fits(self, word: str, at: int) -> bool:
        marked = f"{word[:at]}_{word[at + len(self.spelling) :]}"
        return word.startswith(self.spelling, at) and bool(re.search(self.place, marked))

    @property
    def phones(self) -> list[list[str]]:
        """The ways that CMUdict writes its sound."""
        return [way.split() for way in sequence()["sounds"][self.sound][1:]] if self.sound else [[]]

    @property
    def is_consonant(self) -> bool:
        return bool(self.sound) and self.sound[0] not in "aeiou"


def align(word: str, pronunciation: str) -> Word | None:
    """The word in boxes, if it has one syllable and the sequence teaches all of its spellings."""
    if len(re.findall(r"\d", pronunciation)) != 1:
        return None
    boxes = _split(word, 0, re.findall("[A-Z]+", pronunciation))
    if boxes is None:
        return None
    practised = {box.skill for box in boxes if box.skill}
    endings = {skill.name for skill in skills() if skill.is_ending}
    stem = [box for box in boxes if box.skill not in endings]
    if any(left.is_consonant and right.is_consonant for left, right in pairwise(stem)):
        practised |= {skill.name for skill in skills() if skill.teaches_clusters}
    graphemes, sounds = zip(*((box.spelling, box.sound) for box in boxes), strict=True)
    return Word(graphemes, sounds, frozenset(practised))


def table(words: Iterable[str], pronunciations: Mapping[str, Sequence[str]]) -> str:
    """The text of the table, for those of the words that are regular and are said one way."""
    ruling = tags_in(HOME / "source" / "pronunciations.txt")
    lines = ["# Boxes, sounds and skills. Built from CMUdict: see NOTICE.txt."]
    for word in sorted(word for word in words if len(word) <= MOST_LETTERS):
        ways = _ways(pronunciations.get(word, ()), ruling.get(word))
        readings = {align(word, way) for way in ways}
        if len(readings) == 1 and (boxed := readings.pop()):
            sounds = [sound or SILENT for sound in boxed.sounds]
            practised = [skill.name for skill in skills() if skill.name in boxed.skills]
            lines.append("\t".join(map(" ".join, (boxed.graphemes, sounds, practised))))
    return "\n".join(lines) + "\n"


def _ways(listed: Sequence[str], ruling: str | None) -> Sequence[str]:
    """The pronunciations that count, of those that CMUdict lists for a word."""
    match ruling:
        case None:
            # A form with no stress, such as the "an" of "an apple", is not the word said alone.
            return [way for way in listed if "1" in way]
        case "struck":
            return []
        case "first":
            return listed[:1]
        case _:
            return [ruling]


def _split(word: str, at: int, phones: list[str]) -> list[Pair] | None:
    if at == len(word):
        return None if phones else []
    for pair in _pairs(word[at]):
        for way in pair.phones if pair.fits(word, at) else ():
            if phones[: len(way)] == way:
                rest = _split(word, at + len(pair.spelling), phones[len(way) :])
                if rest is not None:
                    return [pair, *rest]
    return None


@cache
def _pairs(letter: str) -> list[Pair]:
    """The pairs whose spelling starts with a letter, the latest taught first."""
    pairs = [Pair("", *pair) for pair in sequence()["letters"]]
    pairs += [Pair(each["name"], *pair) for each in sequence()["skills"] for pair in each["pairs"]]
    return [pair for pair in reversed(pairs) if pair.spelling[0] == letter]
