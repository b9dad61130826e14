"""What every form of word file is read into: entries, and a record of what was left out."""

import re
from collections import Counter
from dataclasses import dataclass, field

from wordlists.errors import WordFileError
from wordlists.normalise import MOST_LETTERS, is_letters, normalise

MOST_WORDS = 5_000_000
TOO_MANY = f"it has more than the limit of {MOST_WORDS:,} words."


@dataclass
class Entries:
    """The words read so far, with any frequency or clue that stood beside them."""

    words: set[str] = field(default_factory=set)
    frequencies: dict[str, float] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def add(self, entry: str, frequency: float | None = None, clue: str = "") -> None:
        """Take an entry if it is one word, and otherwise record why not."""
        word = normalise(entry)
        if not word:
            return
        if " " in word or "\n" in word:
            self.skip("not a single word", entry)
        elif len(word) > MOST_LETTERS:
            self.skip(f"over {MOST_LETTERS} letters", entry)
        elif not is_letters(word):
            self.skip("not all letters", entry)
        else:
            if word in self.words:
                self.skip("repeated", entry)
            self.words.add(word)
            if len(self.words) > MOST_WORDS:
                raise WordFileError(TOO_MANY)
            if frequency is not None:
                self.frequencies[word] = max(frequency, self.frequencies.get(word, frequency))
            if clue:
                self.clues[word] = " ".join(clue.split())

    def add_all(self, entries: list[str]) -> None:
        """Like `add` for each, but quick for the usual list of distinct lower-case words."""
        text = "".join(entries)
        is_plain = re.fullmatch("[a-z]+", text) and all(entries)
        if is_plain and not self.words and max(map(len, entries)) <= MOST_LETTERS:
            self.words.update(entries)
            if len(self.words) == len(entries) <= MOST_WORDS:
                return
            self.words.clear()
        for entry in entries:
            self.add(entry)

    def skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        self.examples.setdefault(reason, entry)

    def note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def summary(self) -> str:
        """One line: how many words were read, how many entries were skipped, and why."""
        words, skipped = len(self.words), self.skipped.total()
        line = f"read {words:,} word{'s' * (words != 1)}, skipped {skipped:,}"
        reasons = [f"{n:,} {why}: {quote(self.examples[why])}" for why, n in self.skipped.items()]
        if reasons:
            line += f" ({'; '.join(reasons)})"
        return "; ".join([line, *self.notes])


def quote(text: str) -> str:
    """A short piece of the user's text, safe to put in a message."""
    text = text.strip()
    return repr(text if len(text) <= 30 else text[:27] + "...")
