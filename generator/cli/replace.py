"""gen replace"""

from pathlib import Path

import click

from generator.cli.making import seed_option
from generator.cli.set_output import emit_set, format_for
from generator.cli.shared import output_option, say
from generator.generating import replace_puzzles
from generator.puzzle_file import load_puzzles
from generator.request import choose_seed


@click.command()
@click.argument("source", metavar="PUZZLES.json")
@click.argument("numbers", metavar="NUMBER...", nargs=-1, type=int, required=True)
@seed_option
@output_option(help="Write the new file here instead of printing it.", in_place=True)
def replace(source: str, numbers: tuple[int, ...], seed: int | None, output: Path | None) -> None:
    """Swap puzzles for others of the same kind, length and level.

    \b
    Example:
      gen replace set.json 17 42 -o set.json
    """
    is_in_place = output and output.resolve() == Path(source).resolve()
    form = "json" if is_in_place else format_for(output, "json")
    old, seed = load_puzzles(source), choose_seed(seed)
    new = replace_puzzles(old, numbers, seed)
    emit_set(new, form, output)
    for number in sorted(set(numbers)):
        before, after = (" ".join(puzzles[number - 1].solution) for puzzles in (old, new))
        say(f"Puzzle {number}: {before} is now {after}.")
    say(f"Seed {seed}.")
