from dataclasses import replace
from itertools import pairwise

import pytest

from .pages import CLASSIC, FULL, OPEN, focused, is_solved, overflows, page_of, puzzle, rows, texts


@pytest.mark.parametrize(
    ("played", "typed"),
    [
        (FULL, "SALE sole sold fold"),
        (OPEN, "mash mast most lost"),
        (OPEN, "mah mas mst ost"),
        (CLASSIC, "bare bake wake woke"),
    ],
    ids=["full-change", "open", "open, givens left out", "classic"],
)
def test_solved_by_typing(visit, played, typed):
    page = visit(page_of(played), "#1")
    assert not is_solved(page)
    page.keyboard.type(typed)
    assert rows(page) == " ".join(played.solution).upper()
    assert texts(page, "#success") == texts(page, "#announcer") == ["Solved, with no hints!"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sxve", "SXVE is not in the word list."),
        ("sole", "SAVE to SOLE changes 2 letters, not one."),
        ("salesame", "SALE to SAME changes position 3, which has already changed."),
        ("salesave", "SAVE is used twice."),
        ("salesolesolo", "SOLO to FOLD changes 2 letters, not one."),
    ],
)
def test_a_wrong_row_says_why_and_keeps_the_cursor(visit, typed, message):
    page = visit(page_of(FULL), "#1")
    page.keyboard.type(typed)
    row = len(typed) // 4 + 1
    assert texts(page, ".fault") == texts(page, f".rung:nth-child({row}) .fault") == [message]
    assert texts(page, "#announcer") == [f"Row {row}: {message}"]
    assert texts(page, "[data-state=wrong] .mark") == ["✕"]
    assert page.locator("[aria-invalid=true]").count() == 4
    assert focused(page) == f"Row {row}, letter 4"
    page.keyboard.press("Backspace")
    assert texts(page, ".fault") == []


def test_rows_are_judged_from_the_bottom_up_too(visit):
    page = visit(page_of(FULL), "#1")
    page.get_by_label("Row 4, letter 1").click()
    page.keyboard.type("sold")
    assert texts(page, "[data-state=good] .number") == ["4"]
    page.get_by_label("Row 3, letter 1").click()
    page.keyboard.type("bold")
    assert texts(page, ".fault") == ["SOLD to FOLD changes position 1, which has already changed."]


def test_any_answer_counts_and_the_solution_always_does(visit):
    cold = puzzle("full-change", "cold .... .... .... warm", "cold cord card ward warm")
    page = visit(page_of(cold), "#1")
    page.keyboard.type("woldwordworm")
    assert is_solved(page)
    page = visit(page_of(puzzle("classic", "cat ... cot", "cat cxt cot")), "#1")
    page.keyboard.type("cxt")
    assert is_solved(page)


def test_hints_come_in_stages(visit):
    page = visit(page_of(FULL), "#1")
    page.get_by_role("button", name="Hint: position").click()
    assert texts(page, ".hint") == ["Position 3 changes."]
    assert page.locator("#ladder .hinted").get_attribute("aria-label") == "Row 2, letter 3"
    assert rows(page) == "SAVE .... .... .... FOLD"
    page.get_by_role("button", name="Hint: letter").click()
    assert rows(page) == "SAVE ..L. .... .... FOLD"
    page.keyboard.type("?")
    assert rows(page) == "SAVE SALE .... .... FOLD"
    page.keyboard.type("solesold")
    assert texts(page, "#success") == ["Solved, with hints on 1 row."]


def test_a_hint_points_out_a_dead_end(visit):
    page = visit(page_of(FULL), "#1")
    page.keyboard.type("cave?")
    assert texts(page, ".hint") == ["The word is not CAVE. Position 3 changes."]


@pytest.mark.parametrize(
    "played", [OPEN, puzzle("classic", "c.. cot ..g", "cat cot cog")], ids=["open", "blank top row"]
)
def test_hints_alone_solve_a_puzzle(visit, played):
    page = visit(page_of(played), "#1")
    page.keyboard.type("?" * 12)
    assert is_solved(page)


