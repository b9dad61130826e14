"""From a user's file to its text or its JSON value: size limits, encodings and line ends."""

import codecs
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordlists.errors import WordFileError
from wordlists.normalise import tidy

MOST_NESTING = 20
MOST_BYTES = 200_000_000
TOO_BIG = f"it is over the limit of {MOST_BYTES // 1_000_000} MB."
_TOO_DEEP = "it is nested too deeply."

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "a compressed file",
    b"PK\x03\x04": "a zip archive or an Office file",
}
_CONTROL = "[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]"
_SAMPLE = 65_536


def describe(source: str | Path) -> str:
    """What to call a source in a message."""
    return "standard input" if source == "-" else str(source)


@contextmanager
def naming(source: str | Path) -> Iterator[None]:
    """Puts the source's name in front of any error about it."""
    try:
        yield
    except WordFileError as error:
        raise WordFileError(f"{describe(source)}: {error}") from None


def read_bytes(source: str | Path) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    try:
        if source == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
        elif Path(source).stat().st_size > MOST_BYTES:
            raise WordFileError(TOO_BIG)
        else:
            with Path(source).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise WordFileError("there is no such file.") from None
    except OSError as error:
        raise WordFileError(f"it cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise WordFileError(f"it is not a usable file name: {error}.") from None
    if len(data) > MOST_BYTES:
        raise WordFileError(TOO_BIG)
    return data


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with every line end as a newline, and the encoding that it was read in."""
    for magic, name in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise WordFileError(f"it is {name}. Save it as plain text.")
    encoding = encoding or _guess(data)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise WordFileError(
            f"line {line} is not valid {encoding.removesuffix('-sig')}. Save the file as UTF-8"
            " (or, for a word list, name its encoding with --encoding)."
        ) from None
    except (LookupError, ValueError):
        raise WordFileError(f"{encoding!r} is not an encoding. Try utf-8 or cp1252.") from None
    text = text.removeprefix("\ufeff").rstrip("\x1a\x00")
    if control := re.search(_CONTROL, text):
        line = text.count("\n", 0, control.start()) + 1
        raise WordFileError(
            f"it is a binary file, or damaged: line {line} has the control character"
            f" U+{ord(control[0]):04X}."
        )
    for line_end in ("\r\n", *"\r\x0b\x0c\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    return text, encoding


def list_text(data: bytes, encoding: str | None, note: Callable[[str], None]) -> str:
    """The tidied text of a list of words or ladders. `note` is told of a guessed encoding."""
    text, used = decode(data, encoding)
    if used == "cp1252" and not encoding:
        note("read as Windows-1252 (--encoding changes that)")
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", text):
        raise WordFileError("it is a web page or XML. Save it as plain text.")
    # Text copied from a chat or a README keeps its code fence.
    return tidy(re.sub(r"(?m)^```\w* *$", "", text) if "```" in text else text)


def parse_json(text: str) -> Any:
    """JSON's value, or an error that names the place."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if is_cut else f"it is not valid JSON ({error.msg})"
        is_loose = not is_cut and text[error.pos] in "/#]},'"
        advice = " JSON allows no comment, single quote or last comma." if is_loose else ""
        place = f"line {error.lineno}, column {error.colno}"
        raise WordFileError(f"{cause} at {place}.{advice}") from None
    except ValueError:
        raise WordFileError("it holds a number that is absurdly long.") from None
    except RecursionError:
        raise WordFileError(_TOO_DEEP) from None
    if _is_too_deep(value):
        raise WordFileError(_TOO_DEEP)
    return value


def _is_too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, list | dict) else []
    for _ in range(MOST_NESTING):
        contents = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in contents for item in items if isinstance(item, list | dict)]
    return bool(level)


def _guess(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    if re.search(_CONTROL, sample.rstrip(b"\x1a\x00").decode("latin-1")):
        return _unmarked_utf16(sample) or "latin-1"  # which shows where the fault is
    if data.isascii():
        return "utf-8"
    # UTF-8 with a damaged spot must not be read as Windows-1252, which would garble the rest.
    lenient = data.decode("utf-8", "replace")
    damaged = lenient.count("\ufffd")
    sound = len(lenient) - len(lenient.encode("ascii", "ignore")) - damaged
    if damaged <= sound:
        return "utf-8"
    if _is_garbled(sample.decode("cp1252", "replace")):
        raise WordFileError(
            "it is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 (or, for a word list, name"
            " its encoding, such as --encoding cp1251, cp1250 or mac-roman)."
        )
    return "cp1252"


def _unmarked_utf16(sample: bytes) -> str | None:
    """In alphabetic text nearly every high byte is small, which also shows the byte order."""
    for encoding, high in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high and sum(byte < 9 for byte in high) > 0.9 * len(high):
            return encoding
    return None


def _is_garbled(text: str) -> bool:
    """Other code pages read as Windows-1252 give runs of accents, or symbols inside words."""
    letters = [c for c in text if c.isalpha()]
    if "\ufffd" in text or sum(not c.isascii() for c in letters) > 0.6 * len(letters) > 2:
        return True
    return bool(re.search("[a-z][ŠŽŸŒƒ]|[a-z][‚„†‡ˆ‰˜¹³¿¼¾£¥][a-z]", text))
