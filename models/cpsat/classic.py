"""The classic model.

With cat, cot and cog in each of three rows it has two solutions: that ladder and its reverse.
"""

from collections import defaultdict
from itertools import pairwise

from models.cpsat.grid import Grid
from models.cpsat.layers import Layers
from models.graph import WordGraph


def classic_model(layers: Layers, graph: WordGraph) -> Grid:
    """Ladders through `layers`, detours included."""
    grid = Grid(layers)
    model = grid.model

    # A word follows one of its neighbours.
    for above, below in pairwise(grid.chosen):
        for word, chosen in below.items():
            neighbours = [above[other] for other in graph.neighbours(word) if other in above]
            model.add_bool_or([~chosen, *neighbours])

    # No word comes twice.
    places = defaultdict(list)
    for row in grid.chosen:
        for word, chosen in row.items():
            places[word].append(chosen)
    for rows in places.values():
        if len(rows) > 1:
            model.add_at_most_one(rows)
    return grid
