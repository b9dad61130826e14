"""What every form of word file is read into: entries, and a record of what was left out."""

import re
from collections import Counter
from dataclasses import dataclass, field

from wordlists.errors import WordFileError
from wordlists.normalise import MOST_LETTERS, Alphabet, is_letters, normalise

MOST_WORDS = 5_000_000
_MOST_TYPED = 200
HOLDS_ANSWER = "holds its answer"
TOO_MANY = f"it has more than the limit of {MOST_WORDS:,} words."

# "Ice cream", "can't" and "R&B" are no use in a ladder, but they were read as they were meant.
_TERM = re.compile(r"[\w'’.&-]+( [\w'’.&-]+)*")
_CROSS_REFERENCE = re.compile(
    r"(?i)\b\d+[- ]?(across|down)\b|^(see|with) \d+-?[ad]?\b(?! \w)"
    r"|\bthis (puzzle|grid)\b|\b(starred|circled) (clue|answer|letter|square)"
)


@dataclass
class Entries:
    """The words read so far, with any frequency or clue that stood beside them."""

    alphabet: Alphabet | None = None
    words: set[str] = field(default_factory=set)
    frequencies: dict[str, float] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    forms: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)  # skipped, though they may well hold words
    dotted: list[str] = field(default_factory=list)  # written with İ, which tells the alphabet
    typed: list[str] = field(default_factory=list)  # the first entries, as they were written
    capitalised: dict[str, str] = field(default_factory=dict)  # never in lower case: as written

    def add(self, entry: str, frequency: float | None = None, clue: str = "") -> None:
        """Take an entry if it is one word, and otherwise record why not."""
        word = normalise(entry, self.alphabet)
        if not word:
            return
        if len(self.typed) < _MOST_TYPED and _TERM.fullmatch(word):
            self.typed.append(entry.strip())
        if not is_letters(word):
            reason = "not a single word" if len(word.split()) > 1 else "not all letters"
            self.skip(reason, entry, is_lost=not _TERM.fullmatch(word))
        elif len(word) > MOST_LETTERS:
            self.skip(f"over {MOST_LETTERS} letters", entry)
        else:
            self._record_case(word, entry)
            if word in self.words:
                self.skip("repeated", entry)
            self.words.add(word)
            if len(self.words) > MOST_WORDS:
                raise WordFileError(TOO_MANY)
            if "İ" in entry:
                self.dotted.append(entry)
            if frequency is not None:
                self.frequencies[word] = max(frequency, self.frequencies.get(word, frequency))
            clue = clue and one_line(clue)
            if clue and not (word in self.clues and clue_fault(word, clue)):
                self.clues[word] = clue

    def add_all(self, entries: list[str]) -> None:
        """Like `add` for each, but quick for the usual list of distinct lower-case words."""
        text = "".join(entries)
        is_plain = re.fullmatch("[a-z]+", text) and all(entries)
        if is_plain and not self.words and max(map(len, entries)) <= MOST_LETTERS:
            self.words.update(entries)
            if len(self.words) == len(entries) <= MOST_WORDS:
                self.typed += entries[:_MOST_TYPED]
                return
            self.words.clear()
        for entry in entries:
            self.add(entry)

    def _record_case(self, word: str, entry: str) -> None:
        """Of the ways that a word is written, "rosa" wins over "Rosa", and that over "ROSA"."""
        if entry.islower():
            self.capitalised.pop(word, None)
        elif entry != entry.lower():
            is_new = word not in self.words
            if is_new or (word in self.capitalised and entry.istitle()):
                self.capitalised[word] = entry.strip()

    def skip(self, reason: str, entry: str, is_lost: bool = False) -> None:
        self.skipped[reason] += 1
        self.examples.setdefault(reason, entry)
        if is_lost:
            self.lost.append(entry)

    def note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def summary(self) -> str:
        """One line: how many words were read and in what form, what was skipped, and why."""
        words, form = len(self.words), " and ".join(dict.fromkeys(self.forms))
        line = f"read {words:,} word{'s' * (words != 1)} as {form}"
        line += f", skipped {self.skipped.total():,}"
        reasons = [f"{n:,} {why}: {quote(self.examples[why])}" for why, n in self.skipped.items()]
        if reasons:
            line += f" ({'; '.join(reasons)})"
        return "; ".join([line, *self.notes])


def clue_fault(word: str, clue: str) -> str | None:
    """Why a clue would not work beside a rung, if it would not."""
    if _CROSS_REFERENCE.search(clue):
        return "points into a crossword"
    spellings = {normalise(part, a) for part in re.findall(r"\w+", clue) for a in Alphabet}
    return HOLDS_ANSWER if word in spellings else None


def one_line(text: str) -> str:
    """Without line ends, or the colour codes and control characters that escapes can spell."""
    return " ".join(re.sub(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f]", " ", text).split())


def quote(text: str) -> str:
    """A short piece of the user's text, safe to put in a message."""
    text = text.strip()
    return repr(text if len(text) <= 30 else text[:27] + "...")
