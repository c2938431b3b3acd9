"""Formulas as JSON for the browser. The format is described in docs/architecture.md."""

from collections.abc import Iterable
from typing import Any

from mcc_core.book.book import Book, outside_range
from mcc_core.book.formula import METHODS, Formula
from mcc_core.book.intervals import Intervals, Method
from mcc_core.book.needs import Need
from mcc_core.book.notation import label_of, labels_of, typeset
from mcc_core.book.plot import Curve, Plot
from mcc_core.formulas import reasons
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.mathml import mathml, mathml_with_slots
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import (
    Apply,
    Call,
    Column,
    Input,
    Name,
    Node,
    Number,
    Unless,
    keys_in,
)

Json = dict[str, Any]


def tree_json(node: Node, book: Book, explain: bool = True) -> Json:
    def as_json(child: Node) -> Json:
        return tree_json(child, book, explain)

    match node:
        case Number():
            return {"number": str(node.value)}
        case Name():
            return {"name": node.key}
        case Input():
            return {"input": node.text}
        case Column():
            return {"column": node.text}
        case Call():
            values = dict(node.settings)
            settings = {
                quantity.name: _limits(quantity)
                | {"value": as_json(values[quantity.name]), "reason": outside_range(quantity)}
                for quantity in book.set_by(node)
            }
            return as_json(node.callee) | {"with": settings}
        case Unless():
            # A division by zero is how a tree says "undefined, for this reason".
            failure = {"op": "/", "args": [{"number": "1"}, {"number": "0"}], "reason": node.reason}
            return {"op": "if", "args": [as_json(node.condition), failure, as_json(node.body)]}
    assert isinstance(node, Apply), "only claims can name a class, an example or an end"
    tree: Json = {"op": node.op, "args": list(map(as_json, node.args))}
    if explain and reasons.can_fail(node):
        causes = reasons.causes(node, book).items()
        tree["causes"] = [[tree_json(factor, book, False), words] for factor, words in causes]
        tree["reason"] = reasons.general_reason(node)
    return tree


def formula_json(formula: Formula, book: Book, intervals: Intervals, with_working: bool) -> Json:
    def form(multiclass: bool) -> Json:
        return _form(formula, book, multiclass) if with_working else {"sameAs": [], "working": []}

    symbol, convention = formula.symbol, formula.convention
    kind, needs = book.kind(symbol), book.asked_for(symbol)
    many = kind == "matrix" and book.takes_many_classes(Name(symbol))
    placements = formula.interval and formula.interval.placements

    def interval(multiclass: bool) -> Json | None:
        if intervals.why_none(symbol):
            return None
        methods = (_method(intervals.method(symbol, asked, multiclass), book) for asked in METHODS)
        return dict(zip(("default", "standard"), methods, strict=True))

    differs = formula.interval and formula.interval.from_three_classes
    return {
        "symbol": symbol,
        "label": formula.label,
        "kind": kind,
        **({"unit": formula.unit} if formula.unit else {}),
        **({"whole": True} if formula.is_whole else {}),
        "inputs": list(map(quantity_json, needs.inputs.values())),
        "columns": list(map(quantity_json, needs.columns.values())),
        "range": _doubles(formula.low, formula.high),
        "convention": convention
        and {"by": convention.by, "tree": tree_json(convention.expression, book)},
        "binary": form(multiclass=False),
        "multiclass": form(multiclass=True) | ({"interval": interval(True)} if differs else {})
        if many
        else None,
        "interval": interval(multiclass=False),
        "comparable": not intervals.why_not_general(symbol),
        "placements": placements
        and {
            side: tree_json(tree, book)
            for side, tree in zip(("positive", "negative"), placements, strict=True)
        },
    }


def quantity_json(quantity: Quantity) -> Json:
    return _limits(quantity) | {
        "name": quantity.name,
        "label": label_of(quantity),
        "description": quantity.caption,
        "unit": quantity.unit,
        "default": _text(quantity.default),
    }


def plot_json(plot: Plot, book: Book) -> Json:
    def curve(given: Curve) -> Json:
        tree, ends = tree_json(given.tree, book), _doubles(given.low, given.high)
        return {"label": given.label, "unit": given.unit, "tree": tree, "range": ends}

    return {
        "title": plot.title,
        "over": plot.over,
        "x": curve(plot.x),
        "y": list(map(curve, plot.y)),
        "guide": plot.guide and curve(plot.guide),
        "range": plot.range,
        "setTo": [tree_json(cell, book) for cell in plot.set_to],
        "log": plot.log,
        "steps": plot.steps,
        "multiclass": plot.over == "input" and all(map(book.takes_many_classes, plot.trees)),
        "inputs": list(map(quantity_json, plot.needs.inputs.values())),
        "columns": list(map(quantity_json, plot.needs.columns.values())),
        "summary": plot.summary,
    }


def definitions_json(formulas: Iterable[Formula], book: Book, keys: Iterable[str] = ()) -> Json:
    """The trees of these formulas and keys, and of every symbol and step that they lead to."""
    pending = list(keys)
    for formula in formulas:
        steps = [key for form in formula.forms for key in form.steps]
        ends = formula.interval.definitions if formula.interval else ()
        pending += [formula.symbol, *steps, *ends, *formula.names_used]
    definitions: Json = {}
    while pending:
        key = pending.pop()
        binary, multiclass = book.definition(key, False), book.definition(key, True)
        if key in definitions or binary is None or multiclass is None:
            continue
        definitions[key] = {"binary": tree_json(binary, book)}
        if multiclass is not binary:
            definitions[key]["multiclass"] = tree_json(multiclass, book)
        pending += keys_in(binary) + keys_in(multiclass)
    return definitions


def _doubles(*ends: Real | None) -> list[float | None]:
    return [None if end is None else float(end) for end in ends]


def _limits(quantity: Quantity) -> Json:
    return {"range": [_text(quantity.low), _text(quantity.high)], "integer": quantity.integer}


def _text(value: Real | None) -> str | None:
    return None if value is None else str(value)


def _method(method: Method, book: Book) -> Json:
    if not method.ends:
        return {"name": method.name, "scale": method.scale, "widened": method.widened}
    low, high = (tree_json(end, book) for end in method.ends)
    return {"name": method.name, "low": low, "high": high}


def _form(formula: Formula, book: Book, multiclass: bool) -> Json:
    form, supplied = formula.form(multiclass), {Need.TOTAL}
    if book.kind(formula.symbol) == "matrix":
        supplied |= {Need.MATRIX} if multiclass else {Need.MATRIX, Need.TWO_CLASSES}

    def applies(tree: Node) -> bool:
        """A step that has a value for each row, class or threshold has no line of its own."""
        here = book.needs(tree, multiclass).here
        return here.keys() <= supplied

    lines = {**form.steps, formula.symbol: form.expression}
    return {
        "sameAs": [tree_json(tree, book) for tree in form.same_as if applies(tree)],
        "working": [_line(key, tree, book) for key, tree in lines.items() if applies(tree)],
    }


def _line(key: str, tree: Node, book: Book) -> Json:
    template, slots = mathml_with_slots(tree, labels_of(book))
    return {
        "name": key,
        "left": typeset(Name(key), book),
        "symbolic": mathml(tree, labels_of(book), every_sign=True),
        "template": template,
        "slots": [tree_json(slot, book) for slot in slots],
    }
