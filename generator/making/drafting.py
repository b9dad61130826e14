"""The words that a request may use, and the work of making a ladder a puzzle."""

from dataclasses import replace

from generator.difficulty.recall import recall_of
from generator.difficulty.solver import ModelledSolver
from generator.making.clues import clued, clues_for
from generator.making.request import Request
from generator.puzzle import Puzzle
from generator.words.pool import Pool
from models.errors import Undecided
from models.ladder import Ladder, is_whole
from wordlists import builtin


class Drafter:
    """Its drafts are not yet proved: the gate does that."""

    def __init__(self, request: Request) -> None:
        vocabulary = request.vocabulary
        self._kind, self._referee = request.kind, request.referee
        self._solver = ModelledSolver(vocabulary.graph, recall_of(vocabulary))
        self._clues = clues_for(vocabulary, request.contents) if request.options.clues else None
        self.pool = _pool(request, None if self._clues is None else frozenset(self._clues))

    def draft(self, ladder: Ladder, needs_givens: bool) -> Puzzle | None:
        """A graded puzzle; None if the search for its givens reaches its limit."""
        kind = self._kind
        rows = kind.bare_rows(ladder)
        if needs_givens:
            try:
                rows = kind.with_givens(rows, ladder, self._referee, self._solver)
            except Undecided:
                return None
        if all(map(is_whole, rows)):
            return None
        return Puzzle(kind.name, rows, ladder, kind.difficulty(rows, ladder, self._solver))

    def finish(self, puzzle: Puzzle) -> Puzzle:
        """Add the clues, and any shorter ladder that the referee allows."""
        if self._clues is not None:
            puzzle = clued(puzzle, self._clues)
        shorter = self._kind.shorter(puzzle.solution, self._referee)
        return replace(puzzle, shorter=shorter) if shorter else puzzle


def _pool(request: Request, clued_words: frozenset[str] | None) -> Pool:
    vocabulary, lengths = request.vocabulary, request.word_lengths
    known = frozenset[str]().union(*map(vocabulary.words, lengths))
    # A word of the editor's own may be printed at an end even if the vocabulary lacks it.
    own = {w for w in request.theme | request.pins if len(w) in lengths and w in request.referee}
    barred = request.exclude.union(request.blocked)
    facts = map(builtin.facts, lengths if vocabulary.is_english else ())
    return Pool(
        vocabulary,
        request.referee,
        rungs=(known if clued_words is None else known & clued_words) - barred,
        shown=(known | own) - barred,
        inflected=frozenset(word for each in facts for word in each if each[word].inflected),
        theme=request.theme,
        start=request.options.start,
        end=request.options.end,
    )
