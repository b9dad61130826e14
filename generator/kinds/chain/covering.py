"""Chains that put a list's words on blank rungs: as many as can be, each once before any twice.

Walks that head for the listed words make a few hundred candidates, and CP-SAT chooses among them.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from math import inf

from generator.kinds.chain.walking import Walker
from generator.kinds.kind import STEPS, Needs
from models.ladder import Ladder

_MOST_TARGETS = 40
"""Of a long list, this many of the least used words are aimed at in one round."""

_CANDIDATES, _AN_EMPTY_PLAN = 400, 20
"""The chains to choose among, and how many of them a plan that found none counts for."""

# How a walk is drawn to a listed word that is waiting, and kept from one that has had its turn.
_LISTED, _A_STEP_NEARER, _NOT_YET = 9.0, 1.6, 12.0

# What a chain costs, where covering a word gains 100.
_CHAIN, _FLAW, _STEP_SHORT, _STEP_AGAIN = 2, 7, 2, 8


def covering_chains(walker: Walker, needs: Needs) -> Iterator[Ladder]:
    """In rounds. Each covers the least used words with as few chains as it can."""
    reachable = {
        word for word in walker.pool.theme & walker.pool.rungs if walker.paths.ways_in(word)
    }
    coverer, seen = _Coverer(walker, needs), set[Ladder]()
    while reachable:
        least = min(map(needs.uses, reachable))
        waiting = sorted(word for word in reachable if needs.uses(word) == least)
        targets = walker.rng.sample(waiting, min(len(waiting), _MOST_TARGETS))
        chains = coverer.cover(targets, frozenset(waiting), seen)
        seen.update(chains)
        yield from chains
        if all(needs.uses(word) == least for word in targets):
            reachable.difference_update(targets)


def reachable_words(walker: Walker, needs: Needs) -> set[str]:
    coverer, listed = _Coverer(walker, needs), sorted(walker.pool.theme & walker.pool.rungs)
    found: set[str] = set()
    for word in listed:
        if word not in found and walker.paths.ways_in(word):
            chain = coverer.through(word, set(listed) - found, [], most_flaws=STEPS[-1])
            found.update(walker.pool.theme.intersection((chain or ())[1:]))
    return found


class _Coverer:
    def __init__(self, walker: Walker, needs: Needs) -> None:
        self._walker, self._needs = walker, needs
        self._below = cache(lambda word: walker.paths.distances([word], needs.steps[-1]))
        start = walker.pool.start
        self._from_start = self._below(start) if start else None

    def cover(self, targets: list[str], waiting: frozenset[str], seen: set[Ladder]) -> list[Ladder]:
        from models.cpsat.covering import best_cover

        room = self._needs.wanted()
        # A large set takes many rounds, and there the choice of chains matters little.
        budget = _CANDIDATES if room <= len(targets) else len(targets) // 2
        plans: list[list[Ladder]] = []
        while not plans or (sum(len(plan) or _AN_EMPTY_PLAN for plan in plans) < budget):
            plans.append(self._plan(targets, waiting, room, seen, most_flaws=len(plans) % 4))
        found = list(dict.fromkeys(chain for plan in plans for chain in plan))
        best = max(plans, key=lambda plan: len(waiting & {w for chain in plan for w in chain[1:]}))
        sets = [waiting.intersection(chain[1:]) for chain in found]
        taken = {step for chain in seen for step in pairwise(chain)}
        costs = [
            self._cost(chain, waiting) + _STEP_AGAIN * len(taken.intersection(pairwise(chain)))
            for chain in found
        ]
        chosen = best_cover(sets, costs, room, [found.index(chain) for chain in best])
        return self._once_before_twice([found[place] for place in chosen], waiting)

    def _plan(
        self,
        targets: list[str],
        waiting: frozenset[str],
        room: int,
        seen: set[Ladder],
        most_flaws: int,
    ) -> list[Ladder]:
        """One greedy cover. The words with fewest ways in go first, since they must end a chain."""
        walker, left, plan = self._walker, set(waiting), list[Ladder]()
        ease = {w: min(len(walker.paths.ways_in(w)), 4) + 3 * walker.rng.random() for w in targets}
        for end in sorted(targets, key=ease.__getitem__):
            if len(plan) < room and end in left:
                chain = self.through(end, left, targets, most_flaws)
                if chain and chain not in seen:
                    plan.append(chain)
                    left.difference_update(chain[1:])
        return plan

    def through(
        self, word: str, left: set[str], targets: list[str], most_flaws: int
    ) -> Ladder | None:
        """A chain that ends on a listed word, or failing that a shorter one, or a flawed one."""
        walker, needs = self._walker, self._needs
        pool, ahead = walker.pool, {w: self._below(w) for w in targets if w in left}

        def pull(candidate: str, words: list[str]) -> float:
            if candidate in pool.theme:
                return _LISTED if candidate in left else -_NOT_YET
            return -_A_STEP_NEARER * min(_nearest(candidate, ahead, words), 8)

        lengths = [walker.rng.choice(needs.steps), needs.steps[0]]
        if needs.may_be_shorter:
            lengths += range(needs.steps[0] - 2, STEPS[0], -2)
            lengths.append(STEPS[0])
        tries = [(steps, flaws, False) for steps in lengths for flaws in (most_flaws, steps)]
        for steps, flaws, may_spoil in (*tries, (lengths[-1], 2 * lengths[-1], True)):
            ends = (pool.end or word, steps, flaws, pool.start, self._from_start)
            chain = walker.walk(*ends, pull, may_spoil)
            if chain and not left.isdisjoint(chain[1:]) and walker.practises(chain):
                return chain
        return None

    def _cost(self, chain: Ladder, waiting: frozenset[str]) -> int:
        from models.cpsat.covering import REPEATED

        again = len(self._walker.pool.theme.intersection(chain) - waiting)
        short = max(0, self._needs.steps[0] + 1 - len(chain))
        return _CHAIN + _FLAW * self._walker.flaws(chain) + _STEP_SHORT * short + REPEATED * again

    def _once_before_twice(self, chains: list[Ladder], waiting: frozenset[str]) -> list[Ladder]:
        """Those that bring in most new words first, so that any repeat comes as late as it can."""
        ordered, left = [], set(waiting)
        while chains:
            best = max(
                chains, key=lambda c: (-len(waiting.intersection(c) - left), len(left & {*c}))
            )
            chains.remove(best)
            ordered.append(best)
            left.difference_update(best[1:])
        return ordered


def _nearest(word: str, ahead: Mapping[str, Mapping[str, int]], taken: list[str]) -> float:
    return min((far.get(word, inf) for aim, far in ahead.items() if aim not in taken), default=0)
