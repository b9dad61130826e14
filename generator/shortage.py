"""Explains why a request cannot be met, and tries other options to find a way out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from generator.difficulty import LEVELS, MIXED, range_text
from generator.lists import Referee, builtin_list
from generator.picking import supply_size
from generator.request import DEFAULT_LENGTH, STEPS, Request
from models.bfs import ShortestLadders
from models.errors import Unmet
from models.graph import WordGraph
from models.ladder import Ladder, distance

_MOST_TRIED = 100
"""Trying a change takes a search, which is quick only for a few puzzles."""

_LARGER = {"kids": "common", "common": "standard"}

Change = tuple[str, dict[str, Any]]


def shortage(request: Request, kept: Sequence[Ladder], found: int, gave_up: bool) -> Unmet:
    some = f"only {found:,}" if found else "no"
    what = f"{some} {describe(request, found)}"
    where = f"in '{request.vocabulary.name}'"
    asked = f"{request.count:,} {'was' if request.count == 1 else 'were'} asked for"
    if gave_up:
        lines = [f"a bounded search found {what} {where}, and {asked}."]
    else:
        lines = [f"{what} {'was' if found == 1 else 'were'} found {where}, and {asked}."]

    # Grading is what makes a search slow, so the other changes are tried at any level.
    mixed = replace(request, difficulty=MIXED, count=min(found + 1, _MOST_TRIED))

    def helping(changes: Iterator[Change]) -> list[str]:
        """Those that meet the request, or failing that, those that find more."""
        whole = replace(mixed, count=min(request.count, _MOST_TRIED))
        sizes = {name: supply_size(replace(whole, **change), kept) for name, change in changes}
        enough = whole.count if whole.count in sizes.values() else mixed.count
        return [name for name, size in sizes.items() if size >= enough]

    ways = [f"--count {found}"] if found else []
    if request.difficulty != MIXED and supply_size(mixed, kept) == mixed.count:
        blamed = [f"--difficulty {request.difficulty}", *dict(_narrowing(request))]
        ways += ["--difficulty mixed", *(f"leaving out {option}" for option in blamed[1:])]
    else:
        lifted = helping(_narrowing(request))
        blamed = lifted or list(dict(_narrowing(request)))
        ways += helping(_alternatives(request)) + [f"leaving out {option}" for option in lifted]
    if cause := _plain_cause(request):
        lines.append(cause)
    if blamed:
        lines.append(f"The supply is limited by {' and '.join(blamed)}.")
    if request.clues and max(request.lengths) > 5:
        ways.append("--clue-file (the built-in clues cover 3 to 5 letters)")
    if not request.vocabulary.is_builtin:
        ways.append("a larger list for --words")
    lines.append(f"Try {_either(ways)}." if ways else "Try other words, or fewer options.")
    return Unmet("\n".join(lines))


def describe(request: Request, count: int) -> str:
    level = f"{request.difficulty} " if request.difficulty in LEVELS else ""
    letters = _either([str(length) for length in request.lengths])
    return f"{level}{request.kind} puzzle{'s' * (count != 1)} of {letters} letters"


def _plain_cause(request: Request) -> str | None:
    """What rules out every puzzle, where it takes no search to see."""
    start, end, lengths = request.start, request.end, request.lengths
    if not any(map(request.vocabulary.words, lengths)):
        return "That list has no words of that length."
    if request.theme and not any(len(word) in lengths for word in request.theme):
        return "No theme word has that length."
    if request.theme and request.theme <= request.exclude:
        return "Every theme word is excluded."
    if not start or not end:
        return None
    if request.kind != "classic" and distance(start, end) < len(start):
        return f"'{start}' and '{end}' share a letter in one position, but every one must change."
    steps = _fewest_steps(request)
    if steps < 1:
        return f"No ladder joins '{start}' and '{end}' in that list."
    if request.kind == "classic" and steps not in (request.steps or range(2, STEPS.stop)):
        return f"An answer is a shortest ladder, and these ends are {steps} apart."
    return None


def _narrowing(request: Request) -> Iterator[Change]:
    """Each option in use that narrows the supply, with the change that would lift it."""
    if request.steps:
        yield f"--steps {range_text(request.steps)}", {"steps": None}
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


def _alternatives(request: Request) -> Iterator[Change]:
    if request.steps and (steps := _fewest_steps(request)) in STEPS:
        yield f"--steps {steps}", {"steps": range(steps, steps + 1)}
    if request.kind != "classic":
        yield "--kind classic", {"kind": "classic"}
    for length in () if request.pins else _other_lengths(request):
        yield f"--length {length}", {"lengths": (length,)}
    if request.vocabulary.is_builtin and (name := _LARGER.get(request.vocabulary.name)):
        larger = builtin_list(name)
        referee = Referee(request.referee.listed, larger)
        yield f"--words {name}", {"vocabulary": larger, "referee": referee}


def _other_lengths(request: Request) -> list[int]:
    """The two nearest to the usual length that the theme or list has. Longer words link less."""
    held: Collection[int] = [DEFAULT_LENGTH]
    if request.theme or not request.vocabulary.is_builtin:
        held = set(map(len, request.theme or request.vocabulary.all_words()))
    others = (length for length in held if length > 1 and length not in request.lengths)
    return sorted(others, key=lambda length: (abs(length - DEFAULT_LENGTH), length))[:2]


def _fewest_steps(request: Request) -> int:
    """The steps between two pinned ends; less than 1 if there is no such ladder."""
    if not request.start or not request.end:
        return 0
    graph = WordGraph(request.vocabulary.words(len(request.start)) | request.pins)
    return ShortestLadders(request.start, request.end, graph).length - 1


def _either(choices: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
