"""How many puzzles have a rival in a list that played no part in making them.

python -m tests.bench.foreign VOCABULARY REFEREE INDEPENDENT_LIST
"""

import sys

from generator import check, generate
from generator.words.sources import Reading

LENGTH, COUNT, SEEDS = 4, 50, (1, 2, 3, 4)


def main() -> None:
    vocabulary, *others = sys.argv[1:]
    referee, independent = (Reading().open(source).words(LENGTH) for source in others)
    rivalled = []
    for seed in SEEDS:
        made = generate(words=vocabulary, referee=referee, length=LENGTH, count=COUNT, seed=seed)
        rivalled.append(sum(check(each, referee=independent).unique is False for each in made))
    print(f"referee {len(referee):,} words, independent list {len(independent):,}")
    print(f"of {COUNT} puzzles, with a rival: {rivalled}")


if __name__ == "__main__":
    main()
