"""Two models' scores on the same cases, compared by DeLong's method of placement values."""

from collections.abc import Sequence

import numpy as np

from mcc_core.data.names import THRESHOLD_COLUMNS
from mcc_core.data.rows import RowPoints
from mcc_core.formulas.evaluate import Scope
from mcc_core.formulas.floats import Array
from mcc_core.formulas.tree import Node


def paired_standard_error(
    placements: tuple[Node, Node], models: Sequence[Scope[Array]]
) -> float | None:
    """Of the first model's value less the second's. It needs two cases of each class."""
    variance = 0.0
    for actual, tree in zip((1, 0), placements, strict=True):
        first, second = (_of_each_case(tree, actual, model) for model in models)
        if len(first) < 2:
            return None
        variance += float(np.var(first - second, ddof=1)) / len(first)
    return variance**0.5 if np.isfinite(variance) else None


def _of_each_case(tree: Node, actual: int, model: Scope[Array]) -> Array:
    points = model.points
    assert isinstance(points, RowPoints)
    classes, scores = map(points.column, THRESHOLD_COLUMNS)
    rising = points.ranking[0][:0:-1]
    at_thresholds = model.inside("thresholds").vector(tree)[:0:-1]
    placed: Array = at_thresholds[np.searchsorted(rising, scores[classes == actual])]
    return placed
