"""Makes chains by walking the graph, trying the most promising step first.

A walk goes up from the last word. Then a word that only one step leads to can end a chain, and the
walk can head for any word that it has been asked to take in.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import pairwise
from math import inf
from random import Random

from generator.kinds.chain.paths import paths_of
from generator.kinds.chain.taste import MOST_CHANGES, Step, Taste
from generator.kinds.kind import STEPS, Needs
from generator.words.pool import Pool
from models.chain import Move
from models.ladder import Ladder

Pull = Callable[[str, list[str]], float]
"""How much a walk wants a word next, given the words that it has, last word first."""

_MOVES_A_WALK = 60
_WAYS = 12
_WALKS_A_PAIR = 12
_FRUITLESS_WALKS = 60
"""After this many in a row, more flaws are allowed; and past the most, the supply ends."""

_FLAWS_ALLOWED = (0, 1, 2, STEPS[-1])
_LEAST_PRACTICE = 0.55
_LEAST_PICTURED = 0.5

# What a step costs, or for the last two saves. A random cost of up to 1 is added.
_WORN, _INFLECTED, _UNFAMILIAR, _TINY, _FLAW = 0.8, 0.7, 3.0, 1.2, 4.0
_SAME_MOVE, _CHANGE_IS_USUAL = 0.9, 0.45
_PRACTICE, _PICTURE = 1.0, 1.5


class Walker:
    def __init__(self, pool: Pool, needs: Needs, rng: Random) -> None:
        self.pool, self.rng, self._needs, self.paths = pool, rng, needs, paths_of(pool)
        self.taste = Taste(pool, self.paths.graph)

    def chains(self) -> Iterator[Ladder]:
        """One after another, each away from the words that the set has used by then.

        Where the steps are ours to choose, fewer are tried once the usual number gives no more.
        """
        usual, seen = self._needs.steps, set[Ladder]()
        shorter = [range(n - 2, n) for n in range(usual[0], STEPS[0] + 1, -2)] + [STEPS[:1]]
        for steps in [usual, *shorter * self._needs.may_be_shorter]:
            yield from self._chains_of(steps, seen)

    def _chains_of(self, steps: range, seen: set[Ladder]) -> Iterator[Ladder]:
        start, ends, below = self.pool.start, self._ends(steps[0]), self._below_the_starts
        if below is not None:
            ends = [word for word in ends if below.get(word, inf) <= steps[-1] and word != start]
        for flaws in _FLAWS_ALLOWED if ends else ():
            fruitless = 0
            while (fruitless := fruitless + 1) <= _FRUITLESS_WALKS:
                end = min(self.rng.choices(ends, k=6), key=self._cost_of_word)
                chain = self.walk(end, self.rng.choice(steps), flaws, start, below)
                if chain and chain not in seen and self._is_wanted(chain, flaws):
                    seen.add(chain)
                    fruitless = 0
                    yield chain

    @cached_property
    def _below_the_starts(self) -> dict[str, int] | None:
        """Where few words may start a chain, a walk has to be steered to them."""
        pool = self.pool
        if pool.start:
            return self.paths.distances([pool.start], STEPS[-1])
        return (
            self.paths.below_any_of(pool.lengths[0], STEPS[-1]) if len(pool.lengths) == 1 else None
        )

    def _ends(self, steps: int) -> list[str]:
        pool = self.pool
        ends = pool.rungs if pool.lesson is None else pool.rungs & pool.lesson.practising
        if Move.CHANGE not in pool.moves:  # few words are then that many steps from any other
            reached = frozenset(word for word in pool.shown if len(word) in pool.lengths)
            for _ in range(steps):
                reached = frozenset(w for word in reached for w in self.paths.ways_out(word))
            ends &= reached
        return sorted(pool.rungs & {pool.end} if pool.end else ends)

    def between(self, start: str, end: str) -> Iterator[Ladder]:
        """Chains with these ends: those without a flaw, or else the least flawed."""
        steps = self._needs.steps
        if end not in self.pool.rungs or start not in self.pool.shown:
            return
        below = self.paths.distances([start], steps[-1], until=end)
        choices = [n for n in steps if n >= below.get(end, inf)]
        for flaws in _FLAWS_ALLOWED if choices else ():
            tried = range(_WALKS_A_PAIR)
            walks = (self.walk(end, self.rng.choice(choices), flaws, start, below) for _ in tried)
            if first := next(filter(None, walks), None):
                yield first
                yield from filter(None, walks)
                return

    def walk(
        self,
        end: str,
        steps: int,
        most_flaws: int,
        start: str | None = None,
        below: dict[str, int] | None = None,
        pull: Pull = lambda word, words: 0,
        may_spoil: bool = False,
    ) -> Ladder | None:
        """A chain, if a short search finds one. `below` is the `distances` from any start."""
        taste, budget = self.taste, iter(range(_MOVES_A_WALK))
        cost_of_word = cache(self._cost_of_word)
        farthest = next(reversed(below.values())) + 1 if below else 0

        def extend(words: list[str], taken: list[Step], flaws: int) -> Ladder | None:
            left = steps - len(taken) - 1
            if left < 0:
                return tuple(reversed(words))
            if next(budget, None) is None:
                return None
            made, options = Counter(step.move for step in taken), []
            move_costs = {move: self._cost_of_move(move, made) for move in Move}
            ways = [
                word
                for word in self.paths.ways_in(words[-1])
                if word not in words and self._may_stand(word, left, start)
                if not below or below.get(word, farthest) <= left
            ]
            # A short word has dozens of ways in, and a walk that seeks none needs only a few.
            is_free = not self.pool.theme and not self.pool.pictured
            for word in self.rng.sample(ways, _WAYS) if is_free and len(ways) > _WAYS else ways:
                step = taste.step(word, words[-1])
                more = taste.flaws_of_step(step, taken) + self._tips_the_mix(step, made, steps)
                # A listed word is there to be spelt, so it is printed only as a last resort.
                is_spoilt = not left and not start and word in self.pool.theme
                if flaws + more <= most_flaws and not (is_spoilt and not may_spoil):
                    cost = cost_of_word(word) + move_costs[step.move]
                    cost += _FLAW * more + self.rng.random() - pull(word, words)
                    options.append((cost, word, step, more))
            for _, word, step, more in sorted(options)[:3]:
                if found := extend([*words, word], [*taken, step], flaws + more):
                    return found
            return None

        return extend([end], [], 0)

    def flaws(self, chain: Ladder) -> int:
        return self.taste.flaws_of_chain([self.taste.step(*step) for step in pairwise(chain)])

    def _may_stand(self, word: str, rows_above: int, start: str | None) -> bool:
        pool = self.pool
        if rows_above:
            return word in pool.rungs and word != start
        if start:
            return word == start
        return word in pool.shown and len(word) in pool.lengths

    def _tips_the_mix(self, step: Step, made: Counter[Move], steps: int) -> bool:
        is_one_too_many = made[Move.CHANGE] == int(MOST_CHANGES * steps + 1e-9)
        return self.taste.must_mix and step.move is Move.CHANGE and is_one_too_many

    def _cost_of_word(self, word: str) -> float:
        pool = self.pool
        cost = _WORN * self._needs.wear(word) + _INFLECTED * (word in pool.inflected)
        cost += _UNFAMILIAR * (word in pool.unfamiliar) - _PICTURE * (word in pool.pictured)
        if pool.lesson:
            return cost - _PRACTICE * (word in pool.lesson.practising)
        return cost + _TINY * (len(word) < 3)

    def _cost_of_move(self, move: Move, made: Counter[Move]) -> float:
        """A move costs more each time, so that the rarer ones are taken where they can be."""
        if not self.taste.must_mix:
            return 0
        return (_CHANGE_IS_USUAL if move is Move.CHANGE else _SAME_MOVE) * made[move]

    def _is_wanted(self, chain: Ladder, flaws: int) -> bool:
        """Pictures give way before a second flaw does. A lesson's practice never does."""
        pool, rungs = self.pool, chain[1:]
        pictured = len(pool.pictured.intersection(rungs)) / len(rungs)
        return self.practises(chain) and (
            not pool.pictured or pictured >= _LEAST_PICTURED or flaws > 1
        )

    def practises(self, chain: Ladder) -> bool:
        lesson = self.pool.lesson
        least = _LEAST_PRACTICE * len(chain)
        return not lesson or len(lesson.practising.intersection(chain)) >= least
