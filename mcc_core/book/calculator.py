"""The value of any tree on a dataset, or a message that says what the data lack."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gmpy2 import mpq

from mcc_core.book.batch import in_batches
from mcc_core.book.book import Book
from mcc_core.book.intervals import Intervals
from mcc_core.book.needs import Need, Needs
from mcc_core.data.dataset import Dataset, points_of
from mcc_core.data.rows import Rows
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.formulas.arithmetic import Real, Undefined, Value
from mcc_core.formulas.display import brief
from mcc_core.formulas.evaluate import Scope
from mcc_core.formulas.exact import EXACT
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import (
    Call,
    End,
    FormulaError,
    InExample,
    Known,
    Name,
    Node,
    OfClass,
    with_children,
)
from mcc_core.formulas.vectors import Arithmetic

Examples = Mapping[str, Dataset]
"""Those that `A.x` and its like refer to."""
_NONE: Examples = {}
_SCOPES_KEPT = 8


class OutsideRangeError(FormulaError):
    """A column holds a value that the formula does not take."""


class Calculator:
    def __init__(
        self, book: Book, arithmetic: Arithmetic[Any] = EXACT, intervals: Intervals | None = None
    ) -> None:
        self.book, self.arithmetic = book, arithmetic
        self.intervals = intervals or Intervals(book)
        self._scopes: dict[Dataset, dict[object, Scope[Any]]] = {}

    def value(self, tree: Node, dataset: Dataset, named: Examples = _NONE) -> Value:
        """Raises FormulaError if the dataset does not suit the tree, or a limit is passed."""
        tree = self._settled(tree, dataset, named)
        [value] = self.scope(tree, dataset).values(tree)
        if isinstance(value, Undefined) and value.past_limit:
            raise FormulaError(*value.past_limit)
        return value

    def scope(self, tree: Node, dataset: Dataset) -> Scope[Any]:
        """The dataset, checked against what the tree needs, with the inputs' defaults."""
        inputs = suited(dataset, self.book.needs(tree, dataset.multiclass)).inputs
        if dataset not in self._scopes:
            if len(self._scopes) == _SCOPES_KEPT:
                del self._scopes[next(iter(self._scopes))]
            points = points_of([dataset], self.arithmetic)
            self._scopes[dataset] = {(): Scope(self.arithmetic, self.book, points)}
        scopes, key = self._scopes[dataset], tuple(inputs.items())
        if key not in scopes:
            vectors = {name: self.arithmetic.vector([value]) for name, value in inputs.items()}
            scopes[key] = scopes[()].with_inputs(vectors)
        return scopes[key]

    def ends(self, end: End, dataset: Dataset) -> Sequence[Value]:
        """Both ends of the interval that this end belongs to."""
        scope = self.scope(end, dataset)
        ends = self.intervals.ends(end.symbol, end.method, scope)
        if dataset.weighted:
            return [Undefined("weights carry no sample size, so they have no interval")] * 2
        return [self.arithmetic.values(vector)[0] for vector in ends]

    def on_each(
        self, asked: Name | End, datasets: Iterable[Dataset]
    ) -> dict[Dataset, Sequence[Value]]:
        """The exact value, or both ends, on each of many datasets that suits."""
        needs = [self.book.needs(asked, multiclass) for multiclass in (False, True)]
        originals, found = {}, dict[Dataset, Sequence[Value]]()
        for dataset in datasets:
            with suppress(FormulaError):
                if not (isinstance(asked, End) and dataset.weighted):
                    originals[suited(dataset, needs[dataset.multiclass])] = dataset
        for batch in in_batches(originals, self.book):
            with suppress(FormulaError):
                if isinstance(asked, End):
                    columns = self.intervals.ends(asked.symbol, asked.method, batch.scope)
                else:
                    columns = [batch.scope.vector(asked)]
                for dataset, *values in zip(batch.bare, *columns, strict=True):
                    found[originals[dataset]] = values
        return found

    def _settled(self, node: Node, dataset: Dataset, named: Examples) -> Node:
        """The tree with a value in place of each part that is about other data."""
        match node:
            case InExample(name, body):
                if name not in named:
                    hint = did_you_mean(name, named, f"start one with `{name}:`")
                    raise FormulaError(f"no example on this page is named `{name}`", hint)
                value = self.value(body, named[name], named)
            case OfClass(label, body):
                value = self.value(body, _against_rest(dataset, label), named)
            case End():
                value = self.ends(node, dataset)[node.side == "high"]
            case Call(End() as end, settings):
                self.book.needs(node)
                inputs = {name: self.value(tree, dataset, named) for name, tree in settings}
                failed = next((v for v in inputs.values() if isinstance(v, Undefined)), None)
                value = failed or self.value(end, dataset.with_inputs(inputs))
            case _:
                return with_children(node, lambda child: self._settled(child, dataset, named))
        return Known(value, node.text)


