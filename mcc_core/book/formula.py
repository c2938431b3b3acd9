"""What an entry declares about its formula."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mcc_core.data.names import CELLS
from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import Apply, Column, Input, Name, Node, keys_in

SIDES = ("low", "high")
METHODS = ("default", "plain")


@dataclass(frozen=True)
class Form:
    """A formula, or its variant for three classes and up."""

    expression: Node
    steps: Mapping[str, Node] = field(default_factory=dict)
    """By private key, in order."""
    same_as: tuple[Node, ...] = ()
    when_zero: Mapping[Node, str] = field(default_factory=dict)

    @property
    def step_keys(self) -> dict[str, str]:
        return {Name(key).text: key for key in self.steps}

    @property
    def trees(self) -> list[Node]:
        return [self.expression, *self.steps.values(), *self.same_as]


@dataclass(frozen=True)
class Convention:
    """What a library returns where the formula is undefined."""

    by: str
    expression: Node


@dataclass(frozen=True)
class OwnInterval:
    """An interval that an entry writes out or borrows. Its ends are defined under `end_key`."""

    definitions: Mapping[str, Node]
    """Its steps and the ends of both methods, by private key."""
    methods: Mapping[str, str | Node]
    """For `default` and perhaps `plain`: its name, or the call that borrows it."""
    placements: tuple[Node, Node] | None = None
    """What a positive and a negative case each contribute, at the threshold of their score."""
    from_three_classes: bool = False
    """Whether two classes get the general interval instead."""


@dataclass(frozen=True)
class Formula:
    symbol: str
    label: str
    binary: Form
    multiclass: Form | None = None
    low: Real | None = None
    high: Real | None = None
    convention: Convention | None = None
    inputs: Mapping[str, Quantity] = field(default_factory=dict)
    columns: Mapping[str, Quantity] = field(default_factory=dict)
    undefined_when: Mapping[Node, str] = field(default_factory=dict)
    """Conditions under which the expression does not apply, each with its words."""
    interval: OwnInterval | None = None
    why_no_interval: str | None = None
    """Not None if the entry says `interval: none`."""
    unit: str = ""

    @property
    def is_whole(self) -> bool:
        """Whether it gives a whole number, provided that the counts are whole."""
        return all(_is_whole(form.expression) for form in self.forms)

    @property
    def forms(self) -> tuple[Form, ...]:
        return (self.binary, self.multiclass) if self.multiclass else (self.binary,)

    @property
    def trees(self) -> list[Node]:
        trees = [*self.undefined_when, *(tree for form in self.forms for tree in form.trees)]
        if self.convention:
            trees.append(self.convention.expression)
        if interval := self.interval:
            borrowed = [way for way in interval.methods.values() if not isinstance(way, str)]
            trees += [*interval.definitions.values(), *borrowed, *(interval.placements or ())]
        return trees

    @property
    def names_used(self) -> list[str]:
        """The key of each name that any part of the formula refers to."""
        return [key for tree in self.trees for key in keys_in(tree)]

    def form(self, multiclass: bool) -> Form:
        return self.forms[-1] if multiclass else self.binary

    def own_names(self, multiclass: bool = False) -> dict[str, Node]:
        """Those that only this formula and its entry's claims can use."""
        steps = self.binary.step_keys | self.form(multiclass).step_keys
        return declared_names(self.inputs, self.columns) | {n: Name(k) for n, k in steps.items()}


def declared_names(
    inputs: Mapping[str, Quantity], columns: Mapping[str, Quantity]
) -> dict[str, Node]:
    names: dict[str, Node] = {name: Input(quantity) for name, quantity in inputs.items()}
    return names | {name: Column(quantity) for name, quantity in columns.items()}


def end_key(symbol: str, method: str, side: str) -> str:
    return f"{symbol}.{method}.{side}"


def owner_of(key: str) -> str:
    return key.partition(".")[0]


def _is_whole(tree: Node) -> bool:
    if isinstance(tree, Apply):
        is_sum = tree.op in ("+", "-") and all(map(_is_whole, tree.args))
        return is_sum or tree.op in ("floor", "ceil", "choose")
    return isinstance(tree, Name) and tree.key in (*CELLS, "N")
