"""A long column of labels as small whole numbers, which NumPy can count."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from mcc_core.engine.labels import MAX_CLASSES

Coded = tuple[Any, Sequence[Any]]
"""An array of codes, and the label that each code stands for."""

_SAMPLE = 1000


def is_text_series(column: Any) -> bool:
    """Whether it is pandas's or polars's, and would be slow to turn into a NumPy array."""
    if hasattr(column, "factorize"):
        return bool(column.dtype.kind in "OU")
    return hasattr(column, "replace_strict") and not column.dtype.is_numeric()


def encode(column: Any) -> Coded | None:
    """None for a column that has no faster way than one label at a time."""
    if hasattr(column, "factorize"):
        codes, labels = column.factorize(use_na_sentinel=False)
        return codes, labels.tolist()
    if hasattr(column, "replace_strict"):
        labels = column.unique(maintain_order=True)
        return column.replace_strict(labels, range(len(labels))).to_numpy(), labels.to_list()
    if not hasattr(column, "dtype"):
        return _encode_objects(column)
    if column.dtype.kind == "O":
        return _encode_objects(column.flat)
    if column.dtype.kind in "US":
        return _encode_text(column)
    return _encode_numbers(column) if column.dtype.kind in "biuf" else None


def _encode_objects(labels: Iterable[Any]) -> Coded | None:
    import numpy

    code_of: dict[Any, int] = defaultdict(count().__next__)
    try:
        codes = bytes(map(code_of.__getitem__, labels))
    except ValueError:  # There are more labels than a byte has values.
        return None
    return numpy.frombuffer(codes, numpy.uint8), list(code_of)


def _encode_text(column: Any) -> Coded:
    """Looking each label up among a sample's is far quicker than sorting them all."""
    import numpy

    labels = numpy.unique(column[:: len(column) // _SAMPLE + 1])
    codes = labels[:-1].searchsorted(column)
    missed = labels[codes] != column
    rare, rare_codes = numpy.unique(column[missed], return_inverse=True)
    codes[missed] = len(labels) + rare_codes
    return codes, labels.tolist() + rare.tolist()


def _encode_numbers(column: Any) -> Coded | None:
    if column.dtype.kind == "b":
        return column, (False, True)
    low, high = column.min().item(), column.max().item()
    if not -(2**31) < low <= high < min(low + MAX_CLASSES, 2**31):
        return None
    if column.dtype.kind == "f" and (column % 1).any():
        return None
    return column.astype(int) - int(low) if low else column, range(int(low), int(high) + 1)
