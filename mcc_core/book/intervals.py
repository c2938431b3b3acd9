"""Which interval a formula has: its own, one that it borrows, the general one, or none."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmpy2 import mpq

from mcc_core.book.book import Book
from mcc_core.book.delta import Delta, Range
from mcc_core.book.formula import SIDES, end_key
from mcc_core.data.tables import Tables
from mcc_core.formulas.arithmetic import ONE, Real, Undefined, equal
from mcc_core.formulas.evaluate import Scope
from mcc_core.formulas.exact import EXACT, Values
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import Call, FormulaError, Name, Node
from mcc_core.formulas.vectors import Vector
from mcc_core.messages import gettext

_SCALE_NAMES = {"fisher": "Fisher z", "logit": "logit", "log": "log", "wald": "Wald"}
# Unlike in every way, so that no formula is constant or undefined on all of them by chance.
_PROBES: dict[int, list[tuple[int, ...]]] = {
    2: [(41, 29, 11, 127), (7, 53, 97, 3), (13, 2, 5, 17)],
    3: [(43, 3, 2, 5, 37, 7, 1, 11, 41), (2, 19, 31, 23, 3, 13, 47, 17, 5)],
}


@dataclass(frozen=True)
class Method:
    name: str
    ends: tuple[Node, Node] | None = None
    """Of an entry's own interval. The general one has a scale instead."""
    scale: str = ""
    widened: bool = False

    @property
    def title(self) -> str:
        return f"{self.name}, widened" if self.widened else self.name


class Intervals:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._why_not_general: dict[str, str | None] = {}

    def why_none(self, symbol: str) -> str | None:
        """Completes "it has no interval, because"."""
        return None if self._book.formulas[symbol].interval else self.why_not_general(symbol)

    def why_not_general(self, symbol: str) -> str | None:
        if symbol not in self._why_not_general:
            self._why_not_general[symbol] = self._obstacle(symbol)
        return self._why_not_general[symbol]

    def method(self, symbol: str, asked: str, multiclass: bool = False) -> Method:
        """`asked` is `default`, `plain` or the name of the formula's scale."""
        formula, scale = self._book.formulas[symbol], self.range(symbol).scale
        own = formula.interval and (multiclass or not formula.interval.from_three_classes)
        if own and asked in ("default", "plain"):
            low, high = (Name(end_key(symbol, asked, side)) for side in SIDES)
            return Method(self._own_name(symbol, asked), (low, high))
        if why := self.why_not_general(symbol):
            raise FormulaError(f"`{symbol}` has no such interval, because {why}", "remove it")
        if asked not in ("default", "plain", scale):
            raise FormulaError(
                f"`{symbol}` is on the {scale} scale", f"type `{symbol}_{scale}_low`"
            )
        return Method(_SCALE_NAMES[scale], scale=scale, widened=asked == "default")

    def ends(self, symbol: str, asked: str, scope: Scope[Vector]) -> Sequence[Vector]:
        """On each of the scope's examples. Where the value is undefined, so are they."""
        tables, apply = scope.points, scope.arithmetic.apply
        method = self.method(symbol, asked, tables.multiclass)
        if method.ends:
            ends: Sequence[Vector] = list(map(scope.vector, method.ends))
        else:
            assert isinstance(tables, Tables)
            delta = self.delta(symbol, scope)
            ends = delta.widened(tables) if method.widened else delta.plain(tables)
        value = scope.vector(Name(symbol))
        return [apply("if", apply("defined", value), end, value) for end in ends]

    def delta(self, symbol: str, scope: Scope[Vector]) -> Delta[Vector]:
        return Delta(symbol, self.range(symbol), scope)

    def range(self, symbol: str) -> Range:
        formula = self._book.formulas[symbol]
        return Range(formula.low, formula.high)

    def _own_name(self, symbol: str, asked: str) -> str:
        interval = self._book.formulas[symbol].interval
        assert interval
        way = interval.methods.get(asked, interval.methods["default"])
        return way if isinstance(way, str) else self._own_name(lender_of(way), asked)

    def _obstacle(self, symbol: str) -> str | None:
        book, name = self._book, Name(symbol)
        if (why := book.formulas[symbol].why_no_interval) is not None:
            return why or gettext("its entry says so")
        if book.needs(name).kind != "matrix":
            return gettext("the general method is for formulas of a confusion matrix")
        inputs = book.needs(name).inputs.values()
        for classes in (2, 3) if book.takes_many_classes(name) else (2,):
            once, twice = (self._probe(classes, times, list(inputs)) for times in (1, 2))
            assert isinstance(once.points, Tables)
            if not self.delta(symbol, once).is_smooth(once.points):
                return gettext("its formula has a corner or a step, where the general method fails")
            for a, b in zip(once.values(name), twice.values(name), strict=True):
                if not (isinstance(a, Undefined) or isinstance(b, Undefined) or equal(a, b)):
                    return gettext(
                        "it changes with the number of cases, so it estimates no fixed value"
                    )
        return None

    def _probe(self, classes: int, times: int, inputs: Sequence[Quantity]) -> Scope[Values]:
        counts = [mpq(count * times) for matrix in _PROBES[classes] for count in matrix]
        tables = Tables(EXACT, classes, counts, lambda _: "ABC")
        values = {quantity.name: [typical(quantity)] * tables.size for quantity in inputs}
        return Scope(EXACT, self._book, tables, values)


def lender_of(borrowing: Node) -> str:
    return (borrowing.callee if isinstance(borrowing, Call) else borrowing).text


def typical(quantity: Quantity) -> Real:
    low, high = quantity.low, quantity.high
    if quantity.default is not None:
        return quantity.default
    if high is None:
        return ONE if low is None else low + 1
    if low is None:
        return high - 1
    return high if quantity.integer else (low + high) / 2
