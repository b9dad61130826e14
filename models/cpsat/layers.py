"""The words a model considers for each row.

They are pruned by letters, givens and distance only. Pruning to the words that graph search found
on some answer would be tighter, but then a proof would only repeat the screen. For the same reason
distance is worked out here from the letters, and never read from the screen's graph.
"""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import prod

from models.ladder import BLANK, Rows, distance, is_whole

Layers = list[list[str]]


def full_change_layers(rows: Rows, words: frozenset[str]) -> Layers:
    """Words with possible letters that differ from a whole row n steps away in exactly n places."""
    columns = [_possible_letters("".join(column)) for column in zip(*rows, strict=True)]
    layers = [_spelt_from(letters, words) for letters in zip(*columns, strict=True)]
    for u, row in enumerate(rows):
        if is_whole(row):
            layers = [
                [word for word in layer if distance(word, row) == abs(t - u)]
                for t, layer in enumerate(layers)
            ]
    return layers


def classic_layers(rows: Rows, words: frozenset[str]) -> Layers:
    """Words within n steps of each whole row n away, and within n letters of each row's givens."""
    layers = [words] * len(rows)
    for u, row in enumerate(rows):
        if is_whole(row):
            within = _within(row, max(u, len(rows) - 1 - u), words)
            layers = [layer & within[abs(t - u)] for t, layer in enumerate(layers)]
    pruned = [sorted(layer) for layer in layers]
    for u, row in enumerate(rows):
        blanks = row.count(BLANK)
        for t in range(len(rows)):
            if blanks and abs(t - u) + blanks < len(row):
                pruned[t] = [w for w in pruned[t] if distance(w, row) - blanks <= abs(t - u)]
    return pruned


@lru_cache(maxsize=2**16)
def patterns(word: str) -> tuple[str, ...]:
    """The word with each letter blanked in turn. Words that share one are a step apart."""
    return tuple(word[:p] + BLANK + word[p + 1 :] for p in range(len(word)))


def _within(start: str, steps: int, words: frozenset[str]) -> list[set[str]]:
    """The words at most 0, 1, 2... steps from `start`."""
    fitting = _by_pattern(words)
    within, newest = [{start}], {start}
    for _ in range(steps):
        shared = set[str]().union(*map(patterns, newest))
        newest = set[str]().union(*map(fitting.__getitem__, shared)) - within[-1]
        within.append(within[-1] | newest)
    return within


@lru_cache(maxsize=8)
def _by_pattern(words: frozenset[str]) -> dict[str, list[str]]:
    fitting = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            fitting[pattern].append(word)
    return fitting


def _possible_letters(column: str) -> list[str]:
    """The letters each cell can hold ("" for any), when the column changes letter just once."""
    possible = []
    for t, cell in enumerate(column):
        above, below = column[:t].replace(BLANK, ""), column[t + 1 :].replace(BLANK, "")
        if cell != BLANK:
            possible.append(cell)
        elif above and below:
            possible.append("".join(sorted({above[-1], below[0]})))
        elif len(set(above + below)) > 1:
            possible.append(above[-1:] + below[:1])
        else:
            possible.append("")
    return possible


def _spelt_from(letters: tuple[str, ...], words: frozenset[str]) -> list[str]:
    if 0 < prod(map(len, letters)) <= len(words):
        return sorted(words.intersection(map("".join, product(*letters))))
    pattern = re.compile("".join(f"[{re.escape(cell)}]" if cell else "." for cell in letters))
    return sorted(filter(pattern.fullmatch, words))
