"""Tables of rows as formulas see them: row by row, or as the 2×2 table at each threshold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from gmpy2 import mpq

from mcc_core.data.names import THRESHOLD_COLUMNS
from mcc_core.data.tables import TwoByTwo
from mcc_core.formulas.arithmetic import ONE, ZERO, Real, Undefined, Value, Where
from mcc_core.formulas.display import brief
from mcc_core.formulas.evaluate import Groups
from mcc_core.formulas.tree import Column, Name
from mcc_core.formulas.vectors import Arithmetic, Vector
from mcc_core.messages import gettext

MAX_ROWS = 1000
"""In a worked example or a term's calculator. Python and the predictions page take many more."""
_NO_THRESHOLD = Undefined("there is no such threshold")


@dataclass(frozen=True, eq=False)
class Rows:
    """At least one row. A column is a list of exact numbers, or an array of doubles."""

    columns: Mapping[str, Sequence[Real]]
    size: int
    weights: Sequence[Real] | None = None
    """Each above 0."""


def _no_rows(_: int) -> Undefined:
    return Undefined(gettext("there are no rows"))


class RowPoints(Generic[Vector]):
    """One point for each table. The shorter ones are filled up with rows of weight 0."""

    multiclass = False

    def __init__(self, arithmetic: Arithmetic[Vector], *tables: Rows) -> None:
        self.arithmetic, self.tables, self.size = arithmetic, tables, len(tables)
        self.width = max(table.size for table in tables)
        self._weights: Vector | None = None
        if any(table.weights is not None or table.size < self.width for table in tables):
            self._weights = self._side_by_side(list(map(self._weights_of, tables)), ZERO)

    def supplies(self, node: Name | Column) -> Vector | None:
        if node != Name("N"):
            return None
        if self._weights is None:
            return self.arithmetic.vector([mpq(self.width)] * self.size)
        return self.arithmetic.fold("sum", self._weights, self.width)

    def over(self, domain: str) -> Groups[Vector] | None:
        if domain == "rows":
            each = _EachRow[Vector](self)
            return Groups(each, self.width, self._locate_row, _no_rows, self._weights)
        return self._over_thresholds if domain == "thresholds" else None

    def column(self, name: str) -> Vector:
        return self._side_by_side([self.arithmetic.vector(t.columns[name]) for t in self.tables])

    @cached_property
    def ranking(self) -> tuple[Vector, Vector, Vector]:
        """Each threshold, highest first, with its TP and FP. Before them, nothing is positive."""
        thresholds, tp, fp = zip(*map(self._ranking_of, self.tables), strict=True)
        join = self._side_by_side
        return join(thresholds, _NO_THRESHOLD), join(tp), join(fp)

    def _ranking_of(self, table: Rows) -> tuple[Vector, ...]:
        arithmetic, weights = self.arithmetic, self._weights_of(table)
        actual, score = (arithmetic.vector(table.columns[name]) for name in THRESHOLD_COLUMNS)
        positive = actual if table.weights is None else arithmetic.apply("*", actual, weights)
        return arithmetic.running_totals(score, positive, arithmetic.apply("-", weights, positive))

    @cached_property
    def _over_thresholds(self) -> Groups[Vector]:
        arithmetic, (thresholds, tp, fp) = self.arithmetic, self.ranking
        width = arithmetic.size(thresholds) // self.size

        def rest(flagged: Vector) -> Vector:
            every = arithmetic.pick(flagged, width, [width - 1])
            return arithmetic.apply("-", arithmetic.repeat(every, width), flagged)

        def locate(index: int) -> Where:
            score = brief(arithmetic.values(thresholds)[index], 12)
            this = gettext("at the threshold {score}", score=score)
            return Where(this, gettext("at some threshold"))

        tables = TwoByTwo(arithmetic, (tp, rest(tp), fp, rest(fp)))
        # The first table is there only for `change` to start from.
        return Groups(tables, width, locate, _no_rows, arithmetic.apply("defined", thresholds))

    def _locate_row(self, index: int) -> Where:
        return Where(gettext("in row {row}", row=index % self.width + 1), gettext("in some row"))

    def _weights_of(self, table: Rows) -> Vector:
        if table.weights is None:
            return self.arithmetic.repeat(self.arithmetic.vector([ONE]), table.size)
        return self.arithmetic.vector(table.weights)

    def _side_by_side(self, vectors: Sequence[Vector], filler: Value | None = None) -> Vector:
        """Each as long as the longest, by the filler or else by its own last value."""
        if len(vectors) == 1:
            return vectors[0]
        width, joined = max(map(self.arithmetic.size, vectors)), list[Value]()
        for values in map(self.arithmetic.values, vectors):
            joined += [*values, *[values[-1] if filler is None else filler] * (width - len(values))]
        return self.arithmetic.vector(joined)


@dataclass(frozen=True)
class _EachRow(Generic[Vector]):
    whole: RowPoints[Vector]
    multiclass = False

    @property
    def size(self) -> int:
        return self.whole.size * self.whole.width

    def supplies(self, node: Name | Column) -> Vector | None:
        whole = self.whole
        if isinstance(node, Column):
            return whole.column(node.text)
        if node.key == "rows.position":
            return whole.arithmetic.vector(list(map(mpq, range(1, whole.width + 1))) * whole.size)
        return None

    def over(self, domain: str) -> None:
        return None
