"""The British part of wordlists/data: how each list differs from the American one."""

import re
from collections.abc import Container, Iterator, Mapping

from wordlists.british import HOME
from wordlists.builtin import LENGTHS, Facts, rows_in, tagged_words, tags_in, words_in

_DESK_SIZE = 60
_SIZE_BY_FAMILIARITY = {4: 20, 3: 35, 2: 40}
"""SCOWL files everyday British words, such as loo and pram, among the rare ones."""


def build(
    lists: Mapping[str, set[str]],
    facts: Mapping[str, Facts],
    american: Mapping[str, int],
    british: Mapping[str, int],
    barred: Mapping[str, str],
) -> dict[str, str]:
    """The files' text, by path. `american` and `british` are the SCOWL sizes in each spelling."""
    desk = {word for word, size in british.items() if size <= _DESK_SIZE}
    foreign = {word for word, size in american.items() if size <= _DESK_SIZE} - desk
    ruled = _spellings(foreign, desk)
    swaps = {old: new for old, new in ruled.items() if old != new}
    added = {word: (int(known), marks) for word, known, marks in _added()}
    rude = {**barred, **tags_in(HOME / "blocked.txt")}
    dropped = set(words_in(HOME / "dropped.txt"))
    unwanted = (foreign - ruled.keys() | dropped | swaps.keys()) - added.keys()

    changes = []
    for name, old in lists.items():
        new = {swaps.get(word, word) for word in old - dropped} - unwanted
        new |= {word for word, (_, marks) in added.items() if name != "kids" or "kids" in marks}
        new -= {word for word in rude if name != "standard" or rude[word] == "offensive"}
        for way, changed in (("loses", old - new), ("gains", new - old)):
            for length in LENGTHS:
                if ordered := sorted(word for word in changed if len(word) == length):
                    changes.append(f"{name} {way} {length}: {' '.join(ordered)}")

    # A British spelling may be a word in America too, as mummy is, and keeps the better label.
    own: dict[str, Facts] = {}
    for word in sorted(swaps.keys() & facts.keys()):
        held = own.get(swaps[word]) or facts.get(swaps[word])
        if not held or facts[word].familiarity >= held.familiarity:
            own[swaps[word]] = facts[word]
    for word, (known, marks) in added.items():
        size = min(british.get(word, _DESK_SIZE), _SIZE_BY_FAMILIARITY[known])
        own[word] = Facts(size, known, "inflected" in marks)
    rows = (f"{w}\t{own[w].size}\t{own[w].familiarity}\t{own[w].inflected:d}" for w in sorted(own))
    files = {
        "changes.txt": changes,
        "facts.tsv": list(rows),
        "spellings.tsv": [f"{old}\t{swaps[old]}" for old in sorted(swaps)],
    }
    return {f"uk/{name}": "\n".join(lines) + "\n" for name, lines in files.items()}


def _added() -> Iterator[tuple[str, str, str]]:
    for word, tag in tagged_words(HOME / "added.txt"):
        known, _, marks = tag.partition(" ")
        yield word, known, marks


def _spellings(american_only: set[str], british: Container[str]) -> dict[str, str]:
    """A rule only proposes a spelling, and SCOWL's British list must confirm it."""
    rows = rows_in(HOME / "spellings.tsv")
    rules = [(re.compile(old), new) for kind, old, new in rows if kind == "rule"]

    def one_step(word: str) -> Iterator[str]:
        for pattern, new in rules:
            yield from (word[: m.start()] + new + word[m.end() :] for m in pattern.finditer(word))

    found = {}
    for word in american_only:
        near = list(one_step(word))
        proposed = [*near, *(further for each in near for further in one_step(each))]
        if confirmed := next((each for each in proposed if each in british), None):
            found[word] = confirmed
    found |= {old: new for kind, old, new in rows if kind == "word"}
    return {old: new for old, new in found.items() if len(new) in LENGTHS}
