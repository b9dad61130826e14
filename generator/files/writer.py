"""The one writer of files. Those of one job are replaced together or not at all."""

import io
import os
import stat
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.errors import LadderError
from generator.files.journal import changing
from wordlists.folders import is_named_by_length

Content = str | bytes | Iterable[str]


def write_file(path: Path, content: Content) -> None:
    write_files({path: content})


def write_files(
    files: Mapping[Path, Content], remove: Iterable[Path] = (), journal_in: Path | None = None
) -> None:
    """Write some files and remove others, in one step.

    After a kill, whoever next reads `journal_in`, or else the first file's folder, finishes it.
    """
    for path in files:
        require_writable(path)
    devices = [path for path in files if _is_device(path)]
    # A link is written through, and not replaced.
    targets = {path.resolve(): path for path in files if path not in devices}
    gone = [path.parent.resolve() / path.name for path in remove]
    if not (every := [*gone, *targets]):
        return _write_devices(devices, files)
    first = next(iter(targets), every[0])
    with (
        _naming(targets.get(first, first)),
        changing((journal_in or first.parent).resolve(), every) as change,
    ):
        for path in gone:
            change.remove(path)
        for target, path in targets.items():
            with _naming(path):
                _write(draft := change.draft_of(target), files[path])
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
        _write_devices(devices, files)


def write_folder(folder: Path, files: Mapping[str, Content], remove: Iterable[Path] = ()) -> None:
    """Like `write_files`, in a folder that is made if it is not there."""
    with _naming(folder):
        is_new = not folder.is_dir()
        folder.mkdir(exist_ok=True)
    try:
        write_files({folder / name: content for name, content in files.items()}, remove)
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    import zipfile  # few commands need it

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def key_path(output: Path) -> Path:
    """Return the path for a PDF's answers, when they are separate."""
    return output.with_name(f"{output.stem}-answers.pdf")


def require_all_writable(paths: Sequence[Path], sources: Sequence[Path]) -> None:
    """Check each path as `require_writable` does, and that no two are one file."""
    for place, path in enumerate(paths):
        require_writable(path, [*sources, *paths[:place]])


def require_folder(folder: Path) -> None:
    """Refuse a folder that cannot be written in, or that neither is there nor can be made."""
    with _naming(folder):
        if folder.is_file():
            raise LadderError(f"cannot write in {folder}: it is a file. Give a folder name.")
        if not folder.parent.is_dir():
            raise LadderError(f"cannot make {folder}: there is no folder {folder.parent}.")
        _try_to_write_in(folder if folder.is_dir() else folder.parent)


def require_writable(path: Path, sources: Iterable[str | Path] = ()) -> None:
    """Refuse a target that cannot work or is one of the `sources`, before time is spent on it."""
    with _naming(path):
        if path.is_dir():
            raise LadderError(f"cannot write {path}: it is a folder. Give a file name.")
        if not path.parent.is_dir():
            raise LadderError(f"cannot write {path}: there is no folder {path.parent}.")
        for source in map(Path, sources):
            if _is_same(path, source):
                raise LadderError(f"cannot write {path}: this command also uses that file.")
            if _is_list_in(path, source):
                raise LadderError(
                    f"cannot write {path}: the folder {source} is read as a word list, and a file"
                    " with a number in its name is part of it. Write somewhere else."
                )
        if _is_device(path):
            return
        # The mode is read as well, since the system lets an administrator write anything.
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise LadderError(f"cannot write {path}: it is read-only. Give another name.")
        _try_to_write_in(path.resolve().parent)


def _is_same(path: Path, other: Path) -> bool:
    """Two names can be one file, by a link or on a disk that ignores case."""
    both_exist = path.exists() and other.exists()
    return path.samefile(other) if both_exist else path.resolve() == other.resolve()


def _is_list_in(path: Path, folder: Path) -> bool:
    if not folder.is_dir():
        return False
    lists = filter(is_named_by_length, folder.iterdir())
    is_inside = _is_same(path.parent, folder) and is_named_by_length(path)
    return is_inside or any(_is_same(path, each) for each in lists)


def _try_to_write_in(folder: Path) -> None:
    from tempfile import TemporaryFile

    TemporaryFile(dir=folder).close()  # it has no name, so even a kill leaves nothing behind


def _write_devices(devices: Iterable[Path], files: Mapping[Path, Content]) -> None:
    for path in devices:
        with _naming(path):
            _write(path, files[path])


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
    """Turn a failure of the system into a `LadderError` that names the user's file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        # A move that fails names its two files, of which one is hidden and the other the user's.
        moved = (Path(each) for each in (error.filename, error.filename2) if error.filename2)
        name = next((each for each in moved if not each.name.startswith(".gen-")), path)
        raise LadderError(f"cannot write {name}: {error.strerror}.") from None
