"""The one reader of users' word files, whatever form they have."""

import re
from pathlib import Path

from wordlists.decoding import MOST_BYTES, TOO_BIG, decode, read_bytes
from wordlists.entries import Entries
from wordlists.errors import WordFileError
from wordlists.normalise import tidy
from wordlists.text_forms import read_text


def read_words(
    source: str | Path,
    *,
    encoding: str | None = None,
    column: str | None = None,
    want_clues: bool = False,
) -> Entries:
    """The words of a file, a folder of files by length, or standard input (`-`)."""
    entries = Entries()
    place = source
    try:
        for place in _files(source, entries):
            _read_file(place, encoding, column, entries, want_clues)
        place = source
        if not entries.words:
            raise WordFileError(f"it holds no words ({entries.summary()}).")
        if want_clues and not entries.clues:
            raise WordFileError("it holds no clues. Put each word and its clue in two columns.")
    except WordFileError as error:
        raise WordFileError(f"{describe(place)}: {error}") from None
    return entries


def describe(source: str | Path) -> str:
    """What to call a source in a message."""
    return "standard input" if source == "-" else str(source)


def _files(source: str | Path, entries: Entries) -> list[str | Path]:
    try:
        if source in ("-", "") or not Path(source).is_dir():
            return [source]
        inside = sorted(p for p in Path(source).iterdir() if p.is_file() and p.name[0] not in ".~")
        numbered = [path for path in inside if re.search(r"\d", path.stem)]
        size = sum(path.stat().st_size for path in numbered)
    except OSError as error:
        raise WordFileError(f"it cannot be read: {error.strerror}.") from None
    if not numbered:
        raise WordFileError("it is a folder without files named by length, such as WORDS5.TXT.")
    if size > MOST_BYTES:
        raise WordFileError(TOO_BIG)
    for path in inside:
        if path not in numbered:
            entries.skip("file not named by length", path.name)
    return [*numbered]


def _read_file(
    source: str | Path, encoding: str | None, column: str | None, into: Entries, want_clues: bool
) -> None:
    data = read_bytes(source)
    if data.startswith(b"PK\x03\x04"):
        from wordlists.documents import read_workbook

        read_workbook(data, column, into, want_clues)
        return
    text, used = decode(data, encoding)
    if used == "cp1252" and not encoding:
        into.note("read as Windows-1252 (--encoding changes that)")
    text, suffix = tidy(text), Path(source).suffix.lower()
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", text):
        raise WordFileError("it is a web page or XML. Save it as plain text.")
    if re.match(r'\s*[\[{]\s*["\[\]{}]', text) or (suffix == ".json" and re.search("[{[]", text)):
        from wordlists.documents import read_json

        read_json(text, column, into, want_clues)
    else:
        read_text(text, suffix, column, into, want_clues)
