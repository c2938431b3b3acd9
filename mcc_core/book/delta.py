"""The general interval: the delta method, on a scale that keeps it inside a formula's range.

Everything here works on many matrices at once. docs/intervals.md describes the method.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Generic

from gmpy2 import mpq

from mcc_core.book.binding import LEVEL
from mcc_core.data.tables import Tables
from mcc_core.formulas.arithmetic import ZERO, Real, Undefined, Value
from mcc_core.formulas.evaluate import Scope
from mcc_core.formulas.slopes import Tape, Traced, calculate
from mcc_core.formulas.tree import Name
from mcc_core.formulas.vectors import Arithmetic, Vector

Statistic = Callable[[Tape[Vector], Traced[Vector]], Traced[Vector]]
"""From counts to one value for each matrix."""

_NO_SLOPE = Undefined("the plain method has no interval at the edge of the range")


@dataclass(frozen=True)
class Range:
    low: Real | None
    high: Real | None

    @property
    def scale(self) -> str:
        if self.low is None or self.high is None:
            return "wald" if self.low is self.high else "log"
        return "fisher" if (self.low, self.high) == (-1, 1) else "logit"

    @property
    def move(self) -> tuple[str, str, str]:
        """How `x` moves by `reach` in a straight line on this range's scale.

        These are the place to start from, the step, and the value that the two lead to.
        """
        if self.low is None and self.high is None:
            return "x", "reach", "start + step"
        if self.high is None:
            return "x - low", "reach / start", "low + start * exp(step)"
        if self.low is None:
            return "high - x", "reach / start", "high - start * exp(-step)"
        # Fisher's z is half the logit, so these serve both.
        return (
            "atanh((2*x - low - high) / (high-low))",
            "reach * (high-low) / (2 * (x-low) * (high-x))",
            "(low + high + (high-low) * tanh(start + step)) / 2",
        )


@dataclass(frozen=True)
class Delta(Generic[Vector]):
    symbol: str
    range: Range
    scope: Scope[Vector]
    """Gives the formulas, the inputs and the level."""

    def plain(self, tables: Tables[Vector]) -> Sequence[Vector]:
        [ends] = self._around(self._on_matrix(tables.classes), self.range, tables.counts)
        return ends

    def widened(self, tables: Tables[Vector]) -> Sequence[Vector]:
        """The smallest that holds the estimate, and the plain interval with and without padding."""
        padded = self._padded(tables.counts, tables.in_use, tables.classes, dimensions=2)
        both = self._around(self._on_matrix(tables.classes), self.range, tables.counts, padded)
        return self._hull(self.scope.vector(Name(self.symbol)), *both)

    def difference(self, cube: Vector, classes: int) -> Sequence[Vector]:
        """A less B with its ends, from the counts of truth × A × B. For a ratio, of logarithms."""
        arithmetic, (low, high) = self.scope.arithmetic, (self.range.low, self.range.high)
        span = Range(None, None) if low is None or high is None else Range(low - high, high - low)
        by_b = [(i * classes + a) * classes + b for i, b, a in product(range(classes), repeat=3)]

        def matrices(tape: Tape[Vector], counts: Traced[Vector]) -> list[Traced[Vector]]:
            orders = counts, tape.pick(counts, classes**3, by_b)
            return [tape.fold("sum", order, classes) for order in orders]

        def statistic(tape: Tape[Vector], counts: Traced[Vector]) -> Traced[Vector]:
            a, b = (self._on_matrix(classes)(tape, matrix) for matrix in matrices(tape, counts))
            if self.range.scale != "log":
                return tape.apply("-", a, b)
            bound = tape.repeat(tape.vector([high if low is None else low]), tape.size(a))
            # Below an upper end, the larger value is the one with less room.
            text = "log((bound-b) / (bound-a))" if low is None else "log((a-bound) / (b-bound))"
            return calculate(tape, text, a=a, b=b, bound=bound)

        tape = Tape(arithmetic)
        both = arithmetic.apply("+", *(matrix.vector for matrix in matrices(tape, Traced(cube))))
        padded = self._padded(cube, Tables(arithmetic, classes, both).in_use, classes, dimensions=3)
        estimate = statistic(tape, Traced(cube)).vector
        if self.range.scale == "log":  # Padding pulls a ratio of small counts far towards 1.
            ends = self._hull(estimate, *self._around(statistic, span, cube, padded))
        else:
            [ends] = self._around(statistic, span, padded)
        return estimate, *(calculate(arithmetic, "0*x + end", x=estimate, end=end) for end in ends)

    def is_smooth(self, tables: Tables[Vector]) -> bool:
        counts = Traced(tables.counts, varies=True)
        return self._on_matrix(tables.classes)(Tape(self.scope.arithmetic), counts).is_smooth

    def _on_matrix(self, classes: int) -> Statistic[Vector]:
        def statistic(tape: Tape[Vector], counts: Traced[Vector]) -> Traced[Vector]:
            tables = Tables(tape, classes, counts, lambda _: [str(i + 1) for i in range(classes)])
            times = tables.size // self.scope.points.size
            inputs = {name: tape.repeat(Traced(v), times) for name, v in self.scope.inputs.items()}
            scope = Scope(tape, self.scope.definitions, tables, inputs)
            return scope.vector(Name(self.symbol))

        return statistic

    def _around(
        self, statistic: Statistic[Vector], span: Range, *versions: Vector
    ) -> list[list[Vector]]:
        """The plain ends for each version of the counts, of which one pass serves all."""
        arithmetic, times = self.scope.arithmetic, len(versions)
        cells = arithmetic.size(versions[0]) // self.scope.points.size
        counts = _in_turn(arithmetic, versions, cells)
        tape, traced = Tape(arithmetic), Traced(counts, varies=True)
        value = statistic(tape, traced)
        slopes = tape.slopes(value, traced)
        variance = arithmetic.fold("sum", arithmetic.apply("*", slopes, slopes), cells, counts)
        level = arithmetic.repeat(self.scope.inputs[LEVEL.name], times)
        text = "normal_quantile((1 + level)/2) * sqrt(variance)"
        reach = calculate(arithmetic, text, variance=variance, level=level)
        ends = self._moved(value.vector, reach, span, times)
        return [[arithmetic.pick(end, times, [place]) for end in ends] for place in range(times)]

    def _moved(self, x: Vector, reach: Vector, span: Range, times: int) -> list[Vector]:
        arithmetic, (start, step, end) = self.scope.arithmetic, span.move
        bounds = (ZERO if bound is None else bound for bound in (span.low, span.high))
        low, high = (_like(self.scope, bound, times) for bound in bounds)
        names = {"x": x, "reach": reach, "low": low, "high": high}
        names["start"] = calculate(arithmetic, start, **names)
        up, none = calculate(arithmetic, step, **names), _like(self.scope, _NO_SLOPE, times)
        down = arithmetic.apply("neg", up)
        ends = (calculate(arithmetic, end, step=signed, **names) for signed in (down, up))
        return [arithmetic.apply("if", arithmetic.apply("defined", e), e, none) for e in ends]

    def _hull(
        self, estimate: Vector, plain: Sequence[Vector], padded: Sequence[Vector]
    ) -> list[Vector]:
        apply = self.scope.arithmetic.apply
        return [
            apply(extreme, estimate, apply("if", apply("defined", narrow), narrow, wide), wide)
            for extreme, narrow, wide in zip(("min", "max"), plain, padded, strict=True)
        ]

    def _padded(self, counts: Vector, in_use: Vector, classes: int, dimensions: int) -> Vector:
        """With two more cases, spread evenly over the cells of the classes that are in use."""
        arithmetic = self.scope.arithmetic
        number = arithmetic.repeat(arithmetic.fold("sum", in_use, classes), classes)
        names = {
            "used": in_use,
            "number": number,
            "every": _like(self.scope, mpq(classes), classes),
        }
        share = calculate(arithmetic, "used/number if number > 1 else 1/every", **names)
        padding = _like(self.scope, mpq(2), classes**dimensions)
        for places in zip(*product(range(classes), repeat=dimensions), strict=True):
            padding = arithmetic.apply("*", padding, arithmetic.pick(share, classes, places))
        return arithmetic.apply("+", counts, padding)


def _in_turn(arithmetic: Arithmetic[Vector], vectors: Sequence[Vector], width: int) -> Vector:
    """The first group of each vector, then the second of each, and so on."""
    if (times := len(vectors)) == 1:
        return vectors[0]
    places = [at for first in range(times) for at in range(first, width * times, times)]
    return arithmetic.pick(arithmetic.interleave(*vectors), width * times, places)


def _like(scope: Scope[Vector], value: Value, times: int) -> Vector:
    return scope.arithmetic.repeat(scope.constant(value), times)
