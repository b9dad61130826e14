"""gen pairs"""

import csv
import sys
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

import click

from generator.cli.flags import flags_of, format_option, given
from generator.cli.streaming import LIMIT, Limited, json_array
from generator.cli.terminal import TERMINAL, emit, say
from generator.errors import Unmet, counted
from generator.making.browsing import pair_drafts
from generator.making.intake import make_request
from generator.options import OPTIONS, RELATED, Options
from generator.puzzle import Puzzle, stars_of
from generator.words.lists import as_word

_OPTIONS = {
    "theme": OPTIONS["theme"]._replace(
        help='Only pairs on a topic, or with an end in "snow, cold".'
    ),
    **{name: OPTIONS[name] for name in ("words", "dialect", "length", "encoding", "column")},
}


class _Row(NamedTuple):
    """Its names are those of a pairs file's columns."""

    start: str
    end: str
    steps: int
    stars: int
    title: str
    ladder: str


@click.command()
@click.argument("word", required=False)
@flags_of(_OPTIONS, length="any")
@click.option("--limit", type=LIMIT, metavar="N", help="Stop after N.")
@format_option("text", "csv", "json", default="text")
def pairs(word: str | None, limit: int | None, form: str, **flags: object) -> None:
    """Search the built-in pairs, by a word of their ends or title, or by topic.

    The steps and stars are those of a pair's puzzle without clues.

    \b
    Examples:
      gen pairs cold
      gen pairs --theme animals --words kids --format csv
    """
    request = make_request(Options(pairs=RELATED, seed=0, **given(flags, _OPTIONS)), TERMINAL)
    word = None if word is None else as_word(word, request.vocabulary.alphabet)
    found = Limited(pair_drafts(request, word), limit)
    if not found.has_more():
        having = f" has '{word}'" if word else " fits"
        is_topic = word in OPTIONS["theme"].choices and not flags["theme"]
        cause = f"no built-in pair{having} in '{request.vocabulary.name}'"
        on_theme = " on that theme" * bool(flags["theme"])
        raise Unmet(f"{cause}{on_theme}.", f" For the topic, give --theme {word}." * is_topic)
    _print(map(_row, found), form)
    say(f"{counted(found.count, 'pair')} in '{request.vocabulary.name}'.")


def _row(puzzle: Puzzle) -> _Row:
    ladder, stars = puzzle.solution, stars_of(puzzle)
    return _Row(ladder[0], ladder[-1], len(ladder) - 1, stars, puzzle.title or "", " ".join(ladder))


def _print(rows: Iterable[_Row], form: str) -> None:
    """Print each row as it is graded."""
    if form == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(chain([_Row._fields], rows))
    elif form == "json":
        for piece in json_array(row._asdict() | {"ladder": row.ladder.split()} for row in rows):
            emit(piece)
    else:
        for row in rows:
            steps, stars = counted(row.steps, "step"), counted(row.stars, "star")
            emit(f"{row.start:6} {row.end:6} {steps:>8}  {stars:7}  {row.title}\n")
