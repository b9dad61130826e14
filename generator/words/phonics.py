"""The words that a phonics lesson may use, and the steps between them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from generator.words.taught import focus_of, keys_of, taught_by
from models.chain import Move, move_between
from wordlists import phonics
from wordlists.dialect import Dialect
from wordlists.phonics import SKILLS


class Lesson(NamedTuple):
    """Some spellings to practise, with all that a class has been taught."""

    decodable: frozenset[str]
    focus: tuple[tuple[str, frozenset[str]], ...]
    """Each of this week's spellings, with the decodable words that have it."""
    practising: frozenset[str]
    """All of those words."""
    has_long_words: bool
    """Whether words of two syllables, or with an affix other than s, are taught."""
    dialect: Dialect

    def boxes(self, word: str) -> tuple[str, ...]:
        return phonics.words(self.dialect)[word].graphemes

    def is_step(self, before: str, after: str) -> bool:
        """Whether a move of one box is also a move of one sound: cats to cabs is not."""
        move = move_between(spoken(before, self.dialect), spoken(after, self.dialect))
        return move not in (None, Move.REARRANGE)

    def focus_in(self, words: Iterable[str]) -> list[str]:
        words = set(words)
        return [spelling for spelling, having in self.focus if not words.isdisjoint(having)]

    @property
    def teaches_endings(self) -> bool:
        """Whether a step such as cat to cats is the point of it."""
        return any(spelling[0] == "-" for spelling, _ in self.focus)

    @property
    def teaches_silent_e(self) -> bool:
        return 2 * sum("_" in spelling for spelling, _ in self.focus) > len(self.focus)

    def contrasts(self, one: str, other: str) -> bool:
        """Whether a silent e that is this week's is all that differs, as in can and cane."""
        longer = one if one == f"{other}e" else other if other == f"{one}e" else None
        return longer in self.practising and self.teaches_silent_e


def skill_names() -> list[str]:
    return list(phonics.scheme(SKILLS).places)


@cache
def lesson_for(
    skills: str | None, taught: str | None, focus: str | None, dialect: Dialect = Dialect.US
) -> Lesson:
    """The lesson that these options name. This week's spellings count as taught."""
    if skills:
        known = named = [f"{SKILLS}:{skill}" for skill in skills.split(",")]
    else:
        known = taught.split(",") if taught else _skills_before(str(focus).split(","))
        named = known[-1:]
    week = focus_of(focus.split(",") if focus else named)
    keys = taught_by([*known, *week])
    words = {word: each for word, each in phonics.words(dialect).items() if each.needs <= keys}
    has = {word: each.needs | each.also for word, each in words.items()}
    having = {s: frozenset(w for w in words if not has[w].isdisjoint(keys_of(s))) for s in week}
    return Lesson(
        frozenset(words),
        tuple(having.items()),
        frozenset[str]().union(*having.values()),
        any(key == "syllables" or "-" in key for key in keys - keys_of("-s")),
        dialect,
    )


def _skills_before(focus: list[str]) -> list[str]:
    """What counts as taught for a focus alone: the short vowels and the skills before its own."""
    skills, wanted = [f"{SKILLS}:{name}" for name in skill_names()], taught_by(focus_of(focus))
    is_reached = [wanted <= taught_by([skill]) for skill in skills]
    own = is_reached.index(True) if any(is_reached) else len(skills)
    return [skills[max(own - 1, skill_names().index("short-e"))]]


@cache
def spoken(word: str, dialect: Dialect) -> tuple[str, ...]:
    """A regular word's sounds, as a script writes them; none for any other word."""
    found = _regular(word)
    return tuple(phonics.spoken(s, dialect) for s in found.sounds if s) if found else ()


def has_homophone(word: str, dialect: Dialect) -> bool:
    sounds = spoken(word, dialect)
    return _sound_counts(dialect, len(sounds))[sounds] > 1


@cache
def _sound_counts(dialect: Dialect, length: int) -> Counter[tuple[str, ...]]:
    words = phonics.words(dialect)
    return Counter(spoken(w, dialect) for w in words if 0 <= len(words[w].sounds) - length <= 1)


def has_affix_box(word: str) -> bool:
    """Whether one box holds a prefix or an ending of several sounds."""
    found = _regular(word)
    return bool(found and not phonics.code()["parts"].keys().isdisjoint(found.sounds))


def silent_e(boxes: tuple[str, ...]) -> int | None:
    """The box of a silent e, which belongs to the vowel two boxes before it."""
    found = _regular("".join(boxes))
    if not found or found.graphemes != boxes or "" not in found.sounds:
        return None
    return found.sounds.index("")


def _regular(word: str) -> phonics.Word | None:
    return phonics.words().get(word) or phonics.words(Dialect.UK).get(word)
