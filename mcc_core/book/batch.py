"""Many datasets at once, which takes far less time than one after another."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from mcc_core.book.book import Book
from mcc_core.data.dataset import Dataset, points_of
from mcc_core.formulas.evaluate import Scope
from mcc_core.formulas.exact import EXACT, Values

_MOST_FILLER_ROWS = 32


@dataclass(frozen=True)
class Batch:
    """Datasets that are evaluated together."""

    bare: Sequence[Dataset]
    """Their inputs are in the scope."""
    scope: Scope[Values]

    @classmethod
    def of(cls, datasets: Sequence[Dataset], book: Book) -> "Batch":
        inputs = {name: [each.inputs[name] for each in datasets] for name in datasets[0].inputs}
        return cls(datasets, Scope(EXACT, book, points_of(datasets, EXACT), inputs))

    def with_inputs(self, inputs: Mapping[str, Values]) -> "Batch":
        return Batch(self.bare, self.scope.with_inputs(inputs)) if inputs else self

    @cached_property
    def datasets(self) -> list[Dataset]:
        if not (inputs := self.scope.inputs.items()):
            return list(self.bare)
        return [
            dataset.with_inputs({name: values[index] for name, values in inputs})
            for index, dataset in enumerate(self.bare)
        ]


def in_batches(datasets: Iterable[Dataset], book: Book) -> list[Batch]:
    """Those that are alike go together, in their order."""
    alike = defaultdict[object, list[Dataset]](list)
    for dataset in datasets:
        rows = dataset.rows and (dataset.rows.size // _MOST_FILLER_ROWS, *dataset.rows.columns)
        alike[dataset.classes, rows, frozenset(dataset.inputs)].append(dataset)
    return [Batch.of(each, book) for each in alike.values()]
