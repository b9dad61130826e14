"""Reads and checks a user's own catalogue."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from generator.errors import Command, LadderError
from generator.files.text import parse_toml, read_text
from generator.wording.catalogue import PLACEHOLDER, Catalogue, Entry, names_in
from generator.wording.plurals import FORMS, forms_of, rule_of
from generator.wording.spaces import unglued

_MOST_CHARACTERS = 1000

_SETTINGS = {
    "language.code": (
        r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?",
        "a language tag, such as it or pt-BR",
    ),
    "language.thousands": (r"[.,'’ \xa0\u2009\u202f]?", "a point, comma, apostrophe or space"),
    "language.decimal": (r"[.,]", "a point or a comma"),
    "language.group_from": (r"[4-9]", "a number of digits from 4 to 9"),
    "language.paper": (r"letter|a4", "letter or a4"),
    "web.direction": (r"ltr|rtl", "ltr or rtl"),
}
"""Entries that are not prose, each with its pattern and what that means."""

_FREE_CHOICE = {
    r"daily\.(date|answer_for|answer_of\.\d)": {"weekday", "day", "month", "year"},
    r"kind\.[\w-]+\.step": {"old", "new", "word"},
}
"""Entries that are given more values than English uses, and may take any of them."""

RETIRED = {"book.notes"}
"""Entries that an older catalogue may have, and that are no longer printed."""


def own_entries(path: Path, english: Catalogue, warn: Callable[[str], None]) -> dict[str, Entry]:
    """Read a file's entries. A fault that would spoil a page is an error, and others warnings."""
    known = english.entries
    found = {k: v for k, v in _flattened(parse_toml(read_text(path)), known) if k not in RETIRED}
    if not found.keys() & known.keys():
        raise LadderError(
            "it has no entry of a catalogue.",
            Command("Start from", ("language", "-o", "FILE.toml")),
        )
    code = str(_entry("language.code", found.get("language.code", "en"), "en", "en"))
    entries = {key: _entry(key, found[key], known[key], code) for key in found if key in known}
    if missing := [key for key in known if key not in entries]:
        lack = f"{path.name} lacks {len(missing)} of {len(known)} entries, so these stay in English"
        warn(f"{lack}: {', '.join(missing)}.")
    if unknown := [_with_guess(key, missing) for key in found if key not in known]:
        warn(f"{path.name} has entries that nothing uses: {', '.join(unknown)}.")
    if not rule_of(code):
        warn(f"{path.name}: no plural rules are known for '{code}', so English ones are used.")
    if gaps := list(_gaps(entries, known, code)):
        warn(f"{path.name}: {'; '.join(gaps)}.")
    return entries


def _flattened(
    table: Mapping[str, Any], known: Mapping[str, Entry], above: str = ""
) -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and above + key not in known and above.count(".") < 8:
            yield from _flattened(value, known, f"{above}{key}.")
        else:
            yield above + key, value


def _entry(key: str, value: Any, english: Entry, code: str) -> Entry:
    if key in _SETTINGS:
        return _setting(key, value)
    allowed = _free_choice(key) or names_in(english)
    if not isinstance(english, str):
        allowed = allowed | {"count"}
    if not isinstance(value, dict):
        return _prose(key, value, allowed)
    if "count" not in allowed:
        raise LadderError(f"{key} counts nothing, so it takes one text and no plural forms.")
    forms = [form for form in FORMS if form in forms_of(code) or form == "other"]
    for form in value:
        if form not in forms:
            raise LadderError(
                f"{key} has the form '{form}', but the plural forms of language.code '{code}'"
                f" are {', '.join(forms)}."
            )
    if "other" not in value:
        raise LadderError(f"{key} lacks the form 'other', which every table of forms needs.")
    return {form: _prose(f"{key}.{form}", text, allowed) for form, text in value.items()}


def _setting(key: str, value: Any) -> str:
    (pattern, meaning), text = _SETTINGS[key], str(value)
    if key == "language.code":
        language, *rest = re.split("[-_]", text.strip())
        text = "-".join(
            [language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)]
        )
    elif key != "language.thousands":
        text = text.strip().lower()
    if not re.fullmatch(pattern, text):
        raise LadderError(f"{key} should be {meaning}, not {value!r}.")
    return text


def _prose(key: str, value: Any, allowed: set[str]) -> str:
    if not isinstance(value, str):
        raise LadderError(f"{key} should be text in quotes, not {str(value)[:40]}.")
    # A long text may be typed over several lines.
    text = re.sub(r"[ \t]*[\r\n\t][ \r\n\t]*", " ", value.strip("\r\n"))
    if not text or (text.isspace() and key not in ("series.between", "web.arrow")):
        raise LadderError(f"{key} is empty. Translate it, or leave it out to keep the English.")
    if len(text) > _MOST_CHARACTERS:
        raise LadderError(f"{key} has {len(text):,} characters. The most is {_MOST_CHARACTERS:,}.")
    if control := next((c for c in text if unicodedata.category(c) == "Cc"), None):
        raise LadderError(f"{key} has the control character U+{ord(control):04X}. Remove it.")
    choices = f"It may use {_braced(allowed)}." if allowed else "It takes none."
    if unknown := names_in(text) - allowed:
        raise LadderError(f"{key} has the unknown placeholder {_braced(unknown)}. {choices}")
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        raise LadderError(f"{key} has a brace that is not part of a placeholder. {choices}")
    return unicodedata.normalize("NFC", unglued(text))


def _gaps(entries: Mapping[str, Entry], known: Mapping[str, Entry], code: str) -> Iterator[str]:
    """Placeholders that are left out, and plural forms that everyday numbers would need."""
    for key, entry in entries.items():
        if not _free_choice(key) and (unused := names_in(known[key]) - names_in(entry)):
            yield f"{key} leaves out {_braced(unused)}"
    tables = {key: entry for key, entry in entries.items() if not isinstance(entry, str)}
    for form, least in forms_of(code).items():
        if least < 1000 and (keys := [key for key in tables if form not in tables[key]]):
            yield f"'other' stands in for the form '{form}' (as for {least}) in {', '.join(keys)}"


def _free_choice(key: str) -> set[str]:
    return next((names for keys, names in _FREE_CHOICE.items() if re.fullmatch(keys, key)), set())


def _with_guess(key: str, missing: Iterable[str]) -> str:
    close = get_close_matches(key, missing, n=1, cutoff=0.85)
    return f"{key} (did you mean {close[0]}?)" if close else key


def _braced(names: Iterable[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))
