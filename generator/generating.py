"""Makes a set of puzzles, or new ones for an old set, or says why it cannot."""

from collections.abc import Sequence
from dataclasses import replace

from generator.difficulty import MIXED
from generator.header import header_for, request_from
from generator.picking import Picker, Tick, supply_size
from generator.request import Request
from generator.shortage import describe, shortage
from models.errors import LadderError, Unmet
from models.ladder import Ladder
from models.puzzle import Puzzle

_COUNT_FIRST_ABOVE = 500
"""Counting the supply is nearly free for `mixed`. For one level it pays only in large sets."""


def make_puzzles(
    request: Request, kept: Sequence[Ladder] = (), tick: Tick = lambda found: None
) -> list[Puzzle]:
    """Proved puzzles, easiest first."""
    picker = Picker(request, kept, tick)
    census = None
    if request.difficulty == MIXED or request.count > _COUNT_FIRST_ABOVE:
        census = picker.census()
        if len(census) < request.count:
            raise shortage(request, kept, len(census), picker.gave_up)
    picker.pick()
    if len(picker.puzzles) < request.count:
        # A new picker's census owes nothing to the seed, so the count that is advised can be had.
        picker = Picker(request, kept, lambda found: tick(0))
        picker.take_all(picker.census() if census is None else census)
    if len(picker.puzzles) < request.count:
        raise shortage(request, kept, len(picker.puzzles), picker.gave_up)
    header = header_for(request)
    ordered = sorted(picker.puzzles, key=lambda p: p.difficulty.score if p.difficulty else 0)
    return [replace(puzzle, _header=header) for puzzle in ordered]


def usable_theme_words(request: Request) -> frozenset[str]:
    """The theme words that some ladder could hold."""
    return frozenset(
        word
        for word in request.theme
        if len(word) in request.lengths
        and supply_size(replace(request, theme=frozenset([word]), lengths=(len(word),), count=1))
    )


def replace_puzzles(puzzles: Sequence[Puzzle], numbers: Sequence[int], seed: int) -> list[Puzzle]:
    """The set with the numbered puzzles swapped for others of the same kind, size and level."""
    for number in numbers:
        if not 1 <= number <= len(puzzles):
            raise LadderError(f"there is no puzzle {number}: they run from 1 to {len(puzzles)}.")
    result = list(puzzles)
    # Each new puzzle records what it replaced, or a second swap could bring the first one back.
    rejected = [ladder for puzzle in puzzles for ladder in puzzle._record.get("replaces") or ()]
    rejected += [puzzles[number - 1].solution for number in numbers]
    for number in sorted(set(numbers)):
        old = puzzles[number - 1]
        request = replace(request_from(old, seed + number), rejected=tuple(map(tuple, rejected)))
        record = {"replaces": [*(old._record.get("replaces") or ()), list(old.solution)]}
        kept = [puzzle.solution for puzzle in result if puzzle is not old]
        try:
            new = _like(old, request, kept)
        except Unmet:
            raise Unmet(
                f"no other {describe(request, 1)} keeps this set's rules, so puzzle {number}"
                " cannot be replaced. Make a new set with looser options."
            ) from None
        result[number - 1] = replace(new, _header=old._header, _record=record)
    return result


def _like(old: Puzzle, request: Request, kept: Sequence[Ladder]) -> Puzzle:
    """A puzzle with as many rows if there is one, so that a page's layout holds."""
    if old.kind == "classic":
        steps = len(old.rows) - 1
        try:
            return make_puzzles(replace(request, steps=range(steps, steps + 1)), kept)[0]
        except Unmet:
            pass
    return make_puzzles(request, kept)[0]
