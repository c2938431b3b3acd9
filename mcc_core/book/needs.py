"""What a tree needs in order to have a value, worked out without any data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import Literal

from mcc_core.data.names import CELLS, IN_CELLS, KEYS
from mcc_core.formulas.arithmetic import ONE, ZERO
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import Apply, Call, FormulaError


class Need(IntEnum):
    TOTAL = auto()
    MATRIX = auto()
    TWO_CLASSES = auto()
    ROWS = auto()
    ONE_CELL = auto()
    ONE_ROW = auto()
    ONE_THRESHOLD = auto()


Kind = Literal["matrix", "rows", "inputs"]

NEED_OF_NAME = {
    "N": Need.TOTAL,
    "K": Need.MATRIX,
    **dict.fromkeys(CELLS, Need.TWO_CLASSES),
    **{KEYS[name]: Need.ONE_CELL for name in IN_CELLS},
    KEYS["position"]: Need.ONE_ROW,
}
_OF_A_TABLE = {Need.TOTAL, Need.MATRIX, Need.TWO_CLASSES}
_SUPPLIED_BY = {
    "classes": _OF_A_TABLE,
    "pairs": _OF_A_TABLE,
    "cells": {Need.ONE_CELL},
    "rows": {Need.ONE_ROW},
    "thresholds": {*_OF_A_TABLE, Need.ONE_THRESHOLD},
}
_DOMAIN_OF = {Need.ONE_CELL: "cells", Need.ONE_ROW: "rows", Need.ONE_THRESHOLD: "thresholds"}
_THRESHOLD_COLUMNS = {
    "actual": Quantity("actual", description="1 or 0", low=ZERO, high=ONE, integer=True),
    "score": Quantity("score"),
}


@dataclass(frozen=True)
class Needs:
    here: Mapping[Need, str] = field(default_factory=dict)
    """Of the point at which the tree stands, each with the first name that has the need."""
    whole: Mapping[Need, str] = field(default_factory=dict)
    """Of the whole example, wherever the tree stands."""
    inputs: Mapping[str, Quantity] = field(default_factory=dict)
    columns: Mapping[str, Quantity] = field(default_factory=dict)
    aggregates: bool = False
    approximate: bool = False
    """Whether it may be right to just 12 digits."""

    @property
    def data(self) -> dict[Need, str]:
        return {**self.whole, **self.here}

    @property
    def kind(self) -> Kind:
        if Need.ROWS in self.whole:
            return "rows"
        return "matrix" if self.data else "inputs"

    def refuse_incomplete(self) -> None:
        """Raises unless it can stand alone. A step need not, since it may be used inside a sum."""
        _refuse_misplaced(self.here)
        matrix = self.data.get(Need.TWO_CLASSES) or self.data.get(Need.MATRIX)
        if matrix and (rows := self.whole.get(Need.ROWS)):
            raise FormulaError(
                f"`{matrix}` needs a confusion matrix but `{rows}` needs rows",
                f"put `{matrix}` inside `sum_thresholds`, or use only one of them",
            )

    def as_declared(
        self, inputs: Mapping[str, Quantity], columns: Mapping[str, Quantity]
    ) -> "Needs":
        """With a formula's own descriptions and defaults for inputs that come from another."""
        return replace(
            self,
            inputs=_redeclared(self.inputs, inputs),
            columns=_redeclared(self.columns, columns),
        )


NOTHING = Needs()


def joined(parts: Iterable[Needs]) -> Needs:
    parts = [part for part in parts if part is not NOTHING]
    if len(parts) < 2:
        return parts[0] if parts else NOTHING
    here: dict[Need, str] = {}
    whole: dict[Need, str] = {}
    inputs: dict[str, Quantity] = {}
    columns: dict[str, Quantity] = {}
    aggregates = approximate = False
    for part in parts:
        here, whole = {**part.here, **here}, {**part.whole, **whole}
        _share(inputs, part.inputs)
        _share(columns, part.columns)
        aggregates, approximate = aggregates or part.aggregates, approximate or part.approximate
    return Needs(here, whole, inputs, columns, aggregates, approximate)


def of_aggregate(node: Apply, domain: str, body: Needs) -> Needs:
    left = {need: name for need, name in body.here.items() if need not in _SUPPLIED_BY[domain]}
    _refuse_misplaced(left)
    body = replace(body, here={}, whole={**left, **body.whole}, aggregates=True)
    if domain in ("classes", "pairs"):
        return replace(body, here={Need.MATRIX: node.op})
    need = Need.MATRIX if domain == "cells" else Need.ROWS
    columns = _THRESHOLD_COLUMNS if domain == "thresholds" else {}
    return joined([Needs(whole={need: node.op}, columns=columns), body])


def of_call(node: Call, callee: Needs, settings: Needs) -> Needs:
    varying = [name for need, name in settings.here.items() if need is not Need.TOTAL]
    if callee.aggregates and varying:
        raise FormulaError(
            f"`{node.callee.text}` is a sum or mean, so its inputs cannot depend on `{varying[0]}`",
            "set them from numbers and other inputs",
        )
    unset = {name: q for name, q in callee.inputs.items() if name not in dict(node.settings)}
    return joined([replace(callee, inputs=unset), settings])


def _refuse_misplaced(needs: Mapping[Need, str]) -> None:
    for need, name in needs.items():
        if domain := _DOMAIN_OF.get(need):
            raise FormulaError(
                f"`{name}` has a value for each of the {domain}",
                f"use it directly inside `sum_{domain}(...)` or `mean_{domain}(...)`",
            )


def _share(known: dict[str, Quantity], others: Mapping[str, Quantity]) -> None:
    for name, other in others.items():
        first = known.setdefault(name, other)
        if first.owner and other.owner:
            known[name] = first.shared_with(other)
        elif other.owner or (other.default is not None and not first.owner):
            known[name] = other.within(first)
        else:
            known[name] = first.within(other)


def _redeclared(needed: Mapping[str, Quantity], own: Mapping[str, Quantity]) -> dict[str, Quantity]:
    declared = {name: own[name].within(needed[name]) for name in own if name in needed}
    return declared | {name: quantity for name, quantity in needed.items() if name not in own}
