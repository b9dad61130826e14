"""Ends that belong together: the built-in related pairs, or a setter's own."""

from typing import NamedTuple

from generator.words.lists import WordList
from models.ladder import Ladder


class Pair(NamedTuple):
    words: Ladder
    """The two ends, or a whole ladder."""
    title: str | None = None
    clues: tuple[str | None, ...] = ()
    """The setter's clue for each of the words."""
    place: str = ""
    """Where a setter wrote it, for messages."""
    topic: str | None = None
    rivals: frozenset[str] | None = None
    """Other words that fit the gaps in its title. None if the title is too bare for a finale."""
    end_clue: str | None = None
    """The clue for its last word, in the sense of its title."""


def related_pairs(vocabulary: WordList) -> tuple[Pair, ...]:
    """The built-in pairs whose ends are in a vocabulary. For `kids`, they suit children too."""
    return tuple(
        Pair(
            (each.start, each.end),
            each.title,
            topic=each.topic,
            rivals=each.rivals,
            end_clue=each.end_clue or vocabulary.lexicon.clues().get(each.end),
        )
        for each in (vocabulary.lexicon.pairs() if vocabulary.is_english else ())
        if each.start in vocabulary and each.end in vocabulary
        if each.suits_children or not vocabulary.is_for_children
    )
