"""gen play"""

from pathlib import Path

import click

from generator.cli.flags import INPUT, flag, output_option
from generator.cli.terminal import TERMINAL, emit, say
from generator.jobs.puzzles import stored_set
from generator.messages import counted
from generator.render.print.settings import TITLE
from generator.render.web.play import play_page
from generator.render.wording import catalogue_for
from models.errors import LadderError


@click.command()
@click.argument("source", metavar="PUZZLES.json", type=INPUT)
@flag("title", TITLE)
@output_option(help="Write the page here instead of printing it.")
def play(source: str, title: str | None, output: Path | None) -> None:
    """Make a web page on which the puzzles can be played.

    It is one file, which works from disk or on any site, with no server and no network.

    \b
    Example:
      gen play set.json -o play.html --title "Sunday Ladders"
    """
    if title is not None and not title.strip():
        raise LadderError("the title is empty. Give some text, or leave --title out.")
    proved = stored_set([source], TERMINAL)
    text = catalogue_for(proved.provenance)
    emit(play_page(proved, (title or text("book.title")).strip(), text), output)
    if output:
        size, referee = counted(len(proved.puzzles), "puzzle"), proved.provenance.referee.name
        say(f"Wrote {output}: {size}, checked against '{referee}'.")
