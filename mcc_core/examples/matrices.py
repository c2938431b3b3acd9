"""The two ways to write an example's matrix: a table, or a span of four counts."""

from collections.abc import Sequence
from fractions import Fraction

from mcc_core.data.names import CELLS
from mcc_core.engine.counts import Count
from mcc_core.engine.margins import without_margins
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.engine.words import positive_by_name, without_marker
from mcc_core.examples.chains import Chain
from mcc_core.examples.matrix_labels import (
    CORNER,
    Cells,
    column_order,
    refuse_contradiction,
    rows_are_actual,
)
from mcc_core.examples.numbers import read_count
from mcc_core.faults import FaultError
from mcc_core.formulas.numerals import doubtful_count

MAX_CLASSES = 100


def matrix_from_table(cells: Cells) -> ConfusionMatrix:
    """Raises FaultError if the table is no matrix."""
    (corner, *columns), *body = cells
    actual_rows = rows_are_actual(corner)
    if actual_rows is None:
        raise FaultError(
            "this looks like a confusion matrix, but its corner does not open an example",
            rf"type `{CORNER}`, or `Predicted \ Actual` if the rows are predictions",
        )
    counts = [_counts(row, columns) for row in body]
    rows, labels, columns = without_margins(counts, [row[0] for row in body], columns)
    if len(labels) > MAX_CLASSES:
        raise FaultError(f"the table is past the limit of {MAX_CLASSES} classes", "merge some")
    if len(labels) != len(columns) or len(labels) < 2:
        raise FaultError(
            f"the table has {len(labels)} rows and {len(columns)} columns of counts",
            "give each of two or more classes a row and a column",
        )
    if len(set(labels)) < len(labels):
        raise FaultError("two rows have the same name", "give each class its own")
    refuse_contradiction(labels, columns, actual_rows)
    order = column_order(labels, columns)
    rows = [[row[index] for index in order] for row in rows]
    rows = rows if actual_rows else _transposed(rows)
    # The rows name the classes, but the columns too may say which is positive.
    said = {positive_by_name(labels), positive_by_name([columns[index] for index in order])}
    marked = [
        i for i, pair in enumerate(order) if _is_marked(labels[i]) or _is_marked(columns[pair])
    ]
    if len(marked) > 1:
        raise FaultError("more than one class is marked `(positive)`", "mark one")
    if len(labels) == 2 and (marked == [1] or (not marked and 1 in said)):
        rows, labels = [row[::-1] for row in rows[::-1]], labels[::-1]
    return ConfusionMatrix(rows, map(without_marker, labels))


def matrix_from_counts(chains: Sequence[Chain]) -> ConfusionMatrix | None:
    """The matrix that a span sets. None if it sets fewer than three of the cells."""
    simple = [chain.members for chain in chains if chain.relations == ("=",)]
    cells = [(name, text) for name, text in simple if name.upper() in CELLS]
    if len(chains) < 4 or len(cells) < 3:
        return None
    if sorted(name for name, _ in cells) != sorted(CELLS):
        missing = ", ".join(cell for cell in CELLS if cell not in dict(cells)) or "each cell once"
        raise FaultError(
            "these counts do not open an example", f"set {missing} as well, in capitals"
        )
    counts = {}
    for name, text in cells:
        if (count := _count(text)) is None:
            raise FaultError(f"`{name} = {text}` is not a count", "type a number, 0 or more")
        counts[name.lower()] = count
    return ConfusionMatrix.binary(**counts)


def _counts(row: Sequence[str], columns: Sequence[str]) -> list[Fraction]:
    if len(row) != len(columns) + 1:
        raise FaultError(
            f"row `{row[0]}` does not match the header", f"give it {len(columns)} counts"
        )
    counts = []
    for column, text in zip(columns, row[1:], strict=True):
        if (count := _count(text)) is None:
            found = f"`{text}`, which is not a count" if text else "nothing"
            raise FaultError(f"row `{row[0]}`, column `{column}` holds {found}", "type 0 or more")
        counts.append(count)
    return counts


def _count(text: str) -> Fraction | None:
    if fault := doubtful_count(text):
        raise FaultError(*fault)
    return read_count(text)


def _is_marked(label: str) -> bool:
    return without_marker(label) != label


def _transposed(rows: list[list[Count]]) -> list[list[Count]]:
    return [list(column) for column in zip(*rows, strict=True)]
