"""Inputs and columns typed on the command line, alone or beside a confusion matrix."""

import re

from mcc_core.book.binding import LEVEL
from mcc_core.book.book import Book
from mcc_core.commands import CommandError
from mcc_core.commands.matrix_text import read_matrix
from mcc_core.data.dataset import Dataset
from mcc_core.data.names import CELLS, THRESHOLD_COLUMNS
from mcc_core.data.rows import MAX_ROWS, Rows
from mcc_core.examples.numbers import UNSIGNED, read_number
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.messages import decimal_comma

_SETTING = re.compile(
    rf"[\s,;]*\b(?P<name>[^\W\d_]\w*)\s*=\s*"
    rf"(?:\[(?P<column>[^\[\]]*)\]|(?P<input>[+−-]?{UNSIGNED} ?%?))(?=[\s;]|,(?![0-9])|$)"
)


def read_data(text: str, book: Book) -> tuple[Dataset, str]:
    """The data, and a sentence that says how they were read."""
    of_matrix = not re.search(r"=\s*\[", text)  # In a column, a comma may also part two values.
    if decimal_comma.get() and (doubt := doubtful_numeral(text, of_matrix)):
        raise CommandError(doubt)
    # Patterns would take quadratic time on a long run of blanks.
    text = re.sub(r"\s{2,}", lambda blanks: "\n" if "\n" in blanks[0] else " ", text)
    names = book.names
    inputs: dict[str, Real] = {}
    columns: dict[str, list[Real]] = {}

    def take(setting: re.Match[str]) -> str:
        name = setting["name"]
        if name.upper() in CELLS and name not in names.inputs:
            return setting[0]
        if name in inputs or name in columns:
            raise CommandError(f"`{name}` is set twice; keep one")
        if setting["input"]:
            known = {*names.inputs, LEVEL.name}
            inputs[_known(name, known, "an input")] = _number(setting["input"], name, book)
        else:
            cells = _cells(setting["column"].strip())
            known = {*names.columns, *THRESHOLD_COLUMNS}
            columns[_known(name, known, "a column")] = [_number(c, name, book) for c in cells]
        return " "

    rest = _SETTING.sub(take, text).strip(", ;\n")
    if not rest and (columns or inputs):
        rows = _rows(columns) if columns else None
        return Dataset(rows=rows, inputs=inputs), f"Read as {'columns' if rows else 'inputs'}."
    unread = re.search(r"\b(\w+)\s*=", rest)
    if columns or (unread and unread[1].upper() not in CELLS and unread[1] in names.inputs):
        raise CommandError(
            f"cannot read `{rest}`; type `name=1.5`, or a column as `name=[1, 2, 3]`"
        )
    matrix, reading = read_matrix(rest)
    return Dataset(matrix, inputs=inputs), reading


def _cells(column: str) -> list[str]:
    """Between spaced values, as in `1,5 2,5`, a comma belongs to its number."""
    return re.split(r"\s*[,;]?\s+|;" if re.search(r"[\s;]", column) else ",", column)


def _known(name: str, known: set[str], kind: str) -> str:
    if name not in known:
        hint = did_you_mean(name, known, "see the formula's page for its names")
        raise CommandError(f"`{name}` is not {kind} of any formula; {hint}")
    return name


def _number(text: str, name: str, book: Book) -> Real:
    if doubt := doubtful_numeral(text):
        raise CommandError(doubt)
    number = None if re.match("[+−-]?0[0-9]", text) else read_number(text.strip())
    if number is None:
        raise CommandError(f"`{text}` is not a number; in a column, type no thousands separators")
    # A calculator's field would take this as a percentage, and an example as a multiple.
    if name in book.percentages and "%" not in text and abs(number.value) > 1:
        raise CommandError(f"`{name}` is a percentage; type {text.strip()}%")
    return number.value


def _rows(columns: dict[str, list[Real]]) -> Rows:
    sizes = {len(values) for values in columns.values()}
    if len(sizes) > 1:
        lengths = ", ".join(f"{name} has {len(values)}" for name, values in columns.items())
        raise CommandError(f"the columns' lengths differ ({lengths}); give one value a row")
    if max(sizes) > MAX_ROWS:
        raise CommandError(f"there are more than the limit of {MAX_ROWS:,} rows; use `Formulas`")
    return Rows(columns, max(sizes))
