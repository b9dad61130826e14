"""The built-in lists and what is known about their words. Each length loads on its own."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

HOME = Path(__file__).parent
NAMES = ("kids", "common", "standard", "full")
USUAL_REFEREE = "full"
USUAL_SEARCHED = "standard"
"""A search for ladders takes a wider list than puzzles are made from."""
LENGTHS = range(2, 16)
# Puzzle files hold digests of the lists, so a released edition never changes: start the next.
EDITION = 2
TOPICS = tuple(sorted(path.stem for path in (HOME / "topics").iterdir()))
OTHER_NAMES = {"fall": "autumn", "colours": "colors"}
"""What else a topic may be called."""


class Facts(NamedTuple):
    """What the lists record about a word of `standard`."""

    size: int  # the smallest SCOWL size that holds it: 10 for the commonest words
    familiarity: int  # 4 everyday, down to 1; 0 where it has no verdict
    inflected: bool


class RelatedPair(NamedTuple):
    start: str
    end: str
    link: str  # opposite, together, becomes, alike or compound
    topic: str
    suits_children: bool
    title: str
    rivals: frozenset[str] | None  # other words that fit the title's gaps; None if too many do
    end_clue: str  # for its end in the title's sense, where the plain clue has another


class BankedSecret(NamedTuple):
    text: str
    clue: str
    topic: str
    marks: frozenset[str]  # kids, and us or uk if it suits only that dialect


def words(name: str, length: int, edition: int | None = None) -> frozenset[str]:
    """The words of one length in a built-in list, today or in an earlier edition."""
    if edition is not None and edition not in range(1, EDITION + 1):
        raise ValueError(f"The built-in lists have editions 1 to {EDITION}, not {edition!r}.")
    return _words(name, length, edition or EDITION)


def full_folder(edition: int) -> str:
    """The folder in wordlists/data with the words that an edition added to `full`."""
    return "full" if edition == 1 else f"full-{edition}"


@cache
def facts(length: int) -> dict[str, Facts]:
    """The facts for each word of one length in `standard`."""
    return facts_in(HOME / "data" / "facts" / f"{length}.tsv")


@cache
def blocked() -> dict[str, str]:
    """The words that stay out of puzzles, each with its label: offensive or sensitive."""
    return tags_in(HOME / "blocked.txt")


@cache
def harsh() -> dict[str, str]:
    """The grim words of `common`, each with its label: death, illness, violence or insult."""
    return tags_in(HOME / "harsh.txt")


@cache
def unsafe_ends() -> dict[str, str]:
    """The words that may read badly beside another, in either dialect, each with its label."""
    return tags_in(HOME / "unsafe_ends.txt")


@cache
def topic(name: str) -> dict[str, Any]:
    """All that a topic's file holds."""
    import tomllib  # most commands have no topic

    return tomllib.loads((HOME / "topics" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def topics() -> dict[str, frozenset[str]]:
    """The model-written words of each topic, all of them in `common`."""
    return {name: frozenset(topic(name)["words"].split()) for name in TOPICS}


@cache
def clues() -> dict[str, str]:
    """The plain, model-written clue for each word of 2 to 5 letters in `common`."""
    return dict(rows_in(HOME / "clues" / "kids.tsv"))


@cache
def school_clues() -> dict[str, str]:
    """The model-written children's clue for each of the longer words that schools use most."""
    return dict(rows_in(HOME / "clues" / "school.tsv"))


@cache
def older() -> frozenset[str]:
    """The words of `kids` that children learn late."""
    return frozenset(words_in(HOME / "older.txt"))


@cache
def adult_clues() -> dict[str, tuple[str, ...]]:
    """The crossword-style, model-written clues for each word of 3 to 5 letters in `common`."""
    return {word: tuple(clues) for word, *clues in rows_in(HOME / "clues" / "adult.tsv")}


@cache
def clue_labels() -> dict[str, frozenset[str]]:
    """The crossword clues that are dated, specialist or american. Model-labelled."""
    rows = rows_in(HOME / "clues" / "labels.tsv")
    return {clue: frozenset(labels.split()) for _, clue, labels in rows}


@cache
def confusable() -> dict[str, frozenset[str]]:
    """For a word, those spelt much like it that could answer one of its clues. Model-labelled."""
    rows = rows_in(HOME / "clues" / "confusable.tsv")
    return {word: frozenset(others.split()) for word, others in rows}


@cache
def pairs() -> tuple[RelatedPair, ...]:
    """The model-written pairs of related words, each joined by a ladder in `common`."""
    return tuple(
        RelatedPair(start, end, link, topic, kids == "1", title, _rivals(finale), clue)
        for start, end, link, topic, kids, title, finale, clue in rows_in(HOME / "pairs.tsv")
    )


def secrets() -> tuple[BankedSecret, ...]:
    """The model-written secret words of every topic, with their clues."""
    return secrets_without("uk")


@cache
def secrets_without(dialect: str) -> tuple[BankedSecret, ...]:
    """The secrets, without those that are marked as only for this dialect."""
    rows = {
        name: [row.split("\t") for row in topic(name)["secrets"].splitlines()] for name in TOPICS
    }
    rows |= {name: rows_in(HOME / "secrets" / f"{name}.tsv") for name in ("general", "riddles")}
    for text, marks, clue in rows_in(HOME / "secrets" / "holidays.tsv"):
        rows.setdefault(marks.split()[0], []).append([text, marks, clue])
    every = (
        BankedSecret(text, clue, name, frozenset(marks.split()))
        for name in rows
        for text, marks, clue in rows[name]
    )
    return tuple(each for each in every if dialect not in each.marks)


def data_lines(path: Path) -> list[str]:
    """The lines of one of this package's files, without its comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def rows_in(path: Path) -> list[list[str]]:
    """The cells of each line, from a file of tab-separated values."""
    return [line.split("\t") for line in data_lines(path)]


def words_in(path: Path) -> list[str]:
    """The words of a file that has nothing else."""
    return " ".join(data_lines(path)).split()


def tagged_words(path: Path) -> list[tuple[str, str]]:
    """Each word and its tag, from lines such as `tag: word word`."""
    lines = (line.split(":") for line in data_lines(path))
    return [(word, tag) for tag, family in lines for word in family.split()]


def tags_in(path: Path) -> dict[str, str]:
    """The tag of each word, from such a file in which no word has two."""
    return dict(tagged_words(path))


def facts_in(path: Path) -> dict[str, Facts]:
    """The facts of each word, from lines of a word and its three numbers."""
    rows = (line.split("\t", 1) for line in _read(path).splitlines())
    return {word: _parsed_facts(numbers) for word, numbers in rows}


@cache
def _parsed_facts(numbers: str) -> Facts:
    """Cached, since thousands of words share a few dozen sets of numbers."""
    size, familiarity, inflected = map(int, numbers.split())
    return Facts(size, familiarity, bool(inflected))


def _rivals(finale: str) -> frozenset[str] | None:
    mark, *rivals = finale.split()
    return frozenset(rivals) if mark == "+" else None


@cache
def _words(name: str, length: int, edition: int) -> frozenset[str]:
    # `full` only grows, so it is stored as additions. The others are stored as they are today.
    folders = map(full_folder, range(1, edition + 1)) if name == "full" else [name]
    found = " ".join(_read(HOME / "data" / each / f"{length}.txt") for each in folders).split()
    if edition == EDITION:
        return frozenset(found)
    later = {f"{name} {each}" for each in range(edition + 1, EDITION + 1)}

    def changed(file: str) -> set[str]:
        tagged = tagged_words(HOME / file)
        return {word for word, tag in tagged if tag in later and len(word) == length}

    return frozenset(changed("withdrawn.txt").union(found) - changed("gained.txt"))


def _read(path: Path) -> str:
    """A built file's text. A list has no file for a length at which it has no words."""
    return path.read_text(encoding="utf-8") if path.exists() else ""
