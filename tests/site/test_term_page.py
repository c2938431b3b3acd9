"""What a term's page makes of its formula."""

import json
import re
from html import unescape
from urllib.parse import unquote

import pytest

from mcc_core.book.cell_ratio import cell_ratio
from mcc_core.book.one_line import plus_minus, with_steps_in
from mcc_core.formulas.parse import parse


@pytest.fixture(scope="module")
def page(built_site):
    return lambda slug: (built_site / "terms" / slug / "index.html").read_text(encoding="utf-8")


def text_of(html):
    return unescape(re.sub("<[^>]*>|&#8290;", "", html))


@pytest.mark.parametrize(
    ("expression", "steps", "whole"),
    [
        ("top / bottom", {"top": "a - b", "bottom": "sqrt(a)"}, "(a - b) / sqrt(a)"),
        ("outer + 1", {"inner": "a*b", "outer": "inner**2"}, "(a*b)**2 + 1"),
        ("z * half", {"z": "a + b", "half": "a/2"}, "z * (a/2)"),
        ("(up - 1) / (up + 1)", {"up": "a*b"}, "(a*b - 1) / (a*b + 1)"),
        ("(up - 1) / (up + 1)", {"up": "a*b + c*d"}, "(up - 1) / (up + 1)"),
        ("a / share", {"share": "b / c"}, "c*a / b"),
        ("2*sign", {"sign": "1 if a > 0 else 0"}, "2*sign"),
        ("deep / 2", {"deep": "(a/b + 1) / c"}, "deep / 2"),
        ("min(1, low)", {"low": "max(0, a)"}, "min(1, max(0, a))"),
        ("min(1, low)", {"low": "max(0, or_zero(a))"}, "min(1, low)"),
        ("long / 2", {"long": "+".join("a" * 20)}, "long / 2"),
    ],
)
def test_steps_are_written_in_where_that_stays_readable(expression, steps, whole):
    trees = {name: parse(step) for name, step in steps.items()}
    assert with_steps_in(parse(expression), trees) == parse(whole)


@pytest.mark.parametrize(
    ("low", "high"),
    [("a - b", "a + c"), ("a + b", "a - b"), ("(a - b) / c", "(a + b) / d"), ("a - b", "a")],
)
def test_ends_that_differ_in_more_than_a_sign_stay_apart(low, high):
    assert plus_minus(parse(low), parse(high)) is None


@pytest.mark.parametrize(
    ("slug", "first"),
    [
        ("matthews-correlation-coefficient", "MCC=TP×TN−FP×FN(TP+FP)(TP+FN)(TN+FP)(TN+FN)"),
        ("wilson-interval", "limits=k+z22±zk(n−k)n+z24n+z2"),
        ("log-loss", "log loss=−1N∑i=1Nln(righti)"),
        ("weighted-kappa", "κw=1−N∑i,jpenaltyij×nij∑i,jpenaltyij×ni+n+j"),
        ("brier-score", "Brier=1N∑i=1N(pi−yi)2"),
    ],
)
def test_a_page_leads_with_the_whole_formula(page, slug, first):
    assert text_of(re.search('class="vg-spoken">(.*?)</span>', page(slug))[1]) == first


@pytest.mark.parametrize(
    ("symbol", "share"),
    [
        ("recall", ({"TP": 1}, {"TP": 1, "FN": 1})),
        ("F1", ({"TP": 2}, {"TP": 2, "FP": 1, "FN": 1})),
        ("accuracy", ({"TP": 1, "TN": 1}, {"TP": 1, "FN": 1, "FP": 1, "TN": 1})),
        ("DOR", None),
        ("LR_plus", None),
    ],
)
def test_a_share_is_one_sum_of_cells_over_another(audit, symbol, share):
    assert cell_ratio(symbol, audit.glossary.book) == share


@pytest.mark.parametrize(
    ("slug", "cells"),
    [
        ("precision", ["above and below", "left out", "below", "left out"]),
        ("informedness", ["↑ raises it", "↓ lowers it", "↓ lowers it", "↑ raises it"]),
        ("fowlkes-mallows-index", ["↑ raises it", "↓ lowers it", "↓ lowers it", "no effect"]),
        ("macro-f1", []),
    ],
)
def test_the_picture_says_what_each_cell_does(page, slug, cells):
    assert re.findall("</b> <small>(.*?)</small></td>", page(slug)) == cells


