"""The entries' `calculator` fields as JSON for a page."""

from collections.abc import Iterable
from typing import Any

from mcc_core.book.book import Book
from mcc_core.book.for_browser import tree_json
from mcc_core.book.formula import Formula, owner_of
from mcc_core.entries.guidance import TARGET, Remark
from mcc_core.entries.guidance_checks import always_repeats
from mcc_core.formulas.tree import Name, keys_in
from mcc_core.site.audit import Audit

Json = dict[str, Any]


def guidance_json(symbol: str, audit: Audit) -> Json:
    """Only the parts that the entry has."""
    book, guidance = audit.glossary.book, audit.guidance[symbol]
    data: Json = {}
    for name, remarks in {"reading": guidance.reading, "flatters": guidance.flatters}.items():
        if remarks:
            data[name] = [_remark(remark, book) for remark in remarks]
    if guidance.guessing is not None:
        data["guessing"] = float(guidance.guessing)
    if repeated := guidance.repeats:
        always = always_repeats(symbol, repeated, book, audit.samples)
        data["repeats"] = {"symbol": keys_in(repeated)[0], "text": repeated.text, "always": always}
    return data


def formulas_quoted(symbols: Iterable[str], audit: Audit) -> list[Formula]:
    """Those that the guidance of these symbols refers to."""
    formulas = audit.glossary.book.formulas
    trees = (tree for symbol in symbols for tree in audit.guidance[symbol].trees)
    owners = dict.fromkeys(owner_of(key) for tree in trees for key in keys_in(tree))
    return [formulas[owner] for owner in owners if owner in formulas]


def what_if(audit: Audit) -> Json | None:
    book, roles = audit.glossary.book, audit.chosen.roles
    if not roles["what_if"]:
        return None
    symbol, metrics = roles["what_if"][0], roles["what_if_metrics"]
    inputs = (q for metric in metrics for q in book.needs(Name(metric)).inputs.values())
    return {
        "symbol": symbol,
        "metrics": metrics,
        "input": next((q.name for q in inputs if q.default is None), TARGET.text),
        "setTo": [tree_json(cell, book) for cell in audit.guidance[symbol].set_to],
    }


def _remark(remark: Remark, book: Book) -> Json:
    return {
        "when": [tree_json(condition, book) for condition in remark.conditions],
        "say": [
            part if isinstance(part, str) else {"tree": tree_json(part, book), "text": part.text}
            for part in remark.parts
        ],
        "twoClasses": not all(map(book.takes_many_classes, remark.trees)),
    }
