"""Opens the word lists that a user names."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.declaration import Form, Option
from generator.errors import LadderError, counted
from generator.reporting import SILENT, Reporter
from generator.words.joining import Several, joined, parts_of
from generator.words.lists import WordList, as_word, builtin_list
from wordlists import builtin
from wordlists.dialect import Dialect
from wordlists.errors import WordFileError
from wordlists.normalise import NOT_A_WORD, Alphabet, alphabet_of
from wordlists.reading.source import Source as File
from wordlists.reading.source import describe

if TYPE_CHECKING:
    from wordlists.reading.entries import Entries
    from wordlists.reading.ladders.found import Ladders
    from wordlists.reading.notes import Note

Source = str | os.PathLike[str] | Iterable[str] | Sequence[str | os.PathLike[str] | Sequence[str]]
"""A built-in name, a file, a folder, `-` for standard input, or the words themselves.

Several are joined by + or put in a list: "common+mine.txt", or ["common", ["zorp", "blip"]].
"""

MOST_SPELLINGS = 1_000
"""A longer list is no spelling list, so its words are not checked or accounted for one by one."""

# The commands that only solve take these too, and must start without loading the other options.
VOCABULARY = Option(
    Form.LIST,
    f"{', '.join(builtin.NAMES)}, a file, a folder, or - for standard input."
    " Add to a list as in common+mine.txt.",
    "LIST",
    default="common",
)
DIALECT = Option(
    Form.CHOICE,
    "American or British words, clues and wording.",
    default=Dialect.US.value,
    choices=[dialect.value for dialect in Dialect],
    is_stored=True,
    is_book_wide=True,
)
ENCODING = Option(Form.TEXT, "Encoding of word files, if not guessed.", "NAME", is_book_wide=True)
COLUMN = Option(
    Form.TEXT, "A table's word column: name, number or all.", "COLUMN", is_book_wide=True
)


class Reading(NamedTuple):
    """How to read a user's files, and where to report on each."""

    encoding: str | None = None
    column: str | None = None
    reporter: Reporter = SILENT
    alphabet: Alphabet | None = None
    """None to work it out from each list's own words."""
    dialect: Dialect = Dialect.US

    def beside(self, vocabulary: WordList) -> "Reading":
        """How to read lists beside a vocabulary: they may be too short to show its alphabet."""
        is_special = vocabulary.alphabet is not Alphabet.GENERAL
        return self._replace(alphabet=vocabulary.alphabet) if is_special else self

    def entries(
        self, source: File, want_clues: bool = False, needs_words: bool = True
    ) -> "Entries":
        from wordlists.reading.reader import read_words

        is_name = isinstance(source, Path) and str(source).isalpha() and not os.path.lexists(source)
        names = f" The built-in lists are {', '.join(builtin.NAMES)}."
        with _reading_errors(source, names if is_name and not want_clues else ""):
            entries = read_words(
                source,
                encoding=self.encoding,
                column=self.column,
                want_clues=want_clues,
                alphabet=self.alphabet,
                needs_words=needs_words,
            )
        self.reporter.summarise(_place(source), f": {entries.summary()}")
        self._report(source, entries.notes)
        return entries

    def ladders(self, source: File) -> "Ladders":
        from wordlists.reading.ladders.reader import read_ladders

        with _reading_errors(source):
            found = read_ladders(source, encoding=self.encoding, alphabet=self.alphabet)
        self._report(source, found.notes)
        for unread in found.unread:
            self.reporter.warn(_place(source), f", {unread}")
        return found

    def secrets(self, source: File) -> list[tuple[str, str]]:
        """Each secret as it was typed, with its clue or an empty one."""
        from wordlists.reading.secrets import read_secrets

        with _reading_errors(source):
            found = read_secrets(source, self.encoding)
        clued = sum(bool(clue) for _, clue in found)
        read = f": read {counted(len(found), 'secret')}, {clued or 'none'} with a clue"
        self.reporter.summarise(_place(source), read)
        return found

    def spellings(
        self, source: Source, needs_words: bool = True
    ) -> tuple[list[str], tuple[str, ...]]:
        """A list's words, and its entries as typed, with any such as don't or ice cream."""
        if isinstance(source, str) and source in builtin.NAMES:
            return self.open(source).all_words(), ()
        if isinstance(source, Several):
            parts = [self.spellings(part, needs_words) for part in source]
            every = sorted({word for words, _ in parts for word in words})
            return every, tuple(entry for words, typed in parts for entry in typed or words)
        if isinstance(source, File):
            entries = self.entries(source, needs_words=needs_words)
            return sorted(entries.words), tuple(entries.typed)
        typed = tuple(word.strip() for word in given_words(source))
        words = [word for word in typed if not re.fullmatch(r"[^\W\d]+([ '’-][^\W\d]+)+", word)]
        return self.open(words).all_words(), typed

    def open(self, source: Source) -> WordList:
        """The list that a source names or holds."""
        lists = [self._open_one(part) for part in parts_of(source)]
        return lists[0] if len(lists) == 1 else joined(lists, self.dialect)

    def _report(self, source: File, notes: Iterable["Note"]) -> None:
        for note in notes:
            tell = self.reporter.warn if note.is_warning else self.reporter.say
            tell(_place(source), f": {note.text}.", fixes=note.fixes)

    def _open_one(self, source: Source) -> WordList:
        if isinstance(source, str) and source in builtin.NAMES:
            return builtin_list(source, dialect=self.dialect)
        if isinstance(source, File):
            return self._open_file(source)
        return self._open_words(given_words(source))

    def _open_words(self, given: list[str]) -> WordList:
        alphabet = self.alphabet or alphabet_of(given)
        written = {typed: as_word(typed, alphabet) for typed in given}
        plain = {word for typed, word in written.items() if typed == typed.lower()}
        return WordList(
            "custom",
            set(written.values()),
            alphabet=alphabet,
            dialect=self.dialect,
            capitalised={word: typed for typed, word in written.items() if word not in plain},
        )

    def _open_file(self, source: File) -> WordList:
        entries = self.entries(source)
        # Only the file's own name is kept, as it goes into puzzle files that are passed around.
        name = source.resolve().name if isinstance(source, Path) else describe(source)
        name = name.encode(errors="replace").decode()  # a file's name need not be Unicode
        name = f"./{name}" if name in builtin.NAMES else name
        return WordList(
            name,
            entries.words,
            entries.frequencies,
            alphabet=entries.alphabet,
            dialect=self.dialect,
            capitalised=entries.capitalised,
        )


def given_words(source: Any) -> list[str]:
    """The words of any collection that a program passes, such as an array."""
    try:
        given = iter(source)
    except TypeError:
        raise LadderError(f"a word list is a name, a path or words, not {source!r}.") from None
    words = list(given)
    for word in words:
        if not isinstance(word, str):
            raise LadderError(f"{word!r} {NOT_A_WORD}")
    return list(map(str, words))


@contextmanager
def _reading_errors(source: File, hint: str = "") -> Iterator[None]:
    """Turn a reader's error into a `LadderError` that names the file."""
    try:
        yield
    except WordFileError as error:
        cause = _place(source), f": {error}{hint}"
        raise LadderError(*cause, option=error.option, fixes=error.fixes) from None


def _place(source: File) -> str | Path:
    return source if isinstance(source, Path) else describe(source)
