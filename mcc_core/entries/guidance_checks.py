"""Checking what an entry's `calculator` field declares against small matrices."""

from collections.abc import Iterator
from fractions import Fraction

from gmpy2 import mpq

from mcc_core.book.batch import Batch
from mcc_core.book.book import Book
from mcc_core.book.samples import Samples
from mcc_core.data.dataset import Dataset
from mcc_core.engine.margins import in_proportion
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.entries.entry import Entry
from mcc_core.entries.guidance import TARGET, Guidance
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real, Undefined, Value, equal
from mcc_core.formulas.display import brief
from mcc_core.formulas.tree import Name, Node

_TARGETS = (mpq(1, 100), mpq(2, 3))
_TABLES_TRIED = 20


def check_guidance(
    entry: Entry, guidance: Guidance, book: Book, samples: Samples
) -> Iterator[Problem]:
    symbol = Name(entry.symbol or "")
    if guidance.guessing is None and not (guidance.repeats or guidance.set_to):
        return
    batches = list(samples.batches(book.needs(symbol, multiclass=True)))
    two_classes = batches[0]
    faults = {}
    if guidance.guessing is not None:
        faults["guessing"] = _not_guessing(symbol, guidance.guessing, batches)
    if guidance.repeats:
        faults["repeats"] = _not_repeated(symbol, guidance.repeats, two_classes)
    if guidance.set_to:
        faults["set_to"] = _not_set(symbol, guidance.set_to, two_classes, book)
    for name, fault in faults.items():
        if fault:
            yield Problem(entry.document.place("calculator", name), *fault)


def always_repeats(symbol: str, repeated: Node, book: Book, samples: Samples) -> bool:
    """Whether the metric equals the one that it repeats on three or more classes too."""
    name = Name(symbol)
    if not (book.takes_many_classes(name) and book.takes_many_classes(repeated)):
        return False
    batches = samples.batches(book.needs(name, multiclass=True))
    return all(equal(a, b) for batch in batches for _, a, b in _defined(name, repeated, batch))


def _not_guessing(symbol: Name, declared: Real, batches: list[Batch]) -> Fault | None:
    for dataset, value, _ in (found for b in batches for found in _defined(symbol, symbol, b)):
        if not equal(value, declared) and in_proportion(_rows(dataset)):
            return Fault(
                f"`{symbol.text}` is {brief(value, 6)} on {dataset}, where the predictions are "
                "independent of the truth",
                "correct the number, or remove it if it varies",
            )
    return None


def _not_repeated(symbol: Name, repeated: Node, batch: Batch) -> Fault | None:
    compared = list(_defined(symbol, repeated, batch))
    for dataset, value, other in compared:
        if not equal(value, other):
            values = f"{brief(other, 6)} but `{symbol.text}` is {brief(value, 6)}"
            return Fault(f"`{repeated.text}` is {values} on {dataset}", "correct it, or remove it")
    if not compared:
        return Fault("this is never defined together with the formula", "remove it")
    return None


def _not_set(symbol: Name, cells: tuple[Node, ...], batch: Batch, book: Book) -> Fault | None:
    full = [each for each in batch.datasets if all(map(all, _rows(each)))][:_TABLES_TRIED]
    tried = Batch.of([d.with_inputs({TARGET.text: t}) for d in full for t in _TARGETS], book)
    tables = []
    for dataset, *counts in zip(tried.datasets, *map(tried.scope.values, cells), strict=True):
        if any(isinstance(count, Undefined) or count < 0 for count in counts):
            return Fault(f"a cell is negative or undefined on {dataset}", "correct it")
        tp, fn, fp, tn = (Fraction(*map(int, count.as_integer_ratio())) for count in counts)
        tables.append(Dataset(ConfusionMatrix([[tp, fn], [fp, tn]], weighted=True)))
    values = Batch.of(tables, book).scope.values(symbol)
    for dataset, value in zip(tried.datasets, values, strict=True):
        if not _is(value, dataset.inputs[TARGET.text]):
            found = "undefined" if isinstance(value, Undefined) else brief(value, 6)
            return Fault(
                f"from {dataset}, these cells make `{symbol.text}` {found}", "correct them"
            )
    return None


def _is(value: Value, wanted: Real) -> bool:
    return not isinstance(value, Undefined) and equal(value, wanted)


def _rows(dataset: Dataset) -> tuple[tuple[Real, ...], ...]:
    assert dataset.matrix
    return dataset.matrix.rows


def _defined(a: Node, b: Node, batch: Batch) -> Iterator[tuple[Dataset, Real, Real]]:
    for dataset, x, y in zip(batch.datasets, *map(batch.scope.values, (a, b)), strict=True):
        if not (isinstance(x, Undefined) or isinstance(y, Undefined)):
            yield dataset, x, y
