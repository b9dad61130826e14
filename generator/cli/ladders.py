"""gen ladders"""

import sys
from pathlib import Path
from typing import Any

import click

from generator.cli import NO
from generator.cli.flags import open_list, output_option, reading_options, words_option
from generator.cli.streaming import LIMIT, Limited, json_array
from generator.cli.terminal import emit, say
from generator.errors import counted
from generator.words.lists import as_word, require_listed, two_ends
from models.ladder import Rule, blank_rows
from models.search import answers


@click.command()
@click.argument("start")
@click.option("--to", metavar="WORD", help="Only ladders that end at this word.")
@words_option()
@click.option(
    "--engine",
    type=click.Choice(["search", "cpsat"], case_sensitive=False),
    default="search",
    help="Graph search or CP-SAT. The output is the same.",
)
@click.option("--limit", type=LIMIT, metavar="N", help="Stop after N.")
@output_option(help="Write here: as JSON or CSV by the extension, or else as text.")
@reading_options
def ladders(
    start: str, to: str | None, engine: str, limit: int | None, output: Path | None, **source: Any
) -> None:
    """List every full-change ladder from a word.

    \b
    Examples:
      gen ladders hard
      gen ladders cold --to warm --engine cpsat
    """
    listed = open_list(**source)
    alphabet = listed.alphabet
    start, end = (as_word(start, alphabet), None) if to is None else two_ends(start, to, alphabet)
    for word in filter(None, (start, end)):
        require_listed(word, listed)
    rows, graph = blank_rows(start, len(start), end), listed.graph(len(start))
    if engine == "cpsat":
        from models.cpsat.solving import full_change_answers

        found = Limited(full_change_answers(rows, graph.words), limit)
    else:
        found = Limited(answers(rows, Rule.FULL_CHANGE, graph), limit)

    route = f"from '{start}'" + (f" to '{end}'" if end else "") + f" in '{listed.name}'"
    if not found.has_more():
        say(f"No full-change ladder {route}.")
        sys.exit(NO)
    suffix = output.suffix.lower() if output else ""
    between = "," if suffix == ".csv" else " "
    lines = (between.join(ladder) + "\n" for ladder in found)
    emit(json_array(found) if suffix == ".json" else lines, output)
    more = " There are more, beyond --limit." if found.has_more() else ""
    say(f"{counted(found.count, 'ladder')} {route}.{more}")
