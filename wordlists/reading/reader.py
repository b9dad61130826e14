"""The one reader of users' word files, whatever form they have."""

from functools import cache
from pathlib import Path

from wordlists.errors import WordFileError
from wordlists.folders import is_named_by_length
from wordlists.normalise import Alphabet, alphabet_of
from wordlists.reading.decoding import MOST_BYTES, TOO_BIG, naming, read_bytes
from wordlists.reading.entries import Entries, clue_fault, quote
from wordlists.reading.forms import form_of
from wordlists.reading.page import Page


def read_words(
    source: str | Path,
    *,
    encoding: str | None = None,
    column: str | None = None,
    want_clues: bool = False,
    alphabet: Alphabet | None = None,
) -> Entries:
    """The words of a file, a folder of files by length, or standard input (`-`).

    The alphabet is worked out from the words, unless it is given.
    """
    read_once = cache(read_bytes)  # standard input cannot be read again

    def read(entries: Entries) -> Entries:
        with naming(source):
            files = _files(source, entries)
        for file in files:
            with naming(file):
                page = Page(Path(file), read_once(file), encoding, column, want_clues, entries)
                form = form_of(page)
                entries.forms.append(form.name)
                form.read(page)
        return entries

    entries = read(Entries(alphabet))
    entries.alphabet = alphabet or alphabet_of([*entries.dotted, *entries.words])
    if not alphabet and entries.alphabet is Alphabet.TURKIC:
        # What I stands for is known only once every word has been seen.
        entries = read(Entries(Alphabet.TURKIC))
        entries.note("I is taken as the capital of ı, and İ of i")
    with naming(source):
        _require_enough(entries, column, want_clues)
    if want_clues:
        _warn_of_clues(entries)
    return entries


def _require_enough(entries: Entries, column: str | None, want_clues: bool) -> None:
    if not entries.words:
        raise WordFileError(f"it holds no words ({entries.summary()}).")
    lost, total = len(entries.lost), len(entries.words) + entries.skipped.total()
    if not column and lost > 1 and 4 * lost > total:
        raise WordFileError(
            f"{lost:,} of its {total:,} entries would be lost, such as {quote(entries.lost[0])}"
            f" ({entries.summary()}). Put each word alone on a line, or use --column 1 to take what"
            " can be read of the first column, or --column all for every word."
        )
    if want_clues and not entries.clues:
        raise WordFileError("it holds no clues. Put each word and its clue in two columns.")


def _warn_of_clues(entries: Entries) -> None:
    faulty: dict[str, list[str]] = {}
    for word, clue in entries.clues.items():
        if fault := clue_fault(word, clue):
            faulty.setdefault(fault, []).append(word)
    for fault, (word, *others) in faulty.items():
        more = f", like {len(others):,} more" if others else ""
        entries.note(f"warning: the clue for '{word}' {fault} ({quote(entries.clues[word])}){more}")


def _files(source: str | Path, entries: Entries) -> list[str | Path]:
    try:
        if source in ("-", "") or not Path(source).is_dir():
            return [source]
        inside = sorted(p for p in Path(source).iterdir() if p.is_file() and p.name[0] not in ".~")
        numbered = list(filter(is_named_by_length, inside))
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
