"""Word lists as the product uses them: built in or a user's, looked at one length at a time."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, lru_cache

from generator.errors import LadderError, ListName, Message, counted
from models.graph import WordGraph
from wordlists import builtin, foreign
from wordlists.builtin import Facts
from wordlists.dialect import Dialect, Lexicon
from wordlists.language import Language, is_partly_english, language_of
from wordlists.normalise import (
    MOST_LETTERS,
    Alphabet,
    alphabet_of,
    is_letters,
    normalise,
    word_fault,
)

_CHOSEN = Facts(size=20, familiarity=3, inflected=False)
"""A word that a user adds to a built-in list is one that their solvers know."""


class WordList:
    """A named set of words. One made without words is the built-in list of that name.

    One made with a `base` is that built-in list with the words added.
    """

    def __init__(
        self,
        name: str,
        words: Collection[str] | None = None,
        frequencies: Mapping[str, float] | None = None,
        language: Language | None = None,
        alphabet: Alphabet | None = None,
        edition: int = builtin.EDITION,
        *,
        dialect: Dialect = Dialect.US,
        base: str | None = None,
        capitalised: Mapping[str, str] | None = None,
        names: Collection[str] | None = None,
    ) -> None:
        self.name, self.edition, self.dialect = name, edition, dialect
        self.is_builtin = words is None
        self.base = name if words is None else base
        """The built-in list that it is or adds to, whose labels hold for its words."""
        self.capitalised = capitalised or {}
        """The words that were never written in lower case, each as it was written."""
        self.frequencies = frequencies or {}
        self._language, self._alphabet, self._names = language, alphabet, names
        self._own = words or ()
        self._words: dict[int, frozenset[str]] = {}
        self._graphs: dict[int, WordGraph] = {}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.words(len(word))

    def words(self, length: int) -> frozenset[str]:
        if length not in self._words:
            self._words[length] = frozenset(self._load(length))
        return self._words[length]

    def all_words(self) -> list[str]:
        if self.base:
            return sorted(set(self._own).union(*map(self._load, builtin.LENGTHS)))
        return sorted(self._own)

    def own_words(self, length: int) -> list[str]:
        """The words of one length that the user gave."""
        return sorted(word for word in self._own if len(word) == length)

    def on_base(self, base: str) -> "WordList":
        """This list with another built-in list as its base, and the same added words."""
        if self.is_builtin:
            return builtin_list(base, self.edition, self.dialect)
        name = base + self.name.removeprefix(self.base or "")
        return WordList(name, self._own, edition=self.edition, dialect=self.dialect, base=base)

    @cached_property
    def familiar(self) -> "WordList":
        """The list without its obscure words: `standard` for `full`, and any other as it is."""
        return self.on_base("standard") if self.base == "full" else self

    def but(self, added: Iterable[str] = (), dropped: Iterable[str] = ()) -> "WordList":
        """The list with a few words more or fewer, for one search. No set may record it."""
        new = frozenset(word for word in added if word not in self)
        gone = frozenset(filter(self.__contains__, dropped))
        return _changed(self, new, gone) if new or gone else self

    def with_names_at_ends(self, rows: Sequence[str]) -> "WordList":
        """The list with any first or last row that is a known name, such as Rome."""
        return self.but(filter(is_name, {row for row in (rows[0], rows[-1]) if row not in self}))

    def graph(self, length: int) -> WordGraph:
        """The graph for searches. A proof takes `words`, so that no fault here can reach it."""
        if length not in self._graphs:
            self._graphs[length] = WordGraph(self.words(length))
        return self._graphs[length]

    @cached_property
    def language(self) -> Language:
        return self._language or (Language.ENGLISH if self.base else language_of(self._own))

    @property
    def is_english(self) -> bool:
        return self.language.is_english

    @property
    def is_for_children(self) -> bool:
        """Whether it is `kids`, or adds to that."""
        return self.base == "kids"

    @cached_property
    def alphabet(self) -> Alphabet:
        """How its letters pair with their capitals, which `capitals` and `as_word` need."""
        return self._alphabet or alphabet_of(self._own)

    @property
    def lexicon(self) -> Lexicon:
        """Its dialect's clues, pairs, topics and labels. They suit only an English list."""
        return self.dialect.lexicon

    def facts(self, length: int) -> Mapping[str, Facts]:
        """The built-in labels, in which a word that was added to a list counts as well known."""
        known = self.lexicon.facts(length)
        if self.is_builtin or not self.base:
            return known
        added = self.words(length) - self.lexicon.words(self.base, length, self.edition)
        chosen = {w: _CHOSEN._replace(inflected=known.get(w, _CHOSEN).inflected) for w in added}
        return {**known, **chosen}

    @cached_property
    def blocked(self) -> Mapping[str, str]:
        """The rude words of its language. One language's are often plain words in another."""
        if not self.language.is_foreign:
            return self.lexicon.blocked()
        has_accents = not all(map(str.isascii, self._own))
        return foreign.blocked(code, has_accents) if (code := self.language.code) else {}

    @property
    def harsh(self) -> Mapping[str, str]:
        if not self.language.is_foreign:
            return self.lexicon.harsh()
        return foreign.harsh(code) if (code := self.language.code) else {}

    @cached_property
    def unsafe_ends(self) -> Mapping[str, str]:
        """The words that may read badly as one of a puzzle's two ends. The harsh ones do."""
        if not self.language.is_foreign:
            return {**self.harsh, **builtin.unsafe_ends()}
        code, has_accents = self.language.code, not all(map(str.isascii, self._own))
        return {**self.harsh, **foreign.unsafe_ends(code, has_accents)} if code else {}

    @cached_property
    def names(self) -> frozenset[str]:
        """A foreign list's names and abbreviations. A rival may use them, but no puzzle does."""
        if self._names is not None or not self.language.is_foreign:
            return frozenset(self._names or ())
        return foreign.names_among(self._own, self.capitalised, self.language.code or "")

    def _load(self, length: int) -> Iterable[str]:
        own = [word for word in self._own if len(word) == length]
        if not self.base:
            return own
        listed = self.lexicon.words(self.base, length, self.edition)
        return listed.union(own) if own else listed


