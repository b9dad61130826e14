"""The pinned files from npm that the builds read."""

import hashlib
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple


class SourceError(Exception):
    """A source of the data is missing, or is not the pinned one."""


class Pinned(NamedTuple):
    """One file of an npm package."""

    package: str
    file: str
    sha256: str

    def __str__(self) -> str:
        return f"the {self.file} of {self.package}"

    def read(self, path: Path | None = None) -> bytes:
        """The file's content, from a copy at `path` or else fetched by npm."""
        try:
            content = path.read_bytes() if path else self._fetch()
        except OSError as error:
            raise SourceError(f"Cannot read {path or self.package}: {error.strerror}.") from error
        if hashlib.sha256(content).hexdigest() != self.sha256:
            raise SourceError(f"{path or 'What npm fetched'} is not {self}.")
        return content

    def _fetch(self) -> bytes:
        if not (npm := shutil.which("npm")):
            raise SourceError(f"Install npm, or give the path of {self}.")
        with tempfile.TemporaryDirectory() as folder:
            command = [npm, "pack", "--ignore-scripts", self.package]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            if done.returncode:
                raise SourceError(f"npm could not fetch {self.package}:\n{done.stderr.strip()}")
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                member = archive.extractfile(f"package/{self.file}")
                return member.read() if member else b""


WORD_LIST = Pinned(
    "word-list@4.1.0",
    "words.txt",
    "2df02fa8ed82d465482ae40c4f9cb52a713baa1d3bfdce1acb2a5fe30420eea8",
)
CMUDICT = Pinned(
    "cmu-pronouncing-dictionary@3.0.0",
    "index.js",
    "ef8b2b976d2e5801b7541ebcc7714f538d1ffa0ebb28645259536e2666bd2948",
)


def word_list(path: Path | None = None) -> list[str]:
    """The words of word-list."""
    return WORD_LIST.read(path).decode().split()


def cmudict(path: Path | None = None) -> dict[str, list[str]]:
    """The pronunciations of each word in CMUdict, such as "K AE1 T"."""
    text = CMUDICT.read(path).decode()
    found: dict[str, list[str]] = {}
    for word, phones in re.findall(r'"([a-z]+)(?:\(\d\))?": "([A-Z\d ]+)', text):
        found.setdefault(word, []).append(phones.strip())
    return found
