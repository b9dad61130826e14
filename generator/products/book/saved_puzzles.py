"""The files in which the command keeps a book's new puzzles, so that it can be printed again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.errors import Command, LadderError, Message, Named, joined
from generator.files.puzzle_file import as_json, puzzle_files_in, read_set
from generator.files.text import file_mentions
from generator.files.writer import key_path, write_files
from generator.project.file_names import path_from
from generator.project.making import seed_of
from generator.project.model import Project
from generator.project.overwriting import (
    ladders_in,
    puzzle_files_behind,
    require_replaceable,
    would_replace,
)
from generator.project.product import Destination
from generator.project.reading import read_project
from generator.project.series import KEY, SeriesRecord, paths_avoided, with_series
from generator.project.writing import as_toml, moved_to
from generator.puzzle_set import PuzzleSet
from generator.reporting import Reporter
from models.ladder import Ladder

_PRINTED = "printed"
"""The key of a saved puzzle file for the other files of its book."""

_REPRINT = "-reprint.toml"
_SAVED = "saved"
"""Stands in for the digest of the options, so that saved puzzles are compared with today's."""


def with_saved_sections(project: Project, destination: Destination) -> Project:
    """Give a book.toml's sections the puzzles that it made before, with any edits."""
    paths = _section_paths(project, destination)
    copies = dict(_under_other_names(project, destination))
    project = replace(project, saved_in=(*paths.values(), *copies))
    for index, path in paths.items():
        if destination.flags.get("afresh") or not project.path or project.sections[index].puzzles:
            continue
        saved = [stored for file, stored in copies.items() if file.stem.endswith(f"-{index + 1}")]
        for stored in (*_under_its_name(path, project), *saved):
            if stored.provenance.seed == seed_of(project, index):
                project = project.with_section(index, puzzles=stored, made_from=_SAVED)
                break
    return project


def book_files_behind(path: Path) -> Iterator[Path]:
    """Yield the puzzle files that were saved with the book that has this file."""
    for file in puzzle_files_in(path.parent, may_be_empty=True, pattern="*"):
        is_named = file == path or file_mentions(file, path.name)  # quicker than parsing it
        if is_named and (printed := _printed_with(file)) and path in (file, *printed):
            yield file
    reprint = path.with_name(path.name.removesuffix(_REPRINT).removesuffix(".pdf") + _REPRINT)
    with suppress(LadderError):
        yield from _files_named_by(read_project(reprint))


class SavedPuzzles:
    """The puzzle files to write beside a book, and those of any book that it would replace.

    A preset also gets a book.toml that names its saved sections.
    """

    def __init__(self, project: Project, destination: Destination, pdfs: list[Path]) -> None:
        self._project, self._destination = project, destination
        self._sections = _section_paths(project, destination)
        self._reprint = (
            _beside(destination, _REPRINT) if project.preset and self._sections else None
        )
        self.paths = list(filter(None, (*self._sections.values(), self._reprint)))
        self._targets = [*pdfs, *self.paths]
        self._own = _files_named_by(project)
        """The puzzle files that this book prints."""
        held = {path.resolve() for path in self._sections.values() if path.exists()}
        self._behind = puzzle_files_behind(destination.path)
        """Those that were saved with the PDF that is there now."""
        # A book that prints one of those files is the same book, whatever else it has by now.
        self._earlier = (held if self._behind & self._own else held | self._behind) - self._own
        """The puzzle files of what this book would replace."""

    def require_nothing_lost(self) -> None:
        """Refuse to replace another book's files, or to drop any puzzle of this one's."""
        require_replaceable(self._targets, self._own | self._earlier)
        old = ladders_in(self._earlier)
        if self._earlier and (old is None or not old <= self._ladders):
            path = next(filter(Path.exists, (*self.paths, *self._targets)))
            raise would_replace(path, min(self._earlier), self._how_to_reprint(path))
        for path in self._out_of_date:
            cause = Path(path.name), " would be out of date. Make it again too, or add "
            raise LadderError(*cause, Named("force"), " to remove it.", option="force")

    def files(self) -> dict[Path, str]:
        project = self._project
        moved = moved_to(project, self._reprint) if self._reprint else project
        files = {}
        for index, path in self._sections.items():
            section = project.sections[index]
            assert section.puzzles, "it has been made"
            kept = [] if self._is_changed else _printed_with(path)
            printed = [path_from(path.parent, each) for each in (*self._targets, *kept)]
            stored = with_series(section.puzzles, project, path.parent)
            if (year := project.settings.year) and not (project.path or self._reprint):
                # No other file would keep it.
                stored = replace(stored, provenance=replace(stored.provenance, year_made=year))
            names = [name for name in dict.fromkeys(printed) if not name.endswith(".json")]
            files[path] = as_json(stored.with_record(_PRINTED, names))
            made_from = moved.options_digest(section)
            moved = moved.with_section(index, files=(path.name,), made_from=made_from)
        return files | ({self._reprint: as_toml(moved)} if self._reprint else {})

    def stale(self) -> list[Path]:
        """Return the files of the book that this one replaces, which nothing will overwrite."""
        key = key_path(self._destination.path)
        has_old_key = key not in self._targets and key.exists() and self._destination.path.exists()
        is_reprint = self._behind & self._own or not self._is_changed
        keys = [key.resolve()] if has_old_key and not is_reprint else []
        return list(dict.fromkeys([*self._out_of_date, *keys]))

    def rescue(self) -> Message:
        """Save the puzzles of a book that failed, if that replaces nothing, and say so."""
        if not self.paths or any(path.exists() for path in self._targets):
            return Message()
        write_files(self.files())
        again = self._how_to_reprint(self.paths[0])
        return Message("\nThe puzzles are saved in ", joined(self.paths, ", "), ".", again)

    def report(self, reporter: Reporter) -> None:
        if self.paths:
            again = self._how_to_reprint(self.paths[0]) if self._reprint else ""
            reporter.summarise("Keep ", joined(self.paths, ", "), ", to reprint the book.", again)

    @property
    def _ladders(self) -> set[Ladder]:
        return {each.puzzle.solution for each in self._project.numbered()}

    @property
    def _is_changed(self) -> bool:
        """Whether the PDF is to have other puzzles than it has."""
        sections = (self._project.sections[index].puzzles for index in self._sections)
        new = {puzzle.solution for each in sections if each for puzzle in each.puzzles}
        return ladders_in(self._earlier | self._behind) not in (new, self._ladders)

    @property
    def _out_of_date(self) -> list[Path]:
        if not self._earlier or not self._is_changed:
            return []
        reprint = _beside(self._destination, _REPRINT).resolve()
        printed = [path for file in self._earlier for path in _printed_with(file)]
        kept = {path.resolve() for path in (*self._targets, *self._destination.inputs)}
        return sorted(p for p in {*self._earlier, *printed, reprint} - kept if p.exists())

    def _how_to_reprint(self, saved: Path) -> Message:
        if self._project.path or saved.suffix != ".json":
            return Message()
        cover = ("--cover", name) if (name := self._destination.flags.get("cover")) else ()
        arguments = ("book", self._reprint or saved, "-o", self._destination.path, *cover)
        return Message(Command("Print those puzzles again with", arguments))


