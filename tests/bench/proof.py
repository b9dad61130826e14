"""What pruning a model's layers saves."""

from time import perf_counter

from generator import generate
from generator.kinds import DEFAULT_KIND
from models.cpsat.full_change import full_change_model
from models.cpsat.solving import solutions, up_to_two
from wordlists import builtin


def proof_ratio():
    """A proof's time, against the same model and solver with every word in every row."""
    referee = builtin.words("full", 4)
    pruned = unpruned = 0
    for puzzle in generate(count=8, seed=1):
        began = perf_counter()
        assert up_to_two(DEFAULT_KIND.model(puzzle.rows, lambda _: referee)) == [puzzle.solution]
        middle = perf_counter()
        grid = full_change_model([sorted(referee)] * 5, 4)
        for t in (0, -1):
            grid.model.add(grid.chosen[t][puzzle.rows[t]] == 1)
        assert solutions(grid, most=2) == [puzzle.solution]
        pruned, unpruned = pruned + middle - began, unpruned + perf_counter() - middle
    return pruned / unpruned
