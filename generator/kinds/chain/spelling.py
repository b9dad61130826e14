"""Chains that spell a secret."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest
from itertools import islice, pairwise, starmap

from generator.kinds.chain.chain_cost import Step
from generator.kinds.chain.walking import Walker
from generator.kinds.source import SetSoFar
from generator.kinds.spelling import Speller
from models.chain import Move
from models.ladder import Ladder

_COMPARED = 5
_FLAW = 4.0


def spelling_chains(
    letters: str, length: int, walker: Walker, so_far: SetSoFar
) -> Iterator[Ladder]:
    """Yield the least flawed of a few. No step is unfair, or only puts on an ending."""
    judge = walker.cost

    @lru_cache(maxsize=1)
    def steps_of(path: Ladder) -> tuple[list[Step], Counter[Move]]:
        taken = list(starmap(judge.step, pairwise(path)))
        return taken, Counter(each.move for each in taken)

    def cost(path: Ladder, word: str) -> float | None:
        if (step := judge.step(path[-1], word)).flaws:
            return None
        taken, made = steps_of(path)
        flaws = judge.flaws_of_step(step, taken)
        return _FLAW * flaws + judge.of_move(step.move, made) + judge.of_word(word)

    speller = Speller(walker.paths.ways_out, cost, shows_end=False)
    found = speller.ladders(letters, length, walker.pool, so_far, walker.rng)
    flawed = []
    for chain in islice(filter(walker.practises, found), _COMPARED):
        if not judge.flaws_of_chain(chain):
            yield chain
            return
        flawed.append(chain)
    yield from nsmallest(1, flawed, key=judge.flaws_of_chain)
