"""gen check"""

import json
import os
import re
import sys
from pathlib import Path
from typing import Any

import click

from generator.cli import NO, UNDECIDED, verdicts
from generator.cli.flags import (
    INPUT,
    flag,
    format_option,
    open_list,
    output_option,
    reading_options,
)
from generator.cli.set_output import emit_set, format_for
from generator.cli.terminal import TERMINAL, emit, say
from generator.errors import LadderError
from generator.files.puzzle_file import read_set
from generator.options import OPTIONS
from generator.proving.fixing import fix_typed
from generator.proving.reports import check_set, check_typed
from generator.words.lists import WordList, as_word, builtin_list
from generator.words.rows import pasted_rows
from wordlists.builtin import USUAL_REFEREE


class _WithArrows(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """An arrow between two rows is not an option."""
        return super().parse_args(ctx, [arg for arg in args if not re.fullmatch("-+>+", arg)])


@click.command(cls=_WithArrows)
@click.argument("given", metavar="ROW ROW... | PUZZLES.json", type=INPUT, nargs=-1, required=True)
@flag("kind", OPTIONS["kind"]._replace(default="by the number of rows"))
@flag("referee", OPTIONS["referee"])
@click.option(
    "--fix", is_flag=True, help="Propose the fewest printed letters that leave one answer."
)
@click.option("--solution", metavar="WORDS", help="With --fix: the answer meant, in quotes.")
@click.option("--title", help="With --fix: a title for the puzzle.")
@output_option(help="With --fix: save the puzzle here.")
@format_option("text", "json", default="text")
@reading_options
def check(
    given: tuple[str, ...],
    kind: str | None,
    referee: str | None,
    fix: bool,
    solution: str | None,
    title: str | None,
    output: Path | None,
    form: str,
    **reading: Any,
) -> None:
    """Count a puzzle's answers, and say how hard it is.

    Type its rows with . or _ for a blank, or just its two ends, or a filled ladder, or name a
    puzzle file. Rows may be pasted in quotes, with arrows or commas.

    \b
    Examples:
      gen check cold warm
      gen check ours ..t. p... .i.. ...y
      gen check cold warm --fix --solution "cold cord card ward warm" -o mine.json
      gen check set.json
    """
    for name, value in (("--solution", solution), ("--title", title), ("-o", output)):
        if value is not None and not fix:
            raise click.UsageError(f"{name} goes with --fix.")
    if len(given) > 1 and any(each.lower().endswith(".json") for each in given):
        raise click.UsageError("check one puzzle file at a time.")
    listed = None if referee is None else open_list(referee, **reading)
    if len(given) == 1 and not _is_pasted(given[0]):
        if kind or fix:
            raise click.UsageError("--kind and --fix are for typed rows, not for a puzzle file.")
        sys.exit(_check_file(given[0], listed, form))

    rows, listed = pasted_rows(given), listed or builtin_list(USUAL_REFEREE)
    saved_as = format_for(output, "json")
    if fix:
        meant = tuple(as_word(word, listed.alphabet) for word in pasted_rows([solution or ""]))
        report, fixed = fix_typed(rows, kind, listed, meant or None, TERMINAL, title)
    else:
        report, fixed = check_typed(rows, kind, listed), None
    if fixed and output:
        emit_set(fixed.proved, saved_as, output)
    if form == "json":
        emit(json.dumps(verdicts.rows_record(report, fixed), ensure_ascii=False) + "\n")
    else:
        emit(f"{line}\n" for line in verdicts.rows_lines(report, fixed))
    if output:
        say(f"Saved in {output}." if fixed else f"{output} was not written.")
    sys.exit(0 if fixed else _exit_code({report.verdict.unique}))


def _is_pasted(text: str) -> bool:
    is_file_name = re.search(r"(?i)\.(json|txt|toml|csv)$|[/\\]\S", text) or os.path.lexists(text)
    return not is_file_name and len(pasted_rows([text])) > 1


def _check_file(source: str, referee: WordList | None, form: str) -> int:
    if re.fullmatch(r"\w+", source) and not os.path.lexists(source):
        raise LadderError(f"there is no file '{source}'. To check rows, give two or more.")
    stored = read_set(source)
    findings = check_set(stored, referee, TERMINAL)
    if form == "json":
        emit(json.dumps(verdicts.file_record(findings), ensure_ascii=False) + "\n")
    else:
        is_refereed = bool(referee) or stored.provenance.is_refereed
        emit(f"{line}\n" for line in verdicts.file_lines(findings, is_refereed))
    return _exit_code({found.is_sound for found in findings})


def _exit_code(outcomes: set[bool | None]) -> int:
    """An outcome of None is undecided."""
    if False in outcomes:
        return NO
    return UNDECIDED if None in outcomes else 0
