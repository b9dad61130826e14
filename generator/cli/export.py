"""gen export"""

from pathlib import Path

import click

from generator.book.settings import CHOICES
from generator.cli.making import proved_puzzles
from generator.cli.shared import choice_option, counted, format_option, say
from generator.output import require_folder, write_folder


@click.command()
@click.argument("source", metavar="PUZZLES.json")
@format_option("svg", "png", "pdf", default="svg")
@choice_option("--case", CHOICES["case"], "Of the letters.  [default: upper]")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    required=True,
    help="The folder to write in.",
)
def export(source: str, form: str, case: str | None, output: Path) -> None:
    """Write each puzzle and each solution as its own picture.

    \b
    Example:
      gen export set.json --format png -o pictures
    """
    from generator.book.export import export_files

    require_folder(output)
    files = export_files(proved_puzzles(source), form, upper=case != "lower")
    write_folder(output, files)
    say(f"{output}: {counted(len(files), 'file')}, from {min(files)} to {max(files)}.")
    pictures = (path for name in ("puzzle", "solution") for path in output.glob(f"{name}-*.{form}"))
    if old := sorted(path.name for path in pictures if path.name not in files):
        say(f"Warning: it also holds {counted(len(old), 'older picture')}, such as {old[0]}.")
