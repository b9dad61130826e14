"""The words a model considers for each row.

They are pruned by letters, givens and distance only. Pruning to the words that graph search found
on some answer would be tighter, but then a proof would only repeat the screen. For the same reason
distance is worked out here from the letters, and never read from the screen's graph.
"""

import re
from functools import lru_cache
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

from models.ladder import BLANK, Rows, distance, is_whole

Layers = list[list[str]]


def full_change_layers(rows: Rows, words: frozenset[str]) -> Layers:
    """Words with possible letters that differ from a whole row n steps away in exactly n places."""
    columns = [_possible_letters("".join(column)) for column in zip(*rows, strict=True)]
    # With an end hidden, a row's letters may allow most of the list.
    is_open = not is_whole(rows[0] + rows[-1])
    within = list(map(frozenset, classic_layers(rows, words))) if is_open else [words] * len(rows)
    layers = list(map(_spelt_from, zip(*columns, strict=True), within))
    for u, row in enumerate(rows):
        if is_whole(row):
            layers = [
                [word for word in layer if distance(word, row) == abs(t - u)]
                for t, layer in enumerate(layers)
            ]
    return layers


def classic_layers(rows: Rows, words: frozenset[str]) -> Layers:
    """Words within n steps of some word that fits each printed row n away."""
    spelt = _spelt(words)
    kept = np.ones((len(rows), len(words)), np.bool_)
    printed = [u for u, row in enumerate(rows) if words and row.strip(BLANK)]
    for u in sorted(printed, key=lambda u: not is_whole(rows[u])):
        apart = np.abs(np.arange(len(rows)) - u)[:, None]
        kept &= spelt.steps_from(kept[u] & spelt.fitting(rows[u]), int(apart.max())) <= apart
    return [[spelt.words[place] for place in layer.nonzero()[0].tolist()] for layer in kept]


@lru_cache(maxsize=2**16)
def patterns(word: str) -> tuple[str, ...]:
    """The word with each letter blanked in turn. Words that share one are a step apart."""
    return tuple(word[:p] + BLANK + word[p + 1 :] for p in range(len(word)))


class _Spelt:
    """Words of one length as an array of letters, and the patterns that each word has."""

    def __init__(self, words: frozenset[str]) -> None:
        self.words = sorted(words)
        self._letters = np.array([list(map(ord, word)) for word in self.words])
        numbers: dict[str, int] = {}
        self._patterns = np.array(
            [[numbers.setdefault(each, len(numbers)) for each in patterns(w)] for w in self.words]
        ).T.copy()
        self._pattern_count = len(numbers)

    def fitting(self, row: str) -> NDArray[np.bool_]:
        shown = [p for p, letter in enumerate(row) if letter != BLANK]
        return np.asarray((self._letters[:, shown] == [ord(row[p]) for p in shown]).all(axis=1))

    def steps_from(self, starts: NDArray[np.bool_], most: int) -> NDArray[np.int_]:
        """For each word, from the nearest start; `most + 1` stands for any more than `most`."""
        steps = np.where(starts, 0, most + 1)
        is_shared = np.zeros(self._pattern_count, np.bool_)
        for step in range(1, most + 1):
            is_shared[self._patterns.compress(steps == step - 1, axis=1)] = True
            np.putmask(steps, is_shared.take(self._patterns).any(axis=0) & (steps > step), step)
        return steps


_spelt = lru_cache(maxsize=8)(_Spelt)


@lru_cache(maxsize=2**12)
def _possible_letters(column: str) -> tuple[str, ...]:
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
    return tuple(possible)


def _spelt_from(letters: tuple[str, ...], words: frozenset[str]) -> list[str]:
    if 0 < prod(map(len, letters)) <= len(words):
        return sorted(words.intersection(map("".join, product(*letters))))
    pattern = re.compile("".join(f"[{re.escape(cell)}]" if cell else "." for cell in letters))
    return sorted(filter(pattern.fullmatch, words))
