from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import ladder_length, shortest_ladders
from models.bfs import ShortestLadders, levels, spread
from models.graph import WordGraph
from tests.brute_force import differences, word_lists
from tests.conftest import shared

WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]


@pytest.mark.parametrize(
    ("begin", "end", "words", "length"),
    [
        ("hit", "cog", WORDS, 5),
        ("HIT", "Cog", WORDS, 5),
        ("hit", "cog", WORDS[:-1], 0),
        ("hit", "cog", ["hot", "cog"], 0),
        ("hit", "hot", WORDS, 2),
        ("hot", "hot", WORDS, 1),
        ("hit", "hit", WORDS, 0),
        ("hits", "hot", WORDS, 0),
        ("hit", "cog", [], 0),
    ],
)
def test_length_counts_words(begin, end, words, length):
    assert ladder_length(begin, end, words) == length


@pytest.mark.parametrize(("most_steps", "length"), [(0, 0), (3, 0), (4, 5), (5, 5)])
def test_a_search_goes_no_further_than_its_limit(most_steps, length):
    assert ShortestLadders("hit", "cog", WordGraph(WORDS), most_steps).length == length


def test_levels_are_whole_and_stop_at_the_end():
    graph = WordGraph(WORDS)
    assert levels("hit", "cog", graph) == [
        ["hit"],
        ["hot"],
        ["dot", "lot"],
        ["dog", "log"],
        ["cog"],
    ]
    assert levels("hit", "dog", graph)[-1] == ["dog", "log"]
    assert levels("hot", "hot", graph) == [["hot"]]


def test_ladders_are_counted_without_being_listed():
    words = ["".join(word) for word in product("ab", repeat=12)]
    found = ShortestLadders("a" * 12, "b" * 12, WordGraph(words))
    assert found.count() == 479_001_600
    assert len(list(islice(found, 3))) == 3


@given(word_lists(), st.data())
def test_agrees_with_growing_every_path(words, data):
    begin = data.draw(st.sampled_from([*words, "z" + words[0][1:]]))
    end = data.draw(st.sampled_from(words))
    paths, seen = [(begin,)], {begin}
    while paths and end not in seen:
        paths = [
            (*path, word)
            for path in paths
            for word in words
            if word not in seen and len(differences(word, path[-1])) == 1
        ]
        seen.update(path[-1] for path in paths)
    expected = [path for path in paths if path[-1] == end]
    found = ShortestLadders(begin, end, WordGraph(words))
    assert (list(found), found.count()) == (expected, len(expected))
    assert found.length == (len(expected[0]) if expected else 0)


def test_published_answers_hold():
    rows = shared("data/published.tsv").read_text().splitlines()[1:]
    assert len(rows) == 7
    for name, begin, end, length, count in (row.split("\t") for row in rows):
        words = shared(f"data/{name}").read_text().split()
        assert ladder_length(begin, end, words) == int(length)
        if count:
            assert len(set(shortest_ladders(begin, end, words))) == int(count)


def test_knuths_graph_has_its_published_shape():
    graph = WordGraph(shared("data/knuth-5757.txt").read_text().split())
    degrees = [len(graph.neighbours(word)) for word in graph.words]
    assert (sum(degrees) // 2, degrees.count(0)) == (14_135, 671)


@given(word_lists(), st.booleans())
def test_arrays_spread_as_sets_do_even_from_an_unlisted_start(words, is_listed):
    start, graph = words[0], WordGraph(words[0 if is_listed else 1 :])
    assert list(graph.layering.spread(start)) == list(spread(start, graph))
