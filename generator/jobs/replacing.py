"""Swapping some of a set's puzzles for others, under the set's own rules."""

from collections.abc import Sequence
from dataclasses import replace

from generator.difficulty.levels import LEVELS, MIXED, range_text, scores_for
from generator.making.request import Request
from generator.making.sets import try_to_make
from generator.making.shortage import describe
from generator.messages import Reporter
from generator.provenance import Provenance, at_lengths
from generator.proving.gate import ProvedSet, proved
from generator.puzzle import Puzzle, kind_of
from generator.puzzle_set import PuzzleSet
from models.errors import LadderError, Undecided, Unmet
from models.ladder import Ladder


def replace_puzzles(stored: PuzzleSet, numbers: Sequence[int], seed: int) -> PuzzleSet:
    """The numbered puzzles swapped for others of the same kind, size and level.

    The rest are not proved here, so that a file with several faults can be mended one at a time.
    """
    puzzles = list(stored.puzzles)
    for number in numbers:
        if not 1 <= number <= len(puzzles):
            raise LadderError(f"there is no puzzle {number}: they run from 1 to {len(puzzles)}.")
    # Each new puzzle records what it replaced, or a second swap could bring the first one back.
    rejected = [ladder for puzzle in puzzles for ladder in puzzle.replaces]
    rejected += [puzzles[number - 1].solution for number in numbers]
    for number in sorted(set(numbers)):
        old = puzzles.pop(number - 1)
        request = _request_like(old, stored.provenance, seed + number, tuple(rejected))
        new = _like(old, request, [puzzle.solution for puzzle in puzzles])
        if new is None:
            raise Unmet(
                f"no other {describe(request, 1)} keeps this set's rules, so puzzle {number}"
                " cannot be replaced. Make a new set with looser options."
            )
        puzzles.insert(number - 1, replace(new, replaces=(*old.replaces, old.solution)))
    return replace(stored, puzzles=tuple(puzzles))


def warn_if_unsound(stored: PuzzleSet, reporter: Reporter) -> None:
    """A puzzle file claims nothing, so it is saved even while the gate would refuse it."""
    try:
        proved(stored, reporter)
    except (Unmet, Undecided) as error:
        reporter.say(f"Warning: {error}")


def _like(old: Puzzle, request: Request, kept: Sequence[Ladder]) -> Puzzle | None:
    """A puzzle with as many rows if there is one, so that a page's layout holds."""
    is_fixed = request.kind.fixed_steps(len(old.rows[0]))
    for each in [request] if is_fixed else [request.but(steps=len(old.rows) - 1), request]:
        if isinstance(made := try_to_make(each, kept), ProvedSet):
            return made.puzzles[0]
    return None


def _request_like(
    puzzle: Puzzle, made: Provenance, seed: int, rejected: tuple[Ladder, ...]
) -> Request:
    length = len(puzzle.rows[0])
    lengths = list(kind_of(puzzle).word_lengths(length))
    start, end = (
        pin if pin and len(pin) in lengths else None
        for pin in (made.options.start, made.options.end)
    )
    options = replace(
        made.options,
        kind=puzzle.kind,
        count=1,
        seed=seed,
        difficulty=_same_level(puzzle, made.options.difficulty or MIXED),
        start=start,
        end=end,
        clues=puzzle.clues is not None,
    )
    contents = {name: at_lengths(entries, lengths) for name, entries in made.contents.items()}
    vocabulary = made.vocabulary.open()
    return Request(options, (length,), vocabulary, made.open_referee(), contents, rejected)


def _same_level(puzzle: Puzzle, difficulty: str) -> str:
    """The puzzle's level, narrowed to the set's range of scores if it had one."""
    if puzzle.difficulty is None:
        return difficulty
    level, allowed = LEVELS[puzzle.difficulty.level], scores_for(difficulty)
    both = range(max(level.start, allowed.start), min(level.stop, allowed.stop))
    return range_text(both) if 0 < len(both) < len(level) else puzzle.difficulty.level
