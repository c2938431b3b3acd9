"""Values as text."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from mcc_core.formulas.arithmetic import Real, Undefined, Value, as_fraction, percent_of
from mcc_core.formulas.numerals import unmistakable

_HUGE = Decimal("1e15")
_DIGITS = Context(prec=90, rounding=ROUND_HALF_UP)


def rounded(value: Value, places: int = 4) -> str:
    """Round half away from zero, in scientific notation when huge."""
    if isinstance(value, Undefined):
        return "undefined"
    exact = as_fraction(value)
    number = _DIGITS.divide(exact.numerator, exact.denominator)
    places = min(places, 60)
    if abs(number) >= _HUGE:
        return scientific(value, places + 1)
    number = _DIGITS.quantize(number, Decimal(1).scaleb(-places))
    return f"{number if number else abs(number):f}"


def scientific(value: Real, digits: int) -> str:
    """A value other than 0, with this many significant digits."""
    exact = as_fraction(value)
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    return f"{context.divide(exact.numerator, exact.denominator):.{digits - 1}e}"


def brief(value: Value, places: int = 4) -> str:
    """Like `rounded`, but whole numbers stay whole and exact decimals lose their padding."""
    if isinstance(value, Undefined):
        return "undefined"
    exact = as_fraction(value)
    if exact.denominator == 1 and abs(exact) < 10**80:
        return str(exact)
    text = rounded(value, places)
    return unmistakable(text.rstrip("0")) if "e" not in text and Decimal(text) == exact else text


def significant(value: Value, digits: int = 4) -> str:
    """Like `brief`, but a small value keeps this many digits instead of becoming 0.0000."""
    if isinstance(value, Undefined) or not 0 < abs(value) < 0.001:
        return brief(value, digits)
    exact = as_fraction(value)
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    return f"{context.divide(exact.numerator, exact.denominator):e}"


def as_given(value: Real, percent: bool = False) -> str:
    """An input as its author would type it: 5.972e24, 6% or 1200."""
    shown = percent_of(value) if percent else value
    if shown and not 1e-6 <= abs(shown) < 1e15:
        return re.sub(r"\.?0*e\+?", "e", scientific(shown, 15)) + "%" * percent
    return brief(shown, 12) + "%" * percent
