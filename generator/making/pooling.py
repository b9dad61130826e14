"""Which words a request may put in its ladders."""

from generator.making.request import Request
from generator.words.phonics import lesson_for
from generator.words.pool import Pool
from models.chain import Move

_UNFAMILIAR = 2
"""The familiarity of the words that a fair number of adults do not know."""


def pool_for(request: Request, clued_words: frozenset[str] | None) -> Pool:
    """With `clued_words`, only those may be hidden."""
    options, vocabulary, lengths = request.options, request.vocabulary, request.word_lengths
    known = frozenset[str]().union(*map(vocabulary.words, lengths))
    # A word of the editor's own may be printed at an end even if the vocabulary lacks it.
    own = {w for w in request.own_words if len(w) in lengths and w in request.referee}
    shown = (known | own) - request.barred
    rungs = shown if request.kind.is_walked else known - request.barred
    lesson = (
        lesson_for(str(options.phonics).split(","), vocabulary.dialect) if options.phonics else None
    )
    moves = set(map(Move, str(options.moves).split(",")) if options.moves else Move)
    if lesson:
        shown, rungs = shown & lesson.decodable, rungs & lesson.decodable
        moves.discard(Move.REARRANGE)
    facts = [vocabulary.facts(length) for length in lengths if vocabulary.is_english]
    rare = (w for each in facts for w in each if each[w].familiarity == _UNFAMILIAR)
    return Pool(
        vocabulary,
        request.referee,
        rungs=rungs if clued_words is None else rungs & clued_words,
        shown=shown,
        inflected=frozenset(word for each in facts for word in each if each[word].inflected),
        unfamiliar=frozenset(rare if vocabulary.base else ()) - request.own_words,
        theme=request.theme,
        start=options.start,
        end=options.end,
        lengths=request.lengths,
        moves=frozenset(moves),
        lesson=lesson,
        pictured=request.pictured,
    )
