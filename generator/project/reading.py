"""Reads a project from its file. The format is in docs/projects.md."""

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from generator.declaration import declared
from generator.errors import LadderError, within
from generator.files.journal import finish_changes
from generator.files.puzzle_file import parse_set
from generator.files.records import Table, read_record, require_known, require_version
from generator.files.text import file_mentions, parse_toml, read_text
from generator.project import version_1
from generator.project.folder import ProjectsFolder
from generator.project.model import Project, Section
from generator.project.product import DEFAULT_PRODUCT, Product, product_for, products
from generator.puzzle_set import PuzzleSet, joined_sets
from generator.values import pasted

VERSION = 2
PROJECT, PUZZLES = ".toml", ".json"
ENDINGS = (PROJECT, version_1.NOTES, PUZZLES)
"""The endings of files that open as a project. Of two with one stem, the first wins."""
_ANY_ENDING = re.compile(r"(\.app)?\.toml(\.txt)?$|\.json$", re.IGNORECASE)


Changes = Mapping[str, str | None]
"""The new text of each of a project's files, or None to remove it."""


class _Top(Struct):
    version: Annotated[int, Meta(ge=1)] = 1
    product: str = DEFAULT_PRODUCT
    banned: tuple[str, ...] = ()
    sections: list[dict[str, Any]] = []


class _Section(Struct):
    title: str | None = None
    file: str | Annotated[tuple[str, ...], Meta(min_length=1)] = ()
    made_from: str | None = None
    id: Annotated[int, Meta(ge=0, le=10**9)] | None = None


def is_project_file(name: str) -> bool:
    """Notepad may have added .txt to the name."""
    return name.lower().endswith((PROJECT, f"{PROJECT}.txt"))


def stem_of(name: str) -> str:
    """Return the part of a name that a project's own files share."""
    return _ANY_ENDING.sub("", name)


def file_with_stem(stem: Path) -> Path | None:
    """Return the file that opens the project with this path and no ending, if there is one."""
    finish_changes(stem.parent)
    return next(filter(os.path.isfile, (Path(f"{stem}{ending}") for ending in ENDINGS)), None)


def project_files_in(folder: Path) -> list[Path]:
    """Return the project files in a folder. Other programs' TOML is passed over."""
    return [path for path in sorted(folder.glob(f"*{PROJECT}")) if file_mentions(path, "sections")]


def read_puzzles(path: Path, root: ProjectsFolder | None = None) -> Project:
    """Return a puzzle file as a project of the product that it was made for."""
    return _Reader(path, root, {}).of_puzzles()


def read_project(path: Path, root: ProjectsFolder | None = None) -> Project:
    """Return the project with this file, which may be a puzzle file. Nothing is proved."""
    finish_changes(path.parent)
    return _Reader(path, root, {}).read()


def read_after(project: Project, changes: Changes) -> Project:
    """Return a project as it will read once its files have been changed."""
    changed = _Reader(project.folder / (project.stem + PUZZLES), project.root, changes).read()
    return replace(changed, verdicts=project.verdicts)


class _Reader:
    """Reads a project's files as they would be after some changes, and keeps each one's text."""

    def __init__(self, path: Path, root: ProjectsFolder | None, changes: Changes) -> None:
        self._path, self._stem, self._changes = path, stem_of(path.name), changes
        is_other = path.name.endswith(version_1.NOTES) or not is_project_file(path.name)
        self._own = path.with_name(self._stem + PROJECT) if is_other else path
        self._texts: dict[str, str] = {}
        product = products()[DEFAULT_PRODUCT]
        self._blank = Project(product, path=self._own, root=root, on_disk=self._texts)

    def read(self) -> Project:
        table = self._table(self._own.name, VERSION)
        is_current = table is not None and table.get("version") == VERSION
        notes = None if is_current else self._table(self._stem + version_1.NOTES, 1)
        if table is None and notes is None:
            return self.of_puzzles()
        with within(self._path):
            if notes is not None:
                table = version_1.merged(table, notes, self._text)
            project = project_from(table or {}, self._blank, self._set)
            return project if is_current else version_1.upgraded(project, notes)

    def of_puzzles(self) -> Project:
        product = product_for(stored := self._set(files := (self._path.name,)))
        values, section = product.settings_in(stored) or {}, Section(puzzles=stored, files=files)
        return replace(self._blank, product=product, values=values, sections=(section,))

    def _text(self, name: str) -> str:
        file, changed = self._blank.file(name), self._changes.get(name)
        with within(file):
            self._texts[name] = read_text(file if changed is None else pasted(changed))
        return self._texts[name]

    def _set(self, names: Sequence[str]) -> PuzzleSet:
        return _joined(tuple((self._blank.file(name), self._text(name)) for name in names))

    def _table(self, name: str, newest: int) -> Table | None:
        is_on_disk = os.path.isfile(self._blank.file(name))  # noqa: PTH113, as this never raises
        if self._changes.get(name, is_on_disk or None) is None:
            return None
        text = self._text(name)
        with within(self._blank.file(name)):
            table = parse_toml(text)
            require_version(table, newest)
        return dict(msgspec.to_builtins(table))  # a date becomes text


def project_from(
    table: Table, blank: Project, set_in: Callable[[Sequence[str]], PuzzleSet] | None = None
) -> Project:
    """Fill a blank project from the table of a project's file. `set_in` reads puzzle files."""
    top, values = read_record(_Top, table)
    if not (product := products().get(top.product)):
        raise LadderError(f"'product' must be one of {', '.join(products())}, not {top.product!r}.")
    values = _respelt(values, product.settings_and_options, _Top)
    if not top.sections:
        raise LadderError("it has no sections. Add one that begins with the line [[sections]]")
    if len(top.sections) > 1 and not product.has_sections:
        raise LadderError(f"a {product.name} project has one section, not {len(top.sections)}.")
    sections = []
    for index, each in enumerate(top.sections):
        with within(f"section {index + 1}"):
            section = _section(each, product)
            puzzles = set_in(section.files) if set_in and section.files else None
        id = index if section.id is None else section.id
        sections.append(replace(section, puzzles=puzzles, origin=index, id=id))
    return replace(
        blank, product=product, values=values, sections=tuple(sections), banned=top.banned
    )


def key_name(key: str) -> str:
    """Return the name of a key's option. A key may be spelt as its flag is, with hyphens."""
    return "from_" if key == "from" else key.replace("-", "_")


def _section(table: Table, product: Product) -> Section:
    record, options = read_record(_Section, table)
    if misplaced := [key for key in options if key_name(key) in declared(product.settings)]:
        raise LadderError(f"'{misplaced[0]}' belongs above the first [[sections]].")
    files = (record.file,) if isinstance(record.file, str) else record.file
    options = _respelt(options, product.options, _Section)
    return Section(record.title, options, files=files, made_from=record.made_from, id=record.id)


def _respelt(table: Table, names: Collection[str], record: type[Struct]) -> Table:
    values = {key_name(key): value for key, value in table.items()}
    if len(values) < len(table):
        twice = next(key for key in table if key != key_name(key) and key_name(key) in table)
        raise LadderError(f"it has both '{twice}' and '{key_name(twice)}'.")
    require_known(values, [*names, *record.__struct_fields__])
    return values


@lru_cache(64)  # the app reads its project again at every request
def _joined(files: tuple[tuple[Path, str], ...]) -> PuzzleSet:
    sets = []
    for path, text in files:
        with within(path):
            sets.append(parse_set(text, str(path)))
    return joined_sets(sets)
