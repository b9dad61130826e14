"""How an option or a setting is declared: as an annotation on the field of a dataclass.

Flags, the keys of a project's file, the app's fields and the keywords of `generate` are all read
from these declarations.
"""

from collections.abc import Callable, Collection
from dataclasses import fields
from enum import Enum, auto
from typing import Any, NamedTuple

from wordlists.builtin import OTHER_NAMES


class Form(Enum):
    """The sort of value that an option takes. Each front has one way to take each sort."""

    FLAG = auto()
    WHOLE = auto()
    TEXT = auto()
    CHOICE = auto()
    CHOICES = auto()  # one or more, typed with commas
    WORD = auto()
    # The rest may name files.
    LIST = auto()  # a whole word list: a built-in name, a file, or the words
    WORDS = auto()  # some words of the user's: a topic, a file, or the words
    CLUES = auto()  # a file of words and their clues
    PUZZLES = auto()  # puzzle files, or puzzles from a program
    PAIRS = auto()  # a file of pairs or ladders, or the built-in pairs
    SECRETS = auto()  # a topic, a file of words or phrases with any clues, or those typed
    FILE = auto()  # a picture, a font or a catalogue

    @property
    def names_files(self) -> bool:
        return self.value >= Form.LIST.value

    @property
    def joins_topics(self) -> bool:
        """Whether several built-in names may be given, as in `farm+birds`."""
        return self in (Form.WORDS, Form.SECRETS)


class Option(NamedTuple):
    form: Form
    help: str | None
    """None for a key of a project's file that has no flag."""
    metavar: str | None = None
    default: str | int | None = None
    """What holds when it is not given, where the field's own default is None."""
    choices: Collection[str] = ()
    """For an option that may name a file, these are the built-in names that it takes besides."""
    bounds: tuple[int, int] = (1, 9999)
    parse: Callable[[str], str] = str
    """Checks text, and gives it in its one spelling. It raises `LadderError`."""
    separator: str = ""
    """If set, a list of texts or a repeated flag is joined with this."""
    is_negatable: bool = False
    """Whether its flag has a --no- form."""
    is_stored: bool = False
    """Whether a puzzle file records it, so that a replacement keeps to it."""
    is_book_wide: bool = False
    """Whether it leaves a section's kind and size alone, so that its flag can apply to them all."""
    narrows: bool = False
    """Whether it can cause a shortage."""
    implies_clues: bool = False
    """Whether giving it turns `clues` on."""

    def named(self, value: object) -> str | None:
        """Return the choice that text names, if it names one."""
        if not isinstance(value, str):
            return None
        typed = value.lower().split("+") if self.form.joins_topics else [value.lower()]
        names = sorted({OTHER_NAMES.get(name, name) for name in map(str.strip, typed)})
        return "+".join(names) if all(name in self.choices for name in names) else None


def declared(record: Any) -> dict[str, Option]:
    """Return the options of a dataclass by name, in order, each with the default of its field."""
    found = {}
    for field in fields(record):
        option: Option = vars(field.type)["__metadata__"][0]
        found[field.name] = option._replace(
            default=option.default or getattr(record, field.name) or None
        )
    return found
