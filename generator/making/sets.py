"""Makes a set of puzzles, or says why it cannot."""

from collections.abc import Sequence

from generator.difficulty.levels import MIXED
from generator.making.request import Request
from generator.making.selection import Picker
from generator.making.shortage import Shortage, explained
from generator.messages import Tick
from generator.proving.gate import ProvedSet
from models.ladder import Ladder

_COUNT_FIRST_ABOVE = 500
"""Counting the supply is nearly free for `mixed`. For one level it pays only in large sets."""


def make_set(
    request: Request, kept: Sequence[Ladder] = (), tick: Tick = lambda found: None
) -> ProvedSet:
    """Easiest first. `kept` are ladders that are already in the same book."""
    made = try_to_make(request, kept, tick)
    if isinstance(made, Shortage):
        raise explained(made, request, kept)
    return made


def try_to_make(
    request: Request, kept: Sequence[Ladder] = (), tick: Tick = lambda found: None
) -> ProvedSet | Shortage:
    picker = Picker(request, kept, tick)
    census = None
    if request.difficulty == MIXED or request.count > _COUNT_FIRST_ABOVE:
        census = picker.census()
        if len(census) < request.count:
            return Shortage(len(census), picker.gave_up)
    picker.pick()
    if len(picker.puzzles) < request.count:
        # A new picker's census owes nothing to the seed, so the count that is advised can be had.
        picker = Picker(request, kept, lambda found: tick(0))
        picker.take_all(picker.census() if census is None else census)
    if len(picker.puzzles) < request.count:
        return Shortage(len(picker.puzzles), picker.gave_up)
    ordered = sorted(picker.puzzles, key=lambda p: p.difficulty.score if p.difficulty else 0)
    return ProvedSet(picker.gate, ordered)
