"""The catalogue: all the text that a solver reads, by key.

An entry is a whole sentence or label, with `{name}` where a value goes. One that depends on a
number is a table of plural forms, of which `count` picks one.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from generator.kinds import KINDS
from generator.provenance import Provenance
from wordlists.dialect import Dialect

Entry = str | Mapping[str, str]

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Catalogue:
    """One language's entries, by dotted keys such as `book.contents`."""

    entries: Mapping[str, Entry]

    def __hash__(self) -> int:
        return len(self.entries)

    def __call__(self, key: str, /, **values: object) -> str:
        """An entry, filled in. One pass, so that braces in a user's text stay as they are."""
        entry = self.entries[key]
        if not isinstance(entry, str):
            entry = entry["one" if values["count"] == 1 else "other"]
        if "count" in values:
            values["count"] = f"{values['count']:,}".replace(",", self("language.thousands"))
        return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), entry)

    def table(self, name: str) -> dict[str, Entry]:
        """The entries under one heading, unfilled, for a template or a script."""
        start = f"{name}."
        return {k.removeprefix(start): v for k, v in self.entries.items() if k.startswith(start)}

    def series(self, items: Sequence[str], key: str) -> str:
        """Items in a row, with the last joined on by the entry at `key`."""
        *first, last = items
        joined = self("series.between").join(first)
        return self(key, first=joined, last=last) if first else last


def catalogue_for(*made: Provenance) -> Catalogue:
    """The wording of a set, or of several that are printed together: British if any of them is."""
    return english(Dialect.UK if any(each.dialect is Dialect.UK for each in made) else Dialect.US)


def english(dialect: Dialect = Dialect.US) -> Catalogue:
    kinds = {"kind": {name: kind.wording for name, kind in KINDS.items()}}
    overlay = _bundled("en-GB") if dialect is Dialect.UK else {}
    return Catalogue({**_bundled("en"), **dict(_flattened(kinds)), **overlay})


@cache
def _bundled(code: str) -> dict[str, Entry]:
    text = Path(__file__).with_name(f"{code}.toml").read_text(encoding="utf-8")
    return dict(_flattened(tomllib.loads(text)))


def _flattened(table: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, Entry]]:
    for key, value in table.items():
        if isinstance(value, str) or "other" in value:
            yield above + key, value
        else:
            yield from _flattened(value, f"{above}{key}.")
