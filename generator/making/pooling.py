"""Which words a request may put in its ladders."""

from functools import lru_cache
from itertools import pairwise

from generator.making.clues import clue_book_for
from generator.making.request import Request
from generator.making.widening import widened, with_school_words
from generator.words.lists import WordList, is_name
from generator.words.pool import Pool
from models.chain import LETTER_MOVES, PIECE_MOVES, Move
from wordlists import builtin

_UNFAMILIAR = 2
"""The familiarity of the words that a fair number of adults do not know."""

_FEW_WORDS = 40
"""A user who gives no more words of one length than this has chosen each of them."""

_FAIR_IN_A_TOPIC = ("death", "faiths")
"""With these labels, a topic's word means what the topic does: a ghost, or a hymn."""


def pool_for(request: Request) -> Pool:
    """The request's own words and moves, widened only if some of the user's words need that."""
    pool = _plain_pool(request)
    if request.lesson:
        return with_school_words(pool, request) if request.lesson.has_long_words else pool
    if request.is_widened:
        return widened(pool, request, frozenset())
    pairs = [pair.words for pair in request.pairs or () if request.has_own_pairs]
    pairs += [(pool.start, pool.end)] if pool.start and pool.end else []
    if not pairs and not request.own_words:
        return pool
    stranded = request.kind.stranded(pool, [step for each in pairs for step in pairwise(each)])
    stranded = (stranded & request.own_words) - request.barred
    return widened(pool, request, stranded) if stranded else pool


def _plain_pool(request: Request) -> Pool:
    options, vocabulary, lengths = request.options, request.vocabulary, request.word_lengths
    known, inflected, rare = _labelled(vocabulary, tuple(lengths))
    # A word of the user's own may be printed at an end even if the vocabulary lacks it.
    own = {w for w in request.own_words if len(w) in lengths and w in request.referee}
    shown = (known | own) - request.barred
    rungs = shown if request.kind.is_settled_by_clues else known - request.barred
    ends = request.pins.union(*(pair.words for pair in request.pairs or ())) - own - known
    shown |= set(filter(is_name, ends)) - request.barred
    if request.is_clued:
        clues = clue_book_for(request)
        rungs &= clues.words.union(filter(clues.choices, own))
    moves = set(map(Move, str(options.moves).split(",")) if options.moves else LETTER_MOVES)
    if lesson := request.lesson:
        shown, rungs = shown & lesson.decodable, rungs & lesson.decodable
        moves -= {Move.REARRANGE, *PIECE_MOVES}
    unsafe = _unsafe_ends(request) | request.taken_ends
    older = builtin.older() - request.own_words if vocabulary.is_for_children else frozenset[str]()
    return Pool(
        vocabulary,
        request.referee,
        rungs=rungs,
        shown=shown - unsafe,
        last_words=(shown if request.kind.shows_end else rungs) - unsafe,
        inflected=inflected,
        unfamiliar=older.union(rare if vocabulary.base else ()) - request.own_words,
        last_resort=older,
        theme=request.theme,
        start=options.start,
        end=options.end,
        lengths=request.lengths,
        steps=request.steps,
        may_be_shorter=not options.steps,
        moves=frozenset(moves),
        lesson=lesson,
        pictured=request.pictured,
    )


@lru_cache(maxsize=16)
def _labelled(vocabulary: WordList, lengths: tuple[int, ...]) -> tuple[frozenset[str], ...]:
    """Its words of these lengths, and those that are labelled as inflected and as unfamiliar."""
    facts = [vocabulary.facts(length) for length in lengths if vocabulary.is_english]
    return (
        frozenset[str]().union(*map(vocabulary.words, lengths)),
        frozenset(w for each in facts for w in each if each[w].inflected),
        frozenset(w for each in facts for w in each if each[w].familiarity == _UNFAMILIAR),
    )


def _unsafe_ends(request: Request) -> set[str]:
    """Two ends read as a phrase, so an end that nobody chose must be safe beside any other word."""
    if request.options.allow_offensive or request.pairs is not None:
        return set()
    labels = request.vocabulary.unsafe_ends
    given = (request.vocabulary.own_words(length) for length in request.word_lengths)
    chosen = request.own_words.union(*(words for words in given if len(words) <= _FEW_WORDS))
    return labels.keys() - chosen - {w for w in request.theme if labels.get(w) in _FAIR_IN_A_TOPIC}
