"""A set's seed, options and lists, as a puzzle file holds them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from generator.declaration import Form
from generator.errors import LadderError, as_key, within
from generator.files.puzzle_record import Words, as_ladder
from generator.files.records import Table, as_table, overlaid, read_record
from generator.options import OPTIONS, OWN, STORED_LISTS, STORED_VALUES, Options
from generator.provenance import Entries, ListRecord, Provenance
from generator.values import read_value
from generator.words.lists import as_word
from wordlists import builtin

_ROLES = ("vocabulary", "referee")
_OPTION_AT = {"clues" if name == "clue_file" else name: name for name in (*STORED_LISTS, "pairs")}
"""For each key of `lists` but the roles, the option whose contents it holds."""

# The first release checked only these, so nonsense anywhere else is kept as an unknown key.
_CHECKED_OPTIONS = ("length", "difficulty", "start", "end")
_CHECKED_LIST_KEYS = ("name", "words", "lengths", "frequencies")


class _Header(Struct):
    seed: int | None = None
    year_made: int | None = None
    options: dict[str, Any] = {}
    lists: dict[str, Any] = {}


class _WordList(Struct):
    name: str
    sha256: str | None = None
    lengths: tuple[Annotated[int, Meta(ge=1, le=1000)], ...] | None = None
    words: tuple[str, ...] | None = None
    english: bool | None = None
    rarity_judged: bool | None = None
    frequencies: dict[str, int | float] | None = None
    screened: bool | None = None
    alphabet: str | None = None
    edition: Annotated[int, Meta(ge=1, le=builtin.EDITION)] | None = None
    dialect: Literal["us", "uk"] | None = None
    base: Literal["kids", "common", "standard", "full"] | None = None
    lang: str | None = None
    names: tuple[str, ...] | None = None
    named: bool | None = None


class _Contents(Struct, omit_defaults=True):
    """What an option's file held, or the built-in name that the option was given."""

    name: str | None = None
    words: tuple[str, ...] | None = None
    ladders: tuple[Words, ...] | None = None
    clues: dict[str, str] | None = None
    secrets: tuple[str, ...] | None = None


def provenance_table(made: Provenance) -> Table:
    lists = {role: _given(vars(getattr(made, role))) for role in _ROLES}
    for key, name in _OPTION_AT.items():
        if name in made.contents or name in made.names:
            lists[key] = as_table(_contents(name, made))
    if made.used_secrets:
        lists["avoid"] = {**lists.get("avoid", {}), "secrets": made.used_secrets}
    options = _given({name: getattr(made.options, name) for name in STORED_VALUES})
    top = {"seed": made.seed, **_given({"year_made": made.year_made})}
    return overlaid({**top, "options": options, "lists": lists}, made.unknown)


def provenance_from(table: Table) -> Provenance:
    """Read a file's header. What is not understood is kept in its place, and is written back."""
    header, unknown = read_record(_Header, table, lenient=["seed", "year_made"])
    with within("'options'"):
        options = _options(header.options)
    lists = {"vocabulary": ListRecord("common"), "referee": ListRecord("full")}
    contents, names, unread = {}, {}, dict(header.lists)
    used_secrets: tuple[str, ...] = ()
    for key, entry in header.lists.items():
        with within(f"'lists', '{key}'"):
            if key in _ROLES:
                lists[key], unread[key] = _word_list(entry)
            elif (name := _OPTION_AT.get(key)) and isinstance(entry, dict):
                held, unread[key] = read_record(_Contents, entry, lenient=["name", "secrets"])
                used_secrets += held.secrets or ()
                if (entries := _entries(name, held)) is not None:
                    contents[name] = entries
                if held.name and held.name in (OPTIONS[name].named(held.name), OWN):
                    names[name] = held.name
                elif held.name is not None:
                    unread[key]["name"] = held.name
    others = {key: value for key, value in header.options.items() if key not in options}
    unknown |= _not_empty({"options": others, "lists": _not_empty(unread)})
    return Provenance(
        header.seed,
        Options(**options),
        **lists,
        contents=contents,
        names=names,
        unknown=unknown,
        used_secrets=used_secrets,
        year_made=header.year_made,
    )


def _options(table: Table) -> Table:
    values = {}
    for name in (name for name in STORED_VALUES if table.get(name) is not None):
        try:
            value = read_value(name, OPTIONS[name], table[name])
            values[name] = as_word(value) if OPTIONS[name].form is Form.WORD else value
        except LadderError as error:
            if name in _CHECKED_OPTIONS:
                raise LadderError(error.message.worded(as_key)) from None
    return values


def _word_list(table: object) -> tuple[ListRecord, Table]:
    lenient = set(_WordList.__struct_fields__).difference(_CHECKED_LIST_KEYS)
    record, unknown = read_record(_WordList, table, lenient)
    found = ListRecord(**structs.asdict(record))
    if record.words is not None:
        return replace(found, words=as_ladder(record.words)), unknown
    if record.name not in builtin.NAMES:
        raise LadderError(f"{record.name!r} is not a built-in list, and has no 'words'.")
    return replace(found, base=None), unknown


def _contents(name: str, made: Provenance) -> _Contents:
    held, entries = _Contents(made.names.get(name)), made.contents.get(name)
    if entries is None:
        return held
    match OPTIONS[name].form:
        case Form.PUZZLES:
            return structs.replace(held, ladders=entries)
        case Form.CLUES | Form.SECRETS:
            return structs.replace(held, clues={entry[0]: entry[1] for entry in entries})
    return structs.replace(held, words=tuple(word for (word,) in entries))


def _entries(name: str, held: _Contents) -> Entries | None:
    match OPTIONS[name].form:
        case Form.PUZZLES if held.ladders is not None:
            return tuple(map(as_ladder, held.ladders))
        case Form.CLUES | Form.SECRETS if held.clues is not None:
            return tuple(held.clues.items())
        case Form.WORDS if held.words is not None:
            return tuple((as_word(word),) for word in held.words)
    return None


def _not_empty(tables: Mapping[str, Any]) -> Table:
    return {key: value for key, value in tables.items() if value != {}}


def _given(values: Mapping[str, Any]) -> Table:
    return {name: value for name, value in values.items() if value is not None}
