"""The words of one length that a request may use, and the work of making a ladder a puzzle."""

from dataclasses import replace
from itertools import islice

from generator.clues import clued, clues_for
from generator.difficulty import grade
from generator.reader import Reader
from generator.recall import recall_of
from generator.request import Request
from models.bfs import ShortestLadders
from models.errors import Undecided
from models.givens import fewest_givens
from models.graph import WordGraph
from models.ladder import Ladder, Rows, Rule, is_whole
from models.puzzle import RULES, Puzzle, bare_rows
from models.search import Budget
from models.validator import first_fault
from wordlists import builtin

GIVENS_LIMIT = 2_000_000
"""Search moves for one puzzle's givens."""

_MOST_TIES = {Rule.FULL_CHANGE: 200, Rule.CLASSIC: 8}
"""How many equally small sets of givens are compared. Long ladders have thousands."""


class Stock:
    """Excluded, rude and unclued words stay in the graphs: the reader still knows them."""

    def __init__(self, request: Request, length: int) -> None:
        self.kind, self.rule = request.kind, RULES[request.kind]
        self.vocabulary = request.vocabulary.graph(length)
        self.referee = request.referee.graph(length)
        self.reader = Reader(self.vocabulary, recall_of(request.vocabulary, length))
        is_english = request.vocabulary.is_english
        facts = builtin.facts(length) if is_english else {}
        self.inflected = {word for word in facts if facts[word].inflected}
        self._clues: dict[str, str] | None = None

        barred = request.exclude.union(request.blocked)
        self.rungs = self.vocabulary.words - barred
        # A word of the editor's own may be printed at an end even if the vocabulary lacks it.
        self.shown = self.rungs | ((request.theme | request.pins) & self.referee.words) - barred
        if request.clues:
            self._clues = clues_for(request.vocabulary, request.own_clues)
            self.rungs = self.rungs.intersection(self._clues)
        self.last = self.rungs if self.kind == "open" else self.shown

    def allows(self, ladder: Ladder) -> bool:
        first, *middle, last = ladder
        return first in self.shown and last in self.last and self.rungs.issuperset(middle)

    def draft(self, ladder: Ladder, needs_givens: bool) -> Puzzle | None:
        """A graded puzzle, not yet proved; None if the search for its givens reaches its limit."""
        rows = bare_rows(self.kind, ladder)
        if needs_givens:
            try:
                rows = kindest_givens(rows, ladder, self.rule, self.referee, self.reader)
            except Undecided:
                return None
        if all(map(is_whole, rows)):
            return None
        return Puzzle(self.kind, rows, ladder, grade(self.kind, rows, ladder, self.reader))

    def proves(self, puzzle: Puzzle) -> bool:
        """Whether the validator accepts the solution and CP-SAT finds it to be the only answer."""
        from models.cpsat.solving import is_only_answer

        if first_fault(puzzle.solution, self.rule, self.referee, puzzle.rows):
            return False
        try:
            return is_only_answer(puzzle.solution, puzzle.rows, self.rule, self.referee)
        except Undecided:
            return False

    def finish(self, puzzle: Puzzle) -> Puzzle:
        """Add the clues, and any shorter ladder that the referee allows."""
        if self._clues is not None:
            puzzle = clued(puzzle, self._clues)
        if self.rule is Rule.CLASSIC:
            shortest = ShortestLadders(puzzle.solution[0], puzzle.solution[-1], self.referee)
            if shortest.length < len(puzzle.solution):
                rude = builtin.blocked().keys()
                politest = min(islice(shortest, 50), key=lambda ladder: len(rude & ladder))
                puzzle = replace(puzzle, shorter=politest)
        return puzzle


def kindest_givens(
    rows: Rows, solution: Ladder, rule: Rule, referee: WordGraph, reader: Reader
) -> Rows:
    """Of the smallest sets of givens, the one that costs least effort on the way down."""
    found = fewest_givens(rows, solution, rule, referee, Budget(GIVENS_LIMIT))
    ties = list(islice(found, _MOST_TIES[rule]))
    if len(ties) == 1:
        return ties[0]
    return min(ties, key=lambda tie: reader.effort_down(rule, tie, solution).tries)
