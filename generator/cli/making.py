"""The options and reports of the commands that make puzzles."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from generator.checking import require_sound
from generator.cli.shared import (
    Decorator,
    choice_option,
    counted,
    progress,
    reading,
    reading_options,
    say,
    together,
    words_option,
)
from generator.difficulty import LEVELS
from generator.formats import RARITY_NOT_JUDGED
from generator.generating import make_puzzles
from generator.header import is_rarity_judged
from generator.puzzle_file import load_puzzles
from generator.request import Request, make_request
from models.ladder import Ladder
from models.puzzle import KINDS, Puzzle, level_name

seed_option = click.option("--seed", type=int, help="Repeats a set. Drawn and reported if absent.")
kind_option = choice_option("--kind", KINDS, "The kind of puzzle.")


def puzzle_options(count: int, clues: bool = False) -> Decorator:
    """The options that `request_for` takes."""
    return together(
        click.option("--length", type=int, help="Letters in each word.  [default: 4]"),
        click.option("--count", default=count, show_default=True, help="How many puzzles."),
        kind_option,
        click.option("--steps", metavar="N", help="For classic: 3 to 15, or a range such as 5-8."),
        click.option(
            "--difficulty",
            default="mixed",
            show_default=True,
            metavar="LEVEL",
            help="easy, medium, hard, expert, mixed, or scores such as 40-60.",
        ),
        seed_option,
        words_option("common"),
        click.option("--referee", metavar="LIST", help="Where rivals are sought.  [default: full]"),
        click.option("--exclude", metavar="FILE", help="Words to keep out of answers."),
        click.option("--theme", metavar="FILE", help="Each ladder gets one of these words."),
        click.option("--start", metavar="WORD", help="Start every ladder with this word."),
        click.option("--end", metavar="WORD", help="End every ladder with this word."),
        click.option(
            "--avoid", multiple=True, metavar="PUZZLES.json", help="Repeat none of its ladders."
        ),
        click.option("--clues/--no-clues", default=clues, help="Give each blank rung a clue."),
        click.option("--clue-file", metavar="FILE", help="Your own clues: word, then clue."),
        click.option("--allow-offensive", is_flag=True, help="Do not screen out rude words."),
        reading_options,
    )


def request_for(options: dict[str, Any]) -> Request:
    given = {name: value for name, value in options.items() if value is not None}
    given["avoid"] = [p.solution for path in options["avoid"] for p in load_puzzles(path)]
    return make_request(reading(given.pop("encoding", None), given.pop("column", None)), **given)


def make(request: Request, kept: Sequence[Ladder] = ()) -> list[Puzzle]:
    """Make a set, with a progress bar and a summary."""
    with progress(request.count, "Proving") as tick:
        puzzles = make_puzzles(request, kept, tick)
    say(
        f"{counted(len(puzzles), 'puzzle')} ({_levels(puzzles)}) from '{request.vocabulary.name}',"
        f" each proved to have one answer in '{request.referee.name}'. Seed {request.seed}."
    )
    if not is_rarity_judged(puzzles[0]._header):
        say(RARITY_NOT_JUDGED)
    if not request.vocabulary.is_english and not request.allow_offensive:
        say("The list is not English, so rude words were not screened out: use --exclude.")
    return puzzles


def proved_puzzles(source: str) -> list[Puzzle]:
    """A file's puzzles, proved again before they are printed."""
    puzzles = load_puzzles(source)
    for warning in require_sound(puzzles, source):
        say(warning)
    return puzzles


def is_given(option: str) -> bool:
    source = click.get_current_context().get_parameter_source(option)
    return source is click.core.ParameterSource.COMMANDLINE


def refuse_beside_file(options: dict[str, Any], source: str) -> None:
    """Options that make puzzles would be ignored when the puzzles come from a file."""
    for name in options:
        if is_given(name):
            raise click.UsageError(
                f"--{name.replace('_', '-')} is for new puzzles, but these come from {source}."
            )


def _levels(puzzles: Sequence[Puzzle]) -> str:
    found = Counter(map(level_name, puzzles))
    return ", ".join(f"{found[level]} {level}" for level in LEVELS if found[level])
