"""Holding what an entry declares about its formula against samples and worked examples."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from mcc_core.book.book import Book
from mcc_core.book.calculator import suited
from mcc_core.book.formula import METHODS, SIDES, Formula, end_key
from mcc_core.book.needs import Needs, joined
from mcc_core.book.samples import Batch, Samples
from mcc_core.data.dataset import Dataset
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real, Undefined, Value, subtract
from mcc_core.formulas.display import significant
from mcc_core.formulas.tree import FormulaError, Name, Node

_APPROXIMATE_TO = 1e-11

Found = tuple[KeyPath, Fault]


def check_formula(
    entry: Entry, formula: Formula, book: Book, samples: Samples, own: Iterable[Dataset]
) -> Iterator[Problem]:
    """`own` are the data of the entry's own examples."""
    needs = book.needs(Name(formula.symbol), multiclass=True)
    every = joined([needs, *map(book.needs, formula.trees)])
    needs = replace(
        needs, inputs=every.inputs, columns=every.columns, approximate=every.approximate
    )
    batches = list(samples.batches(needs))
    for dataset in own if needs.inputs or needs.kind == "rows" else ():
        with suppress(FormulaError):  # An entry's example may be about another formula.
            batches.append(Batch.of([suited(dataset, needs)], book))
    try:
        faults = list(_Check(formula, book, needs, batches).faults())
    except FormulaError as error:
        faults = [(("expression",), error.fault)]
    for path, fault in faults:
        yield Problem(entry.document.place("formula", *path), *fault)


@dataclass
class _Check:
    formula: Formula
    book: Book
    needs: Needs
    batches: Sequence[Batch]

    def faults(self) -> Iterator[Found]:
        yield from self._out_of_range()
        for path, tree, on_two, on_many in _other_forms(self.formula):
            on_many = on_many and self.book.takes_many_classes(tree)
            suit = [b for b in self.batches if (on_many if b.scope.points.multiclass else on_two)]
            yield from self._disagreement(path, tree, suit)
        for method in METHODS if self.formula.interval else ():
            yield from self._astray_ends(method)

    def _out_of_range(self) -> Iterator[Found]:
        symbol = self.formula.symbol
        for batch in self.batches:
            values = self._values(Name(symbol), batch)
            defined: list[Real] = [value for value in values if type(value) is not Undefined]
            if not (defined and any(self._is_outside(end(defined)) for end in (min, max))):
                continue
            for dataset, value in zip(batch.datasets, values, strict=True):
                if type(value) is not Undefined and self._is_outside(value):
                    fault = f"`{symbol}` is {significant(value, 6)} on {dataset}, outside its range"
                    narrow = ", or narrow those of its inputs" * bool(self.needs.inputs)
                    yield ("range",), Fault(fault, f"correct the range or the expression{narrow}")
                    return

    def _is_outside(self, value: Real) -> bool:
        low, high = self.formula.low, self.formula.high
        too_low = low is not None and self._is_less(value, low)
        return too_low or (high is not None and self._is_less(high, value))

    def _disagreement(self, path: KeyPath, tree: Node, batches: Sequence[Batch]) -> Iterator[Found]:
        compared = False
        for dataset, expected, value in self._defined(tree, batches):
            compared = True
            if value != expected and (
                self._is_less(value, expected) or self._is_less(expected, value)
            ):
                symbol = self.formula.symbol
                values = f"{significant(value, 6)} but `{symbol}` is {significant(expected, 6)}"
                yield (
                    path,
                    Fault(f"this form gives {values} on {dataset}", "correct one of the two"),
                )
                return
        if not compared and path != ("multiclass", "expression"):
            yield (
                path,
                Fault(
                    "this form is never defined together with the formula", "correct or remove it"
                ),
            )

    def _astray_ends(self, method: str) -> Iterator[Found]:
        """A borrowed interval is checked in the entry that lends it."""
        formula = self.formula
        assert formula.interval
        is_own = isinstance(formula.interval.methods[method], str)
        for side in SIDES if is_own else ():
            key = end_key(formula.symbol, method, side)
            if formula.interval.definitions[key] == Name(end_key(formula.symbol, "default", side)):
                continue
            path = ("interval", *["plain"] * (method == "plain"), side)
            found = list(self._defined(Name(key), self.batches))
            if not found:
                yield (
                    path,
                    Fault("this end is never defined together with the formula", "correct it"),
                )
            for dataset, value, end in found:
                if self._is_less(value, end) if side == "low" else self._is_less(end, value):
                    fault = f"this end is {significant(end, 6)} on {dataset}"
                    yield (
                        path,
                        Fault(
                            f"{fault}, which leaves out the value {significant(value, 6)}",
                            "correct it",
                        ),
                    )
                    break

    def _defined(
        self, tree: Node, batches: Sequence[Batch]
    ) -> Iterator[tuple[Dataset, Real, Real]]:
        """Where both have a value: the data, the formula's value and the tree's."""
        for batch in batches:
            columns = self._values(Name(self.formula.symbol), batch), self._values(tree, batch)
            for dataset, value, other in zip(batch.datasets, *columns, strict=True):
                if type(value) is not Undefined and type(other) is not Undefined:
                    yield dataset, value, other

    def _values(self, tree: Node, batch: Batch) -> Sequence[Value]:
        values = batch.scope.values(tree)
        # Sampled inputs and rows may be far larger than any that the formula is meant for.
        for value in () if self.needs.inputs or self.needs.columns else values:
            if type(value) is Undefined and value.past_limit:
                raise FormulaError(*value.past_limit)
        return values

    def _is_less(self, a: Real, b: Real) -> bool:
        if a >= b:
            return False
        allowed = _APPROXIMATE_TO * max(abs(a), abs(b), 0.01) if self.needs.approximate else 0
        return bool(subtract(b, a) > allowed)


def _other_forms(formula: Formula) -> Iterator[tuple[KeyPath, Node, bool, bool]]:
    """Each with its place, and whether it speaks for two classes and for more."""
    for index, tree in enumerate(formula.binary.same_as):
        yield ("same_as", index), tree, True, formula.multiclass is None
    if formula.multiclass:
        yield ("multiclass", "expression"), formula.multiclass.expression, True, False
        for index, tree in enumerate(formula.multiclass.same_as):
            yield ("multiclass", "same_as", index), tree, False, True
    if formula.convention:
        yield ("convention", "expression"), formula.convention.expression, True, True
    methods = formula.interval.methods.values() if formula.interval else ()
    for call in dict.fromkeys(way for way in methods if not isinstance(way, str)):
        yield ("interval",), call, True, True
