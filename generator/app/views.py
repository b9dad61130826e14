"""A project and its puzzles as the JSON that the page draws."""

from dataclasses import asdict

from generator.app.forms import Json, asked_next
from generator.app.messages import Notes, problem
from generator.app.state import state
from generator.errors import LadderError
from generator.project import history
from generator.project.fields import values_by_key
from generator.project.listing import Listed
from generator.project.merging import arrangement
from generator.project.model import Project
from generator.project.printable import unprintable
from generator.project.puzzle_fields import puzzle_ids, texts_by_key
from generator.puzzle import Puzzle
from generator.reporting import Reporter
from generator.wording import english
from generator.wording.instructions import grade_label


def listed_view(listed: Listed) -> Json:
    view: Json = {"id": listed.id, "changed": listed.changed}
    if isinstance(project := listed.project, LadderError):
        return view | {"problem": problem(project)["text"]}
    return view | {
        "product": project.product.name,
        "title": project.title,
        "inSeries": project.product.name_in_series(project),
        "nextAsks": asked_next(project),
        "count": len(list(project.numbered())),
    }


def project_view(project: Project) -> Json:
    id, values = state().store.id_of(project), values_by_key(project)
    task, faults = state().tasks.running(id), unprintable(project, values | texts_by_key(project))
    notes = Notes()
    project.product.report_on(project, Reporter(notes.add))
    return {
        "id": id,
        "notes": notes.view(project),
        "inSeries": project.product.name_in_series(project),
        "revision": project.revision,
        "arrangement": arrangement(project),
        "product": project.product.name,
        "values": {key: _exact(value) for key, value in values.items()},
        "unprintable": {key: problem(error, project)["text"] for key, error in faults.items()},
        "sections": [
            {
                "id": section_id,
                "isStale": project.needs_making(each),
                "count": len(each.puzzles.puzzles) if each.puzzles else 0,
            }
            for section_id, each in project.sections_by_id.items()
        ],
        "puzzles": [
            {"id": puzzle_id, "section": each.section, **puzzle_view(each.puzzle)}
            for puzzle_id, each in zip(puzzle_ids(project), project.numbered(), strict=True)
        ],
        "banned": project.banned,
        "nextAsks": asked_next(project),
        "canUndo": history.can_go(project, history.UNDO),
        "canRedo": history.can_go(project, history.REDO),
        "task": task and task.name,
    }


def _exact(value: object) -> object:
    """Return a value as text if JavaScript would round it, as it would a long seed."""
    return str(value) if isinstance(value, int) and abs(value) >= 2**53 else value


def puzzle_view(puzzle: Puzzle) -> Json:
    return {
        "rows": puzzle.rows,
        "solution": puzzle.solution,
        "clues": puzzle.clues,
        "title": puzzle.title,
        "secret": puzzle.secret and asdict(puzzle.secret),
        "date": puzzle.date,
        "isEdited": puzzle.edited or bool(puzzle.replaces),
        "grade": grade_label(puzzle, english()),
    }
