"""Rebuilds wordlists/data from Debian's `scowl` package and the labels in this folder.

apt-get install scowl
python -m wordlists.build
"""

import re
import sys
import unicodedata
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from wordlists.builtin import HOME, LENGTHS, blocked, data_lines, tagged_words

SCOWL = Path("/usr/share/dict/scowl")


class Verdict(NamedTuple):
    familiarity: int
    inflected: str
    flag: str


def verdicts() -> dict[str, Verdict]:
    """The verdict on each candidate for `common`."""
    lines = data_lines(HOME / "source" / "verdicts.tsv")[1:]
    cells = ([*line.split("\t"), "", ""][:4] for line in lines)
    return {word: Verdict(int(known), base, flag) for word, known, base, flag in cells}


def sizes(scowl: Path, spellings: str) -> dict[str, int]:
    """The smallest size of each word, in the files whose spelling matches a pattern."""
    size_of = {word: int(size) for word, size in tagged_words(HOME / "source" / "additions.txt")}
    for path in scowl.glob("*-words.*"):
        if re.fullmatch(spellings, path.name.split("-")[0]):
            size = int(path.suffix[1:])
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            folded = re.sub("[\u0300-\u036f]", "", text)
            for word in re.findall("^[a-z]{2,15}$", folded, re.MULTILINE):
                size_of[word] = min(size, size_of.get(word, size))
    return size_of


def looks_inflected(word: str, bases: Container[str]) -> bool:
    """A guess from the spelling, for words that have no verdict."""
    endings = [("(?<!s)s", ""), ("es", ""), ("ie[sd]", "y"), ("(ed|ing)", ""), ("(ed|ing)", "e")]
    stems = [re.sub(f"{ending}$", stem, word) for ending, stem in endings]
    stems.append(re.sub(r"(.)\1(ed|ing)$", r"\1", word))
    return any(stem != word and len(stem) > 2 and stem in bases for stem in stems)


def build(scowl: Path = SCOWL) -> dict[str, str]:
    """The text of each file in wordlists/data, by its path there."""
    verdict = verdicts()
    desk = sizes(scowl, "(?!.*variant_[23]).*")
    junk = {word for word in verdict if verdict[word].flag == "junk"}
    offensive = {word for word, label in blocked().items() if label == "offensive"}

    full = {word for word, size in sizes(scowl, ".*").items() if size <= 80}
    standard = {word for word, size in desk.items() if size <= 60} - junk - offensive
    # Beyond size 40 a word is known less widely, so being merely recognised is not enough.
    common = {
        word
        for word in standard.intersection(verdict).difference(blocked())
        if verdict[word].familiarity >= (2 if desk[word] <= 40 else 3)
    }
    kids = {word for word in common if verdict[word].flag == "kids"}

    def facts(word: str) -> str:
        known, base, _ = verdict.get(word) or (0, looks_inflected(word, standard), "")
        return f"{word}\t{desk[word]}\t{known}\t{bool(base):d}"

    files = {}
    for name, words in {"full": full, "standard": standard, "common": common, "kids": kids}.items():
        for length in LENGTHS:
            if ordered := sorted(word for word in words if len(word) == length):
                files[f"{name}/{length}.txt"] = "\n".join(ordered) + "\n"
                if name == "standard":
                    files[f"facts/{length}.tsv"] = "\n".join(map(facts, ordered)) + "\n"
    return files


def main() -> None:
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing. Install it with: apt-get install scowl")
    for name, text in build().items():
        path = HOME / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
