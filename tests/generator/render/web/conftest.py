import os
import shutil
import socket
from importlib import import_module

import pytest


def _without_browser(reason):
    if os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"REQUIRE_BROWSER is set, but {reason}", pytrace=False)
    pytest.skip(reason)


def _package(name):
    try:
        return import_module(name)
    except ImportError:
        _without_browser(f"{name.split('.')[0]} is not installed")


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or _without_browser(f"none of {', '.join(names)} is on PATH")


@pytest.fixture(scope="package")
def browser():
    sync_playwright = _package("playwright.sync_api").sync_playwright
    # The shell has no window to draw, and takes half the time.
    chromium = _program("chromium-headless-shell", "chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """Driven by Marionette, since Playwright needs its own build of Firefox."""
    marionette = _package("marionette_driver.marionette")
    program, folder = _program("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    driver = marionette.Marionette(
        bin=program,
        port=port,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


@pytest.fixture(scope="package")
def axe():
    return _package("axe_playwright_python.sync_playwright").Axe()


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

    def visit(html, fragment="", width=1000, height=700):
        path = tmp_path / f"{len(opened)}.html"
        path.write_text(html, encoding="utf-8")
        opened.append(path.as_uri())
        tab.set_viewport_size({"width": width, "height": height})
        tab.goto(opened[-1] + fragment)
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield visit
    tab.evaluate("localStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []
