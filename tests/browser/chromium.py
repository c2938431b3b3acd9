"""Finding Chromium, serving it a folder, and probing the accessibility of a page."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from platform import freedesktop_os_release
from threading import Thread

from playwright.sync_api import sync_playwright

AXE = Path(__file__).parents[2] / "browser/node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
FULL = ("chromium", "chromium-browser", "google-chrome")
SHELL = "chromium-headless-shell"


def installed_chromium(names=(*FULL, SHELL)):
    """None means Playwright's own copy."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """The browser that readers have, for timings."""
    return playwright.chromium.launch(executable_path=installed_chromium())


def launch_shell(playwright):
    """Without a window's toolbars, a new page takes less than half the work."""
    return playwright.chromium.launch(executable_path=installed_chromium((SHELL, *FULL)))


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def axe_violations(page, within="html"):
    page.add_script_tag(path=AXE)
    found = page.evaluate("part => axe.run(part, {resultTypes: ['violations']})", within)[
        "violations"
    ]
    return [(rule["id"], node["html"][:160]) for rule in found for node in rule["nodes"]]


def tab_to(page, selector, within):
    for _ in range(within):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus-visible").count():
            return
    raise AssertionError(f"{within} presses of Tab do not reach {selector}")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def install_if_missing():
    with sync_playwright() as playwright:
        if installed_chromium() or Path(playwright.chromium.executable_path).exists():
            return
    if shutil.which("apt-get") and os.geteuid() == 0 and freedesktop_os_release()["ID"] == "debian":
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-qq", "-y", "chromium", SHELL], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install_if_missing()
