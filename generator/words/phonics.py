"""The words that a phonics lesson may use, and the steps between them."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from models.chain import Move, move_between
from wordlists import phonics
from wordlists.dialect import Dialect


class Lesson(NamedTuple):
    """Some skills to practise, with all that is taught before them."""

    decodable: frozenset[str]
    practising: frozenset[str]
    """The decodable words that use a named skill."""
    teaches_endings: bool
    """Whether a step such as cat to cats is the point of it."""

    def boxes(self, word: str) -> tuple[str, ...]:
        return (phonics.words().get(word) or phonics.british_words()[word]).graphemes

    def is_step(self, before: str, after: str) -> bool:
        """Whether a move of one box is also a move of one sound: cats to cabs is not."""
        return move_between(heard(before), heard(after)) not in (None, Move.REARRANGE)


def skill_names() -> list[str]:
    return [skill.name for skill in phonics.skills()]


def lesson_for(skills: Collection[str], dialect: Dialect = Dialect.US) -> Lesson:
    regular = phonics.british_words() if dialect is Dialect.UK else phonics.words()
    names = skill_names()
    taught = frozenset(names[: max(map(names.index, skills)) + 1])
    known = {word: each.skills for word, each in regular.items() if each.skills <= taught}
    practising = frozenset(word for word in known if not known[word].isdisjoint(skills))
    endings = {skill.name for skill in phonics.skills() if skill.is_ending}
    return Lesson(frozenset(known), practising, not endings.isdisjoint(skills))


@cache
def heard(word: str) -> tuple[str, ...]:
    """A regular word's sounds; none for any other word."""
    found = _regular(word)
    return tuple(filter(None, found.sounds)) if found else ()


def silent_e(boxes: tuple[str, ...]) -> int | None:
    """The box of a silent e, which belongs to the vowel two boxes before it."""
    found = _regular("".join(boxes))
    if not found or found.graphemes != boxes or "" not in found.sounds:
        return None
    return found.sounds.index("")


def _regular(word: str) -> phonics.Word | None:
    return phonics.words().get(word) or phonics.british_words().get(word)
