"""The language on inputs, rows, cells and thresholds, against Python, SciPy and counts by hand."""

import decimal
import math

import numpy as np
import pytest
from gmpy2 import mpq
from scipy import stats

from mcc_core import ConfusionMatrix
from mcc_core.data.dataset import Dataset
from mcc_core.data.rows import Rows
from mcc_core.formulas.arithmetic import Undefined
from mcc_core.formulas.exact import EXACT, Exact
from mcc_core.formulas.floats import FLOATS
from mcc_core.formulas.tree import FormulaError
from tests.formulas.datasets import NONE, ROWS, THREE, TWO, WEIGHTED, evaluate

LAST_LEFT_OUT = Dataset(rows=Rows(ROWS.rows.columns, 4, [*map(mpq, "2130")]))
VALUES = [
    ("pi", NONE, math.pi),
    ("log2(10) + log10(7)", NONE, math.log2(10) + math.log10(7)),
    ("floor(-2.5) * 10 + ceil(2.5)", NONE, -27),
    ("floor(sqrt(2) * sqrt(2)) + ceil(sqrt(3) * sqrt(3)) + floor(log10(1000))", NONE, 8),
    ("choose(50, 25) + choose(3, 4)", NONE, math.comb(50, 25)),
    ("sin(1) + 2*cos(1) + 4*tan(1)", NONE, math.sin(1) + 2 * math.cos(1) + 4 * math.tan(1)),
    ("atan(2) + tanh(2) * atanh(0.5)", NONE, math.atan(2) + math.tanh(2) * math.atanh(0.5)),
    ("normal_cdf(-7.5)", NONE, stats.norm.cdf(-7.5)),
    ("normal_cdf(1.2)", NONE, stats.norm.cdf(1.2)),
    ("normal_quantile(0.975)", NONE, stats.norm.ppf(0.975)),
    ("beta_cdf(0.3, 2, 5)", NONE, 1 - 0.7**6 - 6 * 0.3 * 0.7**5),
    ("beta_quantile(0.025, 12, 1)", NONE, 0.025 ** (1 / 12)),
    ("beta_quantile(0.5, 1, 40)", NONE, 1 - 0.5 ** (1 / 40)),
    ("1 if 1 < 2 else 1/0", NONE, 1),
    ("9**9**9 if 2 <= 1 else 3 if 2 >= 2 else 4", NONE, 3),
    ("(1 if sqrt(2)**2 == 2 else 0) + (2 if 1 > 1 else 0)", NONE, 1),
    ("(1 + 0.05/365)**(365*30)", NONE, math.exp(365 * 30 * math.log1p(0.05 / 365))),
    ("N + sum_rows(position * actual)", ROWS, 12),
    ("max_rows(score) - min_rows(score + position)", ROWS, -1),
    ("mean_rows((score - mean_rows(score))**2)", ROWS, np.var([0.9, 0.5, 0.5, 0])),
    ("N + mean_rows(score)", WEIGHTED, 10.38),
    ("sum_thresholds(1) + 10*sum_thresholds(TP) + 100*sum_thresholds(change(FP))", ROWS, 163),
    ("max_thresholds(precision) + min_thresholds(TP)", ROWS, 2),
    ("sum_thresholds(TP)", WEIGHTED, 2 + 5 + 9),
    ("mean_thresholds(sum(TP) - sum_rows(actual))", ROWS, (2 + 2 + 3) / 3 - 3),
    ("sum_cells(count * (row - column)**2)", THREE, 12),
    ("max_cells(row_total * column_total) + mean_cells(1) + K", THREE, 33),
    ("sum_cells(count * accuracy / N)", THREE, 0.7),
    ("mean(sum_cells(count) - TP)", THREE, 6.5),
    ("sum_pairs(N) + max_pairs(FN) + min_pairs(FP)", THREE, 13),
    ("F_beta(beta=2)", TWO, 200 / 330),
    ("mean(F_beta(beta=TP/TP))", TWO, (80 / 120 + 240 / 280) / 2),
    ("F_beta + tversky(FP_weight=1, FN_weight=0)", TWO, 2 / 3 + 0.8),
    ("weighted_kappa(power=0) - kappa", THREE, 0),
    ("mean(weighted_kappa(power=0)) - kappa", THREE, 0),
    ("mean_cells(weighted_kappa(power=0))", THREE, 0.4),
    ("+3 – 2·1 + 2⋅4", NONE, 9),
    ("min(3, 1, 2) + 10*max(1, 3, 2) + exp(1)", NONE, 31 + math.e),
    ("or_zero(1/0) + or_zero(2) + or_zero(log(0))", NONE, 2),
    ("(1 if 2 ≤ 2 else 0) + (2 if 2 ≥ 2 else 0) + (4 if 2 < 2 else 0)", NONE, 3),
    ("0**0 + 0**2 + 0**0.5 + 0.25**0.5 + (-2)**3", NONE, -6.5),
    ("(sqrt(2) - sqrt(2))**0 + (-sqrt(2))**2", NONE, 3),
    ("choose(0, 0) + choose(5, 0) + choose(5, 5) + choose(sqrt(2)**2, 1)", NONE, 5),
    ("floor(0.1*3*10) + floor(2.4) + ceil(0.4) + floor(3 - 0.1 - 0.2 - 0.7)", NONE, 8),
    ("normal_cdf(0) + normal_quantile(0.5)", NONE, 0.5),
    ("normal_quantile(1e-300)", NONE, stats.norm.ppf(1e-300)),
    ("beta_cdf(0, 2, 3) + beta_cdf(1, 2, 3)", NONE, 1),
    ("beta_quantile(0, 2, 3) + beta_quantile(1, 2, 3)", NONE, 1),
    ("beta_cdf(0.9, 3, 1)", NONE, 0.729),
    ("beta_quantile(0.25, 0.5, 0.5)", NONE, math.sin(math.pi / 8) ** 2),
    ("sum_thresholds(change(TP))", ROWS, 3),
    ("or_zero(log(0) * 0 + 1) + or_zero(exp(-1 / 0) + 1)", NONE, 0),
    ("sum_rows(1 / score)", LAST_LEFT_OUT, 2 / 0.9 + 8),
    ("min_rows(score) + 10*max_rows(score)", LAST_LEFT_OUT, 9.5),
    ("sum(sqrt(TP))", THREE, 2 + math.sqrt(3)),
    ("mean(sum_pairs(sqrt(N)))", THREE, math.sqrt(10)),
]


