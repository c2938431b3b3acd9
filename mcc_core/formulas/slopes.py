"""Differentiating a tree by all of its data in one backward pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import Generic

from gmpy2 import mpq

from mcc_core.formulas.arithmetic import ONE, Value
from mcc_core.formulas.parse import parse
from mcc_core.formulas.tree import Apply, FormulaError, Node, Number
from mcc_core.formulas.vectors import Arithmetic, Explain, Locate, Vector

_PARTIALS: dict[str, tuple[str | None, ...]] = {
    "+": ("1", "1"),
    "-": ("1", "-1"),
    "*": ("b", "a"),
    "/": ("1/b", "-y/b"),
    "**": ("b * a**(b - 1)", "y * log(a)"),
    "neg": ("-1",),
    "sqrt": ("1/(2*y)",),
    "exp": ("y",),
    "log": ("1/a",),
    "log2": ("1/(a*log(2))",),
    "log10": ("1/(a*log(10))",),
    "sin": ("cos(a)",),
    "cos": ("-sin(a)",),
    "tan": ("1 + y*y",),
    "atan": ("1/(1 + a*a)",),
    "tanh": ("1 - y*y",),
    "atanh": ("1/(1 - a*a)",),
    "normal_cdf": ("exp(-a*a/2) / sqrt(8*atan(1))",),
    "normal_quantile": ("exp(y*y/2) * sqrt(8*atan(1))",),
    "or_zero": ("defined",),
    "if": (None, "a", "1 - a"),
    "scale": ("b", "a"),
    "unless": ("0", "1"),
    "nonzero": ("0",),
}
"""The slope of the result `y` in each operand `a`, `b`. Any other operation is not smooth."""


@dataclass(eq=False, slots=True)
class Traced(Generic[Vector]):
    vector: Vector
    varies: bool = False
    """Whether it depends on what is being differentiated by."""
    is_smooth: bool = True
    slope: Vector | None = None
    """Of the final result in this vector, once the backward pass has reached it."""


class Tape(Generic[Vector]):
    """An arithmetic that records what another does, so that slopes can be carried back."""

    def __init__(self, base: Arithmetic[Vector]) -> None:
        self._base = base
        self._steps: list[tuple[Traced[Vector], Traced[Vector], Callable[[Vector], Vector]]] = []
        """Each a result, an operand, and how to turn the result's slope into the operand's."""

    def slopes(self, result: Traced[Vector], by: Traced[Vector]) -> Vector:
        """The slope, in each value of `by`, of the one result that it bears on."""
        result.slope = self._base.repeat(self._base.vector([ONE]), self.size(result))
        for later, earlier, back in reversed(self._steps):
            if later.slope is not None:
                slope = back(later.slope)
                known = earlier.slope
                earlier.slope = slope if known is None else self._base.apply("+", known, slope)
        return calculate(self._base, "0", like=by.vector) if by.slope is None else by.slope

    def vector(self, values: Sequence[Value]) -> Traced[Vector]:
        return Traced(self._base.vector(values))

    def values(self, vector: Traced[Vector]) -> Sequence[Value]:
        return self._base.values(vector.vector)

    def size(self, vector: Traced[Vector]) -> int:
        return self._base.size(vector.vector)

    def apply(
        self, op: str, *operands: Traced[Vector], explain: Explain | None = None
    ) -> Traced[Vector]:
        vectors = [operand.vector for operand in operands]
        result = Traced(self._base.apply(op, *vectors, explain=explain))
        names = dict(zip("ab", vectors, strict=False), y=result.vector)
        for operand, partial in zip_longest(operands, _PARTIALS.get(op, ())):
            if partial is None and (operand.varies or not operand.is_smooth):
                result.is_smooth = False
            elif partial and partial != "0":
                self._record(result, operand, self._chain_rule(partial, names))
        return result

    def fold(
        self,
        op: str,
        vector: Traced[Vector],
        width: int,
        weights: Traced[Vector] | None = None,
        locate: Locate | None = None,
    ) -> Traced[Vector]:
        base, mask = self._base, weights.vector if weights else None
        result = Traced(base.fold(op, vector.vector, width, mask, locate))
        result.is_smooth = op == "sum" or not vector.varies

        def back(slope: Vector) -> Vector:
            spread = base.repeat(slope, width)
            return spread if mask is None else base.apply("scale", mask, spread)

        return self._record(result, vector, back)

    def repeat(self, vector: Traced[Vector], times: int) -> Traced[Vector]:
        result = Traced(self._base.repeat(vector.vector, times))
        return self._record(result, vector, lambda slope: self._base.fold("sum", slope, times))

    def pick(self, vector: Traced[Vector], width: int, places: Sequence[int]) -> Traced[Vector]:
        result = Traced(self._base.pick(vector.vector, width, places))
        return self._record(result, vector, lambda slope: self._base.scatter(slope, width, places))

    def scatter(self, vector: Traced[Vector], width: int, places: Sequence[int]) -> Traced[Vector]:
        result = Traced(self._base.scatter(vector.vector, width, places))
        return self._record(result, vector, lambda slope: self._base.pick(slope, width, places))

    def interleave(self, *vectors: Traced[Vector]) -> Traced[Vector]:
        result = Traced(self._base.interleave(*(vector.vector for vector in vectors)))
        for place, vector in enumerate(vectors):
            self._record(result, vector, self._picking(len(vectors), place))
        return result

    def change(self, vector: Traced[Vector], width: int) -> Traced[Vector]:
        raise FormulaError(
            "thresholds cannot be differentiated", "give the formula its own interval"
        )

    def running_totals(self, keys: Traced[Vector], *vectors: Traced[Vector]) -> tuple[()]:
        raise FormulaError(
            "thresholds cannot be differentiated", "give the formula its own interval"
        )

    def _record(
        self, result: Traced[Vector], operand: Traced[Vector], back: Callable[[Vector], Vector]
    ) -> Traced[Vector]:
        result.is_smooth &= operand.is_smooth
        if operand.varies:
            result.varies = True
            self._steps.append((result, operand, back))
        return result

    def _picking(self, width: int, place: int) -> Callable[[Vector], Vector]:
        return lambda slope: self._base.pick(slope, width, [place])

    def _chain_rule(self, partial: str, names: dict[str, Vector]) -> Callable[[Vector], Vector]:
        base = self._base
        if partial == "1":
            return lambda slope: slope
        if partial == "-1":
            return lambda slope: base.apply("neg", slope)
        if partial == "defined":
            return lambda slope: base.apply("scale", base.apply("defined", names["a"]), slope)
        # A part that the result ignores may have no slope, and `scale` keeps it from mattering.
        return lambda slope: base.apply("scale", slope, calculate(base, partial, **names))


def calculate(arithmetic: Arithmetic[Vector], text: str, **names: Vector) -> Vector:
    """One of the generator's own small expressions, on vectors of one length."""
    size = arithmetic.size(next(iter(names.values())))

    def value(node: Node) -> Vector:
        if isinstance(node, Apply):
            return arithmetic.apply(node.op, *map(value, node.args))
        if isinstance(node, Number):
            return arithmetic.repeat(arithmetic.vector([mpq(node.value)]), size)
        return names[node.text]

    return value(_parsed(text))


_parsed = cache(parse)
