"""The nodes that a formula is made of."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from mcc_core.faults import FaultError
from mcc_core.formulas.arithmetic import Value
from mcc_core.formulas.quantity import Quantity

WHOLE_DOMAINS = ("cells", "rows", "thresholds")
"""An aggregate over one of these runs over the whole example, wherever it stands."""
AGGREGATES = {"sum": ("sum", "classes"), "mean": ("mean", "classes")} | {
    f"{fold}_{domain}": (fold, domain)
    for domain in ("pairs", *WHOLE_DOMAINS)
    for fold in ("sum", "mean", "max", "min")
}
"""For each function, how it folds values into one, and what it runs over."""


class FormulaError(FaultError):
    """A formula cannot be read or evaluated."""


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    text: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class Name:
    """A symbol, something that the data supply, or a step under its key, as `loan.growth`."""

    key: str

    @property
    def text(self) -> str:
        return self.key.rpartition(".")[2]


@dataclass(frozen=True, slots=True)
class Input:
    quantity: Quantity

    @property
    def text(self) -> str:
        return self.quantity.name


@dataclass(frozen=True, slots=True)
class Column:
    quantity: Quantity

    @property
    def text(self) -> str:
        return self.quantity.name


@dataclass(frozen=True, slots=True)
class Apply:
    """An operator or function with its arguments. Unary minus is `neg`."""

    op: str
    args: tuple["Node", ...]
    text: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class Call:
    """`payment(years=30)`: a symbol with some of its inputs set."""

    callee: "Name | End"
    settings: tuple[tuple[str, "Node"], ...]
    text: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class Unless:
    """The body, which is undefined for this reason where the condition holds."""

    condition: "Node"
    reason: str
    body: "Node"

    @property
    def text(self) -> str:
        return self.body.text


@dataclass(frozen=True, slots=True)
class OfClass:
    """`of("Class A", TP)`."""

    label: str
    body: "Node"
    text: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class InExample:
    """`A.payment`."""

    example: str
    body: "Node"
    text: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class End:
    """`risk_low`: an end of a symbol's interval."""

    symbol: str
    side: Literal["low", "high"]
    method: str
    """`default`, `plain` for the standard method, or the name of a scale."""
    text: str = field(compare=False)


def low_end(symbol: str, plain: bool = False) -> End:
    """It stands for the whole interval, where both ends are asked for."""
    return End(symbol, "low", "plain" if plain else "default", symbol)


@dataclass(frozen=True, slots=True)
class Known:
    """A part that was worked out beforehand, on other data."""

    value: Value
    text: str = field(compare=False)


Node = Number | Name | Input | Column | Apply | Call | Unless | OfClass | InExample | End | Known


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Apply():
            return node.args
        case Call():
            return (node.callee, *(value for _, value in node.settings))
        case Unless():
            return node.condition, node.body
        case OfClass() | InExample():
            return (node.body,)
    return ()


def with_children(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with each of its operands changed. A call keeps its callee."""
    match node:
        case Apply():
            return Apply(node.op, tuple(map(change, node.args)), node.text)
        case Call():
            return replace(node, settings=tuple((name, change(v)) for name, v in node.settings))
        case Unless():
            return Unless(change(node.condition), node.reason, change(node.body))
        case OfClass() | InExample():
            return replace(node, body=change(node.body))
    return node


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def keys_in(node: Node) -> list[str]:
    return [part.key for part in walk(node) if isinstance(part, Name)]


def domain_of(node: Node) -> str | None:
    """What an aggregate runs over; None for any other node."""
    return AGGREGATES[node.op][1] if isinstance(node, Apply) and node.op in AGGREGATES else None
