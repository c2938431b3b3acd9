"""The `plot` field of an entry: what is drawn against what, and whether that can be done."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mcc_core.book.book import Book
from mcc_core.book.needs import Needs, joined
from mcc_core.book.plot import Curve, Plot
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.load import Glossary
from mcc_core.entries.problem import Problem
from mcc_core.faults import FaultError
from mcc_core.formulas.arithmetic import ONE, ZERO
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import (
    Apply,
    End,
    FormulaError,
    InExample,
    Input,
    Name,
    Node,
    OfClass,
    walk,
)
from mcc_core.messages import gettext, translatable

Tables = Mapping[str, Sequence[Node]]
"""For each symbol that can be swept, the counts at which it has a given value."""

_DATA = {"matrix": "a confusion matrix", "rows": "rows", "inputs": "inputs alone"}


class _PlotError(FaultError):
    def __init__(self, path: KeyPath, message: str, advice: str) -> None:
        super().__init__(message, advice)
        self.path = path


def read_plots(glossary: Glossary, tables: Tables) -> tuple[dict[str, Plot], list[Problem]]:
    """The plots, by their entries' slugs."""
    plots: dict[str, Plot] = {}
    problems: list[Problem] = []
    terms = {entry.symbol: entry.term for entry in glossary.entries if entry.symbol}
    # A broken formula has been reported, and a plot that uses it would only repeat that.
    for entry in () if glossary.broken_symbols else glossary.entries:
        if data := entry.data.get("plot"):
            try:
                plots[entry.slug] = _Reader(entry, data, glossary.book, tables, terms).plot()
            except _PlotError as error:
                problems.append(Problem(entry.document.place("plot", *error.path), *error.fault))
    return plots, problems