def test_starting_again_can_be_undone(visit):
    page = visit(page_of(FULL), "#1")
    page.keyboard.type("saleso")
    page.get_by_role("button", name="Start again").click()
    assert rows(page) == "SAVE .... .... .... FOLD"
    assert focused(page) == "Row 2, letter 1"
    page.get_by_role("button", name="Undo").click()
    assert rows(page) == "SAVE SALE SO.. .... FOLD"


def test_from_list_to_list_by_keyboard_alone(visit):
    page = visit(page_of(FULL, OPEN))
    assert texts(page, "#list .level") == ["easy"]
    assert texts(page, "#referee") == ["Answers are checked against the word list “full”."]
    page.keyboard.press("Tab")
    assert focused(page) == "Start puzzle 1"
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Puzzle 1").wait_for()
    assert page.url.endswith(f"#{FULL.id}")
    page.keyboard.press("Tab")
    assert focused(page) == "Hint: position"
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("salesolesold\n\n")
    page.get_by_role("heading", name="Puzzle 2").wait_for()
    page.keyboard.type("mash")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    page.locator("#list").wait_for()
    assert texts(page, ".status") == ["Solved", "1 of 4 rows"]
    assert texts(page, "#tally") == ["1 of 2 solved"]
    assert focused(page).startswith("Puzzle 2")


def test_links(visit):
    page = visit(page_of(FULL, OPEN, FULL), f"#{OPEN.id}")
    assert page.title() == "Puzzle 2 · Ladders"
    page.get_by_label("Following puzzle").click()
    page.get_by_role("heading", name="Puzzle 3").wait_for()
    assert visit(page_of(FULL), "#gone").locator("#list").is_visible()


def test_a_puzzle_with_nothing_to_fill_is_solved(visit):
    assert is_solved(visit(page_of(puzzle("classic", "cat cot", "cat cot")), "#1"))


def test_a_screen_reader_hears_the_words_around_a_row_and_its_clue(visit):
    page = visit(page_of(FULL), "#1")
    page.keyboard.type("sa")
    row = page.get_by_role("group", name="Row 2 of 5: s a blank blank, after save")
    assert texts(page, "#" + row.get_attribute("aria-describedby")) == ["Time of lower prices"]
    assert page.get_by_role("img", name="Row 5 of 5: fold").count() == 1


def test_users_text_stays_text(visit):
    odd = "</script><!--<script></title><img src=x>{{script}} {{data}} &amp; \\1 \u2028"
    listed = {"name": odd, "words": list(FULL.solution)}
    header = {"lists": {"vocabulary": listed, "referee": listed}}
    page = visit(
        page_of(replace(FULL, clues=(None, odd, None, None, None), _header=header), title=odd)
    )
    assert texts(page, "#title") == [odd]
    assert odd in texts(page, "#referee")[0]
    page.locator(".card").click()
    page.locator("#ladder").wait_for()
    assert texts(page, ".clue") == [odd]
    assert page.locator("img").count() == 0


def test_sixteen_rows_of_eight_letters_fit_a_phone(visit):
    ladder = ["b" * n + "w" * (8 - n) for n in range(9)]
    ladder += ["m" * n + "b" * (8 - n) for n in range(1, 8)]
    blanks = " ".join([ladder[0], *["." * 8] * 14, ladder[-1]])
    tall = puzzle("classic", blanks, " ".join(ladder), "", clues=["long" * 30] * 16)
    page = visit(page_of(tall, title="Unbroken" * 12), width=360)
    assert not overflows(page)
    page.locator(".card").click()
    page.locator("#ladder").wait_for()
    page.keyboard.insert_text("".join(ladder[1:-2]))
    assert not overflows(page)
    boxes = [box.bounding_box() for box in page.locator(".rung:focus-within .box").all()]
    assert all(box["width"] >= 28 for box in boxes)
    assert all(left["x"] + left["width"] < right["x"] for left, right in pairwise(boxes))
    assert 0 < boxes[0]["y"] < page.locator(".tools").bounding_box()["y"] - boxes[0]["height"]
    page.keyboard.type(ladder[-2])
    assert is_solved(page)
