"""The puzzles that a set has so far."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from generator.difficulty.effort import stars_for
from generator.errors import Message
from generator.making.candidate import Candidate
from generator.making.clues import ClueChooser, clue_book_for
from generator.making.drafting import drafted, effort_with, finished
from generator.making.request import Request
from generator.making.tally import Tally
from generator.proving.gate import Gate, ProvedSet
from generator.puzzle import Puzzle
from generator.reporting import Tick
from generator.words.secrets import Secret
from models.ladder import Ladder

_COST_OF_A_USED_CLUE = 20
"""A word that has no new clue left is as unwelcome as one that has been used this often."""
_COST_OF_AN_OLD_CLUE = 4
"""The same for one whose clues have all come in earlier volumes."""

_MOST_TOO_BIG = 200
"""After so many in a row any size is taken. The layout then shrinks them, or says what would do."""


class PartialSet:
    """`kept` are puzzles that are already in the same set or book, and that it must differ from."""

    def __init__(
        self,
        request: Request,
        kept: Sequence[Puzzle] = (),
        tick: Tick = lambda found: None,
        gate: Gate | None = None,
    ) -> None:
        self.request, self.kept, self.tick, self._gate = request, kept, tick, gate
        self.size = request.count + len(kept)
        self.tally = Tally(request, kept)
        self._clues = self._chooser if request.is_clued else None
        self.puzzles: list[Puzzle] = []
        self._keeps_order, self._too_big = True, 0
        self.left_out: list[Message] = []
        """Why each of the user's own pairs or secrets that makes no puzzle does not."""

    @cached_property
    def gate(self) -> Gate:
        return self._gate or Gate(self.request.provenance())

    @cached_property
    def _chooser(self) -> ClueChooser:
        """A long secret has clues even in a set that has no others."""
        return ClueChooser(
            clue_book_for(self.request), self.kept, self.size, self.request.used_clues
        )

    @property
    def wanted(self) -> int:
        return self.request.count - len(self.puzzles)

    def hidden_uses(self, word: str) -> int:
        return self.tally.hidden_uses[word]

    def cost_of_reuse(self, word: str) -> float:
        is_used_up = bool(self._clues and self._clues.is_used_up(word))
        is_stale = bool(self._clues and self._clues.is_stale(word))
        return (
            self.tally.uses[word]
            + _COST_OF_A_USED_CLUE * is_used_up
            + _COST_OF_AN_OLD_CLUE * is_stale
        )

    def repeats_a_clue(self, ladder: Ladder) -> bool:
        clues, hidden = self._clues, self.request.hidden_words(ladder)
        return bool(clues and any(clues.is_used_up(word, hidden) for word in hidden))

    def has_fair_clues(self, ladder: Ladder) -> bool:
        return not self._clues or self.can_be_clued(ladder, self.request)

    def can_be_clued(self, ladder: Ladder, request: Request, secret: Secret | None = None) -> bool:
        """Whether clues can lead to its words, to no others, and give nothing away."""
        hidden, lexicon = self.request.hidden_words(ladder), request.vocabulary.lexicon
        rivals = (
            lexicon.confusable()
            if not request.takes_givens and request.vocabulary.is_english
            else {}
        )
        swapped = (
            (*ladder[:row], rival, *ladder[row + 1 :])
            for row, word in enumerate(ladder[:-1])
            for rival in (rivals.get(word, ()) if row else ())
        )
        sought = (*hidden, *(secret.telling_words if secret else ()))
        is_clear = request.kind.is_settled_by_clues or all(
            request.kind.fault(each, None) for each in swapped
        )
        return is_clear and self._chooser.suits(hidden, sought)

    def fill(self, candidates: Iterable[Candidate]) -> None:
        """Add candidates until the set is full, and read no further than that."""
        rest = iter(candidates)
        while self.wanted and (candidate := next(rest, None)):
            self.add(candidate)

    def add(self, candidate: Candidate) -> bool:
        """Prove a candidate and add it. Return False if it is a repeat, unproved or too big."""
        if self.tally.repeats(candidate.ladder, candidate.secret):
            return False
        request = candidate.request or self.request
        if not (draft := candidate.puzzle or candidate.record(drafted(candidate, request))):
            return False
        # With the built-in lists, proofs take under a thousandth of the solver's limit.
        are_built_in = request.vocabulary.is_builtin and request.referee.listed.is_builtin
        if not draft.settled_by and (are_built_in or not candidate.needs_givens):
            self.gate.queue(draft, self.request.count)
        elif not draft.settled_by and not self.gate.confirms(draft):
            return False
        if request.is_clued:
            stars = stars_for(effort_with(draft.rows, draft.solution, request))
            draft = self._chooser.clued(draft, stars)
        puzzle = finished(draft, self.request)
        fits = self.request.fits
        if fits and self._too_big < _MOST_TOO_BIG:
            self._too_big = 0 if fits(puzzle) else self._too_big + 1
            if self._too_big:
                return False
        self.puzzles.append(puzzle)
        self._keeps_order &= candidate.keeps_order
        self.tally.add(draft.solution, draft.secret)
        self.tick(1)
        return True

    def proved(self) -> ProvedSet:
        """The puzzles from the easiest, unless their source gave them in an order of its own."""
        puzzles = self.puzzles if self._keeps_order else sorted(self.puzzles, key=difficulty_shown)
        return ProvedSet(self.gate, puzzles)


def difficulty_shown(puzzle: Puzzle) -> float:
    graded = puzzle.difficulty
    return 0 if graded is None else (graded.effort or 0) if graded.shows_stars else graded.score
