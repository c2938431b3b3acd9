"""An entry's `calculator` field: what the calculators say about its metric, and do with it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from gmpy2 import mpq

from mcc_core.book.book import Book
from mcc_core.book.needs import Need
from mcc_core.data.names import CELLS
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.parse import parse, parse_condition
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import (
    End,
    FormulaError,
    InExample,
    Input,
    Name,
    Node,
    OfClass,
    keys_in,
    walk,
)

TARGET = Input(Quantity("target"))
_OF_A_MATRIX = ("guessing", "repeats", "set_to")


@dataclass(frozen=True)
class Remark:
    """Words that apply where all the conditions hold."""

    conditions: tuple[Node, ...]
    parts: tuple[str | Node, ...]

    @property
    def trees(self) -> list[Node]:
        return [*self.conditions, *(part for part in self.parts if not isinstance(part, str))]


@dataclass(frozen=True)
class Guidance:
    reading: tuple[Remark, ...] = ()
    flatters: tuple[Remark, ...] = ()
    guessing: Real | None = None
    """The value when predictions are independent of the truth."""
    repeats: Node | None = None
    """What the metric equals on two classes."""
    set_to: tuple[Node, ...] = ()
    """The four cells of a table on which the metric equals the input `target`."""
    listed: bool = True
    """Whether it stands among the metrics, or only on its own page."""

    @property
    def trees(self) -> list[Node]:
        remarks = [tree for remark in (*self.reading, *self.flatters) for tree in remark.trees]
        return [*remarks, *([self.repeats] if self.repeats else []), *self.set_to]


def read_guidance(entry: Entry, book: Book, broken: set[str]) -> tuple[Guidance, list[Problem]]:
    """`broken` are the symbols whose formulas have problems of their own."""
    data = entry.data.get("calculator")
    if data and not (entry.symbol or entry.is_faulty("formula")):
        fault = Fault("a calculator needs a formula", "add `formula`, or remove this")
        return Guidance(), [Problem(entry.document.key_place("calculator"), *fault)]
    if not data or entry.symbol not in book.formulas:
        return Guidance(), []
    reader = _Reader(entry, entry.symbol, book, broken)
    guidance = reader.guidance(data)
    return Guidance() if reader.failed else guidance, reader.problems


@dataclass
class _Reader:
    entry: Entry
    symbol: str
    book: Book
    broken: set[str]
    problems: list[Problem] = field(default_factory=list)
    failed: bool = False

    def guidance(self, data: dict[str, Any]) -> Guidance:
        data = {name: value for name, value in data.items() if value is not None}
        own = self.book.needs(Name(self.symbol))
        for name in data.keys() & _OF_A_MATRIX if own.kind != "matrix" or own.inputs else ():
            self._report((name,), f"`{name}` is for a formula of a matrix alone", "remove it")
        return Guidance(
            self._remarks(data, "reading"),
            self._remarks(data, "flatters"),
            mpq(Fraction(str(data["guessing"]))) if "guessing" in data else None,
            self._repeated(data["repeats"]) if "repeats" in data else None,
            self._table(data["set_to"]) if "set_to" in data else (),
            data.get("listed", True),
        )

    def _remarks(self, data: dict[str, Any], name: str) -> tuple[Remark, ...]:
        return tuple(self._remark(each, (name, i)) for i, each in enumerate(data.get(name, ())))

    def _remark(self, data: dict[str, Any], path: KeyPath) -> Remark:
        conditions = tuple(
            self._tree(text, (*path, "when", index), parse_condition)
            for index, text in enumerate(data.get("when") or ())
        )
        pieces = re.split(r"\{([^{}]*)\}", " ".join(data["say"].split()))
        if any("{" in words or "}" in words for words in pieces[::2]):
            self._report((*path, "say"), "the braces do not pair up", "put each value in {braces}")
        parts = (
            self._tree(piece, (*path, "say")) if index % 2 else piece
            for index, piece in enumerate(pieces)
        )
        return Remark(conditions, tuple(parts))

    def _repeated(self, text: str) -> Node:
        tree = self._tree(text, ("repeats",))
        used = set(keys_in(tree))
        is_another = len(used) == 1 and used <= self.book.formulas.keys() - {self.symbol}
        if not (is_another or self.failed):
            fault = Fault(
                "this must be made from one other metric", "type its symbol, as in `abs(x)`"
            )
            self._report(("repeats",), *fault)
        return tree

    def _table(self, cells: dict[str, str]) -> tuple[Node, ...]:
        formula = self.book.formulas[self.symbol]
        if (formula.low, formula.high) != (0, 1):
            self._report(("set_to",), "only a share can be set", "give the formula `range: [0, 1]`")
        return tuple(self._tree(cells[cell], ("set_to", cell), extra=TARGET) for cell in CELLS)

    def _tree(
        self,
        text: str,
        path: KeyPath,
        read: Callable[[str], Node] = parse,
        extra: Input | None = None,
    ) -> Node:
        own = {extra.text: extra} if extra else {}
        try:
            tree = read(text)
            if self.broken.intersection(keys_in(tree)):
                self.failed = True
                return tree
            tree = self.book.names_for(self.symbol).with_own(own).bind(tree)
            self._refuse_other_data(tree, set(own))
        except FormulaError as error:
            self._report(path, *error.fault, getattr(error, "name", text))
            return Name(self.symbol)
        return tree

    def _refuse_other_data(self, tree: Node, extra: set[str]) -> None:
        for node in walk(tree):
            if isinstance(node, OfClass | InExample | End):
                raise FormulaError(f"`{node.text}` can stand only in a claim", "type a formula")
        needs, own = self.book.needs(tree), self.book.needs(Name(self.symbol))
        needs.refuse_incomplete()
        lacking = [name for name in needs.inputs if name not in {*own.inputs, *extra}]
        lacking += [name for name in needs.columns if name not in own.columns]
        if needs.data and needs.kind != own.kind:
            only_total = needs.data.keys() == {Need.TOTAL} and own.data
            lacking += [] if only_total else needs.data.values()
        if lacking:
            raise FormulaError(
                f"this needs `{lacking[0]}`, which the calculator of `{self.symbol}` lacks",
                "use only what its formula runs on",
            )

    def _report(self, path: KeyPath, message: str, advice: str, at: str = "") -> None:
        self.failed = True
        place = self.entry.document.excerpt("calculator", *path).place(at)
        self.problems.append(Problem(place, message, advice))
