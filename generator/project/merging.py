"""Applies a change to a project that may have changed since the change was begun.

What is typed is merged a field at a time. The result of long work is merged a section at a time.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from os.path import commonprefix
from typing import Any

from msgspec import Struct

from generator.declaration import Form
from generator.errors import Disagreement, LadderError
from generator.project.editing import one_line
from generator.project.fields import option_at, scope_of, storable, values_by_key, with_values
from generator.project.model import Project, digest
from generator.project.pasted_lists import merged_entries, merged_text, text_in
from generator.project.printable import require_all_printable
from generator.project.puzzle_fields import texts_by_key, with_text
from generator.values import PASTED

_MOST_ERASED_BY_TYPING = 20


class Conflict(LadderError):
    """The project is no longer as the one who is changing it last saw it."""


class Change(Struct):
    """A new value for one field."""

    key: str
    was: Any = None
    """The value that its author last saw there."""
    value: Any = None

    def erases_much(self) -> bool:
        """Whether it takes out more text than a correction would."""
        was, now = (text_in(each) or str(each or "") for each in (self.was, self.value))
        same_ends = (commonprefix([was[::way], now[::way]]) for way in (1, -1))  # noqa: RUF071
        return len(was) - sum(map(len, same_ends)) > _MOST_ERASED_BY_TYPING


class Outcome(Enum):
    SAVED = auto()
    MERGED = auto()  # the field now holds someone else's change too
    CONFLICT = auto()  # someone else has given the field another value, which it keeps
    GONE = auto()  # its section or its puzzle is no longer in the project


Outcomes = dict[str, Outcome | LadderError]
"""What became of each change, or why it was refused, by its key."""


def with_changes(project: Project, changes: Iterable[Change]) -> tuple[Project, Outcomes]:
    """Apply each change that can be applied. None holds back another."""
    outcomes: Outcomes = {}
    for change in changes:
        try:
            project, outcomes[change.key] = _with_change(project, change)
        except Disagreement:
            raise
        except LadderError as error:
            outcomes[change.key] = error
    return project, outcomes


def arrangement(project: Project) -> str:
    """Return a digest of which sections and puzzles it has, in order. Typing never changes it."""
    puzzles = [(index, each.rows, each.solution) for index, _, each in project.numbered()]
    return digest([list(project.sections_by_id), puzzles])


def with_result(latest: Project, start: Project, done: Project) -> Project:
    """Give the latest project the puzzles that long work, begun on `start`, has put in `done`.

    Whatever was typed meanwhile stays, unless it was for a puzzle that the work has replaced.
    """
    if arrangement(latest) != arrangement(start):
        raise Conflict("another program changed the puzzles meanwhile, so those were kept.")
    before = texts_by_key(start)
    typed = [Change(k, before.get(k), v) for k, v in texts_by_key(latest).items()]
    for index, (old, new) in enumerate(zip(start.sections, done.sections, strict=True)):
        if made := {name: each for name, each in vars(new).items() if each is not vars(old)[name]}:
            latest = latest.with_section(index, **made | {"is_changed": new.is_changed})
    if done.banned != start.banned:
        latest = replace(latest, banned=done.banned)
    return with_changes(latest, (each for each in typed if each.was != each.value))[0]


def _with_change(project: Project, change: Change) -> tuple[Project, Outcome]:
    key, texts = change.key, texts_by_key(project)
    is_text = key in texts
    if not is_text and not scope_of(project, key):
        return project, Outcome.GONE

    def tidied(value: Any) -> Any:
        return one_line(str(value or "")) if is_text else storable(value, option_at(project, key))

    def is_same(one: Any, other: Any) -> bool:
        try:
            return bool(one == other or tidied(one) == tidied(other))
        except LadderError:  # a file may hold what no field can
            return False

    def with_value(value: Any) -> Project:
        changed = with_text(project, key, value) if is_text else with_values(project, {key: value})
        require_all_printable(project, {key: value})
        return changed

    mine, theirs = tidied(change.value), (texts if is_text else values_by_key(project)).get(key)
    if is_same(mine, theirs):
        return project, Outcome.SAVED
    if is_same(mine, change.was):
        return project, Outcome.MERGED
    changed = with_value(mine)  # a refusal comes first, so either side of a conflict can be saved
    if is_same(change.was, theirs):
        return changed, Outcome.SAVED
    if not is_text and (both := _merged(option_at(project, key).form, change.was, mine, theirs)):
        return with_value(both), Outcome.MERGED
    return project, Outcome.CONFLICT


def _merged(form: Form, was: Any, mine: Any, theirs: Any) -> Any:
    """Return a list with both sides' changes, or None if they are not lists that can be merged."""
    if form is Form.PUZZLES:
        names = (each if isinstance(each, list) else [each or ""] for each in (was, mine, theirs))
        return list(filter(None, merged_entries(*([*map(str, each)] for each in names))))
    own, other = text_in(mine), text_in(theirs)
    if not form.names_files or form is Form.FILE or own is None or other is None:
        return None
    text = merged_text(text_in(was) or "", own, other, form)
    return None if text is None else {PASTED: text}
