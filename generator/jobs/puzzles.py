"""Making a new set, and opening a stored one to print it."""

from collections import Counter
from collections.abc import Sequence

from generator.difficulty.levels import LEVELS
from generator.files.puzzle_file import read_set
from generator.making.request import Request
from generator.making.sets import make_set
from generator.messages import Message, Named, Reporter, counted
from generator.proving.gate import ProvedSet, proved
from generator.puzzle import Puzzle, level_name
from generator.render.wording import english
from models.ladder import Ladder


def new_set(request: Request, reporter: Reporter, kept: Sequence[Ladder] = ()) -> ProvedSet:
    """Make a set, with progress and a summary."""
    with reporter.progress(request.count, "Proving") as tick:
        made = make_set(request, kept, tick)
    reporter.say(
        f"{counted(len(made.puzzles), 'puzzle')} ({_levels(made.puzzles)}) from"
        f" '{request.vocabulary.name}', each proved to have one answer in"
        f" '{request.referee.name}'. Seed {request.options.seed}."
    )
    if not made.provenance.is_rarity_judged:
        reporter.say(english()("text.rarity_not_judged"))
    if not request.vocabulary.language.is_screened and not request.options.allow_offensive:
        cause = "The list is not English, so rude words were not screened out: use "
        reporter.say(Message(cause, Named("exclude"), "."))
    return made


def stored_set(source: str, reporter: Reporter) -> ProvedSet:
    """A file's puzzles, proved again."""
    return proved(read_set(source), reporter)


def _levels(puzzles: Sequence[Puzzle]) -> str:
    found = Counter(map(level_name, puzzles))
    return ", ".join(f"{found[level]} {level}" for level in LEVELS if found[level])
