"""Changes to what a project asks for. None of them touches a puzzle.

A field's key is `project.NAME`, or a section's id and then `.NAME`.
"""

import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.declaration import Form, Option
from generator.errors import LadderError
from generator.project.model import Project, Section
from generator.project.product import Product
from generator.values import PASTED, Values

TOP, SECTION = "project", "section"
_SECTION_TITLE = {"title": Option(Form.TEXT, "A section's title.")}
_NEW_SECTION = {"count": 20}


def options_by_scope(product: Product) -> dict[str, dict[str, Option]]:
    return {TOP: product.settings_and_options, SECTION: _SECTION_TITLE | product.options}


def values_by_key(project: Project) -> dict[str, Any]:
    scopes = {TOP: project.values}
    for id, section in project.sections_by_id.items():
        scopes[str(id)] = _with(section.options, "title", section.title)
    return {f"{scope}.{n}": value for scope in scopes for n, value in scopes[scope].items()}


def section_at(project: Project, key: str) -> int | None:
    """Return the index of the section whose field this is, if it is a section's."""
    scopes = {str(id): index for index, id in enumerate(project.sections_by_id)}
    return scopes.get(key.partition(".")[0])


def scope_of(project: Project, key: str) -> str | None:
    """Return `TOP` or `SECTION`, or None for a key of neither, such as that of a puzzle's clue."""
    if key.startswith(f"{TOP}."):
        return TOP
    return None if section_at(project, key) is None else SECTION


def option_at(project: Project, key: str) -> Option:
    scope, name = scope_of(project, key), key.partition(".")[2]
    if not scope or not (option := options_by_scope(project.product)[scope].get(name)):
        raise LadderError(f"this project has no field {key!r}.")
    return option


def with_values(project: Project, typed: Mapping[str, object]) -> Project:
    """A wrong value is kept too, and is refused when it is used."""
    for key, given in typed.items():
        name, value = key.partition(".")[2], storable(given, option_at(project, key))
        if (index := section_at(project, key)) is None:
            project = replace(project, values=_with(project.values, name, value))
        elif name in _SECTION_TITLE:
            project = project.with_section(index, title=value and str(value))
        else:
            options = _with(project.sections[index].options, name, value)
            project = project.with_section(index, options=options)
    return project


def with_section_added(project: Project) -> Project:
    if not project.product.has_sections:
        raise LadderError("this project has only one section.")
    # An id in sequence could be that of a removed section, which another tab still shows.
    added = Section(options=_NEW_SECTION, id=1000 + secrets.randbelow(10**8))
    return replace(project, sections=(*project.sections, added))


def with_section_moved(project: Project, index: int, to: int | None) -> Project:
    """A section that is moved to None is removed."""
    sections = list(project.sections)
    if index not in range(len(sections)) or to not in (None, *range(len(sections))):
        raise LadderError("there is no such section.")
    section = sections.pop(index)
    if to is not None:
        sections.insert(to, section)
    if not sections:
        raise LadderError("a book needs at least one section.")
    return replace(project, sections=tuple(sections))


def storable(value: object, option: Option) -> Any:
    """Return a value from a form as TOML can hold it, or None if it is blank."""
    match value:
        case None | "" | []:
            return None
        case bool() | int() | float():
            return value
        case str() if option.form is Form.WHOLE and re.fullmatch(r"\s*-?[0-9]{1,20}\s*", value):
            return int(value)
        case str():
            text = value.encode(errors="replace").decode().replace("\r\n", "\n")
            return re.sub(r"[\x00-\x08\x0b-\x1f\x7f\x85\u2028\u2029]", " ", text)
        case list() if all(isinstance(item, str) and item for item in value):
            return [storable(item, option) for item in value]
        case {"pasted": str(text)} if option.form.names_files:
            return {PASTED: storable(text, option)} if text.strip() else None
    raise LadderError("that is not a value that a form can hold.")


def _with(values: Values, name: str, value: Any) -> Values:
    return {key: each for key, each in {**values, name: value}.items() if each is not None}
