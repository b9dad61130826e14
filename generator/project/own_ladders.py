"""A setter's ladder as it is typed: its verdict, its rivals, and the puzzle that it would make."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from generator.declaration import Form, Option
from generator.errors import LadderError, Unmet, about
from generator.kinds import ROOMIEST_KIND
from generator.making.clues import with_clues
from generator.options import KIDS, OPTIONS, Options
from generator.project.editing import one_line
from generator.project.model import Project
from generator.project.proofs import passed, with_puzzles
from generator.project.sketching import ONE_STEP_APART, Sketch, sketch_of
from generator.proving.fixing import Fix, fix_typed
from generator.proving.grading import grade
from generator.proving.reports import RowsReport
from generator.puzzle_set import joined_sets
from generator.reporting import SILENT, Reporter
from generator.words.lists import as_word
from generator.words.rows import pasted_rows
from generator.words.sources import Reading
from models.ladder import fits, is_whole
from wordlists.builtin import USUAL_REFEREE

_TYPED = "typed"
"""Stands in for the digest of the options, as no options made these puzzles."""

_CLEARED = ("ladder", "ladder_answer", "ladder_title")


@dataclass(frozen=True)
class Draft:
    """The settings of a product in which a setter types ladders: the one being worked on."""

    ladder: Annotated[str, Option(Form.TEXT, None)] = ""
    ladder_answer: Annotated[str, Option(Form.TEXT, None)] = ""
    """Its rows, with the words that have been fixed by clicking."""
    ladder_title: Annotated[str | None, Option(Form.TEXT, None)] = None
    ladder_clues: Annotated[bool, Option(Form.FLAG, None)] = False


class Judged(NamedTuple):
    report: RowsReport
    fix: Fix | None
    """None if it has no answer."""


def sketched(project: Project) -> Sketch:
    if not isinstance(draft := project.settings, Draft):
        raise LadderError("this project makes its own ladders.")
    options = Options(**project.read(project.values, OPTIONS))
    with about("referee"):
        referee = Reading().open(options.referee or USUAL_REFEREE)
    with about("ladder"):
        return sketch_of(draft.ladder, draft.ladder_answer, options.kind, referee)


def judged(project: Project, meant: str, reporter: Reporter) -> Judged:
    """Check the draft, and find its givens for the answer `meant`, or else the most familiar."""
    sketch, draft = sketched(project), project.settings
    referee, kind = sketch.referee, project.read(project.values, OPTIONS).get("kind")
    with about("ladder_title"):
        title = one_line(draft.ladder_title or "")
    with about("ladder"):
        typed = pasted_rows([draft.ladder])
        rows, kind = (sketch.rows, sketch.kind.name) if sketch.steps else (typed, kind)
        answer = tuple(as_word(word, referee.alphabet) for word in meant.split()) or sketch.filled()
        report, fix = fix_typed(rows, kind, referee, answer, reporter, title)
        if not fix and report.otherwise and report.otherwise.verdict.answers:
            report, fix = fix_typed(rows, ROOMIEST_KIND.name, referee, answer, reporter, title)
        if fix and all(map(is_whole, fix.puzzle.rows)):
            raise LadderError(ONE_STEP_APART)
        if fix and not all(map(fits, fix.puzzle.solution, sketch.fixed)):
            raise Unmet("no ladder has all the words that you fixed. Free one, or add a step.")
    return Judged(report, _with_plain_clues(fix) if fix and draft.ladder_clues else fix)


def _with_plain_clues(fix: Fix) -> Fix:
    (puzzle,) = with_clues(fix.proved, KIDS).puzzles
    graded = grade(puzzle, fix.proved.provenance.vocabulary.open())
    return replace(fix, proved=fix.proved.with_puzzles([replace(puzzle, difficulty=graded)]))


def with_draft_added(project: Project, meant: str) -> Project:
    """Put the draft's puzzle last, with the answer `meant`, and clear the draft."""
    fix = judged(project, meant, SILENT).fix
    with about("ladder"):
        if not fix:
            raise Unmet("this ladder has no answer yet.")
        if number := project.number_of(fix.puzzle.solution):
            raise LadderError(f"you have this ladder already, as puzzle {number}.")
        sets = filter(None, (project.sections[0].puzzles, fix.proved.as_set()))
        project = with_puzzles(project, 0, passed(project, joined_sets(list(sets))))
    kept = {name: value for name, value in project.values.items() if name not in _CLEARED}
    return replace(project.with_section(0, made_from=_TYPED), values=kept)
