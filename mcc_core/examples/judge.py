"""Whether a chain holds, given the true value of each member."""

from collections.abc import Iterator, Sequence

from gmpy2 import mpq

from mcc_core.examples.chains import UNDEFINED, Chain
from mcc_core.examples.numbers import TypedNumber
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real, Undefined, Value, equal
from mcc_core.formulas.display import brief

SURE_DIGITS = 12
_ORDERS = {"<": {-1}, "≤": {-1, 0}, ">": {1}, "≥": {0, 1}, "≠": {-1, 1}}


def first_fault(chain: Chain, values: Sequence[Value], data: str) -> Fault | None:
    """The first thing that is wrong. `data` completes "or correct", as "the counts" does."""
    defined = [value for value in values if not isinstance(value, Undefined)]
    if chain.compares:
        return next(_comparison_faults(chain, values, defined), None)
    if len(defined) < len(values):
        return next(_undefined_faults(chain, values), None)
    return next(_numeric_faults(chain, defined, data), None)


def too_precise(chain: Chain) -> Fault | None:
    """For a value that comes through a distribution, which has only so many right digits."""
    for number in chain.answers.values():
        if abs(number.value) * mpq(10) ** number.places >= 10**SURE_DIGITS:
            return Fault(
                f"{number.text} has more digits than a distribution is computed to",
                f"type at most {SURE_DIGITS}",
            )
    return None


def _comparison_faults(
    chain: Chain, values: Sequence[Value], defined: Sequence[Real]
) -> Iterator[Fault]:
    for text, value in zip(chain.members, values, strict=True):
        if isinstance(value, Undefined):
            yield Fault(
                f"`{text}` is undefined ({value}), so it cannot be compared", "type `= undefined`"
            )
    members = list(zip(chain.members, defined, strict=True))
    for relation, (left, a), (right, b) in zip(chain.relations, members, members[1:], strict=False):
        order = 0 if equal(a, b) else 1 if a > b else -1
        if order not in _ORDERS[relation]:
            true = f"{brief(a, 6)} {'=><'[order]} {brief(b, 6)}"
            yield Fault(
                f"`{left} {relation} {right}` is false, since {true}", "correct it or the data"
            )


def _undefined_faults(chain: Chain, values: Sequence[Value]) -> Iterator[Fault]:
    members = list(zip(chain.members, values, strict=True))
    computed = [(text, value) for text, value in members if text != UNDEFINED]
    cause = next(((t, v) for t, v in computed if isinstance(v, Undefined)), None)
    for text, value in computed:
        if isinstance(value, Undefined):
            continue
        if cause:
            hint = f"type `{cause[0]} = undefined`, or `or_zero({cause[0]}) = 0` for the convention"
            yield Fault(f"`{cause[0]}` is undefined ({cause[1]}), not {text}", hint)
        else:
            yield Fault(f"`{text}` is {brief(value, 6)}, not undefined", "type that value")
    if not computed:
        yield Fault("this claim computes nothing", "put a symbol on its left")


def _numeric_faults(chain: Chain, values: Sequence[Real], data: str) -> Iterator[Fault]:
    members, typed = chain.members, chain.answers
    expressions = [index for index in range(len(members)) if index not in typed]
    final = max(typed, default=None)
    for index, number in typed.items():
        for other in expressions if index == final else expressions[:1]:
            if not number.is_rounding_of(values[other]):
                yield _mismatch(members[other], values[other], number, data)
    for left, relation in enumerate(chain.relations):
        if relation == "=" and not equal(values[left], values[left + 1]):
            yield from _inexact(chain, values, left, typed)
    if final is None and "≈" in chain.relations:
        yield Fault("`≈` needs a number to round to", f"end the claim with `≈ {brief(values[0])}`")
    for number in typed.values():
        if final and not typed[final].is_rounding_of(number.value):
            yield Fault(
                f"{number.text} does not round to {members[final]}", "put the shorter number last"
            )


def _inexact(
    chain: Chain, values: Sequence[Real], left: int, typed: dict[int, TypedNumber]
) -> Iterator[Fault]:
    right = left + 1
    if right in typed or left in typed:
        number, other = (typed[right], left) if right in typed else (typed[left], right)
        if number.is_whole:
            true = f"`{chain.members[other]}` is {_told_apart(values[other], number.value)}"
            yield Fault(f"{true}, not exactly {number.text}", "type `≈`, or more digits")
        return
    a, b = _told_apart(values[left], values[right]), _told_apart(values[right], values[left])
    yield Fault(
        f"`{chain.members[left]}` is {a} but `{chain.members[right]}` is {b}",
        "correct one, or join them with `≈` if one is rounded",
    )


def _mismatch(expression: str, true: Real, number: TypedNumber, data: str) -> Fault:
    closely, fitting = number.corrected(true, 3), number.corrected(true)
    if equal(true, int(true)) and not number.text.endswith("%"):
        closely = brief(true)
    elif number.is_whole and number.places <= 0 and abs(true) < 10:
        fitting = brief(true)
    return Fault(
        f"`{expression}` is {closely}, not {number.text}", f"type {fitting}, or correct {data}"
    )


def _told_apart(value: Real, other: Real) -> str:
    """The value, with enough digits to differ from the other."""
    places = next((n for n in range(6, 60) if brief(value, n) != brief(other, n)), 60)
    return brief(value, places + 2 * (places > 6))
