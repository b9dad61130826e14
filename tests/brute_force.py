"""Plain reference solvers that share no code with the product, and random lists to try them on."""

from itertools import combinations, permutations, product

from hypothesis import strategies as st


def differences(a, b):
    return [p for p in range(len(a)) if a[p] != b[p]]


def all_answers(rows, words, once):
    """Every ladder that fits the rows. With `once`, each position must change exactly once."""
    paths = [()]
    for row in rows:
        fitting = [
            w for w in sorted(words) if all(r in (".", c) for r, c in zip(row, w, strict=True))
        ]
        paths = [
            (*path, word)
            for path in paths
            for word in fitting
            if word not in path and (not path or len(differences(path[-1], word)) == 1)
        ]
    return [
        p for p in paths if not once or len(differences(p[0], p[-1])) == len(p[0]) == len(p) - 1
    ]


def ladders_between(start, end, words):
    """The full-change ladders between two words, by trying every order of the positions."""
    found = []
    for order in permutations(range(len(start))):
        ladder = [start]
        for p in order:
            ladder.append(ladder[-1][:p] + end[p] + ladder[-1][p + 1 :])
        if all(word in words for word in ladder):
            found.append(tuple(ladder))
    return found


def smallest_givens(rows, solution, words, once):
    """Every smallest way to add letters so that only `solution` fits."""
    rivals = [answer for answer in all_answers(rows, words, once) if answer != solution]
    cells = [(t, p) for t, row in enumerate(rows) for p, c in enumerate(row) if c == "."]
    for size in range(len(cells) + 1):
        enough = [
            chosen
            for chosen in combinations(cells, size)
            if all(any(rival[t][p] != solution[t][p] for t, p in chosen) for rival in rivals)
        ]
        if enough:
            return {
                tuple(
                    "".join(solution[t][p] if (t, p) in chosen else c for p, c in enumerate(row))
                    for t, row in enumerate(rows)
                )
                for chosen in enough
            }
    raise AssertionError("the solution is not an answer")


@st.composite
def word_lists(draw):
    """Lists dense enough to hold rivals, detours and dead ends."""
    length, letters = draw(
        st.sampled_from([(2, "abcd"), (3, "abc"), (3, "abcd"), (4, "ab"), (4, "abc")])
    )
    every = ["".join(word) for word in product(letters, repeat=length)]
    rng = draw(st.randoms(use_true_random=True))
    return sorted(rng.sample(every, rng.randint(len(every) // 4, min(len(every), 30))))


@st.composite
def puzzles(draw, once):
    """A list and rows, often cut from a real walk so that answers are common."""
    words = draw(word_lists())
    rng = draw(st.randoms(use_true_random=True))
    length = len(words[0])
    walk = [rng.choice(words)]
    for _ in range(length if once else rng.randint(1, 4)):
        near = [w for w in words if len(differences(w, walk[-1])) == 1]
        onward = [w for w in near if len(differences(w, walk[0])) == len(walk)]
        walk.append(rng.choice((onward if once else []) or near or words))
    shown = [rng.choice([1, 1, 1, 0.5, 0]), *[0.12] * (len(walk) - 2), rng.choice([1, 1, 0.2, 0])]
    rows = (
        "".join(c if rng.random() < share else "." for c in word)
        for word, share in zip(walk, shown, strict=True)
    )
    return words, tuple(rows)
