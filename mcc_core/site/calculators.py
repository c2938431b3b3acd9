"""Giving each calculator on a page its formulas, its examples and its code."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from gmpy2 import mpq

from mcc_core.book.for_browser import definitions_json, formula_json, plot_json
from mcc_core.book.plot import Plot
from mcc_core.entries.entry import Entry
from mcc_core.examples.model import Example
from mcc_core.formulas.tree import keys_in
from mcc_core.site.addresses import root_of
from mcc_core.site.assets import is_offline
from mcc_core.site.calculator_guidance import formulas_quoted, guidance_json
from mcc_core.site.calculator_site import ELEMENT, site_data
from mcc_core.site.publication import Publication


def equip_calculators(markup: str, url: str, site: Publication) -> str:
    def equip(element: re.Match[str]) -> str:
        kind, root, page = element[1], root_of(url), site.options.calculator_examples
        examples = (
            [e for e in site.audit.reviews[page].examples if e.dataset.matrix] if page else []
        )
        plots = [p for p in site.audit.plots.values() if p.is_of_scores and kind == "predictions"]
        data = calculator_data(kind, _metrics(kind, site), plots, examples, root, site)
        if kind == "binary":
            _drop_multiclass_forms(data)
        return element[0] + contents(kind, data, root, site)

    return ELEMENT.sub(equip, markup) if site.metrics else markup


def _drop_multiclass_forms(data: dict[str, Any]) -> None:
    data["metrics"] = [metric | {"multiclass": None} for metric in data["metrics"]]
    data["definitions"] = {
        key: {"binary": forms["binary"]}
        for key, forms in data["definitions"].items()
        if ".multiclass." not in key
    }


def _metrics(kind: str, site: Publication) -> list[Entry]:
    """A file of predictions also has rows, and may have two models to test."""
    on_file = kind == "predictions"
    kinds = ("matrix", "rows") if on_file else ("matrix",)
    tests = site.audit.chosen.roles["paired_test"] if on_file else []
    return [
        entry
        for entry in site.listed_metrics
        if site.book.kind(entry.symbol or "") in kinds or entry.symbol in tests
    ]


def calculator_data(
    kind: str,
    entries: Sequence[Entry],
    plots: Sequence[Plot],
    examples: Sequence[Example],
    root: str,
    site: Publication,
) -> dict[str, Any]:
    formulas = [site.book.formulas[entry.symbol or ""] for entry in entries]
    # The full calculators show the working of a headline alone.
    headlines = site.audit.chosen.headlines or {formula.symbol for formula in formulas}
    intervals = site.audit.reviewer.calculator.intervals
    quoted = formulas_quoted((formula.symbol for formula in formulas), site.audit)
    plotted = (key for plot in plots for tree in plot.trees for key in keys_in(tree))
    return site_data(kind, entries, root, site) | {
        "definitions": definitions_json([*formulas, *quoted], site.book, plotted),
        "metrics": [
            formula_json(
                formula, site.book, intervals, kind == "term" or formula.symbol in headlines
            )
            | _about(entry, root, site)
            | guidance_json(formula.symbol, site.audit)
            for entry, formula in zip(entries, formulas, strict=True)
        ],
        "plots": [plot_json(plot, site.book) for plot in plots],
        "examples": list(_examples(examples)),
    }


def contents(kind: str, data: dict[str, Any], root: str, site: Publication) -> str:
    """What stands inside a calculator's element."""
    assets = root + site.addresses.assets
    return site.templates.render(
        "calculator.html", kind=kind, data=data, assets=assets, offline=is_offline(site.config)
    )


def _about(entry: Entry, root: str, site: Publication) -> dict[str, Any]:
    return {
        "term": entry.term,
        "url": root + site.urls[entry.slug],
        "group": next(iter(entry.tags), "other"),
    }


def _examples(examples: Sequence[Example]) -> Iterator[dict[str, Any]]:
    for example in examples:
        data = example.dataset
        fields: dict[str, Any] = {
            "title": example.title,
            "inputs": {name: str(mpq(value)) for name, value in data.inputs.items()},
        }
        if data.matrix:
            fields["labels"] = data.labels
            fields["rows"] = [list(map(str, row)) for row in data.matrix.rows]
        if data.rows:
            fields["columns"] = {n: list(map(str, v)) for n, v in data.rows.columns.items()}
        yield fields
