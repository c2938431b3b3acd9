"""From the `formula` field of one entry to a formula in which every name has its meaning."""

import keyword
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any
from unicodedata import is_normalized

from gmpy2 import mpq

from mcc_core.book.binding import Names
from mcc_core.book.formula import (
    METHODS,
    SIDES,
    Convention,
    Form,
    Formula,
    OwnInterval,
    declared_names,
    end_key,
)
from mcc_core.data.names import CELLS, TOTALS
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.parse import parse, parse_condition
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import (
    Call,
    End,
    FormulaError,
    InExample,
    Name,
    Node,
    Number,
    OfClass,
    children,
    domain_of,
    walk,
)

# An entry's own name wins over any other built-in one, so that adding one breaks no entry.
_RESERVED = {
    *CELLS,
    *("sqrt", "log", "exp", "abs", "min", "max", "or_zero", "sum", "mean", "mean_pairs", "of"),
    *("undefined", "given", *keyword.kwlist),
}
_UNREADABLE = Number(Fraction(0), "0")
Data = dict[str, Any]


@dataclass
class FormulaReader:
    entry: Entry
    names: Names
    problems: list[Problem] = field(default_factory=list)
    trees: dict[KeyPath, Node] = field(default_factory=dict)
    """Each expression by its place under `formula`."""

    def __post_init__(self) -> None:
        self._data: Data = self.entry.data["formula"]
        self._symbol: str = self._data["symbol"]

    def formula(self) -> Formula | None:
        data, symbol = self._data, self._symbol
        self._check_name(symbol, ("symbol",), taken=set(TOTALS))
        inputs = self._quantities("inputs", taken=set())
        columns = self._quantities("columns", taken={*inputs, "N"})
        declared = self.names.with_own(declared_names(inputs, columns))
        binary, with_steps = self._form(data, symbol, (), declared)
        multiclass = convention = None
        if many := data.get("multiclass"):
            multiclass, _ = self._form(many, f"{symbol}.multiclass", ("multiclass",), declared)
        if library := data.get("convention"):
            tree = self._tree(library["expression"], declared, ("convention", "expression"))
            convention = Convention(library["by"], tree)
        undefined_when = {
            self._tree(text, with_steps, ("undefined_when", text), parse_condition): words
            for text, words in (data.get("undefined_when") or {}).items()
        }
        has_none = str(data.get("interval")).lower() == "none" and bool(data.get("interval"))
        formula = Formula(
            symbol,
            data.get("label") or symbol.replace("_", " "),
            binary,
            multiclass,
            *self._range(data, ()),
            convention,
            inputs,
            columns,
            undefined_when,
            None if has_none else self._interval(with_steps),
            data.get("why_no_interval") or "" if has_none else None,
            data.get("unit") or "",
        )
        if data.get("why_no_interval") and not has_none:
            self.report(("why_no_interval",), "this needs `interval: none` beside it", "add that")
        return None if self.problems else formula

    def problem(self, path: KeyPath, message: str, advice: str, at: str = "") -> Problem:
        """At the text `at`, in the value at `path` under `formula`."""
        return Problem(self.entry.document.excerpt("formula", *path).place(at), message, advice)

    def report(self, path: KeyPath, message: str, advice: str, at: str = "") -> None:
        self.problems.append(self.problem(path, message, advice, at))

    def _quantities(self, kind: str, taken: set[str]) -> dict[str, Quantity]:
        quantities = {}
        for name, data in declarations(self._data, kind).items():
            path = (kind, name)
            self._check_name(name, path, {*taken, *self.names.symbols})
            low, high = self._range(data, path)
            words = {key: data.get(key) or "" for key in ("label", "description", "unit")}
            default = _exact(data.get("default"))
            quantity = quantities[name] = Quantity(
                name,
                self._symbol,
                **words,
                low=low,
                high=high,
                integer=bool(data.get("integer")),
                default=default,
            )
            if default is not None and not quantity.admits(default):
                self.report(
                    (*path, "default"), "the default is outside the range", f"type {quantity.rule}"
                )
        return quantities

    def _range(self, data: Data, path: KeyPath) -> tuple[Real | None, Real | None]:
        low, high = map(_exact, data.get("range") or (None, None))
        if low is not None and high is not None and low > high:
            self.report((*path, "range"), "the range runs backwards", "type the lower end first")
        return low, high

    def _steps(
        self, data: Data, owner: str, path: KeyPath, names: Names
    ) -> tuple[dict[str, Node], Names]:
        steps = {}
        for name, text in (data.get("where") or {}).items():
            self._check_name(name, (*path, "where", name), {*names.own, *TOTALS, self._symbol})
            steps[f"{owner}.{name}"] = self._tree(text, names, (*path, "where", name))
            names = names.with_own({name: Name(f"{owner}.{name}")})
        return steps, names

    def _form(self, data: Data, owner: str, path: KeyPath, names: Names) -> tuple[Form, Names]:
        steps, names = self._steps(data, owner, path, names)
        same_as = enumerate(data.get("same_as") or [])
        when_zero = (data.get("when_zero") or {}).items()
        form = Form(
            self._tree(data["expression"], names, (*path, "expression")),
            steps,
            tuple(self._tree(text, names, (*path, "same_as", index)) for index, text in same_as),
            {
                self._tree(text, names, (*path, "when_zero", text)): words
                for text, words in when_zero
            },
        )
        for index, tree in enumerate(() if self.problems else form.same_as):
            if tree == form.expression or _repeats(tree, Name(self._symbol)):
                fault = Fault(
                    "this form only repeats the formula", "type an independent one, or none"
                )
                self.report((*path, "same_as", index), *fault)
        return form, names

    def _interval(self, names: Names) -> OwnInterval | None:
        many = (self._data.get("multiclass") or {}).get("interval")
        declared, at = (
            (many, ("multiclass", "interval"))
            if many
            else (self._data.get("interval"), ("interval",))
        )
        if not declared:
            return None
        if many and self._data.get("interval"):
            self.report(at, "the formula has an interval already", "keep one of the two")
        details: Data = declared if isinstance(declared, dict) else {}
        definitions, names = self._steps(details, f"{self._symbol}.interval", at, names)
        ways: dict[str, tuple[KeyPath, Any]] = dict.fromkeys(METHODS, (at, declared))
        if details.get("plain"):
            ways["plain"] = (*at, "plain"), details["plain"]
        methods = {}
        for method, (path, way) in ways.items():
            methods[method], ends = self._method(way, method, names, path)
            keys = (end_key(self._symbol, method, side) for side in SIDES)
            definitions.update(zip(keys, ends, strict=True))
        if not details.get("plain") and details:
            # The same trees under a second key would be sent to the browser twice.
            for side in SIDES:
                definitions[end_key(self._symbol, "plain", side)] = Name(
                    end_key(self._symbol, "default", side)
                )
        placements = None
        if texts := details.get("placements"):
            positive, negative = (
                self._tree(texts[side], names, ("interval", "placements", side))
                for side in ("positive", "negative")
            )
            placements = positive, negative
        return OwnInterval(definitions, methods, placements, from_three_classes=bool(many))

    def _method(
        self, way: str | Data, method: str, names: Names, path: KeyPath
    ) -> tuple[str | Node, list[Node]]:
        """Its name or the call that borrows it, and its ends."""
        if isinstance(way, dict):
            return way["name"], [self._tree(way[side], names, (*path, side)) for side in SIDES]
        call = self._tree(way, names, path)
        if isinstance(call, Name) and call.key in names.symbols:
            call = Call(call, (), call.text)
        if not isinstance(call, Call):
            if call is not _UNREADABLE:
                self.report(
                    path,
                    "this is no interval",
                    "type `none`, a symbol, "
                    "a call such as `other(n=N)`, or `name`, `low` and `high`",
                )
            return "", [call, call]
        keys = (end_key(call.callee.text, method, side) for side in SIDES)
        return call, [Call(Name(key), call.settings, call.text) for key in keys]

    def _tree(
        self, text: str, names: Names, path: KeyPath, read: Callable[[str], Node] = parse
    ) -> Node:
        try:
            if doubt := doubtful_numeral(text, of_matrix=True):
                raise FormulaError(*doubt)
            tree = names.bind(read(text))
        except FormulaError as error:
            self.report(path, *error.fault, getattr(error, "name", ""))
            return _UNREADABLE
        for node in walk(tree):
            if isinstance(node, OfClass | InExample):
                self.report(
                    path,
                    f"`{node.text}` needs a named class or example",
                    "use it in a claim instead",
                )
            elif isinstance(node, End):
                self.report(
                    path, f"`{node.text}` is the end of an interval", "use it in a claim instead"
                )
        self.trees[path] = tree
        return tree

    def _check_name(self, name: str, path: KeyPath, taken: set[str]) -> None:
        # Python's parser would turn a name such as `x²` or `ﬁt` into another.
        if not (name[:1].isalpha() and name.isidentifier() and is_normalized("NFKC", name)):
            fault = Fault(f"`{name}` cannot be a name", "type a letter, then letters, digits or _")
        elif name in _RESERVED or name in taken:
            fault = Fault(f"`{name}` already has a meaning", "choose another name")
        else:
            return
        self.report(path[:-1], *fault, name)


def declarations(formula: Data, kind: str) -> dict[str, Data]:
    """The `inputs` or `columns` of a formula, which may be a plain list of names."""
    declared = formula.get(kind) or {}
    if isinstance(declared, list):
        return {name: {} for name in declared}
    return {
        name: {"description": data} if isinstance(data, str) else data or {}
        for name, data in declared.items()
    }


def _exact(number: float | None) -> Real | None:
    return None if number is None else mpq(str(number))


def _repeats(tree: Node, symbol: Name) -> bool:
    """Whether the tree uses the symbol as it stands, not class by class or with other inputs."""
    if isinstance(tree, Call) or domain_of(tree) in ("classes", "pairs", "thresholds"):
        return False
    return tree == symbol or any(_repeats(child, symbol) for child in children(tree))
