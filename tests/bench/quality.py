"""The figures on lists, supply and levels in docs/figures.md: python -m tests.bench.quality"""

from collections import Counter
from random import Random
from statistics import mean

from generator import generate
from generator.difficulty.levels import LEVELS
from generator.words.lists import builtin_list
from models.ladder import count_givens
from models.search import sole_ladders
from tests.generator.difficulty.plain_solvers import depth_first_tries, partial_ladders
from wordlists import builtin

for name in builtin.NAMES:
    print(
        f"{name}: {len(builtin_list(name).all_words())} words, {len(builtin.words(name, 4))} of 4"
    )

for length in range(3, 9):
    common = builtin_list("common").graph(length)
    seeming, true = (
        sum(len(sole_ladders(word, common, referee)) for word in common.words) // 2
        for referee in (common.words, builtin.words("full", length))
    )
    print(f"{length} letters: {seeming} pairs unique in common, {true} also in full")

rng = Random(1)
for level in LEVELS:
    puzzles = generate(difficulty=level, seed=1)
    tries = mean(depth_first_tries(puzzle, rng) for puzzle in puzzles for _ in range(200))
    partial = mean(map(partial_ladders, generate(kind="open", difficulty=level, seed=1)))
    print(f"{level}: {tries:.1f} depth-first tries, {partial:.1f} partial ladders when open")

for options in ({"kind": "open"}, {"kind": "classic", "steps": 8}):
    givens = Counter(count_givens(puzzle.rows) for puzzle in generate(seed=1, **options))
    print(options, "givens:", sorted(givens.items()))

for count in (50, 200, 500, 1000, 2000):
    ladders = [puzzle.solution for puzzle in generate(count=count, seed=1)]
    uses = Counter(word for ladder in ladders for word in ladder)
    starts = len({ladder[0] for ladder in ladders})
    facts = builtin.facts(4)
    inflected = sum(facts[ladder[0]].inflected or facts[ladder[-1]].inflected for ladder in ladders)
    print(f"{count}: cap {max(uses.values())}, {starts} starts, {inflected} with an inflected end")
