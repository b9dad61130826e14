"""Word lists as the product uses them: built in or a user's, looked at one length at a time."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from models.errors import LadderError
from models.graph import WordGraph
from wordlists import builtin
from wordlists.errors import WordFileError
from wordlists.normalise import MOST_LETTERS, is_letters, normalise

if TYPE_CHECKING:
    from wordlists.entries import Entries

Source = str | os.PathLike[str] | Iterable[str]
"""A built-in name, a file, a folder, `-` for standard input, or the words themselves."""


class WordList:
    """A named set of words. One made without words is the built-in list of that name."""

    def __init__(
        self,
        name: str,
        words: Collection[str] | None = None,
        frequencies: Mapping[str, float] | None = None,
        is_english: bool | None = None,
    ) -> None:
        self.name = name
        self.is_builtin = words is None
        self.frequencies = frequencies or {}
        self._is_english = is_english
        self._own = words or ()
        self._graphs: dict[int, WordGraph] = {}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.graph(len(word))

    def words(self, length: int) -> frozenset[str]:
        return self.graph(length).words

    def all_words(self) -> list[str]:
        if self.is_builtin:
            return sorted(word for length in builtin.LENGTHS for word in self._load(length))
        return sorted(self._own)

    def graph(self, length: int) -> WordGraph:
        if length not in self._graphs:
            self._graphs[length] = WordGraph(self._load(length))
        return self._graphs[length]

    @cached_property
    def is_english(self) -> bool:
        """Whether at least half of its words are in `full`."""
        if self._is_english is not None:
            return self._is_english
        lengths = set(map(len, self._own))
        full = frozenset[str]().union(*(builtin.words("full", length) for length in lengths))
        return 2 * len(full.intersection(self._own)) >= len(self._own)

    def _load(self, length: int) -> Iterable[str]:
        if self.is_builtin:
            return builtin.words(self.name, length)
        return [word for word in self._own if len(word) == length]


class Referee(WordList):
    """Where a second answer is looked for: a list, together with the vocabulary."""

    def __init__(self, listed: WordList, vocabulary: WordList) -> None:
        super().__init__(listed.name)
        self.listed, self._vocabulary = listed, vocabulary

    def graph(self, length: int) -> WordGraph:
        if length not in self._graphs:
            listed, extra = self.listed.graph(length), self._vocabulary.words(length)
            is_covered = extra <= listed.words
            self._graphs[length] = listed if is_covered else WordGraph(listed.words | extra)
        return self._graphs[length]


class Reading(NamedTuple):
    """How to read a user's files, and where to report on each."""

    encoding: str | None = None
    column: str | None = None
    report: Callable[[str], None] = lambda line: None

    def entries(self, path: str | os.PathLike[str], want_clues: bool = False) -> "Entries":
        from wordlists.reader import describe, read_words

        source = path if isinstance(path, str) else Path(path)
        try:
            entries = read_words(
                source, encoding=self.encoding, column=self.column, want_clues=want_clues
            )
        except WordFileError as error:
            is_name = isinstance(path, str) and path.isalpha() and "no such" in str(error)
            hint = f" The built-in lists are {', '.join(builtin.NAMES)}." if is_name else ""
            raise LadderError(f"{error}{hint * (not want_clues)}") from None
        self.report(f"{describe(source)}: {entries.summary()}")
        return entries

    def open(self, source: Source | WordList) -> WordList:
        """The list that a source names or holds."""
        if isinstance(source, WordList):
            return source
        if not isinstance(source, str | os.PathLike):
            if not isinstance(source, Iterable):
                raise LadderError(f"a word list is a name, a path or words, not {source!r}.")
            return WordList("custom", {as_word(word) for word in source})
        if isinstance(source, str) and source in builtin.NAMES:
            return builtin_list(source)
        entries = self.entries(source)
        # Only the file's own name is kept, as it goes into puzzle files that are passed around.
        name = "standard input" if source == "-" else Path(source).resolve().name
        name = name.encode(errors="replace").decode()
        name = f"./{name}" if name in builtin.NAMES else name
        return WordList(name, entries.words, entries.frequencies)


@cache
def builtin_list(name: str) -> WordList:
    return WordList(name)


def as_word(text: object) -> str:
    """A word that the user typed, in the lists' spelling."""
    word = normalise(text) if isinstance(text, str) else ""
    if not is_letters(word):
        raise LadderError(f"{text!r} is not a word: a word is letters only.")
    if len(word) > MOST_LETTERS:
        raise LadderError(f"'{word[:MOST_LETTERS]}...' is over {MOST_LETTERS} letters long.")
    return word


def require_listed(word: str, words: WordList) -> None:
    """Refuse a word that a list lacks, and offer near spellings."""
    if word in words:
        return
    near = _near_spellings(word, words)
    hint = f" Did you mean {', '.join(near)}?" if near else ""
    if words.is_builtin and word in builtin_list("full"):
        hint += " It is in 'full'."
    raise LadderError(f"'{word}' is not a word in '{words.name}'.{hint}")


def _near_spellings(word: str, words: WordList) -> list[str]:
    """Rearrangements first, then words that begin alike, and the better known before the rest."""
    from difflib import get_close_matches

    def unlikelihood(other: str) -> tuple[bool, bool, int]:
        facts = builtin.facts(len(other)).get(other)
        return sorted(other) != sorted(word), other[0] != word[0], facts.size if facts else 99

    nearby = {other for n in (-1, 0, 1) for other in words.words(len(word) + n)}
    close = get_close_matches(word, nearby.difference(builtin.blocked()), 40, 0.66)
    return sorted(close, key=unlikelihood)[:5]
