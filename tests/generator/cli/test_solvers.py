import json
from pathlib import Path

import pytest

from generator import full_change_ladders
from generator.proving import checking
from models.cpsat import solving

FROM_HARD = {
    "hard bard bird bind bins",
    "hard ward word wood wool",
    "hard herd head dead dean",
    "hard hand band bind bins",
    "hard harp hasp wasp wisp",
}


def test_both_engines_list_every_ladder_sorted(gen):
    result = gen("ladders HARD")
    lines = result.stdout.splitlines()
    assert set(lines) > FROM_HARD and lines == sorted(set(lines))
    assert result.stderr.startswith(f"{len(lines):,} ladders")
    assert gen("ladders hard --engine cpsat").stdout == result.stdout
    assert list(map(" ".join, full_change_ladders("hard"))) == lines
    assert gen("ladders hard --limit 3").stdout.splitlines() == lines[:3]
    to_bins = [line for line in lines if line.endswith("bins")]
    assert gen("ladders hard --to bins --engine cpsat").stdout.splitlines() == to_bins


def test_no_ladder_and_no_word(gen):
    assert "No full-change ladder" in gen("ladders ugly -o a.txt", code=1).stderr
    assert not Path("a.txt").exists()
    assert "Did you mean hard" in gen("ladders hrad", code=2).stderr
    assert "one length" in gen("ladders hard --to cat", code=2).stderr


def test_solve(gen, write):
    write("w.txt", "hot\ndot\ndog\nlot\nlog\ncog")
    result = gen("solve hit cog --words w.txt")
    assert result.stdout == "hit hot dot dog cog\n" and "5 words (4 steps)" in result.stderr
    assert json.loads(gen("solve hit cog --words w.txt --all --levels --format json").stdout) == {
        "length": 5,
        "count": 2,
        "ladders": [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]],
        "levels": [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"]],
    }
    result = gen("solve hit cat --words w.txt --format json", code=1)
    assert json.loads(result.stdout) == {"length": 0, "count": 0, "ladders": []}
    assert "'cat' is not in that list" in result.stderr


def test_a_built_in_name_wins_over_a_file(gen, write):
    write("kids", "Zebra\nyak")
    assert gen("words --words ./kids").stdout == "yak\nzebra\n"
    assert "cat\n" in gen("words --words kids --length 3").stdout


@pytest.mark.parametrize(
    ("rows", "code", "said"),
    [
        ("ours ..t. p... .i.. ...y", 0, "ours outs puts pits pity"),
        ("CAKE ____ ____ ____ dish", 0, "Exactly one answer in 'full'"),
        (".... .... ..sh d... dish", 1, "Several answers"),
        ("cold warm", 1, "cold wold word ward warm"),
        ("cold ugly", 1, "share a letter"),
        ("cold envy", 1, "No answer"),
        ("cold xxxx", 1, "'xxxx' is not in"),
        ("cat cot --kind classic", 0, "cat cot"),
        ("cold ugly --kind classic --referee kids", 1, "not in"),
        ("cold cord card ward warm", 0, "valid ladder"),
        ("cold cord cart wart warm", 1, "step 2: 'cord' to 'cart' changes 2 letters"),
        ("cold bold told toll tall", 1, "step 2: 'bold' to 'told' changes position 1 again"),
        ("cold bold told toll tall --kind classic", 0, "valid ladder"),
        ("cat cot cat", 1, "step 2: 'cat' is used twice"),
        ("cat cxt cot", 1, "step 1: 'cxt' is not in"),
        ("cold ... warm", 2, "row 2"),
        ("cold .... warm --kind open", 2, "5 rows"),
        ("cold", 2, "two or more"),
    ],
)
def test_check_rows(gen, rows, code, said):
    assert said in gen(f"check {rows}", code=code).output


def test_a_limit_is_undecided_not_unique(gen, monkeypatch):
    monkeypatch.setattr(checking, "SEARCH_LIMIT", 1)
    monkeypatch.setattr(solving, "WORK_LIMIT", 1e-9)
    result = gen("check cold .... .... .... .... .... warm --format json", code=3)
    assert json.loads(result.stdout)["unique"] is None


@pytest.mark.parametrize(
    "args",
    [
        ["cold", "warm", "--solution", "cold cord card ward warm"],
        ["cold", "cord", "card", "ward", "warm"],
    ],
)
def test_fix_leaves_the_answer_that_is_meant(gen, args):
    fix = json.loads(gen("check --fix --format json", *args).stdout)["fix"]
    assert fix["added"] == 2
    answers = json.loads(gen("check --format json", *fix["rows"]).stdout)["answers"]
    assert answers == [["cold", "cord", "card", "ward", "warm"]]


def test_fix_refuses_a_solution_that_is_no_answer(gen):
    assert (
        "step 1" in gen("check cold warm --fix --solution cold,card,cord,ward,warm", code=1).stderr
    )


def test_a_file_is_proved_again(gen, write):
    gen("puzzles --count 3 --seed 1 -o a.json")
    assert "3 of 3" in gen("check a.json").stdout
    document = json.loads(Path("a.json").read_text())
    document["puzzles"][0]["solution"][2] = "zzzz"
    rivalled = {
        "rows": ["cold", *["...."] * 3, "warm"],
        "solution": ["cold", "cord", "card", "ward", "warm"],
    }
    document["puzzles"][2].update(rivalled)
    write("a.json", json.dumps(document))
    text = gen("check a.json", code=1).stdout
    assert "Puzzle 1: wrong solution: step 2" in text and "Puzzle 3: more than one" in text
    verdicts = json.loads(gen("check a.json --format json", code=1).stdout)["puzzles"]
    assert [(v["number"], v["unique"]) for v in verdicts] == [(1, False), (2, True), (3, False)]


def test_check_blames_the_right_thing(gen):
    assert "one puzzle file at a time" in gen("check fc.json op.json", code=2).stderr
    assert "step 3" in gen("check cat bat bad cad --fix", code=1).stdout
    assert "step" not in gen("check cold xxxx --kind classic", code=1).stdout
