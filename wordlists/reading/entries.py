"""The result of reading a word file: its words, and an account of everything that was left out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from wordlists.errors import WordFileError, fixes_for
from wordlists.normalise import MOST_LETTERS, Alphabet, is_letters, normalise
from wordlists.reading.decoding import UTF_8
from wordlists.reading.notes import Note, one_line, quote
from wordlists.reading.tables.load import MOST_WORDS, TOO_MANY

EVERY_COLUMN = "all"
HOLDS_ANSWER = "holds its answer"

SHORT_LIST = 200
"""Up to this many words, all that is left out of a list is named."""

# "Ice cream", "can't" and "R&B" are no use in a ladder, but they were read as they were meant.
TERM = re.compile(r"[\w'’.&-]+( [\w'’.&-]+){0,3}")
WORD = re.compile(r"[^\W\d_]+")
_CROSS_REFERENCE = re.compile(
    r"(?i)\b\d+[- ]?(across|down)\b|^(see|with) \d+-?[ad]?\b(?! \w)"
    r"|\bthis (puzzle|grid)\b|\b(starred|circled) (clue|answer|letter|square)"
)


@dataclass
class Entries:
    """The words of a file, with any frequency or clue that stood beside them."""

    alphabet: Alphabet | None = None
    words: set[str] = field(default_factory=set)
    frequencies: dict[str, float] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    typed: list[str] = field(default_factory=list)
    """The entries in order and as written, with any such as `ice cream` or `can't`."""
    capitalised: dict[str, str] = field(default_factory=dict)
    """How each word was written, if it was never in lower case."""
    skipped: dict[str, list[str]] = field(default_factory=dict)
    """Everything that gave no word, by reason."""
    lost: list[str] = field(default_factory=list)
    """The skipped entries that may well hold words."""
    unread: list[str] = field(default_factory=list)
    """In a short list, the text that stood beside the entries, such as their definitions."""
    forms: list[str] = field(default_factory=list)
    encoding: str = UTF_8
    notes: list[Note] = field(default_factory=list)

    def add(self, entry: str, frequency: float | None = None, clue: str = "") -> None:
        """Take an entry if it is one word, and otherwise record why not."""
        word = normalise(entry, self.alphabet)
        if not word:
            return
        if is_letters(word) or (TERM.fullmatch(word) and WORD.search(word)):
            self.typed.append(entry.strip())
        if not is_letters(word):
            reason = "not a single word" if len(word.split()) > 1 else "not all letters"
            self.skip(reason, entry, is_lost=not TERM.fullmatch(word))
        elif len(word) > MOST_LETTERS:
            self.skip(f"over {MOST_LETTERS} letters", entry)
        else:
            self._record_case(word, entry)
            if word in self.words:
                self.skip("repeated", entry)
            self.words.add(word)
            if len(self.words) > MOST_WORDS:
                raise WordFileError(TOO_MANY)
            if frequency is not None:
                self.frequencies[word] = max(frequency, self.frequencies.get(word, frequency))
            clue = clue and one_line(clue)
            if clue and not (word in self.clues and clue_fault(word, clue)):
                self.clues[word] = clue

    def add_all(self, entries: list[str]) -> None:
        """Add each entry. This is quick for the usual list of distinct lower-case words."""
        is_plain = re.fullmatch("[a-z]+", "".join(entries)) and all(entries)
        if is_plain and max(map(len, entries)) <= MOST_LETTERS:
            words = self.words.union(entries)
            if len(words) == len(self.words) + len(entries) <= MOST_WORDS:
                self.words = words
                self.typed += entries
                return
        for entry in entries:
            self.add(entry)

    def _record_case(self, word: str, entry: str) -> None:
        """Keep one way that a word is written: `rosa` wins over `Rosa`, and that over `ROSA`."""
        is_new = word not in self.words
        if entry.islower():
            self.capitalised.pop(word, None)
        elif entry != entry.lower() and (is_new or (word in self.capitalised and entry.istitle())):
            self.capitalised[word] = entry.strip()

    def skip(self, reason: str, entry: str, is_lost: bool = False) -> None:
        """Record that an entry gave no word. It is lost if it may well hold words."""
        self.skipped.setdefault(reason, []).append(entry)
        if is_lost:
            self.lost.append(entry)

    def name_unread(self, cells: Iterable[str]) -> None:
        """Record each cell that has a word which is neither an entry nor in what was skipped."""
        named = "\n".join(chain(self.typed, self.unread, *self.skipped.values()))
        seen = {"and", *WORD.findall(named)}
        self.unread += [c for c in dict.fromkeys(cells) if not seen.issuperset(WORD.findall(c))]

    def note(self, note: Note) -> None:
        """Record a note, unless it is already there."""
        if note not in self.notes:
            self.notes.append(note)

    def note_column(self, text: str, column: object) -> None:
        """Record a guess, with the value of the `column` option that would change it."""
        self.note(Note(text, fixes_for("column", [column])))

    def count_skipped(self) -> int:
        """Return how many entries were skipped."""
        return sum(map(len, self.skipped.values()))

    def summary(self) -> str:
        """Return one line that says what was read and skipped. The notes are not in it.

        For a short list it names what was skipped, and for a long one it gives an example.
        """
        words, form = len(self.words), " and ".join(dict.fromkeys(self.forms)) or "nothing"
        encoding = "" if self.encoding == UTF_8 else f" in {self.encoding}"
        line = f"read {words:,} word{'s' * (words != 1)} as {form}{encoding}"
        line += f", skipped {self.count_skipped():,}"
        most, width = (SHORT_LIST, 1_000) if 0 < len(self.typed) <= SHORT_LIST else (1, 30)
        reasons = [
            f"{len(entries):,} {reason}: {', '.join(quote(each, width) for each in entries[:most])}"
            for reason, entries in self.skipped.items()
        ]
        line += f" ({'; '.join(reasons)})" * bool(reasons)
        beside = ", ".join(quote(each, width) for each in self.unread)
        return f"{line}; passed over {beside}" if beside else line


def clue_fault(word: str, clue: str) -> str | None:
    """Return why a clue would not work beside its word in a ladder, or None if it would."""
    if _CROSS_REFERENCE.search(clue):
        return "points into a crossword"
    spellings = {normalise(part, a) for part in re.findall(r"\w+", clue) for a in Alphabet}
    return HOLDS_ANSWER if word in spellings else None
