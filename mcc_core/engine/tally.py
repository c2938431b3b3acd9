"""Counting how often each combination of actual and predicted labels occurs."""

import math
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import combinations
from typing import Any

from mcc_core.engine.codes import encode, is_text_series
from mcc_core.engine.counts import exact_count
from mcc_core.engine.labels import MAX_CLASSES, Tally, is_missing

# For fewer labels than this, calling NumPy costs more than it saves.
_FEW = 200


def tally(labels: Mapping[str, Any], weights: Iterable[Any] | None = None) -> Tally:
    """`labels` holds the columns by name, with the actual classes first."""
    if any(values is None for values in labels.values()):
        raise ValueError("both actual and predicted labels are needed")
    given = {**labels} if weights is None else {**labels, "weights": weights}
    refuse_shuffled(given)
    columns = {name: one_value_a_case(name, values) for name, values in given.items()}
    if len({len(column) for column in columns.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(column)}" for name, column in columns.items())
        raise ValueError(f"the lengths differ: {lengths}")
    if not len(columns["actual"]):
        raise ValueError("there are no labels to count")
    weights = columns.pop("weights", None)
    try:
        counted = _tally_codes(columns.values(), weights) or _tally_any(columns.values(), weights)
    except TypeError:
        raise ValueError("each label must be a single value, such as a number or text") from None
    for (name, column), found in zip(columns.items(), zip(*counted, strict=True), strict=True):
        if any(map(is_missing, set(found))):
            index, label = next(case for case in enumerate(_as_list(column)) if is_missing(case[1]))
            raise ValueError(
                f"{name} has no label at position {index} ({label!r}); "
                "drop those cases or fill them in"
            )
    return counted


def refuse_shuffled(columns: Mapping[str, Any]) -> None:
    """pandas would pair such Series by their index, and scikit-learn by position."""
    indexed = [(name, values.index) for name, values in columns.items() if hasattr(values, "iloc")]
    for (first, index), (name, other) in combinations(indexed, 2):
        if not index.equals(other) and index.isin(other).all() and other.isin(index).all():
            raise ValueError(
                f"{first} and {name} have the same index in different orders; pass "
                f"{name}.loc[{first}.index] to pair them by it, or {name}.to_numpy() by position"
            )


def one_value_a_case(name: str, values: Any) -> Any:
    if isinstance(values, list) or is_text_series(values):
        return values
    if hasattr(values, "__array__"):
        import numpy  # Only those who pass arrays need it, and they have loaded it already.

        if isinstance(values, numpy.ma.MaskedArray) and values.mask.any():
            raise ValueError(f"{name} has masked values; drop those cases first")
        array = numpy.asarray(values)
        if array.ndim == 2 and array.shape[1] == 1:
            return array[:, 0]
        if array.ndim != 1:
            raise ValueError(f"{name} has the shape {array.shape}; pass one value a case")
        return array
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise ValueError(f"{name} is a {type(values).__name__}; pass a list, one value a case")
    return values if isinstance(values, Sequence) else list(values)


def _tally_codes(columns: Collection[Any], weights: Any) -> Tally | None:
    """Tally at C speed; None unless the columns are long and have few labels."""
    # Loading NumPy takes longer than counting a million labels without it.
    is_at_hand = "numpy" in sys.modules or all(hasattr(column, "dtype") for column in columns)
    if not is_at_hand or any(len(column) < _FEW for column in columns):
        return None
    import numpy

    if weights is not None:
        weights = numpy.asarray(weights)
        if weights.ndim != 1 or weights.dtype.kind not in "iuf" or not weights.min() >= 0:
            return None
        if not weights.sum(dtype=float) < 2**53:  # bincount adds weights as doubles.
            return None
    coded = [found for found in map(encode, columns) if found]
    shape = [len(labels) for _, labels in coded]
    if len(coded) < len(columns) or math.prod(shape) > MAX_CLASSES**2:
        return None
    cells = coded[0][0].astype(numpy.intp)
    for codes, labels in coded[1:]:
        cells *= len(labels)
        numpy.add(cells, codes, out=cells, dtype=numpy.intp, casting="unsafe")
    counts = numpy.bincount(cells, weights)
    present = numpy.flatnonzero(counts if weights is None else numpy.bincount(cells))
    found = (
        [labels[code] for code in codes.tolist()]
        for (_, labels), codes in zip(coded, numpy.unravel_index(present, shape), strict=True)
    )
    totals = (exact_count(count, "a count") for count in counts[present].tolist())
    return dict(zip(zip(*found, strict=True), totals, strict=True))


def _tally_any(columns: Collection[Any], weights: Any) -> Tally:
    cases = zip(*map(_as_list, columns), strict=True)
    return Counter(cases) if weights is None else _weigh(cases, _as_list(weights))


def _as_list(column: Any) -> Any:
    return column.tolist() if hasattr(column, "tolist") else column


def _weigh(cases: Iterable[tuple[Any, ...]], weights: Sequence[Any]) -> Tally:
    groups: dict[tuple[Any, ...], list[Any]] = defaultdict(list)
    for index, (case, weight) in enumerate(zip(cases, weights, strict=True)):
        if type(weight) not in (int, float) or not 0 <= weight < math.inf:
            weight = exact_count(weight, f"the weight at position {index}")
        groups[case].append(weight)
    return {case: exact_count(sum(group), "a sum of weights") for case, group in groups.items()}
