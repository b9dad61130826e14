"""The rules that make a set read as if an editor chose it, and the order in which they give way."""

from collections import Counter
from collections.abc import Hashable
from math import ceil, inf
from typing import NamedTuple

from generator.difficulty.levels import LEVELS
from generator.kinds.source import Rules, Source
from generator.making.candidate import Candidate
from generator.making.partial_set import PartialSet
from generator.making.request import Request
from generator.puzzle import level_name
from generator.words.pool import Pool
from models.ladder import Ladder

_FAIR_SHARE = 3.0
"""Times a word's even share of uses, since some words link far more ladders than others."""

_MOST_UNFAMILIAR = {"easy": 0, "medium": 0, "hard": 1, "expert": 1}
_SCARCE_LEVELS = ("easy", "expert")
_CROWDED_SHARES = (0.29, 0.34, 0.42, 0.5)
"""As a level passes each of these shares of a set, the others are sought before it again."""


class Breaches(NamedTuple):
    """How far a ladder breaks each rule. The last rule here is the first to give way.

    They compare as tuples, so the ladder with the least is the one that a set should take next.
    """

    no_new_theme_word: float = 0
    """This counts only where each theme word is to be used before any is used again."""
    repeated_clue: float = 0
    source: float = 0
    """The place of its source, from the best."""
    unfamiliar_words: float = 0
    start_uses: float = 0
    overused_words: float = 0
    """Whether it has a word beyond its fair share, or three in a row from another ladder."""
    inflected_end: float = 0
    crowded_level: float = 0
    word_uses: float = 0
    """How often its most used word would have come."""


_FOR_PAIRS = Breaches(overused_words=inf, inflected_end=inf, crowded_level=inf, word_uses=inf)
_FOR_WALKS = _FOR_PAIRS._replace(start_uses=inf)
_ANY = _FOR_WALKS._replace(unfamiliar_words=inf, repeated_clue=inf, no_new_theme_word=inf)
_ALLOWED = {Rules.FOR_PAIRS: _FOR_PAIRS, Rules.FOR_WALKS: _FOR_WALKS, Rules.NONE: _ANY}


class Variety:
    """Judges ladders against a set as it grows.

    Breaches up to those that are `allowed` count as equal, so a rule gives way when those are
    raised. No breach ever shrinks, and the selection relies on that.
    """

    def __init__(self, request: Request, pool: Pool, chosen: PartialSet) -> None:
        self._request, self._pool, self._chosen, self._tally = request, pool, chosen, chosen.tally
        self._inflected = pool.inflected - request.pins - request.theme
        even_share = chosen.size * (min(request.lengths) + 1) / max(len(pool.rungs), 1)
        self._fewest_uses = max(2, ceil(even_share))
        self._fair_uses = max(2, ceil(_FAIR_SHARE * even_share))
        self._likely, self._held = request.likely_levels, Counter[str]()
        self._crowding = {level: self._crowding_of(level) for level in LEVELS}
        self._known: dict[Hashable, tuple[float, float]] = {}
        """What `_by_level` has found. A cached method would form a cycle that holds the pool."""

    def allowed_at_first(self, source: Source[Candidate], place: int, rules: Rules) -> Breaches:
        """The breaches that a source may have before the search budget forces any rule to give."""
        # Where drafts are cheap, the scarce levels get first choice of the start words.
        crowded = int(source.needs_givens) if self._request.takes_any_difficulty else inf
        strictest = Breaches(crowded_level=crowded, word_uses=self._fewest_uses)
        return _ALLOWED.get(rules, strictest)._replace(source=place)

    def relaxed(self, allowed: Breaches, sought: Breaches) -> Breaches | None:
        """Give up a rule that makes the search long. Return None if there is no such rule left."""
        if sought.crowded_level < 2 + len(_CROWDED_SHARES):
            return allowed._replace(crowded_level=max(1, 2 * sought.crowded_level))
        if self._pool.unfamiliar and not allowed.unfamiliar_words:
            return allowed._replace(unfamiliar_words=1)
        if self._request.is_clued and not allowed.repeated_clue:
            return allowed._replace(repeated_clue=1)
        return None

    def count(self, candidate: Candidate) -> None:
        """Note the level of a candidate that the set has taken."""
        if candidate.puzzle:
            self._held[level := level_name(candidate.puzzle)] += 1
            if self._crowding[level] != (crowding := self._crowding_of(level)):
                self._crowding[level] = crowding
                self._known.clear()

    def breaches(self, ladder: Ladder, levels: frozenset[str], allowed: Breaches) -> Breaches:
        """The least breaches that a ladder may have at any of these levels.

        Given only some of its words, or none, they are no more than the whole ladder will have.
        """
        if allowed.no_new_theme_word == inf:  # every rule has given way
            return allowed
        rare = len(self._pool.unfamiliar.intersection(ladder))
        unfamiliar, crowded = self._by_level(rare, levels, allowed)
        if not ladder:
            return allowed._replace(crowded_level=crowded)
        tally, inflected = self._tally, self._inflected
        uses = max(map(tally.uses.__getitem__, ladder)) + 1
        overused = allowed.overused_words or uses > self._fair_uses or tally.shares_a_run(ladder)
        return Breaches(
            self._request.cover_theme and tally.unused_theme.isdisjoint(ladder),
            allowed.repeated_clue or self._chosen.repeats_a_clue(ladder),
            allowed.source,
            unfamiliar,
            allowed.start_uses or tally.start_uses(ladder),
            overused,
            overused or ladder[0] in inflected or ladder[-1] in inflected,
            crowded,
            uses if uses > allowed.word_uses else allowed.word_uses,
        )

    def levels_within(self, ladder: Ladder, limit: Breaches) -> frozenset[str]:
        """The request's levels at which a ladder would break no rule by more than a limit."""
        rare, levels = len(self._pool.unfamiliar.intersection(ladder)), self._request.levels
        most = limit.unfamiliar_words, limit.crowded_level
        return frozenset(v for v in levels if self._by_level(rare, frozenset([v]), limit) == most)

    def _by_level(
        self, rare: int, levels: frozenset[str], allowed: Breaches
    ) -> tuple[float, float]:
        """The least of the two breaches that depend on the level, with `rare` unfamiliar words."""
        if not (found := self._known.get(key := (rare, levels, allowed))):
            may_be_rare = not self._pool.last_resort
            found = self._known[key] = min(
                (
                    max(rare > _MOST_UNFAMILIAR[level] * may_be_rare, allowed.unfamiliar_words),
                    max(self._crowding[level], allowed.crowded_level),
                )
                for level in levels
            )
        return found

    def _crowding_of(self, level: str) -> int:
        """0 or 1 while a level lacks its even share of the set, and from 2 up once it has that."""
        count, held, likely = self._request.count, self._held[level], self._likely
        if level in likely and held * len(likely) + likely.index(level) < count:
            return level not in _SCARCE_LEVELS
        return 2 + sum(held >= share * count for share in _CROWDED_SHARES)
