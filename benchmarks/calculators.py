"""How fast the calculators answer a keystroke, and how much the binary page has to load."""

import gzip
import random
import statistics
import tempfile
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import launch, serving
from tests.browser.node import DRIVERS
from tests.sites import REPOSITORY, run

KEYSTROKES = 60
PAGES = 5
"""The 95th centile of one page would rest on its three slowest keys."""
OUR_ASSETS = "assets/glossary/"
TIMER = (DRIVERS / "keystrokes.js").read_text()


def main() -> None:
    seed = random.randrange(10**6)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run("mkdocs", "build", "-d", folder, cwd=REPOSITORY).check_returncode()
        browser = launch(playwright)
        with serving(folder) as url:
            print(f"Seed {seed}, Chromium {browser.version}, {PAGES} × {KEYSTROKES} keys.\n")
            print(
                "| Keystroke to result, ms | Laid out | Painted | Painted, 95th centile | Target |"
            )
            print("|---|--:|--:|--:|--:|")
            print(*_speeds(browser, url, random.Random(seed)), sep="\n")
            print("\n| Loaded, kB gzip | Scripts | Styles | Formulas in the page | All | Target |")
            print("|---|--:|--:|--:|--:|--:|")
            print(_weight(browser, url, "calculators/binary/", "60"))
            print(_weight(browser, url, "terms/f1-score/", ""))
            print(_weight(browser, url, "guides/mcc/", ""))


def _speeds(browser: Browser, url: str, draw: random.Random) -> Iterator[str]:
    cell, row = 'input[data-row="1"][data-column="2"]', '[aria-label="score, row 1"]'
    for name, address, field, target in [
        ("2 classes", "calculators/binary/" + _link(2, draw), "input[name=TP]", 16),
        ("100 classes", "calculators/multiclass/" + _link(100, draw), cell, 100),
        ("1,000 rows, with a plot", "terms/roc-curve/" + _rows(1000, draw), row, ""),
    ]:
        keys = []
        for _ in range(PAGES):
            with browser.new_page() as page:
                page.goto(url + address)
                keys += _type(page, field, draw)
        laid_out, painted = zip(*keys, strict=True)
        slow = statistics.quantiles(painted, n=20)[-1]
        times = [statistics.median(laid_out), statistics.median(painted), slow]
        yield f"| {name} | {' | '.join(f'{ms:.1f}' for ms in times)} | {target} |"


def _link(size: int, draw: random.Random) -> str:
    """No cell is 0, so that no mean is cut short by an undefined class or pair."""
    rows = [[draw.randint(1, 5000 if i == j else 99) for j in range(size)] for i in range(size)]
    counts = ";".join(",".join(map(str, row)) for row in rows)
    return f"#v=1&counts={counts}" + "".join(f"&class=c{index}" for index in range(size))


def _rows(size: int, draw: random.Random) -> str:
    actual = ",".join(draw.choices("01", k=size))
    scores = ",".join(f"{draw.random():.4f}" for _ in range(size))
    return f"#v=2&column.actual={actual}&column.score={scores}"


def _type(page: Page, field: str, draw: random.Random) -> list[list[float]]:
    """Types one three-digit count after another over the same cell."""
    page.evaluate(TIMER)
    for number in range(KEYSTROKES):
        if number % 3 == 0:
            page.locator(field).select_text()
        page.keyboard.press(str(draw.randint(1, 9)))
        page.wait_for_function(f"keystrokes.length > {number}")
    assert page.locator("output").first.inner_text() not in ("", "undefined")
    times: list[list[float]] = page.evaluate("keystrokes")
    return times


def _weight(browser: Browser, url: str, path: str, target: str) -> str:
    page = browser.new_page()
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(url + path, wait_until="networkidle")
    ours = [response for response in responses if OUR_ASSETS in response.url]
    groups = [
        [response.body() for response in ours if response.url.endswith(".js")],
        [response.body() for response in ours if response.url.endswith(".css")],
        [text.encode() for text in page.locator(".vg-calculator > script").all_text_contents()],
    ]
    sizes = [sum(len(gzip.compress(body, 6)) for body in group) / 1000 for group in groups]
    page.close()
    return f"| `{path}` | {' | '.join(f'{kb:.1f}' for kb in [*sizes, sum(sizes)])} | {target} |"


if __name__ == "__main__":
    main()
