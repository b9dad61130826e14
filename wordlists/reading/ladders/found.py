"""The result of reading a pairs file: its ladders, and the rows that gave none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordlists.errors import WordFileError
from wordlists.normalise import word_fault
from wordlists.reading.notes import Note, one_line, quote
from wordlists.reading.tables.rows import Row, Table

MOST_RUNGS = 200
MOST_LADDERS = 10_000


@dataclass(frozen=True)
class LadderEntry:
    """Two ends, or a whole ladder. `place` says where it is, as in `line 3`."""

    place: str
    words: tuple[str, ...]
    title: str | None
    clues: tuple[str | None, ...]


@dataclass
class Ladders:
    """A file's entries in order, and a note on each guess."""

    entries: list[LadderEntry] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """For each row that gave no ladder: its place, its text and the cause."""
    notes: list[Note] = field(default_factory=list)


@dataclass(frozen=True)
class Collector:
    """Records what the rows of one table give, each with its place in the file."""

    table: Table
    found: Ladders

    def place(self, row: Row) -> str:
        """Return where a row is, such as `line 3`. JSON is counted by ladders, not lines."""
        if self.table.format == "JSON":
            return f"item {len(self.found.entries) + len(self.found.unread) + 1}"
        if self.table.format == "a workbook":
            return f"sheet {self.table.name!r}, row {row.number}"
        return f"line {row.number}"

    def add(
        self, row: Row, words: Sequence[str], title: str = "", clues: Sequence[str] = ()
    ) -> None:
        """Take a ladder, or record why not. The clues may leave out the start, or both ends."""
        clues = clues if any(clues) else [""] * len(words)
        if fault := _fault(words, clues):
            self.refuse(row, fault)
            return
        if len(clues) < len(words):
            clues = ["", *clues, ""][: len(words)]
        texts = tuple(one_line(clue) or None for clue in clues)
        entry = LadderEntry(self.place(row), tuple(words), one_line(title) or None, texts)
        self.found.entries.append(entry)
        require_few_enough(len(self.found.entries))

    def refuse(self, row: Row, cause: str) -> None:
        """Record that a row gives no ladder."""
        self.found.unread.append(f"{self.place(row)} ({quote(row.text)}): {cause}")

    def skip_heading(self, row: Row) -> None:
        """Record that a row was taken as a heading."""
        text = f"{self.place(row)} ({quote(row.text)}) was taken as a heading"
        self.found.notes.append(Note(text))


def require_few_enough(ladders: int) -> None:
    """Refuse a file that has at least this many ladders, if they are too many."""
    if ladders > MOST_LADDERS:
        raise WordFileError(f"it has more than the limit of {MOST_LADDERS:,} ladders. Split it.")


def _fault(words: Sequence[str], clues: Sequence[str]) -> str | None:
    """Return why these words and clues are no ladder, or None if they are one."""
    for word in words:
        if fault := word_fault(word):
            return f"{quote(word)} {fault}"
    if len(words) < 2:
        held = "only one word" if words else "no words"
        return f"it has {held}. Give a start and an end, as in 'cold warm'."
    if len(words) > MOST_RUNGS:
        return (
            f"it has {len(words):,} words, and a ladder has at most {MOST_RUNGS}."
            " Put a blank line between ladders."
        )
    if not 0 <= len(words) - len(clues) <= 2:
        return (
            f"it has {len(words)} words and {len(clues)} clue{'s' * (len(clues) != 1)}."
            " Give a clue for each word, or for each word between the ends."
        )
    return None
