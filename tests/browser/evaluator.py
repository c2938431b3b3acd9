"""Asking the browser's evaluator, in Chromium, about Python's datasets."""

import json
import subprocess
from functools import cache

from mcc_core.book.for_browser import definitions_json, formula_json, tree_json
from mcc_core.book.intervals import Intervals
from mcc_core.formulas.tree import Name
from tests.browser.node import DRIVERS


@cache
def _driver():
    esbuild = DRIVERS.parent / "node_modules/.bin/esbuild"
    return subprocess.check_output([esbuild, "--bundle", DRIVERS / "parity.js"], text=True)


def as_json(dataset, *, on_doubles=False):
    """Numbers travel as ratios, since JSON would round them."""

    def texts(values):
        return list(map(str, values))

    found = {"inputs": {name: str(value) for name, value in dataset.inputs.items()}}
    if dataset.matrix:
        found |= {"labels": dataset.labels, "counts": list(map(texts, dataset.matrix.rows))}
    if rows := dataset.rows:
        found["columns"] = {name: texts(values) for name, values in rows.columns.items()}
        if rows.weights:
            found["weights"] = texts(rows.weights)
    return found | {"onDoubles": on_doubles}


def ask(page, book, cases, trees=None):
    """Each case is a dataset's JSON and its questions. Call the result for the answers.

    Chromium works meanwhile, so Python can work out what to expect.
    """
    intervals = Intervals(book)
    trees = {symbol: Name(symbol) for symbol in book.formulas} | (trees or {})
    request = {
        "definitions": definitions_json(book.formulas.values(), book),
        "metrics": {s: formula_json(f, book, intervals, False) for s, f in book.formulas.items()},
        "trees": {name: tree_json(tree, book) for name, tree in trees.items()},
        "cases": cases,
    }
    page.add_script_tag(content=_driver())
    start = "json => { window.found = new Promise(setTimeout).then(() => answers(json)) }"
    page.evaluate(start, json.dumps(request))
    return lambda: json.loads(page.evaluate("window.found"))
