"""Locks that keep two commands, or a command and the app, from changing the same files at once.

The lock files are in the temporary folder, so that none is left among the user's own.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from generator.errors import LadderError
from generator.reporting import SILENT, Reporter

if TYPE_CHECKING:
    from filelock import BaseFileLock

_IN_OWN_FOLDER = re.compile(r"(puzzles|section-\d+)(-\d+)?\.json|puzzles\.csv|proof\.pdf")
_ENDING = re.compile(r"(-\d+|-reprint|-answers)?\.\w+$")


def lock_for(path: Path) -> "BaseFileLock":
    """Return the lock of exactly this path. A thread may take it again while it holds it."""
    from tempfile import gettempdir  # these are slow to import, and many commands write no file

    from filelock import FileLock

    folder = Path(gettempdir(), f"gen-locks-{getattr(os, 'getuid', str)()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    name = hashlib.sha256(os.fsencode(path).lower()).hexdigest()[:32]
    return FileLock(folder / name, is_singleton=True)


@contextmanager
def locked(
    paths: Iterable[Path], reporter: Reporter = SILENT, seconds: float = -1
) -> Iterator[None]:
    """Hold every file of the books, runs or projects that these paths belong to.

    If another command holds one, this waits for ever, or for `seconds` and then gives up.
    """
    with ExitStack() as held:
        for shared in sorted({_shared_name(path.resolve()) for path in paths}):
            lock = lock_for(shared)
            try:
                held.enter_context(lock.acquire(timeout=max(seconds, 0)))
            except TimeoutError:
                if seconds >= 0:
                    cause = "a gen command is changing these files. Wait for it."
                    raise LadderError(cause) from None
                reporter.say("Waiting for another gen command, which is changing the same files.")
                held.enter_context(lock.acquire())
        yield


def _shared_name(path: Path) -> Path:
    """Return what the files of one book or run have in common: a folder, or a name's start."""
    path = path.parent if _IN_OWN_FOLDER.fullmatch(path.name) else path
    return path.parent / _ENDING.sub("", path.name)
