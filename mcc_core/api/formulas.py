"""`Formulas`: the values, intervals and comparisons that a glossary's pages show."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from os import PathLike
from pathlib import Path
from statistics import NormalDist
from typing import Any, NamedTuple, Self

from gmpy2 import mpq

from mcc_core.api.arguments import FEW, column_names, read_inputs, read_rows, two_or_more_classes
from mcc_core.api.evaluation import Evaluation, arithmetic_for
from mcc_core.api.report import Estimate, Report
from mcc_core.book.binding import LEVEL
from mcc_core.book.calculator import Calculator, OutsideRangeError, applicable, inputs_for
from mcc_core.book.intervals import Intervals
from mcc_core.book.needs import Needs, joined
from mcc_core.data.dataset import Dataset
from mcc_core.data.names import THRESHOLD_COLUMNS
from mcc_core.engine.matrix import ConfusionMatrix, as_matrix, paired_counts
from mcc_core.entries.load import Glossary, load_glossary
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.formulas.arithmetic import Undefined, as_double
from mcc_core.formulas.tree import Call, End, Name, Node, low_end

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the reference's entries. In a checkout they lie beside the package.
REFERENCE = (
    _PACKAGE / "reference" if (_PACKAGE / "reference").is_dir() else _PACKAGE.parent / "glossary"
)
_OF_INTERVALS = Needs(inputs={LEVEL.name: LEVEL})


class Comparison(NamedTuple):
    difference: float
    low: float
    high: float


class Formulas:
    """Bad input raises ValueError. A result that is undefined is None."""

    def __init__(self, glossary: Glossary | None = None) -> None:
        """This reference's formulas, unless given others."""
        glossary = glossary or _sound_glossary(REFERENCE)
        self._book, self._vocabulary = glossary.book, Vocabulary(glossary)
        self._intervals = Intervals(glossary.book)
        self._terms = {entry.symbol: entry.term for entry in glossary.entries}
        self._tree = cache(self._read)

    @classmethod
    def load(cls, folder: str | PathLike[str] | None = None) -> Self:
        """The entries in a folder, or this reference's. Their examples are not checked."""
        return cls(None if folder is None else _sound_glossary(Path(folder)))

    @property
    def symbols(self) -> list[str]:
        return sorted(self._book.formulas, key=str.lower)

    def value(self, expression: str, data: Any = None, /, **settings: Any) -> float | None:
        """A symbol, an alias or an expression, on a confusion matrix, columns, or inputs alone.

        The settings are inputs, `positive` for a class, and `weights` for rows.
        """
        tree = self._tree(expression)
        return as_double(self._on(data, self._book.needs(tree), settings).value(tree))

    def interval(
        self, symbol: str, data: Any = None, /, *, plain: bool = False, **settings: Any
    ) -> tuple[float, float] | None:
        """The default interval, or with `plain` the standard published one, at `level`."""
        symbol, settings = self._symbol(symbol, settings)
        end = low_end(symbol, plain)
        return self._on(data, self._book.needs(end), settings).ends(end)

    def compare(
        self, symbol: str, actual: Any, a: Any, b: Any, /, **settings: Any
    ) -> Comparison | None:
        """Model A less model B on the same cases. For a ratio, the difference of logarithms."""
        symbol, settings = self._symbol(symbol, settings)
        if self._book.kind(symbol) != "rows":
            return self._compare_labels(symbol, (actual, a, b), settings)
        [level] = read_inputs(
            _OF_INTERVALS, {"level": settings.pop("level", LEVEL.default)}
        ).values()
        if not (found := self._compare_scores(symbol, actual, (a, b), settings)):
            return None
        difference, reach = found[0], NormalDist().inv_cdf((1 + float(level)) / 2) * found[1]
        return Comparison(difference, difference - reach, difference + reach)

    def p_value(self, symbol: str, actual: Any, a: Any, b: Any, /, **settings: Any) -> float | None:
        """The two-sided paired DeLong test of two models' scores."""
        symbol, settings = self._symbol(symbol, settings)
        difference, error = self._compare_scores(symbol, actual, (a, b), settings) or (0, 0)
        return math.erfc(abs(difference) / error / math.sqrt(2)) if error else None

    def report(self, data: Any = None, /, *, plain: bool = False, **settings: Any) -> Report:
        """Every formula that has a meaning on the data, with its interval."""
        ends = {symbol: low_end(symbol, plain) for symbol in self._suited(data, settings)}
        if not ends:
            raise ValueError(
                "no formula runs on these data; check the names of the columns and inputs"
            )
        needs = joined(map(self._book.needs, ends.values()))
        evaluation, estimates = self._on(data, needs, settings), {}
        for symbol, end in ends.items():
            with suppress(OutsideRangeError):
                estimates[symbol] = self._estimate(evaluation, end)
        return Report(estimates, inputs_for(_OF_INTERVALS, evaluation.dataset)[LEVEL.name])

    def _read(self, text: str) -> Node:
        return self._vocabulary.bound(text, self._book.names)

    def _symbol(self, text: str, settings: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        tree = self._tree(text)
        if isinstance(tree, Call):
            given = {name: self.value(value.text) for name, value in tree.settings}
            tree, settings = tree.callee, settings | given
        if not (isinstance(tree, Name) and tree.key in self._book.formulas):
            raise ValueError(f"`{text}` is not one formula; pass a symbol or an alias")
        return tree.key, settings

    def _on(self, data: Any, needs: Needs, settings: dict[str, Any]) -> Evaluation:
        positive, weights = (
            None if name in needs.inputs else settings.pop(name, None)
            for name in ("positive", "weights")
        )
        dataset, size = Dataset(inputs=read_inputs(needs, settings)), 0
        if weights is not None and needs.kind != "rows":
            raise ValueError("`weights` is for rows; pass it to ConfusionMatrix.from_labels")
        if data is not None and needs.kind == "rows":
            rows = read_rows(data, needs.columns, weights, positive)
            dataset, size = replace(dataset, rows=rows), rows.size
        elif data is not None:
            if not needs.data:
                raise ValueError("this formula takes inputs alone; pass each by its name")
            matrix = two_or_more_classes(as_matrix(data, positive))
            dataset, size = replace(dataset, matrix=matrix), len(matrix.rows) ** 2
        return Evaluation(Calculator(self._book, arithmetic_for(size), self._intervals), dataset)

    def _suited(self, data: Any, settings: Mapping[str, Any]) -> list[str]:
        present = column_names(data)
        known = {*self._book.names.columns, *THRESHOLD_COLUMNS}
        columns = [name for name in known if name.casefold() in present]
        if data is None or (columns and applicable(self._book, 0, columns, settings)):
            return applicable(self._book, 0, columns, settings)
        classes = len(as_matrix(data, settings.get("positive")).rows)
        return applicable(self._book, classes, inputs=settings)

    def _estimate(self, evaluation: Evaluation, end: End) -> Estimate:
        name, term = Name(end.symbol), self._terms[end.symbol]
        value = evaluation.value(name)
        if isinstance(value, Undefined):
            return Estimate(term, None, note=str(value))
        needs, interval = self._book.needs(name), evaluation.ends(end)
        inputs = inputs_for(needs, evaluation.dataset).items()
        note = ", ".join(f"{key} = {needs.inputs[key].written(number)}" for key, number in inputs)
        many = evaluation.dataset.multiclass
        method = self._intervals.method(end.symbol, end.method, many).title if interval else ""
        return Estimate(term, as_double(value), interval, method, note)

    def _compare_labels(
        self, symbol: str, labels: tuple[Any, Any, Any], settings: dict[str, Any]
    ) -> Comparison | None:
        if why := self._intervals.why_not_general(symbol):
            raise ValueError(f"`{symbol}` cannot be compared, because {why}")
        positive, classes = settings.pop("positive", None), settings.pop("classes", None)
        cube, names = paired_counts(*labels, positive, classes=classes)
        if len(names) < 2:
            return None
        end, arithmetic = low_end(symbol, plain=False), arithmetic_for(len(names) ** 3)
        first = ConfusionMatrix([list(map(sum, plane)) for plane in cube], names)
        dataset = Dataset(first, inputs=read_inputs(self._book.needs(end), settings))
        scope = Calculator(self._book, arithmetic, self._intervals).scope(end, dataset)
        counts = arithmetic.vector(list(map(mpq, chain.from_iterable(chain.from_iterable(cube)))))
        vectors = self._intervals.delta(symbol, scope).difference(counts, len(names))
        difference, low, high = (as_double(arithmetic.values(vector)[0]) for vector in vectors)
        if difference is None or low is None or high is None:
            return None
        return Comparison(difference, low, high)

    def _compare_scores(
        self, symbol: str, actual: Any, scores: Iterable[Any], settings: dict[str, Any]
    ) -> tuple[float, float] | None:
        """The difference and its standard error."""
        from mcc_core.book.placements import paired_standard_error  # It loads NumPy.

        interval, name = self._book.formulas[symbol].interval, Name(symbol)
        if not (interval and interval.placements) or "weights" in settings:
            raise ValueError(
                f"`{symbol}` can be compared only with placements, and without weights"
            )
        calculator, models = Calculator(self._book, arithmetic_for(FEW + 1), self._intervals), []
        for score in scores:
            table = dict(zip(THRESHOLD_COLUMNS, (actual, score), strict=True))
            evaluation = self._on(table, self._book.needs(name), dict(settings))
            models.append(calculator.scope(name, evaluation.dataset))
        error = paired_standard_error(interval.placements, models)
        first, second = (float(model.vector(name)[0]) for model in models)
        return None if error is None else (first - second, error)


def _sound_glossary(path: Path) -> Glossary:
    if not path.is_dir():
        raise ValueError(f"there is no folder {str(path)!r}; pass one that holds entries")
    glossary = load_glossary(path)
    if glossary.problems:
        raise ValueError("\n".join(map(str, sorted(glossary.problems))))
    return glossary
