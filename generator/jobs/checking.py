"""Checking a setter's rows or a puzzle file, and finding the givens that would mend a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import log

from generator.difficulty.recall import recall_of
from generator.difficulty.solver import ModelledSolver
from generator.kinds.kind import Kind
from generator.messages import Message, Named, Reporter
from generator.proving import checking
from generator.proving.checking import Verdict, check_puzzle, check_rows, lay_out, prove
from generator.proving.gate import repeats
from generator.puzzle import Puzzle
from generator.puzzle_set import PuzzleSet
from generator.words.lists import WordList, builtin_list
from models.errors import LadderError, Undecided, Unmet
from models.ladder import BLANK, Ladder, Rows, is_whole
from models.search import Budget
from wordlists import builtin


@dataclass(frozen=True)
class Fix:
    """Rows that are proved to leave one answer."""

    rows: Rows
    solution: Ladder
    added: int


@dataclass(frozen=True)
class RowsReport:
    rows: Rows
    kind: Kind
    verdict: Verdict
    fix: Fix | None = None


@dataclass(frozen=True)
class Finding:
    """On one puzzle of a file."""

    puzzle: Puzzle
    verdict: Verdict
    repeats: int | None
    """The number of an earlier puzzle that has the same ladder."""


def check_typed(typed: Sequence[str], kind: str | None, referee: WordList) -> RowsReport:
    rows, judged_as = lay_out(typed, kind, referee)
    return RowsReport(rows, judged_as, check_rows(rows, judged_as, referee))


def fix_typed(
    typed: Sequence[str], kind: str | None, referee: WordList, meant: Ladder | None
) -> RowsReport:
    """The verdict, and if there is any answer, the fewest givens that leave just the one meant."""
    report = check_typed(typed, kind, referee)
    rows, judged_as, verdict = report.rows, report.kind, report.verdict
    if verdict.unique and not meant and len(typed) > 2 and all(map(is_whole, rows)):
        rows, meant = judged_as.bare_rows(rows), rows
        verdict = check_rows(rows, judged_as, referee)
    fix = _fix(rows, judged_as, referee, meant) if verdict.answers else None
    return RowsReport(rows, judged_as, verdict, fix)


def check_set(stored: PuzzleSet, instead: WordList | None, reporter: Reporter) -> list[Finding]:
    """By the set's own referee, unless another is given `instead`."""
    referee, repeated = stored.provenance.open_referee(instead), repeats(stored.puzzles)
    findings = []
    with reporter.progress(len(stored.puzzles), "Proving") as tick:
        for number, puzzle in enumerate(stored.puzzles, 1):
            findings.append(Finding(puzzle, check_puzzle(puzzle, referee), repeated.get(number)))
            tick(1)
    for name in stored.provenance.changed_lists():
        reporter.say(f"The list '{name}' has changed since this file was made.")
    return findings


def _fix(rows: Rows, kind: Kind, referee: WordList, meant: Ladder | None) -> Fix:
    if not is_whole(rows[0]):
        raise LadderError(Message(Named("fix"), " needs the first row to be a whole word."))
    if meant and (fault := kind.fault(meant, referee, rows)):
        raise Unmet(f"that solution is not an answer in '{referee.name}': {fault}.")
    try:
        meant = meant or _most_familiar(rows, kind, referee)
        known = WordList("", _among("common", referee, rows).union(meant))
        solver = ModelledSolver(known.graph, recall_of(builtin_list("common")))
        fixed = kind.with_givens(rows, meant, referee, solver)
        if not prove(fixed, kind, referee, [meant]).unique:
            raise Undecided("the solver reached its limit")
    except Undecided as error:
        raise Undecided(f"the fewest givens are undecided: {error}.") from None
    return Fix(fixed, meant, "".join(rows).count(BLANK) - "".join(fixed).count(BLANK))


def _most_familiar(rows: Rows, kind: Kind, referee: WordList) -> Ladder:
    recall = recall_of(builtin_list("standard"))
    every = {word for row in rows for word in referee.words(len(row))}
    polite = every.difference(builtin.blocked())
    for words in (_among("common", referee, rows), polite, every):
        listed = WordList("", words.union(filter(is_whole, rows)))
        if some := list(islice(kind.answers(rows, listed, Budget(checking.SEARCH_LIMIT)), 5_000)):
            return max(some, key=lambda answer: sum(log(recall(word)) for word in answer))
    raise Unmet("these rows have no answer, so no givens can help.")


def _among(name: str, referee: WordList, rows: Rows) -> set[str]:
    """The words of a built-in list that the referee has too, at the lengths of these rows."""
    return {w for n in set(map(len, rows)) for w in referee.words(n) & builtin.words(name, n)}
