"""The routes for a ladder that a setter is building, and for copying its puzzle into a book."""

from collections.abc import Mapping

from flask import Blueprint, request
from msgspec import Struct

from generator.app.forms import Json, choice_label
from generator.app.messages import Notes
from generator.app.state import as_seen, body, opened, state
from generator.app.views import listed_view, puzzle_view
from generator.project.copying import takes_puzzles, with_copy
from generator.project.editing import find_puzzle
from generator.project.model import Project
from generator.project.own_ladders import judged, sketched
from generator.project.sketching import Sketch
from generator.proving.checking import MOST_SHOWN
from generator.proving.reports import vocabulary_for
from generator.reporting import Reporter

routes = Blueprint("ladder", __name__, url_prefix="/api")


class _Copy(Struct):
    number: int
    book: str
    section: int | None = None


@routes.get("/sketch")
def show_sketch() -> Json:
    sketch = sketched(opened())
    ladder, known = sketch.filled(), vocabulary_for(sketch.referee)
    return {
        "rows": sketch.rows,
        "fixed": sketch.fixed,
        "ladder": ladder,
        "clues": list(map(_clues_in(sketch).get, ladder or sketch.fixed)),
        "rare": [word for word in ladder or () if word not in known],
        "steps": list(sketch.steps),
    }


@routes.get("/offers")
def offers() -> Json:
    sketch = sketched(opened())
    clues, found = _clues_in(sketch), sketch.offers(request.args.get("row", -1, int))
    return {"offers": [{"word": w, "clue": clues.get(w), "isRare": rare} for w, rare in found]}


def _clues_in(sketch: Sketch) -> Mapping[str, str]:
    return sketch.referee.lexicon.clues() if sketch.referee.is_english else {}


@routes.get("/verdict")
def show_verdict() -> Json:
    project, notes = opened(), Notes()
    report, fix = judged(project, request.args.get("meant", ""), Reporter(notes.add))
    verdict, rude = report.verdict, report.referee.blocked.keys()
    return {
        "kind": choice_label(project.product, "kind", report.kind.name),
        "count": len(verdict.answers),
        "answers": [each for each in verdict.answers if rude.isdisjoint(each[1:-1])],
        "hasMore": len(verdict.answers) == MOST_SHOWN,
        "isUndecided": verdict.unique is None,
        "fault": verdict.fault,
        "added": fix and fix.added,
        "puzzle": fix and puzzle_view(fix.puzzle),
        "stars": fix and fix.puzzle.difficulty and fix.puzzle.difficulty.stars,
        "notes": notes.view(project),
    }


@routes.get("/books")
def books() -> Json:
    """Return the projects that have sections, with those sections that can take a puzzle."""

    def sections(project: Project) -> list[Json]:
        return [
            {"id": id, "name": each.title or f"Section {number}"}
            for number, (id, each) in enumerate(project.sections_by_id.items(), 1)
            if takes_puzzles(each)
        ]

    found = [
        listed_view(each) | {"sections": sections(each.project)}
        for each in state().store.listed()
        if isinstance(each.project, Project) and each.project.product.has_sections
    ]
    return {"books": found}


@routes.post("/copy")
def copy() -> Json:
    source, given, notes = as_seen(opened()), body(_Copy), Notes()
    state().tasks.require_idle(given.book)
    book = state().store.change(
        given.book,
        lambda old: with_copy(old, given.section, source, given.number, Reporter(notes.add)),
        "copy",
    )
    number = book.number_of(find_puzzle(source, given.number).puzzle.solution)
    return {"number": number, "notes": notes.view(book)}
