"""What a formula declares about one of its inputs or columns."""

from dataclasses import dataclass, replace

from mcc_core.formulas.arithmetic import Real
from mcc_core.formulas.display import as_given
from mcc_core.messages import filled, gettext, translatable

_RULES: dict[tuple[object, ...], str] = {
    (False,): translatable("a number"),
    (False, "low"): translatable("a number, {low} or more"),
    (False, "high"): translatable("a number, {high} or less"),
    (False, "low", "high"): translatable("a number from {low} to {high}"),
    (True,): translatable("a whole number"),
    (True, "low"): translatable("a whole number, {low} or more"),
    (True, "high"): translatable("a whole number, {high} or less"),
    (True, "low", "high"): translatable("a whole number from {low} to {high}"),
}
"""By whether it is whole, and by the ends that it has."""


@dataclass(frozen=True, slots=True)
class Quantity:
    name: str
    owner: str = ""
    """The symbol of the formula that declares it."""
    label: str = ""
    description: str = ""
    unit: str = ""
    low: Real | None = None
    high: Real | None = None
    integer: bool = False
    default: Real | None = None

    def admits(self, value: Real) -> bool:
        return not (
            (self.low is not None and value < self.low)
            or (self.high is not None and value > self.high)
            or (self.integer and value != int(value))
        )

    @property
    def rule(self) -> str:
        """Completes "it must be", as in "a whole number from 1 to 12"."""
        return filled(*self._rule())

    @property
    def translated_rule(self) -> str:
        message, ends = self._rule()
        return gettext(message, **ends)

    @property
    def caption(self) -> str:
        """The description, which is the site's own text unless the input is built in."""
        return self.description if self.owner else gettext(self.description)

    def _rule(self) -> tuple[str, dict[str, str]]:
        ends = {"low": self.low, "high": self.high}
        written = {name: self.written(end) for name, end in ends.items() if end is not None}
        return _RULES[self.integer, *written], written

    def written(self, value: Real) -> str:
        return as_given(value, percent=self.unit == "%")

    def within(self, other: "Quantity") -> "Quantity":
        """This declaration, narrowed to the values that the other admits too."""
        lows = [end for end in (self.low, other.low) if end is not None]
        highs = [end for end in (self.high, other.high) if end is not None]
        return replace(
            self,
            low=max(lows, default=None),
            high=min(highs, default=None),
            integer=self.integer or other.integer,
        )

    def shared_with(self, other: "Quantity") -> "Quantity":
        """One input that serves two formulas. It has a default only if they agree on it."""
        if other == self:
            return self
        default = self.default if self.default == other.default else None
        return replace(self.within(other), default=default)
