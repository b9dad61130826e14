"""Saves a project, and keeps what each change replaced so that it can be undone after a restart."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from generator.errors import LadderError
from generator.files.writer import write_files
from generator.project.folder import make_folder
from generator.project.model import Project
from generator.project.reading import Changes, read_after
from generator.project.writing import file_texts

UNDO, REDO = "undo", "redo"
MOST_STEPS = 100


class _Step(msgspec.Struct):
    step: str
    revision: str
    """The revision to which these changes apply."""
    files: dict[str, str | None]


def save(old: Project, new: Project, step: str, is_typing: bool = False) -> Project:
    """Write a changed project, and return it as it then reads. Typing in one field is one step."""
    if (new == old and old.on_disk) or not (changes := _changes(old, new)):
        return old
    steps, last = _steps(old, UNDO), _last(old, UNDO)
    # After another program's change, no earlier step can be undone.
    forgotten = [*_steps(old, REDO), *(steps[:-MOST_STEPS] if last else steps)]
    if is_typing and last and last.step == step:
        return _apply(old, changes, UNDO, step, [*forgotten, steps[-1]], joined=last)
    return _apply(old, changes, UNDO, step, forgotten)


def can_go(project: Project, way: str) -> bool:
    return _last(project, way) is not None


def go(project: Project, way: str) -> Project:
    """Undo or redo one step."""
    if not (last := _last(project, way)):
        raise LadderError(f"there is nothing to {way}.")
    back = REDO if way == UNDO else UNDO
    return _apply(project, last.files, back, last.step, _steps(project, way)[-1:])


def _changes(old: Project, new: Project) -> Changes:
    """A puzzle file that came from elsewhere is never removed."""
    texts = file_texts(new)
    foreign = {name for each in old.sections if each.made_from is None for name in each.files}
    gone: dict[str, str | None] = {
        name: None for name in old.on_disk if name not in {*texts, *foreign}
    }
    return gone | {name: text for name, text in texts.items() if text != old.on_disk.get(name)}


def _apply(
    project: Project,
    changes: Changes,
    way: str,
    step: str,
    forgotten: Sequence[Path],
    joined: _Step | None = None,
) -> Project:
    """Change the files, and record a step that goes back that `way`, past any `joined` to it.

    The files and their history change together. What would not read back is never written.
    """
    changed = read_after(project, changes)
    written: dict[Path, str | bytes] = {
        project.file(name): text for name, text in changes.items() if text is not None
    }
    if project.on_disk:  # a new project has nothing to go back to
        replaced = {name: project.on_disk.get(name) for name in changes}
        replaced |= joined.files if joined else {}
        number = max((int(path.name[-8:]) for path in _steps(project, way)), default=0) + 1
        path = project.file(f"{_folder_name(project)}/{way}-{number:08}")
        written[path] = msgspec.json.encode(_Step(step, changed.revision, replaced))
    for path in written:
        make_folder(path.parent)
    gone = [project.file(name) for name, text in changes.items() if text is None]
    write_files(written, [*gone, *forgotten], journal_in=project.folder)
    return changed


def _folder_name(project: Project) -> str:
    return f".history/{project.stem}"


def _steps(project: Project, way: str) -> list[Path]:
    paths = project.file(_folder_name(project)).glob(f"{way}-{'[0-9]' * 8}")
    return sorted(path for path in paths if not path.is_symlink())


def _last(project: Project, way: str) -> _Step | None:
    """There is none if something else has changed the files since, as that change would be lost."""
    with suppress(IndexError, OSError, msgspec.DecodeError):
        last = msgspec.json.decode(_steps(project, way)[-1].read_bytes(), type=_Step)
        return last if last.revision == project.revision else None
    return None
