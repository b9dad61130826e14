"""What both models share: one Boolean per word per row, and exactly one word in each row."""

from ortools.sat.python import cp_model

from models.cpsat.layers import Layers


class _Model(cp_model.CpModel):
    def _add_pre_pep8_methods(self) -> None:
        """Skipped: giving each model its deprecated aliases takes longer than solving it."""


class Grid:
    """A model whose `chosen[t][word]` is true when row t holds that word."""

    def __init__(self, layers: Layers) -> None:
        self.model: cp_model.CpModel = _Model()
        self.chosen = [{word: self.model.new_bool_var("") for word in layer} for layer in layers]
        for row in self.chosen:
            self.model.add_exactly_one(row.values())
