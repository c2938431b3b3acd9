"""All the formulas of a glossary, in which names are looked up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from gmpy2 import mpq

from mcc_core.book.binding import LEVEL, Names
from mcc_core.book.formula import Formula, end_key, owner_of
from mcc_core.book.needs import NEED_OF_NAME, Kind, Need, Needs, joined, of_aggregate, of_call
from mcc_core.data.names import words_for_empty_cells
from mcc_core.formulas.operations import APPROXIMATE
from mcc_core.formulas.parse import parse
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import (
    Apply,
    Call,
    Column,
    End,
    FormulaError,
    InExample,
    Input,
    Known,
    Name,
    Node,
    Number,
    OfClass,
    Unless,
    children,
    domain_of,
    keys_in,
    walk,
)
from mcc_core.messages import gettext


class Book:
    def __init__(self, formulas: Iterable[Formula]) -> None:
        self.formulas = {formula.symbol: formula for formula in formulas}
        forms = [form for formula in self.formulas.values() for form in formula.forms]
        self.steps = {key: tree for form in forms for key, tree in form.steps.items()}
        self._when_zero = {tree: words for form in forms for tree, words in form.when_zero.items()}
        self._trees = {key: (tree, tree) for key, tree in self.steps.items()}
        for symbol, formula in self.formulas.items():
            trees = [_applicable(form.expression, formula) for form in formula.forms]
            self._trees[symbol] = trees[0], trees[-1]
            for key, tree in formula.interval.definitions.items() if formula.interval else ():
                self._trees[key] = tree, tree
        self._needs: dict[tuple[str, bool], Needs] = {}
        self._guarded: dict[object, Node] = {}

    @cached_property
    def names(self) -> Names:
        formulas = self.formulas.values()
        inputs = {name for formula in formulas for name in formula.inputs}
        columns = {name for formula in formulas for name in formula.columns}
        return Names(self.formulas.keys(), inputs, columns)

    @property
    def keys(self) -> Iterable[str]:
        """Of every symbol, step and end of an interval."""
        return self._trees.keys()

    def names_for(self, symbol: str | None, multiclass: bool = False) -> Names:
        """With the steps and inputs of this symbol's formula in reach."""
        formula = self.formulas.get(symbol or "")
        return self.names.with_own(formula.own_names(multiclass)) if formula else self.names

    def tree(self, text: str, symbol: str | None = None, multiclass: bool = False) -> Node:
        tree = self.names_for(symbol, multiclass).bind(parse(text))
        self.needs(tree, multiclass).refuse_incomplete()
        return tree

    def definition(self, key: str, multiclass: bool) -> Node | None:
        trees = self._trees.get(key)
        return trees[multiclass] if trees else None

    def reached_from(self, formula: Formula) -> Iterator[Apply]:
        """Each operation of a formula, and of the steps and formulas that it uses."""
        pending, seen = [tree for form in formula.forms for tree in form.trees], set[str]()
        while pending:
            tree = pending.pop()
            yield from (node for node in walk(tree) if isinstance(node, Apply))
            for key in set(keys_in(tree)) - seen:
                seen.add(key)
                pending += filter(None, {self.definition(key, many) for many in (False, True)})

    @cached_property
    def percentages(self) -> set[str]:
        """The inputs and columns that have the unit % wherever they are declared."""
        declared = [LEVEL]
        for formula in self.formulas.values():
            declared += [*formula.inputs.values(), *formula.columns.values()]
        return {q.name for q in declared} - {q.name for q in declared if q.unit != "%"}

    def words_for_zero(self, node: Node) -> str | None:
        return self._when_zero.get(node) or words_for_empty_cells(node)

    def guarded(self, call: Call) -> Node:
        key = call.callee, *(name for name, _ in call.settings)
        if key not in self._guarded:
            tree: Node = call.callee
            for quantity in self.set_by(call):
                for condition in _violations(quantity):
                    tree = Unless(condition, outside_range(quantity), tree)
            self._guarded[key] = tree
        return self._guarded[key]

    def set_by(self, call: Call) -> list[Quantity]:
        inputs = self.needs(call.callee).inputs
        return [inputs[name] for name, _ in call.settings if name in inputs]

    def reaches_whole_example(self, call: Call) -> bool:
        return self.needs(call.callee).aggregates

    def kind(self, symbol: str) -> Kind:
        needs = self.needs(Name(symbol))
        # A constant needs nothing, and is listed among the formulas of a matrix.
        return needs.kind if needs.inputs or needs.data else "matrix"

    def two_class_name(self, node: Node) -> str | None:
        """The first name in `node` that has no value on three or more classes."""
        return self.needs(node, multiclass=True).data.get(Need.TWO_CLASSES)

    def takes_many_classes(self, node: Node) -> bool:
        return self.two_class_name(node) is None

    def needs(self, node: Node, multiclass: bool = False) -> Needs:
        match node:
            case Name():
                return self._needs_of_name(node, multiclass)
            case Input():
                return Needs(inputs={node.text: node.quantity})
            case Column():
                return Needs({Need.ONE_ROW: node.text}, columns={node.text: node.quantity})
            case Call():
                return self._needs_of_call(node, multiclass)
            case Apply():
                return self._needs_of_operation(node, multiclass)
            case End():
                return self._needs_of_end(node, multiclass)
            case OfClass():
                return of_aggregate(Apply("of", (), node.text), "classes", self.needs(node.body))
            case InExample():
                return Needs(approximate=self.needs(node.body).approximate)
        return joined(self.needs(child, multiclass) for child in children(node))

    def needs_beside(self, symbol: str, trees: Iterable[Node]) -> Needs:
        """The symbol's data, with inputs and columns that serve these parts of its entry too."""
        own = self.needs(Name(symbol), multiclass=True)
        every = joined([own, self.needs(Name(symbol)), *map(self.needs, trees)])
        return replace(every, here=own.here, whole=own.whole)

    def asked_for(self, symbol: str) -> Needs:
        """What a calculator asks for: all that any part needs, but the level of an interval."""
        every = self.needs_beside(symbol, self.formulas[symbol].trees)
        own = self.needs(Name(symbol)).inputs  # Another form does not narrow their ranges.
        extra = {name: q for name, q in every.inputs.items() if name not in (*own, LEVEL.name)}
        return replace(every, inputs={**own, **extra})

    def _needs_of_name(self, node: Name, multiclass: bool) -> Needs:
        if (node.key, multiclass) not in self._needs:
            if tree := self.definition(node.key, multiclass):
                owner = self.formulas[owner_of(node.key)]
                needs = self.needs(tree, multiclass).as_declared(owner.inputs, owner.columns)
                if node.key == owner.symbol:  # So that a message names the symbol, not its parts.
                    here, whole = (
                        dict.fromkeys(own, node.key) for own in (needs.here, needs.whole)
                    )
                    needs = replace(needs, here=here, whole=whole)
            else:
                need = NEED_OF_NAME.get(node.key)
                needs = Needs({need: node.text} if need else {})
            self._needs[node.key, multiclass] = needs
        return self._needs[node.key, multiclass]

    def _needs_of_operation(self, node: Apply, multiclass: bool) -> Needs:
        if domain := domain_of(node):
            return of_aggregate(
                node, domain, self.needs(node.args[0], multiclass and domain == "cells")
            )
        parts = [self.needs(argument, multiclass) for argument in node.args]
        if node.op == "change":
            parts.append(Needs({Need.ONE_THRESHOLD: node.text}))
        if node.op in APPROXIMATE:
            parts.append(Needs(approximate=True))
        return joined(parts)

    def _needs_of_call(self, node: Call, multiclass: bool) -> Needs:
        callee = self.needs(node.callee, multiclass)
        if isinstance(node.callee, End) or node.callee.key in self.formulas:
            for name, value in node.settings:
                _refuse_setting(node, name, value, callee)
        settings = joined(self.needs(value, multiclass) for _, value in node.settings)
        return of_call(node, callee, settings)

    def _needs_of_end(self, node: End, multiclass: bool) -> Needs:
        own = Name(end_key(node.symbol, node.method, node.side))
        parts = [self.needs(name, multiclass) for name in (Name(node.symbol), own)]
        return joined([*parts, Needs(inputs={LEVEL.name: LEVEL})])


