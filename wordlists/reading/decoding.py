"""Turns bytes into text, and JSON text into its value."""

import codecs
import json
import re
from math import inf
from typing import Any

from wordlists.errors import WordFileError
from wordlists.reading.source import Source, read_bytes

MOST_NESTING = 20
UTF_8, WINDOWS_1252 = "UTF-8", "Windows-1252"
ZIP_OPENING = b"PK\x03\x04"

_ENCODINGS = {"utf_8": UTF_8, "utf_16": "UTF-16", "utf_32": "UTF-32", "cp1252": WINDOWS_1252}
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "a compressed file",
    ZIP_OPENING: "a zip archive or an Office file",
}


def read_text(source: Source) -> str:
    """Return the text of a source, with every line end as a newline."""
    return decode(read_bytes(source))[0]


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """Return the text, with every line end as a newline, and the name of its encoding."""
    for opening, name in _OTHER_FORMATS.items():
        if data.startswith(opening):
            raise WordFileError(f"it is {name}. Save it as plain text.")
    encoding = encoding or _detect_encoding(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff").rstrip("\x1a\x00")
    except UnicodeError as error:
        raise WordFileError(f"it is not valid {encoding}: {error}.", "encoding") from None
    except (LookupError, ValueError):
        cause = f"{encoding!r} is not an encoding."
        raise WordFileError(cause, "encoding", ["utf-8", "cp1252"]) from None
    if control := re.search("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise WordFileError(
            f"it is binary, damaged or not {encoding}: line {line} has the control character"
            f" U+{ord(control[0]):04X}. Save it as UTF-8 text.",
            "encoding",
            ["utf-16-le"] if control[0] == "\0" else [],
        )
    for line_end in ("\r\n", *"\r\x0b\x0c\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    return text, UTF_8 if codecs.lookup(encoding).name.startswith("utf-8") else encoding


def _detect_encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    # The library scores text as prose, which a list is not. So its score only rules out a garbled
    # Windows-1252, and never text that is valid Unicode.
    matches = from_bytes(
        data, cp_isolation=[*_ENCODINGS], threshold=inf, preemptive_behaviour=False
    )
    possible = {m.encoding for m in matches if m.encoding != "cp1252" or m.chaos < 1}
    for encoding, name in _ENCODINGS.items():
        if encoding in possible:
            return name
    raise WordFileError(
        "it is binary, or it is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.",
        "encoding",
        ["cp1251", "cp1250", "mac-roman", "utf-16-le"],
    )


def parse_json(text: str) -> Any:
    """Return the value of JSON text. An error has the parser's own message and position."""
    too_deep = WordFileError("it is nested too deeply.")
    try:
        value = json.loads(text)
    except ValueError as error:
        raise WordFileError(f"it is not valid JSON: {error}.") from None
    except RecursionError:
        raise too_deep from None
    level = [value] if isinstance(value, list | dict) else []
    for _ in range(MOST_NESTING):
        contents = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in contents for item in items if isinstance(item, list | dict)]
    if level:
        raise too_deep
    return value
