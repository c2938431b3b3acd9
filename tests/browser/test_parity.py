"""The browser and Python give the same values and intervals, and the same reasons for none."""

import math
import sys
from dataclasses import replace
from fractions import Fraction
from itertools import cycle
from random import Random

import pytest
from gmpy2 import mpq

from mcc_core import ConfusionMatrix
from mcc_core.book.batch import Batch
from mcc_core.book.calculator import Calculator
from mcc_core.book.samples import Samples
from mcc_core.data.dataset import Dataset
from mcc_core.entries.load import load_glossary
from mcc_core.formulas.arithmetic import Undefined
from mcc_core.formulas.operations import CONSTANTS, OPERATIONS
from mcc_core.formulas.tree import AGGREGATES, Apply, Name, walk
from tests.browser.evaluator import as_json, ask

LEVELS = (0.8, 0.9, 0.95, 0.99, 0.999)

EVERY_KIND = {
    "inputs": {"x": {}, "y": {}, "p": {"range": [0, 1]}, "k": {"range": [0, 60], "integer": True}},
    "expression": "x + y + p + k",
}
ROWS = {"columns": {"v": {}}, "expression": "sum_rows(v)"}
SCALED = {"inputs": {"by": {"range": [1, 9], "integer": True}}, "expression": "by * TP"}
THE_LANGUAGE = [
    *(
        f"{name}(x)"
        for name in ["abs", "sqrt", "exp", "log", "log2", "log10", "floor", "ceil", "atan", "tanh"]
    ),
    *(f"{name}(x) + {name}(pi * k / 2)" for name in ("sin", "cos", "tan")),
    *(f"p if x {sign} floor(y) else -1 / p" for sign in ("<", "<=", ">", ">=", "==")),
    "atanh(2*p - 1)",
    "x ** y",
    "(1 + p / 7) ** (100 * k) - (x / 1000) ** -k",
    "min(x, y, p) - max(x, k)",
    "floor(sqrt(k) * sqrt(k)) + ceil(log(exp(k)))",
    "choose(k, floor(x / 20)) + choose(p, 1)",
    "normal_cdf(x / 100)",
    "1 - normal_cdf(k / 2)",
    "normal_quantile(p)",
    "normal_quantile(0.5 + p / 3**k)",
    "normal_quantile(1 - p ** 20)",
    "beta_cdf(p, k, abs(x))",
    "1 - beta_cdf(p, k / 3, 5)",
    "beta_quantile(p, k, abs(x))",
    "1 - beta_quantile(p, 100 * k, 2)",
    "choose(100001 + k, 2) if p > 0.9 else or_zero(10 ** (1000 * k) / 10 ** (1000 * k))",
    # Sums that cancel only beyond a double's digits.
    "1 / (sqrt(TP) * sqrt(TN) - sqrt(TP * TN) + FP)",
    "sqrt(TP**2 + 1) - TP",
    "log(TP + 1) - log(TP) + sqrt(FP - FN)",
    "mean_pairs(or_zero(TP / FP)) - sum(log(N / K))",
    "sum_pairs(mean(TP / FN)) + max_pairs(TP) - min_pairs(sum_pairs(FP))",
    "mean(mean_pairs(TN))",
    "sum(scaled(by=FN))",
    "sum_cells(count * row / column_total) + mean_cells(column * row_total / N)",
    "sum(max_cells(count) - TP) / min_cells(count)",
    "sum_rows(position * (v - mean_rows(v))**2) / (max_rows(v) - min_rows(v))",
    "mean_rows(log(v)) / N",
    "sum_thresholds(change(TP) * TN / FP)",
    "mean_thresholds(change(change(FP)) + mean(TP) * K) + max_thresholds(FN) * min_thresholds(N)",
]


@pytest.fixture
def page(open_page):
    return open_page("about://blank")


@pytest.fixture(scope="module")
def book(audit):
    return audit.glossary.book


def seeded_matrix(draw):
    size = draw.choices([2, 3, 4, 7], [80, 15, 4, 1])[0]
    count = draw.choice(
        [
            lambda: draw.randrange(4),
            lambda: draw.randrange(1000),
            lambda: draw.randrange(10 ** draw.randrange(19) + 1),
            lambda: 10**18 - draw.randrange(3),
            lambda: Fraction(draw.randrange(10_000), draw.choice([3, 8, 100, 10**9])),
        ]
    )
    rows = [[count() for _ in range(size)] for _ in range(size)]
    row, column = (draw.randrange(size) if draw.random() < 0.15 else None for _ in range(2))
    return ConfusionMatrix(
        [[0 if i == row or j == column else rows[i][j] for j in range(size)] for i in range(size)],
        [f"class {index}" for index in range(size)],
    )


class Seeded:
    """Batches of data for any tree. Those without inputs are shared, and so is the work on them."""

    def __init__(self, book, matrices):
        draw = Random(matrices)
        datasets = [Dataset(seeded_matrix(draw)) for _ in range(matrices)]
        sizes = sorted({dataset.classes for dataset in datasets})
        self.book = book
        self.by_size = [Batch.of([d for d in datasets if d.classes == k], book) for k in sizes]

    def batches(self, tree, needs):
        sampled = Samples(self.book).batches(needs)
        if needs.kind != "matrix":
            yield from sampled
            return
        for batch in self.by_size[: None if self.book.takes_many_classes(tree) else 1]:
            if needs.inputs:
                drawn = cycle(next(Samples(self.book).batches(needs)).datasets)
                each = [replace(d, inputs=next(drawn).inputs) for d in batch.datasets]
                batch = Batch.of(each, self.book)
            yield batch


