"""The routes that change a project. Those that may take long start a task."""

from collections.abc import Callable

from flask import Blueprint, abort, request
from msgspec import Struct

from generator.app.forms import LABELS, Json
from generator.app.messages import problem
from generator.app.state import as_seen, body, opened, state, uploads
from generator.app.tasks import Task
from generator.app.views import project_view
from generator.errors import LadderError
from generator.project import attachments, editing, fields
from generator.project.history import REDO, UNDO
from generator.project.making import Made, make_sections, with_made
from generator.project.merging import Change, with_result
from generator.project.model import Project
from generator.project.own_ladders import with_draft_added
from generator.project.proofs import unsound_numbers
from generator.project.series import link_to
from generator.project.store import ProjectStore
from generator.reporting import Reporter

routes = Blueprint("editor", __name__, url_prefix="/api")
_LONGEST_WAIT = 0.25
"""The seconds for which a question about a task waits for it to end."""


class _Typed(Struct):
    changes: list[Change]
    typist: str = ""
    """The tab's name, if the changes are keystrokes."""


class _Edit(Struct):
    """What any other request here may carry."""

    number: int = 0
    section: int = 0
    to: int | None = None
    word: str = ""
    meant: str = ""
    ladder: str = ""
    again: list[int] = []
    earlier: str = ""


_EDITS: dict[str, Callable[[Project, _Edit], Project]] = {
    "remove": lambda project, edit: editing.removed(project, edit.number),
    "move": lambda project, edit: editing.moved(project, edit.number, edit.to or 0),
    "allow": lambda project, edit: editing.with_word_allowed(project, edit.word),
    "add-section": lambda project, edit: fields.with_section_added(project),
    "move-section": lambda project, edit: fields.with_section_moved(project, edit.section, edit.to),
    "add-ladder": lambda project, edit: with_draft_added(project, edit.meant),
}
_SWAPS: dict[str, Callable[[Project, _Edit, Reporter], Project]] = {
    "swap": lambda project, edit, reporter: editing.swapped(project, [edit.number], reporter),
    "own": lambda project, edit, reporter: editing.swapped_for_own(
        project, edit.number, edit.ladder, reporter
    ),
    "ban": lambda project, edit, reporter: editing.with_word_banned(project, edit.word, reporter),
    "mend": lambda project, _, reporter: editing.swapped(
        project, unsound_numbers(project), reporter
    ),
}


def _keep(task: Task, store: ProjectStore, start: Project, done: Project, step: str) -> None:
    with task.keeping():
        store.change(store.id_of(start), lambda latest: with_result(latest, start, done), step)


@routes.get("/project")
def show() -> Json:
    return project_view(opened())


@routes.post("/values")
def save_values() -> Json:
    typed = body(_Typed)
    project, outcomes = state().store.merge(request.args["id"], typed.changes, typed.typist)
    return project_view(project) | {
        "outcomes": {
            key: {"state": "refused", "text": problem(outcome, project)["text"]}
            if isinstance(outcome, LadderError)
            else {"state": outcome.name.lower()}
            for key, outcome in outcomes.items()
        }
    }


@routes.post(f"/<any({UNDO}, {REDO}):way>")
def go(way: str) -> Json:
    state().tasks.require_idle(id := request.args["id"])
    return project_view(state().store.go(id, request.args["revision"], way))


@routes.post("/edit/<name>")
def edit(name: str) -> Json:
    before, change, given = opened(), _EDITS.get(name) or abort(404), body(_Edit)
    state().tasks.require_idle(id := request.args["id"])
    after = state().store.change(id, lambda old: change(as_seen(old), given), name)
    warnings = after.product.warnings_after_edit(before, after) if name == "move" else []
    return project_view(after) | {"warnings": warnings}


@routes.post("/swap/<name>")
def swap(name: str) -> Json:
    change, given = _SWAPS.get(name) or abort(404), body(_Edit)
    store, project = state().store, as_seen(opened())

    def work(task: Task) -> None:
        _keep(task, store, project, change(project, given, task.reporter), name)

    state().tasks.start(request.args["id"], "swap", work)
    return {}


@routes.post("/make")
def make() -> Json:
    store, project, again = state().store, as_seen(opened()), body(_Edit).again
    if not set(again).issubset(range(len(project.sections))):
        abort(404)

    def work(task: Task) -> None:
        made: list[Made] = []
        try:
            made.extend(make_sections(project, task.reporter, again))
        finally:  # the sections that were made before a failure are kept
            _keep(task, store, project, with_made(project, made), "make")

    state().tasks.start(request.args["id"], "make", work)
    return {}


@routes.get("/task")
def progress() -> Json:
    """The project is read only once the task is seen to have ended."""
    task = state().tasks.latest.get(request.args["id"])
    if task and not task.ended.wait(_LONGEST_WAIT):
        label = LABELS["progress"].get(task.label, LABELS["progress"]["other"])
        return {"isRunning": True, "label": label, "done": task.done, "total": task.total}
    project = opened()
    if not task or task.is_cancelled:
        return {"project": project_view(project), "isCancelled": True}
    return {
        "project": project_view(project),
        "isCancelled": False,
        "result": task.result,
        "problem": task.error and problem(task.error, project),
        "notes": task.notes.view(project),
    }


@routes.post("/cancel")
def cancel() -> Json:
    if task := state().tasks.running(request.args["id"]):
        task.cancel()
    return {}


@routes.post("/attach")
def attach() -> Json:
    project = opened()
    return {"names": [attachments.attach(project, *each) for each in uploads()]}


@routes.post("/attach-puzzles")
def attach_puzzles() -> Json:
    earlier = state().store.open(body(_Edit).earlier)
    return {"names": [link_to(earlier, opened())]}


@routes.get("/reading")
def reading() -> Json:
    account = attachments.what_was_read(opened(), request.args["field"])
    return {"read": account and account._asdict()}
