"""Works out how many puzzles a class gets, and which its list of spellings can have."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from generator.errors import Unmet
from generator.making.available import available, count_available
from generator.making.fixes import alternatives, leaving_out, with_fix
from generator.making.request import Request
from generator.products.worksheet.listed import Listed
from generator.products.worksheet.week import SHEETS_A_WEEK, make_week
from generator.proving.gate import ProvedSet
from wordlists.normalise import normalise
from wordlists.slips import likely_slips, without_needless_capitals

DEFAULT_COUNT = 10


class ListPlan(NamedTuple):
    """A request that suits a list, and what is known of the list's words."""

    request: Request
    listed: Listed
    made: ProvedSet | None = None
    """The puzzles, if they had to be made to settle how many there are."""


def planned(request: Request) -> ListPlan:
    """Settle how many puzzles a class gets, which may depend on its list."""
    if request.theme and not request.is_linked:
        if request.kind.is_settled_by_clues:
            return _chains_for_list(request)
        if not request.stars:
            return _ladders_for_list(request)
    default = SHEETS_A_WEEK if request.kind.is_settled_by_clues else DEFAULT_COUNT
    return ListPlan(request.or_count(default), _listed_in(request, request.theme, 0))


def _chains_for_list(request: Request) -> ListPlan:
    """Plan to put the listed words on blank rungs."""
    usable, chains = _reachable(request, SHEETS_A_WEEK)
    listed, options = _listed_in(request, usable, max(1, min(len(usable), chains))), request.options
    is_shaped = options.count or options.steps or not request.takes_any_difficulty
    if request.listed and not is_shaped and (week := make_week(request, listed)):
        return ListPlan(week.request, listed, week.made)
    if not usable:
        return ListPlan(request.or_count(SHEETS_A_WEEK).but(theme=None), listed)
    return ListPlan(request.or_count(min(SHEETS_A_WEEK, chains)), listed)


def _listed_in(request: Request, usable: Set[str], sheets: int) -> Listed:
    """Return the record of a request's list, which is empty for a topic."""
    if not request.listed:
        return Listed()
    vocabulary, typed = request.vocabulary, request.listed
    printed = typed if vocabulary.language.is_foreign else without_needless_capitals(typed)
    words = {normalise(entry, vocabulary.alphabet): entry for entry in printed}
    return Listed(words, sorted(usable & words.keys()), slips_in(request), sheets)


def slips_in(request: Request) -> dict[str, str]:
    """Return the likely slips of a list. No word of a user's own dictionary is one."""
    own = request.vocabulary if request.referee.listed.is_builtin else request.referee
    return likely_slips(request.listed, own, request.vocabulary.language.is_foreign)


def _reachable(request: Request, enough: int) -> tuple[set[str], int]:
    """The listed words that a chain can hide, and how many chains were seen in finding them.

    Chains use every word that they can before they repeat one, so the first repeat ends the search.
    """
    words, chains = set[str](), 0
    for candidate in available(request.but(difficulty=None, stars=None)):
        new = request.theme.intersection(candidate.ladder[1:]) - words
        words, chains = words | new, chains + 1
        if not new and chains >= min(enough, len(words)):
            break
        if chains >= enough and not request.listed:  # a topic's words need not be accounted for
            break
    return words, chains


def _ladders_for_list(request: Request) -> ListPlan:
    """Plan a ladder for each listed word that has one, with the word printed at an end."""
    request = replace(request, cover_theme=True)
    lengths = tuple(sorted({len(word) for word in request.theme if len(word) > 2}))
    if lengths and not request.options.length:
        request = replace(request, lengths=lengths)

    sized = (word for word in request.theme if len(word) in request.lengths)
    usable = {word for word in sized if _has_ladder(word, request.but(length=len(word)))}
    if not usable:
        changes = [*alternatives(request), leaving_out(["clues"], request)]
        fixes = [fix for fix in changes if count_available(with_fix(request.but(count=1), fix))]
        raise Unmet("no listed word has a ladder.", option="theme", fixes=fixes)
    most = max(1, count_available(request.but(count=len(usable))))
    return ListPlan(request.or_count(most), _listed_in(request, usable, most))


def _has_ladder(word: str, request: Request) -> bool:
    alone = replace(request, contents={**request.contents, "theme": ((word,),)})
    return bool(count_available(alone.but(count=1)))
