"""The errors a caller is expected to meet."""


class LadderError(Exception):
    """A request that cannot be carried out. The message names the cause and the way out."""


class Undecided(LadderError):
    """A search reached its limit, so nothing is known either way."""


class Unmet(LadderError):
    """A fair question whose answer is no, such as more puzzles than exist."""
