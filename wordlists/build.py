"""Rebuilds wordlists/data from Debian's `scowl`, two npm packages and the labels in this folder.

apt-get install scowl npm
python -m wordlists.build [WORDS.TXT] [--cmudict INDEX.JS]

Given the paths of both packages' files, it does not need npm. The words that earlier editions put
in `full` are read and never rewritten.
"""

import argparse
import re
import sys
from collections.abc import Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wordlists import aligning, builtin, phonics, slips, sources
from wordlists.british import build as british_build
from wordlists.builtin import EDITION, HOME, LENGTHS, Facts, blocked, rows_in, tagged_words
from wordlists.normalise import without_accents
from wordlists.withheld import recent
from wordlists.writing import as_text, by_length, facts_line

SCOWL = Path("/usr/share/dict/scowl")
DESK_SIZE, FULL_SIZE = 60, 80

# An ending, and what stands in its place in the stem.
_ENDINGS = [
    (re.compile("(?<!s)s$"), ""),
    (re.compile("es$"), ""),
    (re.compile("ie[sd]$"), "y"),
    (re.compile("(ed|ing)$"), ""),
    (re.compile("(ed|ing)$"), "e"),
    (re.compile(r"(.)\1(ed|ing)$"), r"\1"),
]


class Verdict(NamedTuple):
    familiarity: int
    inflected: str = ""  # the word that it is a form of
    flag: str = ""  # kids or junk


def verdicts() -> dict[str, Verdict]:
    """The verdict on each candidate for `common`."""
    _header, *rows = rows_in(HOME / "source" / "verdicts.tsv")
    return {word: Verdict(int(familiarity), *rest) for word, familiarity, *rest in rows}


class ScowlFile(NamedTuple):
    spelling: str  # such as english, american or british_variant_2
    size: int
    words: list[str]


def read_scowl(folder: Path = SCOWL) -> list[ScowlFile]:
    """SCOWL's plain words up to the size of `full`, with accents folded, and our additions."""
    additions = tagged_words(HOME / "source" / "additions.txt")
    files = [ScowlFile("english", int(size), [word]) for word, size in additions]
    for path in folder.glob("*-words.*"):
        if (size := int(path.suffix[1:])) <= FULL_SIZE:
            text = without_accents(path.read_text(encoding="utf-8"))
            words = re.findall("^[a-z]{2,15}$", text, re.MULTILINE)
            files.append(ScowlFile(path.name.split("-")[0], size, words))
    return files


def desk_sizes(scowl: list[ScowlFile], spellings: str) -> dict[str, int]:
    """The smallest size of each word of a desk dictionary, in the spellings that a pattern fits."""
    size_of: dict[str, int] = {}
    for file in sorted(scowl, key=lambda file: -file.size):
        if file.size <= DESK_SIZE and re.fullmatch(spellings, file.spelling):
            size_of |= dict.fromkeys(file.words, file.size)
    return size_of


def looks_inflected(word: str, bases: Container[str]) -> bool:
    """A guess from the spelling, for words that have no verdict."""
    stems = (ending.sub(stem, word) for ending, stem in _ENDINGS if ending.search(word))
    return any(len(stem) > 2 and stem in bases for stem in stems)


def full_files(wider: Iterable[str], scowl: list[ScowlFile]) -> dict[str, str]:
    """The text of what this edition adds to `full`, by path. `wider` is word-list's words."""
    full = {*wider, *recent()}.union(*(file.words for file in scowl))
    earlier = (builtin.words("full", length, EDITION - 1) for length in LENGTHS)
    return _list_files(builtin.full_folder(EDITION), full.difference(*earlier))


def labelled_files(scowl: list[ScowlFile]) -> dict[str, str]:
    """The text of the other lists, their facts and their British changes, by path."""
    verdict = verdicts()
    size_of = desk_sizes(scowl, "(?!.*variant_[23]).*")
    junk = {word for word in verdict if verdict[word].flag == "junk"}
    offensive = {word for word, label in blocked().items() if label == "offensive"}

    standard = size_of.keys() - junk - offensive
    # Beyond size 40 a word is known less widely, so being merely recognised is not enough.
    common = {
        word
        for word in standard.intersection(verdict).difference(blocked())
        if verdict[word].familiarity >= (2 if size_of[word] <= 40 else 3)
    }
    kids = {word for word in common if verdict[word].flag == "kids"}
    lists = {"standard": standard, "common": common, "kids": kids}

    def facts_of(word: str) -> Facts:
        if word in verdict:
            return Facts(size_of[word], verdict[word].familiarity, bool(verdict[word].inflected))
        return Facts(size_of[word], 0, looks_inflected(word, standard))

    facts = {word: facts_of(word) for word in standard}
    american, british = desk_sizes(scowl, "english|american"), desk_sizes(scowl, "english|british")
    files = british_build.build(lists, facts, american, british)
    for name, words in lists.items():
        files |= _list_files(name, words)
    for length, ordered in by_length(standard):
        files[f"facts/{length}.tsv"] = as_text(facts_line(word, facts[word]) for word in ordered)
    return files


def name_files(folder: Path = SCOWL) -> dict[str, str]:
    """The text of the names, abbreviations and contractions that a spelling list may have."""

    def found(kinds: str, most: int) -> set[str]:
        paths = (p for p in folder.iterdir() if re.fullmatch(rf".*-({kinds})\.\d+", p.name))
        text = "".join(p.read_text(encoding="utf-8") for p in paths if int(p.suffix[1:]) <= most)
        names = (name for name in without_accents(text).split() if not name.endswith("'s"))
        # A lower-case abbreviation, such as "thru" or "wk", may well be a slip.
        return {name for name in names if not (name.isalpha() and name.islower())}

    familiar = found("upper|contractions", 40)
    other = found("upper|proper-names|contractions", DESK_SIZE) | found("abbreviations", 40)
    names = {slips.FAMILIAR_NAMES: familiar, slips.OTHER_NAMES: other - familiar}
    return {path: as_text(sorted(names[path])) for path in names}


def phonics_files(
    files: Mapping[str, str], pronunciations: Mapping[str, Sequence[str]]
) -> dict[str, str]:
    """The text of the phonics tables, given that of the lists."""
    common = " ".join(files[name] for name in files if name.startswith("common/")).split()
    gained = " ".join(re.findall("^common gains .*:(.*)", files["uk/changes.txt"], re.MULTILINE))
    facts = "".join(files[name] for name in files if "facts" in name)
    inflected = set(re.findall(r"^(\w+)\t.*\t1$", facts, re.MULTILINE))
    return {
        phonics.TABLE: aligning.table(common, pronunciations, inflected),
        phonics.BRITISH_TABLE: aligning.table(gained.split(), pronunciations, inflected, common),
    }


def _list_files(name: str, words: Iterable[str]) -> dict[str, str]:
    return {f"{name}/{length}.txt": as_text(ordered) for length, ordered in by_length(words)}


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
    scowl = read_scowl()
    files = full_files(wider, scowl) | labelled_files(scowl) | name_files()
    files |= phonics_files(files, pronunciations)
    for name, text in files.items():
        path = HOME / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
