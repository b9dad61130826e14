"""Keeps a command from replacing any file of a book, a run or a project with other puzzles."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.errors import LadderError, Message, Named
from generator.files.puzzle_file import read_set
from generator.project.product import products
from generator.project.reading import project_files_in, read_project
from models.ladder import Ladder


def puzzle_files_behind(path: Path) -> set[Path]:
    """Return the saved puzzle files whose puzzles an existing file holds or prints."""
    if not path.is_file():
        return set()
    path = path.resolve()
    found = {file for each in products().values() for file in each.puzzle_files_behind(path)}
    for file in project_files_in(path.parent) if path.suffix.lower() == ".json" else ():
        with suppress(LadderError):
            if path in map(Path.resolve, read_project(file).own_files):
                found.add(path)
    return found


def require_replaceable(paths: Iterable[Path], own: Iterable[Path] = ()) -> None:
    """Refuse a file that belongs to saved puzzles, unless those are the ones being printed."""
    printed = {path.resolve() for path in own}
    for path in paths:
        if (behind := puzzle_files_behind(path)) and behind.isdisjoint(printed):
            raise would_replace(path, min(behind))


def would_replace(path: Path, saved: Path, advice: Message | str = "") -> LadderError:
    is_saved = path.resolve() == saved.resolve()
    whose = (
        Message("holds the puzzles")
        if is_saved
        else Message("goes with ", Path(saved.name), ", the puzzles")
    )
    cause = path, " ", whose, " of an earlier book or run. Give another name, or add "
    return LadderError(*cause, Named("force"), " to replace it.", advice, option="force")


def ladders_in(files: Iterable[Path]) -> set[Ladder] | None:
    """Return None if one of the puzzle files cannot be read."""
    try:
        return {puzzle.solution for file in files for puzzle in read_set(file).puzzles}
    except LadderError:
        return None
