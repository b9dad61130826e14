"""Rebuilds wordlists/data from Debian's `scowl`, two npm packages and the labels in this folder.

apt-get install scowl npm
python -m wordlists.build [WORDS.TXT] [--cmudict INDEX.JS]

Given the paths of both packages' files, it does not need npm. The words that earlier editions put
in `full` are read and never rewritten.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple

from wordlists import aligning, builtin, phonics, sources
from wordlists.british import build as british_build
from wordlists.builtin import (
    EDITION,
    HOME,
    LENGTHS,
    Facts,
    blocked,
    rows_in,
    tagged_words,
    words_in,
)

SCOWL = Path("/usr/share/dict/scowl")


class Verdict(NamedTuple):
    familiarity: int
    inflected: str = ""  # the word that it is a form of
    flag: str = ""  # kids or junk


def verdicts() -> dict[str, Verdict]:
    """The verdict on each candidate for `common`."""
    _header, *rows = rows_in(HOME / "source" / "verdicts.tsv")
    return {word: Verdict(int(familiarity), *rest) for word, familiarity, *rest in rows}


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


def recent() -> list[str]:
    """The words of `full` that neither outside source has."""
    return words_in(HOME / "source" / "recent.txt")


def looks_inflected(word: str, bases: Container[str]) -> bool:
    """A guess from the spelling, for words that have no verdict."""
    endings = [("(?<!s)s", ""), ("es", ""), ("ie[sd]", "y"), ("(ed|ing)", ""), ("(ed|ing)", "e")]
    stems = [re.sub(f"{ending}$", stem, word) for ending, stem in endings]
    stems.append(re.sub(r"(.)\1(ed|ing)$", r"\1", word))
    return any(stem != word and len(stem) > 2 and stem in bases for stem in stems)


def build(wider: Iterable[str], scowl: Path = SCOWL) -> dict[str, str]:
    """The text of this edition's lists in wordlists/data, by path. `wider` is word-list's words."""
    verdict = verdicts()
    desk = sizes(scowl, "(?!.*variant_[23]).*")
    junk = {word for word in verdict if verdict[word].flag == "junk"}
    offensive = {word for word, label in blocked().items() if label == "offensive"}

    full = {word for word, size in sizes(scowl, ".*").items() if size <= 80}
    earlier = (builtin.words("full", length, EDITION - 1) for length in LENGTHS)
    added = full.union(wider, recent()).difference(*earlier)
    standard = {word for word, size in desk.items() if size <= 60} - junk - offensive
    # Beyond size 40 a word is known less widely, so being merely recognised is not enough.
    common = {
        word
        for word in standard.intersection(verdict).difference(blocked())
        if verdict[word].familiarity >= (2 if desk[word] <= 40 else 3)
    }
    kids = {word for word in common if verdict[word].flag == "kids"}

    def facts_of(word: str) -> Facts:
        known, base, _ = verdict.get(word) or (0, looks_inflected(word, standard), "")
        return Facts(desk[word], known, bool(base))

    known = {word: facts_of(word) for word in standard}

    def facts(word: str) -> str:
        return "\t".join([word, *(f"{value:d}" for value in known[word])])

    lists = {"standard": standard, "common": common, "kids": kids}
    spelt = (sizes(scowl, f"english|{each}") for each in ("american", "british"))
    files = british_build.build(lists, known, next(spelt), next(spelt), blocked())
    for name, words in {builtin.full_folder(EDITION): added, **lists}.items():
        for length in LENGTHS:
            if ordered := sorted(word for word in words if len(word) == length):
                files[f"{name}/{length}.txt"] = "\n".join(ordered) + "\n"
                if name == "standard":
                    files[f"facts/{length}.tsv"] = "\n".join(map(facts, ordered)) + "\n"
    return files


def main() -> None:
    parser = argparse.ArgumentParser("python -m wordlists.build", description="Rebuild the lists.")
    parser.add_argument("words", nargs="?", type=Path, help=str(sources.WORD_LIST))
    parser.add_argument("--cmudict", type=Path, help=str(sources.CMUDICT))
    given = parser.parse_args()
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing. Install it with: apt-get install scowl")
    try:
        wider, pronunciations = sources.word_list(given.words), sources.cmudict(given.cmudict)
    except sources.SourceError as error:
        sys.exit(str(error))
    files = build(wider)
    common = " ".join(files[name] for name in files if name.startswith("common/")).split()
    files[phonics.TABLE] = aligning.table(common, pronunciations)
    gained = re.findall("^common gains .*:(.*)", files["uk/changes.txt"], re.MULTILINE)
    files[phonics.BRITISH_TABLE] = aligning.table(" ".join(gained).split(), pronunciations)
    for name, text in files.items():
        path = HOME / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
