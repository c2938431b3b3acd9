"""Timing the page in a new browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, Playwright

from tests.browser.chromium import launch

RESULT, PLOTS = "output[name=MCC]", "output[name=AUC]"

STOPWATCH = """([selector, type]) => {
  window.timing = new Promise((resolve) => addEventListener(type, () => {
    const start = performance.now();
    let [last, pause] = [start, 0];
    const frame = () => {
      const now = performance.now();
      [pause, last] = [Math.max(pause, now - last), now];
      requestAnimationFrame(frame);
    };
    frame();
    new MutationObserver((_, observer) => {
      const found = document.querySelector(selector);
      if (!found) return;
      observer.disconnect();
      found.getBoundingClientRect();
      const end = performance.now();
      resolve([(end - start) / 1000, Math.max(pause, end - last) / 1000, found.textContent]);
    }).observe(document.body, {subtree: true, childList: true});
  }, {capture: true, once: true}));
}"""


@dataclass(frozen=True)
class Timing:
    """From the reader's act until what they wait for is laid out on the page."""

    seconds: float
    longest_pause: float
    text: str


@dataclass(frozen=True)
class Bench:
    playwright: Playwright
    address: str
    folder: Path

    @contextmanager
    def page(self) -> Iterator[Page]:
        """A new browser, so that nothing is compiled or held from an earlier file."""
        with launch(self.playwright) as browser:
            page = browser.new_page()
            page.goto(self.address, wait_until="networkidle")
            yield page


def time_file(page: Page, files: list[Path], selector: str) -> Timing:
    page.evaluate(STOPWATCH, [selector, "change"])
    page.set_input_files("input[type=file]", files)
    return Timing(*page.evaluate("timing"))
