"""Candidates whose rungs spell a secret: one of the bank's, or each of the user's own in turn."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple

from generator.difficulty.levels import range_text
from generator.errors import LadderError, Message, Named, Unmet, counted
from generator.kinds.kind import STEPS
from generator.kinds.source import Group, Rules, Source
from generator.making.candidate import Candidate
from generator.making.drafting import can_take_givens, solver_for
from generator.making.grading import Grader, needless_givens
from generator.making.partial_set import PartialSet
from generator.making.pooling import pool_for
from generator.making.request import Request
from generator.options import BY_CLUES, BY_LETTERS
from generator.words.pool import Pool
from generator.words.screening import gives_away, mentions
from generator.words.secrets import ANY, Secret
from models.ladder import Ladder, count_givens

_TRIED_FIRST, _TRIED_NEXT, _OFFERED = 3, 5, 2
"""Of a secret's ladders: how many are found at first, how many more if those may be bettered, and
how many of the best are offered to the set."""

_RIVALS_A_NEEDLESS_GIVEN = 4
"""Each given that only an obscure word calls for counts as this many times the rivals."""

_MOST_MISSES, _MISSES_FORGIVEN_BY_A_HIT = 7, 5
"""A size of ladder is given up once it has missed the wanted stars this often, or by far."""

_CHANCE_OF_A_LENGTH = (1.0, 0.8, 0.4)
"""The weights with which the usual length of word, the next, and any other is tried first."""

_STARS_FOR_LONG = 3
"""A section of a themed book with at least so many stars takes the long secrets first."""

_WORK_OF_A_SECRET = 6.0
_ROUNDS_FOR_OWN = 12
"""How many searches a user's own secret gets, before a last one that adds no clues."""


class _Faults(NamedTuple):
    """What counts against a ladder, the worst first."""

    repeats_a_clue: bool
    unfamiliar_words: int
    shares_a_run: bool
    rivals: float
    """About how many its givens would have to rule out."""


def secret_sources(
    request: Request, pool: Pool, chosen: PartialSet, rng: Random
) -> list[Source[Candidate]]:
    """A set without clues takes a long secret from the bank only when it has had the short ones."""
    finder = _SecretFinder(request, pool, chosen, rng)
    if request.has_own_secrets:
        return [Source(finder.own_groups(), rules=Rules.NONE)]
    # A topic's own secrets may be grim, as Halloween's are.
    is_chosen = request.names["secret"] != ANY or request.theme
    unwanted = request.exclude.union(request.blocked) if is_chosen else request.barred
    order = rng.sample(request.secrets or (), len(request.secrets or ()))
    is_unclued = request.takes_givens and not request.is_clued
    if request.may_leave_stars and min(request.stars, default=0) >= _STARS_FOR_LONG:
        # The unclued sections of its book can take only the short ones.
        order.sort(key=lambda each: not each.is_long)

    def secrets(are_long: bool) -> Iterator[Secret]:
        for each in order:
            is_long = is_unclued and each.is_long
            if (
                is_long == are_long
                and finder.may_suit(each)
                and not mentions(f"{each.text} {each.clue}", unwanted)
            ):
                yield each

    lists = [
        secrets(False),
        *[secrets(True)] * (is_unclued and finder.may_add_clues and not request.stars),
    ]
    needs_givens = not request.kind.is_settled_by_clues
    return [
        Source(
            map(Group, map(finder.candidates, each)),
            needs_givens,
            Rules.FOR_WALKS,
            _WORK_OF_A_SECRET,
        )
        for each in lists
    ]


