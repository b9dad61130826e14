"""Makes a set of puzzles, or new ones for an old set, or says why it cannot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from generator.difficulty import LEVELS, MIXED
from generator.header import header_for, request_from
from generator.picking import Picker
from generator.request import Request
from models.errors import LadderError, Unmet
from models.ladder import Ladder
from models.puzzle import Puzzle

_COUNT_FIRST_ABOVE = 500
"""Counting the supply is nearly free for `mixed`. For one level it pays only in large sets."""

_DIAGNOSE_BELOW = 100
"""Finding the option to blame takes a search for each, which is quick only for a few puzzles."""


def make_puzzles(
    request: Request, kept: Sequence[Ladder] = (), tick: Callable[[], None] = lambda: None
) -> list[Puzzle]:
    """Proved puzzles, easiest first. `tick` is called as each is found."""
    picker = Picker(request, kept, tick)
    census = None
    if request.difficulty == MIXED or request.count > _COUNT_FIRST_ABOVE:
        census = picker.census()
        if len(census) < request.count:
            raise _shortage(request, kept, len(census), picker.gave_up)
    picker.pick()
    if len(picker.puzzles) < request.count and not picker.gave_up:
        picker.take_instead(picker.census() if census is None else census)
    if len(picker.puzzles) < request.count:
        raise _shortage(request, kept, len(picker.puzzles), picker.gave_up)
    header = header_for(request)
    ordered = sorted(picker.puzzles, key=lambda p: p.difficulty.score if p.difficulty else 0)
    return [replace(puzzle, _header=header) for puzzle in ordered]


def supply_size(request: Request, kept: Sequence[Ladder] = ()) -> int:
    """How many puzzles a request could have, up to the number it asks for."""
    return len(Picker(request, kept).census())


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
    rejected = tuple(puzzles[number - 1].solution for number in numbers)
    for number in sorted(set(numbers)):
        old = puzzles[number - 1]
        request = request_from(old, seed + number)
        request = replace(request, avoid=request.avoid + rejected)
        kept = [puzzle.solution for puzzle in result if puzzle is not old]
        try:
            result[number - 1] = replace(_like(old, request, kept), _header=old._header)
        except Unmet:
            raise Unmet(
                f"no other {_describe(request, 1)} keeps this set's rules, so puzzle {number}"
                " cannot be replaced. Make a new set with looser options."
            ) from None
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


def _shortage(request: Request, kept: Sequence[Ladder], found: int, gave_up: bool) -> Unmet:
    some = f"only {found:,}" if found else "no"
    what = f"{some} {_describe(request, found)}"
    where = f"in '{request.vocabulary.name}'"
    asked = f"{request.count:,} {'was' if request.count == 1 else 'were'} asked for"
    if gave_up:
        lines = [f"a bounded search found {what} {where}, and {asked}."]
    else:
        lines = [f"{what} {'was' if found == 1 else 'were'} found {where}, and {asked}."]

    narrowing = dict(_narrowing_options(request))
    blamed = list(narrowing)
    if len(narrowing) > 1 and found < _DIAGNOSE_BELOW:
        more = replace(request, count=found + 1)
        blamed = [
            option
            for option, lifted in narrowing.items()
            if supply_size(replace(more, **lifted), kept) > found
        ] or blamed
    if blamed:
        lines.append(f"The supply is limited by {' and '.join(blamed)}.")
    lines.append(f"Try {_either(list(_ways_out(request, found)))}.")
    return Unmet("\n".join(lines))


def _describe(request: Request, count: int) -> str:
    level = f"{request.difficulty} " if request.difficulty in LEVELS else ""
    letters = _either([str(length) for length in request.lengths])
    return f"{level}{request.kind} puzzle{'s' * (count != 1)} of {letters} letters"


def _narrowing_options(request: Request) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each option in use that narrows the supply, with the change that would lift it."""
    if request.difficulty != MIXED:
        yield f"--difficulty {request.difficulty}", {"difficulty": MIXED}
    if request.steps:
        span = dict.fromkeys((request.steps[0], request.steps[-1]))
        yield f"--steps {'-'.join(map(str, span))}", {"steps": None}
    if request.start:
        yield f"--start {request.start}", {"start": None}
    if request.end:
        yield f"--end {request.end}", {"end": None}
    if request.theme:
        yield "--theme", {"theme": frozenset()}
    if request.exclude:
        yield "--exclude", {"exclude": frozenset()}
    if request.avoid:
        yield "--avoid", {"avoid": ()}
    if request.clues:
        yield "--clues", {"clues": False}


def _ways_out(request: Request, found: int) -> Iterator[str]:
    if found:
        yield f"--count {found}"
    if request.difficulty != MIXED:
        yield "--difficulty mixed"
    if request.steps:
        yield "other --steps"
    if request.clues and max(request.lengths) > 5:
        yield "--clue-file (the built-in clues cover 3 to 5 letters)"
    if request.kind != "classic":
        yield "--kind classic"
    if not request.pins and request.lengths != (4,):
        yield "--length 4"
    larger = {"kids": "--words common", "common": "--words standard"}
    yield larger.get(request.vocabulary.name, "a larger list for --words")


def _either(choices: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