@pytest.mark.parametrize("arithmetic", [EXACT, FLOATS], ids=["exact", "floats"])
@pytest.mark.parametrize(("text", "dataset", "expected"), VALUES)
def test_values(book, arithmetic, text, dataset, expected):
    assert float(evaluate(book, text, dataset, arithmetic)) == pytest.approx(expected, rel=1e-11)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text", ["1e400", "-1e400", "sum_rows(1e308)", "sum_thresholds(change(1e400))"]
)
def test_past_the_largest_double_there_is_no_value(book, text):
    assert isinstance(evaluate(book, text, WEIGHTED, FLOATS), Undefined)


def test_upper_tails_keep_their_digits(book):
    assert float(evaluate(book, "1 - normal_cdf(9)")) == pytest.approx(
        stats.norm.sf(9), rel=1e-12, abs=0
    )
    assert float(evaluate(book, "beta_cdf(0.1, 30, 1)")) == pytest.approx(1e-30, rel=1e-12, abs=0)
    assert float(evaluate(book, "1 - beta_cdf(0.9, 1, 30)")) == pytest.approx(
        1e-30, rel=1e-12, abs=0
    )


@pytest.mark.parametrize(
    ("text", "dataset", "reason"),
    [
        ("tan(pi/2)", NONE, "pi/2 is a right angle, which has no tangent"),
        ("1 / sin(pi)", NONE, "sin(pi) is 0"),
        ("atanh(1)", NONE, "1 is not between −1 and 1"),
        ("choose(2.5, 1)", NONE, "2.5 and 1 are not both whole numbers, 0 or more"),
        ("normal_quantile(1)", NONE, "1 is not between 0 and 1"),
        ("beta_cdf(0.5, 0, 1)", NONE, "0.5 is not from 0 to 1, or 0 or 1 is not positive"),
        ("normal_quantile(0)", NONE, "0 is not between 0 and 1"),
        ("beta_cdf(0.5, 1, 0)", NONE, "0.5 is not from 0 to 1, or 1 or 0 is not positive"),
        ("beta_cdf(1.5, 1, 2)", NONE, "1.5 is not from 0 to 1, or 1 or 2 is not positive"),
        ("beta_quantile(-1, 1, 2)", NONE, "-1 is not from 0 to 1, or 1 or 2 is not positive"),
        ("choose(1.5, 0.5)", NONE, "1.5 and 0.5 are not both whole numbers, 0 or more"),
        ("choose(3, -1)", NONE, "3 and -1 are not both whole numbers, 0 or more"),
        ("0**-1", NONE, "0 has no such power"),
        ("log2(FP - 10)", TWO, "FP - 10 is not positive, so it has no logarithm"),
        ("log10(-1)", NONE, "-1 is not positive, so it has no logarithm"),
        ("1 if 1/0 > 0 else 2", NONE, "0 is 0"),
        ("mean(1 / 0)", Dataset(ConfusionMatrix([[0, 0], [0, 0]])), "there are no cases"),
        ("max_pairs(N)", Dataset(ConfusionMatrix([[3, 0], [0, 0]])), "there is only one class"),
        ("normal_quantile(1.5)", NONE, "1.5 is not between 0 and 1"),
        ("wilson(k=1/0, n=4)", NONE, "0 is 0"),
        ("sum(sqrt(FN - 2) / TP)", THREE, "for class “A”, FN - 2 is negative, so it has no root"),
        ("sum_rows(1 / score)", ROWS, "in row 4, score is 0"),
        ("log_loss", ROWS, "in row 4, the actual class was given a probability of 0"),
        ("max_thresholds(NPV)", ROWS, "at the threshold 0, no case was predicted negative"),
        ("sum_cells(1 / count)", THREE, "in row 1, column 2, count is 0"),
        ("wilson(k=5, n=4)", NONE, "there are more successes than cases"),
        ("wilson(k=TP, n=TP - 40)", TWO, "n must be a whole number, 1 or more"),
        ("wilson(k=TP/3, n=N)", TWO, "k must be a whole number, 0 or more"),
    ],
)
def test_undefined_has_a_reason(book, text, dataset, reason):
    assert str(evaluate(book, text, dataset)) == reason
    if "pi" not in text:  # A double is not exactly pi.
        assert isinstance(evaluate(book, text, dataset, FLOATS), Undefined)


