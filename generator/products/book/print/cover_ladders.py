"""Chooses the ladders on a cover. Anyone may see them, so they give away nothing of the book."""

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from generator.kinds import ROOMIEST_KIND
from generator.products.book.print.book import Book
from generator.provenance import Provenance, words_held
from generator.puzzle import Puzzle, marks_of, sought_words
from generator.wording.examples import has_own_example
from generator.wording.own_example import own_example
from generator.words.lists import builtin_list
from generator.words.screening import spells_any
from models.graph import WordGraph
from models.ladder import BLANK, Ladder
from models.search import fresh_moves
from wordlists.builtin import data_lines, words_in

ASKED_ROW = -2
"""On the front, this row's new letter is left for the buyer to guess."""

_STOCK = Path(__file__).parents[1] / "cover_ladders.txt"
_GLOOMY = _STOCK.with_name("cover_gloomy.txt")
_SHORTLIST = 6
_MOST_SEARCHES = 6
_LETTERS, _FEWEST_ROWS = 4, 4
"""The length of the words in a topic's ladder, and the fewest rows that it may have."""


def cover_ladders(book: Book) -> tuple[Puzzle | None, Puzzle | None]:
    """Return one for the front and one to try on the back, as far as there are any to spare."""
    made = book.sections[0].provenance
    unwanted = book.excluded.union(made.vocabulary.open().blocked)
    barred = set(unwanted).union(*map(sought_words, book.puzzles))

    def is_fair(ladder: Puzzle) -> bool:
        words = set(ladder.solution)
        joins_ends = any({each.solution[0], each.solution[-1]} <= words for each in book.puzzles)
        return barred.isdisjoint(words) and not joins_ends and reads_cleanly(ladder, unwanted)

    def searched() -> Iterator[Puzzle]:
        avoided = set(barred)
        for _ in range(_MOST_SEARCHES):
            without = replace(made, contents={"exclude": tuple((word,) for word in avoided)})
            if not (found := own_example(ROOMIEST_KIND, without, book.puzzles)):
                return
            yield found
            avoided.update((found.solution[0], found.solution[ASKED_ROW]))

    def chosen() -> Puzzle | None:
        stock = () if has_own_example(made, book.text) else stock_ladders()
        best = list(islice(filter(is_fair, stock), _SHORTLIST))
        return Random(book.seed).choice(best) if best else next(filter(is_fair, searched()), None)

    def on_topic() -> Puzzle | None:
        if not book.topics or has_own_example(made, book.text):
            return None
        return next(filter(is_fair, _topic_ladders(made, barred, Random(book.seed))), None)

    if not (front := on_topic() or chosen()):
        return None, None
    barred.update(front.solution)
    return front, chosen()


def _topic_ladders(made: Provenance, barred: Set[str], rng: Random) -> Iterator[Puzzle]:
    """Ladders of children's words to a word of the theme. The best also start on one."""
    kids = builtin_list("kids", made.vocabulary.edition or 1, made.dialect)
    theme = words_held(made.contents, "theme")
    plain = {word for word, facts in kids.facts(_LETTERS).items() if not facts.inflected}
    graph = WordGraph(
        kids.words(_LETTERS).intersection(plain).difference(barred, kids.harsh, words_in(_GLOOMY))
    )
    ladders: list[Ladder] = [(word,) for word in sorted(theme) if word in graph]
    found = []
    for _ in range(_LETTERS):
        ladders = [
            (*each, word)
            for each in ladders
            for word in sorted(fresh_moves(each[0], each[-1], graph))
        ]
        found += [each[::-1] for each in ladders if len(each) >= _FEWEST_ROWS]
    rng.shuffle(found)
    found.sort(key=lambda each: (each[0] not in theme, -len(theme.intersection(each)), -len(each)))
    return (Puzzle(ROOMIEST_KIND.name, each, each) for each in found)


def reads_cleanly(ladder: Puzzle, unwanted: Set[str]) -> bool:
    """Whether no column, nor the highlighted letters, nor the word to guess, suggests a word."""
    words, marks = ladder.solution, marks_of(ladder)
    highlighted = [word[mark] for word, mark in zip(words, marks, strict=True) if mark is not None]
    lines = map("".join, (*zip(*words, strict=True), highlighted))
    asked, gap = words[ASKED_ROW], marks[ASKED_ROW] or 0
    guesses = (w for w in unwanted if w[:gap] == asked[:gap] and w[gap + 1 :] == asked[gap + 1 :])
    return not any(spells_any(line, unwanted) for line in lines) and not any(guesses)


@cache
def stock_ladders() -> list[Puzzle]:
    found = []
    for line in data_lines(_STOCK):
        first, *rungs, last = line.split()
        given = ("".join(c.lower() if c.isupper() else BLANK for c in word) for word in rungs)
        found.append(Puzzle(ROOMIEST_KIND.name, (first, *given, last), tuple(line.lower().split())))
    return found
