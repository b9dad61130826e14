"""What pruning a model's layers saves."""

from time import perf_counter

from generator import generate
from models.cpsat.full_change import full_change_model
from models.cpsat.solving import is_only_answer, solutions
from models.graph import WordGraph
from models.ladder import Rule
from wordlists import builtin


def proof_ratio():
    """A proof's time, against the same model and solver with every word in every row."""
    referee = WordGraph(builtin.words("full", 4))
    pruned = unpruned = 0
    for puzzle in generate(count=8, seed=1):
        began = perf_counter()
        assert is_only_answer(puzzle.solution, puzzle.rows, Rule.FULL_CHANGE, referee)
        middle = perf_counter()
        grid = full_change_model([sorted(referee.words)] * 5, 4)
        for t in (0, -1):
            grid.model.add(grid.chosen[t][puzzle.rows[t]] == 1)
        assert solutions(grid, most=2) == [puzzle.solution]
        pruned, unpruned = pruned + middle - began, unpruned + perf_counter() - middle
    return pruned / unpruned
