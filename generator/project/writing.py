"""The text of a project's files. A file that a user wrote keeps its comments and its spelling."""

from collections.abc import MutableMapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import AoT

from generator.files.puzzle_file import as_json
from generator.project.file_names import moved
from generator.project.folder import free_name
from generator.project.model import Project, Section
from generator.project.product import DEFAULT_PRODUCT
from generator.project.reading import PUZZLES, VERSION, key_name
from generator.values import Values


def file_texts(project: Project) -> dict[str, str]:
    """Return the text that each of a project's files should have, by name."""
    texts = {}
    for index, section in enumerate(project.sections):
        if section.is_changed and section.puzzles:
            name = section.files[0] if len(section.files) == 1 else _new_name(project, index)
            project = project.with_section(index, files=(name,))
            texts[name] = as_json(section.puzzles)
        else:
            texts |= {name: project.on_disk[name] for name in section.files}
    assert project.path, "only a project with a file is saved"
    earlier = project.on_disk.get(project.path.name, "")
    return texts | {project.path.name: as_toml(project, earlier)}


def as_toml(project: Project, earlier: str = "") -> str:
    """Return the project's file, which is the `earlier` text changed no more than it must be."""
    document = tomlkit.parse(earlier and earlier.rstrip() + "\n")
    old = document.pop("sections", None)
    product = None if project.product.name == DEFAULT_PRODUCT else project.product.name
    top = {"version": VERSION, "product": product, **project.values}
    _update(document, top | {"banned": list(project.banned) or None})
    parts = [tomlkit.dumps(document)]
    for index, (id, section) in enumerate(project.sections_by_id.items()):
        is_old = isinstance(old, AoT) and section.origin is not None
        table = old[section.origin] if is_old else tomlkit.table()
        _update(table, {**_table_of(section), "id": None if id == index else id})
        parts.append(tomlkit.dumps({"sections": AoT([table])}))
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _new_name(project: Project, index: int) -> str:
    stem = f"section-{index + 1}" if project.product.has_sections else "puzzles"
    taken = (name for section in project.sections for name in section.files)
    return free_name(stem, PUZZLES, project.folder, taken)


def _table_of(section: Section) -> Values:
    file = section.files[0] if len(section.files) == 1 else list(section.files) or None
    made_from = file and section.made_from
    return {"title": section.title, **section.options, "file": file, "made_from": made_from}


def _update(table: MutableMapping[str, Any], values: Values) -> None:
    keys = {key_name(key): key for key in table}
    for name in (name for name in keys if values.get(name) is None):
        del table[keys[name]]
    for name, value in values.items():
        key = keys.get(name, name.rstrip("_"))
        if value is not None and table.get(key) != value:
            table[key] = _inline(value) if isinstance(value, dict) else value


def _inline(values: Values) -> Any:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def moved_to(project: Project, path: Path) -> Project:
    """Return a project with another file, from whose folder its values name the same files."""
    options = project.product.settings_and_options
    values = moved(project.values, options, project.folder, path.parent)
    return replace(project, path=path, values=values)
