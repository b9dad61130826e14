"""The British part of wordlists/data: how each list differs from the American one."""

import re
from collections.abc import Container, Iterator, Mapping
from itertools import chain

from wordlists.british import HOME, blocked
from wordlists.builtin import LENGTHS, Facts, rows_in, tags_in, words_in
from wordlists.writing import as_text, by_length, facts_line

_SIZE_BY_FAMILIARITY = {4: 20, 3: 35, 2: 40}
"""SCOWL files everyday British words, such as loo and pram, among the rare ones."""


def build(
    lists: Mapping[str, set[str]],
    facts: Mapping[str, Facts],
    american: Mapping[str, int],
    british: Mapping[str, int],
) -> dict[str, str]:
    """The files' text, by path. `american` and `british` are each desk dictionary's SCOWL sizes."""
    american_only = american.keys() - british.keys()
    ruled = _spellings(american_only, british)
    swaps = {old: new for old, new in ruled.items() if old != new}
    # Each added word has its familiarity, and then any marks: kids, inflected.
    added = {word: tag.split() for word, tag in tags_in(HOME / "added.txt").items()}
    rude = blocked()
    dropped = set(words_in(HOME / "dropped.txt"))
    unwanted = ((american_only - ruled.keys()) | dropped | swaps.keys()) - added.keys()

    changes = []
    for name, old in lists.items():
        new = {swaps.get(word, word) for word in old - dropped} - unwanted
        new |= {word for word in added if name != "kids" or "kids" in added[word]}
        new -= {word for word in rude if name != "standard" or rude[word] == "offensive"}
        for way, changed in (("loses", old - new), ("gains", new - old)):
            for length, ordered in by_length(changed):
                changes.append(f"{name} {way} {length}: {' '.join(ordered)}")

    own = _respelt_facts(swaps, facts)
    for word, (level, *marks) in added.items():
        familiarity = int(level)
        most = _SIZE_BY_FAMILIARITY[familiarity]
        own[word] = Facts(min(british.get(word, most), most), familiarity, "inflected" in marks)
    return {
        "uk/changes.txt": as_text(changes),
        "uk/facts.tsv": as_text(facts_line(word, own[word]) for word in sorted(own)),
        "uk/spellings.tsv": as_text(f"{old}\t{swaps[old]}" for old in sorted(swaps)),
    }


def _respelt_facts(swaps: Mapping[str, str], facts: Mapping[str, Facts]) -> dict[str, Facts]:
    """A British spelling may be a word in America too, as mummy is, and keeps the better label."""
    found: dict[str, Facts] = {}
    for word in sorted(swaps.keys() & facts.keys()):
        held = found.get(swaps[word]) or facts.get(swaps[word])
        if not held or facts[word].familiarity >= held.familiarity:
            found[swaps[word]] = facts[word]
    return found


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
        proposed = chain(near, *map(one_step, near))
        if confirmed := next((each for each in proposed if each in british), None):
            found[word] = confirmed
    found |= {old: new for kind, old, new in rows if kind == "word"}
    return {old: new for old, new in found.items() if len(new) in LENGTHS}