@pytest.mark.parametrize(
    ("text", "dataset", "message"),
    [
        ("choose(10**6, 3)", NONE, "limit of 100,000"),
        ("or_zero(9**9**9)", NONE, "limit of 20,000 digits"),
        ("beta_cdf(0.5, 10**10, 2)", NONE, "limit of 1,000,000,000"),
        ("sin(10**40)", NONE, "an angle is past the limit"),
        ("normal_quantile(1e-301)", NONE, "limit of 1e-300"),
        ("exp(46300)", NONE, "limit of 20,000 digits"),
        ("1e999**20 * 1e999", NONE, "limit of 20,000 digits"),
        ("exp(40000) * exp(40000)", NONE, "limit of 20,000 digits"),
        ("exp(-40000) * exp(-40000)", NONE, "limit of 20,000 digits"),
        ("choose(3)", NONE, r"type `choose\(n, k\)`"),
        ("1 < 2", NONE, "type `1 if 1 < 2 else 0`"),
        ("1 if 1 != 2 else 0", NONE, "compare two values"),
        ("1 if 1 = 2 else 0", NONE, "a if x == 0 else b"),
        ("score", ROWS, "inside `sum_rows"),
        ("sum_rows(count)", ROWS, "inside `sum_cells"),
        ("change(recall)", TWO, "inside `sum_thresholds"),
        ("sum_thresholds(mean(change(TP)))", ROWS, "inside `sum_thresholds"),
        ("AUC + TP", ROWS, "`TP` needs a confusion matrix but `AUC` needs rows"),
        ("AUC", TWO, "needs rows with the columns `actual` and `score`"),
        ("recall", ROWS, "needs a confusion matrix"),
        ("wilson", NONE, "`k`, `n` have no value and no default"),
        ("F_beta(betta=2)", TWO, "did you mean `beta`"),
        ("F_beta(beta=-1)", TWO, "type a number, 0 or more"),
        ("F_beta", TWO.with_inputs({"beta": mpq(-1)}), "`beta` is -1, outside its range"),
        ("mean(weighted_kappa(power=recall))", THREE, "cannot depend on `recall`"),
        ("chi_squared_low", TWO, "changes with the number of cases"),
        ("NIR_high", TWO, "a corner or a step"),
        ("F1_log_low", TWO, "type `F1_logit_low`"),
    ],
)
def test_refusals(book, text, dataset, message):
    with pytest.raises(FormulaError, match=message):
        evaluate(book, text, dataset)


@pytest.mark.parametrize(
    "text",
    [
        "1 / (2 * FP)",
        "1 / min(TP, FP)",
        "1 / (FP / N)",
        "1 / sqrt(abs(-FP**2))",
        "1 / FPR",
        "FP**-1",
        "log(FP)",
        "log2(FP)",
        "log10(FP)",
    ],
)
def test_a_reason_names_the_part_that_is_zero(value, text):
    assert str(value(text, [[3, 1], [0, 9]])) == "there are no false positives"


class Counting(Exact):
    work = 0

    def apply(self, op, *operands, explain=None):
        self.work += len(operands[0])
        return super().apply(op, *operands, explain=explain)


@pytest.mark.parametrize(
    ("function", "leaf", "dataset"),
    [("mean", "TP", THREE), ("mean_cells", "1", THREE), ("mean_rows", "1", ROWS)],
)
def test_nested_sums_take_linear_work(book, function, leaf, dataset):
    def work(depth):
        arithmetic = Counting()
        evaluate(book, f"{function}(1 + " * depth + leaf + ")" * depth, dataset, arithmetic)
        return arithmetic.work

    assert work(40) - work(30) == work(30) - work(20) > 0


@pytest.mark.parametrize("p", ["0.025", "0.975"])
@pytest.mark.parametrize(("k", "n"), [(3, 10**7), (1000, 10**6), (1000, 10**9)])
def test_a_beta_quantile_of_a_rare_event_has_the_right_binomial_tail(book, p, k, n):
    x = float(evaluate(book, f"beta_quantile({p}, {k}, {n - k + 1})"))
    with decimal.localcontext(prec=50):
        x = decimal.Decimal(x)
        fewer = sum(math.comb(n, i) * x**i * (1 - x) ** (n - i) for i in range(k))
    assert float(1 - fewer) == pytest.approx(float(p), rel=1e-12)
