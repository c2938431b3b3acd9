"""Derivatives, on which every general interval rests, against SymPy's."""

import pytest
import sympy
from gmpy2 import mpq

from mcc_core.data.tables import Tables
from mcc_core.formulas.evaluate import Scope
from mcc_core.formulas.exact import EXACT
from mcc_core.formulas.floats import FLOATS
from mcc_core.formulas.slopes import Tape, Traced, calculate

COUNTS = {"TP": 4, "FN": 3, "FP": 1, "TN": 12}
FUNCTIONS = {
    "log2": lambda x: sympy.log(x, 2),
    "log10": lambda x: sympy.log(x, 10),
    "normal_cdf": lambda x: (1 + sympy.erf(x / sympy.sqrt(2))) / 2,
    "normal_quantile": lambda p: sympy.sqrt(2) * sympy.erfinv(2 * p - 1),
}
SMOOTH = "sqrt exp log log2 log10 sin cos tan atan tanh atanh normal_cdf normal_quantile"
on_both = pytest.mark.parametrize("arithmetic", [EXACT, FLOATS], ids=["exact", "floats"])


def traced(book, text, arithmetic=EXACT):
    tape = Tape(arithmetic)
    counts = Traced(arithmetic.vector([*map(mpq, COUNTS.values())]), varies=True)
    tables = Tables(tape, 2, counts, lambda _: "AB")
    return tape, Scope(tape, book, tables).vector(book.tree(text)), counts


def slopes_by_sympy(text, point):
    expression = sympy.sympify(text, FUNCTIONS)
    return pytest.approx([float(expression.diff(name).subs(point)) for name in point], rel=1e-11)


@on_both
@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        *((f"{name}(FN / TP)", None) for name in SMOOTH.split()),
        ("-(TP - FN) * FP / (TN + TP)", None),
        ("TP**FN", None),
        ("(FN - TN)**2", None),
        ("7", None),
        ("mean(TP * FN / N)", "(TP*FN + TN*FP) / (TP+FN+FP+TN) / 2"),
        ("or_zero(TP / FN) + or_zero(TN / (FP - 1))", "TP / FN"),
        ("(TP*FN if 1 < 2 else 1/(FP - 1)) + (FP if 2 < 1 else TN**2)", "TP*FN + TN**2"),
        ("mean(recall)", "(TP/(TP + FN) + TN/(TN + FP)) / 2"),
        ("sum_pairs(TP * FP)", "TP * FP"),
        ("sum_cells(count**2 * row / N)", "(TP**2 + FN**2 + 2*FP**2 + 2*TN**2) / (TP+FN+FP+TN)"),
        ("F_beta(beta=2)", "5*TP / (5*TP + 4*FN + FP)"),
    ],
)
def test_slopes_by_each_count(book, arithmetic, text, plainly):
    tape, result, counts = traced(book, text, arithmetic)
    assert result.is_smooth
    assert [*map(float, tape.slopes(result, counts))] == slopes_by_sympy(plainly or text, COUNTS)


@pytest.mark.parametrize(
    ("text", "is_smooth"),
    [
        ("abs(TP - FN)", False),
        ("1 + 2 * max(TP, FN)", False),
        ("floor(TP / 3)", False),
        ("TP if FN > 2 else 0", False),
        ("max_cells(count)", False),
        ("sum(abs(TP))", False),
        ("TP * abs(-2) * max_cells(row)", True),
    ],
)
def test_a_corner_counts_only_where_the_data_reach_it(book, text, is_smooth):
    assert traced(book, text)[1].is_smooth == is_smooth


@on_both
def test_slopes_pass_through_rearranged_values(arithmetic):
    tape, x = Tape(arithmetic), Traced(arithmetic.vector([*map(mpq, "2357")]), varies=True)
    weights = tape.vector([*map(mpq, "12034567")])
    spread = tape.scatter(x, 2, [1, 1])  # 0, a + b, 0, c + d
    mixed = tape.interleave(tape.pick(x, 2, [1, 0]), spread)  # b, 0, a, a + b, d, 0, c, c + d
    result = tape.fold("sum", calculate(tape, "v**2", v=mixed), 8, weights)
    point = {"a": 2, "b": 3, "c": 5, "d": 7}
    assert tape.values(result) == [9 + 3 * 25 + 4 * 49 + 6 * 25 + 7 * 144]
    assert [*map(float, tape.slopes(result, x))] == slopes_by_sympy(
        "b**2 + 3*(a + b)**2 + 4*d**2 + 6*c**2 + 7*(c + d)**2", point
    )
