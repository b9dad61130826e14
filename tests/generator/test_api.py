"""What the public functions take, and what programs written for a release rely on."""

import copy
import inspect
import json
import pickle
from dataclasses import asdict, replace
from typing import get_type_hints

import numpy
import pytest

from generator import (
    LadderError,
    Puzzle,
    check,
    generate,
    ladder_length,
    load_puzzles,
    save_puzzles,
)
from wordlists import builtin

OWN = sorted(builtin.words("kids", 3) | builtin.words("kids", 4))


def saved(puzzles, folder):
    save_puzzles(puzzles, folder / "a.json")
    return json.loads((folder / "a.json").read_text())


def test_sets_saved_together_keep_the_rules_that_they_share(tmp_path):
    sets = [generate(count=1, exclude=["slow"], kind=kind) for kind in ("open", "classic")]
    save_puzzles(sets[0] + sets[1], tmp_path / "a.json")
    header = json.loads((tmp_path / "a.json").read_text())
    assert header["options"] == {"length": 4, "difficulty": "mixed"}
    assert header["lists"]["exclude"] == {"words": ["slow"]}


def test_the_api_refuses_the_wrong_type_of_thing(tmp_path):
    rows, words = ["OURS", "__t_", "p...", ".i..", "...y"], ["OURS", "outs", "puts", "pits", "pity"]
    puzzle = Puzzle("open", rows, words)
    assert check(puzzle).unique
    for call in (
        lambda: check([puzzle, puzzle]),
        lambda: save_puzzles(puzzle, tmp_path / "a.json"),
        lambda: generate(avoid=puzzle),
        lambda: ladder_length(None, "cog"),
    ):
        with pytest.raises(LadderError):
            call()


def test_the_first_releases_keywords_and_their_defaults_still_mean_the_same():
    first = {
        "length": None,
        "count": 50,
        "kind": "full-change",
        "steps": None,
        "difficulty": "mixed",
        "words": "common",
        "referee": None,
        "exclude": None,
        "theme": None,
        "start": None,
        "end": None,
        "avoid": (),
        "clues": False,
        "clue_file": None,
        "allow_offensive": False,
    }
    assert generate(seed=1, **first) == generate(seed=1)
    parameters = inspect.signature(generate).parameters
    assert {parameters[name].kind for name in first} == {inspect.Parameter.KEYWORD_ONLY}
    assert get_type_hints(generate)["count"] == parameters["count"].annotation == int | None
    with pytest.raises(TypeError, match="lenght"):
        generate(lenght=4)


def test_a_puzzle_is_plain_data_that_remembers_its_lists():
    (puzzle,) = generate(words=OWN, referee=OWN, exclude=["cold"], count=1, seed=1)
    assert json.loads(json.dumps(asdict(puzzle)))["solution"] == list(puzzle.solution)
    for same in (pickle.loads(pickle.dumps(puzzle)), copy.deepcopy(puzzle), replace(puzzle)):
        assert {same} == {puzzle} and check(same).referee == "custom"


def test_sets_of_two_lengths_from_one_list_share_a_file(tmp_path):
    options = {"words": OWN, "referee": OWN, "exclude": ["cat", "cold"], "count": 2, "seed": 1}
    puzzles = generate(length=3, **options) + generate(length=4, **options)
    lists = saved(puzzles, tmp_path)["lists"]
    assert lists["vocabulary"]["lengths"] == [3, 4] and sorted(lists["referee"]["words"]) == OWN
    assert lists["exclude"] == {"words": ["cat", "cold"]}
    again = load_puzzles(tmp_path / "a.json")
    assert again == puzzles and all(check(puzzle).unique for puzzle in again)
    with pytest.raises(LadderError, match="different word lists"):
        saved(puzzles + generate(words=OWN[:-40], referee=OWN, count=1), tmp_path)


def test_arrays_serve_as_lists():
    lists = {"words": OWN, "referee": OWN, "exclude": ["cold", "cord"], "theme": ["snow", "rain"]}
    earlier = generate(count=2, seed=1, **lists)
    arrays = {name: numpy.array(words) for name, words in lists.items()}
    made = generate(count=numpy.int64(2), seed=1, avoid=numpy.array(earlier), **arrays)
    assert made == generate(count=2, seed=1, avoid=earlier, **lists)
    assert ladder_length("cat", "dog", arrays["words"]) == 4
    for wrong in (numpy.array([OWN]), numpy.arange(4), numpy.array("cat"), 7):
        for call in (lambda w: generate(words=w), lambda w: ladder_length("cat", "dog", w)):
            with pytest.raises(LadderError):
                call(wrong)
