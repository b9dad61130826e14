"""Changes several files in one step, so that even a kill leaves the old ones or the new.

Each new file is first written as a hidden draft beside its target. A journal lists the targets, and
is renamed from `.begun` to `.ready` once every draft is safely on disk. Whoever later finds a
journal with no living writer removes the drafts of a begun change, or completes a ready one.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.files.locks import lock_for

_BEGUN, _READY = ".begun", ".ready"
_DRAFT, _REMOVAL, _SPARE = ".tmp", ".del", ".old"


class Change:
    """The files that one journal lists, each with its hidden files.

    A file is only ever changed if a hidden file of this change is beside it. So a journal that
    came from elsewhere cannot reach into another folder.
    """

    def __init__(self, journal: Path, targets: Sequence[Path]) -> None:
        self._journal, self._targets = journal, list(targets)
        self._numbers = {target: number for number, target in enumerate(targets)}

    def draft_of(self, target: Path) -> Path:
        """Return where to write a target's new content."""
        return self._hidden(target, _DRAFT)

    def remove(self, target: Path) -> None:
        self._hidden(target, _REMOVAL).touch()

    def complete(self) -> None:
        """Move every draft into place. If a move fails, as on a PDF that is open, undo the rest."""
        done: list[tuple[Path, Path]] = []
        try:
            for source, destination in self._moves():
                source.replace(destination)
                done.append((source, destination))
        except BaseException:
            for source, destination in reversed(done):
                destination.replace(source)
            raise

    def tidy(self) -> None:
        """Remove the hidden files. From its first step on, the change is no longer ready."""
        with suppress(FileNotFoundError):
            self._journal.with_suffix(_READY).replace(self._journal)
        for target in self._targets:
            for suffix in (_DRAFT, _REMOVAL, _SPARE):
                self._hidden(target, suffix).unlink(missing_ok=True)
        self._journal.unlink(missing_ok=True)

    def _moves(self) -> Iterator[tuple[Path, Path]]:
        for target in self._targets:
            has_draft = self.draft_of(target).exists()
            # Nothing can fail after the last move, so the last file needs no spare.
            needs_spare = has_draft and target != self._targets[-1]
            if (needs_spare or self._hidden(target, _REMOVAL).exists()) and target.exists():
                yield target, self._hidden(target, _SPARE)
            if has_draft:
                yield self.draft_of(target), target

    def _hidden(self, target: Path, suffix: str) -> Path:
        return target.with_name(f"{self._journal.stem}-{self._numbers[target]}{suffix}")


@contextmanager
def changing(folder: Path, targets: Sequence[Path]) -> Iterator[Change]:
    """Yield a change to fill with drafts, and then complete it. The journal goes in `folder`."""
    finish_changes(folder)
    journal = folder / f".gen-{os.urandom(6).hex()}{_BEGUN}"
    change = Change(journal, targets)
    with lock_for(journal):
        try:
            names = [str(t.relative_to(folder) if t.is_relative_to(folder) else t) for t in targets]
            with journal.open("w", encoding="ascii") as file:
                json.dump(names, file)
                file.flush()
                os.fsync(file.fileno())
            yield change
            journal.replace(journal.with_suffix(_READY))
            change.complete()
        finally:
            change.tidy()
    Path(lock_for(journal).lock_file).unlink(missing_ok=True)


def finish_changes(folder: Path) -> None:
    """Complete or discard the changes in a folder whose writer was killed."""
    try:
        found = [*folder.glob(f".gen-*{_READY}"), *folder.glob(f".gen-*{_BEGUN}")]
    except (OSError, ValueError):  # the caller reports a folder that cannot be read
        return
    for path in found:
        journal = folder.resolve() / path.with_suffix(_BEGUN).name
        # A living writer is waited for only if it is about to finish. A timeout is an OSError.
        with (
            suppress(OSError),
            lock_for(journal).acquire(timeout=-1 if path.suffix == _READY else 0),
        ):
            _finish(journal)


def _finish(journal: Path) -> None:
    ready = journal.with_suffix(_READY)
    try:
        names = json.loads((ready if ready.exists() else journal).read_bytes())
        change = Change(journal, [journal.parent / name for name in names])
    except (ValueError, TypeError):  # it was cut short, before any draft was written
        change = Change(journal, [])
    if ready.exists():
        change.complete()
    change.tidy()
