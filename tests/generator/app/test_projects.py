import io
import tomllib
import zipfile
from threading import Event

import pytest
from pypdf import PdfReader

from generator import load_puzzles
from generator.app import editor_routes
from tests.conftest import ROOT

from .conftest import Tab

BY_HAND = """\
# My book
title = "Mine"  # keep it short
large-print = false

[[sections]]  # the first
count = 3  # for now

[[sections]]
# the second
title = "More"
count = 2
"""


def pdf_text(content):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


def test_the_command_makes_the_same_book_from_the_app_s_files(book, gen, folder):
    book.ask("values", {"project.design": "classic", "project.language": "de"})
    files, notes = book.downloads()
    gen("book -o b.pdf --cover c.pdf", folder / "steps" / "book.toml")
    names = ("b.pdf", "c.pdf", *(name.replace("steps", "b") for name in list(files)[2:]))
    assert list(files.values()) == [(folder.parent / name).read_bytes() for name in names]
    assert "b-upload.txt" in names
    assert any(note["isWarning"] and "fewer than the 24" in note["text"] for note in notes)
    assert not any(".pdf" in note["text"] or "--" in note["text"] for note in notes)


def test_what_the_command_made_opens_and_keeps_its_comments(tab, gen, folder):
    gen("puzzles --count 2 -o projects/loose.json")
    gen("daily --from 2027-01-04 --days 2 --title Rungs -o projects/run")
    (folder / "mine.toml").write_text(BY_HAND)
    (folder / "other.json").write_text("{}")
    listed = {each["id"]: each["product"] for each in tab.ask("projects")["projects"]}
    assert listed == {"loose": "book", "run/puzzles": "daily", "mine": "book"}
    assert tab.open("run/puzzles").project["values"]["project.title"] == "Rungs"

    tab.open("mine").make()
    tab.ask("values", {"project.title": "Ours", "project.hints": True})
    tab.ask("edit/move-section", {"section": 1, "to": 0})
    text = (folder / "mine.toml").read_text()
    for remark in ("My book", "keep it short", "the first", "for now", "the second"):
        assert f"# {remark}" in text
    first = tomllib.loads(text)["sections"][0]
    assert first.pop("made_from") and first == {
        "title": "More",
        "count": 2,
        "file": "section-2.json",
        "id": 1,
    }
    assert "\n\n\n" not in text and len(tab.ask("projects")["projects"]) == 3


def test_a_change_of_layout_changes_the_preview_and_no_puzzle(book, folder):
    stored = (folder / "steps" / "section-1.json").read_bytes()
    pictures = set()
    for values in (
        {"project.title": "Other"},
        {"project.design": "garden"},
        {"project.trim": "8x10"},
    ):
        book.ask("values", values)
        leaves = book.ask("preview")["pages"]
        assert [p["number"] for leaf in leaves for p in leaf["puzzles"]] == [1, 2, 3, 4, 5, 6]
        pictures.add(book.ask("picture", page=0).data)
    assert len(pictures) == 3 and not book.project["sections"][0]["isStale"]
    assert (folder / "steps" / "section-1.json").read_bytes() == stored


def test_each_edit_is_sound_and_can_be_undone_after_a_restart(book, gen, folder):
    first, states = book.ladders, [book.project["puzzles"]]

    def note():
        states.append(book.project["puzzles"])
        return book.ladders

    book.run("swap/swap", {"number": 2})
    assert note()[1] not in first and book.ladders[2:] == first[2:]
    book.ask("edit/move", {"number": 1, "to": 3})
    assert note()[2] == first[0]
    book.ask("edit/remove", {"number": 6})
    assert first[5] not in note()
    book.run("swap/ban", {"word": (word := first[0][1])})
    assert all(word not in ladder for ladder in note())
    texts = {"title": "T", "clue.1": "A", "clue.2": "B", "clue.3": "C"}
    book.type({book.key(1, name): text for name, text in texts.items()})
    note()
    saved = folder / "steps" / "section-1.json"
    assert load_puzzles(saved)[0].clues == (None, "A", "B", "C", None)
    gen("check", saved)

    later = Tab(folder).open("steps/book")
    for state in reversed(states[:-1]):
        assert later.ask("undo", {})["puzzles"] == state
    assert later.ask("redo", {})["puzzles"] == states[1]


