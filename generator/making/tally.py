"""What a set has used so far."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from generator.making.request import Request
from generator.puzzle import Puzzle
from generator.words.secrets import Secret
from models.ladder import Ladder, either_way


class Tally:
    def __init__(self, request: Request, kept: Iterable[Puzzle] = ()) -> None:
        self._pins, self._uncounted = request.pins, request.pins | request.theme
        self._are_pairs = request.pairs is not None
        is_free_lesson = request.lesson and not self._are_pairs  # a built-in pair comes only once
        self._has_few_words = len(request.pins) == 2 or request.has_own_pairs or is_free_lesson
        self._likenesses: set[Hashable] = set()
        self._runs: set[Hashable] = set()
        self._phrases: set[str] = set()
        self._ends: defaultdict[str, int] = defaultdict(int)
        self.uses: defaultdict[str, int] = defaultdict(int)
        """Fixed ends and theme words are meant to come often, so their count stays at 0."""
        self.hidden_uses: defaultdict[str, int] = defaultdict(int)
        """How often each word has come below the first row."""
        self.unused_theme = set(request.theme)
        for ladder in request.avoid + request.rejected:
            self._likenesses.update(self._likeness(ladder))
        for ladder in request.rejected:
            self._runs.update(_runs(ladder), _runs(ladder[::-1]))
        self.secrets = set() if request.has_own_secrets else set(request.used_secrets)
        """The letters of each that has been used. A user's own may come again in a later volume."""
        for puzzle in kept:
            self.add(puzzle.solution, puzzle.secret)

    def add(self, ladder: Ladder, secret: Secret | None = None) -> None:
        self.secrets.update([secret.letters] if secret else ())
        self._phrases.add(ladder[0] + ladder[-1])
        self._likenesses.update(self._likeness(ladder))
        self._runs.update(_runs(ladder), _runs(ladder[::-1]))
        for word in {ladder[0], ladder[-1] if self._are_pairs else ladder[0]} - self._pins:
            self._ends[word] += 1
        for row, word in enumerate(ladder):
            self.uses[word] += word not in self._uncounted
            self.hidden_uses[word] += row > 0
        self.unused_theme.difference_update(ladder)

    def repeats(self, ladder: Ladder, secret: Secret | None = None) -> bool:
        """Whether a ladder is the same or nearly the same as an earlier one, or its secret is."""
        if secret:
            is_known = secret.letters in self.secrets or secret.letters in self._phrases
        else:  # the title of PEAR to TREE would give that secret away
            is_known = ladder[0] + ladder[-1] in self.secrets
        return is_known or not self._likenesses.isdisjoint(self._likeness(ladder))

    def start_uses(self, ladder: Ladder) -> int:
        """How many ladders begin as this one does. In a set of pairs, both ends count."""
        uses = self._ends.get(ladder[0], 0)
        return max(uses, self._ends.get(ladder[-1], 0)) if self._are_pairs else uses

    def word_uses(self, ladder: Ladder) -> tuple[int, int]:
        """How often a ladder's most used word has come, and how often all its words have."""
        uses = list(map(self.uses.__getitem__, ladder))
        return max(uses), sum(uses)

    def shares_a_run(self, ladder: Ladder) -> bool:
        """Whether an earlier ladder has three words in a row that this one has."""
        return not self._runs.isdisjoint(_runs(ladder))

    def _likeness(self, ladder: Ladder) -> Sequence[Hashable]:
        """With both ends given, or only a lesson's words, just the same ladder is like another."""
        return [either_way(ladder)] if self._has_few_words else _likenesses(ladder)


@lru_cache(maxsize=2**12)
def _likenesses(ladder: Ladder) -> Sequence[Hashable]:
    """Ladders are alike if they share their ends, their rungs, or all words but one."""
    ordered = sorted(ladder)
    rungs = [("rungs", frozenset(ladder[1:-1]))] * (len(ladder) > 4)
    all_but_one = (" ".join(ordered[:i] + ordered[i + 1 :]) for i in range(len(ordered)))
    return [("ends", frozenset((ladder[0], ladder[-1]))), *rungs, *all_but_one]


def _runs(ladder: Ladder) -> Iterator[Hashable]:
    """Each three words in a row."""
    return zip(ladder, ladder[1:], ladder[2:], strict=False)
