"""A project's word lists, pictures and fonts: taking them in, and saying what was read."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.declaration import Form
from generator.errors import Fix, LadderError
from generator.files.locks import locked
from generator.files.writer import write_file
from generator.project.fields import option_at, values_by_key
from generator.project.folder import ATTACHMENTS, free_name, make_folder, plain_parts
from generator.project.model import Project
from generator.words.sources import MOST_SPELLINGS, Reading
from wordlists import builtin
from wordlists.reading.entries import SHORT_LIST, Entries
from wordlists.reading.notes import one_line, quote
from wordlists.reading.source import Content
from wordlists.slips import likely_slips

_MOST_SHOWN = 30
_USUAL = Reading()


class ListAccount(NamedTuple):
    """What was read from a list, for the user to check."""

    total: int
    shown: list[str]
    """The first few."""
    skipped: Sequence[str] = ()
    notes: Sequence[str] = ()
    entries: Sequence[str] = ()
    """Every entry of a short list of words, as typed, for the user to correct."""
    left: Sequence[str] = ()
    """All the other text of such a list."""
    slips: Mapping[str, str] = {}
    """Its likely slips, each with what may be meant."""
    readings: Sequence[Sequence[str]] = ()
    """For a list that can be read in several ways, the entries of each."""


def attach(project: Project, file_name: str, content: bytes) -> str:
    """Keep a file with the project, and give the name that an option knows it by."""
    stem, suffix = plain_parts(file_name)
    stem = f"{ATTACHMENTS}/{stem}"
    path = project.file(stem + suffix)
    with locked([project.file(ATTACHMENTS)]):  # or two uploads would take the same free name
        if path.is_file() and path.read_bytes() == content:
            return stem + suffix
        make_folder(project.file(ATTACHMENTS))
        name = free_name(stem, suffix, project.folder)
        write_file(project.file(name), content)
    return name


def what_was_read(project: Project, key: str) -> ListAccount | None:
    """Return None for a field that holds no list of the user's."""
    option, values = option_at(project, key), values_by_key(project)
    scope, _, name = key.partition(".")
    source = project.read({name: values.get(key)}, {name: option}).get(name)
    if option.form is Form.FILE or not isinstance(source, Path | Content):
        return None
    encoding, column = (values.get(f"{scope}.{each}") for each in ("encoding", "column"))
    reading = Reading(encoding and str(encoding), column and str(column))
    if option.form is Form.PAIRS:
        found = reading.ladders(source)
        shown = [" → ".join(each.words) for each in found.entries]
        unread, notes = list(map(str, found.unread)), [note.text for note in found.notes]
        return ListAccount(len(shown), shown[:_MOST_SHOWN], unread, notes)
    if option.form is Form.SECRETS:
        shown = [": ".join(filter(None, each)) for each in reading.secrets(source)]
        return ListAccount(len(shown), shown[:_MOST_SHOWN])
    if option.form is Form.CLUES:
        entries = reading.entries(source, want_clues=True)
        return _account(entries, [f"{word}: {clue}" for word, clue in entries.clues.items()])
    account, _ = read_word_list(source, reading)
    # Only making opens the user's own dictionary, so it alone can tell what that lacks.
    lists = (values.get(f"{scope}.{each}") for each in ("words", "referee"))
    is_built_in = all(each in (None, *builtin.NAMES) for each in lists)
    return account if is_built_in else account._replace(slips={})


def read_word_list(
    source: Path | Content, reading: Reading = _USUAL
) -> tuple[ListAccount, list[str]]:
    """Read a list of words. Also return its entries as they were typed, however many they are."""
    try:
        entries = reading.entries(source, needs_words=False)
    except LadderError as error:
        if readings := _readings(source, reading, error.message.fixes):
            return ListAccount(0, [], readings=readings), []
        raise
    typed = list(dict.fromkeys(entries.typed))
    account = _account(entries, sorted(entries.words))
    if len(typed) <= SHORT_LIST and not entries.frequencies:  # a correction would lose those
        others = (*chain(*entries.skipped.values()), *entries.unread)
        left = [text for text in dict.fromkeys(map(one_line, others)) if text not in typed]
        account = account._replace(entries=typed, left=left[:SHORT_LIST], slips=likely_slips(typed))
    return account, typed


def _readings(source: Path | Content, reading: Reading, fixes: Sequence[Fix]) -> list[list[str]]:
    """Return the entries that each choice of column gives without loss, if the list is short."""
    found = []
    for column in (str(fix["column"]) for fix in fixes if "column" in fix):
        with suppress(LadderError):
            entries = reading._replace(column=column).entries(source, needs_words=False)
            if len(entries.typed) > MOST_SPELLINGS:
                return []
            found += [tuple(dict.fromkeys(entries.typed))] * (not entries.lost)
    return list(map(list, dict.fromkeys(found)))


def _account(entries: Entries, read: list[str]) -> ListAccount:
    named = (entry for each in entries.skipped.values() for entry in each[: _MOST_SHOWN + 1])
    left = list(dict.fromkeys(map(quote, named)))
    causes = ", ".join(f"{len(each):,} {why}" for why, each in entries.skipped.items())
    more = " …" * (len(left) > _MOST_SHOWN)
    skipped = [f"{', '.join(left[:_MOST_SHOWN])}{more} ({causes})"] if left else []
    return ListAccount(len(read), read[:_MOST_SHOWN], skipped, [n.text for n in entries.notes])
