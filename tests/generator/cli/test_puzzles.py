import csv
import io
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from generator import check, load_puzzles
from tests.conftest import GEN, run_process

CYRILLIC = "КОТ\nрот\nрок\nрак\n"


def test_alone_it_prints_fifty_puzzles_and_then_their_answers(gen):
    result = gen("puzzles")
    puzzles, answers = result.stdout.split("Answers")
    assert puzzles.count("_ _ _ _") == 150
    assert [len(line.split()) for line in answers.strip().splitlines()] == [6] * 50
    assert "'full'" in puzzles and max(map(len, puzzles.splitlines())) < 80
    seed = result.stderr.split("Seed ")[1].strip(".\n")
    assert gen("puzzles --length 4 --count 50 --seed", seed).stdout == result.stdout


@pytest.mark.parametrize("kind", ["full-change", "open", "classic"])
def test_a_seed_gives_the_same_bytes_in_any_process(kind):
    args = f"puzzles --kind {kind} --count 12 --seed 9 --format json".split()
    one, other = (run_process(*args, env={**os.environ, "PYTHONHASHSEED": h}) for h in "12")
    assert one.returncode == 0 and one.stdout == other.stdout


def test_the_extension_gives_the_format(gen):
    for name in ("a.json", "a.CSV", "a.txt"):
        assert gen("puzzles --count 3 --seed 1 -o", name).stdout == ""
    document = json.loads(Path("a.json").read_text())
    assert document["options"] == {"kind": "full-change", "length": 4, "difficulty": "mixed"}
    assert {"overlooked", "dead_ends"} < set(document["puzzles"][0]["difficulty"]["why"])
    solutions = [" ".join(puzzle["solution"]) for puzzle in document["puzzles"]]
    rows = csv.DictReader(Path("a.CSV").read_text().splitlines())
    assert [row["solution"] for row in rows] == solutions
    assert solutions[2] in Path("a.txt").read_text()


def test_too_few_puzzles_writes_nothing(gen, write):
    old = write("a.json", "old")
    error = gen("puzzles --length 8 -o a.json", code=1).stderr
    assert "no full-change puzzles of 8 letters" in error and "--kind classic" in error
    assert old.read_text() == "old"


def test_another_language_is_its_own_referee(gen):
    result = gen("puzzles --words - --length 3 --count 1", input=CYRILLIC)
    assert "Р А К" in result.stdout and "Rarity was not judged" in result.stdout
    assert "read 4 words" in result.stderr and "'full'" not in result.output


def test_own_clues_override_and_stay_text_in_a_spreadsheet(gen, write):
    write("clues.csv", 'word,clue\ncord,"=SUM(A1), tied"\nward,-minus\n')
    write("theme.txt", "card")
    line = "puzzles --start cold --end warm --theme theme.txt --count 1 --clue-file clues.csv"
    (row,) = csv.DictReader(io.StringIO(gen(line, "--format", "csv").stdout))
    assert (row["clue_2"], row["clue_4"]) == ("'=SUM(A1), tied", "'-minus")
    assert row["clue_3"] and "  =SUM(A1), tied" in gen(line).stdout


@pytest.mark.parametrize("kind", ["full-change", "classic"])
def test_replace_changes_only_the_numbered_puzzles_and_keeps_the_rules(gen, write, kind):
    theme, excluded = {"snow", "cold", "gift", "lamp"}, {"slow", "lift"}
    write("theme.txt", "\n".join(theme)), write("no.txt", "\n".join(excluded))
    gen(
        f"puzzles --kind {kind} --count 6 --seed 1 --clues -o a.json"
        " --theme theme.txt --exclude no.txt"
    )
    Path("theme.txt").unlink()
    before = json.loads(Path("a.json").read_text())
    after = json.loads(gen("replace a.json 2 5 --seed 1").stdout)
    for number in (2, 5):
        old, new = before["puzzles"][number - 1], after["puzzles"][number - 1]
        assert set(new["solution"]) not in [set(p["solution"]) for p in before["puzzles"]]
        assert theme & set(new["solution"]) and not excluded & set(new["solution"])
        assert (new["kind"], len(new["rows"])) == (kind, len(old["rows"]))
        assert new["difficulty"]["level"] == old["difficulty"]["level"] and any(new["clues"])
        after["puzzles"][number - 1] = old
    assert after == before
    gen("replace a.json 1 -o a.json")
    assert all(check(puzzle).unique for puzzle in load_puzzles("a.json"))
    assert "1 to 6" in gen("replace a.json 7", code=2).stderr


def test_replace_says_when_nothing_is_left(gen):
    gen("puzzles --words - --length 3 --count 1 -o a.json", input=CYRILLIC)
    assert "puzzle 1 cannot be replaced" in gen("replace a.json 1", code=1).stderr


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_leaves_the_old_file_and_no_traceback(write, tmp_path):
    old, theme = write("a.json", "old"), write("theme.txt", "cold\nwarm\nlamp")
    args = [*GEN, "puzzles", "--kind", "classic", "--count", "900", "--theme", theme, "-o", old]
    with subprocess.Popen(args, stderr=subprocess.PIPE, text=True) as process:
        assert "read 3 words" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == ("Interrupted.", 130)
    assert old.read_text() == "old" and len(list(tmp_path.iterdir())) == 2


def test_a_closed_pipe_is_quiet():
    args = [*GEN, "words", "--words", "full"]
    with subprocess.Popen(args, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"aa"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_clues_for_words_outside_the_vocabulary_are_pointed_out(gen, write):
    write("clues.csv", "cash,Bills and coins\nzzyzx,A road")
    said = gen("puzzles --count 1 --clue-file clues.csv").stderr
    assert "'common' lacks 1 of the 2 clued words, such as 'zzyzx'" in said
