"""The classic model.

With cat, cot and cog in each of three rows it has two solutions: that ladder and its reverse.
"""

from collections import defaultdict
from itertools import pairwise

from models.cpsat.grid import Grid
from models.cpsat.layers import Layers, patterns


def classic_model(layers: Layers) -> Grid:
    """Ladders through `layers`, detours included."""
    grid = Grid(layers)
    model = grid.model

    # A word follows one that has all its letters but one.
    for above, below in pairwise(grid.chosen):
        fitting = defaultdict(list)
        for word, chosen in above.items():
            for pattern in patterns(word):
                fitting[pattern].append(chosen)
        for word, chosen in below.items():
            before = [other for pattern in patterns(word) for other in fitting.get(pattern, ())]
            model.add_bool_or([~chosen, *before])

    # No word comes twice, which also keeps a word from following itself.
    places = defaultdict(list)
    for row in grid.chosen:
        for word, chosen in row.items():
            places[word].append(chosen)
    for rows in places.values():
        if len(rows) > 1:
            model.add_at_most_one(rows)
    return grid