def outside_range(quantity: Quantity) -> str:
    return gettext("{name} must be {rule}", name=quantity.name, rule=quantity.translated_rule)


def _applicable(tree: Node, formula: Formula) -> Node:
    for condition, words in reversed(list(formula.undefined_when.items())):
        tree = Unless(condition, words, tree)
    return tree


def _violations(quantity: Quantity) -> Iterable[Node]:
    value = Input(quantity)
    if quantity.low is not None:
        yield Apply("<", (value, Known(quantity.low, "")), "")
    if quantity.high is not None:
        yield Apply(">", (value, Known(quantity.high, "")), "")
    if quantity.integer:
        yield Apply(">", (value, Apply("floor", (value,), "")), "")


def _refuse_setting(call: Call, name: str, value: Node, callee: Needs) -> None:
    if name not in callee.inputs:
        otherwise = f"its inputs are {', '.join(callee.inputs)}" if callee.inputs else "it has none"
        hint = did_you_mean(name, callee.inputs, otherwise)
        raise FormulaError(f"`{name}` is not an input of `{call.callee.text}`", hint)
    match value:
        case Number(number):
            typed = mpq(number)
        case Apply("neg", (Number(number),)):
            typed = -mpq(number)
        case _:
            return
    if not (quantity := callee.inputs[name]).admits(typed):
        raise FormulaError(f"`{name}` cannot be {value.text}", f"type {quantity.rule}")