def test_a_puzzle_spoilt_by_hand_is_never_printed_and_can_be_mended(book, folder):
    path = folder / "steps" / "section-1.json"
    path.write_text(path.read_text().replace(f'"{book.ladders[2][2]}"', '"zzzz"'))
    assert 3 in book.open("steps/book").ask("preview")["unsound"]
    assert book.run("publish", {})["problem"] and not book.project["canUndo"]
    book.ask("edit/move", {"number": 1, "to": 2}, 422)
    assert not book.run("swap/mend", {})["problem"] and book.ask("preview")["pages"]


def test_a_wrong_value_is_kept_and_is_named_by_the_app_and_the_command(book, gen, folder):
    book.ask("values", {"project.per_page": "lots", "project.spine": "wide"})
    assert Tab(folder).open("steps/book").project["values"]["project.spine"] == "wide"
    assert book.ask("preview", status=422)["field"] == "project.spine"
    assert "book.toml: 'spine'" in gen("book projects/steps/book.toml -o a.pdf", code=2).stderr


@pytest.mark.parametrize("is_cancelled", [True, False])
def test_long_work_shows_progress_lets_typing_go_on_and_can_be_cancelled(
    book, monkeypatch, is_cancelled
):
    real, resume, before = editor_routes.make_sections, Event(), book.ladders

    def slow(project, reporter, again):
        with reporter.progress(6, "Proving") as tick:
            tick(2)
            resume.wait(10)
        return real(project, reporter, again)

    monkeypatch.setattr(editor_routes, "make_sections", slow)
    book.ask("make", {"again": [0]})
    assert book.ask("task")["done"] == 2
    book.ask("values", {"project.author": "Your Name"})
    book.ask("edit/remove", {"number": 1}, 423)
    if is_cancelled:
        book.ask("cancel", {})
    resume.set()
    while book.ask("task").get("isRunning"):
        pass
    assert (book.open("steps/book").ladders == before) is is_cancelled
    assert book.project["values"]["project.author"] == "Your Name"


def test_the_next_volume_keeps_the_choices_and_repeats_no_earlier_one(book):
    (name,) = book.ask("attach", files={"No.csv": b"cake\nbore\n"})["names"]
    book.ask("values", {"project.exclude": name, "project.isbn": "123"})
    seen = book.ladders
    for volume in (2, 3):
        book.open(book.ask("next", {})["id"]).ask("values", {"project.seed": 1})
        assert not book.make()["problem"] and set(book.ladders).isdisjoint(seen)
        values, seen = book.project["values"], seen + book.ladders
        assert values["project.volume"] == volume and "project.isbn" not in values
        assert book.ask("reading", field="project.exclude")["read"]["shown"] == ["bore", "cake"]


def test_the_next_volume_reads_a_dictionary_by_the_rules_beside_it(book):
    files = {"no.dic": b"2\ncake\nbore/X\n", "no.aff": b"FORBIDDENWORD X\n"}
    book.ask("values", {"project.exclude": book.ask("attach", files=files)["names"][0]})
    assert book.ask("reading", field="project.exclude")["read"]["shown"] == ["cake"]
    book.open(book.ask("next", {})["id"])
    assert book.ask("reading", field="project.exclude")["read"]["shown"] == ["cake"]


def test_a_spelling_list_is_accounted_for_and_stays_whole_after_an_edit(tab):
    tab.start(
        "worksheet",
        "spellings",
        {"0.theme": {"pasted": "rain, train, because, don't"}, "0.count": 2},
    )
    read = tab.ask("reading", field="0.theme")["read"]
    assert read["total"] == 3 and "don't" in read["skipped"][0]
    tab.ask("edit/remove", {"number": 1})
    tab.ask("picture", page=0)
    (sheets,) = tab.downloads()[0].values()
    text = pdf_text(sheets).replace(" ", "")
    assert all(word in text for word in ("rain", "train", "because"))


