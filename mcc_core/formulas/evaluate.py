"""The value of a tree. Each node is worked out once, on many points at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, count
from operator import not_
from typing import Generic, Protocol

from gmpy2 import mpq

from mcc_core.formulas import reasons
from mcc_core.formulas.arithmetic import ZERO, Undefined, Value
from mcc_core.formulas.operations import CONSTANTS
from mcc_core.formulas.reasons import Definitions
from mcc_core.formulas.tree import (
    AGGREGATES,
    WHOLE_DOMAINS,
    Apply,
    Call,
    Column,
    FormulaError,
    Input,
    Known,
    Name,
    Node,
    Number,
    Unless,
)
from mcc_core.formulas.vectors import Arithmetic, Explain, Locate, Vector

MAX_CALLS = 2000


class Points(Protocol[Vector]):
    """What a formula runs on: some examples, or the classes, cells or rows of each."""

    @property
    def size(self) -> int: ...

    @property
    def multiclass(self) -> bool:
        """Whether a formula with two forms takes its second here."""

    def supplies(self, node: Name | Column) -> Vector | None:
        """None if only the whole example has it."""

    def over(self, domain: str) -> "Groups[Vector] | None":
        """None if only the whole example has them."""


@dataclass(frozen=True)
class Groups(Generic[Vector]):
    """For each of some points, the `width` points that an aggregate runs over."""

    points: Points[Vector]
    width: int
    locate: Locate
    why_empty: Explain
    weights: Vector | None = None
    arrange: Callable[[Vector], Vector] = lambda vector: vector
    """Puts values in groups, where `points` are the very points that are being grouped."""


@dataclass(eq=False)
class Scope(Generic[Vector]):
    """Some points, with the inputs that hold there and all that has been worked out on them."""

    arithmetic: Arithmetic[Vector]
    definitions: Definitions
    points: Points[Vector]
    inputs: Mapping[str, Vector] = field(default_factory=dict)
    whole: "Scope[Vector] | None" = None
    """The examples that these points are parts of."""
    calls: list[Call] = field(default_factory=list)
    """Those made for the values that were last asked for."""
    _known: dict[str | Node, Vector] = field(default_factory=dict, init=False)
    _inner: "dict[str, Scope[Vector]]" = field(default_factory=dict, init=False)

    def with_inputs(self, inputs: Mapping[str, Vector]) -> "Scope[Vector]":
        return replace(self, inputs={**self.inputs, **inputs}, calls=[])

    def values(self, node: Node) -> Sequence[Value]:
        self.calls.clear()
        return self.arithmetic.values(self.vector(node))

    def constant(self, value: Value) -> Vector:
        return self.arithmetic.repeat(self.arithmetic.vector([value]), self.points.size)

    def inside(self, domain: str) -> "Scope[Vector]":
        groups = self.points.over(domain)
        assert groups
        return self._enter(domain, groups)

    def vector(self, node: Node) -> Vector:
        match node:
            case Name() | Column():
                return self._named(node)
            case Apply():
                return self._aggregate(node) if node.op in AGGREGATES else self._apply(node)
            case Number():
                return self.constant(mpq(node.value))
            case Input():
                return self.inputs[node.text]
            case Call():
                return self._call(node)
            case Known():
                return self.constant(node.value)
            case Unless():
                operands = self.vector(node.condition), self.vector(node.body)
                why = Undefined(node.reason)
                return self.arithmetic.apply("unless", *operands, explain=lambda _: why)
        raise FormulaError(f"`{node.text}` has no value here", "use it outside any sum or mean")

    def _named(self, node: Name | Column) -> Vector:
        key = node.key if isinstance(node, Name) else node
        if key not in self._known:
            tree = isinstance(key, str) and self.definitions.definition(key, self.points.multiclass)
            found = self.vector(tree) if tree else self.points.supplies(node)
            self._known[key] = self._from_whole(node) if found is None else found
        return self._known[key]

    def _apply(self, node: Apply) -> Vector:
        if node.op in CONSTANTS:
            return self.constant(CONSTANTS[node.op])
        operands = list(map(self.vector, node.args))
        if node.op == "change":
            return self.arithmetic.change(operands[0], self._per_example)
        explain = self._explainer(node) if reasons.can_fail(node) else None
        return self.arithmetic.apply(node.op, *operands, explain=explain)

    def _explainer(self, node: Apply) -> Explain:
        failures: list[Undefined] = []

        def explain(index: int) -> Undefined:
            if not failures:
                failures.extend(self._reasons(node))
            return failures[index]

        return explain

    def _reasons(self, node: Apply) -> list[Undefined]:
        """For each point, why the operation would fail there."""
        found = [Undefined(reasons.general_reason(node))] * self.points.size
        for factor, words in reversed(reasons.causes(node, self.definitions).items()):
            why, values = Undefined(words), self.arithmetic.values(self.vector(factor))
            for index in compress(count(), map(not_, values)):
                found[index] = why
        return found

    def _aggregate(self, node: Apply) -> Vector:
        if node not in self._known:
            fold, domain = AGGREGATES[node.op]
            groups = None if self.whole and domain in WHOLE_DOMAINS else self.points.over(domain)
            if groups is None:
                self._known[node] = self._from_whole(node)
            else:
                terms = groups.arrange(self._enter(domain, groups).vector(node.args[0]))
                self._known[node] = self._fold(fold, terms, groups)
        return self._known[node]

    def _enter(self, domain: str, groups: Groups[Vector]) -> "Scope[Vector]":
        if groups.points is self.points:
            return self
        if domain not in self._inner:
            repeat = self.arithmetic.repeat
            inputs = {name: repeat(vector, groups.width) for name, vector in self.inputs.items()}
            whole = self.whole or self
            self._inner[domain] = replace(self, points=groups.points, inputs=inputs, whole=whole)
        return self._inner[domain]

    def _fold(self, fold: str, terms: Vector, groups: Groups[Vector]) -> Vector:
        arithmetic, width, weights = self.arithmetic, groups.width, groups.weights
        op = "sum" if fold == "mean" else fold
        folded = arithmetic.fold(op, terms, width, weights, groups.locate)
        if fold == "sum":
            return folded
        size = self.constant(mpq(width))
        if weights is not None:
            size = arithmetic.fold("sum", weights, width)
        if fold == "mean":
            return arithmetic.apply("/", folded, size, explain=groups.why_empty)
        is_empty = arithmetic.apply("==", size, self.constant(ZERO))
        return arithmetic.apply("unless", is_empty, folded, explain=groups.why_empty)

    def _from_whole(self, node: Node) -> Vector:
        if self.whole is None:
            raise FormulaError(
                f"`{node.text}` has no value on these data", "give the data that it needs"
            )
        return self.arithmetic.repeat(self.whole.vector(node), self._per_example)

    @property
    def _per_example(self) -> int:
        return self.points.size // (self.whole or self).points.size

    def _call(self, node: Call) -> Vector:
        if node not in self._known:
            self.calls.append(node)
            if len(self.calls) > MAX_CALLS:
                raise FormulaError(
                    f"this sets inputs more than the limit of {MAX_CALLS:,} times",
                    "use fewer calls",
                )
            self._known[node] = self._setting(node).vector(self.definitions.guarded(node))
        return self._known[node]

    def _setting(self, call: Call) -> "Scope[Vector]":
        inputs = {name: self.vector(value) for name, value in call.settings}
        whole = self.whole
        if whole and self.definitions.reaches_whole_example(call):
            whole = whole._setting(call)
        return replace(self, inputs={**self.inputs, **inputs}, whole=whole)
