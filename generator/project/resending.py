"""Says which pictures have changed since they were last written, and so must be sent again."""

import io
from collections.abc import Container, Iterable, Mapping, Sequence
from pathlib import Path

from generator.errors import counted
from generator.print.settings import PICTURE_FORMAT
from generator.reporting import Reporter

Pictures = Mapping[str, str | bytes]


def pictures_at(paths: Iterable[Path]) -> Pictures:
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def pictures_in_zip(source: Path | str | bytes, others: Container[str]) -> Pictures:
    """Return the pictures of a download, apart from `others`. What is not a .zip has none."""
    import zipfile  # few commands need it
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as held:
            names = (n for n in held.namelist() if n.rpartition(".")[2] in PICTURE_FORMAT.choices)
            return {name: held.read(name) for name in names if name not in others}
    except (OSError, zipfile.BadZipFile, zlib.error):
        return {}


def report_changed(old: Pictures, new: Pictures, reporter: Reporter) -> None:
    """Comparing the files finds every cause, such as a longer clue that shrinks a run's type."""
    changed = sorted(name for name in old if name in new and _differ(old[name], new[name]))
    if len(changed) == len(old) > 2:
        reporter.say("Every picture has changed. Send again all that you have sent.")
    elif changed:
        reporter.say(f"Send these again, as they have changed: {', '.join(changed)}.")
    elif old and old.keys() <= new.keys():
        reporter.say("No picture has changed.")
    if (gone := sorted(old.keys() - new.keys())) and len(gone) < len(old):
        reporter.say(f"Withdraw these, as they are gone: {', '.join(gone)}.")


def warn_of_older_pictures(paths: Sequence[Path], reporter: Reporter) -> None:
    if paths:
        reporter.warn(
            f"it also holds {counted(len(paths), 'older picture')}, such as {min(paths).name},"
            " which may show other puzzles."
        )


def _differ(old: str | bytes, new: str | bytes) -> bool:
    """A PDF's font has the letters of the others that were made with it, so PDFs are drawn."""
    if old == new or isinstance(old, str) or isinstance(new, str) or not new.startswith(b"%PDF"):
        return old != new
    from generator.print.preflight import pixels_of

    return pixels_of(old) != pixels_of(new)
