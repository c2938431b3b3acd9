"""Working on one caller's data, without guessing which of two classes is positive."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mcc_core.api.arguments import FEW
from mcc_core.book.calculator import Calculator
from mcc_core.data.dataset import Dataset
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.formulas.arithmetic import Undefined, Value, as_double, equal
from mcc_core.formulas.exact import EXACT
from mcc_core.formulas.tree import End, Node
from mcc_core.formulas.vectors import Arithmetic


@dataclass(frozen=True)
class Evaluation:
    calculator: Calculator
    dataset: Dataset

    def value(self, tree: Node) -> Value:
        [value] = self._either_way(tree, lambda dataset: [self.calculator.value(tree, dataset)])
        return value

    def ends(self, end: End) -> tuple[float, float] | None:
        if self.calculator.intervals.why_none(end.symbol):
            self.calculator.scope(end, self.dataset)  # Bad input is an error all the same.
            return None
        low, high = map(as_double, self._either_way(end, lambda d: self.calculator.ends(end, d)))
        return None if low is None or high is None else (low, high)

    def _either_way(
        self, tree: Node, work: Callable[[Dataset], Sequence[Value]]
    ) -> Sequence[Value]:
        results, matrix = work(self.dataset), self.dataset.matrix
        if matrix and len(matrix.rows) == 2 and not matrix.names_positive:
            rows = [row[::-1] for row in matrix.rows[::-1]]
            swapped = ConfusionMatrix(rows, matrix.labels[::-1], weighted=matrix.weighted)
            if not all(map(_same, results, work(replace(self.dataset, matrix=swapped)))):
                first, second = matrix.labels
                raise ValueError(
                    f"`{tree.text}` depends on which class is positive, and this matrix does not "
                    f"say; pass positive={second!r} or positive={first!r}"
                )
        return results


def arithmetic_for(size: int) -> Arithmetic[Any]:
    if size <= FEW:
        return EXACT
    from mcc_core.formulas.floats import FLOATS  # It loads NumPy.

    return FLOATS


def _same(a: Value, b: Value) -> bool:
    if isinstance(a, Undefined) or isinstance(b, Undefined):
        return type(a) is type(b)
    return equal(a, b)
