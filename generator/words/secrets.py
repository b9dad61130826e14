"""Secrets: the words that marked boxes spell, from the built-in bank or a user's list."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.words.lists import WordList
from generator.words.screening import words_in
from models.chain import Boxes
from models.ladder import Rows, is_whole
from wordlists.normalise import normalise, without_accents
from wordlists.seasons import dated_topics

ANY = "any"
_RIDDLES = "riddles"

_LONGEST_UNCLUED = 7
_LONGEST_LINK = 3
"""In a phrase, a word this short, such as `the`, gives nothing away."""


@dataclass(frozen=True)
class Secret:
    text: str
    """A word or a phrase."""
    clue: str | None = None
    boxes: tuple[int | None, ...] = ()
    """For each row of its puzzle, the index of the marked box."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "boxes", tuple(self.boxes))

    @cached_property
    def words(self) -> list[str]:
        """Its runs of letters. An apostrophe takes no box, and does not divide a word."""
        return words_in(self.text.replace("’", "").replace("'", ""))

    @cached_property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def is_long(self) -> bool:
        """Whether its ladder would need too many givens, and so has clues unless refused them."""
        return len(self.letters) > _LONGEST_UNCLUED

    @property
    def telling_words(self) -> list[str]:
        """The words of the secret that no clue may show."""
        return [word for word in self.words if len(word) > _LONGEST_LINK] or self.words

    def marked_in(self, rows: Rows, spelt: Sequence[Boxes]) -> "Secret | None":
        """Return the secret with a box marked in each blank row, if those rows spell it."""
        blank = [n for n, row in enumerate(rows) if not is_whole(row)]
        letters = dict(zip(blank, self.letters, strict=False))
        if len(blank) != len(self.letters) or any(letters[n] not in spelt[n] for n in blank):
            return None
        boxes = (spelt[n].index(letters[n]) if n in letters else None for n in range(len(rows)))
        return replace(self, boxes=tuple(boxes))

    def spelt_by(self, spelt: Sequence[Boxes]) -> str:
        marked = zip(spelt, self.boxes, strict=True)
        return "".join(boxes[p] for boxes, p in marked if p is not None)


def topics_for(secret: str, theme: str | None) -> list[str]:
    """The topics that `secret` names. With a topic as the theme, `any` stands for that."""
    return (theme if theme and secret == ANY else secret).split("+")


def banked_secrets(vocabulary: WordList, topics: Collection[str]) -> tuple[Secret, ...]:
    """The built-in secrets of some topics, where `any` is those that suit the whole year.

    For `kids`, they must suit children too.
    """
    left_out = dated_topics() if vocabulary.is_for_children else dated_topics() | {_RIDDLES}
    return tuple(
        Secret(each.text, each.clue)
        for each in (vocabulary.lexicon.secrets() if vocabulary.is_english else ())
        if each.topic in topics or (ANY in topics and each.topic not in left_out)
        if "kids" in each.marks or not vocabulary.is_for_children
    )


def own_secrets(typed: Iterable[tuple[str, str | None]], vocabulary: WordList) -> list[Secret]:
    """A user's secrets, once each and in the lists' spelling.

    One with no clue takes the built-in clue, unless a capital shows that it may be a name.
    """
    topics = {each.topic for each in vocabulary.lexicon.secrets()}
    banked = {each.text: each.clue for each in banked_secrets(vocabulary, topics)}
    found: dict[str, Secret] = {}
    for text, clue in typed:
        plain = " ".join(normalise(text, vocabulary.alphabet).split())
        if vocabulary.is_english:  # as in a crossword, Zoë is ZOE
            plain = without_accents(plain)
        found.setdefault(plain, Secret(plain, clue or banked.get(text.strip())))
    return list(found.values())
