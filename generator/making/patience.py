"""When to stop looking for puzzles that may not exist.

Work is counted in rough milliseconds, never by the clock, so a search ends alike on every machine.
It is *wasted* if the candidate that it went into is of no use.
"""

PATIENCE = 600
"""The work that may be wasted in a row before a supply is given up."""

_EARNED_BY_A_PUZZLE, _MOST_THAT_EARN = 30, 50
"""Each puzzle found shows that there may be more, and adds to that."""

_MOST_FOR_A_PUZZLE = 150
"""Wasted work for each puzzle found, on average, beyond which they are too scarce to seek."""

_PATIENCE_FOR_A_PREFERENCE = 400
"""A *preference* is what a set would like but can do without, such as an even spread of levels."""

_EARNED_FOR_A_PREFERENCE = 40


class Patience:
    def __init__(self) -> None:
        self._in_a_row = self._in_all = self._on_preference = 0.0
        self._found = 0
        self.ever_ran_out = False
        """If so, there may be more puzzles than were found."""

    @property
    def lasts(self) -> bool:
        earned = _EARNED_BY_A_PUZZLE * min(self._found, _MOST_THAT_EARN)
        most_in_all = 2 * PATIENCE + _MOST_FOR_A_PUZZLE * self._found
        return self._in_a_row <= PATIENCE + earned and self._in_all <= most_in_all

    @property
    def lasts_for_variety(self) -> bool:
        """Variety is given up at half the cost at which the puzzles themselves are."""
        return self.lasts and self._in_all <= PATIENCE + _MOST_FOR_A_PUZZLE / 2 * self._found

    @property
    def lasts_for_preference(self) -> bool:
        return self._on_preference <= _PATIENCE_FOR_A_PREFERENCE

    def begin_afresh(self) -> None:
        self._in_a_row = self._in_all = self._on_preference = 0

    def begin_supply(self) -> None:
        """A worse supply seldom holds what a better one lacked, so it gets a shorter search."""
        self._in_a_row = min(self._in_a_row, PATIENCE / 2)
        self._in_all = min(self._in_all, (PATIENCE + _MOST_FOR_A_PUZZLE * self._found) / 2)

    def begin_preference(self) -> None:
        self._on_preference = 0

    def found(self) -> None:
        self._in_a_row = 0
        self._found += 1

    def wasted(self, work: float) -> None:
        self._in_a_row += work
        self._in_all += work
        self.ever_ran_out |= not self.lasts

    def met_preference(self) -> None:
        self._on_preference = max(0, self._on_preference - _EARNED_FOR_A_PREFERENCE)

    def missed_preference(self, work: float) -> None:
        self._on_preference += work
