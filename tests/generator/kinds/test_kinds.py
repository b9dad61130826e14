"""What must hold of every kind."""

import pytest

from generator import check
from generator.kinds import KINDS
from generator.render.examples import example, examples, working
from generator.render.wording import english


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_worked_examples_are_unique_and_give_nothing_away(kind):
    assert all(check(puzzle).unique for puzzle in examples(kind))
    assert example(kind, [example(kind, [])]) != example(kind, [])
    steps, tip = working(example(kind, []), str.upper, english())
    assert all(word.upper() in steps for word in example(kind, []).solution) and tip
