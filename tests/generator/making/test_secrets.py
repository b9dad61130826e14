"""Secret words and finales, from the options to every way of writing them."""

import csv
import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from generator import LadderError, check, generate, load_puzzles
from generator.making.intake import make_request
from generator.making.tally import Tally
from generator.options import Options
from generator.puzzle import boxes_of, sought_words, texts_of
from generator.words.screening import gives_away
from models.chain import move_between
from models.ladder import count_givens, distance, is_whole
from tests.generator.print.read_back import text_of
from wordlists import builtin

BANK = {(pair.start, pair.end): pair for pair in builtin.pairs()}


def assert_spelt(puzzle):
    marked = [(t, p) for t, p in enumerate(puzzle.secret.boxes) if p is not None]
    assert [t for t, _ in marked] == [t for t, row in enumerate(puzzle.rows) if not is_whole(row)]
    assert "".join(boxes_of(puzzle)[t][p] for t, p in marked) == puzzle.secret.text.replace(" ", "")
    assert puzzle.graphemes or all(puzzle.rows[t][p] == "." for t, p in marked)
    for (i, a), (j, b) in combinations(enumerate(boxes_of(puzzle)), 2):
        is_step = move_between(a, b) if puzzle.moves else distance(a, b) == 1
        assert bool(is_step) == (j == i + 1), puzzle.solution
    shown = [
        *filter(is_whole, puzzle.rows),
        *(t for t in texts_of(puzzle) if t != puzzle.secret.text),
    ]
    assert not gives_away(" ".join(shown), sought_words(puzzle)) and check(puzzle)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"kind": "full-change"},
        {"kind": "open"},
        {"kind": "chain"},
        {"phonics": "blends"},
        {"words": "kids", "clues": True},
        {"dialect": "uk", "start": "cold"},
    ],
    ids=str,
)
def test_every_kind_spells_its_secrets(options):
    puzzles = generate(secret="any", count=6, seed=1, **options)
    assert len({each.secret.text for each in puzzles}) == 6
    for puzzle in puzzles:
        assert_spelt(puzzle)
        assert puzzle.secret.clue and (puzzle.settled_by or check(puzzle).unique)
        assert not puzzle.settled_by or puzzle.moves or len(puzzle.secret.letters) > 7


def test_given_secrets_come_once_each_in_order_and_a_long_one_is_clued():
    given = {"Zoë": "Our youngest", "quiz": None, "north pole": None, "Anna": None, "zoe": None}
    with pytest.warns(UserWarning, match="the secret 'quiz': no classic ladder"):
        zoe, pole, anna = generate(secret=given, seed=1)
    for puzzle in (zoe, pole, anna):
        assert_spelt(puzzle)
    assert (zoe.secret.text, zoe.secret.clue, anna.secret.clue) == ("zoe", "Our youngest", None)
    assert check(anna).unique and not anna.clues
    assert pole.settled_by == "clues" and all(pole.clues[1:-1]) and not count_givens(pole.rows)
    (proved,) = generate(secret="reindeer", settled_by="letters", seed=1)
    assert check(proved).unique and not proved.clues


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--secret chrismas", "built-in names: any, animals"),
        ("--secret farm+brids", "brids: there is no such file"),
        ("--secret any --finale", "--secret does not go with --finale"),
        ("--secret anna,tom --count 3", "the secrets make only 2 puzzles"),
        ("--secret r2d2", "only letters can be spelt"),
        ("--secret anna --steps 9", "its 4 letters would take 5 steps"),
        ("--secret anna --exclude anna,", "'anna' is kept out"),
        ("--finale --no-clues", "--finale needs clues"),
    ],
)
def test_a_refusal_names_its_cause(gen, flags, cause):
    code = 2 if "file" in cause or any(w in cause for w in ("names", "go with", "needs")) else 1
    assert cause in gen(f"puzzles {flags} --seed 1", code=code).stderr


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ({"text": "anne"}, "spell 'anna', and not its secret, 'anne'"),
        ({"boxes": [None, 0]}, "a box or null for each"),
        ({"boxes": [0, 0, 0, 0, 0, None]}, "row 1 is not one of its blanks"),
        ({"boxes": [None, 99, 0, 0, 0, None]}, "row 2 is not one of its blanks"),
        ({"boxes": [None] * 6}, "row 2 has no marked box"),
    ],
)
def test_the_gate_checks_the_spelling(gen, edit, fault):
    document = json.loads(gen("puzzles --secret anna --seed 1 --format json").stdout)
    document["puzzles"][0]["secret"] |= edit
    Path("a.json").write_text(json.dumps(document))
    assert fault in gen("check a.json", code=1).stdout
    assert fault in gen("play a.json", code=1).stderr


def test_a_finale_hides_both_ends_behind_a_title_that_fixes_them():
    for puzzle in generate(finale=True, count=60, seed=1):
        pair = BANK[puzzle.solution[0], puzzle.solution[-1]]
        assert puzzle.finale and puzzle.title == pair.title and not "".join(puzzle.rows).strip(".")
        assert all(puzzle.clues[1:-1]) and not puzzle.clues[0] and not puzzle.clues[-1]
        beside = puzzle.solution[1], puzzle.solution[-2]
        assert all(distance(rival, rung) != 1 for rival in pair.rivals for rung in beside)
        assert not gives_away(" ".join(puzzle.clues[1:-1]), puzzle.solution)
        assert check(puzzle).settled_by and not check(replace(puzzle, title=None))


