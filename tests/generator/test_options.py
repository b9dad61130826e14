"""One declaration serves the command, book.toml, `generate` and the puzzle file."""

import inspect
import json
from pathlib import Path

import pytest

from generator import LadderError, generate
from generator.errors import Named, for_terminal
from generator.options import OPTIONS, STORED_VALUES


def test_every_option_is_a_flag_a_key_and_a_keyword(gen, write):
    assert list(inspect.signature(generate).parameters) == list(OPTIONS)
    for command in ("puzzles", "book", "worksheet"):
        shown = gen(f"{command} --help").stdout
        assert all(for_terminal(Named(name)) in shown for name in OPTIONS)
    for name in OPTIONS:
        write("b.toml", f"[[sections]]\n{name} = {{ pasted = [] }}")
        assert "section 1: " in (said := gen("book b.toml -o a.pdf", code=2).stderr)
        assert name in said


def test_the_three_fronts_make_one_set_and_the_file_records_it(gen, write):
    values = {"kind": "classic", "length": 4, "difficulty": "0-60", "steps": "4-5", "start": "cold"}
    values |= {"count": 3, "seed": 5}
    gen("puzzles -o a.json", *(f"--{name}={value}" for name, value in values.items()))
    write("b.toml", "[[sections]]\n" + "".join(f"{k} = {v!r}\n" for k, v in values.items()))
    gen("book b.toml -o b.pdf --save-puzzles")
    stored = json.loads(Path("a.json").read_text())
    of_book = {"printed": ["b.pdf"], "series": {"project": "b.toml"}}
    assert stored | of_book == json.loads(Path("b-1.json").read_text())
    assert [p["id"] for p in stored["puzzles"]] == [p.id for p in generate(**values)]
    assert stored["options"] == {name: values[name] for name in values if name in STORED_VALUES}


@pytest.mark.parametrize(
    "options",
    [{"count": 0}, {"steps": 6}, {"start": "colf"}, {"theme": []}, {"words": "gone.txt"}],
    ids=lambda options: next(iter(options)),
)
def test_an_error_knows_the_option_at_fault(options):
    with pytest.raises(LadderError) as error:
        generate(**options)
    assert [error.value.message.option] == list(options)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--theme farm+common", "common is a word list and not a topic"),
        ("--secret kids+farm", "kids is a word list and not a topic"),
        ("--pairs common", "not one of the built-in names: related"),
    ],
)
def test_a_word_list_s_name_in_the_wrong_place_is_explained(gen, flags, cause):
    assert cause in gen(f"puzzles {flags}", code=2).stderr


@pytest.mark.parametrize("flags", ["--language en+de", "--pairs related+related"])
def test_only_topics_are_joined_with_a_plus(gen, flags):
    assert flags.split()[1] in gen(f"book -o a.pdf --count 1 {flags}", code=2).stderr


def test_each_front_words_an_option_for_itself(gen, write):
    assert "--kind classic" in gen("puzzles --length 8", code=1).stderr
    write("b.toml", "[[sections]]\nlength = 8")
    error = gen("book b.toml -o a.pdf", code=1).stderr
    assert 'Try kind = "classic" or length = 4.' in error and "--" not in error
    write("--count.txt", "cold")
    write("b.toml", '[[sections]]\nsteps = 6\nexclude = "--count.txt"')
    said = gen("book b.toml -o a.pdf", code=2).stderr
    assert "--count.txt: read 1 word" in said and 'Try kind = "classic" or' in said


def test_no_clues_wins_over_a_choice_of_clues(gen, write):
    write("clues.txt", "cold: Chilly")
    gen("puzzles --count 1 --no-clues --clue-style kids --clue-file clues.txt -o a.json")
    assert "clues" not in json.loads(Path("a.json").read_text())["puzzles"][0]