class Referee(WordList):
    """Where a second answer is looked for: a list, together with the vocabulary."""

    def __init__(self, listed: WordList, vocabulary: WordList, is_named: bool = True) -> None:
        super().__init__(listed.name, alphabet=vocabulary.alphabet, dialect=vocabulary.dialect)
        self.listed, self._vocabulary = listed, vocabulary
        self.is_named = is_named
        """False for a vocabulary that stands in, because no dictionary suits it."""

    @cached_property
    def blocked(self) -> Mapping[str, str]:
        return self._vocabulary.blocked

    @cached_property
    def familiar(self) -> WordList:
        return Referee(self.listed.familiar, self._vocabulary)

    def graph(self, length: int) -> WordGraph:
        is_covered = self.words(length) is self.listed.words(length)
        return self.listed.graph(length) if is_covered else super().graph(length)

    def _load(self, length: int) -> Iterable[str]:
        listed, extra = self.listed.words(length), self._vocabulary.words(length)
        return listed if extra <= listed else listed | extra


def referee_for(vocabulary: WordList, named: WordList | None) -> Referee:
    """The list that the user named; or else `full`, unless the vocabulary has little English."""
    if named:
        return Referee(named, vocabulary)
    is_doubtful = vocabulary.language is Language.DOUBTFUL
    if vocabulary.is_english or (is_doubtful and is_partly_english(vocabulary.all_words())):
        return Referee(builtin_list(builtin.USUAL_REFEREE), vocabulary)
    return Referee(vocabulary, vocabulary, is_named=False)


def builtin_list(
    name: str, edition: int = builtin.EDITION, dialect: Dialect = Dialect.US
) -> WordList:
    """The one object for a list, however the arguments are given, so that its graphs are shared."""
    return _builtin_list(name, edition, dialect)


@cache
def _builtin_list(name: str, edition: int, dialect: Dialect) -> WordList:
    return WordList(name, edition=edition, dialect=dialect)


@lru_cache(maxsize=32)
def _changed(listed: WordList, added: frozenset[str], dropped: frozenset[str]) -> WordList:
    changed = copy(listed)
    changed._words, changed._graphs = dict(listed._words), dict(listed._graphs)
    for length in set(map(len, added | dropped)):
        changed._words[length] = listed.words(length).union(w for w in added if len(w) == length)
        changed._words[length] -= dropped
        changed._graphs.pop(length, None)
    return changed


def is_name(row: str) -> bool:
    """Whether a row is a name that is no ordinary word. Only an end of a ladder may be one."""
    from wordlists import slips  # most ladders have no name

    return row.isalpha() and slips.is_only_a_name(row)


def as_word(text: object, alphabet: Alphabet | None = None) -> str:
    """A word that the user typed, in the lists' spelling."""
    word = normalise(text, alphabet) if isinstance(text, str) else ""
    if fault := word_fault(word):
        shown = f"{word[:MOST_LETTERS]}..." if is_letters(word) else text
        raise LadderError(f"{shown!r} {fault}")
    return word


def two_ends(start: object, end: object, alphabet: Alphabet | None = None) -> tuple[str, str]:
    """The typed ends of a ladder that changes one letter a step."""
    start, end = as_word(start, alphabet), as_word(end, alphabet)
    if unequal := why_unequal(start, end):
        raise LadderError(f"{unequal}. A ladder's words all have one length.")
    return start, end


def why_unequal(start: str, end: str) -> str | None:
    if len(start) == len(end):
        return None
    return f"'{start}' has {counted(len(start), 'letter')} and '{end}' has {len(end)}"


def require_listed(word: str, words: WordList) -> None:
    """Refuse a word that a list lacks, and offer near spellings."""
    if word in words:
        return
    near = _near_spellings(word, words)
    hint = f" Did you mean {', '.join(near)}?" if near else ""
    hint += " A name may be only a printed end of a puzzle." * is_name(word)
    is_rare = words.base and word in builtin_list("full")
    wider = Message(" It is in ", ListName("full"), ".") if is_rare else ""
    raise LadderError(f"'{word}' is not a word in ", ListName(words.name), f".{hint}", wider)


def _near_spellings(word: str, words: WordList) -> list[str]:
    """Five near words: rearrangements first, then those that begin alike, then the commoner."""
    from difflib import get_close_matches

    def unlikelihood(other: str) -> tuple[bool, bool, int]:
        facts = words.lexicon.facts(len(other)).get(other)
        return sorted(other) != sorted(word), other[0] != word[0], facts.size if facts else 99

    nearby = {other for n in (-1, 0, 1) for other in words.words(len(word) + n)}
    close = get_close_matches(
        word, nearby.difference(words.lexicon.blocked(), words.blocked), 40, 0.66
    )
    return sorted(close, key=unlikelihood)[:5]
