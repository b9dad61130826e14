"""A cover gives away nothing of its book, and shows no word that is rude or kept out."""

from dataclasses import replace

import pytest

from generator import generate
from generator.products.book.print.book import book_of
from generator.products.book.print.cover import cover_pdf
from generator.products.book.print.cover_ladders import cover_ladders, reads_cleanly, stock_ladders
from generator.products.book.print.designs import DESIGNS
from generator.products.book.print.sections import Section
from generator.products.book.settings import Settings
from generator.provenance import Provenance
from generator.proving.gate import Claim, Gate, ProvedSet, proved
from generator.puzzle import Puzzle
from generator.puzzle_set import gathered
from generator.wording import catalogue_in, english
from generator.words.screening import mentions, words_in
from generator.words.secrets import Secret
from models.ladder import hidden_words
from tests.generator.print.read_back import text_of
from tests.generator.wording.test_languages import GERMAN
from wordlists import british, builtin, foreign


def book_with(puzzles, text=None, **settings):
    return book_of(Settings(**settings), [Section(proved(gathered(puzzles)))], text or english())


def shown_words(book):
    return [word for ladder in cover_ladders(book) if ladder for word in ladder.solution]


def hidden_in(book):
    return {word for each in book.puzzles for word in hidden_words(each.rows, each.solution)}


def test_every_stock_ladder_has_one_answer():
    assert ProvedSet(Gate(Provenance()), stock_ladders()).claim is Claim.ONE_ANSWER


def test_every_stock_ladder_is_familiar_and_safe_in_both_dialects():
    unsafe = builtin.unsafe_ends().keys() | british.harsh().keys()
    for ladder in stock_ladders():
        words, length = set(ladder.solution), len(ladder.solution[0])
        assert words <= builtin.words("common", length) & british.words("common", length)
        assert words.isdisjoint(unsafe) and reads_cleanly(ladder, {*british.blocked(), "kkk"})


@pytest.mark.parametrize(
    ("ladder", "unwanted"),
    [
        ("pear bear bead beat", "rdt"),  # down the last column
        ("cold cord card ward", "raw"),  # the highlighted letters
        ("ship chip chin chit", "chic"),  # CHI? on the front
    ],
)
def test_a_word_is_seen_wherever_a_reader_might_find_it(ladder, unwanted):
    words = tuple(ladder.split())
    shown = Puzzle("classic", words, words)
    assert reads_cleanly(shown, {"zebra"}) and not reads_cleanly(shown, {unwanted})


def test_a_full_book_s_cover_has_none_of_its_hidden_words():
    book = book_with(generate(count=200, seed=1))
    words = shown_words(book)
    assert all(cover_ladders(book)) and len(set(words)) == len(words)
    assert hidden_in(book).isdisjoint(words)


def test_a_book_of_the_stock_ladders_gets_others():
    book = book_with([each for each in stock_ladders() if len(each.solution[0]) == 4])
    assert all(cover_ladders(book)) and hidden_in(book).isdisjoint(shown_words(book))


def test_no_cover_shows_a_word_of_a_secret():
    book = book_with(generate(count=1, seed=1))
    words = shown_words(book)
    book.puzzles[0] = replace(book.puzzles[0], secret=Secret(" ".join(words)))
    assert all(cover_ladders(book)) and set(words).isdisjoint(shown_words(book))


def test_no_cover_joins_the_ends_of_a_puzzle():
    shortlist = [each.solution for each in stock_ladders()[:6]]
    book = book_with(generate(count=1, seed=1))
    for ladder in shortlist:
        ends = Puzzle("classic", ladder[:2], ladder[:2])
        book.puzzles.append(ends)
    assert not any(each.solution in shortlist for each in cover_ladders(book))


def test_the_seed_varies_the_front():
    fronts = {cover_ladders(book_with(generate(count=1, seed=n)))[0].solution for n in range(6)}
    assert len(fronts) > 2


def test_with_every_stock_ladder_kept_out_others_are_found():
    stock = {word for each in stock_ladders() for word in each.solution}
    book = book_with(generate(count=2, seed=1, exclude=sorted(stock)))
    assert all(cover_ladders(book)) and (stock | hidden_in(book)).isdisjoint(shown_words(book))


@pytest.mark.parametrize("design", DESIGNS)
def test_a_word_that_is_kept_out_is_in_none_of_the_cover_s_sentences(write, design):
    usual = book_with(generate(count=2, seed=1), design=design, title="Mine")
    every = set(words_in(text_of(write("c.pdf", cover_pdf(usual, 100))))) - {"mine"}
    for kept_out in ({"time", "need"}, {word for word in every if len(word) > 1}):
        book = book_with(generate(count=2, seed=1, exclude=sorted(kept_out)))
        book = replace(book, settings=usual.settings)
        printed = text_of(write("c.pdf", cover_pdf(book, 100)))
        assert not mentions(printed, kept_out) and "Mine" in printed
        assert ("Turn one word" in printed) == (len(kept_out) == 2)


def test_another_language_has_ladders_of_its_own_spare_words():
    made = generate(words=GERMAN.split(), kind="classic", pairs=["dein wein weit welt"])
    book = book_with(made, catalogue_in("de"))
    words = shown_words(book)
    assert words and set(words) <= set(GERMAN.split()) - hidden_in(book)


def test_with_no_ladder_to_spare_the_boxes_are_blank(write):
    words = ["bäum", "säum", "säue", "säge", "söge"]
    made = generate(words=words, kind="classic", steps=3, count=1, seed=1)
    book = book_with(made, catalogue_in("de"))
    assert cover_ladders(book) == (None, None)
    printed = text_of(write("c.pdf", cover_pdf(book, 100)))
    assert printed.count("?") == 4 and "Ä" not in printed


@pytest.mark.parametrize("code", ["en", *foreign.CODES])
def test_no_sentence_of_a_cover_has_a_blocked_word(code):
    text, rude = catalogue_in(code), british.blocked() if code == "en" else foreign.blocked(code)
    assert not mentions(str([text.table("cover"), text.table("subtitle")]), rude)
