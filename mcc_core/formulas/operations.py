"""Every operation of the language on single numbers, with the functions that libraries supply."""

import math
import operator
from collections.abc import Callable, Iterable
from functools import lru_cache
from importlib import import_module
from statistics import NormalDist

import gmpy2
from gmpy2 import mpq

from mcc_core.formulas.arithmetic import (
    NOISE,
    ONE,
    PRECISE,
    ZERO,
    LimitError,
    Real,
    add,
    bounded,
    divide,
    equal,
    exp,
    inexact,
    log,
    power,
    sqrt,
    subtract,
)

MAX_CHOOSE = 100_000
MAX_SHAPE = 10**9
MAX_ANGLE = 10**15
APPROXIMATE = frozenset({"normal_cdf", "normal_quantile", "beta_cdf", "beta_quantile"})
"""These may be right to just 12 digits."""

_LEAST_PROBABILITY = mpq(1, 10**300)
_HALF = mpq(1, 2)
_PI = PRECISE.const_pi()
_MINUS_ROOT_2 = PRECISE.minus(PRECISE.sqrt(2))
_LN_2, _LN_10 = PRECISE.log(2), PRECISE.log(10)


def _snapped(a: Real) -> mpq:
    """A rounded value that stands for a whole number must not fall on the wrong side of it."""
    if type(a) is mpq:
        return a
    nearest = mpq(math.floor(mpq(a) + _HALF))
    return nearest if equal(a, nearest) else mpq(a)


def _choose(n: Real, k: Real) -> Real:
    n, k = _snapped(n), _snapped(k)
    if min(n, k) < 0 or n.denominator * k.denominator != 1:
        raise ArithmeticError
    if n > MAX_CHOOSE:
        raise LimitError(f"`choose` is past its limit of {MAX_CHOOSE:,}", "use a smaller number")
    return bounded(mpq(gmpy2.comb(int(n), int(k)))) if k <= n else ZERO


def _periodic(function: Callable[[Real], Real]) -> Callable[[Real], Real]:
    def on_angle(angle: Real) -> Real:
        if abs(angle) > MAX_ANGLE:
            raise LimitError(f"an angle is past the limit of {MAX_ANGLE:.0e}", "use a smaller one")
        value = function(inexact(angle))
        return ZERO if abs(value) <= abs(angle) * NOISE else value

    return on_angle


_sin, _cos = _periodic(PRECISE.sin), _periodic(PRECISE.cos)


def _atanh(a: Real) -> Real:
    size = PRECISE.abs(a)
    if (gap := subtract(ONE, size)) <= 0:
        raise ArithmeticError
    # From the gap, since rounding `a` itself could make it 1.
    return PRECISE.div(PRECISE.log1p(divide(add(size, size), gap)), 2 if a > 0 else -2)


def _normal_cdf(x: Real) -> Real:
    if x > 0:
        return subtract(ONE, _normal_cdf(PRECISE.minus(x)))
    return PRECISE.div(PRECISE.erfc(PRECISE.div(x, _MINUS_ROOT_2)), 2)


@lru_cache(maxsize=1024)
def _normal_quantile(p: Real) -> Real:
    if not 0 < p < 1:
        raise ArithmeticError
    if p > _HALF:
        return PRECISE.minus(_normal_quantile(subtract(ONE, p)))
    if p < _LEAST_PROBABILITY:
        raise LimitError("a probability is past the limit of 1e-300", "use a larger one")
    x = mpq(NormalDist().inv_cdf(float(p)))
    # Each of Newton's steps adds a double's digits, which intervals of huge counts need.
    density = mpq(NormalDist().pdf(float(x)))
    for _ in range(3):
        x = subtract(x, divide(subtract(_normal_cdf(x), p), density))
    return x


def _of_beta(name: str) -> Callable[[Real, Real, Real], Real]:
    def of_beta(x: Real, a: Real, b: Real) -> Real:
        if not (0 <= x <= 1 and a > 0 and b > 0):
            raise ArithmeticError
        if max(a, b) > MAX_SHAPE:
            raise LimitError(f"a shape is past the limit of {MAX_SHAPE:,}", "use a smaller one")
        from mcc_core.formulas import beta  # SciPy takes a while to load, and few formulas need it.

        function = getattr(beta, name)
        value = float(function(float(x), float(a), float(b)))
        if value > 0.5 and x > NOISE:  # A double near 1 has lost the digits of its complement.
            mirrored = float(function(float(subtract(ONE, x)), float(b), float(a)))
            if math.isclose(1 - mirrored, value, rel_tol=1e-13):
                return subtract(ONE, inexact(mpq(mirrored)))
        if math.isnan(value):
            raise ArithmeticError
        return inexact(mpq(value))

    return of_beta


def load_libraries(expressions: Iterable[str]) -> None:
    """Loads now what these would load when they are first worked out."""
    if any("beta_cdf" in text or "beta_quantile" in text for text in expressions):
        import_module("mcc_core.formulas.beta")


def _comparison(holds: Callable[[Real, Real], bool]) -> Callable[[Real, Real], Real]:
    def compare(a: Real, b: Real) -> Real:
        if not (type(a) is type(b) is mpq):  # Rounded values are equal if only noise parts them.
            a, b = subtract(a, b), ZERO
        return ONE if holds(a, b) else ZERO

    return compare


OPERATIONS: dict[str, Callable[..., Real]] = {
    "+": add,
    "-": subtract,
    "*": PRECISE.mul,
    "/": divide,
    "**": power,
    "neg": PRECISE.minus,
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "==": _comparison(operator.eq),
    "nonzero": lambda a: ONE if a else ZERO,
    "abs": PRECISE.abs,
    "min": min,
    "max": max,
    "floor": lambda a: mpq(math.floor(_snapped(a))),
    "ceil": lambda a: mpq(math.ceil(_snapped(a))),
    "choose": _choose,
    "sqrt": sqrt,
    "exp": exp,
    "log": log,
    "log2": lambda a: divide(log(a), _LN_2),
    "log10": lambda a: divide(log(a), _LN_10),
    "sin": _sin,
    "cos": _cos,
    "tan": lambda a: divide(_sin(a), _cos(a)),
    "atan": lambda a: PRECISE.atan(inexact(a)),
    "tanh": lambda a: PRECISE.tanh(inexact(a)),
    "atanh": _atanh,
    "normal_cdf": _normal_cdf,
    "normal_quantile": _normal_quantile,
    "beta_cdf": _of_beta("cdf"),
    "beta_quantile": _of_beta("quantile"),
}
CONSTANTS = {"pi": _PI}
