"""A table whose header names the columns of a formula."""

from collections.abc import Sequence

from mcc_core.data.rows import MAX_ROWS, Rows
from mcc_core.engine.words import folded, is_total
from mcc_core.examples.numbers import read_number
from mcc_core.examples.regions import Cell, Grid
from mcc_core.examples.table_records import without_unit
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.faults import FaultError
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.display import brief
from mcc_core.formulas.numerals import doubtful_numeral, with_points

_SUMMARIES = {"mean", "average", "median", "total", "sum"}
_WEIGHTS = {"weight", "weights", "frequency", "count"}


def columns_of(grid: Grid, vocabulary: Vocabulary) -> dict[int, str]:
    """Columns by position. Empty unless some formula has all it needs, mostly as numbers."""
    header, *body = grid.rows
    names = (vocabulary.quantities.column_in_heading(without_unit(cell.text)[0]) for cell in header)
    columns = {index: name for index, name in enumerate(names) if name}
    if not any(needed <= set(columns.values()) for needed in vocabulary.quantities.column_sets):
        return {}
    cells = [row[index] for row in body for index in columns if index < len(row)]
    numbers = sum(read_number(with_points(cell.text)) is not None for cell in cells)
    return columns if cells and 2 * numbers >= len(cells) else {}


def rows_from_table(grid: Grid, columns: dict[int, str]) -> Rows:
    """Raises FaultError, with a message that completes "a table"."""
    header, *body = grid.rows
    labels = [index for index in range(len(header)) if index not in columns]
    if not grid.is_plain:
        raise FaultError("with merged or missing cells", "give each row all of its own")
    if len(set(columns.values())) < len(columns):
        raise FaultError("that has a column twice", "keep one")
    if weight := next((header[i].text for i in labels if folded(header[i].text) in _WEIGHTS), None):
        raise FaultError(f"whose `{weight}` would be ignored", "repeat rows, or rename it")
    totals = body.pop() if len(body) > 1 and any(is_total(body[-1][i].text) for i in labels) else ()
    if summary := next(
        (row[i].text for row in body for i in labels if folded(row[i].text) in _SUMMARIES), None
    ):
        raise FaultError(f"whose `{summary}` would be taken as a row", "state that as a claim")
    if len(body) > MAX_ROWS:
        raise FaultError(f"that is past the limit of {MAX_ROWS:,} rows", "shorten it")
    values = {name: _column(header[i], [row[i] for row in body]) for i, name in columns.items()}
    for index, name in columns.items() if totals else ():
        true = sum(values[name])
        if totals[index].text and _column(header[index], [totals[index]]) != [true]:
            raise FaultError(f"whose total of `{name}` is not {brief(true)}", "correct it")
    return Rows(values, len(body))


def _column(heading: Cell, cells: Sequence[Cell]) -> list[Real]:
    in_percent, values = without_unit(heading.text)[1] == "%", []
    for row, cell in enumerate(cells, 1):
        number = read_number(cell.text)
        if (doubt := doubtful_numeral(cell.text)) or number is None:
            found = f"`{cell.text}`" if cell.text else "nothing"
            advice = doubt.advice if doubt else "type a number"
            raise FaultError(f"with {found} as `{heading.text}` in row {row}", advice)
        values.append(number.value / 100 if in_percent and "%" not in cell.text else number.value)
    return values
