"""`python -m benchmarks.predictions` prints each table as Markdown."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.predictions.limits import scale, stopping
from benchmarks.predictions.page import Bench
from benchmarks.predictions.peers import csv, formats
from tests.browser.chromium import serving

TABLES = {table.__name__: table for table in (csv, formats, scale, stopping)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site; by default one is built")
    parser.add_argument("--only", choices=TABLES, help="one table")
    arguments = parser.parse_args()
    site = arguments.site
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if not site:
            site = Path(scratch, "site")
            subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "-d", site], check=True)
        with serving(site) as address:
            bench = Bench(playwright, f"{address}calculators/predictions/", Path(scratch))
            for name in [arguments.only] if arguments.only else TABLES:
                print(*TABLES[name](bench), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
