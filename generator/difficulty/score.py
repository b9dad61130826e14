"""From the modelled solver's tries to a score and a level."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from math import log
from typing import Any, NamedTuple

from generator.difficulty.levels import level_of
from generator.difficulty.recall import RARE, Recall
from generator.difficulty.solver import Tries


@dataclass(frozen=True)
class Difficulty:
    """A score from 0 to 100, the level it falls in, and the reasons for it."""

    score: int
    level: str
    why: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    _: KW_ONLY
    effort: float | None = None
    """Seconds, roughly. It and `stars` compare any two puzzles; older files have neither."""
    stars: int | None = None
    shows_stars: bool = field(default=False, compare=False, repr=False)
    """Whether a page gives its stars, and not its level."""


class Scale(NamedTuple):
    """The tries that score 0 and 100."""

    least: float
    most: float

    def times(self, factor: float) -> "Scale":
        return Scale(self.least * factor, self.most * factor)

    def score(self, tries: float) -> int:
        """Each doubling of the solver's tries adds the same number of points."""
        return min(100, round(100 * log(max(tries / self.least, 1)) / log(self.most / self.least)))


def graded(tries: Tries, scale: Scale, hidden: Iterable[str], recall: Recall) -> Difficulty:
    score = scale.score(tries.total)
    why = {
        "tries": round(tries.total, 1),
        **{cause: round(spent, 1) for cause, spent in tries._asdict().items()},
        "rare_words": [word for word in hidden if recall(word) < RARE],
    }
    return Difficulty(score, level_of(score), why)
