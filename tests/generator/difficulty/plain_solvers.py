"""Readers that share nothing with the modelled one, to see whether its levels are in order."""

from functools import cache

from wordlists import builtin

RECALL = {10: 0.95, 20: 0.8, 35: 0.5, 40: 0.4, 50: 0.3}


def depth_first_tries(puzzle, rng):
    """Tries the end's letters depth first, missing words by SCOWL size, until it gets through."""
    start, *_, end = puzzle.solution
    words, facts = builtin.words("common", len(start)), builtin.facts(len(start))
    tries = 0

    def descend(word):
        nonlocal tries
        open_positions = [p for p in range(len(word)) if word[p] != end[p]]
        if len(open_positions) == 1:
            return True
        for p in rng.sample(open_positions, len(open_positions)):
            tries += 1
            step = word[:p] + end[p] + word[p + 1 :]
            if step in words and rng.random() < RECALL[facts[step].size] and descend(step):
                return True
        return False

    while not descend(start):
        pass
    return tries


@cache
def _neighbours(word):
    words = builtin.words("common", len(word))
    return [w for w in words if sum(a != b for a, b in zip(w, word, strict=True)) == 1]


def partial_ladders(puzzle):
    """How many full-change beginnings in `common` fit the rows so far."""
    start = puzzle.rows[0]
    paths, total = [start], 0
    for t, row in enumerate(puzzle.rows[1:], 1):
        paths = [
            word
            for last in paths
            for word in _neighbours(last)
            if sum(a != b for a, b in zip(word, start, strict=True)) == t
            and all(r in (".", c) for r, c in zip(row, word, strict=True))
        ]
        total += len(paths)
    return total