def test_a_daily_run_keeps_its_dates_through_a_move_and_is_continued(tab):
    tab.start("daily", "plain", {"0.from_": "2027-01-04", "0.days": "3"})
    first = tab.ladders
    tab.ask("edit/move", {"number": 1, "to": 2})
    assert tab.ladders[1] == first[0] and tab.project["puzzles"][1]["date"] == "2027-01-05"
    tab.ask("picture", page=2)
    archive = zipfile.ZipFile(
        io.BytesIO(tab.downloads()[0]["daily-2027-01-04-to-2027-01-06-run.zip"])
    )
    assert {"2027-01-06.svg", "proof.pdf", "puzzles.json"} < set(archive.namelist())
    tab.open(tab.ask("next", {})["id"]).make()
    assert tab.project["puzzles"][0]["date"] == "2027-01-07"


def test_a_move_warns_of_a_week_out_of_order_and_moving_back_does_not(tab):
    week = {"0.weekdays": "mon,tue", "0.week_stars": "3,1"}
    tab.start("daily", "plain", {"0.from_": "2027-01-04", "0.days": 2, "0.seed": 1, **week})
    (warning,) = tab.ask("edit/move", {"number": 1, "to": 2})["warnings"]
    assert "Tuesday, Jan 5 has a harder puzzle than Monday, Jan 4" in warning
    assert tab.ask("edit/move", {"number": 2, "to": 1})["warnings"] == []


def test_a_move_warns_of_an_end_word_that_it_brings_too_close(tab):
    pairs = {"0.pairs": {"pasted": "cold warm\nhead tail\ncold heat"}, "0.keep_order": True}
    dates = {"0.from_": "2027-01-04", "0.days": 40, "0.skip": "2027-01-06..2027-02-11"}
    tab.start("daily", "plain", pairs | dates)
    (warning,) = tab.ask("edit/move", {"number": 3, "to": 2})["warnings"]
    assert warning.startswith("“cold”") and "Jan 4 and Tuesday, Jan 5" in warning
    assert tab.ask("edit/move", {"number": 1, "to": 2})["warnings"] == []


def test_a_setter_sees_the_rivals_and_picks_one(tab):
    tab.start("pictures", "blank", {"project.ladder": "cold -> warm"}, make=False)
    meant = ["cold", "cord", "card", "ward", "warm"]
    verdict = tab.ask("verdict", meant=" ".join(meant))
    assert meant in verdict["answers"] and len(verdict["answers"]) > 1 and verdict["added"]
    tab.ask("edit/add-ladder", {"meant": " ".join(meant)})
    tab.ask("values", {"project.ladder": "cat cot dig dog"})
    assert "step 2" in tab.ask("verdict")["fault"]
    tab.ask("edit/add-ladder", {"meant": ""}, 422)
    for product in ("book", "worksheet", "play", "pictures"):
        assert tab.open(tab.ask("reuse", {"product": product})["id"]).ladders == [tuple(meant)]


def test_a_project_of_version_1_opens_from_an_upload(tab):
    notes = (ROOT / "tests" / "data" / "worksheet-v1.app.toml").read_bytes()
    tab.open(tab.ask("open", files={"Week.app.TOML.txt": notes})["id"])
    assert tab.project["values"] == {"project.title": "Week 1", "0.count": 1, "0.words": "kids"}
    assert tab.project["product"] == "worksheet" and tab.project["banned"] == ["hate"]


def test_a_project_from_a_newer_gen_is_refused(tab):
    problem = tab.ask("open", files={"a.app.toml": b"version = 2"}, status=422)
    assert "a.app.toml: 'version' is 2, from a newer gen" in problem["text"]


def test_the_table_of_ladders_is_the_one_that_the_command_writes(tab, gen, folder):
    line = "puzzles --pairs own.txt --kind chain --theme blight, --words kids --seed 1"
    (folder.parent / "own.txt").write_text("might night light blight")
    gen(f"{line} --language de -o a.csv"), gen(f"{line} -o projects/a.json")
    tab.open(tab.open("a").ask("reuse", {"product": "pictures"})["id"])
    tab.ask("values", {"project.language": "de"})
    table = tab.downloads()[0]["pictures-puzzles.csv"]
    assert table == (folder.parent / "a.csv").read_bytes() and b"Unscramble" not in table
    assert "Unscramble" in (folder / "a.json").read_text()


def test_a_list_that_would_lose_words_is_refused_in_plain_words(tab):
    files = {"week.txt": b"colo(u)r\nboat\ncoat(s)\nroad"}
    text = tab.ask("read-words", files=files, status=422)["text"]
    assert "colo(u)r" in text and "--" not in text and "column" not in text