def agree(value, answer, least):
    if isinstance(value, Undefined) or isinstance(answer, str):
        return str(value) == answer
    if answer is None:  # JSON has no infinity.
        return abs(value) > sys.float_info.max
    return math.isclose(float(value), answer, rel_tol=1e-12, abs_tol=least)


def compare_values(page, book, trees, matrices):
    """The disagreements, and the formulas that had a value and that had none."""
    seeded, questions = Seeded(book, matrices), {}
    work = [(n, b) for n, tree in trees.items() for b in seeded.batches(tree, book.needs(tree))]
    for name, batch in work:
        for dataset in batch.datasets:
            questions.setdefault(dataset, []).append({"value": name})
    answers = ask(page, book, [(as_json(d), asked) for d, asked in questions.items()], trees)
    expected = {dataset: [] for dataset in questions}
    for name, batch in work:
        for dataset, value in zip(batch.datasets, batch.scope.values(trees[name]), strict=True):
            expected[dataset].append((name, value))
    # The distributions are doubles in the browser, so a difference of two can lose every digit.
    inexact = {name for name in trees.keys() & book.formulas if book.needs(Name(name)).approximate}
    least = {name: 1e-30 if name in inexact else sys.float_info.min for name in trees}
    disagreements, seen = {}, {True: set(), False: set()}
    for (dataset, values), found in zip(expected.items(), answers(), strict=True):
        for (name, value), answer in zip(values, found, strict=True):
            seen[isinstance(value, Undefined)].add(name)
            if not agree(value, answer, least[name]):
                disagreements.setdefault(name, (str(dataset), str(value)[:90], answer))
    return disagreements, seen[False], seen[True]


def test_every_formula(page, book):
    symbols = {symbol: Name(symbol) for symbol in book.formulas}
    conventions = {
        f"convention of {symbol}": formula.convention.expression
        for symbol, formula in book.formulas.items()
        if formula.convention
    }
    disagreements, defined, undefined = compare_values(page, book, symbols | conventions, 2000)
    assert disagreements == {}
    assert defined >= set(symbols)
    of_matrices = {symbol for symbol in symbols if book.kind(symbol) == "matrix"}
    assert of_matrices - undefined == {"support"}  # A count, which every matrix has.


def test_every_operation_of_the_language(page, site):
    for symbol, formula in {"every": EVERY_KIND, "rows": ROWS, "scaled": SCALED}.items():
        site.entry(symbol, formula={"symbol": symbol, **formula})
    book = load_glossary(site.root / "glossary").book
    trees = {text: book.tree(text, "every") for text in THE_LANGUAGE}
    used = {node.op for tree in trees.values() for node in walk(tree) if isinstance(node, Apply)}
    assert {*OPERATIONS, *CONSTANTS, *AGGREGATES, "if", "change"} - used == {"nonzero"}
    disagreements, defined, _ = compare_values(page, book, trees, 300)
    assert disagreements == {}
    assert defined == set(trees)


def roughly(ends, question, dataset, intervals):
    """Both languages' libraries lose digits of the beta distribution at huge shapes."""
    asked = "plain" if question["method"] == "standard" else "default"
    is_approximate = "Clopper" in intervals.method(question["interval"], asked).name
    is_huge = dataset.matrix and dataset.matrix.total > 10**5
    # An end that falls near zero by chance has the error of the larger one.
    error = 1e-14 * max(map(abs, ends))
    return pytest.approx(ends, rel=1e-7 if is_huge and is_approximate else 1e-12, abs=error)


def test_every_interval_by_both_methods(page, book):
    seeded, intervals = Seeded(book, 150), Calculator(book).intervals
    symbols = [symbol for symbol in book.formulas if not intervals.why_none(symbol)]
    work, questions = [], {}
    for symbol in symbols:
        for batch in seeded.batches(Name(symbol), book.asked_for(symbol)):
            work.append((symbol, batch))
            for dataset, level in zip(batch.datasets, cycle(LEVELS)):
                asked = {"interval": symbol, "level": level}
                questions.setdefault(dataset, []).extend(
                    asked | {"method": method} for method in ("default", "standard")
                )
    answers = ask(page, book, [(as_json(d), asked) for d, asked in questions.items()])
    expected = {dataset: [] for dataset in questions}
    for symbol, batch in work:
        levels = [mpq(str(level)) for _, level in zip(batch.datasets, cycle(LEVELS))]
        scope = batch.scope.with_inputs({"level": levels})
        both = [intervals.ends(symbol, method, scope) for method in ("default", "plain")]
        for index, dataset in enumerate(batch.datasets):
            expected[dataset] += [(low[index], high[index]) for low, high in both]
    disagreements, defined = {}, set()
    for (dataset, asked), found in zip(questions.items(), answers(), strict=True):
        for question, ends, answer in zip(asked, expected[dataset], found, strict=True):
            has_none = dataset.weighted or any(isinstance(end, Undefined) for end in ends)
            wanted = None if has_none else list(map(float, ends))
            near = wanted and roughly(wanted, question, dataset, intervals)
            defined |= {question["interval"]} if wanted else set()
            if answer != near:
                disagreements.setdefault(
                    question["interval"], (question, str(dataset), wanted, answer)
                )
    assert disagreements == {}
    assert defined == set(symbols)
