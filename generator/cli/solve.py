"""gen solve"""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from json import dumps
from pathlib import Path
from typing import Any

import click

from generator.cli import NO
from generator.cli.flags import (
    flag,
    format_option,
    open_list,
    output_option,
    reading_options,
    words_option,
)
from generator.cli.streaming import LIMIT, Limited
from generator.cli.terminal import TERMINAL, emit, say
from generator.errors import counted
from generator.wording.language import LANGUAGE
from generator.words.lists import WordList, two_ends
from models import bfs
from models.ladder import Ladder, Rows, blank_rows

_MANY = 100_000
_USUAL_LIMIT, _MOST_STEPS = 20, 30
_MOVES_FOR_A_LADDER = 5_000_000


@click.command()
@click.argument("begin")
@click.argument("end")
@words_option()
@click.option(
    "--steps",
    type=click.IntRange(1, _MOST_STEPS),
    metavar="N",
    help=f"List ladders of exactly N steps: the {_USUAL_LIMIT} most familiar, or --limit.",
)
@click.option("--all", "every", is_flag=True, help="Print every ladder.")
@click.option("--limit", type=LIMIT, metavar="N", help="Print up to N.")
@click.option("--levels", is_flag=True, help="Also print the words at each distance.")
@format_option("text", "json", default="text")
@output_option("--html", help="Also write a page that walks through the search.")
@flag("language", LANGUAGE)
@reading_options
def solve(
    begin: str,
    end: str,
    steps: int | None,
    every: bool,
    limit: int | None,
    levels: bool,
    form: str,
    html: Path | None,
    language: str | None,
    **source: Any,
) -> None:
    """Find ladders between two words: the shortest, or those of some steps.

    \b
    Examples:
      gen solve cold warm --all
      gen solve head tail --steps 7 --limit 5
      gen solve hit cog --levels --format json
      gen solve hit cog --html walk.html
    """
    if language is not None and not html:
        raise click.UsageError("--language is for the page that --html writes.")
    if steps and (levels or html):
        raise click.UsageError("--levels and --html show the shortest ladders, so omit --steps.")
    listed = open_list(**source)
    begin, end = two_ends(begin, end, listed.alphabet)
    listed = listed.with_names_at_ends([end]) if listed.base else listed
    graph = listed.graph(len(begin))
    shortest = bfs.ShortestLadders(begin, end, graph)
    length, count = shortest.length, shortest.count()
    if steps and length:
        most = limit or (None if every else _USUAL_LIMIT)
        return _list_by_steps(blank_rows(begin, steps, end), listed, most, form, length - 1)
    ladders = islice(shortest, limit or (None if every else 1))
    if every and not limit and count > _MANY:
        say(f"Printing all {count:,} ladders. For fewer, give --limit.")
    found = bfs.levels(begin, end, graph) if levels else None
    if html:
        from generator.web.walk import walk_page
        from generator.wording import catalogue_in, suggest_language

        if language is None:
            suggest_language([listed.language], TERMINAL)
        text = catalogue_in(language, listed.dialect, TERMINAL)
        emit(walk_page(begin, end, listed, text), html)

    if form == "json":
        rest = {} if found is None else {"levels": found}
        emit(_json({"length": length, "count": count}, ladders, lambda: rest))
    else:
        emit(" ".join(ladder) + "\n" for ladder in ladders)
        emit(f"level {t}: {' '.join(level)}\n" for t, level in enumerate(found or ()))
    if not length:
        cause = "" if end in graph else f": '{end}' is not in that list"
        say(f"No ladder from '{begin}' to '{end}' in '{listed.name}'{cause}.")
        sys.exit(NO)
    size = f"{counted(length, 'word')} ({counted(length - 1, 'step')})"
    say(f"{size}; {counted(count, 'shortest ladder')} in '{listed.name}'.")


def _list_by_steps(rows: Rows, listed: WordList, most: int | None, form: str, fewest: int) -> None:
    """Print ladders as they are found. `fewest` are the steps of a shortest ladder."""
    from generator.kinds import ROOMIEST_KIND
    from models.search import Budget

    budget = Budget(_MOVES_FOR_A_LADDER)
    answers = ROOMIEST_KIND.familiar_answers(rows, listed.but(rows[:1]), budget)
    found = Limited(budget.for_each(answers), most)

    def totals() -> dict[str, object]:
        return {"count": found.count, "more": found.has_more()}

    if form == "json":
        emit(_json({"length": len(rows)}, found, totals))
    else:
        for ladder in found:
            emit(" ".join(ladder) + "\n")
    route = f"of {counted(len(rows) - 1, 'step')} from '{rows[0]}' to '{rows[-1]}'"
    if not found.count:
        say(f"No ladder {route} in '{listed.name}'. The shortest has {counted(fewest, 'step')}.")
        sys.exit(NO)
    more = " There are more: give --limit or --all." * found.has_more()
    say(f"{counted(found.count, 'ladder')} {route} in '{listed.name}', most familiar first.{more}")


def _json(
    before: Mapping[str, object],
    ladders: Iterable[Ladder],
    after: Callable[[], Mapping[str, object]],
) -> Iterator[str]:
    """Written piece by piece, since there may be more ladders than memory can hold."""
    yield dumps(before).removesuffix("}") + ', "ladders": ['
    for n, ladder in enumerate(ladders):
        yield ", " * (n > 0) + dumps(ladder, ensure_ascii=False)
    rest = dumps(after(), ensure_ascii=False).removeprefix("{")
    yield "]" + ", " * (rest != "}") + rest + "\n"
