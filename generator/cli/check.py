"""gen check"""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from generator import checking
from generator.checking import Verdict
from generator.cli import NO, UNDECIDED
from generator.cli.making import kind_option
from generator.cli.shared import (
    counted,
    emit,
    format_option,
    progress,
    reading,
    reading_options,
    say,
)
from generator.header import changed_lists
from generator.lists import WordList, as_word, builtin_list
from generator.puzzle_file import load_puzzles
from models.errors import LadderError, Undecided
from models.ladder import BLANK, Ladder, Rows, Rule, is_whole
from models.puzzle import bare_rows


@click.command()
@click.argument("given", metavar="ROW ROW... | PUZZLES.json", nargs=-1, required=True)
@kind_option
@click.option("--referee", metavar="LIST", help="Where answers are sought.  [default: full]")
@click.option("--fix", is_flag=True, help="Propose the fewest givens that leave one answer.")
@click.option("--solution", metavar="WORDS", help="With --fix: the answer meant, in quotes.")
@format_option("text", "json", default="text")
@reading_options
def check(
    given: tuple[str, ...],
    kind: str | None,
    referee: str | None,
    fix: bool,
    solution: str | None,
    form: str,
    encoding: str | None,
    column: str | None,
) -> None:
    """Say whether a puzzle has no answer, one, or several.

    Type its rows with . or _ for a blank, or just its two ends, or a filled ladder, or name a
    puzzle file.

    \b
    Examples:
      gen check cold warm
      gen check ours ..t. p... .i.. ...y
      gen check cold warm --fix --solution "cold cord card ward warm"
      gen check set.json
    """
    if solution is not None and not fix:
        raise click.UsageError("--solution goes with --fix.")
    if len(given) > 1 and any(each.lower().endswith(".json") for each in given):
        raise click.UsageError("check one puzzle file at a time.")
    listed = None if referee is None else reading(encoding, column).open(referee)
    if len(given) == 1:
        if kind or fix:
            raise click.UsageError("--kind and --fix are for typed rows, not for a puzzle file.")
        sys.exit(_check_file(given[0], listed, form))

    listed = listed or builtin_list("full")
    rows, rule = checking.lay_out(given, kind, listed)
    meant = tuple(map(as_word, re.findall(r"[^\s,]+", solution))) if solution else None
    verdict = checking.check_rows(rows, rule, listed)
    if fix and verdict.unique and not meant and len(given) > 2 and all(map(is_whole, rows)):
        rows, meant = bare_rows(kind or "classic", rows), rows
        verdict = checking.check_rows(rows, rule, listed)
    record, text = _record(verdict), _describe(rows, verdict)
    code = _exit_code([verdict])
    if fix and verdict.answers:
        record["fix"], advice = _fix(rows, rule, listed, meant)
        text, code = text + advice, 0
    emit(json.dumps(record, ensure_ascii=False) + "\n" if form == "json" else text)
    sys.exit(code)


def _fix(
    rows: Rows, rule: Rule, referee: WordList, meant: Ladder | None
) -> tuple[dict[str, Any], str]:
    try:
        fixed, meant = checking.fix(rows, rule, referee, meant)
    except Undecided as error:
        raise Undecided(f"the fewest givens are undecided: {error}.") from None
    added = "".join(rows).count(BLANK) - "".join(fixed).count(BLANK)
    advice = f"Add {counted(added, 'given')}" if added else "No more givens are needed"
    text = f"{advice} for {' '.join(meant)}:\n{' '.join(fixed)}\n"
    return {"rows": fixed, "solution": meant, "added": added}, text


def _check_file(source: str, referee: WordList | None, form: str) -> int:
    if re.fullmatch(r"[\w ]+|.* \.\..*", source) and not Path(source).exists():
        raise LadderError(
            f"there is no file '{source}'. To check rows, give two or more, without quotes."
        )
    puzzles = load_puzzles(source)
    verdicts = []
    with progress(len(puzzles), "Proving") as tick:
        for verdict in checking.check_set(puzzles, referee):
            verdicts.append(verdict)
            tick(1)
    if form == "json":
        records = [{"number": n, **_record(verdict)} for n, verdict in enumerate(verdicts, 1)]
        emit(json.dumps({"puzzles": records}, ensure_ascii=False) + "\n")
    else:
        for number, (puzzle, verdict) in enumerate(zip(puzzles, verdicts, strict=True), 1):
            if not verdict.unique:
                emit(f"Puzzle {number}: {checking.problem_with(puzzle, verdict)}\n")
        sound = sum(verdict.unique is True for verdict in verdicts)
        emit(
            f"{sound:,} of {counted(len(puzzles), 'puzzle')} proved: exactly one answer in"
            f" '{verdicts[0].referee}', and it is the stored solution.\n"
        )
    for name in changed_lists(puzzles[0]._header):
        say(f"The list '{name}' has changed since this file was made.")
    return _exit_code(verdicts)


def _record(verdict: Verdict) -> dict[str, Any]:
    record = {"unique": verdict.unique, "answers": verdict.answers, "referee": verdict.referee}
    return {**record, "fault": verdict.fault} if verdict.fault else record


def _describe(rows: Rows, verdict: Verdict) -> str:
    where, found = f"in '{verdict.referee}'", len(verdict.answers)
    is_filled = len(rows) > 2 and all(map(is_whole, rows))
    if verdict.unique is None:
        head = f"Result undecided: the search {where} reached its limit."
    elif is_filled:
        head = f"Wrong {where}: {verdict.fault}." if verdict.fault else f"A valid ladder {where}:"
    elif not found:
        head = f"No answer {where}" + (f": {verdict.fault}." if verdict.fault else ".")
    elif verdict.unique:
        head = f"Exactly one answer {where}:"
    else:
        head = f"Several answers {where} ({found}{' or more' * (found == checking.MOST_SHOWN)}):"
    return "".join(f"{line}\n" for line in (head, *map(" ".join, verdict.answers)))


def _exit_code(verdicts: Sequence[Verdict]) -> int:
    outcomes = {verdict.unique for verdict in verdicts}
    return NO if False in outcomes else UNDECIDED if None in outcomes else 0
