"""The arithmetic of results: lists of exact or 120-digit numbers, and reasons for the rest."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate, chain, product, repeat

from gmpy2 import mpfr, mpq

from mcc_core.formulas.arithmetic import (
    ONE,
    PRECISE,
    ZERO,
    LimitError,
    Real,
    Undefined,
    Value,
    Where,
    add,
    bounded,
    is_oversized,
)
from mcc_core.formulas.operations import OPERATIONS
from mcc_core.formulas.vectors import Explain, Locate

Values = list[Value]

_NO_VALUE = Undefined("it has no value")
# On rationals these cannot round, so Python's own operators do, and far sooner.
_ON_RATIONALS: dict[str, Callable[..., Real]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "scale": operator.mul,
}
# Checking the size of every value would double the work. One in so many stops a runaway.
_SIZE_CHECKED_EVERY = 24


def _or_zero(value: Value) -> Value:
    return ZERO if type(value) is Undefined and not value.past_limit else value


def _if(condition: Value, then: Value, otherwise: Value) -> Value:
    return condition if type(condition) is Undefined else then if condition else otherwise


def _scale(weight: Value, value: Value) -> Value:
    if type(weight) is Undefined or not weight:
        return weight
    return value if type(value) is Undefined else PRECISE.mul(weight, value)


def _unless(condition: Value, value: Value) -> Value:
    if type(condition) is not Undefined and condition:
        raise ArithmeticError
    return _if(condition, value, value)


_ON_UNDEFINED: dict[str, Callable[..., Value]] = {
    "or_zero": _or_zero,
    "if": _if,
    "scale": _scale,
    "unless": _unless,
    "defined": lambda value: ZERO if type(value) is Undefined else ONE,
}
"""The operations that can have a value although an operand has none."""


class Exact:
    def vector(self, values: Sequence[Value]) -> Values:
        return list(values)

    def values(self, vector: Values) -> Values:
        return vector

    def size(self, vector: Values) -> int:
        return len(vector)

    def apply(self, op: str, *operands: Values, explain: Explain | None = None) -> Values:
        types = set(map(type, chain(*operands)))
        if op in _ON_UNDEFINED and (Undefined in types or op not in _ON_RATIONALS or mpfr in types):
            results = _each(_ON_UNDEFINED[op], operands, explain)
        else:
            operation = (mpfr not in types and _ON_RATIONALS.get(op)) or OPERATIONS[op]
            each = _each_defined if Undefined in types else _each
            results = each(operation, operands, explain)
        if any(map(is_oversized, results[::-_SIZE_CHECKED_EVERY])):
            return _each_defined(bounded, [results], None)
        return results

    def fold(
        self,
        op: str,
        vector: Values,
        width: int,
        weights: Values | None = None,
        locate: Locate | None = None,
    ) -> Values:
        if weights is not None and op == "sum":
            vector = self.apply("scale", weights, vector)
        starts = range(0, len(vector), width)
        if op == "sum" and width <= _SIZE_CHECKED_EVERY and set(map(type, vector)) == {mpq}:
            return [reduce(operator.add, vector[start : start + width]) for start in starts]
        folded = []
        for start in starts:
            places = [i for i in range(start, start + width) if weights is None or weights[i]]
            failed = next((i for i in places if type(vector[i]) is Undefined), None)
            if failed is None:
                folded += _each(_FOLDS[op], [[[vector[i] for i in places]]], None)
            else:
                folded.append(_located(vector[failed], locate(failed) if locate else None))
        return folded

    def repeat(self, vector: Values, times: int) -> Values:
        if len(vector) == 1:
            return vector * times
        return list(chain.from_iterable(map(repeat, vector, repeat(times))))

    def pick(self, vector: Values, width: int, places: Sequence[int]) -> Values:
        return [vector[start + place] for start in range(0, len(vector), width) for place in places]

    def scatter(self, vector: Values, width: int, places: Sequence[int]) -> Values:
        totals: Values = [ZERO] * (len(vector) // len(places) * width)
        for index, value in enumerate(vector):
            group, place = divmod(index, len(places))
            target = group * width + places[place]
            known = totals[target]
            totals[target] = (
                value if known is ZERO else _each_defined(add, [[known], [value]], None)[0]
            )
        return totals

    def interleave(self, *vectors: Values) -> Values:
        return list(chain.from_iterable(zip(*vectors, strict=True)))

    def change(self, vector: Values) -> Values:
        return [ZERO, *self.apply("-", vector[1:], vector[:-1])]

    def running_totals(self, keys: Values, *vectors: Values) -> tuple[Values, ...]:
        distinct: list[Real] = sorted(set[Real](keys), reverse=True)
        totals = []
        for vector in vectors:
            sums = dict.fromkeys(distinct, ZERO)
            for key, value in zip(keys, vector, strict=True):
                sums[key] += value
            totals.append(list(accumulate(sums.values(), initial=ZERO)))
        return [_NO_VALUE, *distinct], *totals


EXACT = Exact()


def _each(
    operation: Callable[..., Value], operands: Iterable[Iterable[object]], explain: Explain | None
) -> Values:
    results: Values = []
    pending = map(operation, *operands)
    while True:
        try:
            results.extend(pending)  # It keeps what came before a failure, and goes on after one.
        except ArithmeticError:
            results.append(explain(len(results)) if explain else _NO_VALUE)
        except LimitError as limit:
            results.append(Undefined(str(limit), past_limit=limit.fault))
        else:
            return results


def _each_defined(
    operation: Callable[..., Real], operands: Sequence[Values], explain: Explain | None
) -> Values:
    """Where an operand is undefined, the first such is the result."""
    undefined = {
        index: value
        for operand in reversed(operands)
        for index, value in enumerate(operand)
        if type(value) is Undefined
    }
    stand_ins = [list(operand) for operand in operands]
    for operand, index in product(stand_ins, undefined):
        operand[index] = ONE
    results = _each(operation, stand_ins, explain)
    for index, value in undefined.items():
        results[index] = value
    return results


def _located(value: Value, where: Where | None) -> Value:
    return replace(value, where=where) if where and isinstance(value, Undefined) else value


def _total(values: Sequence[Real]) -> Real:
    total = ZERO
    for start in range(0, len(values), _SIZE_CHECKED_EVERY):
        total = bounded(reduce(add, values[start : start + _SIZE_CHECKED_EVERY], total))
    return total


_FOLDS: dict[str, Callable[[Sequence[Real]], Value]] = {
    "sum": _total,
    "max": lambda values: max(values, default=_NO_VALUE),
    "min": lambda values: min(values, default=_NO_VALUE),
}
