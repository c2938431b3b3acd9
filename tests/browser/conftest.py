"""Real Chromium, against built sites served from this machine."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_shell, serving

# Long, so that a busy machine fails no test.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_shell(playwright)


@pytest.fixture(scope="session")
def serve():
    """Serves a folder, and returns its address with a closing slash."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder))


@pytest.fixture(scope="session")
def site_url(serve, built_site):
    return serve(built_site)


@pytest.fixture
def open_page(browser, request):
    """Opens an address, or a path of the real site. Options are those of Playwright's contexts.

    A script error or a request to another host fails the test.
    """
    contexts, faults = [], []

    def watch(sent):
        if not sent.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")):
            faults.append(f"request to {sent.url}")

    def opened(address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", watch)
        page.goto(address if "://" in address else request.getfixturevalue("site_url") + address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
