"""Reads typed records out of parsed JSON or TOML. An error names the key."""

from collections.abc import Collection, Container, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

import msgspec

from generator.errors import LadderError

Table = dict[str, Any]
R = TypeVar("R", bound=msgspec.Struct)


def read_record(record: type[R], table: object, lenient: Container[str] = ()) -> tuple[R, Table]:
    """Return the record in a table, and the table's other keys. A null counts as absent.

    A `lenient` key whose value has the wrong type is not an error, but one of the other keys.
    """
    types, given = _types_of(record), _converted(table, Table)
    known = {
        key: value
        for key, value in given.items()
        if key in types and (key not in lenient or value is None or _has_type(value, types[key]))
    }
    found = _converted({key: value for key, value in known.items() if value is not None}, record)
    return found, {key: value for key, value in given.items() if key not in known}


def as_table(record: msgspec.Struct, others: Mapping[str, Any] | None = None) -> Table:
    """Undo `read_record`. The record's class should leave out its defaults."""
    return overlaid(msgspec.to_builtins(record), others or {})


def overlaid(known: Mapping[str, Any], others: Mapping[str, Any]) -> Table:
    """Return the known keys, and at every depth the others after them."""
    both = dict(known)
    for key, value in others.items():
        if isinstance(value, dict) and isinstance(known.get(key), dict):
            both[key] = overlaid(known[key], value)
        elif known.get(key) is None:
            both[key] = value
    return both


def require_known(table: Mapping[str, Any], keys: Collection[str]) -> None:
    """Refuse any other key, and name the nearest right one."""
    for key in (key for key in table if key not in keys):
        near = get_close_matches(key.lower(), keys, 1, 0.7)
        advice = f"nearest right one is '{near[0]}'" if near else f"keys are {', '.join(keys)}"
        raise LadderError(f"'{key}' is an unknown key. The {advice}.")


def require_version(table: Mapping[str, Any], newest: int) -> None:
    """Refuse a file of a newer version. Call this first, since it may break any other rule."""
    version = table.get("version")
    if isinstance(version, int) and version > newest:
        raise LadderError(
            f"'version' is {version}, from a newer gen. This one reads up to version {newest}, so"
            " upgrade gen to open it."
        )


@cache
def _types_of(record: type[msgspec.Struct]) -> Table:
    return {field.encode_name: field.type for field in msgspec.structs.fields(record)}


def _has_type(value: object, wanted: Any) -> bool:
    try:
        _converted(value, wanted)
    except LadderError:
        return False
    return True


def _converted(value: object, wanted: Any) -> Any:
    try:
        return msgspec.convert(value, wanted, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise LadderError(f"{error}.") from None
