"""Saves a project as one .zip file, which opens whole on any computer."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.errors import LadderError, about
from generator.files.puzzle_file import FORMAT
from generator.files.text import file_mentions
from generator.files.writer import zipped
from generator.project.file_names import path_from, renamed
from generator.project.folder import ATTACHMENTS, numbered, plain_parts
from generator.project.model import Project, Section
from generator.project.reading import PROJECT, is_project_file, read_project
from generator.project.writing import file_texts
from generator.values import Values
from wordlists.folders import is_named_by_length
from wordlists.reading.words.hunspell import affix_file

MOST_PACKED_MEGABYTES = 200
"""For the .zip file, and for all that it holds."""
MOST_PACKED_BYTES = MOST_PACKED_MEGABYTES * 10**6
MOST_PACKED_FILES = 2000


def packed(project: Project) -> bytes:
    """Return a .zip of the project's file, its puzzle files and every file that its values name."""
    assert project.path, "only a project with a file is packed"
    copies, name = _Copies(project), plain_parts(project.path.name)[0] + PROJECT
    own = {n: copies.named(n, "") for section in project.sections for n in section.files}
    texts = {new: project.on_disk[old] for old, new in own.items()}
    texts[name] = project.on_disk.get(project.path.name, "")
    values = copies.in_values(project.values)
    copy = replace(project, path=project.path.with_name(name), on_disk=texts, values=values)

    def copied(old: Section) -> Section:
        new = replace(old, options=copies.in_values(old.options))
        new = replace(new, files=tuple(own[name] for name in old.files))
        # Another name for the same file is no change to the options.
        is_current = old.made_from and not project.needs_making(old)
        return replace(new, made_from=copy.options_digest(new)) if is_current else new

    files = file_texts(replace(copy, sections=tuple(map(copied, project.sections))))
    return zipped({**files, **copies.contents})


def require_packable(files: int, size: int) -> None:
    if files > MOST_PACKED_FILES or size > MOST_PACKED_BYTES:
        raise LadderError(
            f"a project in one file may hold {MOST_PACKED_MEGABYTES} MB in"
            f" {MOST_PACKED_FILES:,} files, and this has more."
        )


class _Copies:
    """The files that a project's values name, each under a name that any system accepts."""

    def __init__(self, project: Project) -> None:
        self.contents: dict[str, bytes] = {}
        self._project = project
        self._names: dict[Path, str] = {}
        self._stems: set[str] = set()

    def named(self, file_name: str, folder: str) -> str:
        """Return a name whose stem no other file has."""
        stem, suffix = plain_parts(file_name)
        stem = next(each for each in numbered(folder + stem) if each not in self._stems)
        self._stems.add(stem)
        return stem + suffix

    def in_values(self, values: Values) -> dict[str, Any]:
        """Copy the files that the values name, and return values that name the copies."""
        project, new = self._project, dict(values)
        for name, value in values.items():
            if not (paths := project.paths_in_value(name, value)):
                continue  # so a wrong value is packed as it is
            with about(name):
                if name == "avoid":
                    own = {path.resolve() for path in project.own_files}
                    new[name] = list(map(self._copy, _puzzle_files(project, paths, own))) or None
                else:
                    options = project.product.settings_and_options
                    new |= renamed({name: value}, options, project.folder, self._copy)
        return {name: value for name, value in new.items() if value is not None}

    def _copy(self, path: Path) -> str:
        """Return the name of a file's or a folder's copy. One that is missing keeps its own."""
        _require_inside(self._project, path)
        if not os.path.exists(path):  # noqa: PTH110, as this never raises
            return path_from(self._project.folder, path)
        if (real := path.resolve()) not in self._names:
            self._names[real] = name = self.named(path.name, f"{ATTACHMENTS}/")
            try:
                self._read(self._parts(path, name))
            except OSError as error:
                raise LadderError("cannot read ", path, f": {error.strerror}.") from None
        return self._names[real]

    def _parts(self, path: Path, name: str) -> dict[str, Path]:
        """Return the files that a reader opens for a path, by their new names."""
        if path.is_dir():
            lists = sorted(each for each in path.iterdir() if is_named_by_length(each))
            return {self.named(each.name, f"{name}/"): each for each in lists if each.is_file()}
        rules = affix_file(path)
        return {name: path} | ({f"{name[:-4]}.aff": rules} if rules else {})

    def _read(self, paths: Mapping[str, Path]) -> None:
        own = self._project.on_disk.values()
        sizes = [*map(len, own), *map(len, self.contents.values())]
        sizes += [path.stat().st_size for path in paths.values()]
        require_packable(len(sizes), sum(sizes))
        self.contents |= {name: path.read_bytes() for name, path in paths.items()}


def _puzzle_files(project: Project, paths: list[Path], seen: set[Path]) -> Iterator[Path]:
    """Yield once each puzzle file that these files, folders and projects lead to."""
    for path in paths:
        _require_inside(project, path)
        if path.resolve() in seen:
            continue
        seen.add(path.resolve())
        if os.path.isdir(path):  # noqa: PTH112, as this never raises
            found = sorted(path.rglob("*.[jJ][sS][oO][nN]"))
            shown = (p for p in found if "/." not in f"/{p.relative_to(path).as_posix()}")
            yield from _puzzle_files(project, [p for p in shown if file_mentions(p, FORMAT)], seen)
        elif is_project_file(path.name):
            yield from _puzzle_files(project, _reached_by(project, path), seen)
        else:
            yield path


def _reached_by(project: Project, other_file: Path) -> list[Path]:
    """Return another project's puzzle files and what it avoids, or nothing if it has gone."""
    try:
        other = read_project(other_file, project.root)
    except LadderError:
        return []
    own = [other.file(name) for section in other.sections for name in section.files]
    return [*own, *other.paths_named("avoid")]


def _require_inside(project: Project, path: Path) -> None:
    if project.root:
        project.root.require_sources(path)
