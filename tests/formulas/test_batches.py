"""Many datasets at once give what each gives alone."""

import pytest
from gmpy2 import mpq
from hypothesis import given
from hypothesis import strategies as st

from mcc_core import ConfusionMatrix
from mcc_core.book.batch import Batch, in_batches
from mcc_core.book.calculator import Calculator
from mcc_core.data.dataset import Dataset
from mcc_core.data.rows import Rows
from mcc_core.formulas.arithmetic import Undefined, equal
from mcc_core.formulas.evaluate import MAX_CALLS
from mcc_core.formulas.parse import parse
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import End, Input, Name
from tests.formulas.datasets import NONE, ROWS, THREE, TWO, evaluate

OF_ROWS = [
    "N + sum_rows(position * score)",
    "mean_rows(1 / (score - 1))",
    "max_rows(position) + min_rows(log(score))",
    "sum_thresholds(1) + max_thresholds(FN) + mean_thresholds(TN * mean_rows(score))",
    "sum_thresholds(change(change(TP * TP + FN)))",
    "sum_thresholds(change(change(recall)))",
    "min_thresholds(MCC)",
    "AUC + average_precision + DeLong_SE",
]


@st.composite
def tables(draw):
    row = st.tuples(st.integers(0, 1), st.sampled_from([0, 0.25, 0.5, 1]), st.integers(1, 3))
    rows = draw(st.lists(row, min_size=1, max_size=6))
    actual, score, weights = ([*map(mpq, column)] for column in zip(*rows, strict=True))
    columns = {"actual": actual, "score": score}
    return Dataset(rows=Rows(columns, len(rows), weights if draw(st.booleans()) else None))


@pytest.mark.parametrize("text", OF_ROWS)
@given(datasets=st.lists(tables(), min_size=2, max_size=4))
def test_tables_of_unequal_length_do_not_affect_each_other(audit, text, datasets):
    book = audit.glossary.book
    together = Batch.of(datasets, book).scope.values(book.tree(text))
    for dataset, value in zip(datasets, together, strict=True):
        alone = evaluate(book, text, dataset)
        assert value == alone if isinstance(alone, Undefined) else equal(value, alone)


def test_only_datasets_that_are_alike_go_together(book):
    long = Dataset(
        rows=Rows({name: column * 100 for name, column in ROWS.rows.columns.items()}, 400)
    )
    other_columns = Dataset(rows=Rows({"score": [mpq(1)]}, 1))
    with_input, second = TWO.with_inputs({"beta": mpq(2)}), Dataset(TWO.matrix)
    datasets = [TWO, ROWS, THREE, with_input, long, other_columns, second, NONE]
    assert [batch.bare for batch in in_batches(datasets, book)] == [
        [TWO, second], [ROWS], [THREE], [with_input], [long], [other_columns], [NONE]
    ]  # fmt: skip


def test_datasets_that_do_not_suit_are_left_out(book):
    second = TWO.with_inputs({"beta": mpq(2)})
    negative = TWO.with_inputs({"beta": mpq(-1)})
    found = Calculator(book).on_each(Name("F_beta"), [THREE, TWO, negative, second, ROWS])
    assert found == {TWO: [mpq(80, 120)], second: [mpq(200, 330)]}


def test_weights_have_no_interval(book):
    weighted = Dataset(ConfusionMatrix(TWO.matrix.rows, weighted=True))
    found = Calculator(book).on_each(End("recall", "low", "default", "recall"), [weighted, TWO])
    assert list(found) == [TWO]
    # Wilson's interval for 40 of 70, from statsmodels.
    assert list(map(float, found[TWO])) == pytest.approx([0.4547783656, 0.6806469112], abs=1e-9)


def test_the_limit_on_calls_is_for_one_evaluation(book):
    scope = Batch.of([TWO], book).scope
    for beta in range(MAX_CALLS + 1):
        [value] = scope.values(book.tree(f"F_beta(beta={beta + 1})"))
    assert float(value) == pytest.approx(40 / 70, abs=1e-6)


@pytest.mark.parametrize(
    "text", ["(x**15000)**2", "x**15000 * x**15000", "exp(4000*x) * exp(4000*x)"]
)
@pytest.mark.parametrize("place", [0, 7, 29])
def test_the_limit_on_size_holds_at_every_point(book, text, place):
    x = [mpq(10 if index == place else 1) for index in range(30)]
    tree = book.names.with_own({"x": Input(Quantity("x"))}).bind(parse(text))
    values = Batch.of([NONE] * 30, book).with_inputs({"x": x}).scope.values(tree)
    past_limit = [isinstance(value, Undefined) and bool(value.past_limit) for value in values]
    assert past_limit == [index == place for index in range(30)]
