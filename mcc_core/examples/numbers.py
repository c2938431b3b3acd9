"""Numbers as people type them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from gmpy2 import mpq

from mcc_core.formulas.arithmetic import Real, Value, as_fraction, equal, percent_of, subtract
from mcc_core.formulas.display import rounded, scientific
from mcc_core.formulas.parse import DECIMAL

_GROUPS = r"(?:,[0-9]{3})+|(?:[ \u00a0\u2009\u202f][0-9]{3})+"
GROUPED = rf"[1-9][0-9]{{0,2}}(?:{_GROUPS})(?![0-9])(?:\.[0-9]+)?"
UNSIGNED = rf"(?:{GROUPED}|{DECIMAL})"
CURRENCIES = "$€£¥"
_TYPED = re.compile(rf"(?P<sign>[+−–-]?) ?[{CURRENCIES}]?(?P<digits>{UNSIGNED}) ?(?P<percent>%?)")


@dataclass(frozen=True, slots=True)
class TypedNumber:
    text: str
    value: Real
    places: int
    """Decimal places of the value: three for 54.5%."""

    @property
    def is_whole(self) -> bool:
        return bool(self.value.denominator == 1)

    def is_rounding_of(self, true: Real) -> bool:
        """An exact tie may go either way."""
        error, allowed = subtract(true, self.value), mpq(10) ** -self.places / 2
        # A bare 0, 1 or −1 is read as "none" or "perfect", and not as anything within a half.
        if self.places <= 0 and abs(self.value) <= 1:
            allowed = mpq(1, 20)
        return bool(-allowed <= error <= allowed) or equal(error, allowed) or equal(error, -allowed)

    def corrected(self, true: Value, extra_places: int = 0) -> str:
        """The true value in the style of this number."""
        if self.text.endswith("%") and isinstance(true, Real):
            return rounded(percent_of(true), max(self.places - 2, 0) + extra_places) + "%"
        if "e" in self.text.lower() and isinstance(true, Real) and true:
            digits = len(str(abs(self.value) * mpq(10) ** self.places))
            return scientific(true, digits + extra_places)
        return rounded(true, max(self.places, 0) + extra_places)


@lru_cache(maxsize=4096)
def read_number(text: str) -> TypedNumber | None:
    match = _TYPED.fullmatch(text) if len(text) < 400 else None
    if not match:
        return None
    digits = Decimal(ungrouped(match["digits"]))
    value, places = mpq(Fraction(digits)), -int(digits.as_tuple().exponent)
    if match["percent"]:
        value, places = value / 100, places + 2
    return TypedNumber(text, value if match["sign"] in "+" else -value, places)


@lru_cache(maxsize=4096)
def read_count(text: str) -> Fraction | None:
    number = read_number(text)
    if number is None or number.value < 0 or not {"%", *CURRENCIES}.isdisjoint(text):
        return None
    return as_fraction(number.value)


def ungrouped(digits: str) -> str:
    return re.sub(r"[,\s]", "", digits)
