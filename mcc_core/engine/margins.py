"""What the sums of a table show: that it ends in totals, or holds shares and not counts."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TypeVar

from mcc_core.engine.counts import Count
from mcc_core.engine.words import is_total
from mcc_core.faults import FaultError

Rows = Sequence[Sequence[Count]]
Label = TypeVar("Label", bound=Hashable)

# Among fewer cases than this, one class is often the sum of the others by chance.
FEW_CASES = 10
# How far shares can drift from their whole, once they are rounded for print.
_WHOLES = {1: 0.03, 100: 0.3}


def without_margins(
    rows: Rows, row_labels: Sequence[Label], column_labels: Sequence[Label]
) -> tuple[list[list[Count]], list[Label], list[Label]]:
    """The counts and their labels, less any totals, whatever those are called.

    Raises ValueError if named totals do not add up, or if unnamed ones could as well be a class.
    """
    columns = list(zip(*rows, strict=True))
    if not columns:
        return [], [], []
    row_named = _ends_in_named_totals(columns, row_labels)
    column_named = _ends_in_named_totals(rows, column_labels)
    row_adds, column_adds = row_named or _adds_up(columns), column_named or _adds_up(rows)
    # A class has both a row and a column, so a line of sums with no partner is no class.
    has_row = row_named or (row_adds and (column_adds or len(rows) > len(columns)))
    has_column = column_named or (column_adds and (row_adds or len(columns) > len(rows)))
    height, width = len(rows) - has_row, len(columns) - has_column
    counts = [list(row[:width]) for row in rows[:height]]
    name, margin = (row_labels, rows[-1]) if has_row else (column_labels, columns[-1])
    unnamed = (has_row or has_column) and not (row_named or column_named)
    if unnamed and (
        sum(margin[: width if has_row else height]) < FEW_CASES or in_proportion(counts)
    ):
        raise FaultError(
            f"`{name[-1]}` is the sum of the other classes",
            "call it Total if it holds totals, or put it first if it is a class",
        )
    return counts, list(row_labels[:height]), list(column_labels[:width])


def seems_to_have_margins(rows: Rows) -> bool:
    """Whether the last row and column are the sums of the rest, among too many cases for chance."""
    return _adds_up(rows) and _adds_up(list(zip(*rows, strict=True))) and rows[-1][-1] >= FEW_CASES


def holds_shares(rows: Rows) -> bool:
    """Whether decimals make each row, or each column, add up to 1 or 100: class sizes are lost."""
    if all(count.denominator == 1 for row in rows for count in row):
        return False
    return any(
        all(whole - drift <= sum(line) <= whole + drift for line in lines if any(line))
        for lines in (rows, list(zip(*rows, strict=True)))
        for whole, drift in _WHOLES.items()
    )


def _ends_in_named_totals(lines: Rows, labels: Sequence[Hashable]) -> bool:
    if len(labels) < 2 or not is_total(labels[-1]):
        return False
    for *counts, total in lines:
        if not _is_sum(counts, total):
            raise FaultError(
                f"a total is typed as {total} but its counts add up to {sum(counts)}",
                "correct it, or rename the class if it is one",
            )
    return True


def _adds_up(lines: Rows) -> bool:
    """Whether each line ends in the sum of its counts, or each in the sum of its errors."""
    if not all(len(line) > 2 for line in lines) or not any(line[-1] for line in lines):
        return False
    return all(_is_sum(line[:-1], line[-1]) for line in lines) or all(
        _is_sum([*line[:-1][:own], *line[own + 1 : -1]], line[-1]) for own, line in enumerate(lines)
    )


def _is_sum(counts: Sequence[Count], total: Count) -> bool:
    """Weights that were added as floats may be out in their last digits."""
    whole = all(count.denominator == 1 for count in counts)
    allowed = 0 if whole else Fraction(total, 10**9)
    return total - allowed <= sum(counts) <= total + allowed


def in_proportion(counts: Rows) -> bool:
    """Whether all rows are in one proportion, as in a textbook's table of pure guessing.

    There one class is often the sum of the others, without being a total.
    """
    totals = [sum(column) for column in zip(*counts, strict=True)]
    cases = sum(totals)
    return all(
        count * cases == sum(row) * total
        for row in counts
        for count, total in zip(row, totals, strict=True)
    )
