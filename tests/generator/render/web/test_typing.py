import pytest

from .pages import FULL, OPEN, focused, is_solved, page_of, puzzle, rows

FRENCH = puzzle("classic", "pate .... .... râpe", "pate pâte râte râpe", "")


def compose(page, *drafts):
    """What an input method or an Android keyboard does: no keys, only text in progress."""
    devtools = page.context.new_cdp_session(page)
    for text in drafts:
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        devtools.send("Input.imeSetComposition", {"text": text, **caret})
    devtools.detach()


def test_keys_move_between_boxes(visit):
    page = visit(page_of(FULL), "#1")
    for key, row, letter in [
        *[("ArrowUp", 2, 1), ("ArrowLeft", 2, 1), ("ArrowRight", 2, 2), ("ArrowDown", 3, 2)],
        *[("End", 3, 4), ("ArrowRight", 4, 1), ("ArrowDown", 4, 1), ("ArrowLeft", 3, 4)],
        *[("Home", 3, 1), ("Enter", 4, 1), ("Enter", 2, 1), ("7", 2, 1), (".", 2, 1)],
    ]:
        page.keyboard.press(key)
        assert focused(page) == f"Row {row}, letter {letter}", key
    assert rows(page) == "SAVE .... .... .... FOLD"


def test_erasing_goes_back_and_spares_givens(visit):
    page = visit(page_of(OPEN), "#1")
    page.keyboard.type("mashm")
    for key, shown in [
        *[("Backspace", "MASH ...T"), ("Backspace", "MAS. ...T"), ("Backspace", "M.S. ...T")],
        *[("ArrowLeft", "M.S. ...T"), ("x", "X.S. ...T"), ("Home", "X.S. ...T")],
        *[("Delete", "..S. ...T"), ("Backspace", "..S. ...T")],
    ]:
        page.keyboard.press(key)
        assert rows(page) == f"MATH {shown} .O.. L...", key


def test_an_android_keyboard_types_overwrites_and_erases(visit):
    page = visit(page_of(FULL), "#1")
    compose(page, *"salx")
    assert rows(page) == "SAVE SALX .... .... FOLD"
    compose(page, *"esol")
    assert rows(page) == "SAVE SALE SOL. .... FOLD"
    erase = """document.activeElement.dispatchEvent(
        new InputEvent("beforeinput", {inputType: "deleteContentBackward", cancelable: true}))"""
    page.evaluate(erase)
    assert rows(page) == "SAVE SALE SO.. .... FOLD"
    compose(page, *"le", "sold")
    assert is_solved(page)


def test_edits_that_cannot_be_cancelled_are_read_from_the_box(visit):
    page = visit(page_of(FULL), "#1")
    page.keyboard.type("s")
    page.keyboard.press("Home")
    page.evaluate("document.execCommand('insertText', false, 'c')")
    assert rows(page) == "SAVE C... .... .... FOLD"
    page.keyboard.press("Home")
    page.evaluate("document.activeElement.select(); document.execCommand('delete')")
    assert rows(page) == "SAVE .... .... .... FOLD"


def test_a_dead_key_waits_for_its_letter(visit):
    page = visit(page_of(FRENCH), "#1")
    page.keyboard.type("p")
    compose(page, "ˆ")
    assert focused(page) == "Row 2, letter 2"
    page.keyboard.insert_text("â")
    page.keyboard.type("tera\u0302te")
    assert rows(page) == "PATE PÂTE RÂTE RÂPE"
    assert is_solved(page)


def test_an_abandoned_dead_key_leaves_nothing(visit):
    page = visit(page_of(FRENCH), "#1")
    compose(page, "´")
    page.get_by_label("Row 3, letter 2").click()
    assert rows(page) == "PATE .... .... RÂPE"
    assert focused(page) == "Row 3, letter 2"


def test_an_input_method_may_reshape_a_letter(visit):
    page = visit(page_of(puzzle("full-change", "가수 .. 감사", "가수 감수 감사", "")), "#1")
    compose(page, "ㄱ", "가", "감")
    page.keyboard.insert_text("감")
    compose(page, "ㅅ", "수")
    page.keyboard.insert_text("수")
    assert rows(page) == "가수 감수 감사"
    assert is_solved(page)


@pytest.mark.parametrize(
    ("ladder", "typed", "shown"),
    [
        ("male maße muße", "maße", "MAẞE"),
        ("кот кит кик", "КИТ", "КИТ"),
        ("σας σος σου", "ΣΟΣ", "ΣΟΣ"),
        ("𐐨𐐩 𐐪𐐩 𐐪𐐫", "𐐪𐐩", "𐐂𐐁"),
    ],
    ids=["German", "Russian", "Greek", "Deseret"],
)
def test_other_alphabets(visit, ladder, typed, shown):
    first, _, last = ladder.split()
    page = visit(page_of(puzzle("classic", f"{first} {'.' * len(first)} {last}", ladder, "")), "#1")
    page.keyboard.type(typed)
    assert rows(page).split()[1] == shown
    assert is_solved(page)


def test_hebrew_runs_from_the_right(visit):
    page = visit(page_of(puzzle("classic", "שיר ... קור", "שיר קיר קור", "")), "#1")
    page.keyboard.press("ArrowLeft")
    assert focused(page) == "Row 2, letter 2"
    first, second, _ = (box.bounding_box()["x"] for box in page.locator("input").all())
    assert first > second
