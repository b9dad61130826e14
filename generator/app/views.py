"""Projects, previews and verdicts as the JSON that the page draws."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from generator.app.forms import LABELS, Json, asked_next, choice_label, labels_of
from generator.app.messages import notes, problem
from generator.app.state import state
from generator.app.tasks import Task
from generator.errors import LadderError, Message
from generator.print.preview import PreviewPage
from generator.project import history
from generator.project.copying import takes_puzzles
from generator.project.fields import values_by_key
from generator.project.listing import Listed
from generator.project.merging import arrangement
from generator.project.model import Project
from generator.project.own_ladders import Judged
from generator.project.printable import unprintable
from generator.project.proofs import printed_sets
from generator.project.puzzle_fields import puzzle_ids, texts_by_key
from generator.project.sketching import Sketch
from generator.proving.checking import MOST_SHOWN
from generator.proving.reports import vocabulary_for
from generator.puzzle import Puzzle
from generator.reporting import Level, Reporter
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
    said: list[tuple[Level, Message]] = []
    project.product.report_on(project, Reporter(lambda *note: said.append(note)))
    return {
        "id": id,
        "notes": notes(said, project),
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
            {"id": puzzle_id, "section": each.section, **_puzzle(each.puzzle)}
            for puzzle_id, each in zip(puzzle_ids(project), project.numbered(), strict=True)
        ],
        "banned": project.banned,
        "nextAsks": asked_next(project),
        "canUndo": history.can_go(project, history.UNDO),
        "canRedo": history.can_go(project, history.REDO),
        "task": task and task.name,
    }


def task_view(task: Task, opened: Callable[[], Project]) -> Json:
    """The project is read only once the task is seen to have ended."""
    if not task.ended.is_set():
        label = LABELS["progress"].get(task.label, LABELS["progress"]["other"])
        return {"isRunning": True, "label": label, "done": task.done, "total": task.total}
    project = opened()
    view = {"project": project_view(project), "isCancelled": task.is_cancelled}
    if task.is_cancelled:
        return view
    return view | {
        "result": task.result,
        "problem": task.error and problem(task.error, project),
        "notes": notes(task.said, project),
    }


def pages_view(pages: Sequence[PreviewPage], project: Project) -> list[Json]:
    labels = labels_of(project.product)["pages"]
    return [
        {
            "kind": page.kind,
            "label": labels.get(page.kind, "{}").format(page.name),
            "heading": page.heading,
            "role": page.role,
            "puzzles": [{"number": number, "box": box} for number, box in page.puzzles.items()],
        }
        for page in pages
    ]


def download_labels(project: Project) -> Json:
    return {**LABELS["downloads"], **labels_of(project.product)["downloads"]}


def downloads_view(paths: Mapping[str, Path], project: Project) -> Json:
    """`paths` are by the names that the product gives its files."""
    labels = download_labels(project)
    files = [
        {"name": path.name, "bytes": path.stat().st_size, **labels.get(role, {"label": role})}
        for role, path in paths.items()
    ]
    claim = min(sound.claim for sound in printed_sets(project))
    folder = next(iter(paths.values())).parent
    return {
        "revision": project.revision,
        "files": files,
        "claim": LABELS["claims"].get(claim.name.lower()),
        "folder": str(folder),
    }


def sketch_view(sketch: Sketch) -> Json:
    ladder, known = sketch.filled(), vocabulary_for(sketch.referee)
    return {
        "rows": sketch.rows,
        "fixed": sketch.fixed,
        "ladder": ladder,
        "clues": list(map(_clues_in(sketch).get, ladder or sketch.fixed)),
        "rare": [word for word in ladder or () if word not in known],
        "steps": list(sketch.steps),
    }


def offers_view(sketch: Sketch, row: int) -> Json:
    clues = _clues_in(sketch)
    offers = (
        {"word": word, "clue": clues.get(word), "isRare": is_rare}
        for word, is_rare in sketch.offers(row)
    )
    return {"offers": list(offers)}


def _clues_in(sketch: Sketch) -> Mapping[str, str]:
    return sketch.referee.lexicon.clues() if sketch.referee.is_english else {}


def books_view(listed: Sequence[Listed]) -> Json:
    """Return the projects that have sections, with those sections that can take a puzzle."""

    def sections(project: Project) -> list[Json]:
        every = enumerate(project.sections_by_id.items(), 1)
        return [
            {"id": id, "name": each.title or f"Section {number}"}
            for number, (id, each) in every
            if takes_puzzles(each)
        ]

    books = (
        listed_view(each) | {"sections": sections(each.project)}
        for each in listed
        if isinstance(each.project, Project) and each.project.product.has_sections
    )
    return {"books": list(books)}


def verdict_view(judged: Judged, project: Project) -> Json:
    report, fix = judged
    verdict, rude = report.verdict, report.referee.blocked.keys()
    return {
        "kind": choice_label(project.product, "kind", report.kind.name),
        "count": len(verdict.answers),
        "answers": [each for each in verdict.answers if rude.isdisjoint(each[1:-1])],
        "hasMore": len(verdict.answers) == MOST_SHOWN,
        "isUndecided": verdict.unique is None,
        "fault": verdict.fault,
        "added": fix and fix.added,
        "puzzle": fix and _puzzle(fix.puzzle),
        "stars": fix and fix.puzzle.difficulty and fix.puzzle.difficulty.stars,
    }


def _exact(value: object) -> object:
    """Return a value as text if JavaScript would round it, as it would a long seed."""
    return str(value) if isinstance(value, int) and abs(value) >= 2**53 else value


def _puzzle(puzzle: Puzzle) -> Json:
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
