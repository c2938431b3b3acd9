"""Time and memory on the largest files, and how soon a file past a limit is stopped."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks.predictions.cases import MILLION, write_csv
from benchmarks.predictions.page import PLOTS, RESULT, STOPWATCH, Bench, Timing, time_file

REFUSAL = ".vg-refusal, .vg-question"


def peak_megabytes(page: Page) -> float:
    """The most memory that the page's process has held, worker included. Linux only."""
    assert page.context.browser
    listing: Any = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = [process["id"] for process in listing["processInfo"] if process["type"] == "renderer"]
    status = "".join(Path(f"/proc/{pid}/status").read_text() for pid in ids)
    return max(map(int, re.findall(r"VmHWM:\s*(\d+)", status))) / 1024


def scale(bench: Bench) -> Iterator[str]:
    yield "| File | Until | Time | Longest pause | Peak memory |"
    yield "|---|---|--:|--:|--:|"
    for scores, millions in (False, 1), (False, 10), (False, 30), (True, 1), (True, 10):
        files = write_csv(bench.folder, millions * MILLION, scores)
        with bench.page() as page:
            timing = time_file(page, files, PLOTS if scores else RESULT)
            memory = peak_megabytes(page)
        name = f"{millions} million {'scores | plots' if scores else 'labels | result'}"
        pause = f"{1000 * timing.longest_pause:.0f} ms"
        yield f"| {name} | {timing.seconds:.2f} s | {pause} | {memory:.0f} MB |"


def stopping(bench: Bench) -> Iterator[str]:
    write = partial(write_csv, bench.folder)

    def oversized() -> list[Path]:
        (path,) = write(100)
        with path.open("r+") as file:
            file.truncate(2 * 10**9 + 1)
        return [path]

    yield "| Stopped by | Time |"
    yield "|---|--:|"
    for name, make, cause in [
        ("A file over 2 GB", oversized, "2 GB"),
        ("Ids as labels", lambda: write(MILLION, classes=MILLION), "ids"),
        ("101 classes in 10 million rows", lambda: write(10 * MILLION, classes=101), "100"),
        ("20 million scores", lambda: write(20 * MILLION, scores=True), "10,000,000"),
    ]:
        files = make()
        with bench.page() as page:
            timing = time_file(page, files, REFUSAL)
        assert cause in timing.text, timing.text
        yield f"| {name} | {timing.seconds:.3f} s |"
    with bench.page() as page:
        page.set_input_files("input[type=file]", write(30 * MILLION))
        page.evaluate(STOPWATCH, [REFUSAL, "click"])
        page.get_by_role("button", name="Cancel").click()
        yield f"| Cancel | {Timing(*page.evaluate('timing')).seconds:.3f} s |"
