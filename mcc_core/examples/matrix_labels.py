"""Whether a table is a confusion matrix, and how its rows and columns pair up."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from mcc_core.engine.words import actualness, folded, positive_by_name, split_role, without_marker
from mcc_core.examples.numbers import read_number
from mcc_core.examples.regions import Grid
from mcc_core.examples.table_records import is_about_a_number, is_full_of_counts
from mcc_core.faults import FaultError

CORNER = r"Actual \ Predicted"
Cells = Sequence[Sequence[str]]

_ROWS_ARE_ACTUAL = {r"actual\predicted": True, r"predicted\actual": False}


def rows_are_actual(corner: str) -> bool | None:
    """None for the corner of any other table."""
    return _ROWS_ARE_ACTUAL.get(re.sub(r"\\+", r"\\", "".join(corner.lower().split())))


def is_meant_as_matrix(grid: Grid) -> bool:
    """A near miss counts, so that it is reported and not taken for an ordinary table."""
    cells = grid.texts
    corner = cells[0][0]
    if rows_are_actual(corner) is not None:
        # With words in every cell, it only explains the layout.
        inner = (cell for row in grid.rows[1:] for cell in row[1:])
        return any(map(is_about_a_number, inner)) or is_full_of_counts(grid)
    if not _holds_numbers(cells):
        return False
    letters = re.sub("[^a-z]", "", corner.lower())
    if "pred" in letters and re.search("act|tru|obs|ref", letters) and re.search(r"[\\/]", corner):
        return True
    return len(letters) < 20 and any(
        SequenceMatcher(None, letters, spelt).ratio() > 0.8
        for spelt in ("actualpredicted", "predictedactual")
    )


def resembles_matrix(cells: Cells) -> bool:
    """Square, with labels that pair up or speak of predictions, whatever its corner says."""
    (corner, *columns), *body = cells
    if not (len(columns) == len(body) > 1 and _holds_numbers(cells)):
        return False
    labels = [row[0] for row in body]
    paired = sorted(map(sorted, _distinctive(labels))) == sorted(map(sorted, _distinctive(columns)))
    return paired or "\\" in corner or any(actualness(t) < -1 for t in [*cells[0], *labels])


def refuse_contradiction(labels: Sequence[str], columns: Sequence[str], actual_rows: bool) -> None:
    actual, predicted = (labels, columns) if actual_rows else (columns, labels)
    if all(_role(label) < -1 for label in actual) or all(_role(label) > 1 for label in predicted):
        raise FaultError("the labels contradict the corner", "exchange its two words")


def column_order(labels: Sequence[str], columns: Sequence[str]) -> list[int]:
    """The column of each row's class. `Sick` pairs with `Predicted sick` and with `Sick (1)`."""
    own_positive, their_positive = positive_by_name(labels), positive_by_name(columns)
    labels, columns = list(map(without_marker, labels)), list(map(without_marker, columns))
    if sorted(labels) == sorted(columns):
        return [columns.index(label) for label in labels]
    theirs = _distinctive(columns)
    matches = [
        [i for i, words in enumerate(theirs) if words == own]
        or [i for i, words in enumerate(theirs) if words & own]
        for own in _distinctive(labels)
    ]
    if sorted(matches) == [[index] for index in range(len(labels))]:
        return [index for [index] in matches]
    if own_positive is not None and their_positive is not None:
        return [0, 1] if own_positive == their_positive else [1, 0]
    # Pairing by position would be a guess with rows `Sick`, `Well` and columns `No`, `Yes`.
    if (
        own_positive
        or their_positive
        or any(found and index not in found for index, found in enumerate(matches))
    ):
        raise FaultError("the columns do not name the rows' classes", "use the same names for both")
    return list(range(len(labels)))


def _role(label: str) -> int:
    return actualness(split_role(label)[0])


def _distinctive(labels: Sequence[str]) -> list[set[str]]:
    words = [set(_words(label)) for label in labels]
    common = set.intersection(*words)
    return [own - common for own in words]


def _words(label: str) -> list[str]:
    return re.findall(r"\w+|\+|-(?!\w)", folded(label))


def _holds_numbers(cells: Cells) -> bool:
    inner = [cell for row in cells[1:] for cell in row[1:]]
    return len(inner) > 3 and 2 * sum(read_number(cell) is not None for cell in inner) > len(inner)
