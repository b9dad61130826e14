"""A project: a product's settings, and sections of puzzles with the options that made them.

The command builds one in memory, and the app keeps one in a folder.
"""

import hashlib
import json
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.declaration import Option, declared
from generator.errors import LadderError, about
from generator.project.folder import ProjectsFolder
from generator.proving.checking import Verdict
from generator.puzzle import Puzzle
from generator.puzzle_set import PuzzleSet
from generator.values import Values, paths_in, read_values
from generator.wording.language import Choice
from models.ladder import Ladder, either_way

if TYPE_CHECKING:
    from generator.project.product import Product


Verdicts = dict[Hashable, dict[Hashable, Verdict]]
"""The verdicts that a gate keeps, for each `lists_key`."""


@dataclass(frozen=True)
class Section:
    """A section of a book, or all the puzzles of any other product."""

    title: str | None = None
    options: Values = field(default_factory=dict)
    puzzles: PuzzleSet | None = None
    """None until they are made."""
    files: tuple[str, ...] = ()
    """The puzzle files that they were read from, as the project's file names them."""
    is_changed: bool = False
    """Whether the puzzles have been made or edited since those files were read."""
    made_from: str | None = None
    """A digest of the options that made the puzzles. None if they came from elsewhere."""
    origin: int | None = None
    """Its index in the file on disk, whose comments go with it when it moves."""
    id: int | None = None
    """What the keys of its fields begin with, wherever it moves. If None, it is its index."""


class PlacedPuzzle(NamedTuple):
    section: int
    place: int
    puzzle: Puzzle


@dataclass(frozen=True)
class Project:
    """Its values are kept as they were typed, and are checked only when they are used."""

    product: "Product"
    values: Values = field(default_factory=dict)
    """The product's settings, and the options that hold for every section."""
    sections: tuple[Section, ...] = (Section(),)
    banned: tuple[str, ...] = ()
    """The words that an editor has swapped out of every puzzle."""
    path: Path | None = None
    """Its file, which need not exist yet. None for a project that is only in memory."""
    preset: str | None = None
    """The preset that a project in memory was started from."""
    saved_in: tuple[Path, ...] = ()
    """The puzzle files in which the command is about to save its new puzzles."""
    root: ProjectsFolder | None = None
    """If set, the project can open no file outside this folder."""
    on_disk: Mapping[str, str] = field(default_factory=dict)
    """The text of each of its files as it was read, by name."""
    verdicts: Verdicts = field(default_factory=dict, compare=False)
    """What has been proved so far, which its changed copies share."""

    @property
    def folder(self) -> Path:
        """The folder from which its values name files."""
        return self.path.parent if self.path else Path()

    @property
    def stem(self) -> str:
        return self.path.stem if self.path else self.product.name

    @property
    def title(self) -> str:
        return str(self.values.get("title") or "").strip()

    @cached_property
    def settings(self) -> Any:
        """An instance of its product's `settings`. A wrong value raises an error."""
        return self.product.settings(**self.read(self.values, declared(self.product.settings)))

    @property
    def language(self) -> Choice:
        """The language of its wording, if its product has that setting."""
        return getattr(self.settings, "language", None)

    @cached_property
    def revision(self) -> str:
        """A digest of its files, so that a change by another program shows too."""
        return digest(self.on_disk)

    def read(self, values: Values, options: Mapping[str, Option]) -> dict[str, Any]:
        """Check some of its values, and find the files that they name."""
        found = read_values(values, options, self.folder)
        for name, value in found.items():
            if self.root and options[name].form.names_files:
                with about(name):
                    self.root.require_sources(value)
        return found

    def file(self, name: str) -> Path:
        """Return the path of a file that is named from its folder."""
        return self.root.inside(self.folder / name) if self.root else self.folder / name

    @property
    def own_files(self) -> list[Path]:
        """The files that it was read from, and its sections' puzzle files."""
        names = [*self.on_disk, *(name for section in self.sections for name in section.files)]
        return list(map(self.file, dict.fromkeys(names)))

    def paths_in_value(self, name: str, value: object) -> list[Path]:
        """Return the paths in an option's value. A wrong one has none, and is refused when used."""
        try:
            read = read_values({name: value}, self.product.settings_and_options, self.folder)
        except LadderError:
            return []
        return paths_in(read.get(name))

    def paths_named(self, name: str) -> list[Path]:
        """Return the files and folders that an option names, at the top and in every section."""
        scopes = (self.values, *(section.options for section in self.sections))
        given = (values[name] for values in scopes if name in values)
        return [path for value in given for path in self.paths_in_value(name, value)]

    def numbered(self) -> Iterator[PlacedPuzzle]:
        """Yield its puzzles in the order in which they are printed and numbered."""
        for index, section in enumerate(self.sections):
            for place, puzzle in enumerate(section.puzzles.puzzles if section.puzzles else ()):
                yield PlacedPuzzle(index, place, puzzle)

    def number_of(self, ladder: Ladder) -> int | None:
        """Return the number of the puzzle that has this ladder, forwards or backwards."""
        ladders = [either_way(each.puzzle.solution) for each in self.numbered()]
        return ladders.index(either_way(ladder)) + 1 if either_way(ladder) in ladders else None

    @property
    def sections_by_id(self) -> dict[int, Section]:
        """Its sections in order. If an edit by hand has made two ids alike, the indexes serve."""
        found = {n if each.id is None else each.id: each for n, each in enumerate(self.sections)}
        return found if len(found) == len(self.sections) else dict(enumerate(self.sections))

    def values_for(self, index: int) -> Values:
        """Its values as they were typed, with those of one section in their place."""
        return {**self.values, **self.sections[index].options}

    def options_digest(self, section: Section) -> str:
        options = self.product.options
        return digest([{n: v for n, v in self.values.items() if n in options}, section.options])

    def needs_making(self, section: Section) -> bool:
        """Whether a section has no puzzles yet, or has puzzles that other options made."""
        if not self.product.makes_puzzles:
            return False
        if section.puzzles and section.made_from is None:
            return not set(section.options).issubset(self.product.options_for_saved)
        return not section.puzzles or section.made_from != self.options_digest(section)

    def with_section(self, index: int, **changes: Any) -> "Project":
        sections = list(self.sections)
        sections[index] = replace(sections[index], **changes)
        return replace(self, sections=tuple(sections))


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]
