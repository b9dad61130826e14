"""Tours of both pages, which pause in each state that looks or reads differently."""

from dataclasses import replace

from generator.render.web.walk import walk_page
from generator.words.lists import WordList, builtin_list

from .pages import FULL, NO_STORAGE, OPEN, page_of, with_extra


def play_states(visit, text=None):
    html = page_of(replace(FULL, clues=(None, "123", None, None, None)), OPEN, title="7", text=text)
    page = visit(with_extra(html, NO_STORAGE), "#gone")
    yield page
    page.locator("#resume").click()
    page.locator("#example summary").click()
    page.keyboard.type("sane\nsxle\nsole")
    yield page
    page.locator("#clear").click()
    yield page
    page.keyboard.type("??cave")
    yield page
    page.keyboard.type("salesolesold")
    yield page
    page.locator("#next").click()
    page.locator("#outcome").wait_for(state="hidden")
    page.keyboard.type("mash")
    page.locator("#all").click()
    page.locator("#list").wait_for()
    yield page
    visit(html)  # a page on which storage can be cleared


def walk_states(visit, text=None):
    page = visit(walk_page("cold", "warm", builtin_list("standard"), text))
    yield page
    for frame in ("20", "269", "270", "273"):
        page.locator("#slider").fill(frame)
        yield page
    page = visit(walk_page("hit", "cat", WordList("123", ["hot"]), text))
    page.locator("#slider").press("End")
    yield page
