"""What every form of pairs file is read into."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordlists.errors import WordFileError
from wordlists.normalise import word_fault
from wordlists.reading.entries import one_line, quote

MOST_RUNGS = 200


class Line(NamedTuple):
    """A line of text, a record of CSV or a row of a sheet, with the number that it begins at."""

    number: int
    text: str
    sheet: str | None = None

    @property
    def place(self) -> str:
        return f"sheet {self.sheet!r}, row {self.number}" if self.sheet else f"line {self.number}"

    @property
    def is_filled(self) -> bool:
        """Whether it has more than spaces and empty cells."""
        return bool(self.text.strip(" \t,;"))


@dataclass(frozen=True)
class LadderEntry:
    """Two ends, or a whole ladder. `place` is its line as a message names it."""

    line: int
    place: str
    words: tuple[str, ...]
    title: str | None
    clues: tuple[str | None, ...]


@dataclass(frozen=True)
class UnreadLine:
    line: int
    place: str
    text: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place} ({quote(self.text)}): {self.cause}"


@dataclass
class Ladders:
    """A file's entries and the lines that gave none, each in order, and notes on any guess."""

    entries: list[LadderEntry] = field(default_factory=list)
    unread: list[UnreadLine] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(
        self, line: Line, words: Sequence[str], title: str = "", clues: Sequence[str] = ()
    ) -> None:
        """Take an entry, or record why not."""
        try:
            _require_words(words)
            texts = tuple(one_line(clue) or None for clue in _spread(clues, len(words)))
        except WordFileError as error:
            self.refuse(line, str(error))
        else:
            name = one_line(title) or None
            self.entries.append(LadderEntry(line.number, line.place, tuple(words), name, texts))

    def refuse(self, line: Line, cause: str) -> None:
        self.unread.append(UnreadLine(line.number, line.place, line.text.strip(), cause))

    def pass_over(self, heading: Line) -> None:
        self.notes.append(f"{heading.place} ({quote(heading.text)}) was taken as a heading")


def _require_words(words: Sequence[str]) -> None:
    for word in words:
        if fault := word_fault(word):
            raise WordFileError(f"{quote(word)} {fault}")
    if len(words) < 2:
        held = "only one word" if words else "no words"
        raise WordFileError(f"it has {held}. Give a start and an end, as in 'cold warm'.")
    if len(words) > MOST_RUNGS:
        raise WordFileError(
            f"it has {len(words):,} words, and a ladder has at most {MOST_RUNGS}."
            " Put a blank line between ladders."
        )


def _spread(clues: Sequence[str], words: int) -> list[str]:
    """Clues are for every word, for all but the first, or for all but the two ends."""
    if not any(clues):
        return [""] * words
    if not 0 <= words - len(clues) <= 2:
        raise WordFileError(
            f"it has {words} words and {len(clues)} clue{'s' * (len(clues) != 1)}."
            " Give a clue for each word, or for each word between the ends."
        )
    return list(clues) if len(clues) == words else ["", *clues, ""][:words]
