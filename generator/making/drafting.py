"""Makes a ladder into a puzzle: finds its givens, and scores it. A draft is not yet proved."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from generator.difficulty.effort import Clues, stars_for
from generator.difficulty.levels import STARS
from generator.difficulty.recall import recall_of
from generator.difficulty.solver import ModelledSolver
from generator.kinds.kind import Kind
from generator.making.candidate import Candidate
from generator.making.request import Request
from generator.options import BY_CLUES
from generator.proving.checking import SEARCH_LIMIT
from generator.puzzle import Puzzle, kind_of, with_effort
from generator.words.lists import WordList
from generator.words.secrets import Secret
from models.errors import LimitReached
from models.givens import rivals_within
from models.ladder import Cell, Ladder, Rows, changed_position, is_whole
from models.search import Budget

_STARS_WITHOUT_GIFTS = 3
"""From this many stars, no given makes a whole rung plain."""


@lru_cache(maxsize=1)
def solver_for(vocabulary: WordList) -> ModelledSolver:
    """The searches for one set share a solver, since it remembers what it has worked out."""
    return ModelledSolver(vocabulary.graph, recall_of(vocabulary))


def drafted(candidate: Candidate, request: Request, aim: Collection[int] = ()) -> Puzzle | None:
    """Make a scored puzzle. Return None if its givens or its score reach a search limit.

    Of equally few givens it prefers those that give a score in `aim` or the stars that are
    wanted, or else the most helpful.
    """
    request, ladder = candidate.request or request, candidate.ladder
    kind, solver = request.kind, solver_for(request.vocabulary)
    rows, is_settled = request.bare_rows(ladder), kind.is_settled_by_clues or request.options.finale
    graphemes = tuple(map(request.lesson.boxes, ladder)) if request.lesson else None
    secret = candidate.secret and candidate.secret.marked_in(rows, graphemes or ladder)
    try:
        if candidate.needs_givens and request.takes_givens:
            rows = _with_givens(rows, ladder, secret, request, aim)
        elif candidate.needs_givens and not is_settled:
            answers = kind.answers(
                rows, request.referee.with_names_at_ends(rows), Budget(SEARCH_LIMIT)
            )
            is_settled = len(list(islice(answers, 2))) > 1
        graded = kind.difficulty(rows, ladder, solver)
    except LimitReached:
        return None
    if all(map(is_whole, rows)):
        return None
    return Puzzle(
        kind.name,
        rows,
        ladder,
        graded,
        settled_by=BY_CLUES if is_settled else None,
        moves=kind.moves(graphemes or ladder),
        graphemes=graphemes,
        secret=secret,
    )


def effort_with(rows: Rows, ladder: Ladder, request: Request) -> float:
    """The effort that these rows will have once they have the request's clues."""
    return request.kind.effort(
        rows, ladder, solver_for(request.vocabulary), clues_of(request, ladder)
    )


def clues_of(request: Request, ladder: Ladder) -> Clues:
    """The clues that a ladder will have. One alone cannot be shuffled."""
    rungs = len(ladder) - 1 - request.kind.shows_end
    return Clues(
        0 if request.is_clued else rungs, bool(request.options.shuffle_clues) and rungs > 1
    )


def _with_givens(
    rows: Rows, ladder: Ladder, secret: Secret | None, request: Request, aim: Collection[int]
) -> Rows:
    kind, solver = request.kind, solver_for(request.vocabulary)
    referee = request.referee.with_names_at_ends(rows)

    def points_off(rows: Rows) -> int:
        if not aim:
            return stars_for(effort_with(rows, ladder, request)) not in request.stars
        score = kind.scale(len(rows[0])).score(kind.tries(rows, ladder, solver).total)
        return min(abs(score - wanted) for wanted in aim)

    most_stars = min(stars_for(effort_with(rows, ladder, request)), max(request.stars or STARS))
    kept_blank = _kept_blank(ladder, secret, most_stars, kind)
    measure = points_off if aim or 0 < len(request.stars) < len(STARS) else None
    with suppress(LimitReached):
        return kind.with_givens(rows, ladder, referee, solver, measure, kept_blank)
    if not request.has_own_pairs:  # another ladder will do
        raise LimitReached("no givens were found")
    return kind.with_givens(rows, ladder, referee, solver, measure)


def _kept_blank(ladder: Ladder, secret: Secret | None, stars: int, kind: Kind) -> list[Cell]:
    """No marked box is a given. Nor, in a harder puzzle, is a letter that changes beside an end."""
    cells = [(row, p) for row, p in enumerate(secret.boxes if secret else ()) if p is not None]
    if stars >= _STARS_WITHOUT_GIFTS:
        cells.append((1, changed_position(*ladder[:2])))
        cells += [(len(ladder) - 2, changed_position(*ladder[-2:]))] * kind.shows_end
    return cells


def can_take_givens(ladder: Ladder, secret: Secret, request: Request) -> bool:
    """Whether no rival hides in the boxes that stay blank. A draft takes far longer to find out."""
    marked = secret.marked_in(request.bare_rows(ladder), ladder)
    cells = _kept_blank(ladder, marked, min(request.stars or STARS), request.kind)
    rivals = rivals_within(cells, ladder, request.referee.graph(len(ladder[0])))
    return all(request.kind.fault(each, None) for each in rivals)


def finished(puzzle: Puzzle, request: Request) -> Puzzle:
    """Add to a draft, which has its clues by now, its stars and any shorter ladder."""
    is_shuffled = bool(request.options.shuffle_clues) and sum(map(bool, puzzle.clues or ())) > 1
    puzzle, solver = replace(puzzle, shuffle_clues=is_shuffled), solver_for(request.vocabulary)
    referee = request.referee.with_names_at_ends(puzzle.solution)
    graded = puzzle.difficulty and with_effort(puzzle.difficulty, puzzle, solver)
    return replace(
        puzzle,
        difficulty=graded and replace(graded, shows_stars=request.shows_stars),
        shorter=None if puzzle.secret else kind_of(puzzle).shorter(puzzle.solution, referee),
    )
