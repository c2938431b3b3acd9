"""Counts or rows in a list, a sentence or code, which a reader would take for the example's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from mcc_core.data.dataset import Dataset
from mcc_core.data.names import CELLS
from mcc_core.data.rows import Rows
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.examples.numbers import read_number
from mcc_core.examples.regions import BREAK
from mcc_core.examples.vocabulary import Vocabulary

_COUNT = r"(?<![\w.])[0-9]{1,18}(?:,[0-9]{3}){0,5}(?![\w%]|\.[0-9])"
_CELL = rf"\b(?i:{'|'.join(CELLS)})s?\b"
_NAME_FIRST = re.compile(rf"(?P<cell>{_CELL})[\s{BREAK}:=]*(?P<count>{_COUNT})")
_COUNT_FIRST = re.compile(rf"(?P<count>{_COUNT})\s(?P<cell>{_CELL})")
_ENDS_A_ROW = re.compile(rf"[\]\n{BREAK}]")
_ROW = re.compile(r"(?<![\w.])[0-9]+(?:[ ,|]+[0-9]+)+(?=[ ,|]*$)")


def other_data_in(text: str, data: Dataset, vocabulary: Vocabulary) -> Sequence[object]:
    """The numbers in the text that look like data, if they differ from the example's."""
    if len(re.findall("[0-9]+", text)) < 2:
        return []
    if data.rows:
        return _other_column(text, data.rows)
    return _other_counts(text, data.matrix, vocabulary) if data.matrix else []


def _other_counts(text: str, matrix: ConfusionMatrix, vocabulary: Vocabulary) -> list[int]:
    own = [count for row in matrix.rows for count in row]
    if len(matrix.rows) == 2:
        named = _named(vocabulary.in_symbols(text))
        # One count may be a remark, as in "and not 5 false positives".
        if sum(count != own[CELLS.index(cell)] for cell, count in named.items()) > 1:
            return list(named.values())
    return next((grid for grid in _grids(text) if not Counter(own) <= Counter(grid)), [])


def _other_column(text: str, rows: Rows) -> list[str]:
    """A list such as `score = [0.1, 0.8]`."""
    for name, own in rows.columns.items():
        for listed in re.findall(
            rf"(?i)\b{name}\b\W{{0,2}}(?:=|:|<-) ?[\w.]*[(\[]+([^)\]]*)", text
        ):
            numbers = list(filter(None, map(read_number, re.split(r"[,\s]+", listed))))
            if len(numbers) > 1 and [number.value for number in numbers] != list(own):
                return [number.text for number in numbers]
    return []


def _named(text: str) -> dict[str, int]:
    ways = (pattern.finditer(text) for pattern in (_NAME_FIRST, _COUNT_FIRST))
    found = [{m["cell"][:2].upper(): int(m["count"].replace(",", "")) for m in way} for way in ways]
    return max(found, key=len)


def _grids(text: str) -> Iterator[list[int]]:
    """Square blocks of whole numbers, as a program prints a matrix."""
    lines = (line[-1000:] for line in _ENDS_A_ROW.split(text) if re.search(r"\w", line))
    rows = (re.findall("[0-9]+", row[0]) if (row := _ROW.search(line)) else [] for line in lines)
    for width, group in groupby(rows, len):
        counts = [int(count) for row in group for count in row]
        # Two lists of 0 and 1 are labels. A header of class numbers may come first.
        if width and len(counts) in (width**2, width * (width + 1)) and max(counts) > 1:
            yield counts
