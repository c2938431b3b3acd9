"""Checking what an entry declares about its formula against samples and worked examples."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from mcc_core.book.batch import Batch, in_batches
from mcc_core.book.book import Book
from mcc_core.book.calculator import those_suited
from mcc_core.book.formula import METHODS, SIDES, Formula, end_key
from mcc_core.book.needs import Needs
from mcc_core.book.samples import Samples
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


@dataclass(frozen=True)
class Trial:
    problems: list[Problem]
    undefined_when: list[list[str]]
    """As `Samples.reasons` gives them."""


def try_formula(entry: Entry, book: Book, samples: Samples, own: Iterable[Dataset]) -> Trial:
    """`own` are the data of the entry's own examples."""
    formula, place = book.formulas[entry.symbol or ""], entry.document.place
    others = [*(tree for _, tree, _, _ in _other_forms(formula)), *_own_ends(formula).values()]
    needs = book.needs_beside(formula.symbol, others)
    sampled = list(samples.batches(needs))
    examples = those_suited(own, needs) if needs.inputs or needs.kind == "rows" else ()
    batches = [*sampled, *in_batches(examples, book)]
    # Another form may take a narrower range, which would hide where the formula has no value.
    alone = book.needs_beside(formula.symbol, [])
    try:
        found = list(_Check(formula, book, needs, batches).faults())
        whole_range = sampled if alone == needs else samples.batches(alone)
        undefined_when = samples.reasons(formula.symbol, whole_range)
    except FormulaError as error:
        return Trial([Problem(place("formula", "expression"), *error.fault)], [])
    problems = [Problem(place("formula", *path), *fault) for path, fault in found]
    return Trial(problems, undefined_when)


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
        for path, end in _own_ends(self.formula).items():
            yield from self._value_outside(path, end)

    def _out_of_range(self) -> Iterator[Found]:
        symbol = self.formula.symbol
        for batch in self.batches:
            values = self._values(Name(symbol), batch)
            defined: list[Real] = [value for value in values if type(value) is not Undefined]
            if not (defined and any(self._is_outside(end(defined)) for end in (min, max))):
                continue
            for dataset, value in zip(batch.datasets, values, strict=True):
                if type(value) is not Undefined and self._is_outside(value):
                    found = f"`{symbol}` is {significant(value, 6)} on {dataset}, outside its range"
                    narrow = ", or narrow those of its inputs" * bool(self.needs.inputs)
                    yield ("range",), Fault(found, f"correct the range or the expression{narrow}")
                    return

    def _is_outside(self, value: Real) -> bool:
        low, high = self.formula.low, self.formula.high
        too_low = low is not None and self._is_less(value, low)
        return too_low or (high is not None and self._is_less(high, value))

    def _disagreement(self, path: KeyPath, tree: Node, batches: Sequence[Batch]) -> Iterator[Found]:
        compared = list(self._defined(tree, batches))
        if not compared and path != ("multiclass", "expression"):
            message = "this form is never defined together with the formula"
            yield path, Fault(message, "correct or remove it")
        for batch, index, own, other in compared:
            if other != own and (self._is_less(other, own) or self._is_less(own, other)):
                symbol = self.formula.symbol
                values = f"{significant(other, 6)} but `{symbol}` is {significant(own, 6)}"
                message = f"this form gives {values} on {batch.datasets[index]}"
                yield path, Fault(message, "correct one of the two")
                return

    def _value_outside(self, path: KeyPath, tree: Node) -> Iterator[Found]:
        compared = list(self._defined(tree, self.batches))
        if not compared:
            yield path, Fault("this end is never defined together with the formula", "correct it")
        for batch, index, value, end in compared:
            if self._is_less(value, end) if path[-1] == "low" else self._is_less(end, value):
                found = f"this end is {significant(end, 6)} on {batch.datasets[index]}"
                message = f"{found}, which leaves out the value {significant(value, 6)}"
                yield path, Fault(message, "correct it")
                return

    def _defined(
        self, tree: Node, batches: Sequence[Batch]
    ) -> Iterator[tuple[Batch, int, Real, Real]]:
        """Where both have a value: the place, the formula's value and the tree's."""
        for batch in batches:
            columns = self._values(Name(self.formula.symbol), batch), self._values(tree, batch)
            for index, (value, other) in enumerate(zip(*columns, strict=True)):
                if type(value) is not Undefined and type(other) is not Undefined:
                    yield batch, index, value, other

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


def _own_ends(formula: Formula) -> dict[KeyPath, Node]:
    """By their place. A borrowed interval is checked in the entry that lends it."""
    interval, ends = formula.interval, dict[KeyPath, Node]()
    for method, side in ((method, side) for method in METHODS for side in SIDES):
        key, default = (end_key(formula.symbol, way, side) for way in (method, "default"))
        is_own = interval and isinstance(interval.methods[method], str)
        if interval and is_own and interval.definitions[key] != Name(default):
            ends["interval", *["plain"] * (method == "plain"), side] = Name(key)
    return ends
