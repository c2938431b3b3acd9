"""The steps of a chain. Each is exact, once its rounded numbers have their true values back.

Otherwise `MCC ≈ 4500 / 8267 ≈ 0.54` would pass, since it rounds to 0.54 as the right
4500 / 8261 does.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product

from mcc_core.examples.chains import operands_in, with_operands
from mcc_core.examples.model import Claim
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real, Undefined, Value, equal
from mcc_core.formulas.display import brief, scientific
from mcc_core.formulas.tree import FormulaError

Restored = dict[str, Claim]
"""For some numbers of a step, as typed, the claim that has each as its rounded answer."""

# True values go back in with 17 digits, and those of a distribution have only 12 digits.
_TOLERANCE = 1e-11
_MOST_TRIED = 256


class Steps:
    """Judges the steps of one page, given all of its claims that hold."""

    def __init__(self, claims: Iterable[Claim], value: Callable[[str, Claim], Value]) -> None:
        self._value = value
        self._rounded: dict[Real, dict[Real, Claim]] = defaultdict(dict)
        """Claims with a rounded answer: by its absolute value as typed, then by the true one."""
        for claim in claims:
            true: Real = claim.true_value
            for number in claim.chain.answers.values():
                if not equal(number.value, true):
                    self._rounded[abs(number.value)].setdefault(abs(true), claim)

    def fault(self, claim: Claim) -> Fault | None:
        """Also notes in the claim which of its numbers are other claims' rounded answers."""
        answers, values = claim.chain.answers, claim.values
        expressions = [index for index in range(len(values)) if index not in answers]
        steps = [index for index in expressions if operands_in(claim.symbolic[index])]
        # A step has numbers in it, and must equal a member that has none, or else the first.
        anchors = [index for index in expressions if index not in steps] or steps[:1]
        for step in steps:
            if any(equal(values[step], values[anchor]) for anchor in anchors):
                continue
            targets = [found for anchor in anchors for found in self._readings(claim, anchor)]
            agreeing = (
                theirs | own
                for value, own in self._readings(claim, step)
                for target, theirs in targets
                if (own or theirs) and abs(value - target) <= abs(target) * _TOLERANCE
            )
            if (rounded_from := next(agreeing, None)) is None:
                return _inexact(claim, step, anchors[0])
            claim.rounded_from |= rounded_from
        return None

    def _readings(self, claim: Claim, index: int) -> Iterator[tuple[Real, Restored]]:
        """The member's value as typed, then with each choice of its numbers taken as rounded."""
        text, choices = claim.symbolic[index], {}
        for number in operands_in(text):
            others = self._rounded.get(number.value, {}).items()
            choices[number.text] = [None, *(other for other in others if other[1] is not claim)]
        for chosen in islice(product(*choices.values()), _MOST_TRIED):
            taken = {typed: other for typed, other in zip(choices, chosen, strict=True) if other}
            true = {typed: f"({scientific(size, 17)})" for typed, (size, _) in taken.items()}
            try:
                value = self._value(with_operands(text, true), claim)
            except FormulaError:  # The longer numbers have taken it past a limit.
                continue
            if not isinstance(value, Undefined):
                yield value, {typed: source for typed, (_, source) in taken.items()}


def _inexact(claim: Claim, step: int, anchor: int) -> Fault:
    members, values = claim.chain.members, claim.values
    return Fault(
        f"the step `{members[step]}` is {brief(values[step], 6)} but `{members[anchor]}` is "
        f"{brief(values[anchor], 6)}",
        "correct it, or give each rounded number in it a claim of its own, as in `sqrt(2) ≈ 1.414`",
    )
