"""Operations on single numbers: exact on rationals, and to 120 digits on anything else.

Each raises ArithmeticError where its result is undefined.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

import gmpy2
from gmpy2 import mpfr, mpq

from mcc_core.faults import Fault, FaultError

Real: TypeAlias = mpq | mpfr

ZERO, ONE = mpq(0), mpq(1)
MAX_DIGITS = 20_000
PRECISE = gmpy2.context(precision=400)
NOISE = mpfr("1e-100")
"""What is left, in proportion, when rounded values cancel."""
_MAX_BITS = MAX_DIGITS * 10 // 3
# Small matrices give the same few ratios again and again.
_remembered = lru_cache(maxsize=4096, typed=True)


@dataclass(frozen=True, slots=True)
class Where:
    """Words for the class or row on which an aggregate failed."""

    this: str
    some: str
    """The same, without saying which."""


@dataclass(frozen=True, slots=True)
class Undefined:
    """The result of a division by zero and its like."""

    reason: str
    where: Where | None = None
    past_limit: Fault | None = None
    """That of the LimitError, if one was the cause."""

    def __str__(self) -> str:
        return f"{self.where.this}, {self.reason}" if self.where else self.reason

    def _absorb(self, _: object) -> "Undefined":
        return self

    # As with NaN, a sum or a product with it is itself, and a list of values needs no sifting.
    __add__ = __sub__ = __mul__ = __truediv__ = _absorb
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = _absorb


Value = Real | Undefined


class LimitError(FaultError):
    """There may well be a value, which we decline to work out."""


def add(a: Real, b: Real) -> Real:
    if type(a) is type(b) is mpq:
        return a + b
    total = PRECISE.add(a, b)
    # Dividing by noise must be undefined.
    return ZERO if abs(total) < abs(a) * NOISE else total


def subtract(a: Real, b: Real) -> Real:
    return a - b if type(a) is type(b) is mpq else add(a, PRECISE.minus(b))


def divide(a: Real, b: Real) -> Real:
    if not b:
        raise ArithmeticError
    return PRECISE.div(a, b)


@_remembered
def sqrt(a: Real) -> Real:
    if a < 0:
        raise ArithmeticError
    if type(a) is mpq and gmpy2.is_square(a.numerator) and gmpy2.is_square(a.denominator):
        return mpq(gmpy2.isqrt(a.numerator), gmpy2.isqrt(a.denominator))
    return PRECISE.sqrt(a)


@_remembered
def log(a: Real) -> Real:
    if a <= 0:
        raise ArithmeticError
    return ZERO if equal(a, ONE) else PRECISE.log(a)


def exp(a: Real) -> Real:
    _refuse_bits(abs(a) / math.log(2))
    return PRECISE.exp(a) if a else ONE


def power(base: Real, exponent: Real) -> Real:
    if exponent == 2:  # By far the commonest, and far less work.
        return PRECISE.square(base)
    return _power(base, exponent)


@_remembered
def _power(base: Real, exponent: Real) -> Real:
    whole = mpq(exponent).denominator == 1
    if (not base and exponent < 0) or (base < 0 and not whole):
        raise ArithmeticError
    if whole and type(base) is mpq and _length(base) * abs(exponent) <= _MAX_BITS:
        return base ** int(exponent)
    if not base:
        return ZERO if exponent else ONE
    _refuse_bits(abs(PRECISE.log2(abs(base)) * exponent))
    return PRECISE.pow(inexact(base), inexact(exponent))


def percent_of(share: Real) -> Real:
    """Python's own `*` would round a long float to 53 bits."""
    return PRECISE.mul(share, 100)


def equal(a: Real, b: Real) -> bool:
    return bool(a == b) or not subtract(a, b)


def inexact(value: Real) -> mpfr:
    return mpfr(value, PRECISE.precision)


def _is_oversized(value: Value) -> bool:
    if type(value) is mpq:
        return _length(value) > _MAX_BITS
    return type(value) is mpfr and abs(gmpy2.get_exp(value)) > _MAX_BITS


def may_be_oversized(values: Sequence[Value]) -> bool:
    """A quick test of many. It goes by the memory that a fraction takes, which may be too much."""
    if len(values) < 8:
        return any(map(_is_oversized, values))
    try:
        return bool(max(map(mpq.__sizeof__, values)) * 8 > _MAX_BITS)
    except TypeError:
        exponents = map(gmpy2.get_exp, [value for value in values if type(value) is mpfr])
        fractions = [value for value in values if type(value) is mpq]
        return max(map(abs, exponents), default=0) > _MAX_BITS or may_be_oversized(fractions)


def bounded(value: Real) -> Real:
    """An exact value that has grown too long goes on rounded."""
    if _is_oversized(value):
        value = inexact(value)
        _refuse_bits(abs(gmpy2.get_exp(value)))
    return value


def as_fraction(value: Real) -> Fraction:
    numerator, denominator = value.as_integer_ratio()
    return Fraction(int(numerator), int(denominator))


def as_double(value: Value) -> float | None:
    """Infinite past the largest double."""
    if isinstance(value, Undefined):
        return None
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def _length(value: mpq) -> int:
    return int(value.numerator.bit_length() + value.denominator.bit_length())


def _refuse_bits(bits: Real) -> None:
    if bits > _MAX_BITS:
        raise LimitError(
            f"a value would pass the limit of {MAX_DIGITS:,} digits", "use smaller powers"
        )