def test_a_setter_s_finale_needs_a_title_or_clues_for_its_ends(gen, write):
    rows = ["ladder,title,clues", "cold warm,Two ways for water to run,", "head tail,,"]
    rows.append("cat cot dot dog,,Purrer|Small bed|Speck|Barker")
    said = gen(f"puzzles --finale --pairs {write('a.csv', chr(10).join(rows))} -o a.json").stderr
    titled, clued = load_puzzles("a.json")
    assert "a finale needs a title, or a clue for each end" in said
    assert titled.finale and clued.clues == ("Purrer", "Small bed", "Speck", "Barker")
    gen("replace a.json 1 -o a.json")
    assert load_puzzles("a.json")[0].finale and load_puzzles("a.json")[0].title == titled.title


@pytest.mark.parametrize("flags", ["--secret animals", "--finale --shuffle-clues"])
def test_both_forms_are_written_everywhere_and_give_nothing_away(gen, flags):
    gen(f"puzzles {flags} --count 2 --seed 1 -o a.json")
    before = load_puzzles("a.json")
    gen("replace a.json 1 --seed 1 -o a.json"), gen("check a.json")
    new, kept = load_puzzles("a.json")
    assert kept == before[1] and new.solution != before[0].solution and new.finale == kept.finale
    assert bool(new.secret) == bool(kept.secret) and (kept.finale or new.secret != before[0].secret)
    gen("worksheet a.json --answers none -o sheet.pdf"), gen("export a.json --format pdf -o out")
    gen("book a.json --printer home -o book.pdf")
    text = gen(f"puzzles {flags} --count 2 --seed 1").stdout
    row = list(
        csv.DictReader(gen(f"puzzles {flags} --count 2 --seed 1 --format csv").stdout.splitlines())
    )[1]
    answer = kept.secret.text if kept.secret else kept.solution[0]
    puzzles, key = text.split("Answers")
    for page in (puzzles, text_of("sheet.pdf"), text_of("out/puzzle-002.pdf")):
        assert not gives_away(page, [answer])
    assert answer in key and answer in text_of("book.pdf").lower()
    if kept.secret:
        assert (row["secret"], row["secret_clue"]) == (kept.secret.text, kept.secret.clue)
        assert kept.secret.clue[:12] in text_of("book.pdf") and "(_)" in puzzles
    else:
        assert (row["finale"], row["start"], row["end"]) == ("true", "", "") and "___" in row[
            "title"
        ]


def test_replacing_keeps_a_secret_of_one_s_own(gen):
    gen("puzzles --secret anna,tom --seed 1 -o a.json"), gen("replace a.json 2 -o b.json")
    old, new = (load_puzzles(name)[1] for name in ("a.json", "b.json"))
    assert new.secret.text == "tom" and new.solution != old.solution


def test_an_earlier_file_s_own_keys_are_not_taken_for_a_secret(gen):
    document = json.loads(gen("puzzles --count 1 --format json").stdout) | {"version": 2}
    document["puzzles"][0] |= {"secret": {"text": "mine", "boxes": []}, "finale": True}
    Path("a.json").write_text(json.dumps(document))
    (puzzle,) = load_puzzles("a.json")
    assert check(puzzle) and puzzle._unknown.keys() == {"v2_secret", "v2_finale"}


def test_a_series_repeats_no_secret_even_when_a_volume_is_gone(gen):
    make = "book --secret spring --kind chain --count 15 --printer home --seed 1"
    gen(f"{make} -o a.pdf"), gen(f"{make} --avoid a.json -o b.pdf")
    first = load_puzzles("a.json")
    Path("a.json").unlink()
    gen(f"{make} --avoid b.json -o c.pdf")
    every = [*first, *load_puzzles("b.json"), *load_puzzles("c.json")]
    assert len({each.secret.text for each in every}) == 45


def test_a_foreign_list_spells_its_own_secrets_and_not_the_bank_s():
    words = ["haus", "maus", "laus", "laut", "haut", "hart", "wart", "wert", "welt", "über", "süß"]
    (puzzle,) = generate(words=words, secret="ala", seed=1)
    assert_spelt(puzzle)
    with pytest.raises(LadderError, match="the search found no"):
        generate(words=words, secret="any", count=1)


def test_a_phrase_is_not_both_a_secret_and_the_ends_of_a_pair():
    (spelt,) = generate(secret="pear tree", seed=1)
    tally = Tally(make_request(Options(pairs="related")), [spelt])
    assert tally.repeats(("pear", "fear", "feat", "feet", "fret", "free", "tree"))


def test_a_word_list_is_no_theme_for_secrets(gen):
    refusal = gen("puzzles --secret any --theme common", code=2).stderr
    assert "common is a word list and not a topic" in refusal and "--words common" in refusal