class _SecretFinder:
    """Finds ladders that spell secrets, and learns which sizes of ladder miss the wanted stars."""

    def __init__(self, request: Request, pool: Pool, chosen: PartialSet, rng: Random) -> None:
        self._request, self._pool, self._chosen, self._rng = request, pool, chosen, rng
        self._kind, self._grader, options = request.kind, Grader(request), request.options
        self.may_add_clues = options.clues is not False and options.settled_by != BY_LETTERS
        self._misses = Counter[tuple[int, int]]()
        """By size: the letters of the secret, and those of the first word."""

    def steps_for(self, secret: Secret) -> int:
        return len(secret.letters) + self._kind.shows_end

    def may_suit(self, secret: Secret) -> bool:
        """Whether it is new, takes the right steps, and has a size that is not given up."""
        letters = secret.letters
        is_new = (
            letters not in self._chosen.tally.secrets
            and self.steps_for(secret) in self._request.steps
        )
        return is_new and any(
            self._misses[len(letters), n] <= _MOST_MISSES for n in self._pool.lengths
        )

    def candidates(self, secret: Secret, may_add_clues: bool = True) -> Iterator[Candidate]:
        """Yield the best few, from the first length of word that has any."""
        gets_clues = secret.is_long and self.may_add_clues and may_add_clues
        request, pool = self._clued if gets_clues else (self._request, self._pool)
        weights = dict(zip(pool.lengths, _CHANCE_OF_A_LENGTH, strict=False))
        order = {
            n: self._rng.random() * weights.get(n, _CHANCE_OF_A_LENGTH[-1]) for n in pool.lengths
        }
        for length in sorted(order, key=order.__getitem__, reverse=True):
            if found := self._of_length(secret, length, request, pool):
                yield from found
                return

    def own_groups(self) -> Iterator[Group[Candidate]]:
        """A candidate for each secret. Why one has none is added to the set's `left_out`."""
        for secret in self._request.secrets or ():
            if secret.letters in self._chosen.tally.secrets:
                continue
            try:
                yield Group([self._drafted(secret)])
                if secret.letters not in self._chosen.tally.secrets:
                    raise Unmet("its proof reached the search limit.")
            except LadderError as error:
                self._chosen.left_out.append(
                    Message(f"the secret '{secret.text}': ", error.message)
                )

    @cached_property
    def _clued(self) -> tuple[Request, Pool]:
        """The request and the pool for a long secret, whose clues settle it."""
        request = self._request.but(clues=True, settled_by=BY_CLUES)
        return request, self._pool if self._request.is_clued else pool_for(request)

    def _of_length(
        self, secret: Secret, length: int, request: Request, pool: Pool
    ) -> list[Candidate]:
        """The best few ladders from a first word of one length that may have the wanted stars."""
        size, stars = (len(secret.letters), length), request.stars
        if self._misses[size] > _MOST_MISSES and not request.has_own_secrets:
            return []
        ladders = self._kind.spelling(secret.letters, length, pool, self._chosen, self._rng)
        needs_givens, is_own = not self._kind.is_settled_by_clues, request.has_own_secrets
        fair = (each for each in ladders if self._is_fair(each, secret, request))
        every = (Candidate(each, needs_givens, None, is_own, secret, request) for each in fair)
        found = list(islice(every, _TRIED_FIRST))
        if stars:
            gaps = {each: self._grader.stars_off(each) for each in found}
            found = [each for each in found if not gaps[each]]
            self._misses[size] += (
                -_MISSES_FORGIVEN_BY_A_HIT if found else min(gaps.values(), default=1) ** 3
            )
        if found and (request.takes_givens or all(any(self._faults(each)) for each in found)):
            more = islice(every, _TRIED_NEXT)
            found += filterfalse(self._grader.stars_off, more) if stars else more
        return sorted(found, key=self._faults)[:_OFFERED]

    def _faults(self, candidate: Candidate) -> _Faults:
        ladder, request, rivals = candidate.ladder, candidate.request or self._request, 0.0
        if request.takes_givens:
            rivals = self._kind.hurdles(ladder, solver_for(request.vocabulary)).ladders
            rivals *= _RIVALS_A_NEEDLESS_GIVEN ** needless_givens(ladder, request)
        return _Faults(
            self._chosen.repeats_a_clue(ladder),
            len(self._pool.unfamiliar.intersection(ladder)),
            self._chosen.tally.shares_a_run(ladder),
            rivals,
        )

    def _is_fair(self, ladder: Ladder, secret: Secret, request: Request) -> bool:
        """Whether a new ladder and its secret give away nothing of each other, and can be settled.

        The ladder must have a word of a user's theme, unless the secret is itself one of those.
        """
        is_themed = request.names.get("secret") == ANY or not request.theme or request.topics
        return (
            bool(is_themed or request.theme.intersection(ladder))
            and not gives_away(" ".join(ladder), secret.words)
            and not gives_away(secret.text, ladder)
            and not gives_away(secret.clue or "", request.hidden_words(ladder))
            and not self._chosen.tally.repeats(ladder)
            and (not request.is_clued or self._chosen.can_be_clued(ladder, request, secret))
            and (not request.takes_givens or can_take_givens(ladder, secret, request))
        )

    def _drafted(self, secret: Secret) -> Candidate:
        """The secret's puzzle with the fewest givens. Raises an error that says why it has none."""
        self._require_possible(secret)
        for may_add_clues in [True] * _ROUNDS_FOR_OWN + [False]:  # a list may have no clues
            found = list(self.candidates(secret, may_add_clues))
            drafts = {
                each: each.record(self._grader.draft(each, self._request.levels)) for each in found
            }
            if givens := {
                each: count_givens(draft.rows) for each, draft in drafts.items() if draft
            }:
                return min(givens, key=givens.__getitem__)
        limits = [
            n for n in ("length", "stars", "start", "end") if getattr(self._request.options, n)
        ]
        within = Message(" with that ", Named(limits[0])) if limits else ""
        raise Unmet(f"no {self._kind.name} ladder was found that spells it", within, ".")

    def _require_possible(self, secret: Secret) -> None:
        request, steps = self._request, self.steps_for(secret)
        if any(map(str.isdigit, secret.text)) or not secret.letters:
            raise Unmet("only letters can be spelt.")
        for word in secret.words:
            if word in request.blocked or word in request.exclude:
                raise Unmet(request.why_barred(word) or "")
        allowed = request.steps if request.options.steps else STEPS
        if steps not in allowed:
            has = counted(len(secret.letters), "letter")
            raise Unmet(
                f"its {has} would take {counted(steps, 'step')}, and not {range_text(allowed)}."
            )
