import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from models.errors import LimitReached
from models.givens import fewest_givens, rivals_within
from models.graph import WordGraph
from models.ladder import Rule, blank_rows
from models.search import Budget
from tests.brute_force import all_answers, puzzles, smallest_givens
from wordlists import builtin


@pytest.mark.parametrize("rule", Rule)
@settings(max_examples=150)
@given(data=st.data())
def test_finds_every_smallest_set_once(rule, data):
    once = rule is Rule.FULL_CHANGE
    words, rows = data.draw(puzzles(once))
    found = all_answers(rows, words, once) if "." not in rows[0] else []
    assume(found)
    solution = data.draw(st.sampled_from(found))
    ties = list(fewest_givens(rows, solution, rule, WordGraph(words), Budget()))
    assert sorted(ties) == sorted(smallest_givens(rows, solution, words, once))


@settings(max_examples=150)
@given(data=st.data())
def test_finds_the_rivals_that_differ_only_in_some_cells(data):
    words, rows = data.draw(puzzles(False))
    assume(found := all_answers(rows, words, False))
    solution = data.draw(st.sampled_from(found))
    every = [(t, p) for t, word in enumerate(solution) for p in range(len(word)) if t]
    cells = [cell for cell in every if data.draw(st.booleans())]
    masked = [
        "".join("." if (t, p) in cells else letter for p, letter in enumerate(word))
        for t, word in enumerate(solution)
    ]
    rivals = rivals_within(cells, solution, WordGraph(words))
    assert sorted([*rivals, solution]) == sorted(all_answers(masked, words, False))


def test_a_walk_that_repeats_a_word_is_no_rival():
    solution, rows = ("aaa", "baa", "bba", "bbb", "cbb"), blank_rows("aaa", 4, "cbb")
    graph = WordGraph([*solution, "aab"])
    assert list(fewest_givens(rows, solution, Rule.CLASSIC, graph, Budget())) == [rows]


def test_a_spent_budget_gives_no_givens():
    solution, graph = ("ours", "outs", "puts", "pits", "pity"), WordGraph(builtin.words("full", 4))
    with pytest.raises(LimitReached):
        next(fewest_givens(blank_rows("ours", 4), solution, Rule.FULL_CHANGE, graph, Budget(20)))


def test_a_box_that_must_stay_blank_is_never_a_given():
    solution, graph = ("cat", "cot", "cog"), WordGraph(["cat", "cot", "cag", "cog"])
    puzzle = blank_rows("cat", 2, "cog"), solution, Rule.CLASSIC, graph
    assert list(fewest_givens(*puzzle, Budget(), [(1, 1)])) == [("cat", "..t", "cog")]
    assert list(fewest_givens(*puzzle, Budget(), [(1, 1), (1, 2)])) == []
