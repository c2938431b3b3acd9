"""The seeded data on which the libraries are run, degenerate ones included."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from random import Random

from mcc_core.book.book import Book
from mcc_core.book.calculator import those_suited
from mcc_core.book.samples import Samples
from mcc_core.data.dataset import Dataset
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.tree import Name
from witnesses.records import Case

_DEGENERATE = [
    [[0, 5], [0, 95]],
    [[5, 0], [95, 0]],
    [[0, 0], [5, 95]],
    [[95, 5], [0, 0]],
    [[0, 0], [0, 20]],
    [[20, 0], [0, 0]],
    [[8, 0], [0, 12]],
    [[0, 8], [12, 0]],
    [[6, 2], [0, 9]],
    [[0, 3], [4, 9]],
]
_NEVER_PREDICTED = [[9, 0, 1], [3, 0, 2], [1, 0, 7]]
_SAMPLED = 16


def cases_for(symbol: str, book: Book, examples: Iterable[Dataset]) -> list[Case]:
    needs = book.asked_for(symbol)
    samples = [dataset for batch in Samples(book).batches(needs) for dataset in batch.datasets]
    chosen = samples[:: max(len(samples) // _SAMPLED, 1)]
    if book.kind(symbol) != "matrix":
        return [_as_case(dataset) for dataset in (*those_suited(examples, needs), *chosen)]
    matrices = _matrices(book.takes_many_classes(Name(symbol)))
    inputs = cycle(_as_case(Dataset(inputs=dataset.inputs)) for dataset in chosen)
    return [{"matrix": matrix} | others for matrix, others in zip(matrices, inputs, strict=False)]


def _matrices(takes_many: bool) -> Iterator[list[list[int]]]:
    random = Random(1975)
    for size in [2] * 8 + [3, 3, 4, 4] * takes_many:
        yield [[random.randint(1, 40 + 80 * (i == j)) for j in range(size)] for i in range(size)]
    yield from _DEGENERATE
    if takes_many:
        yield _NEVER_PREDICTED


def _as_case(dataset: Dataset) -> Case:
    columns = dataset.rows.columns if dataset.rows else {}
    case = {
        "columns": {name: list(map(_plain, values)) for name, values in columns.items()},
        "inputs": {name: _plain(value) for name, value in dataset.inputs.items()},
    }
    return {key: value for key, value in case.items() if value}


def _plain(number: Real) -> float:
    return int(number) if number == int(number) else float(number)
