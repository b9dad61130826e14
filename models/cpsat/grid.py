"""What both models share: one Boolean per word per row, and exactly one word in each row."""

from ortools.sat.python import cp_model

from models.cpsat.layers import Layers


class Grid:
    """A model whose `chosen[t][word]` is true when row t holds that word."""

    def __init__(self, layers: Layers) -> None:
        self.model = cp_model.CpModel()
        self.chosen = [{word: self.model.new_bool_var("") for word in layer} for layer in layers]
        for row in self.chosen:
            self.model.add_exactly_one(row.values())
