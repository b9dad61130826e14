"""What a walk would rather not put in a chain.

A *flaw* makes a chain dull or unfair, and is allowed only where nothing else will serve. A *cost*
only decides which step is tried first.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from generator.words.pool import Pool
from models.chain import (
    PIECE_MOVES,
    Boxes,
    Move,
    Piece,
    first_difference,
    piece_between,
    step_between,
)
from models.ladder import Ladder
from wordlists.forms import AFFIXES

_MOST_CHANGES = 0.7
"""As a share of the steps, where other moves are allowed."""

_MOST_MOVED_INSIDE = 3
"""Beyond this many letters out and in, a step in the middle of a word is hard to see."""

_LONGEST_RHYME = 3
_MEMORY = 3
"""How many steps back a solver would notice one being undone."""

# What a word or a move costs, or for the last two saves.
_INFLECTED, _UNFAMILIAR, _TINY = 0.7, 3.0, 1.2
_SAME_MOVE, _ANOTHER_CHANGE = 0.9, 0.45
_ADDED, _AFFIX, _A_LETTER_OF_A_PIECE = 1.4, 0.2, 0.45
_PRACTICE, _PICTURE = 1.0, 1.5


class Step(NamedTuple):
    before: str
    after: str
    move: Move
    place: int
    old: str
    new: str
    flaws: int
    """Those that it has in any chain."""
    cost: float = 0


class ChainCost:
    """The costs and flaws of the words, steps and chains of one pool."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._confusable = (
            pool.vocabulary.lexicon.confusable() if pool.vocabulary.is_english else {}
        )
        self._must_mix = not pool.lesson and Move.CHANGE in pool.moves and len(pool.moves) > 1
        self.step = cache(self._step)

    def of_word(self, word: str) -> float:
        pool = self._pool
        cost = _INFLECTED * (word in pool.inflected) + _UNFAMILIAR * (word in pool.unfamiliar)
        cost += _ADDED * (word in pool.added)
        cost -= _PICTURE * (word in pool.pictured)
        if pool.lesson:
            return cost - _PRACTICE * (word in pool.lesson.practising)
        return cost + _TINY * (len(word) < 3)

    def of_move(self, move: Move, made: Counter[Move]) -> float:
        """A move costs more each time, so that the rarer ones are taken where they can be."""
        each_time = _ANOTHER_CHANGE if move is Move.CHANGE else _SAME_MOVE
        return each_time * made[move] if self._must_mix else 0

    def most_changes(self, steps: int) -> int:
        """How many of a chain's steps may change a letter. One more is a flaw."""
        return int(_MOST_CHANGES * steps + 1e-9) if self._must_mix else steps

    def flaws_of_step(self, step: Step, nearby: Sequence[Step]) -> int:
        """Count a step's flaws. `nearby` are the steps on one side of it, the nearest last."""
        flaws = step.flaws
        if nearby and self._is_more_of_the_same(step, nearby):
            flaws += 1
        recent = [] if self._pool.lesson else nearby[-_MEMORY:]
        is_undoing = any((each.old, each.new) == (step.new, step.old) for each in recent)
        run = [step, *nearby[1 - _LONGEST_RHYME :]]
        endings = {word[-2:] for each in run for word in (each.before, each.after)}
        return flaws + is_undoing + (len(run) == _LONGEST_RHYME and len(endings) == 1)

    def flaws_of_chain(self, chain: Ladder) -> int:
        steps = [self.step(*words) for words in pairwise(chain)]
        changes = sum(step.move is Move.CHANGE for step in steps)
        flaws = sum(self.flaws_of_step(step, steps[:n]) for n, step in enumerate(steps))
        return flaws + (changes > self.most_changes(len(steps)))

    def _is_more_of_the_same(self, step: Step, nearby: Sequence[Step]) -> bool:
        """One box changed twice running wastes a step, though for a beginner that is practice."""
        allowed = 2 if self._pool.lesson else 1
        earlier = [(each.move, each.place) for each in nearby[-allowed:]]
        is_run = earlier == [(step.move, step.place)] * allowed
        return is_run and step.move in (Move.CHANGE, Move.REARRANGE, Move.CHANGE_PIECE)

    def _step(self, before: str, after: str) -> Step:
        above, below, pool = self._boxes(before), self._boxes(after), self._pool
        move, cost = step_between(above, below) or Move.CHANGE, 0.0
        is_obscure = False
        if move in PIECE_MOVES and (piece := piece_between(before, after)):
            place, old, new = piece
            cost = _AFFIX if _is_affix(piece, before) else _A_LETTER_OF_A_PIECE * len(old + new)
            is_inside = 0 < place < len(before) - len(old)
            is_obscure = is_inside and len(old + new) > _MOST_MOVED_INSIDE
            if pool.stranded and not pool.theme:  # a pair needs pieces only to leave its ends
                is_obscure |= pool.stranded.isdisjoint((before, after))
        elif move is Move.REARRANGE:
            place, old, new = 0, before, after
        else:
            place = first_difference(above, below) or 0
            old = "" if move is Move.ADD else above[place]
            new = "" if move is Move.DROP else below[place]
        # A solver knows words that the pool leaves out, so the graph is not asked.
        rivals = (word for word in self._confusable.get(after, ()) if len(word) == len(after))
        is_unfair = any(step_between(before, rival) is move for rival in rivals)
        flaws = is_unfair + is_obscure + self._is_only_an_ending(before, after)
        flaws += before in pool.last_resort
        return Step(before, after, move, place, old, new, flaws, cost)

    def _is_only_an_ending(self, before: str, after: str) -> bool:
        """Whether it only puts on or takes off an ending, as from cat to cats."""
        short, long = sorted((before, after), key=len)
        lesson = self._pool.lesson
        if long in (self._pool.stranded or ()) or (lesson and lesson.teaches_endings):
            return False
        is_plural = long == f"{short}s" and short[-1] != "s"
        return is_plural or (long.startswith(short) and long in self._pool.inflected)

    def _boxes(self, word: str) -> Boxes:
        return self._pool.lesson.boxes(word) if self._pool.lesson else word


def _is_affix(piece: Piece, before: str) -> bool:
    """Whether a piece is a prefix or an ending, which a solver thinks of before any other."""
    form = "{}-" if piece.place == 0 else "-{}"
    is_at_an_end = piece.place in (0, len(before) - len(piece.old))
    return is_at_an_end and any(form.format(each) in AFFIXES for each in (piece.old, piece.new))
