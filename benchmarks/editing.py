"""The contributor's loop on this site: a check, a build, and an edit under `mkdocs serve`."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.commands import cost_of
from tests.sites import Site

RUNS = 7


def main() -> None:
    with TemporaryDirectory() as scratch:
        site = Site.copy_of_ours(Path(scratch))
        print(f"| This site, median of {RUNS} | seconds |\n|---|--:|")
        for command in ("glossary check", "glossary calc TP=5,FN=5,FP=5,TN=85", "mkdocs build"):
            name = " ".join(command.split()[:2])
            print(f"| `{name}` | {cost_of(command, site.root, RUNS).seconds:.2f} |")
        print(f"| From saving an entry to its page, under `mkdocs serve` | {_edit(site):.2f} |")


def _edit(site: Site) -> float:
    entry, delays = "glossary/recall.yml", []
    with site.served() as (_, logs):
        assert logs("Serving on")
        for _ in range(RUNS):
            time.sleep(3)  # As a person would, it looks at the page first.
            start = time.perf_counter()
            site.write(entry, f"{site.read(entry)}\n".encode())
            assert logs("Reloading browsers")
            delays.append(time.perf_counter() - start)
    return median(delays)


if __name__ == "__main__":
    main()