@dataclass(frozen=True)
class _Reader:
    entry: Entry
    data: dict[str, Any]
    book: Book
    tables: Tables
    terms: Mapping[str, str]

    def plot(self) -> Plot:
        data, symbol = self.data, self.entry.symbol
        if not (data.get("y") or symbol):
            raise _PlotError((), "this entry has no formula to plot", "name one under `y:`")
        typed = {("x",): data["x"]} | {("y", i): y for i, y in enumerate(data.get("y") or [symbol])}
        if data.get("guide"):
            typed["guide",] = data["guide"]
        curves = {path: self._curve(path, given) for path, given in typed.items()}
        x, guide = curves["x",], curves.get(("guide",))
        y = tuple(curve for path, curve in curves.items() if path[0] == "y")
        over = data.get("over") or self._swept(x)
        needs = joined(self._needs(path, curve.tree, over) for path, curve in curves.items())
        if isinstance(x.tree, Input) and over == "input":
            x = self._as_input(x, y, needs)
        summary = self._summary()
        self._refuse_other_data(needs, summary or symbol)
        return Plot(
            title=data.get("title") or _title(x, y),
            over=over,
            x=x,
            y=y,
            guide=guide,
            range=self._range(x, over),
            set_to=tuple(self.tables[x.tree.text]) if over == "table" else (),
            log=bool(data.get("log")),
            steps=bool(data.get("steps")),
            summary=summary,
            needs=needs,
        )

    def _curve(self, path: KeyPath, given: str | dict[str, str]) -> Curve:
        fields = given if isinstance(given, dict) else {"expression": given}
        try:
            tree = self.book.tree(fields["expression"], self.entry.symbol)
        except FormulaError as error:
            raise _PlotError(path, *error.fault) from None
        if other := next((n for n in walk(tree) if isinstance(n, End | InExample | OfClass)), None):
            raise _PlotError(path, f"only a claim can use `{other.text}`", "plot a formula instead")
        formula = self.book.formulas.get(tree.key) if isinstance(tree, Name) else None
        if not formula:
            return Curve(tree, fields.get("label") or tree.text)
        label = fields.get("label") or self.terms[formula.symbol]
        return Curve(tree, label, formula.unit, formula.low, formula.high)

    def _swept(self, x: Curve) -> str:
        if isinstance(x.tree, Input):
            return "input"
        if isinstance(x.tree, Name) and x.tree.key in self.tables:
            return "table"
        choices = " or ".join(["an input", *(f"`{symbol}`" for symbol in self.tables)])
        advice = f"use {choices}, or add `over: thresholds` or `over: bins`"
        raise _PlotError(("x",), f"`{x.tree.text}` cannot be set, so it cannot be swept", advice)

    def _needs(self, path: KeyPath, tree: Node, over: str) -> Needs:
        needs = self.book.needs(tree)
        if over in ("input", "table"):
            if over == "table" and needs.kind == "rows":
                message = f"`{tree.text}` needs rows, but `x` changes a confusion matrix"
                raise _PlotError(path, message, "plot it against an input")
            return needs
        if over == "bins" and needs.kind == "matrix":
            message = f"`{tree.text}` needs a confusion matrix, but a bin holds rows"
            raise _PlotError(path, message, "use `mean_rows`, or `over: thresholds`")
        inside = tree if over == "thresholds" else Apply("pi", (), "pi")
        scored = self.book.needs(Apply("sum_thresholds", (inside,), f"over: {over}"))
        shares = {"score": Quantity("score", low=ZERO, high=ONE)} if over == "bins" else {}
        return joined([scored, replace(needs, here={}), Needs(columns=shares)])

    def _as_input(self, x: Curve, y: Sequence[Curve], needs: Needs) -> Curve:
        name = x.tree.text
        used = joined(self.book.needs(curve.tree) for curve in y).inputs
        if name not in used:
            hint = did_you_mean(
                name, used, f"use one of {', '.join(used)}" if used else "change `y`"
            )
            raise _PlotError(("x",), f"nothing under `y` depends on `{name}`", hint)
        quantity = needs.inputs[name]
        label = x.label if x.label != name else quantity.description or quantity.label or name
        return Curve(x.tree, label, quantity.unit, quantity.low, quantity.high)

    def _range(self, x: Curve, over: str) -> tuple[float, ...]:
        if over not in ("input", "table"):
            for field in ("range", "log"):
                if self.data.get(field):
                    raise _PlotError(
                        (field,), f"the data set the axes over {over}", f"remove `{field}`"
                    )
            return ()
        ends = self.data.get("range") or (x.low, x.high)
        path, name = ("range",) if self.data.get("range") else ("x",), x.tree.text
        if ends[0] is None or ends[1] is None:
            raise _PlotError(
                path, f"`{name}` has an open range", "add `range: [low, high]` to the plot"
            )
        low, high = float(ends[0]), float(ends[1])
        if low >= high:
            raise _PlotError(path, "the range is empty", "give its lower end first")
        if (x.low is not None and low < float(x.low)) or (
            x.high is not None and high > float(x.high)
        ):
            raise _PlotError(path, f"this goes past the range that `{name}` declares", "narrow it")
        if self.data.get("log") and low <= 0:
            raise _PlotError(
                path, "a log scale cannot reach 0", "give a `range` that starts above it"
            )
        return low, high

    def _summary(self) -> str | None:
        summary: str | None = self.data.get("summary")
        if summary and self.entry.symbol:
            raise _PlotError(("summary",), "the entry's own formula is shown", "remove `summary`")
        if summary and summary not in self.book.formulas:
            hint = did_you_mean(summary, self.book.formulas, "use the symbol of an entry")
            raise _PlotError(("summary",), f"`{summary}` is not a symbol", hint)
        return summary

    def _refuse_other_data(self, needs: Needs, symbol: str | None) -> None:
        kinds = {needs.kind, self.book.kind(symbol)} if symbol else {needs.kind}
        if len(kinds) > 1:
            other = _DATA[self.book.kind(symbol or "")]
            message = f"the plot takes {_DATA[needs.kind]} but `{symbol}` takes {other}"
            raise _PlotError((), message, "give the plot an entry of its own")
        try:
            needs.refuse_incomplete()
        except FormulaError as error:
            raise _PlotError((), *error.fault) from None


def _title(x: Curve, y: Sequence[Curve]) -> str:
    message = translatable("{y} against {x}") if len(y) == 1 else translatable("Values against {x}")
    # Other languages have their own rules for capitals, so there a label stays as it was typed.
    loses_capital = gettext(message) == message and x.label[1:].islower()
    return gettext(message, x=x.label.lower() if loses_capital else x.label, y=y[0].label)
