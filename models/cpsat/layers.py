"""The words a model considers for each row.

They are pruned by letters, givens and distance only. Pruning to the words that graph search found
on some answer would be tighter, but then a proof would only repeat the screen.
"""

import re
from itertools import islice, product
from math import prod

from models.bfs import spread
from models.graph import WordGraph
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


def classic_layers(rows: Rows, graph: WordGraph) -> Layers:
    """Words within n steps of each whole row n away, and within n letters of each row's givens."""
    layers = [graph.words] * len(rows)
    for u, row in enumerate(rows):
        if is_whole(row):
            within = [frozenset[str]()]
            for level in islice(spread(row, graph), max(u, len(rows) - 1 - u) + 1):
                within.append(within[-1] | level)
            layers = [
                layer & within[min(abs(t - u) + 1, len(within) - 1)]
                for t, layer in enumerate(layers)
            ]
    pruned = [sorted(layer) for layer in layers]
    for u, row in enumerate(rows):
        blanks = row.count(BLANK)
        for t in range(len(rows)):
            if blanks and abs(t - u) + blanks < len(row):
                pruned[t] = [w for w in pruned[t] if distance(w, row) - blanks <= abs(t - u)]
    return pruned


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
