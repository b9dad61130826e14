"""Checks the values of options and settings, and finds the files that they name.

A value may come from a flag, a project's file, a field of the app or a program. Each passes through
`read_value`, after which a file is always a `Path`.
"""

import operator
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime
from difflib import get_close_matches
from pathlib import Path
from types import MappingProxyType
from typing import Any, SupportsIndex

import msgspec

from generator.declaration import Form, Option
from generator.errors import LadderError, Named, about, within
from generator.words.joining import STANDARD_INPUT, Several, between_commas, parts_of
from generator.words.lists import as_word
from wordlists import builtin
from wordlists.folders import is_named_by_length
from wordlists.reading.source import Content

Values = Mapping[str, Any]
"""Options and settings by name, as they were typed."""

_YEARS = range(1900, 3000)

PASTED = "pasted"
"""A list that was pasted in place of a file is typed as `{pasted = "..."}`."""


class BuiltIn(str):
    """One of an option's built-in names, such as a topic, which is known not to be a file."""


def read_values(values: Values, options: Mapping[str, Option], folder: Path) -> dict[str, Any]:
    """Read those of the values that are among the options and are not None."""
    given = (name for name in options if values.get(name) is not None)
    return {name: read_value(name, options[name], values[name], folder) for name in given}


def read_value(name: str, option: Option, value: Any, folder: Path = Path()) -> Any:
    """Check a value, and return it in its one spelling. Files are sought from `folder`."""
    with about(name):
        if option.form.names_files:
            return _source(name, option, value, folder)
        return _plain(name, option, value)


def parse_date(text: str) -> date:
    """The year comes first, since 04/01/2027 is January in London and April in New York."""
    try:
        day = datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        cause = f"{text!r} is not a date. Give year, month and day, as in 2027-01-04."
        raise LadderError(cause) from None
    if day.year not in _YEARS:
        raise LadderError(f"the year must be from {_YEARS[0]} to {_YEARS[-1]}, not {day.year}.")
    return day


def pasted(text: str) -> Content:
    return Content("your list", text.encode(errors="replace"))


def sources_in(value: object) -> list[str | Path]:
    """Return the names and paths in a value that has been read."""
    if isinstance(value, list | Several):
        return [source for part in value for source in sources_in(part)]
    return [value] if isinstance(value, str | Path) else []


def paths_in(value: object) -> list[Path]:
    return [source for source in sources_in(value) if isinstance(source, Path)]


def _plain(name: str, option: Option, value: Any) -> Any:
    least, most = option.bounds
    separator = "," if option.form is Form.CHOICES else option.separator
    if separator and isinstance(value, list | tuple):
        value = separator.join(_text(name, each) for each in value)
    match option.form:
        case Form.FLAG:
            return _converted(name, value, bool, "true or false")
        case Form.WHOLE:
            expected = f"a whole number from {least} to {most:,}"
            if not least <= (number := _converted(name, value, int, expected)) <= most:
                raise _wrong(name, value, expected)
            return number
        case Form.CHOICE:
            return _choice(name, option, _text(name, value))
        case Form.CHOICES:
            typed = re.findall(r"[^\s,]+", _text(name, value)) or [""]
            chosen = {_choice(name, option, each) for each in typed}
            return ",".join(filter(chosen.__contains__, option.choices))
    text = _text(name, value)
    with within(Named(name)):
        if option.form is Form.WORD:
            as_word(text)  # it is kept as typed, since its lower case depends on the vocabulary
        return option.parse(text)


def _converted(name: str, value: Any, wanted: Any, expected: str) -> Any:
    plain = value.strip() if isinstance(value, str) and wanted in (int, bool) else value
    try:
        if isinstance(plain, SupportsIndex) and not isinstance(plain, int):  # as NumPy's are
            plain = operator.index(plain)
        return msgspec.convert(plain, wanted, strict=False)
    except (msgspec.ValidationError, TypeError, UnicodeError):
        raise _wrong(name, value, expected) from None


def _text(name: str, value: Any) -> str:
    if isinstance(value, str | date):
        return str(value)
    return str(_converted(name, value, int | float, "text"))


def _choice(name: str, option: Option, text: str) -> str:
    if not (choice := option.named(text)):
        raise _wrong(name, text, f"one of {', '.join(option.choices)}")
    return choice


def _wrong(name: str, value: object, expected: str) -> LadderError:
    return LadderError(Named(name), f" must be {expected}, not {repr(value)[:40]}.")


