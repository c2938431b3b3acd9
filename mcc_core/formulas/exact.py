"""The arithmetic of results: lists of exact or 120-digit numbers, and reasons for the rest."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial, reduce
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
    add,
    bounded,
    may_be_oversized,
)
from mcc_core.formulas.operations import OPERATIONS
from mcc_core.formulas.vectors import Explain, Locate

Values = list[Value]

_NO_VALUE = Undefined("it has no value")
# On rationals these cannot round, so Python's own operators will do, and are far faster.
_ON_RATIONALS: dict[str, Callable[..., Real]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
# Checking the size of a sum after each term would double the work.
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
        if op in _ON_RATIONALS and mpfr not in types:
            results = _each(_ON_RATIONALS[op], operands, explain)
        elif op == "scale" and types == {mpq}:
            results = _each(operator.mul, operands, explain)
        elif op in _ON_UNDEFINED:
            results = _each(_ON_UNDEFINED[op], operands, explain)
        else:
            each = _each_defined if Undefined in types else _each
            results = each(OPERATIONS[op], operands, explain)
        if may_be_oversized(results):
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
        starts = range(0, len(vector), width)
        if op == "sum":
            terms = vector if weights is None else self.apply("scale", weights, vector)
            folded = self._sums(terms, width)
        else:
            kept = (_kept(vector, weights, start, width).values() for start in starts)
            folded = [_extreme(op, list(values)) for values in kept]
        if locate is None:
            return folded
        for group, value in enumerate(folded):
            if type(value) is Undefined:
                members = _kept(vector, weights, starts[group], width).items()
                failed = next((place for place, member in members if member is value), None)
                folded[group] = value if failed is None else replace(value, where=locate(failed))
        return folded

    def _sums(self, terms: Values, width: int) -> Values:
        """Term by term across many narrow groups, and else group by group."""
        if width * width <= len(terms):
            columns = (terms[place::width] for place in range(width))
            return reduce(partial(self.apply, "+"), columns)
        groups = (terms[start : start + width] for start in range(0, len(terms), width))
        return _each(_total, [groups], None)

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

    def change(self, vector: Values, width: int) -> Values:
        changes = [ZERO, *self.apply("-", vector[1:], vector[:-1])]
        changes[::width] = [ZERO] * (len(vector) // width)
        return changes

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


def _kept(vector: Values, weights: Values | None, start: int, width: int) -> dict[int, Value]:
    """The members of a group by their place, but for those of weight 0."""
    places = range(start, start + width)
    return {place: vector[place] for place in places if weights is None or weights[place]}


def _first_undefined(values: Values) -> Undefined | None:
    return next((value for value in values if type(value) is Undefined), None)


def _total(values: Values) -> Value:
    types = set(map(type, values))
    if Undefined in types:
        return _first_undefined(values)
    plus, total = add if mpfr in types else operator.add, ZERO
    for start in range(0, len(values), _SIZE_CHECKED_EVERY):
        total = bounded(reduce(plus, values[start : start + _SIZE_CHECKED_EVERY], total))
    return total


def _extreme(op: str, values: Values) -> Value:
    numbers: list[Real] = values
    return _first_undefined(values) or {"max": max, "min": min}[op](numbers, default=_NO_VALUE)
