"""Confidence intervals for MCC. The methods are described in docs/intervals.md."""

import math
from statistics import NormalDist

from mcc_core.engine.coefficient import mcc
from mcc_core.engine.matrix import ConfusionMatrix, MatrixLike, as_matrix

Interval = tuple[float, float]


def mcc_interval(matrix: MatrixLike, level: float = 0.95) -> Interval | None:
    """The default interval; None for weighted counts or an undefined MCC.

    It is the smallest interval that holds the estimate, Fisher z on the counts, and Fisher z with
    2/K² added to every cell. Fisher z alone is far too narrow when a cell is small.
    """
    matrix, z = as_matrix(matrix), _critical_value(level)
    estimate = mcc(matrix)
    if estimate is None or matrix.weighted:
        return None
    margins = zip(matrix.actual_totals, matrix.predicted_totals, strict=True)
    used = [index for index, totals in enumerate(margins) if any(totals)]
    # Whole numbers are far faster than fractions, so the padded counts are K² times too large.
    times = len(used) ** 2
    padded = ConfusionMatrix([[matrix.rows[i][j] * times + 2 for j in used] for i in used])
    ends = [estimate, *(_fisher(matrix, z) or ()), *(_fisher(padded, z * len(used)) or ())]
    return min(ends), max(ends)


def fisher_interval(matrix: MatrixLike, level: float = 0.95) -> Interval | None:
    """Plain Fisher z; None for weighted counts, or if MCC is undefined, 1 or -1."""
    matrix, z = as_matrix(matrix), _critical_value(level)
    return None if matrix.weighted else _fisher(matrix, z)


def _critical_value(level: float) -> float:
    if not 0 < level < 1:
        raise ValueError(f"level is {level}; it must lie between 0 and 1, such as 0.95")
    return -NormalDist().inv_cdf((1 - level) / 2)


def _fisher(matrix: ConfusionMatrix, z: float) -> Interval | None:
    r = mcc(matrix)
    if r is None or abs(r) == 1:
        return None
    reach = z * _standard_error(matrix) / (1 - r * r)
    return math.tanh(math.atanh(r) - reach), math.tanh(math.atanh(r) + reach)


def _standard_error(matrix: ConfusionMatrix) -> float:
    """The delta method. The gradient is scaled so that it is whole, and so exact."""
    n, a, b = matrix.total, matrix.actual_totals, matrix.predicted_totals
    u, v = n * n - sum(x * x for x in a), n * n - sum(y * y for y in b)
    covariance = matrix.correct * n - sum(x * y for x, y in zip(a, b, strict=True))
    by_row = [(covariance * x - u * y) * v for x, y in zip(a, b, strict=True)]
    by_column = [(covariance * y - v * x) * u for x, y in zip(a, b, strict=True)]
    cells = [
        (count, (i == j) * n * u * v + by_row[i] + by_column[j])
        for i, row in enumerate(matrix.rows)
        for j, count in enumerate(row)
        if count
    ]
    total = sum(count * gradient for count, gradient in cells)
    squares = sum(count * gradient**2 for count, gradient in cells)
    return math.sqrt((n * squares - total**2) / (n * (u * v) ** 3))
