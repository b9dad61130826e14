"""gen replace"""

from pathlib import Path

import click

from generator.cli.flags import INPUT, flag, output_option
from generator.cli.set_output import emit_set, format_for
from generator.cli.terminal import TERMINAL, emit, say
from generator.files.puzzle_file import as_json, read_set
from generator.jobs.replacing import replace_puzzles, warn_if_unsound
from generator.making.settling import choose_seed
from generator.options import OPTIONS
from generator.proving.gate import proved


@click.command()
@click.argument("source", metavar="PUZZLES.json", type=INPUT)
@click.argument("numbers", metavar="NUMBER...", nargs=-1, type=int, required=True)
@flag("seed", OPTIONS["seed"])
@output_option(help="Write the new file here instead of printing it.", in_place=True)
def replace(source: str, numbers: tuple[int, ...], seed: int | None, output: Path | None) -> None:
    """Swap puzzles for others of the same kind, length and level.

    \b
    Example:
      gen replace set.json 17 42 -o set.json
    """
    is_in_place = output and output.resolve() == Path(source).resolve()
    form = "json" if is_in_place else format_for(output, "json")
    old, seed = read_set(source), choose_seed(seed)
    new = replace_puzzles(old, numbers, seed)
    if form == "json":
        warn_if_unsound(new, TERMINAL)
        emit(as_json(new), output)
    else:
        emit_set(proved(new, TERMINAL), form, output)
    for number in sorted(set(numbers)):
        before, after = (" ".join(each.puzzles[number - 1].solution) for each in (old, new))
        say(f"Puzzle {number}: {before} is now {after}.")
    say(f"Seed {seed}.")
