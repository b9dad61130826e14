"""How a set was made: its seed, options and lists, so that it can stand alone.

These are plain data, since a program may copy or pickle the puzzles that carry them.
"""

import hashlib
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from generator.difficulty.recall import judges_rarity
from generator.kinds.kind import DEFAULT_LENGTH
from generator.options import OWN, Options
from generator.words.lists import Referee, WordList, builtin_list
from wordlists import builtin
from wordlists.dialect import Dialect
from wordlists.language import Language, language_coded
from wordlists.normalise import Alphabet

Entries = tuple[tuple[str, ...], ...]
"""What an option's file held: words alone, words with their clues, or ladders."""


@dataclass(frozen=True)
class ListRecord:
    """A vocabulary or a referee, at the lengths that a set uses."""

    name: str
    sha256: str | None = None
    lengths: tuple[int, ...] | None = None
    words: tuple[str, ...] | None = None
    """None for a built-in list."""
    english: bool | None = None
    rarity_judged: bool | None = None
    frequencies: Mapping[str, float] | None = None
    screened: bool | None = None
    """True for a list that is screened only because it may be English."""
    alphabet: str | None = None
    """None for the general one."""
    edition: int | None = None
    """Of a built-in list. Files from before there were editions have none, which means 1."""
    dialect: str | None = None
    """None for American."""
    base: str | None = None
    """The built-in list that `words` add to."""
    lang: str | None = None
    """The code of a foreign vocabulary's language, where that is known."""
    names: tuple[str, ...] | None = None
    """Those of `words` that are names or abbreviations."""
    named: bool | None = None
    """For a referee of the user's own words: false if the vocabulary only stood in for one."""

    def open(self, edition: int | None = None) -> WordList:
        edition, dialect = edition or self.edition or 1, Dialect(self.dialect or Dialect.US)
        if self.words is None:
            return builtin_list(self.name, edition, dialect)
        alphabet = Alphabet.TURKIC if self.alphabet == Alphabet.TURKIC else None
        return WordList(
            self.name,
            self.words,
            self.frequencies,
            self.language,
            alphabet,
            edition,
            dialect=dialect,
            base=self.base,
            names=self.names or (),
        )

    @property
    def has_builtin_words(self) -> bool:
        return self.words is None or self.base is not None

    @property
    def language(self) -> Language | None:
        if self.english is None:
            return None
        unsure = Language.DOUBTFUL if self.screened else language_coded(self.lang)
        return Language.ENGLISH if self.english else unsure


@dataclass(frozen=True)
class Provenance:
    seed: int | None = None
    options: Options = field(default_factory=Options)
    """Those that are stored as values."""
    vocabulary: ListRecord = ListRecord("common", edition=builtin.EDITION)
    referee: ListRecord = ListRecord("full", edition=builtin.EDITION)
    contents: Mapping[str, Entries] = field(default_factory=dict)
    """What each option that names a file held."""
    names: Mapping[str, str] = field(default_factory=dict)
    """For each option that was given a built-in name in place of a file, that name. A setter's
    pairs are in the puzzles themselves, so they have only the name `own`."""
    unknown: Mapping[str, Any] = field(default_factory=dict)
    """The other keys of its file, nested as they were: a product's own, or those of a user."""
    used_secrets: tuple[str, ...] = ()
    """Those of the puzzles that it avoids."""
    year_made: int | None = None
    """For a book's copyright line. Older files have none."""

    def open_referee(self, instead: WordList | None = None, edition: int | None = None) -> Referee:
        """Its referee, or another list `instead`. Its vocabulary counts with either."""
        listed, is_named = instead or self.referee.open(edition), bool(instead) or self.is_refereed
        return Referee(listed, self.vocabulary.open(edition), is_named)

    @property
    def is_refereed(self) -> bool:
        """Whether its referee is `full` or one that the user named.

        Older files do not say. In those, only a vocabulary that was not English stood in.
        """
        referee, words = self.referee, self.vocabulary
        if referee.named is not None:
            return referee.named
        is_another = (referee.name, referee.sha256) != (words.name, words.sha256)
        return referee.has_builtin_words or is_another or bool(words.english)

    @property
    def lists_key(self) -> Hashable:
        """Two sets with the same key get the same verdict on any puzzle."""
        lists = (self.vocabulary, self.referee)
        return tuple((r.name, r.words, r.base, r.edition, r.dialect, r.alphabet) for r in lists)

    @property
    def has_own_pairs(self) -> bool:
        return self.names.get("pairs") == OWN

    @property
    def has_own_secrets(self) -> bool:
        """The words of a user's theme are stored as secrets too, but under the name `any`."""
        return "secret" in self.contents and "secret" not in self.names

    @property
    def has_own_list(self) -> bool:
        """Whether it has a puzzle for each of the user's own pairs or secrets."""
        return self.has_own_pairs or self.has_own_secrets

    @property
    def edition(self) -> int:
        """Of its built-in lists. A puzzle may have its own."""
        records = (each for each in (self.referee, self.vocabulary) if each.has_builtin_words)
        return next((record.edition or 1 for record in records), builtin.EDITION)

    @property
    def dialect(self) -> Dialect:
        return Dialect(self.vocabulary.dialect or Dialect.US)

    @property
    def language(self) -> Language:
        """What its vocabulary was judged to be when the set was made."""
        return self.vocabulary.open().language

    @property
    def alphabet(self) -> Alphabet:
        return self.vocabulary.open().alphabet

    @property
    def is_rarity_judged(self) -> bool:
        return self.vocabulary.rarity_judged is not False

    def changed_lists(self) -> list[str]:
        """The built-in lists that are no longer what they were when the set was made."""
        usual = (self.options.length or DEFAULT_LENGTH,)
        return [
            record.name
            for record in (self.vocabulary, self.referee)
            if record.has_builtin_words
            and record.sha256
            not in (None, _record_of(record.open(), record.lengths or usual).sha256)
        ]


