"""Long work, in a thread of its own, with progress. A project has one such task at a time."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import Any

from generator.app.messages import Notes
from generator.errors import LadderError
from generator.reporting import Reporter, Tick


class Cancelled(Exception):
    """Raised inside the work, at its next sign of progress."""


class Busy(LadderError):
    """The project has a task running."""


class Task:
    def __init__(self, name: str) -> None:
        self.name, self.label, self.done, self.total = name, "", 0, 0
        self.notes = Notes()
        self.result: Any = None
        self.error: Exception | None = None
        self.is_cancelled = self._is_kept = False
        self.ended, self._ending = Event(), Lock()
        self.reporter = Reporter(self.notes.add, self._progress)

    def cancel(self) -> None:
        """It ends at once. A step that cannot be interrupted runs on, and is thrown away."""
        with self._ending:
            if not self._is_kept and not self.ended.is_set():
                self.is_cancelled = True
                self.ended.set()

    @contextmanager
    def keeping(self) -> Iterator[None]:
        """Work is saved only inside this, so a task is either cancelled or saved."""
        with self._ending:
            self._tick(0)
            self._is_kept = True
            yield

    def run(self, work: Callable[["Task"], Any]) -> None:
        try:
            self.result = work(self)
        except Cancelled:
            pass
        except Exception as error:
            self.error = error
            if not isinstance(error, LadderError):
                logging.getLogger(__name__).exception("%s failed", self.name)
        finally:
            self.ended.set()

    @contextmanager
    def _progress(self, total: int, label: str) -> Iterator[Tick]:
        self.label, self.done, self.total = label, 0, total
        self._tick(0)
        yield self._tick

    def _tick(self, steps: int) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.done += steps


class Tasks:
    """The latest task of each project, by the project's id."""

    def __init__(self) -> None:
        self.latest: dict[str, Task] = {}
        self._lock = Lock()

    def running(self, id: str) -> Task | None:
        task = self.latest.get(id)
        return task if task and not task.ended.is_set() else None

    def require_idle(self, id: str) -> None:
        if self.running(id):
            raise Busy("this project is still busy. Wait for it, or press Cancel.")

    def start(self, id: str, name: str, work: Callable[[Task], Any]) -> None:
        with self._lock:
            self.require_idle(id)
            self.latest[id] = task = Task(name)
        Thread(target=task.run, args=[work], daemon=True).start()
