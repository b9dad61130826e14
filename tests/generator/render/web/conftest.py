import os
import shutil

import pytest


def _without_browser(reason):
    if os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"REQUIRE_BROWSER is set, but {reason}", pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _without_browser("playwright is not installed")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        _without_browser("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="package")
def tab(browser):
    """One tab serves every test, since opening one takes longer than most of them do."""
    page = browser.new_context().new_page()
    page.set_default_timeout(10_000)
    return page


@pytest.fixture
def visit(tab, tmp_path):
    """Opens HTML from disk. The test fails on a console error or a request for anything else."""
    opened, problems = [], []
    listeners = {
        "console": lambda message: message.type == "error" and problems.append(message.text),
        "pageerror": lambda error: problems.append(str(error)),
        "request": lambda sent: sent.url.split("#")[0] in opened or problems.append(sent.url),
    }

    def visit(html, fragment="", width=1000):
        path = tmp_path / f"{len(opened)}.html"
        path.write_text(html, encoding="utf-8")
        opened.append(path.as_uri())
        tab.set_viewport_size({"width": width, "height": 700})
        tab.goto(opened[-1] + fragment)
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield visit
    tab.evaluate("localStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []
