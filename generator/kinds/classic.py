"""Classic ladders: both ends and the fewest givens. The answer is a shortest familiar ladder."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from itertools import filterfalse, islice
from random import Random
from typing import TYPE_CHECKING, ClassVar

from generator.difficulty.score import Scale
from generator.difficulty.solver import ModelledSolver
from generator.errors import LadderError
from generator.kinds.ends import Ends, are_dull
from generator.kinds.growing import Grower, one_for_each_end, sources_from
from generator.kinds.kind import DEFAULT_LENGTH, Words
from generator.kinds.one_letter import MOST_BETWEEN_ENDS, WORDING, OneLetter, graph_with_ends
from generator.kinds.source import SetSoFar, Source
from generator.words.lists import WordList
from generator.words.pool import Pool
from models.bfs import ShortestLadders
from models.errors import LimitReached
from models.ladder import Ladder, Rows, Rule, blank_rows, is_whole
from models.search import Budget

if TYPE_CHECKING:
    from models.cpsat.grid import Grid

_LONGER_LIMIT = 1_000_000


class Classic(OneLetter):
    name = "classic"
    rule = Rule.CLASSIC
    play_rule = rule.value
    needs_search = True
    most_ties = 8
    tie_spread = 14
    wording: ClassVar[Mapping[str, str]] = {
        **WORDING,
        "name": "Classic ladders",
        "rule": "Change one letter at each step to get from the top word to the bottom word."
        " Every row is a word, and no word comes twice. A position may change more than once.",
        "tip": "Sometimes you must step away from the bottom word to get there. If you get stuck,"
        " work up from the bottom, or out from a printed letter.",
        "tip_2": "Watch the vowels. If one has to move, look for a word with two side by side.",
        "tip_3": "Rows that touch differ by just one letter, so a printed letter is often in the"
        " rows above and below too.",
        "short_rule": "Change one letter at a time to make each word.",
    }
    examples = (
        ("park ...t .... .... easy", "park part past east easy"),
        ("fact .... ..k. .... tape", "fact face fake take tape"),
        ("pick .... .a.. .... fork", "pick pack park pork fork"),
        ("joke p... ..l. .... move", "joke poke pole mole move"),
    )

    def model(self, rows: Rows, words: Words) -> "Grid":
        from models.cpsat.classic import classic_model
        from models.cpsat.layers import classic_layers

        return classic_model(classic_layers(rows, words(len(rows[0]))))

    def suits(self, rows: Rows) -> bool:
        return True

    def rows_between(self, start: str, end: str, referee: WordList) -> Rows:
        """As many as a shortest ladder in the referee has."""
        self.require_shape((start, end))
        if not is_whole(start + end):
            raise LadderError("give both ends whole, or type a row for every step.")
        words = ShortestLadders(start, end, referee.graph(len(start))).length
        return blank_rows(start, max(words - 1, 1), end)

    def candidates(self, pool: Pool, so_far: SetSoFar, rng: Random) -> list[Source[Ladder]]:
        """Dull ladders come after the others."""

        def grow(start: str, wants_dull: bool) -> Iterator[Ladder]:
            if pool.start and pool.end:
                ladders = self.join(start, pool.end, pool, so_far, rng)
                return (each for each in ladders if _shares_an_ending(pool, each) == wants_dull)
            graph = pool.vocabulary.graph(len(start))
            if pool.rungs.isdisjoint(graph.neighbours(start)):
                return iter(())
            levels, best = (
                graph.layering.spread(start),
                None if wants_dull else Ends(start, pool, rng).best,
            )
            ladders = one_for_each_end(levels, pool.steps, pool, rng, best)
            if not wants_dull:
                return filterfalse(partial(_shares_an_ending, pool), ladders)
            return (
                each
                for each in ladders
                if _shares_an_ending(pool, each)
                or are_dull(start, each[-1], len(each) - 1, pool.referee)
            )

        growers = [Grower(partial(grow, wants_dull=each), True) for each in (False, True)]
        return sources_from(growers, pool, rng)

    def join(
        self, start: str, end: str, pool: Pool, so_far: SetSoFar, rng: Random
    ) -> Iterator[Ladder]:
        shortest = _shortest(start, end, pool.vocabulary)
        if shortest.length - 1 in pool.steps:
            for keep in (filterfalse, filter):
                yield from keep(
                    partial(_shares_an_ending, pool), islice(shortest, MOST_BETWEEN_ENDS)
                )
        if shortest.length and pool.start and pool.end and not pool.may_be_shorter:
            longer = (steps for steps in pool.steps if steps >= shortest.length)
            yield from self._longer(start, end, list(longer), pool)

    def _longer(self, start: str, end: str, steps: list[int], pool: Pool) -> Iterator[Ladder]:
        """Familiar ladders that are not the shortest. No rung of one can be skipped."""
        barred = pool.vocabulary.words(len(start)) - pool.rungs - {start, end}
        words = pool.vocabulary.but((start, end), barred)
        for count in steps:
            rows = blank_rows(start, count, end)
            found = self.familiar_answers(rows, words, Budget(_LONGER_LIMIT), are_direct=True)
            with suppress(LimitReached):
                yield from islice(found, MOST_BETWEEN_ENDS // len(steps))

    def steps_by_level(self, length: int) -> Mapping[str, range]:
        """Longer words have fewer wrong turnings, so an expert's ladder may need a step more."""
        expert = range(8, 10 if length <= DEFAULT_LENGTH else 11)
        return {"easy": range(3, 5), "medium": range(5, 7), "hard": range(6, 8), "expert": expert}

    def steps_between(self, start: str, end: str, words: WordList) -> int | None:
        length = _shortest(start, end, words).length
        return length - 1 if length else None

    def shorter(self, solution: Ladder, referee: WordList) -> Ladder | None:
        graph, rude = referee.graph(len(solution[0])), referee.blocked.keys()
        found = ShortestLadders(solution[0], solution[-1], graph, most_steps=len(solution) - 2)
        return min(islice(found, 50), key=lambda ladder: len(rude & ladder), default=None)

    def words_to_try(self, rows: Rows, solution: Ladder, solver: ModelledSolver) -> int:
        """Each row is reached from whichever end offers it fewer."""
        count, rungs = solver.count_reached, rows[1:-1]
        down, up = count((solution[0], *rungs)), count((solution[-1], *rungs[::-1]))[::-1]
        return sum(
            min(both) for row, *both in zip(rungs, down, up, strict=True) if not is_whole(row)
        )

    def scale(self, length: int) -> Scale:
        return Scale(5.0, 195.0).times(length / 4)


@lru_cache(maxsize=2**11)  # each number of stars looks at the same pairs
def _shortest(start: str, end: str, words: WordList) -> ShortestLadders:
    return ShortestLadders(start, end, graph_with_ends(start, end, words))


def _shares_an_ending(pool: Pool, ladder: Ladder) -> bool:
    """Whether all its words do, as with -ing, -ed or a plural's -s."""
    first = ladder[0]
    shared = "s" if first in pool.inflected and first[-1] == "s" else first[-2:]
    return all(word.endswith(shared) for word in reversed(ladder))
