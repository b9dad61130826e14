"""One language's text, and how its entries are filled in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.wording.plurals import form_of

Entry = str | Mapping[str, str]

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Catalogue:
    """One language's entries, by dotted keys such as `book.contents`."""

    entries: Mapping[str, Entry]

    def __hash__(self) -> int:
        """Cheap, since a catalogue is part of a cache's key. Equality compares the entries."""
        return len(self.entries)

    def __call__(self, key: str, /, **values: object) -> str:
        """An entry, filled in. One pass, so that braces in a user's text stay as they are."""
        entry = self.entries[key]
        if "count" in values:
            count = int(str(values["count"]))
            entry = entry if isinstance(entry, str) else self._form(entry, count)
            values["count"] = self._numeral(count)
        return PLACEHOLDER.sub(lambda match: str(values[match[1]]), str(entry))

    @property
    def code(self) -> str:
        """The language's tag, such as de or en-GB."""
        return self("language.code")

    @property
    def is_english(self) -> bool:
        return self.code.partition("-")[0] == "en"

    def table(self, name: str) -> dict[str, Entry]:
        """The entries under one heading, unfilled, for a template or a script."""
        start = f"{name}."
        return {k.removeprefix(start): v for k, v in self.entries.items() if k.startswith(start)}

    def series(self, items: Sequence[str], key: str) -> str:
        """Items in a row, with the last joined on by the entry at `key`."""
        *first, last = items
        joined = self("series.between").join(first)
        return self(key, first=joined, last=last) if first else last

    def opening(self, words: str) -> str:
        """Capitalise the first letter and leave the rest, so that a German noun keeps its own."""
        is_dotted = words[:1] == "i" and self.code.partition("-")[0] in ("tr", "az")
        return ("İ" if is_dotted else words[:1].upper()) + words[1:]

    def _form(self, forms: Mapping[str, str], count: int) -> str:
        """Pick a plural form. "One puzzle" cannot stand for 21, though Russian's `one` has both."""
        name, other = form_of(count, self.code), forms["other"]
        form = forms.get(name, other)
        if name == "one" and count != 1 and names_in(form) < names_in(other):
            return other
        return form

    def _numeral(self, number: int) -> str:
        if len(str(number)) < int(self("language.group_from")):
            return str(number)
        return f"{number:,}".replace(",", self("language.thousands"))


def names_in(entry: Entry) -> set[str]:
    """An entry's placeholders, in any of its forms."""
    forms = [entry] if isinstance(entry, str) else entry.values()
    return {name for form in forms for name in PLACEHOLDER.findall(form)}
