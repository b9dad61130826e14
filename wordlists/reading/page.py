"""One file, and the views of it that the forms ask for. Each is worked out once, when needed."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from wordlists.errors import WordFileError
from wordlists.reading.cells import SAMPLE, Row
from wordlists.reading.decoding import list_text
from wordlists.reading.delimited import find_delimiter, records
from wordlists.reading.entries import MOST_WORDS, TOO_MANY, Entries
from wordlists.reading.lines import COMMENT, content, uncommented
from wordlists.reading.tables import read_table


@dataclass
class Page:
    """A file's bytes, what the user said about them, and where its words go."""

    path: Path
    data: bytes
    encoding: str | None
    column: str | None
    want_clues: bool
    into: Entries

    @property
    def is_csv(self) -> bool:
        return self.path.suffix.lower() in (".csv", ".tsv")

    @cached_property
    def text(self) -> str:
        return list_text(self.data, self.encoding, self.into.note)

    @cached_property
    def lines(self) -> list[str]:
        """The records that hold entries."""
        _refuse_too_many(self.text)
        if re.fullmatch("[a-z\n]*", self.text):  # the usual large list, which needs no more
            return self.text.split()
        lines = records(self.text)
        if " # " in self.text:
            lines = [uncommented(s, self.want_clues) if " # " in s else s for s in lines]
        plain = (line for line in lines if line.strip() and not COMMENT.match(line.strip()))
        return content(lines, find_delimiter(list(islice(plain, SAMPLE))), self.into)

    @cached_property
    def sample(self) -> list[str]:
        return self.lines[:SAMPLE]

    @cached_property
    def body(self) -> list[str]:
        """The sample without its first line, which may be a title."""
        return [line.strip() for line in self.sample[1:] or self.sample]

    def read_table(
        self, rows: list[Row], column: str | None = None, header: Row | None = None
    ) -> None:
        """Add the words of some rows, from the user's column unless the form names one."""
        read_table(rows, column or self.column, self.into, self.want_clues, header)

    def refuse_too_many_cells(self, delimiter: str) -> None:
        if sum(len(line.replace(delimiter, " ").split()) for line in self.lines) > MOST_WORDS:
            raise WordFileError(TOO_MANY)


def _refuse_too_many(text: str) -> None:
    """Count before splitting: 200 MB of short lines would take gigabytes as a list."""
    lines = text.count("\n") + 1
    if lines > MOST_WORDS and next(islice(re.finditer(r"\S.*", text), MOST_WORDS, None), None):
        raise WordFileError(TOO_MANY)
    if max(map(text.count, ",; \t")) > max(MOST_WORDS, 100 * lines):
        raise WordFileError(TOO_MANY)
