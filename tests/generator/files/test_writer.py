import errno
import os
from pathlib import Path

import pytest

from generator import LadderError
from generator.files.writer import write_file, write_files, write_folder


def fail_with(error):
    yield "half"
    raise error


@pytest.mark.parametrize(
    ("error", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), LadderError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failure_in_one_file_leaves_every_old_one_whole(write, tmp_path, error, raised):
    first, second = write("a", "old"), write("b", "old")
    with pytest.raises(raised):
        write_files({first: "new", second: fail_with(error)})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old", "b": "old"}


def test_a_failure_leaves_no_new_folder(tmp_path):
    with pytest.raises(LadderError, match="No space"):
        write_folder(tmp_path / "new", {"a": fail_with(OSError(errno.ENOSPC, "No space"))})
    assert list(tmp_path.iterdir()) == []


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(LadderError, match=r"there is no folder .*nowhere"):
        write_file(tmp_path / "nowhere" / "a", "new")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, modes and devices")
def test_links_modes_and_devices_survive(write, tmp_path):
    target, link = write("a", "old"), tmp_path / "link"
    target.chmod(0o640)
    link.symlink_to(target)
    write_files({link: "new", Path(os.devnull): "gone"})
    assert link.is_symlink() and Path(os.devnull).is_char_device()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o640)


@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()])
def test_a_failed_move_undoes_the_earlier_ones(write, tmp_path, monkeypatch, error):
    old, held, move = write("old", "old"), write("held", "old"), Path.replace

    def refusing(draft, target):
        if target == held:
            raise error
        return move(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises((LadderError, KeyboardInterrupt)):
        write_files({old: "new", tmp_path / "fresh": "new", held: "new"})
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {"old": "old", "held": "old"}