def _files_named_by(project: Project) -> set[Path]:
    return {project.file(name).resolve() for each in project.sections for name in each.files}


def _section_paths(project: Project, destination: Destination) -> dict[int, Path]:
    """Return where each section that has new puzzles is saved, by its index."""
    is_numbered = project.path or project.preset
    return {
        index: _beside(destination, f"-{index + 1}.json" if is_numbered else ".json")
        for index, section in enumerate(project.sections)
        if section.is_changed or project.needs_making(section)
        if destination.flags.get("save_puzzles", True)
    }


def _under_its_name(file: Path, project: Project) -> Iterator[PuzzleSet]:
    """Yield a section's saved puzzles, unless another project made them."""
    with suppress(LadderError):
        stored = read_set(file)
        source = (stored.record(KEY, SeriesRecord) or SeriesRecord()).project
        if not source or _is_same(file.parent / source, project.path):
            yield stored


def _under_other_names(
    project: Project, destination: Destination
) -> Iterator[tuple[Path, PuzzleSet]]:
    """Yield the sections that this project saved for the same volume, as a proof's are.

    What `avoid` names is another volume, unless it only names the project's own folder.
    """
    if not project.path:
        return
    is_meant = destination.flags.get("avoid") or destination.flags.get("save_puzzles")
    own = project.path.resolve()
    avoided = [path for path in paths_avoided(project) if is_meant or not own.is_relative_to(path)]
    for file in sorted(destination.path.parent.glob("*-[0-9]*.json")):
        with suppress(LadderError):
            record = (stored := read_set(file)).record(KEY, SeriesRecord)
            if (
                record
                and _is_same(file.parent / record.project, own)
                and record.place == project.product.place_in_series(project)
                and not any(map(file.resolve().is_relative_to, avoided))
            ):
                yield file, stored


def _is_same(path: Path, other: Path | None) -> bool:
    return other is not None and path.resolve() == other.resolve()


def _printed_with(file: Path) -> list[Path]:
    """Only a PDF or a reprint file in the same folder or below it is ever taken for the book's."""
    try:
        names = read_set(file).record(_PRINTED, list[str]) or []
    except LadderError:
        return []
    paths = (
        (file.parent / name).resolve()
        for name in names
        if name.lower().endswith((".pdf", _REPRINT))
    )
    return [path for path in paths if path.is_relative_to(file.parent.resolve())]


def _beside(destination: Destination, ending: str) -> Path:
    return destination.path.with_name(destination.path.stem + ending)
