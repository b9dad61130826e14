"""The one writer of output files: each is replaced whole or not at all."""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from models.errors import LadderError

Content = str | bytes | Iterable[str]


def write_file(path: Path, content: Content) -> None:
    write_files({path: content})


def write_files(files: Mapping[Path, Content]) -> None:
    """Write each beside its target, and move them into place only when all are safely on disk."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            require_writable(path)
            with _naming(path):
                if _is_device(path):
                    _write(path, content)
                    continue
                target = path.resolve()  # through a link, not over it
                draft = target.with_name(f".gen-{os.urandom(6).hex()}.tmp")
                staged[target] = draft
                _write(draft, content)
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
        for target, draft in staged.items():
            with _naming(target):
                draft.replace(target)
    finally:
        for draft in staged.values():
            if os.path.lexists(draft):
                draft.unlink()


def write_folder(folder: Path, files: Mapping[str, Content]) -> None:
    """Like `write_files`, in a folder that is made if it is not there."""
    with _naming(folder):
        is_new = not folder.is_dir()
        folder.mkdir(exist_ok=True)
    try:
        write_files({folder / name: content for name, content in files.items()})
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def require_folder(folder: Path) -> None:
    """Refuse a folder that neither is there nor can be made."""
    with _naming(folder):
        if folder.is_file():
            raise LadderError(f"cannot write in {folder}: it is a file. Give a folder name.")
        if not folder.parent.is_dir():
            raise LadderError(f"cannot make {folder}: there is no folder {folder.parent}.")


def require_writable(path: Path, sources: Iterable[str | Path] = ()) -> None:
    """Refuse a target that cannot work or is one of the `sources`, before time is spent on it."""
    with _naming(path):
        if path.is_dir():
            raise LadderError(f"cannot write {path}: it is a folder. Give a file name.")
        if not path.parent.is_dir():
            raise LadderError(f"cannot write {path}: there is no folder {path.parent}.")
        if any(path.resolve() == Path(source).resolve() for source in sources):
            raise LadderError(f"cannot write {path}: this command also uses that file.")


def _is_device(path: Path) -> bool:
    """Whether it is something like /dev/null or a pipe, which must not be replaced."""
    return path.exists() and not path.is_file()


def _write(path: Path, content: Content) -> None:
    with path.open("wb") as file:
        for piece in [content] if isinstance(content, str | bytes) else content:
            file.write(
                piece if isinstance(piece, bytes) else piece.encode(errors="backslashreplace")
            )
        file.flush()
        if not _is_device(path):
            os.fsync(file.fileno())


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise LadderError(f"cannot write {path}: {error.strerror}.") from None
