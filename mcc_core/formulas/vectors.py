"""What the evaluator asks of an arithmetic: operations on many values at once.

A vector holds one value for each point. Where points come in groups, such as the classes of each
of several matrices, every group has the same `width` and its values lie side by side.
"""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from mcc_core.formulas.arithmetic import Undefined, Value, Where

Vector = TypeVar("Vector")

Explain = Callable[[int], Undefined]
"""Why an operation failed at a point. An arithmetic that keeps no reasons need not ask."""
Locate = Callable[[int], Where]
"""Words for where a point lies in its group."""


class Arithmetic(Protocol[Vector]):
    def vector(self, values: Sequence[Value]) -> Vector: ...

    def values(self, vector: Vector) -> Sequence[Value]: ...

    def size(self, vector: Vector) -> int: ...

    def apply(self, op: str, *operands: Vector, explain: Explain | None = None) -> Vector:
        """An operation of the language, point by point, or one of these:

        - `scale` is a product that is 0 where its first operand is, whatever the second;
        - `defined` is 1 or 0;
        - `unless` is its second operand, and fails where the first is not 0.
        """

    def fold(
        self,
        op: str,
        vector: Vector,
        width: int,
        weights: Vector | None = None,
        locate: Locate | None = None,
    ) -> Vector:
        """The `sum`, `max` or `min` of each group. A point of weight 0 is left out."""

    def repeat(self, vector: Vector, times: int) -> Vector:
        """Each value so many times in a row."""

    def pick(self, vector: Vector, width: int, places: Sequence[int]) -> Vector:
        """From each group, the values at these places."""

    def scatter(self, vector: Vector, width: int, places: Sequence[int]) -> Vector:
        """The reverse of `pick`: each value is added to the place that it would come from."""

    def interleave(self, *vectors: Vector) -> Vector: ...

    def change(self, vector: Vector, width: int) -> Vector:
        """Each value less the one before it, and 0 for the first of a group."""

    def running_totals(self, keys: Vector, *vectors: Vector) -> tuple[Vector, ...]:
        """The different keys, highest first, and each vector's sum down to each of them.

        One more point comes first, whose sums are 0.
        """
