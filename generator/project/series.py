"""A series: the projects of one series name in one folder, and those that they name to avoid.

A link counts in both directions, and what one project needs of another is read afresh each time.
Nothing here writes to another project's files.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from generator.errors import LadderError
from generator.files.puzzle_file import puzzle_files_in
from generator.files.records import as_table
from generator.project.file_names import path_from
from generator.project.folder import DELETED
from generator.project.model import Project
from generator.project.product import products
from generator.project.reading import (
    file_with_stem,
    is_project_file,
    project_files_in,
    read_project,
    read_puzzles,
    stem_of,
)
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.puzzle_set import Earlier, PuzzleSet
from models.ladder import Ladder

KEY = "series"
"""The key of a puzzle file's record, and the setting that names a series."""

_SECTION = re.compile(r"(.+)-\d+\.json")
_IN_OWN_FOLDER = re.compile(r"puzzles|section-\d+")


class SeriesRecord(Struct, omit_defaults=True):
    """What a puzzle file says of its series. Paths start from the file's folder."""

    name: str = ""
    avoids: tuple[str, ...] = ()
    project: str = ""
    """The project file that the puzzles were made from, if that does not name them."""
    place: float = 1
    """The volume that it then described."""


def series_of(project: Project) -> list[Project]:
    """Return the other projects of its series, the most closely tied first.

    A puzzle file comes as a project of its own too, so a puzzle may be in two of them.
    """
    own = _Member(project)
    members, waiting, seen = [own], list[_Member](), set[Path]()
    for member in members:  # this list grows
        paths = [path for path in dict.fromkeys(member.paths_near()) if path not in seen]
        seen.update(paths)
        waiting += map(_Member, _readable(paths, project))
        tied = [other for other in waiting if member.is_tied_to(other)]
        waiting = [other for other in waiting if other not in tied]
        members += sorted(tied, key=lambda other: (not member.names(other), -other.changed))
    return [other for each in members[1:] if (other := own.apart_from(each.project)).sections]


def used_in_series(project: Project, besides: Iterable[Puzzle] = ()) -> Earlier:
    """Return what the rest of its series has. Stored copies stand for the files that are gone."""
    others = series_of(project)
    own = Earlier.of(each.puzzle for each in project.numbered())
    live = Earlier.of([*besides, *(each.puzzle for other in others for each in other.numbered())])
    every = [project, *others]
    ladders = dict.fromkeys(ladder for each in every for ladder in _stored_copies(each))
    made = (part.puzzles.provenance for each in every for part in each.sections if part.puzzles)
    secrets = {secret for each in made for secret in each.used_secrets}.difference(own.secrets)
    for ladder in own.ladders:
        ladders.pop(ladder, None)
    return live._replace(ladders=[*live.ladders, *ladders], secrets=[*live.secrets, *secrets])


def avoided_puzzles(project: Project, sources: Iterable[object]) -> Iterator[object]:
    """Replace each project or folder that `avoid` names by its puzzles, apart from its own."""
    own = _Member(project)
    for source in sources:
        if not isinstance(source, Path):
            yield source
            continue
        if os.path.isdir(source):  # noqa: PTH112, as this never raises
            is_own = any(file.is_relative_to(source.resolve()) for file in own.files)
            others = [read_puzzles(path, project.root) for path in puzzle_files_in(source, is_own)]
        else:
            is_gone = not os.path.lexists(_current(source)) and any(_stored_copies(project))
            others = [] if is_gone else [_read(_current(source), project)]
        yield from (each.puzzle for other in others for each in own.apart_from(other).numbered())


def with_series(stored: PuzzleSet, project: Project, folder: Path) -> PuzzleSet:
    """Return a set with the record of its project's series, for a file in `folder`."""
    own = _Member(project)
    avoids = tuple(dict.fromkeys(path_from(folder, path) for path in own.named))
    record = SeriesRecord(own.name, avoids)
    if project.path and project.product.has_sections:
        record.project = path_from(folder, project.path)
        record.place = project.product.place_in_series(project)
    return stored.with_record(KEY, table) if (table := as_table(record)) else stored


def with_links(made: ProvedSet, avoided: Iterable[Path], folder: Path) -> ProvedSet:
    """Record what a set that is in no project avoids, for a file in `folder`."""
    return made.with_record(
        KEY, as_table(SeriesRecord(avoids=tuple(path_from(folder, p) for p in avoided)))
    )


