"""What the person who makes puzzles is told, in a form that each front end can word for itself."""

import os
import shlex
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple, Self

from models.errors import LadderError


class Named(NamedTuple):
    """An option that a message mentions, and any value that it gives it."""

    option: str
    value: str | int | None = None


Spelling = Callable[[Named], str]


def as_flag(named: Named) -> str:
    flag = f"--{named.option.rstrip('_').replace('_', '-')}"  # from_ is --from
    return flag if named.value is None else f"{flag} {named.value}"


class Message(str):
    """Text that remembers which of its parts are options. As plain text it spells them as flags."""

    parts: tuple[str | Named, ...]
    about: str | None
    """The option at fault, where one is."""

    def __new__(cls, *parts: str | Named, about: str | None = None) -> Self:
        inner = [part for part in parts if isinstance(part, Message)]
        flat = [p for part in parts for p in (part.parts if isinstance(part, Message) else [part])]
        message = super().__new__(cls, _spelt(flat, as_flag))
        message.parts = tuple(flat)
        message.about = about or next((part.about for part in inner if part.about), None)
        return message

    def worded(self, spelling: Spelling) -> "Message":
        return Message(_spelt(self.parts, spelling), about=self.about)


Tick = Callable[[int], None]
"""Told of each item that is done, and of 0 while a search goes on."""


class Reporter(NamedTuple):
    """Where work reports. `progress` takes a total and a label."""

    say: Callable[[str], None] = lambda line: None
    progress: Callable[[int, str], AbstractContextManager[Tick]] = lambda total, label: nullcontext(
        lambda done: None
    )


SILENT = Reporter()


def message_of(error: LadderError) -> Message:
    return Message(*error.args)


@contextmanager
def reworded(change: Callable[[Message], Message]) -> Iterator[None]:
    """Change the message of any expected error raised inside, and keep its type."""
    try:
        yield
    except LadderError as error:
        raise type(error)(change(message_of(error))) from None


def within(place: str) -> AbstractContextManager[None]:
    """Put a place, if there is one, in front of any error raised inside."""
    return reworded(lambda message: Message(place and f"{place}: ", message))


def about(option: str) -> AbstractContextManager[None]:
    """Lay any error raised inside to one option."""
    return reworded(lambda message: Message(message, about=option))


def joined(parts: Iterable[str | Named], between: str) -> Message:
    return Message(*[piece for part in parts for piece in (between, part)][1:])


def either(choices: Iterable[str | Named]) -> Message:
    *first, last = choices
    return Message(joined(first, ", "), " or " * bool(first), last)


def as_command(*arguments: object) -> str:
    """To paste into a terminal. Windows takes only double quotes."""
    spelt = [str(argument) for argument in arguments]
    if os.name == "nt":
        return " ".join(f'"{each}"' if " " in each else each for each in spelt)
    return shlex.join(spelt)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _spelt(parts: Iterable[str | Named], spelling: Spelling) -> str:
    return "".join(spelling(part) if isinstance(part, Named) else part for part in parts)
