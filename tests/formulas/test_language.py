from contextlib import suppress
from fractions import Fraction

import pytest
import sympy
from gmpy2 import mpq
from hypothesis import given
from hypothesis import strategies as st

from mcc_core.formulas.arithmetic import Undefined, as_fraction
from mcc_core.formulas.display import brief, rounded
from mcc_core.formulas.tree import FormulaError

BINARY = [[40, 30], [10, 120]]
THREE = [[45, 3, 2], [4, 38, 5], [1, 6, 41]]
UNUSED_CLASS = [[1, 0, 0], [0, 0, 0], [0, 0, 2]]


@pytest.mark.parametrize(
    ("expression", "rows", "expected"),
    [
        ("TP − FP × 2", BINARY, "20"),
        ("-2**2 + 2**-1", BINARY, "-3.5"),
        ("0.1 + 0.2 - 0.3", BINARY, "0"),
        ("max(TP, FN, FP) / min(N, 80) + abs(FP - FN)", BINARY, "20.5"),
        ("sqrt(2)*sqrt(2) - 2", BINARY, "0"),
        ("log(exp(K))", BINARY, "2"),
        ("or_zero(TP / 0) + 1", BINARY, "1"),
        ("sum(TP)", THREE, "124"),
        ("mean(MCC)", THREE, "0.7820"),
        ('of("B", recall)', THREE, "0.8085"),
        ("mean_pairs(N)", THREE, "89.6667"),
        ("mean(F1)", UNUSED_CLASS, "1"),
        ("K", UNUSED_CLASS, "2"),
    ],
)
def test_values(value, expression, rows, expected):
    assert float(brief(value(expression, rows))) == float(expected)


