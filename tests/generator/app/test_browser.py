"""A few whole journeys, in a real browser and against the real command."""

from urllib.parse import parse_qs, urlsplit

import pytest

from .conftest import Tab, button, served

MARKUP = '<img src=x onerror="document.title=1">'


def press_on(page, control):
    """Reaches a control with the Tab key alone, and presses Enter."""
    control.wait_for()
    for _ in range(60):
        if control.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail("the keyboard cannot reach it")


def test_a_book_by_keyboard_from_start_to_download(page, address, axe):
    def check():
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.goto(address)
    page.get_by_text("Your projects").wait_for()
    assert "key" not in page.url
    check()
    press_on(page, page.get_by_role("link", name="Puzzle book"))
    page.get_by_label("My own mix").check()
    page.get_by_label("Title").fill(MARKUP)
    check()
    press_on(page, button(page, "Make my book"))
    page.get_by_label("Number of puzzles").fill("four")
    press_on(page, button(page, "Make the puzzles"))
    page.locator("[data-key='0.count'] .problem").wait_for()
    check()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("4")
    press_on(page, button(page, "Make the puzzles"))
    press_on(page, button(page, "Change puzzle 2"))
    page.locator("#puzzle-title").press_sequentially("My own title")
    check()
    press_on(page, button(page, "Download"))
    with page.expect_download() as saved:
        press_on(page, page.get_by_role("link", name="Save Inside pages"))
    assert saved.value.path().read_bytes().startswith(b"%PDF")
    assert f"Title: {MARKUP}" in page.get_by_role("region", name="Upload sheet").inner_text()
    with page.expect_download() as saved:
        press_on(page, page.get_by_role("link", name="Save Sample page 1"))
    assert b"JFIF" in saved.value.path().read_bytes()[:12]
    check()

    page.reload()
    assert page.get_by_role("heading", level=1).inner_text() == MARKUP
    page.get_by_role("tab", name="Cover").press("ArrowRight")
    button(page, "Change puzzle 2").click()
    assert page.locator("#puzzle-title").input_value() == "My own title"
    button(page, "Remove").dblclick()
    page.locator("summary", has_text="3 puzzles").wait_for()


def test_a_themed_preset_is_named_after_its_topic(page, address):
    page.goto(f"{address}#new=book")
    page.get_by_label("Theme", exact=True).select_option("christmas")
    with page.expect_request(lambda request: request.method == "POST") as started:
        button(page, "Make my book").click()
    assert "christmas" in started.value.post_data and "title" not in started.value.post_data


def test_typing_survives_a_killed_server_and_a_second_tab(page, axe, folder):
    with served(folder) as address:
        page.goto(f"{address}#new=pictures")
        button(page, "Start writing").dblclick()
        page.get_by_label("Your ladder").press_sequentially("cold warm")
        page.get_by_label("cold cord card ward warm").check()
        page.locator(".verdict[aria-busy=false]").wait_for()  # until then it is faded
        assert axe(page) == [] and len(list(folder.iterdir())) == 1
        button(page, "Add this puzzle").click()
        button(page, "Change puzzle 1").wait_for()

    page.get_by_label("Your ladder").fill("head tail")
    page.get_by_text("is not running").wait_for()
    other = page.context.new_page()
    with served(folder, urlsplit(address).port) as again:
        other.goto(again)
        page.get_by_text("✓ Saved").wait_for()

        other.goto(page.url)
        assert other.get_by_label("Your ladder").input_value() == "head tail"
        other.get_by_label("Your ladder").fill("cat dog")
        other.get_by_label("cat cot cog dog").wait_for()
        page.get_by_label("Your ladder").fill("cake dish")
        button(page, "Use mine").click()
        page.get_by_text("✓ Saved").wait_for()
        assert "cake dish" in (folder / "my-ladders" / "pictures.toml").read_text()


def test_a_range_of_weekdays_may_pass_through_sunday(page, address, served_folder):
    run = Tab(served_folder).start("daily", "plain", {"0.weekdays": "Fri-Mon wed"}, make=False)
    page.goto(f"{address}#project={run.project['id']}")
    page.get_by_role("tab", name="Dates").click()
    ticked = [box.input_value() for box in page.locator(".ticks :checked").all()]
    assert ticked == ["mon", "wed", "fri", "sat", "sun"]


def test_a_dropped_list_makes_sheets_and_then_a_page_that_plays(page, address, axe):
    """Even when the tab's own store is too full to keep it."""
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto(f"{address}#new=worksheet")
    files = page.evaluate_handle(
        """() => { const held = new DataTransfer();
        held.items.add(new File(["word\\nrain\\ntrain\\nice cream\\n"], "Week 3.csv"));
        return held; }"""
    )
    page.get_by_label("Spelling words").dispatch_event("drop", {"dataTransfer": files})
    page.get_by_text("Read 3 words").wait_for()
    button(page, "Add word").wait_for()
    button(page, "Make my worksheets").click()
    button(page, "Change puzzle 1").wait_for()
    page.get_by_text("so each is a secret word: ice cream").wait_for()
    page.get_by_role("tab", name="Words").click()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert axe(page) == []
    button(page, "Download").click()
    button(page, "Play online").click()
    page.frame_locator("iframe").get_by_text("Start puzzle 1").click()


def test_a_project_is_deleted_restored_saved_as_one_file_and_opened(
    page, address, served_folder, axe, tmp_path
):
    Tab(served_folder).start("book", "own", {"project.title": "Downloads", "0.count": 2})
    page.goto(address)
    button(page, "Delete: Downloads").click()
    button(page, "Undo").click()
    button(page, "Delete: Downloads").click()
    page.get_by_text("was deleted").wait_for()
    page.reload()
    page.get_by_text("Deleted projects").click()
    assert page.get_by_role("link", name="Downloads").count() == 0 and axe(page) == []
    button(page, "Restore: Downloads").dblclick()
    with page.expect_download() as saved:
        button(page, "Save as one file: Downloads").click()
    assert saved.value.suggested_filename == "downloads.zip"
    saved.value.save_as(tmp_path / "Carried.zip")
    page.locator("[type=file]").set_input_files(tmp_path / "Carried.zip")
    page.get_by_text("2 puzzles, ").wait_for()
    assert page.url.endswith("carried%2Fbook")


def test_next_week_s_sheets_ask_for_the_new_words_before_anything_is_made(
    page, address, served_folder, axe
):
    values = {"project.title": "Class 4", "0.theme": {"pasted": "rain, train"}, "0.count": 1}
    week = Tab(served_folder).start("worksheet", "spellings", values)
    page.goto(address)
    button(page.get_by_role("listitem").filter(has_text="Class 4"), "Start next week’s").click()
    button(page, "Make my worksheets").click()
    page.get_by_text("Type or paste your spelling words first").wait_for()
    page.get_by_label("Spelling words").fill("boat\n猫")
    button(page, "Make my worksheets").click()
    page.locator("[data-key='0.theme']").get_by_text("cannot be printed").wait_for()
    assert len(list(served_folder.glob("class-4*"))) == 1 and axe(page) == []
    page.get_by_label("Spelling words").fill("boat, coat")
    page.reload()
    button(page, "Make my worksheets").click()
    button(page, "Change puzzle 1").wait_for()
    week.open(parse_qs(urlsplit(page.url).fragment)["project"][0])
    assert week.saved("0.theme") == {"pasted": "boat, coat"}
    assert {"boat", "coat"} & set(week.ladders[0])
