"""Headless Chromium, in which a page may log no error and ask for nothing but itself."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        pytest.fail("Install Chromium or Chrome, or set CHROMIUM to its path.", pytrace=False)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser):
    """Opens a file. `zoom` is the browser's own, which leaves the page fewer and larger pixels."""
    contexts, faults = [], []

    def open_page(path, fragment="", *, size=(1280, 800), zoom=1, dark=False):
        context = browser.new_context(
            viewport={"width": int(size[0] / zoom), "height": int(size[1] / zoom)},
            device_scale_factor=zoom,
            color_scheme="dark" if dark else "light",
            offline=True,
        )
        contexts.append(context)
        page, own = context.new_page(), (path.as_uri(), "data:")
        page.set_default_timeout(15_000)
        page.on("console", lambda it: it.type == "error" and faults.append(it.text))
        page.on("pageerror", lambda it: faults.append(str(it)))
        page.on("dialog", lambda it: (faults.append(f"a dialog: {it.message}"), it.dismiss()))
        page.on("request", lambda it: it.url.startswith(own) or faults.append(f"a request for {it.url}"))
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