def words_held(contents: Mapping[str, Entries], option: str) -> frozenset[str]:
    """The words of `exclude` or of `theme`, whose entries are words alone."""
    return frozenset(word for (word,) in contents.get(option, ()))


def topics_named(names: Mapping[str, str], option: str) -> list[str]:
    """The built-in names that `theme` or `secret` was given. A user's own file has none."""
    return names[option].split("+") if option in names else []


def first_year(made: Iterable[Provenance]) -> int | None:
    return min(filter(None, (each.year_made for each in made)), default=None)


@lru_cache(maxsize=8)  # the sections of a book share their lists
def _record_of(listed: WordList, lengths: tuple[int, ...]) -> ListRecord:
    words = tuple(word for length in lengths for word in sorted(listed.words(length)))
    digest = hashlib.sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()
    dialect = None if listed.dialect is Dialect.US else listed.dialect.value
    record = ListRecord(listed.name, digest, lengths, dialect=dialect)
    if listed.is_builtin:
        return replace(record, edition=listed.edition)
    if listed.base:
        added = tuple(word for length in lengths for word in listed.own_words(length))
        return replace(record, words=added, base=listed.base, edition=listed.edition)
    return replace(record, words=words)


def referee_record(listed: WordList, lengths: Sequence[int], is_named: bool) -> ListRecord:
    return replace(_record_of(listed, tuple(lengths)), named=None if listed.base else is_named)


def vocabulary_record(listed: WordList, lengths: Sequence[int]) -> ListRecord:
    """A user's vocabulary also keeps what grading and screening need."""
    record = _record_of(listed, tuple(lengths))
    if listed.is_builtin:
        return record
    counted = {word: n for word, n in sorted(listed.frequencies.items()) if len(word) in lengths}
    return replace(
        record,
        english=listed.is_english,
        rarity_judged=judges_rarity(listed),
        frequencies=counted or None,
        screened=listed.language is Language.DOUBTFUL or None,
        alphabet=None if listed.alphabet is Alphabet.GENERAL else listed.alphabet.value,
        lang=listed.language.code if listed.language.is_foreign else None,
        names=tuple(sorted(word for word in listed.names if len(word) in lengths)) or None,
    )


def contents_at(contents: Mapping[str, Entries], lengths: Collection[int]) -> dict[str, Entries]:
    """The entries that matter to words of these lengths. A clue may hold a word of any length."""
    whole = ("exclude", "secret")
    return {
        name: tuple(each for each in entries if name in whole or len(each[0]) in lengths)
        for name, entries in contents.items()
    }
