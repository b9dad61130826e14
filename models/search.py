"""Graph search for the answers to a puzzle. It screens; CP-SAT proves."""

import re
from collections.abc import Callable, Collection, Container, Generator, Iterable, Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from models.errors import LimitReached
from models.graph import WordGraph
from models.ladder import BLANK, Ladder, Rows, Rule, distance, is_whole

Steps = Callable[[str], Collection[str]]
"""The words that are a step from a word."""

Onward = Callable[[int, str], list[str]]
"""For a row's number and a word in that row: the words that may come next, sorted."""


class Budget:
    """Counts a search's moves, so that a limit falls at the same place on every machine."""

    def __init__(self, moves: float = inf) -> None:
        self._most, self.spent = moves, 0

    def spend(self, moves: int = 1) -> None:
        self.spent += moves
        if self.spent > self._most:
            raise LimitReached("the search reached its limit")

    def for_each(self, found: Iterable[Ladder]) -> Iterator[Ladder]:
        """What a search finds, with the whole budget given again for each ladder."""
        for ladder in found:
            yield ladder
            self.spent = 0


class Routes(NamedTuple):
    """Where ladders of `height` words may start, and how they may go on."""

    starts: list[str]
    height: int
    onward: Onward


def answers(
    rows: Rows, rule: Rule, graph: WordGraph, budget: Budget | None = None
) -> Iterator[Ladder]:
    """Every answer, sorted, one at a time."""
    budget = budget or Budget()
    for starts, height, onward in routes(rows, rule, graph, budget):
        for start in starts:
            yield from completions(start, height, onward, budget)


def routes(rows: Rows, rule: Rule, graph: WordGraph, budget: Budget) -> Iterator[Routes]:
    """The steps that a rule allows between rows. Only the repeats are left for a search to bar."""
    if rule is Rule.CLASSIC:
        layers = graph.layering.layers(rows)
        yield Routes(sorted(layers[0]), len(rows), within(layers, graph.neighbours, budget))
    elif len(rows) == len(rows[0]) + 1:
        for start in sorted(_fitting(graph.words, rows[0])):
            yield Routes([start], len(rows), _full_change_onward(start, rows, graph, budget))


def words_at(
    row: int, rows: Rows, rule: Rule, graph: WordGraph, budget: Budget, besides: Iterable[str] = ()
) -> set[str]:
    """The words that some answer has in one row, `besides` any that are known."""
    if rule is Rule.FULL_CHANGE:
        return {answer[row] for answer in answers(rows, rule, graph, budget)}.difference(besides)
    layers = graph.layering.layers(rows)
    up, down = (within(half, graph.neighbours, budget) for half in (layers[row::-1], layers[row:]))

    def is_on_a_ladder(middle: str) -> bool:
        """One search goes up from the word and then down from it, so that no word comes twice."""

        def onward(t: int, word: str) -> list[str]:
            return up(t, word) if t < row else down(t - row, middle if t == row else word)

        return any(completions(middle, len(rows), onward, budget))

    return set(filter(is_on_a_ladder, layers[row].difference(besides)))


def within(layers: Sequence[set[str]], steps: Steps, budget: Budget) -> Onward:
    """The steps that stay in the layers. A dense list has too many to work out in advance."""

    @cache
    def onward(row: int, word: str) -> list[str]:
        budget.spend(len(steps(word)))
        return sorted(layers[row + 1].intersection(steps(word)))

    return onward


def completions(start: str, height: int, onward: Onward, budget: Budget) -> Iterator[Ladder]:
    """The ladders of `height` words from a start."""
    return _below((start,), [set() for _ in range(height)], onward, budget)


def _below(
    path: Ladder, dead: list[set[str]], onward: Onward, budget: Budget
) -> Generator[Ladder, None, int]:
    """The ladders that go on from a path, avoiding and adding to the dead words of each row.

    Returns the highest row that the outcome depended on. A word is dead only if it failed
    regardless of the words above it, which a refusal to repeat one of them is not.
    """
    row = len(path) - 1
    if len(path) == len(dead):
        yield path
        return -1
    following, depends_on = onward(row, path[-1]), row
    budget.spend(1 + len(following) // 8)
    for word in following:
        if word in dead[row + 1]:
            continue
        if word in path:
            depends_on = min(depends_on, path.index(word))
        else:
            depends_on = min(depends_on, (yield from _below((*path, word), dead, onward, budget)))
    if depends_on == row:
        dead[row].add(path[-1])
    return depends_on


def fresh_moves(start: str, word: str, graph: WordGraph) -> list[str]:
    """The words reached by changing a position that still has the start's letter."""
    moves = graph.moves(word)
    return [other for p, letter in enumerate(start) if word[p] == letter for other in moves[p]]


def sole_ladders(start: str, vocabulary: WordGraph, referee: Container[str]) -> list[Ladder]:
    """The full-change ladders from `start` whose two ends no other ladder in the referee joins.

    A rival to the top of a ladder is a rival to all of it, so only sole ladders are extended.
    """
    reached = {start: True}

    def is_reached(word: str) -> bool:
        """Whether any ladder in the referee leads from the start to this word."""
        if word not in reached:
            changed = [p for p, letter in enumerate(start) if word[p] != letter]
            reached[word] = len(changed) == 1 or has_way_in(word, changed)
        return reached[word]

    def has_way_in(word: str, positions: Iterable[int]) -> bool:
        for p in positions:
            before = word[:p] + start[p] + word[p + 1 :]
            if before in referee and is_reached(before):
                return True
        return False

    # Each ladder goes with the positions that it has changed.
    ladders: list[tuple[Ladder, tuple[int, ...]]] = [((start,), ())]
    for _ in start:
        ladders = [
            ((*ladder, word), (p, *changed))
            for ladder, changed in ladders
            for p, moves in enumerate(vocabulary.moves(ladder[-1]))
            if moves and p not in changed
            for word in moves
            if not has_way_in(word, changed)
        ]
    return [ladder for ladder, _ in ladders]


def _fitting(words: Iterable[str], row: str) -> set[str]:
    if is_whole(row):
        return {row} if row in words else set()
    if not row.strip(BLANK):
        return set(words)
    pattern = re.compile("".join(c if c == BLANK else re.escape(c) for c in row))
    return set(filter(pattern.fullmatch, words))


def _full_change_onward(start: str, rows: Rows, graph: WordGraph, budget: Budget) -> Onward:
    # A word t steps down differs from the start in exactly t places, so it has one row only. No
    # word is tried twice in vain, and the work between two answers is at most one pass of the list.
    last, blanks = rows[-1], rows[-1].count(BLANK)

    @cache
    def onward(row: int, word: str) -> list[str]:
        reached, t = fresh_moves(start, word, graph), row + 1
        budget.spend(len(reached))
        if blanks < t:  # the last row shows more letters than there are steps left
            reached = [each for each in reached if distance(each, last) - blanks <= len(start) - t]
        return sorted(_fitting(reached, rows[t]))

    return onward
