"""The errors a caller is expected to meet."""


class LadderError(Exception):
    """A request that cannot be carried out. The message names the cause and the way out."""


class Undecided(LadderError):
    """A search reached its limit, so nothing is known either way."""


class Unmet(LadderError):
    """A fair question whose answer is no, such as more puzzles than exist."""


class Disagreement(LadderError):
    """Two methods that must agree do not. It is a bug, so nothing may catch it and carry on."""
