"""The calculator on a term's page: of its formula, of its plot, or of both."""

from dataclasses import replace

from markupsafe import Markup

from mcc_core.book.calculator import those_suited
from mcc_core.book.for_browser import quantity_json
from mcc_core.book.needs import Needs, joined
from mcc_core.data.dataset import Dataset
from mcc_core.entries.entry import Entry
from mcc_core.site.addresses import term_source
from mcc_core.site.calculators import calculator_data, contents
from mcc_core.site.catalogue import TERM_CALCULATOR
from mcc_core.site.publication import Publication


def term_calculator(entry: Entry, root: str, site: Publication) -> Markup | None:
    book, plot = site.book, site.audit.plots.get(entry.slug)
    symbol = entry.symbol or (plot.summary if plot else None)
    if not (symbol or plot):
        return None
    plots, shown = [plot] if plot else [], [symbol] if symbol else []
    needs = joined([*map(book.asked_for, shown), *(p.needs for p in plots)])
    of_matrix = (book.kind(symbol) if symbol else needs.kind) == "matrix"
    examples = [
        example
        for example in site.audit.reviews[term_source(entry.slug)].examples
        if (example.dataset.matrix if of_matrix else _has_all(example.dataset, needs))
    ]
    data = calculator_data("term", [site.entry_of[s] for s in shown], plots, examples, root, site)
    data["asked"] = {
        "inputs": list(map(quantity_json, needs.inputs.values())),
        "columns": list(map(quantity_json, needs.columns.values())),
    }
    kind = "matrix" if of_matrix else "formula"
    inside = Markup(contents(kind, data, root, site))
    messages = site.catalogue.texts and f"{root}{site.addresses.assets}/{TERM_CALCULATOR}"
    values = {"kind": kind, "symbol": symbol, "inside": inside, "messages": messages}
    return Markup(site.templates.render("term-calculator.html", **values))


def _has_all(data: Dataset, needs: Needs) -> bool:
    # A part such as `change(recall)` would be refused outside its sum, so ask only about the data.
    if not those_suited([data], replace(needs, here={})):
        return False
    return bool(data.rows or needs.inputs.keys() & data.inputs.keys())
