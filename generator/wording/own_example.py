"""A worked example in the words of a set's own vocabulary."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, pairwise

from generator.kinds.kind import DEFAULT_LENGTH, Kind
from generator.provenance import Provenance, words_held
from generator.proving.checking import SEARCH_LIMIT
from generator.puzzle import Puzzle
from generator.words.lists import WordList
from generator.words.screening import mentions
from models.errors import LimitReached
from models.graph import WordGraph
from models.ladder import BLANK, Ladder, Rows, distance
from models.search import Budget

_SHORTLIST = 200
_MOST_MOVES = 50_000
_FIRST_WORDS = 150
"""The commonest words are tried alone at first, and then twice as many each time."""


def own_example(kind: Kind, made: Provenance, book: Sequence[Puzzle]) -> Puzzle | None:
    """An example that shares no step with a puzzle of the book, and does not join a puzzle's ends.

    It is screened as the puzzles were, and has one answer. A small list may have none to spare.
    """
    vocabulary, referee = made.vocabulary.open(), made.open_referee()
    clues = {entry[0]: entry[1] for entry in made.contents.get("clue_file", ())}
    excluded = words_held(made.contents, "exclude")
    barred = {*vocabulary.blocked, *vocabulary.unsafe_ends, *vocabulary.names, *excluded}
    if vocabulary.is_english and kind.is_settled_by_clues:
        plain = vocabulary.lexicon.clues()
        clues = {word: plain[word] for word in plain if not mentions(plain[word], excluded)} | clues
    if kind.is_settled_by_clues:
        # A clue beside its word would answer that clue wherever else it is.
        barred.update(word for puzzle in book for word in puzzle.solution[1:])
    taken = {frozenset(pair) for puzzle in book for pair in _telling_pairs(puzzle.solution)}
    lengths = {len(word) for puzzle in book for word in puzzle.solution}
    for length in sorted(lengths, key=lambda n: (abs(n - DEFAULT_LENGTH), n)):
        words = vocabulary.words(length) - barred
        words = words.intersection(clues) if kind.is_settled_by_clues else words
        steps = kind.fixed_steps(length) or min(length, 3 if kind.is_settled_by_clues else 4)
        ladders = _ladders(words, _commonness(vocabulary, length), steps, taken)
        sound = list(islice((each for each in ladders if not kind.fault(each, None)), _SHORTLIST))
        if not sound:
            continue
        if kind.is_settled_by_clues:
            told = (None, *map(clues.get, sound[0][1:]))
            return Puzzle(kind.name, kind.bare_rows(sound[0]), sound[0], clues=told)
        with suppress(LimitReached):
            return _with_one_answer(kind, sound, referee)
    return None


def _commonness(vocabulary: WordList, length: int) -> Mapping[str, float]:
    if vocabulary.frequencies or not vocabulary.is_english:
        return vocabulary.frequencies
    facts = vocabulary.facts(length)
    return {
        word: facts[word].familiarity / facts[word].size
        for word in facts
        if not facts[word].inflected
    }


def _telling_pairs(ladder: Ladder) -> list[tuple[str, str]]:
    return [*pairwise(ladder), (ladder[0], ladder[-1])]


def _ladders(
    words: Collection[str], counts: Mapping[str, float], steps: int, taken: set[frozenset[str]]
) -> Iterator[Ladder]:
    """The ladders that change a new position at each step, with the commoner words first."""
    ranked, budget = sorted(words, key=lambda w: (-counts.get(w, 0), w)), Budget(_MOST_MOVES)

    def grown(ladder: Ladder, graph: WordGraph) -> Iterator[Ladder]:
        budget.spend()
        if len(ladder) > steps:
            if frozenset((ladder[0], ladder[-1])) not in taken:
                yield ladder
            return
        for word in sorted(graph.neighbours(ladder[-1])):
            is_onward = distance(ladder[0], word) == len(ladder)
            if is_onward and frozenset((ladder[-1], word)) not in taken:
                yield from grown((*ladder, word), graph)

    tried, size = frozenset[str](), _FIRST_WORDS if counts else len(ranked)
    with suppress(LimitReached):
        while True:
            graph_words = frozenset(ranked[:size])
            graph = WordGraph(graph_words)
            found = (ladder for start in ranked[:size] for ladder in grown((start,), graph))
            yield from (ladder for ladder in found if not tried.issuperset(ladder))
            if size >= len(ranked):
                return
            tried, size = graph_words, 2 * size


def _with_one_answer(kind: Kind, ladders: Sequence[Ladder], referee: WordList) -> Puzzle:
    """The first ladder that needs no givens, or else the first, with some in its emptiest rows."""
    budget = Budget(SEARCH_LIMIT)

    def rival_to(ladder: Ladder, rows: Rows) -> Ladder | None:
        return next((each for each in kind.answers(rows, referee, budget) if each != ladder), None)

    needs_no_givens = (each for each in ladders if not rival_to(each, kind.bare_rows(each)))
    ladder = next(needs_no_givens, ladders[0])
    rows = list(kind.bare_rows(ladder))
    while rival := rival_to(ladder, tuple(rows)):
        places = [(t, p) for t, w in enumerate(ladder) for p, c in enumerate(w) if c != rival[t][p]]
        t, p = max(places, key=lambda place: (rows[place[0]].count(BLANK), place))
        rows[t] = rows[t][:p] + ladder[t][p] + rows[t][p + 1 :]
    return Puzzle(kind.name, tuple(rows), ladder)
