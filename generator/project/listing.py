"""Finds the projects in a folder, whether the app or the command made them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.errors import LadderError
from generator.files.puzzle_file import FORMAT
from generator.files.text import file_mentions
from generator.project.folder import RESERVED, ProjectsFolder, plain_name
from generator.project.model import Project
from generator.project.reading import ENDINGS, PUZZLES, file_with_stem, read_project, stem_of

_DEPTH = 2


class Listed(NamedTuple):
    id: str
    changed: float
    project: Project | LadderError
    """The project, or why it cannot be opened."""


def listed(root: ProjectsFolder) -> list[Listed]:
    """Return the projects that have not been deleted, the latest first."""
    found = projects_in(root, root.path, _DEPTH)
    for name in RESERVED:
        found += (each for each in projects_in(root, root.path / name) if _owns_folder(root, each))
    return sorted(found, key=lambda each: -each.changed)


def projects_in(root: ProjectsFolder, folder: Path, depth: int = 0) -> list[Listed]:
    """Return a folder's projects. A puzzle file that one uses is not one itself."""
    found: dict[str, Listed] = {}
    used: set[Path] = set()
    for path in sorted(_files(root, folder, depth), key=lambda path: path.suffix == PUZZLES):
        stem = path.with_name(stem_of(path.name))
        id = stem.relative_to(root.path).as_posix()
        sign = FORMAT if path.suffix == PUZZLES else "sections"
        if id in found or path.resolve() in used or not file_mentions(path, sign):
            continue
        with suppress(OSError):  # another program has just removed it
            try:
                project = read_project(file_with_stem(stem) or path, root)
            except LadderError as error:
                found[id] = Listed(id, path.stat().st_mtime, error)
            else:
                own = [file.resolve() for file in project.own_files]
                found[id] = Listed(id, max(each.stat().st_mtime for each in own), project)
                used.update(own)
    return list(found.values())


def _owns_folder(root: ProjectsFolder, each: Listed) -> bool:
    """Whether a project was started in one of the app's own folders, as release 0.1.0 allowed.

    Any other file there is a download, an attachment or something deleted.
    """
    stem = root.path / each.id
    title = each.project.title if isinstance(each.project, Project) else ""
    is_named_for_it = stem.parent.name in (plain_name(title), plain_name(stem.name))
    return is_named_for_it or (stem.parent / ".history" / stem.name).is_dir()


def _files(root: ProjectsFolder, folder: Path, depth: int) -> Iterator[Path]:
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if path.name.startswith(".") or not root.holds(path):
                continue
            if os.path.isfile(path):  # noqa: PTH113, as this never raises
                yield from [path] * path.name.endswith(ENDINGS)
            elif depth and path.name not in RESERVED:
                yield from _files(root, path, depth - 1)
