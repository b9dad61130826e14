"""Changes projects one at a time, and only for someone who has seen their latest state."""

from collections.abc import Callable
from threading import RLock
from typing import NamedTuple

from generator.files.projects import history
from generator.files.projects.documents import read_project
from generator.files.projects.folder import Folder
from generator.files.projects.project import Project
from models.errors import LadderError


class Conflict(LadderError):
    """The project is no longer as its editor last saw it."""


class Seen(NamedTuple):
    """A project as one editor, such as a browser's tab, last saw it."""

    id: str
    revision: str
    editor: str


class Workshop:
    def __init__(self, folder: Folder) -> None:
        self.folder, self._lock = folder, RLock()
        # An editor's long work may end between two of its own keystrokes, which is no conflict.
        self._runs: dict[str, tuple[str, list[str]]] = {}

    def open(self, id: str) -> Project:
        with self._lock:
            return read_project(self.folder, id)

    def current(self, seen: Seen) -> Project:
        with self._lock:
            project = self.open(seen.id)
            editor, revisions = self._runs.get(seen.id, ("", [""]))
            is_own = editor == seen.editor and revisions[-1] == project.revision
            if seen.revision != project.revision and not (is_own and seen.revision in revisions):
                raise Conflict("this project has been changed in another tab or program.")
            return project

    def change(
        self, seen: Seen, change: Callable[[Project], Project], step: str, is_typing: bool = False
    ) -> Project:
        return self._after(seen, lambda old: history.save(old, change(old), step, is_typing))

    def go(self, seen: Seen, way: str) -> Project:
        return self._after(seen, lambda old: history.go(old, way))

    def _after(self, seen: Seen, write: Callable[[Project], Project]) -> Project:
        with self._lock:
            old = self.current(seen)
            new = write(old)
            editor, revisions = self._runs.get(seen.id, ("", [""]))
            if editor != seen.editor or revisions[-1] != old.revision:
                revisions = [old.revision]
            self._runs[seen.id] = seen.editor, [*revisions, new.revision]
            return new
