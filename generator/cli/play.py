"""gen play"""

from pathlib import Path

import click

from generator.cli.making import proved_puzzles
from generator.cli.shared import counted, emit, output_option, say
from generator.header import list_name
from generator.render.web.play import play_page
from models.errors import LadderError


@click.command()
@click.argument("source", metavar="PUZZLES.json")
@click.option("--title", default="Word Ladders", show_default=True, help="The page's heading.")
@output_option(help="Write the page here instead of printing it.")
def play(source: str, title: str, output: Path | None) -> None:
    """Make a web page on which the puzzles can be played.

    It is one file, which works from disk or on any site, with no server and no network.

    \b
    Example:
      gen play set.json -o play.html --title "Sunday Ladders"
    """
    if not title.strip():
        raise LadderError("the title is empty. Give some text, or leave --title out.")
    puzzles = proved_puzzles(source)
    emit(play_page(puzzles, title.strip()), output)
    if output:
        referee = list_name(puzzles[0]._header, "referee")
        say(f"Wrote {output}: {counted(len(puzzles), 'puzzle')}, checked against '{referee}'.")
