"""British English, held as its differences from `builtin`, whose functions these mirror."""

import re
from collections.abc import Mapping
from functools import cache

from wordlists import builtin
from wordlists.builtin import BankedSecret, Facts, RelatedPair, data_lines, rows_in, tags_in

HOME = builtin.HOME / "british"
BUILT = builtin.HOME / "data" / "uk"


@cache
def words(name: str, length: int, edition: int | None = None) -> frozenset[str]:
    """The words of one length in a list. `full` has every dialect's words already."""
    american = builtin.words(name, length, edition)
    if name == "full":
        return american
    lost, gained = (_changes().get(f"{name} {way} {length}", ()) for way in ("loses", "gains"))
    return american.difference(lost).union(gained)


@cache
def spellings() -> dict[str, str]:
    """The British spelling of each word that has only an American one."""
    return dict(rows_in(BUILT / "spellings.tsv"))


def respelt(text: str) -> str:
    """A clue or a title in British spelling. Capitals are kept."""

    def swap(match: re.Match[str]) -> str:
        word = match[0]
        if not (british := spellings().get(word.lower())):
            return word
        return british.upper() if word.isupper() else word[0] + british[1:]

    return re.sub("[A-Za-z]{2,}", swap, text)


@cache
def facts(length: int) -> dict[str, Facts]:
    own = {word: known for word, known in _own_facts().items() if len(word) == length}
    return builtin.facts(length) | own


@cache
def blocked() -> dict[str, str]:
    return builtin.blocked() | tags_in(HOME / "blocked.txt")


@cache
def harsh() -> dict[str, str]:
    swapped = {respelt(word): label for word, label in builtin.harsh().items()}
    return builtin.harsh() | swapped | tags_in(HOME / "harsh.txt")


@cache
def topics() -> dict[str, frozenset[str]]:
    found = {topic: set(map(respelt, held)) for topic, held in builtin.topics().items()}
    for topic, held in found.items():
        changes = builtin.topic(topic).get("british_words", "").split()
        held.update(word for word in changes if word[0] != "-")
        held.difference_update(word[1:] for word in changes if word[0] == "-")
    return {
        topic: frozenset(word for word in held if word in words("common", len(word)))
        for topic, held in found.items()
    }


@cache
def clues() -> dict[str, str]:
    american = {word: (clue,) for word, clue in builtin.clues().items()}
    return {word: clue for word, (clue,) in _overlaid(american, "kids.tsv").items()}


@cache
def school_clues() -> dict[str, str]:
    american = {word: (clue,) for word, clue in builtin.school_clues().items()}
    return {word: clue for word, (clue,) in _overlaid(american, "school.tsv").items()}


@cache
def adult_clues() -> dict[str, tuple[str, ...]]:
    american = {clue for clue, labels in clue_labels().items() if "american" in labels}
    every = _overlaid(builtin.adult_clues(), "adult.tsv")
    kept = {word: tuple(c for c in clues if c not in american) for word, clues in every.items()}
    return {word: clues for word, clues in kept.items() if clues}


@cache
def clue_labels() -> dict[str, frozenset[str]]:
    return {respelt(clue): labels for clue, labels in builtin.clue_labels().items()}


@cache
def confusable() -> dict[str, frozenset[str]]:
    found = {respelt(word): set(map(respelt, near)) for word, near in builtin.confusable().items()}
    for group in map(str.split, data_lines(HOME / "confusable.txt")):
        for word in group:
            found.setdefault(word, set()).update(other for other in group if other != word)
    return {word: frozenset(near) for word, near in found.items()}


@cache
def pairs() -> tuple[RelatedPair, ...]:
    # A row without a title leaves its pair out.
    titles = {(start, end): "".join(title) for start, end, *title in rows_in(HOME / "titles.tsv")}
    found = []
    for pair in builtin.pairs():
        title = titles.get((pair.start, pair.end), respelt(pair.title))
        start, end, clue = map(respelt, (pair.start, pair.end, pair.end_clue))
        if title and len(start) == len(end) and {start, end} <= words("common", len(start)):
            found.append(pair._replace(start=start, end=end, title=title, end_clue=clue))
    return tuple(found)


@cache
def secrets() -> tuple[BankedSecret, ...]:
    return tuple(
        each._replace(text=respelt(each.text), clue=respelt(each.clue))
        for each in builtin.secrets_without("us")
    )


def _overlaid(american: Mapping[str, tuple[str, ...]], file: str) -> dict[str, tuple[str, ...]]:
    """The American clues in British spelling, with those of a file in place of some.

    An American spelling keeps its clues, since a user's own list may hold it.
    """
    found = {word: tuple(map(respelt, clues)) for word, clues in american.items()}
    found |= {new: found[old] for old, new in spellings().items() if old in found}
    return found | {word: tuple(clues) for word, *clues in rows_in(HOME / file)}


@cache
def _own_facts() -> dict[str, Facts]:
    return builtin.facts_in(BUILT / "facts.tsv")


@cache
def _changes() -> dict[str, list[str]]:
    rows = (line.split(":") for line in data_lines(BUILT / "changes.txt"))
    return {tag: changed.split() for tag, changed in rows}
