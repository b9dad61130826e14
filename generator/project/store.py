"""The projects in the app's folder. Every change is made to a project as it is on disk."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from threading import RLock

from generator.errors import LadderError
from generator.files.locks import locked
from generator.project import deleting, history
from generator.project.folder import ProjectsFolder
from generator.project.listing import Listed, listed
from generator.project.merging import Change, Conflict, Outcome, Outcomes, with_changes
from generator.project.model import Project, Verdicts
from generator.project.reading import PROJECT, file_with_stem, read_project

_LONGEST_WAIT = 2
"""The seconds for which a change waits for a command that holds the project's files."""


class Missing(LadderError):
    """There is no such project."""


class ProjectStore:
    """A project's id is the path of its file within the folder, without the suffix."""

    def __init__(self, root: ProjectsFolder) -> None:
        self.root, self._lock = root, RLock()
        self._verdicts: Verdicts = {}

    def id_of(self, project: Project) -> str:
        return (project.folder / project.stem).relative_to(self.root.path).as_posix()

    def open(self, id: str) -> Project:
        with self._lock:
            if not (path := file_with_stem(self.root.inside(self.root.path / id))):
                raise Missing("that project is not in the folder any more.")
            return replace(read_project(path, self.root), verdicts=self._verdicts)

    def change(self, id: str, change: Callable[[Project], Project], step: str) -> Project:
        """Save a change as one step of Undo."""
        with self._held(id) as old:
            return history.save(old, change(old), step)

    def merge(self, id: str, changes: Sequence[Change], typist: str) -> tuple[Project, Outcomes]:
        """Save the changes to fields that can be saved, as one step of Undo.

        If they name a typist, they join that typist's last step, if it was in the same fields.
        """
        with self._held(id) as old:
            new, outcomes = with_changes(old, changes)
            saved = [c for c in changes if outcomes[c.key] in (Outcome.SAVED, Outcome.MERGED)]
            is_typing = bool(typist) and not any(map(Change.erases_much, saved))
            step = " ".join([typist] * is_typing + sorted(each.key for each in saved))
            return history.save(old, new, step, is_typing), outcomes

    def go(self, id: str, revision: str, way: str) -> Project:
        """Undo or redo a step, unless the project has changed since it had this revision."""
        with self._held(id) as project:
            if project.revision != revision:
                raise Conflict(
                    f"the project had changed, so there was no {way}. This is the latest."
                )
            return history.go(project, way)

    def listed(self) -> list[Listed]:
        with self._lock:
            return listed(self.root)

    def deleted(self) -> list[Listed]:
        with self._lock:
            return deleting.deleted(self.root)

    def delete(self, id: str) -> str | None:
        with self._lock, locked([self.root.path / f"{id}{PROJECT}"], seconds=_LONGEST_WAIT):
            return deleting.delete(self.root, id)

    def restore(self, name: str) -> None:
        with self._lock:
            deleting.restore(self.root, name)

    @contextmanager
    def _held(self, id: str) -> Iterator[Project]:
        """Yield the project, which no other thread or command can change meanwhile."""
        with self._lock, locked(self.open(id).own_files, seconds=_LONGEST_WAIT):
            yield self.open(id)  # the command that was waited for may have changed it