@pytest.mark.parametrize(
    ("expression", "rows", "reason"),
    [
        ("MCC", [[0, 5], [0, 95]], "no case was predicted positive"),
        ("MCC", [[0, 0], [5, 95]], "no case is actually positive"),
        ("LR_plus", [[3, 1], [0, 9]], "there are no false positives"),
        ("TP / TP", [[0, 5], [0, 95]], "there are no true positives"),
        ("0 * (1 / (TP - FN - FP))", BINARY, "TP - FN - FP is 0"),
        ("1 / (sqrt(2)**2 - 2)", BINARY, "sqrt(2)**2 - 2 is 0"),
        ("log(0)", BINARY, "0 is not positive, so it has no logarithm"),
        ("sqrt(FP - TP)", BINARY, "FP - TP is negative, so it has no root"),
        ("(-8) ** 0.5", BINARY, "-8 has no such power"),
        ("mean(precision)", [[0, 5], [0, 9]], "for class “A”, no case was predicted positive"),
        ("mean_pairs(MCC)", [[3, 0], [0, 0]], "there is only one class"),
    ],
)
def test_undefined_has_a_reason(value, expression, rows, reason):
    assert str(value(expression, rows)) == reason


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("TP^2", r"type `\*\*`"),
        ("2 TP", "type an operator"),
        ("(TP+FP)(TP+FN)", r"type `\*` to multiply"),
        ("sqrt(TP", "do not pair up"),
        ("sqr(TP)", "did you mean `sqrt`"),
        ("sqrt(TP, FP)", "takes one argument"),
        ("__import__('os').system('x')", "not allowed"),
        ("open('entry.yml')", "not a function"),
        ("TP if TN else FP", "not allowed"),
        ("[TP for _ in N]", "not allowed"),
        ("TP // 2", "not allowed"),
        ("0x10", "not allowed"),
        ("True", "not allowed"),
        ("TP # - FP", "cannot be part"),
        ("", "an expression is missing"),
        ("x = TP", "is an equation"),
        ("min(TP)", "two or more arguments"),
        ("of(TP, 1)", "a class and an expression"),
        ("beta_cdf(1)", r"three arguments; type `beta_cdf\(x, a, b\)`"),
        ("F_beta(2, beta=2)", "name each input once"),
        ("F_beta(**TP)", "name each input once"),
        ("1if TP > 0 else 2", "cannot read|type a choice"),
        ("A.MCC", "no example on this page is named `A`"),
        ("zzz(1)", "use a function such as sqrt"),
        ("A.F_beta(beta=2)", "no example on this page is named `A`"),
        ("9**9**9", "limit of 20,000 digits"),
        ("exp(exp(99))", "limit of 20,000 digits"),
        pytest.param("(" * 10_000 + "1" + ")" * 10_000, "limit of 2,000 characters", id="long"),
        pytest.param("(" * 500 + "1" + ")" * 500, "limit of 100 levels", id="brackets"),
        pytest.param("-" * 1500 + "1", "limit of 100 levels", id="signs"),
    ],
)
def test_refusals(value, expression, message):
    with pytest.raises(FormulaError, match=message):
        value(expression, BINARY)


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ("1" + " " * 1999, "1" + " " * 2000),
        ("-" * 100 + "1", "-" * 101 + "1"),
        ("1 if " + "-" * 98 + "1 > 0 else 0", "1 if " + "-" * 99 + "1 > 0 else 0"),
        ("1 if 0 < " + "-" * 98 + "1 else 0", "1 if 0 < " + "-" * 99 + "1 else 0"),
        ("choose(100000, 0)", "choose(100001, 0)"),
        ("beta_cdf(1, 1e9, 1)", "beta_cdf(1, 1e9 + 1, 1)"),
        ("1 + 0*sin(1e15)", "1 + 0*sin(1e15 + 1)"),
        ("10**19999 / 10**19999", "10**20100 / 10**20100"),
    ],
    ids=lambda text: text[:20],
)
def test_each_limit_is_where_the_manual_says(value, allowed, refused):
    assert value(allowed, BINARY) == 1
    with pytest.raises(FormulaError, match="limit"):
        value(refused, BINARY)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("sqrt(2) + 1/3 - log(3)", sympy.sqrt(2) + sympy.Rational(1, 3) - sympy.log(3)),
        ("2**(1/3) * exp(2)", sympy.cbrt(2) * sympy.exp(2)),
        ("log2(3) + log10(3)", sympy.log(3, 2) + sympy.log(3, 10)),
        ("tan(1) + atanh(1/3)", sympy.tan(1) + sympy.atanh(sympy.Rational(1, 3))),
        ("atanh(1e-999 - 1)", -sympy.log(2 * 10**999 - 1) / 2),
        ("1 - normal_cdf(0.5)", sympy.erfc(1 / sympy.sqrt(8)) / 2),
        ("atanh(1e-200)", sympy.Rational(1, 10**200)),
        ("normal_cdf(1)", (1 + sympy.erf(1 / sympy.sqrt(2))) / 2),
        ("1.001**5000 * 1.001**5000", sympy.Rational(1001, 1000) ** 10_000),
        ("(1 + 1e-90*sqrt(2) - 1) + 1", 1 + sympy.sqrt(2) / 10**90),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rounded_values_carry_over_a_hundred_digits(value, expression, expected):
    found = sympy.Rational(as_fraction(value(expression, BINARY)))
    assert abs(found / sympy.N(expected, 130) - 1) < 1e-110


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("sqrt(4/9)", Fraction(2, 3)),
        ("(2/3)**-2", Fraction(9, 4)),
        ("exp(0) / 3", Fraction(1, 3)),
        ("log(sqrt(2)**2 / 2) + 1/3", Fraction(1, 3)),
        ("1 + 1e-200 - 1", Fraction(1, 10**200)),
        ("ceil(1 + 1e-200)", 2),
        ("floor(sqrt(3)**2) + ceil(sqrt(2)**2) + floor(sqrt(2)**2) + ceil(sqrt(3)**2)", 10),
        ("ceil(log(exp(7))) + floor(log10(1e15)) + floor(log(exp(1/3)) * 3)", 23),
        ("sqrt(3) * sqrt(3) - 3", 0),
        ("sqrt(2) * sqrt(3) + -sqrt(6)", 0),
        ("mean_cells(count / 7)", Fraction(50, 7)),
    ],
)
def test_rational_results_are_exact(value, expression, expected):
    assert as_fraction(value(expression, BINARY)) == expected


EXPRESSIONS = st.recursive(
    st.sampled_from(["TP", "FN", "FP", "TN", "N", "0", "2", "0.5"]),
    lambda inner: st.builds(
        str.format, st.sampled_from(["{}+{}", "{}-{}", "{}*{}", "{}/{}", "-({}-{})"]), inner, inner
    ),
    max_leaves=10,
)


@given(EXPRESSIONS)
def test_values_are_those_of_exact_python_arithmetic(value, expression):
    names = {"TP": 40, "FN": 30, "FP": 10, "TN": 120, "N": 200, "half": "0.5", "nil": 0, "two": 2}
    python = expression.replace("0.5", "half").replace("0", "nil").replace("2", "two")
    try:
        expected = eval(python, {name: as_fraction(mpq(n)) for name, n in names.items()})
    except ZeroDivisionError:
        assert isinstance(value(expression, BINARY), Undefined)
    else:
        assert as_fraction(value(expression, BINARY)) == expected


PIECES = [*"+-*/(),.^'\"\\ \n\0é09e_", "**", "TP", "MCC", "sqrt(", "mean(", "exp(", "log(", "of("]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_value_or_a_message(value, text):
    with suppress(FormulaError):
        assert rounded(value(text, BINARY))
