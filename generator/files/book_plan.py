"""What a book is to be made from, whether a book.toml says so or a front end does."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.making.request import Request
from generator.messages import Message, Reporter, Spelling
from generator.puzzle_set import PuzzleSet
from generator.render.print.book.settings import Settings


@dataclass(frozen=True)
class Stored:
    """A section whose puzzles come from a file."""

    puzzles: PuzzleSet
    title: str | None = None
    shuffle_clues: bool = False


@dataclass(frozen=True)
class New:
    """A section whose puzzles have yet to be made."""

    request: Request
    title: str | None = None
    place: str = ""
    """Its part of book.toml, for messages."""
    is_grouped: bool = False
    """Whether ladders of one size go together within each grade, which makes tidier pages."""


@dataclass(frozen=True)
class BookPlan:
    settings: Settings
    sections: Sequence[Stored | New]
    source: str = ""
    """The book.toml that it came from, if any."""
    spelling: Spelling | None = None
    """How its sections' options were written, if not as the front end's."""
    inputs: Sequence[Path] = ()
    """The files that its book.toml names."""
    is_preset: bool = False
    """If so, no file of the user's can repeat it."""

    def worded(self, message: Message) -> Message:
        return message.worded(self.spelling) if self.spelling else message

    def reporting(self, reporter: Reporter) -> Reporter:
        return reporter._replace(say=lambda line: reporter.say(self.worded(Message(line))))
