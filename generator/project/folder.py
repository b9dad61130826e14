"""The folder in which the app keeps projects, and the names of the files in it."""

import glob
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PureWindowsPath

from generator.errors import LadderError
from generator.values import paths_in, sources_in
from generator.words.joining import STANDARD_INPUT

ATTACHMENTS, DOWNLOADS, DELETED = "files", "downloads", "deleted"
RESERVED = (ATTACHMENTS, DOWNLOADS, DELETED)
"""The names of the app's own folders, which no new project's folder may have."""
DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)\d)(\..*)?", re.IGNORECASE)
"""The names that Windows takes for devices."""
_LONGEST_PLAIN_NAME, _LONGEST_NAME = 60, 200
"""In bytes. A disk takes 255, which leaves room for a number and a suffix."""


@dataclass(frozen=True)
class ProjectsFolder:
    """No name that comes from a request or a project's file may lead out of it."""

    path: Path
    """Absolute, with its links resolved."""

    @classmethod
    def opened(cls, path: Path) -> "ProjectsFolder":
        """The folder is made if it is not there."""
        make_folder(path)
        return cls(path.resolve())

    def holds(self, path: Path) -> bool:
        try:
            return path.resolve().is_relative_to(self.path)
        except (OSError, RuntimeError, ValueError):  # a loop of links, or a null
            return False

    def inside(self, path: Path) -> Path:
        """Return the path, unless it leads outside by any link or spelling."""
        if not self.holds(path):
            raise _outside(path.name)
        return path

    def require_sources(self, value: object) -> None:
        """Refuse an option's value if its reader might open anything outside."""
        if STANDARD_INPUT in sources_in(value):
            raise _outside(STANDARD_INPUT)
        for path in map(self.inside, paths_in(value)):
            # A reader also opens the files in a folder, and the .aff beside a dictionary.
            twins = path.parent.glob(f"{glob.escape(path.stem)}.*")
            with suppress(OSError):
                if not all(map(self.holds, path.rglob("*") if path.is_dir() else twins)):
                    raise _outside(path.name)

    @contextmanager
    def new_folder(self, title: str) -> Iterator[Path]:
        """Make a project's folder, which is removed again if it cannot be filled.

        It never has the name of a deleted one, which may yet be restored or be open in a tab.
        """
        for name in numbered(plain_name(title) or "project"):
            try:
                if name not in RESERVED and not (self.path / DELETED / name).exists():
                    (self.path / name).mkdir()
                    break
            except FileExistsError:
                continue
            except OSError as error:
                raise LadderError(f"cannot write in {self.path}: {error.strerror}.") from None
        try:
            yield self.path / name
        except BaseException:
            shutil.rmtree(self.path / name, ignore_errors=True)
            raise


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if path.is_file() else error.strerror
        raise LadderError(f"cannot make the folder {path}: {cause}.") from None


def plain_name(text: str) -> str:
    """Turn text into a part of a file's name that any system accepts."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFC", text.lower())))
    name = "-".join(words).encode()[:_LONGEST_PLAIN_NAME].decode(errors="ignore").strip("-")
    return f"{name}-1" if DEVICE.fullmatch(name) else name


def plain_parts(file_name: str) -> tuple[str, str]:
    """Return a stem and a suffix for a file that any system accepts."""
    given = PureWindowsPath(file_name)  # which splits at either slash
    suffix = plain_name(given.suffix)
    return plain_name(given.stem) or "file", suffix and f".{suffix}"


def require_short(name: str) -> None:
    """Refuse the name of a file from elsewhere, if a disk might."""
    if len(name.encode(errors="replace")) > _LONGEST_NAME:
        cause = f"the name of the file {name[:30]!r}… is too long."
        raise LadderError(cause, " Give it a shorter one, and choose it again.")


def free_name(stem: str, suffix: str, folder: Path, taken: Iterable[str] = ()) -> str:
    """Return a name that is not `taken` and that no file in the folder has."""
    used = set(taken)
    names = (name + suffix for name in numbered(stem))
    return next(name for name in names if name not in used and not (folder / name).exists())


def numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def _outside(name: str) -> LadderError:
    return LadderError(
        f"{name[:80]!r} is outside the projects folder, and the app opens nothing there."
        " Put a copy of the file beside the project, and use its name alone."
    )
