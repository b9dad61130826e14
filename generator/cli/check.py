"""gen check"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from generator.cli import NO, UNDECIDED
from generator.cli.flags import INPUT, flag, format_option, open_list, reading_options
from generator.cli.terminal import TERMINAL, emit
from generator.files.puzzle_file import read_set
from generator.jobs.checking import Finding, Fix, RowsReport, check_set, check_typed, fix_typed
from generator.messages import counted
from generator.options import OPTIONS
from generator.proving.checking import MOST_SHOWN, Verdict, problem_with
from generator.words.lists import WordList, as_word, builtin_list
from models.errors import LadderError
from models.ladder import is_whole


@click.command()
@click.argument("given", metavar="ROW ROW... | PUZZLES.json", type=INPUT, nargs=-1, required=True)
@flag("kind", OPTIONS["kind"]._replace(usual="by the number of rows"))
@flag("referee", OPTIONS["referee"])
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
    listed = None if referee is None else open_list(referee, encoding, column)
    if len(given) == 1:
        if kind or fix:
            raise click.UsageError("--kind and --fix are for typed rows, not for a puzzle file.")
        sys.exit(_check_file(given[0], listed, form))

    listed = listed or builtin_list("full")
    typed = re.findall(r"[^\s,]+", solution or "")
    meant = tuple(as_word(word, listed.alphabet) for word in typed) or None
    report = fix_typed(given, kind, listed, meant) if fix else check_typed(given, kind, listed)
    record, text = _record(report.verdict), _describe(report)
    if report.fix:
        record["fix"], text = asdict(report.fix), text + _advice(report.fix)
    emit(json.dumps(record, ensure_ascii=False) + "\n" if form == "json" else text)
    sys.exit(0 if report.fix else _exit_code({report.verdict.unique}))


def _advice(fix: Fix) -> str:
    advice = f"Add {counted(fix.added, 'given')}" if fix.added else "No more givens are needed"
    return f"{advice} for {' '.join(fix.solution)}:\n{' '.join(fix.rows)}\n"


def _check_file(source: str, referee: WordList | None, form: str) -> int:
    if re.fullmatch(r"[\w ]+|.* \.\..*", source) and not Path(source).exists():
        raise LadderError(
            f"there is no file '{source}'. To check rows, give two or more, without quotes."
        )
    findings = check_set(read_set(source), referee, TERMINAL)
    if form == "json":
        records = [_file_record(number, found) for number, found in enumerate(findings, 1)]
        emit(json.dumps({"puzzles": records}, ensure_ascii=False) + "\n")
    else:
        emit(f"{line}\n" for line in _file_lines(findings))
    return _exit_code({False if found.repeats else found.verdict.unique for found in findings})


def _file_record(number: int, found: Finding) -> dict[str, Any]:
    record = {"number": number, **_record(found.verdict)}
    return {**record, "repeats": found.repeats} if found.repeats else record


def _file_lines(findings: list[Finding]) -> Iterator[str]:
    for number, found in enumerate(findings, 1):
        if not found.verdict.unique:
            yield f"Puzzle {number}: {problem_with(found.puzzle, found.verdict)}"
        if found.repeats:
            yield f"Puzzle {number}: it repeats puzzle {found.repeats}"
    sound = sum(found.verdict.unique is True for found in findings)
    yield (
        f"{sound:,} of {counted(len(findings), 'puzzle')} proved: exactly one answer in"
        f" '{findings[0].verdict.referee}', and it is the stored solution."
    )


def _record(verdict: Verdict) -> dict[str, Any]:
    record = {"unique": verdict.unique, "answers": verdict.answers, "referee": verdict.referee}
    return {**record, "fault": verdict.fault} if verdict.fault else record


def _describe(report: RowsReport) -> str:
    rows, verdict = report.rows, report.verdict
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
        head = f"Several answers {where} ({found}{' or more' * (found == MOST_SHOWN)}):"
    return "".join(f"{line}\n" for line in (head, *map(" ".join, verdict.answers)))


def _exit_code(outcomes: set[bool | None]) -> int:
    return NO if False in outcomes else UNDECIDED if None in outcomes else 0
