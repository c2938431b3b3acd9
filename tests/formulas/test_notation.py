"""Formulas as MathML."""

import pytest

from mcc_core.book.notation import labels_of, typeset
from mcc_core.formulas.mathml import identifier, linked, mathml, mathml_with_slots, unbroken
from tests.formulas.outline import outline

LONG = "TP*TN - FP*FN + TP*FP - FN*TN"


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("TP*TN - FP*FN", "TP×TN−FP×FN"),
        ("TP - (FP - FN)", "TP−(FP−FN)"),
        ("(TP + FP) * -FN", "(TP+FP)(−FN)"),
        ("(TP / N)**2", "({TP}/{N})^{2}"),
        ("(TP**2)**3", "(TP^{2})^{3}"),
        ("exp(TP)**2 + exp(1/N)", "(e^{TP})^{2}+exp({1}/{N})"),
        ("-(TP + FP)", "−(TP+FP)"),
        ("-(2*N)", "−2N"),
        ("log(min(TP, 1))", "ln(min(TP,1))"),
        ("log2(N) + log10(N) + atan(N) + atanh(N)", "log_{2}(N)+log_{10}(N)+arctan(N)+artanh(N)"),
        ("abs(N) + floor(N) + ceil(N)", "|N|+⌊N⌋+⌈N⌉"),
        ("normal_cdf(pi) + normal_quantile(N)", "Φ(π)+Φ^{−1}(N)"),
        ("beta_cdf(1, 2, 3) + beta_quantile(1, 2, 3)", "I(1,2,3)+I^{−1}(1,2,3)"),
        ("choose(5, 2)", "({5}{2})"),
        ("or_zero(TP)", "[TP,or 0 if undefined]"),
        ("2*N*(TP + FP)*(TP + FN)", "2N(TP+FP)(TP+FN)"),
        ("2*3*TP*N", "2×3×TP×N"),
        ("N*2", "N×2"),
        ("2*sqrt(N) + 2*log(N) + 2*abs(N)", "2√{N}+2ln(N)+2×|N|"),
        ("2*sum(TP) + (N + 1)*sum(TP)", "2∑_{classes}TP+(N+1)×∑_{classes}TP"),
        ("(TP+FP)*(TP+FN)*(TN+FP)*(TN+FN)*N*K*N", "(TP+FP)×(TP+FN)×(TN+FP)×(TN+FN)×N×K×N"),
        ("TP - -N*K", "TP−(−N×K)"),
        ("-N*K", "−N×K"),
        ("sum(TP)*K", "(∑_{classes}TP)K"),
        ("-sum(TP)*K", "(−∑_{classes}TP)K"),
        ("predicted_positive_rate**2", "(predicted positive rate)^{2}"),
        ("F_beta(beta=2)", "F_{β}(β=2)"),
        ("mean(TP) + max_pairs(N)", "mean_{classes}(TP)+max_{pairs}(N)"),
        ("sum_cells(count)", "∑_{i,j}n_{ij}"),
        ("sum_rows(score - position)", "∑_{i=1}^{N}(score_{i}−i)"),
        ("max_rows(score)", "max_{i}(score_{i})"),
        (
            "mean_rows(score * sum_rows(score))",
            "{1}/{N}∑_{i=1}^{N}score_{i}×∑_{j=1}^{N}score_{j}",
        ),
        ("sum_thresholds(change(2*TP) * change(FP))", "∑_{thresholds}Δ(2×TP)×ΔFP"),
        ("1 if TP > 0 else 2", "{1 if TP>0; 2 otherwise;"),
        (
            "1 if N < 1 else 2 if N <= 2 else 3 if N + 1 >= 3 else 4 if N == 4 else 5",
            "{1 if N<1; 2 if N≤2; 3 if N+1≥3; 4 if N=4; 5 otherwise;",
        ),
        ("1 if (1 if N > 0 else 2) > 0 else 2", "{1 if ({1 if N>0; 2 otherwise; )>0; 2 otherwise;"),
        ("sum(1 if TP > 0 else 2)", "∑_{classes}{1 if TP>0; 2 otherwise;"),
        (LONG, "TP×TN−FP×FN+TP×FP−FN×TN"),
    ],
)
def test_order_and_brackets_are_kept(book, expression, printed):
    assert outline(typeset(book.tree(expression), book)) == printed


def test_each_name_and_sum_has_a_slot_and_the_line_above_has_the_same_signs(book):
    tree = book.tree("2*N + sum(TP) / F_beta(beta=2)")
    markup, slots = mathml_with_slots(tree, labels_of(book))
    assert outline(markup) == "2×#0+{#1}/{#2}"
    assert [slot.text for slot in slots] == ["N", "sum(TP)", "F_beta(beta=2)"]
    assert outline(mathml(tree, labels_of(book), every_sign=True)).startswith("2×N+")


def test_only_a_long_line_may_break(book):
    short, long = (typeset(book.tree(text), book) for text in ("TP - FP", LONG))
    assert ("vg-run" in short, long.count("<math ")) == (False, 4)
    assert outline(unbroken(long)) == outline(long)
    assert "<math" not in unbroken(long)
    assert "<span" not in unbroken(long)


@pytest.mark.parametrize(
    ("expression", "bracket"),
    [
        ("abs(N)", '<mo stretchy="false">|'),
        ("abs(1/N)", "<mo>|"),
        ("abs(sum(N))", "<mo>|"),
        ("abs(1 if N > 0 else 2)", "<mo>|"),
        (f"abs({LONG})", '<mo symmetric="false">|'),
    ],
)
def test_a_bracket_stretches_only_round_what_is_tall(book, expression, bracket):
    assert typeset(book.tree(expression), book).count(bracket) == 2


@pytest.mark.parametrize(
    ("text", "italic", "markup"),
    [
        ("p", True, "<mi>p</mi>"),
        ("p", False, '<mi mathvariant="normal">p</mi>'),
        ("a<", False, "<mi>a&lt;</mi>"),
        ("p\u0302", True, "<mi>\U0001d45d\u0302</mi>"),
        ("R²", True, "<mi>\U0001d445²</mi>"),
    ],
)
def test_identifiers(text, italic, markup):
    assert identifier(text, italic) == markup


def test_a_link_goes_inside_the_first_identifier():
    markup = linked("<msub><mi>F</mi><mi>b</mi></msub>", 'href="f/"')
    assert markup == '<msub><mi><a href="f/">F</a></mi><mi>b</mi></msub>'
