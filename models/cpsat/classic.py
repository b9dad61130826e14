"""The classic model.

With cat, cot and cog in each of three rows it has two solutions: that ladder and its reverse.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise

from models.cpsat.grid import Grid
from models.cpsat.layers import Layers, patterns

Links = Callable[[str, int], Iterable[str]]
"""For a word and the length of the next row: what a word there must share with it, one of."""


def classic_model(layers: Layers, links: Links = lambda word, length: patterns(word)) -> Grid:
    """Ladders through `layers`, detours included."""
    grid = Grid(layers)
    model = grid.model

    # A word follows one that it shares a link with: by default, all its letters but one.
    for above, below in pairwise(grid.chosen):
        up, down = (len(next(iter(row), "")) for row in (above, below))
        linked = defaultdict(list)
        for word, chosen in above.items():
            for link in links(word, down):
                linked[link].append(chosen)
        for word, chosen in below.items():
            before = [other for link in links(word, up) for other in linked.get(link, ())]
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