@pytest.mark.parametrize(
    ("symbol", "reasons"),
    [
        ("recall", [["no case is actually positive"]]),
        ("informedness", [["every case is actually in one class"]]),
        ("chi_squared", [["a row or a column of the 2 × 2 table is empty"]]),
        ("macro_precision", [["for some class, no case was predicted positive"]]),
        (
            "PABAK",
            [["there are no cases"], ["every case and every prediction is in one class"]],
        ),
    ],
)
def test_reasons_for_no_value_are_merged(audit, symbol, reasons):
    assert audit.undefined_when[symbol] == reasons


def test_a_counterexample_shows_two_different_values(built_site):
    table = (built_site / "verification/comparison/index.html").read_text(encoding="utf-8")
    pairs = [text_of(cell).split(" → ") for cell in re.findall('"vg-no">no<small>(.*)', table)]
    assert len(pairs) > 50
    assert [pair for pair in pairs if pair[0] == pair[1]] == []


def test_the_comparison_states_the_inputs_that_its_findings_hold_at(built_site):
    table = (built_site / "verification/comparison/index.html").read_text(encoding="utf-8")
    headings = re.findall('<th scope="row">(.*?)</th>', table, re.DOTALL)
    names = [" ".join(text_of(heading).split()) for heading in headings]
    assert {"F-beta score β = 1", "F1 score"} <= set(names)


def test_a_formula_that_is_not_listed_has_its_own_page_alone(built_site, page):
    for address in ("verification/comparison", "calculators/binary", "calculators/multiclass"):
        html = (built_site / address / "index.html").read_text(encoding="utf-8")
        assert "terms/f2-score/" in html
        assert "terms/support/" not in html
    assert "<term-calculator" in page("support")
    assert "Compared with the other metrics" not in page("support")


@pytest.mark.parametrize(
    ("slug", "names"),
    [
        ("delong-test", {"DeLong_SE": ["DeLong test", "SE"]}),
        ("decision-curve", {"model_net_benefit": ["Decision curve", "net benefit"]}),
        ("area-weighted-accuracy", {}),
        ("weighted-kappa", {}),
        ("matthews-correlation-coefficient", {}),
    ],
)
def test_a_value_that_is_not_the_term_itself_is_named(page, slug, names):
    assert json.loads(re.search(r'"names": ?(\{.*?\})', page(slug))[1]) == names


def test_a_work_without_an_author_is_cited_under_its_site(page):
    assert "author = {{The MCC Reference}}" in page("recall")


def test_steps_that_each_use_the_last_twice_stay_small(site):
    steps = {f"step{n}": f"step{n - 1} + step{n - 1}" if n else "TP" for n in range(40)}
    formula = {"symbol": "vast", "expression": "step39 / N", "where": steps}
    example = {"text": f"With `TP = 1, FN = 1, FP = 1, TN = 1`, `vast = {2**37}`."}
    site.entry("vast", formula=formula, examples=[example])
    site.build()
    assert len(site.read("site/terms/vast/index.html")) < 200_000


def test_a_mark_without_a_calculator_leads_to_its_line_of_the_report(site):
    site.write("docs/index.md", "# Home\n\nA third is `1 / 3 ≈ 0.33`.")
    site.build()
    anchor = unquote(re.search('verification/#([^"]*)', site.read("site/index.html"))[1])
    line = re.search(f'<li id="{anchor}">(.*?)</li>', site.read("site/verification/index.html"))
    assert "0.33" in text_of(line[1])


def test_another_form_with_a_narrower_range_hides_no_reason(site):
    for symbol, expression, least, others in ("g", "y", 1, []), ("f", "1 / y", 0, ["1 / g"]):
        inputs = {"y": {"range": [least, 10]}}
        formula = {"symbol": symbol, "expression": expression, "inputs": inputs, "same_as": others}
        site.entry(symbol, formula=formula, examples=[{"text": f"`y = 1`, `{symbol} = 1`"}])
    audit = site.audit()
    assert audit.problems == []
    assert len(audit.undefined_when["f"]) == 1
