"""Reads a user's file of words or clues, whatever form it has."""

from pathlib import Path

from wordlists.errors import WordFileError, within
from wordlists.folders import is_named_by_length
from wordlists.normalise import Alphabet, alphabet_of, is_letters
from wordlists.reading.decoding import UTF_8, WINDOWS_1252
from wordlists.reading.entries import EVERY_COLUMN, Entries, clue_fault
from wordlists.reading.notes import Note, quote
from wordlists.reading.source import Content, Source, read_bytes, require_size, suffix_of
from wordlists.reading.tables.load import load_tables
from wordlists.reading.tables.rows import Table
from wordlists.reading.tables.workbook import RECALCULATE
from wordlists.reading.words.forms import read_table
from wordlists.reading.words.hunspell import is_hunspell, read_hunspell


def read_words(
    source: Source,
    *,
    encoding: str | None = None,
    column: str | None = None,
    want_clues: bool = False,
    alphabet: Alphabet | None = None,
    needs_words: bool = True,
) -> Entries:
    """Read a file, a folder of files named by length, standard input (`-`) or content.

    The alphabet is worked out from the words, unless it is given. Unless it `needs_words`, a list
    may have only entries such as `can't`.
    """
    files, others = _files(source)
    contents = [(file, read_bytes(file)) for file in files]

    def read(entries: Entries) -> Entries:
        for name in others:
            entries.skip("file not named by length", name)
        for file, data in contents:
            with within(file.name if isinstance(file, Path) and file is not source else None):
                _read_file(file, data, encoding, column, want_clues, entries)
        return entries

    entries = read(Entries(alphabet))
    dotted = [entry for entry in entries.typed if "İ" in entry and is_letters(entry)]
    entries.alphabet = alphabet or alphabet_of([*dotted, *entries.words])
    if not alphabet and entries.alphabet is Alphabet.TURKIC:
        # What I stands for is known only once every word has been seen.
        entries = read(Entries(Alphabet.TURKIC))
        entries.note(Note("I is taken as the capital of ı, and İ of i"))
    _require_enough(entries, column, want_clues, needs_words)
    _warn_of_clues(entries)
    return entries


def _files(source: Source) -> tuple[list[Source], list[str]]:
    """Return the files to read, and the names of a folder's other files."""
    try:
        if isinstance(source, Content) or source in ("-", "") or not Path(source).is_dir():
            return [source], []
        inside = sorted(p for p in Path(source).iterdir() if p.is_file() and p.name[0] not in ".~")
        numbered = list(filter(is_named_by_length, inside))
        require_size(sum(path.stat().st_size for path in numbered))
    except OSError as error:
        raise WordFileError(f"it cannot be read: {error.strerror}.") from None
    if not numbered:
        raise WordFileError("it is a folder without files named by length, such as WORDS5.TXT.")
    return [*numbered], [path.name for path in inside if path not in numbered]


def _read_file(
    file: Source,
    data: bytes,
    encoding: str | None,
    column: str | None,
    want_clues: bool,
    into: Entries,
) -> None:
    tables: list[Table] = []
    if is_hunspell(file, data):
        used = read_hunspell(file, data, encoding, into)
    else:
        tables, used = load_tables(data, suffix_of(file), encoding)
    if used != UTF_8:
        into.encoding = used
    if used == WINDOWS_1252 and not encoding:
        into.note(Note("its encoding is a guess, so check any accented letters"))
    if len(sheets := [repr(table.name) for table in tables if table.format == "a workbook"]) > 1:
        into.note(Note(f"read the sheets {', '.join(sheets)}"))
    for table in tables:
        for reason, text in table.skipped:
            into.skip(reason, text)
        for cell, number in table.uncomputed.items():
            is_lost = not table.rows[number - 1].cells
            into.skip("formula without a value", f"{table.name}!{cell}", is_lost)
            into.note(Note(RECALCULATE, is_warning=True))
        if 4 * len(table.uncomputed) > len(table.rows) and len(into.lost) > 1:
            raise WordFileError(f"some cells of {table.name!r} are empty: {RECALCULATE}.")
        with within(f"sheet {table.name!r}" if sheets else None):
            read_table(table, column, want_clues, suffix_of(file) in (".csv", ".tsv"), into)
        into.add_all(table.tail)


def _require_enough(
    entries: Entries, column: str | None, want_clues: bool, needs_words: bool
) -> None:
    lost, total = len(entries.lost), len(entries.words) + entries.count_skipped()
    if not (entries.words if needs_words else entries.typed):
        raise WordFileError(f"it holds no words{f' ({entries.summary()})' if total else ''}.")
    if not column and lost > 1 and 4 * lost > total:
        raise WordFileError(
            f"{lost:,} of its {total:,} entries would be lost, such as {quote(entries.lost[0])}."
            " Put each word alone on a line.",
            "column",
            [1, EVERY_COLUMN],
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
        text = f"the clue for '{word}' {fault} ({quote(entries.clues[word])}){more}"
        entries.note(Note(text, is_warning=True))
