"""Giving each name in a tree its meaning."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace

from gmpy2 import mpq

from mcc_core.data.names import KEYS, THRESHOLD_COLUMNS
from mcc_core.formulas.arithmetic import ONE, ZERO
from mcc_core.formulas.operations import CONSTANTS
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import (
    Apply,
    Call,
    Column,
    End,
    FormulaError,
    Input,
    Name,
    Node,
    domain_of,
    with_children,
)
from mcc_core.messages import translatable

LEVEL = Quantity(
    "level", "", "level", translatable("Confidence level"), "%", ZERO, ONE, default=mpq(95, 100)
)
_METHOD_SUFFIXES = ("plain", "fisher", "logit", "log", "wald")


class UnknownNameError(FormulaError):
    def __init__(self, name: str, known: Iterable[str], otherwise: str) -> None:
        super().__init__(f"`{name}` is not a known name", did_you_mean(name, known, otherwise))
        self.name = name


@dataclass(frozen=True)
class Names:
    """What names mean on one site. An entry's own come first, then symbols, then built-in ones."""

    symbols: Set[str]
    inputs: Set[str]
    """Those that any formula declares. A formula may use one that it takes on from another."""
    columns: Set[str]
    own: Mapping[str, Node] = field(default_factory=dict)

    def with_own(self, own: Mapping[str, Node]) -> "Names":
        return replace(self, own={**self.own, **own})

    def meaning(self, name: str, in_rows: bool = False) -> Node | None:
        if name in self.own:
            return self.own[name]
        if name in self.symbols:
            return Name(name)
        is_column = name in self.columns or name in THRESHOLD_COLUMNS
        if is_column and in_rows:
            return Column(Quantity(name))
        if name in KEYS:
            return Name(KEYS[name])
        if name in CONSTANTS:
            return Apply(name, (), name)
        if name == LEVEL.name:
            return Input(LEVEL)
        if name in self.inputs:
            return Input(Quantity(name))
        return Column(Quantity(name)) if name in self.columns else self._end(name)

    def bind(self, node: Node, in_rows: bool = False) -> Node:
        if isinstance(node, Name):
            return self.meaning(node.key, in_rows) or self._refuse(node.key)
        if isinstance(node, Call):
            name = node.callee.text
            callee = Name(name) if name in self.symbols else self._end(name) or self._refuse(name)
            node = replace(node, callee=callee)
        inside = domain_of(node) == "rows" if domain_of(node) else in_rows
        return with_children(node, lambda child: self.bind(child, inside))

    def _end(self, name: str) -> End | None:
        stem, _, side = name.rpartition("_")
        symbol, _, method = stem.rpartition("_")
        if stem in self.symbols:
            symbol, method = stem, "default"
        elif symbol not in self.symbols or method not in _METHOD_SUFFIXES:
            return None
        if side not in ("low", "high"):
            return None
        return End(symbol, "low" if side == "low" else "high", method, name)

    def _refuse(self, name: str) -> Name:
        otherwise = "declare it under `inputs` or `columns`, or in an earlier step under `where`"
        raise UnknownNameError(name, [*self.own, *self.symbols, *KEYS, *CONSTANTS], otherwise)
