"""Holding a formula against what one library returned."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from mcc_core.book.calculator import Calculator
from mcc_core.book.formula import Formula
from mcc_core.data.dataset import Dataset
from mcc_core.formulas.arithmetic import Undefined, Value
from mcc_core.formulas.tree import Name, low_end
from witnesses.records import Case, Output, Run, as_dataset

TOLERANCE = 1e-9
SINGLE_PRECISION = {"TorchMetrics": 1e-5}
LEAST_CASES = 3
_VARIABLE = re.compile(r"\b\w+\b(?! ?=[^=])")


@dataclass(frozen=True)
class Trial:
    dataset: Dataset
    ours: Sequence[Value]
    """The value, or the ends of its interval."""
    theirs: Output

    @property
    def is_defined(self) -> bool:
        return not any(isinstance(value, Undefined) for value in self.ours)


@dataclass(frozen=True)
class Verdict:
    library: str
    run: Run
    trials: Sequence[Trial]

    @cached_property
    def compared(self) -> list[Trial]:
        return [t for t in self.trials if t.is_defined and not isinstance(t.theirs, str)]

    @cached_property
    def differences(self) -> list[Trial]:
        return [trial for trial in self.compared if not self.matches(trial.ours, trial.theirs)]

    @property
    def agrees(self) -> bool:
        return len(self.compared) >= LEAST_CASES and not self.differences

    @property
    def undefined(self) -> list[Trial]:
        return [trial for trial in self.trials if not trial.is_defined]

    @property
    def withheld(self) -> list[Trial]:
        """Where the formula has a value and the library gives none."""
        return [t for t in self.trials if t.is_defined and isinstance(t.theirs, str)]

    def matches(self, ours: Sequence[Value], theirs: Output) -> bool:
        numbers = theirs if isinstance(theirs, list) else [theirs]
        allowed = SINGLE_PRECISION.get(self.library, TOLERANCE)
        return len(ours) == len(numbers) and all(
            not (isinstance(a, Undefined) or isinstance(b, str))
            and math.isclose(float(a), b, rel_tol=allowed, abs_tol=allowed)
            for a, b in zip(ours, numbers, strict=True)
        )


class Judge:
    def __init__(self, formula: Formula, cases: Sequence[Case], calculator: Calculator) -> None:
        self._formula, self._cases, self._calculator = formula, cases, calculator
        self._inputs = {name for case in cases for name in case.get("inputs", ())}
        self._ours = cache(self._work_out)

    def verdict(self, library: str, run: Run) -> Verdict:
        """A call that gives two numbers is held against the entry's own interval."""
        gives_ends = any(isinstance(output, list) for output in run.outputs)
        # A call stands for the defaults of the inputs that it does not mention.
        inputs = frozenset(self._inputs.intersection(_VARIABLE.findall(run.call)))
        ours = self._ours(inputs, gives_ends).items()
        trials = [Trial(*own, output) for own, output in zip(ours, run.outputs, strict=True)]
        takes_many = any(t.dataset.multiclass and t.theirs != "error" for t in trials)
        return Verdict(library, run, [t for t in trials if takes_many or not t.dataset.multiclass])

    def broken_convention(self, verdict: Verdict) -> Iterator[Trial]:
        convention = self._formula.convention
        for trial in verdict.undefined if convention and convention.by == verdict.library else ():
            assert convention
            declared = [self._calculator.value(convention.expression, trial.dataset)]
            has_none = isinstance(declared[0], Undefined) and isinstance(trial.theirs, str)
            if not (has_none or verdict.matches(declared, trial.theirs)):
                yield Trial(trial.dataset, declared, trial.theirs)

    def _work_out(self, inputs: frozenset[str], ends: bool) -> dict[Dataset, Sequence[Value]]:
        datasets, symbol = [as_dataset(case, inputs) for case in self._cases], self._formula.symbol
        asked = low_end(symbol) if ends else Name(symbol)
        # A formula may no longer take what it was recorded on.
        none: Sequence[Value] = [Undefined("the formula does not take these data")]
        return dict.fromkeys(datasets, none) | self._calculator.on_each(asked, datasets)


def written(output: Output | Sequence[Value]) -> str:
    if isinstance(output, str):
        return "an error" if output == "error" else output
    numbers = [output] if isinstance(output, int | float) else output
    return " to ".join(
        "undefined" if isinstance(n, Undefined) else f"{float(n) + 0:.4g}".replace("-", "−", 1)
        for n in numbers
    )