def _source(name: str, option: Option, value: Any, folder: Path) -> Any:
    """A path, a built-in name, pasted text, or a program's own words, pairs or puzzles."""
    form = option.form
    if isinstance(value, str) and "\0" in value:
        raise _wrong(name, value, "a file's name")
    if isinstance(value, Several):
        return Several(_source(name, option, part, folder) for part in value)
    if form is Form.CLUES and isinstance(value, MappingProxyType):  # a program's own
        return value
    if isinstance(value, dict) and PASTED in value and form not in (Form.FILE, Form.PUZZLES):
        return pasted(_text(name, value[PASTED]))
    if form is Form.PUZZLES:
        if isinstance(value, dict) or not isinstance(value, Iterable | os.PathLike):
            raise _wrong(name, value, "a list of puzzles or of their files")
        return [
            _path(each, folder)
            for each in ([value] if isinstance(value, str | os.PathLike) else value)
        ]
    if form is Form.SECRETS and not isinstance(value, str | os.PathLike | Content):
        return _given_secrets(name, value)
    if type(value) is str and (meant := _instead_of_file(value, option, folder)):
        return meant
    if form in (Form.LIST, Form.WORDS) and not isinstance(value, BuiltIn):
        first, *others = parts = parts_of(value, folder)
        return Several(parts) if others else first
    is_pairs = form is Form.PAIRS and not isinstance(value, dict)
    if not is_pairs and not isinstance(value, str | os.PathLike | Content):
        raise _wrong(name, value, "a file's name")
    return _path(value, folder)


def _given_secrets(name: str, value: Any) -> Any:
    """A list of texts, or a table of each one's clue."""
    given = list(value) if isinstance(value, Iterable) and not isinstance(value, Mapping) else value
    wanted = list[str] | dict[str, str | None]
    return _converted(name, given, wanted, "a topic, a file or a list of words")


def _path(value: Any, folder: Path) -> Any:
    if isinstance(value, BuiltIn) or (isinstance(value, str) and value == STANDARD_INPUT):
        return value
    return folder / value if isinstance(value, str | os.PathLike) else value


def _instead_of_file(text: str, option: Option, folder: Path) -> BuiltIn | list[str] | None:
    """Return the built-in name or the typed words that text stands for, if it is not a file."""
    name, path = option.named(text), folder / text
    if name and option.form is Form.FILE:  # a language's code wins over a file
        return BuiltIn(name)
    with suppress(OSError, ValueError):  # such as a name too long to be a file's
        if path.is_file() or (path.is_dir() and any(map(is_named_by_length, path.iterdir()))):
            return None
    if name:
        return BuiltIn(name)
    if option.form.joins_topics:
        _require_only_topics(text, option)
    is_typed = not re.search(r"[/\\]|\.\w", text) and text != STANDARD_INPUT
    if option.form is Form.SECRETS and is_typed:
        # One word is a secret of the user's own, unless it is nearly the name of a topic.
        if "," not in text and get_close_matches(text.lower(), option.choices, 1, 0.87):
            raise _no_such_file([text], option)
        return between_commas(text)
    if option.form is Form.WORDS and "," in text and is_typed:
        return between_commas(text)
    is_list = option.form is Form.WORDS and text in builtin.NAMES
    needs_file = option.form in (Form.WORDS, Form.PAIRS) and not is_list
    if needs_file and "".join(words := text.split()).isalpha() and not os.path.lexists(path):
        raise _no_such_file(words, option)
    return None


def _require_only_topics(text: str, option: Option) -> None:
    """Refuse a topic that is joined to some other word, as in `farm+brids`."""
    if re.fullmatch(r"[a-zA-Z ]+(\+[a-zA-Z ]+)+", text) and any(map(option.named, text.split("+"))):
        wrong = next(each for each in text.split("+") if not option.named(each))
        if wrong in builtin.NAMES:
            raise LadderError(f"{wrong} is a word list and not a topic, so it cannot join one.")
        raise _no_such_file([wrong], option)


def _no_such_file(words: list[str], option: Option) -> LadderError:
    cause = f"{' '.join(words)}: there is no such file"
    if option.choices and len(words) == 1:
        cause += f", and it is not one of the built-in names: {', '.join(option.choices)}"
    with_commas = ", ".join(words) + "," * (len(words) == 1)
    typed = f' Type words with commas, as in "{with_commas}".' * (option.form is not Form.PAIRS)
    return LadderError(f"{cause}.{typed}")
