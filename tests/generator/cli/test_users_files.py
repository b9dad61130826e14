"""Users' files, through the command."""

import json
from pathlib import Path

import pypdfium2
import pytest

from generator import ladder_length, load_puzzles, save_puzzles
from tests.conftest import shared

TURKISH = "kır\nkar\nkir\nbir\nbin\nbiz\nkız\nkaz\nyaz\n"
PHRASES = [f"{a}{b}" for a in ("getto", "outof", "upthe") for b in ("town", "line", "work", "hand")]
SIX = "boat rain road soap tail wait"
CAKE = "puzzles --start cake --end dish --count 1 --clue-file"


def printed(path):
    pages = pypdfium2.PdfDocument(path)
    return "".join("".join(page.get_textpage().get_text_range().split()) for page in pages)


def test_the_outside_word_files(gen):
    rows = shared("word-files/expected.tsv").read_text("utf-8").splitlines()[1:]
    assert rows
    for name, words in (row.split("\t") for row in rows):
        assert gen("words --words", shared(f"word-files/{name}")).stdout.split() == words.split()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("turkish-capitals.txt", "dil diş kir kır kız kış sık sır şiş"),
        ("word-then-definition.txt", "cake case cash dash dish fish wash wish"),
        ("grid.txt", "boat coat goat light main night pain rain right"),
        ("lettered.txt", "cat hat mat"),
        ("marks.txt", "cat hat mat rat sat"),
        ("nested-levels.json", SIX),
        ("nested-weeks.json", SIX),
        ("word-keys.json", "cat dog"),
        ("hash-first.csv", "cat cow dog"),
        ("long-cell.csv", "cat dog"),
        ("flagged.dic", "cat cot"),
    ],
)
def test_the_outside_faulty_lists(gen, name, words):
    assert gen("words --words", shared(f"faults/{name}")).stdout.split() == words.split()


def test_the_outside_crossword_list_is_screened(gen):
    line, path = "puzzles --count 1 --words", shared("faults/crossword-phrases.txt")
    assert "damn" not in gen(line, path, code=1).output.lower()
    assert "'full'" in gen(line, path, "--allow-offensive").stderr


def test_the_outside_turkish_list(gen):
    path = shared("faults/turkish-lower.txt")
    made = gen("puzzles --start kır --end bin --count 1 --words", path).stdout
    assert "K I R" in made and "B İ N" in made


def test_the_outside_clue_files(gen):
    made = gen(CAKE, shared("faults/clue-arrays.json")).stdout
    assert "Violin holder" in made and "Legal matter" not in made
    said = gen(CAKE, shared("faults/clues-cross-reference.csv")).stderr
    assert "points into a crossword" in said and "holds its answer" in said


def test_phrases_do_not_make_a_list_foreign(gen, write):
    path = write("a.txt", "\n".join(["cold", "cord", "card", "ward", "warm", "crap", *PHRASES]))
    said = gen("puzzles --start cold --end warm --count 1 --words", path).stderr
    assert "'full'" in said and "not English" not in said
    assert "kept out" in gen("puzzles --start crap --words", path, code=2).stderr


def test_a_list_that_may_be_english_is_screened_and_stays_so(gen, write):
    path = write("a.txt", "zqa\nzqb\nzxb\nyxb\ncrap")
    assert "kept out" in gen("puzzles --start crap --words", path, code=2).stderr
    assert "not English" not in gen("puzzles --count 1 -o a.json --words", path).stderr
    save_puzzles(load_puzzles("a.json"), "b.json")
    stored = json.loads(Path("b.json").read_text("utf-8"))["lists"]["vocabulary"]
    assert (stored["english"], stored["screened"]) == (False, True)


def test_turkish_letters_stay_apart_in_print(gen, write):
    line = "puzzles --start KIR --end BİN --count 1 --words"
    made = gen(line, write("a.txt", TURKISH)).stdout
    assert "K I R" in made and "B İ N" in made
    gen(line, "a.txt", "-o", "a.json")
    gen("book a.json -o a.pdf")
    gen("export a.json --format pdf -o out")
    assert "KIRKİRBİRBİN" in printed("out/solution-001.pdf")
    assert "BİN" in printed("a.pdf")


def test_typed_turkish_capitals_are_read_by_the_list(gen, write):
    path = write("a.txt", TURKISH)
    assert "kır" in gen("solve KIR KİR --words", path).stdout
    assert "kır kir bir bin" in gen("ladders KIR --words", path).stdout
    assert "kır kir bir bin" in gen("check KIR BİN --referee", path).stdout
    assert ladder_length("KIR", "KİR", TURKISH.split()) == 2
    write("not.txt", "KIR")
    said = gen("puzzles --start kır --exclude not.txt --words", path, code=2).stderr
    assert "kept out by --exclude" in said


def test_the_summary_names_the_form(gen, write):
    assert "2 words as a table" in gen("words --words", write("a.csv", "1,pig\n2,hen")).stderr
