"""The rules that make a set read as if an editor chose it."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.difficulty.levels import LEVELS
from generator.making.request import Request
from generator.words.pool import Pool
from models.ladder import Ladder, either_way

_LEVELS_ALLOWING = {0: frozenset(LEVELS), 1: frozenset({"hard", "expert"})}


def familiar_levels(ladder: Ladder, pool: Pool) -> frozenset[str]:
    """The levels that allow as many unfamiliar words as a ladder has."""
    return _LEVELS_ALLOWING.get(len(pool.unfamiliar.intersection(ladder)), frozenset())


def unwelcome_ends(request: Request, pool: Pool) -> frozenset[str]:
    """Plurals and other inflections, unless the editor chose them."""
    return pool.inflected - request.pins - request.theme


class Tolerance(NamedTuple):
    """How far the set's rules have had to give."""

    start_uses: int = 1
    inflected_ends: bool = False
    shared_runs: bool = False  # three words in a row that another ladder has too
    word_uses: int = 2


class Tally:
    """What a set has used so far."""

    def __init__(self, request: Request) -> None:
        self._is_start_pinned = bool(request.options.start)
        self._are_both_pinned = len(request.pins) == 2
        self._chosen_by_editor = request.pins | request.theme
        self._likenesses: set[Hashable] = set()
        self._runs: set[Ladder] = set()
        self._starts: Counter[str] = Counter()
        self._uses: defaultdict[str, int] = defaultdict(int)
        self._hidden: Counter[str] = Counter()
        self.words: set[str] = set()
        for ladder in request.avoid + request.rejected:
            self._likenesses.update(self._likeness(ladder))
        for ladder in request.rejected:
            self._runs.update(_runs(ladder), _runs(ladder[::-1]))

    def add(self, ladder: Ladder) -> None:
        self._likenesses.update(self._likeness(ladder))
        self._runs.update(_runs(ladder), _runs(ladder[::-1]))
        self._starts[ladder[0]] += not self._is_start_pinned
        for word in ladder:
            self._uses[word] += word not in self._chosen_by_editor
        self._hidden.update(ladder[1:])
        self.words.update(ladder)

    def repeats(self, ladder: Ladder) -> bool:
        """Whether it is the same or nearly the same as an earlier one. This rule never gives."""
        return not self._likenesses.isdisjoint(self._likeness(ladder))

    def has_ends(self, start: str, end: str) -> bool:
        return ("ends", frozenset((start, end))) in self._likenesses

    def uses(self, word: str) -> int:
        """Words that the editor chose are meant to come often, and are not counted."""
        return self._uses.get(word, 0)

    def hidden_uses(self, word: str) -> int:
        """How often it has come below the first row, whoever chose it."""
        return self._hidden[word]

    def start_uses(self, word: str) -> int:
        return self._starts.get(word, 0)

    def wear(self, ladder: Ladder) -> tuple[int, int]:
        """How often its most used word has come, and how often all of them have."""
        uses = list(map(self._uses.__getitem__, ladder))
        return max(uses), sum(uses)

    def shares_a_run(self, ladder: Ladder) -> bool:
        return not self._runs.isdisjoint(_runs(ladder))

    def _likeness(self, ladder: Ladder) -> Iterator[Hashable]:
        """Ladders are alike if they share their ends, their rungs, or all words but one."""
        if self._are_both_pinned:
            yield either_way(ladder)
            return
        yield "ends", frozenset((ladder[0], ladder[-1]))
        if len(ladder) > 4:
            yield "rungs", frozenset(ladder[1:-1])
        ordered = sorted(ladder)
        for i in range(len(ordered)):
            yield " ".join(ordered[:i] + ordered[i + 1 :])


def _runs(ladder: Ladder) -> Iterator[Ladder]:
    return zip(ladder, ladder[1:], ladder[2:], strict=False)


class Quota:
    """How many puzzles each level has, and how many it may have for now."""

    def __init__(self, count: int, likely: Sequence[str]) -> None:
        """Only the `likely` levels get a share. The others take what those cannot fill."""
        self._count, self._likely = count, likely
        self._held: Counter[str] = Counter()
        self._allow(dict.fromkeys(LEVELS, count))

    def add(self, level: str) -> None:
        self._held[level] += 1
        self._allow(self._most)

    def share_evenly(self, only: Container[str] = LEVELS) -> None:
        share, extra = divmod(self._count, len(self._likely))
        shares = {v: share + (place < extra) for place, v in enumerate(self._likely) if v in only}
        self._allow({level: shares.get(level, 0) for level in LEVELS})

    def pass_on(self, lacking: int) -> bool:
        """Divide what is lacking among the levels that filled their share, if any did."""
        full = [level for level in LEVELS if level not in self.with_room]
        self._allow(self._most | {v: self._held[v] + ceil(lacking / len(full)) for v in full})
        return bool(full)

    def _allow(self, most: dict[str, int]) -> None:
        self._most = most
        self.with_room = frozenset(level for level in LEVELS if self._held[level] < most[level])