def applicable(
    book: Book, classes: int = 0, columns: Collection[str] = (), inputs: Collection[str] = ()
) -> list[str]:
    """The symbols that run on a matrix of so many classes, on these columns, or on inputs alone."""
    kind, found = "matrix" if classes else "rows" if columns else "inputs", []
    for symbol in sorted(book.formulas, key=str.lower):
        needs = book.needs(Name(symbol), multiclass=classes > 2)
        if (
            book.kind(symbol) == kind
            and not (classes > 2 and Need.TWO_CLASSES in needs.data)
            and all(name in columns for name in needs.columns)
            and all(name in inputs or q.default is not None for name, q in needs.inputs.items())
        ):
            found.append(symbol)
    return found


def suited(dataset: Dataset, needs: Needs) -> Dataset:
    """The dataset with just the inputs that are needed. Raises FormulaError if it lacks any."""
    needs.refuse_incomplete()
    _refuse_other_data(needs, dataset)
    if not (needs.inputs or dataset.inputs):
        return dataset
    return replace(dataset, inputs=inputs_for(needs, dataset))


def those_suited(datasets: Iterable[Dataset], needs: Needs) -> list[Dataset]:
    """Without the datasets that lack something. An example may be about another formula."""
    found = []
    for dataset in datasets:
        with suppress(FormulaError):
            found.append(suited(dataset, needs))
    return found


def inputs_for(needs: Needs, dataset: Dataset) -> dict[str, Real]:
    inputs = {name: dataset.inputs.get(name, q.default) for name, q in needs.inputs.items()}
    if missing := [name for name, value in inputs.items() if value is None]:
        names = ", ".join(f"`{name}`" for name in missing)
        settings = ", ".join(f"{name} = ..." for name in missing)
        has, them = ("have", "them") if len(missing) > 1 else ("has", "it")
        raise FormulaError(
            f"{names} {has} no value and no default", f"set {them}, as in `{settings}`"
        )
    for name, quantity in needs.inputs.items():
        if not quantity.admits(inputs[name]):
            typed = quantity.written(inputs[name])
            raise FormulaError(f"`{name}` is {typed}, outside its range", f"give {quantity.rule}")
    return inputs


def _refuse_other_data(needs: Needs, dataset: Dataset) -> None:
    data = needs.data
    if Need.ROWS in data:
        _refuse_other_rows(needs, dataset.rows)
    elif data and not dataset.matrix and not (dataset.rows and data.keys() == {Need.TOTAL}):
        name = data.get(Need.TWO_CLASSES) or next(iter(data.values()))
        raise FormulaError(f"`{name}` needs a confusion matrix", "give its counts first")
    elif dataset.multiclass and (name := data.get(Need.TWO_CLASSES, "")):
        raise FormulaError(
            f"`{name}` needs two classes and this example has {dataset.classes}",
            f'type `mean({name})` or `of("{dataset.labels[0]}", {name})`',
        )


def _refuse_other_rows(needs: Needs, rows: Rows | None) -> None:
    missing = [name for name in needs.columns if not rows or name not in rows.columns]
    if missing or not rows:
        columns = " and ".join(f"`{name}`" for name in needs.columns)
        wanted = (
            f"rows with the column{'s' * (len(needs.columns) > 1)} {columns}" if columns else "rows"
        )
        raise FormulaError(f"`{needs.whole[Need.ROWS]}` needs {wanted}", "give such a table first")
    for name, quantity in needs.columns.items():
        if (index := _first_outside(rows.columns[name], quantity)) is not None:
            typed = brief(mpq(rows.columns[name][index]), 12)
            raise OutsideRangeError(
                f"`{name}` is {typed} in row {index + 1}, outside the range that "
                f"`{needs.whole[Need.ROWS]}` takes",
                f"give {quantity.rule}",
            )


def _first_outside(values: Any, quantity: Quantity) -> int | None:
    if hasattr(values, "dtype"):  # A loop over an array would take far longer than the formula.
        whole = not quantity.integer or (values == values.round()).all()
        if whole and quantity.admits(mpq(values.min())) and quantity.admits(mpq(values.max())):
            return None
        values = map(mpq, values.tolist())
    return next((i for i, value in enumerate(values) if not quantity.admits(value)), None)


def _against_rest(dataset: Dataset, label: str) -> Dataset:
    labels, matrix = dataset.labels, dataset.matrix
    if not matrix:
        raise FormulaError("`of` needs a confusion matrix", "give its counts first")
    if label not in labels:
        hint = did_you_mean(label, labels, f"use one of {', '.join(labels)}")
        raise FormulaError(f"there is no class `{label}`", hint)
    i = labels.index(label)
    tp, actual, predicted = matrix.rows[i][i], matrix.actual_totals[i], matrix.predicted_totals[i]
    rows = [[tp, actual - tp], [predicted - tp, matrix.total - actual - predicted + tp]]
    two = ConfusionMatrix(rows, ("positive", "negative"), weighted=matrix.weighted)
    return replace(dataset, matrix=two)
