"""From the modelled solver's effort to a score and a level."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import log
from typing import Any, NamedTuple

from generator.difficulty.levels import level_of
from generator.difficulty.recall import RARE, Recall
from generator.difficulty.solver import Effort


@dataclass(frozen=True)
class Difficulty:
    """A score from 0 to 100, the level it falls in, and the reasons for it."""

    score: int
    level: str
    why: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)


class Scale(NamedTuple):
    """The tries that score 0 and 100."""

    least: float
    most: float

    def times(self, factor: float) -> "Scale":
        return Scale(self.least * factor, self.most * factor)


def graded(effort: Effort, scale: Scale, hidden: Iterable[str], recall: Recall) -> Difficulty:
    """Each doubling of the solver's effort adds the same number of points."""
    least, most = scale
    score = min(100, round(100 * log(max(effort.tries / least, 1)) / log(most / least)))
    why = {
        "tries": round(effort.tries, 1),
        **{cause: round(tries, 1) for cause, tries in effort._asdict().items()},
        "rare_words": [word for word in hidden if recall(word) < RARE],
    }
    return Difficulty(score, level_of(score), why)
