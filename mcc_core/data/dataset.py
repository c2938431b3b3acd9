"""The data of one example."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Self

from gmpy2 import mpq

from mcc_core.data.names import CELLS
from mcc_core.data.rows import RowPoints, Rows
from mcc_core.data.tables import Tables
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.display import as_given
from mcc_core.formulas.evaluate import Points
from mcc_core.formulas.tree import Column, Name
from mcc_core.formulas.vectors import Arithmetic, Vector

_ROWS_SHOWN = 12


@dataclass(frozen=True, eq=False)
class Dataset:
    """Inputs, beside a confusion matrix, a table of rows or neither."""

    matrix: ConfusionMatrix | None = None
    rows: Rows | None = None
    inputs: Mapping[str, Real] = field(default_factory=dict)

    @property
    def classes(self) -> int:
        return len(self.matrix.rows) if self.matrix else 0

    @property
    def multiclass(self) -> bool:
        return self.classes > 2

    @property
    def labels(self) -> list[str]:
        return list(map(str, self.matrix.labels)) if self.matrix else []

    @property
    def weighted(self) -> bool:
        if self.rows:
            return self.rows.weights is not None
        return bool(self.matrix and self.matrix.weighted)

    def with_inputs(self, inputs: Mapping[str, Real]) -> Self:
        return replace(self, inputs={**self.inputs, **inputs})

    def __str__(self) -> str:
        return self.written(percentages=())

    def written(self, percentages: Container[str]) -> str:
        parts = [f"{name} = {as_given(v, name in percentages)}" for name, v in self.inputs.items()]
        if self.rows:
            for name, values in self.rows.columns.items():
                shown = " ".join(
                    as_given(mpq(v), name in percentages) for v in values[:_ROWS_SHOWN]
                )
                parts.append(f"{name} = [{shown}{' …' * (len(values) > _ROWS_SHOWN)}]")
        if self.matrix and self.multiclass:
            parts.insert(0, " / ".join(" ".join(map(str, row)) for row in self.matrix.rows))
        elif self.matrix:
            counts = zip(CELLS, chain(*self.matrix.rows), strict=True)
            parts[:0] = [f"{cell} = {count}" for cell, count in counts]
        return ", ".join(parts)


@dataclass(frozen=True)
class _Bare:
    """Points that have nothing but their inputs."""

    size: int
    multiclass = False

    def supplies(self, node: Name | Column) -> None:
        return None

    def over(self, domain: str) -> None:
        return None


def points_of(datasets: Sequence[Dataset], arithmetic: Arithmetic[Vector]) -> Points[Vector]:
    """Several datasets must be alike: all inputs alone, all rows, or matrices of one size."""
    first = datasets[0]
    if first.rows:
        return RowPoints(arithmetic, *(dataset.rows for dataset in datasets if dataset.rows))
    if not first.matrix:
        return _Bare(len(datasets))
    counts = counts_of(datasets, arithmetic)
    return Tables(arithmetic, first.classes, counts, lambda index: datasets[index].labels)


def counts_of(datasets: Sequence[Dataset], arithmetic: Arithmetic[Vector]) -> Vector:
    rows = (row for dataset in datasets if dataset.matrix for row in dataset.matrix.rows)
    return arithmetic.vector(list(map(mpq, chain.from_iterable(rows))))