def link_to(other: Project, project: Project) -> str:
    """Return the name by which a project's `avoid` refers to another."""
    stem = other.folder / other.stem
    return path_from(project.folder, file_with_stem(stem) or stem)


def paths_avoided(project: Project) -> list[Path]:
    return _Member(project).named


class _Member:
    """A project, with what ties it to others."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.name = str(project.values.get(KEY) or "").strip()
        self.files = {path.resolve() for path in (*project.saved_in, *project.own_files)}
        self.named = [_current(path).resolve() for path in project.paths_named("avoid")]
        for section in (each for each in project.sections if each.files and not each.made_from):
            if record := section.puzzles and section.puzzles.record(KEY, SeriesRecord):
                folder = project.file(section.files[0]).parent
                self.name = self.name or record.name
                self.named += [_current(folder / name).resolve() for name in record.avoids]

    @property
    def changed(self) -> float:
        return max((path.stat().st_mtime for path in self.files if path.exists()), default=0)

    def paths_near(self) -> Iterator[Path]:
        """Yield the files that it names, and those that might name it."""
        for path in self.named:
            yield from puzzle_files_in(path, may_be_empty=True) if path.is_dir() else [path]
        for folder in sorted({file.parent for file in self.files}):
            yield from project_files_in(folder)
            yield from puzzle_files_in(folder, may_be_empty=True, pattern="*")
            # A run, or a project of the app's, has a folder to itself. Its series is beside that.
            if any(_has_own_folder(file) for file in self.files if file.parent == folder):
                above = folder.parent
                beside = [*sorted(above.glob("*/*.toml")), *sorted(above.glob("*/*.json"))]
                yield from (p for p in beside if _has_own_folder(p) and p.parent.name != DELETED)

    def names(self, other: "_Member") -> bool:
        return any(file.is_relative_to(path) for path in self.named for file in other.files)

    def is_tied_to(self, other: "_Member") -> bool:
        is_same_product = self.project.product is other.project.product
        return bool(
            (is_same_product and self.name and self.name.casefold() == other.name.casefold())
            or self.files & other.files
            or self._books & other._books
            or any(a.names(b) or a._has_copy_of(b) for a, b in ((self, other), (other, self)))
        )

    def apart_from(self, other: Project) -> Project:
        """Return another project without the sections that are this one's own."""
        sections = (
            each
            for each in other.sections
            if each.puzzles and self.files.isdisjoint(other.file(n).resolve() for n in each.files)
        )
        return replace(other, sections=tuple(sections))

    @cached_property
    def _books(self) -> set[Path]:
        """The starts of the names of its files that are numbered, as a book's sections are."""
        matches = ((file, _SECTION.fullmatch(file.name)) for file in self.files)
        return {file.with_name(match[1]) for file, match in matches if match}

    @cached_property
    def _stored(self) -> set[Ladder]:
        return set(_stored_copies(self.project))

    def _has_copy_of(self, other: "_Member") -> bool:
        """Whether it avoids most of another's puzzles. This ties files that have been moved."""
        theirs = [(each.solution, *each.replaces) for _, _, each in other.project.numbered()]
        return 2 * sum(not self._stored.isdisjoint(each) for each in theirs) > len(theirs)


def _has_own_folder(file: Path) -> bool:
    stem = stem_of(file.name)
    return bool(_IN_OWN_FOLDER.fullmatch(stem)) or (
        stem in products() and is_project_file(file.name)
    )


def _stored_copies(project: Project) -> Iterator[Ladder]:
    for section in project.sections:
        yield from section.puzzles.provenance.contents.get("avoid", ()) if section.puzzles else ()


def _current(path: Path) -> Path:
    """A project's file has another name before the project is upgraded."""
    is_upgraded = is_project_file(path.name) and not os.path.lexists(path)
    return (is_upgraded and file_with_stem(path.with_name(stem_of(path.name)))) or path


def _read(path: Path, beside: Project) -> Project:
    return (read_project if is_project_file(path.name) else read_puzzles)(path, beside.root)


def _readable(paths: Iterable[Path], beside: Project) -> Iterator[Project]:
    """A file that cannot be read is an error only where `avoid` names it."""
    for path in paths:
        with suppress(LadderError):
            yield _read(path, beside)
