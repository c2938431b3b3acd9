"""What a reader sees of a checked claim. Square brackets stand for a mark."""

import re
from html import unescape

import pytest

from mcc_core.entries.markup import html_of
from mcc_core.examples.marks import Marker, marked
from tests.examples.pages import grid, messages
from tests.formulas.outline import outline

COUNTS = "`TP = 40, FN = 30, FP = 10, TN = 120`"
CORNER = r"Actual \ Predicted"


def seen(html):
    html = re.sub(r'<span class="vg-checked"[^>]*>(.*?)</span>', r"[\1]", html)
    html = re.sub('<span class="vg-copy".*?</span>', "", html)
    html = re.sub("<math.*?</math>", lambda math: outline(math[0]), html)
    return unescape(re.sub("<[^>]*>", "", html)).replace("\xa0", " ")


def identity(classes):
    names = "ABCDEF"[:classes]
    rows = (", ".join([row, *(str(int(row == name)) for name in names)]) for row in names)
    return grid(", ".join([CORNER, *names]), *rows)


@pytest.mark.parametrize(
    ("claims", "shown"),
    [
        ("`MCC = 0.54`", "MCC ≈ [0.54]"),
        ("`accuracy = 0.8`", "accuracy = [0.8]"),
        ("`0.5 = 50%`", "0.5 = [50%]"),
        ("`recall = 40 / 70 = 0.57`", "recall = {40}/{70} ≈ [0.57]"),
        ("`recall = 0.571 = 57.1%`", "recall ≈ [0.571] = [57.1%]"),
        ("`TP / 0 = undefined`", "{TP}/{0} = [undefined]"),
        ("`N = 200, TP = 40`", "N = [200], TP = [40]"),
        ("`beta = 2, N = 200`", "beta = 2, N = [200]"),
        ("`beta = 2, level = 99%, N = 200`", "beta = 2, level = 99%, N = [200]"),
        ("`recall ≈ 0.571 = 0.571 = 0.57`", "recall ≈ [0.571] = [0.571] ≈ [0.57]"),
        ("`max(mean(TP), 1) = 80`", "max(mean of TP over classes, 1) = [80]"),
        ("`sqrt(68,250,000) ≈ 8261`", "√{68,250,000} ≈ [8261]"),
        ("`-(TP - 2*FN) * 35% = 7`", "(−(TP − 2 × FN)) × 35% = [7]"),
        ("`or_zero(MCC) ≈ 0.54`", "MCC (or 0 if undefined) ≈ [0.54]"),
        ("`min(TP + FP, sum(TP)) = 50`", "min(TP + FP, sum of TP over classes) = [50]"),
        ('`of("negative", MCC) - mean_pairs(MCC) = 0`', "MCC for negative − (mean of MCC over pairs) = [0]"),
        ('`of("negative", TP + FN) / 2 = 65`', "{(TP+FN) for negative}/{2} = [65]"),
        ("`MCC_fisher_low < MCC_high`", "lower Fisher z limit of MCC [<] upper limit of MCC"),
        ("`MCC_low < MCC_plain_high`", "lower limit of MCC [<] upper standard limit of MCC"),
        ("`F_beta(beta=2) ≈ 0.61`", "F_{β}(β=2) ≈ [0.61]"),
        ("`wilson_low(k=40, n=70) ≈ 0.455`", "lower limit of 𝑝̂ (k = 40, n = 70) ≈ [0.455]"),
        ("is `just -MCC ≈ -0.54`", "is [−0.54]"),
        ("`just recall ≈ 40 / 70 ≈ 0.57`", "[0.57]"),
        ("`MCC > 0.5`", "MCC [>] 0.5"),
        ("`sensitivity = 57%`", "sensitivity ≈ [57%]"),
        ("`sqrt(68250000) ≈ 8261` `MCC ≈ 4500 / 8261 ≈ 0.54`", "√{68250000} ≈ [8261] MCC ≈ {4500}/{[8261]} ≈ [0.54]"),
        ("`recall ≈ 0.571` `2 * recall ≈ 2 * 0.571 ≈ 1.14`", "recall ≈ [0.571] 2 × recall ≈ 2 × [0.571] ≈ [1.14]"),
        ("`TP + FP = 50` `precision = 40 / 50 = 0.8`", "TP + FP = [50] precision = {40}/{50} = [0.8]"),
        ("`N = 200` at `given 0.5`", "N = [200] at 0.5"),
        ("`N = 200` but `MCC ≈ 0.99`", "N = [200] but MCC ≈ 0.99"),
        ("`N = 200, MCC ≈ 0.99`", "N = 200, MCC ≈ 0.99"),
    ],
)  # fmt: skip
def test_only_checked_numbers_are_marked(review, claims, shown):
    assert seen(review(f"{COUNTS} {claims}")[1]) == f"{COUNTS.strip('`')} {shown}"


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("0.54", "[0.54]"),
        ("**0.54** (best)", "<strong>[0.54]</strong> (best)"),
        ("≈ 0.54 *(best)*", "≈ [0.54] <em>(best)</em>"),
        ("[0.54](#)", "[0.54]"),
        ("0.55", "0.55"),
    ],
)
def test_a_cell_keeps_all_but_its_number(review, cell, shown):
    _, html = review(grid("TP, FN, FP, TN, MCC", f"40, 30, 10, 120, {cell}"))
    html = re.sub(r'<span class="vg-checked"[^>]*>(.*?)</span>', r"[\1]", html)
    assert re.findall("<td>(.*)</td>", html) == ["40", "30", "10", "120", shown]


FROM = f"\nFrom {COUNTS.strip('`')}"


@pytest.mark.parametrize(
    ("page", "says"),
    [
        (f"{COUNTS} `0.54 ≈ MCC`", "MCC is 0.54470478" + FROM),
        (f"{COUNTS} `recall < 0.6`", "0.57142857 < 0.6" + FROM),
        (f"{COUNTS} `undefined = TP / 0`", "TP / 0 is undefined (0 is 0)" + FROM),
        (f"{COUNTS} `F_beta ≈ 0.67`", f"Fβ is 0.66666667{FROM}\nWith beta = 1"),
        (f"{COUNTS} `beta = 0` `F_beta = 0.8`", f"Fβ is 0.8{FROM}, beta = 0"),
        (f"{COUNTS} `F_beta(beta=0) = 0.8`", f"Fβ (β = 0) is 0.8{FROM}\nWith beta = 0"),
        (f"{COUNTS} `F_beta(beta=FP - 10) = 0.8`", f"Fβ (β = FP − 10) is 0.8{FROM}"),
        (f"{COUNTS} `(2**2)**3**1 / (2 * sqrt(3 + 1)) = 16`", "(2^2)^(3^1) / (2 × √(3 + 1)) is 16" + FROM),
        (f"{COUNTS} `(log(1) if pi <= N else 1) = 0`", "ln(1) if π ≤ N, otherwise 1 is 0" + FROM),
        (f"{COUNTS} `normal_cdf(0) * max_pairs(N) = 100`", "Φ(0) × (max of N over pairs) is 100" + FROM),
        (f"{COUNTS} `(1 if N < 1 else 2 if N > 1 else 3) = 2`", "1 if N < 1, otherwise 2 if N > 1, otherwise 3 is 2" + FROM),
        (f"{COUNTS} `(1 if N >= 1 else 2 if N == 1 else 3) = 1`", "1 if N ≥ 1, otherwise 2 if N = 1, otherwise 3 is 1" + FROM),
        (f"{COUNTS} `beta_cdf(1, 1, min_pairs(N)) = 1`", "beta cdf(1, 1, min of N over pairs) is 1" + FROM),
        (f"{COUNTS} `F_beta(beta=1/0) = undefined`", "Fβ (β = 1 / 0) is undefined (0 is 0)" + FROM),
        ("`0.5 ≈ 50%`", "0.5 is 0.5"),
        (grid(f"{CORNER}, Ill, Fit", "Ill, 1, 2", "Fit, 3, 4") + "`N = 10`", "N is 10\nFrom TP = 1, FN = 2, FP = 3, TN = 4 (“Ill” is positive)"),
        (identity(3) + "`N = 3`", "N is 3\nFrom 1 0 0 / 0 1 0 / 0 0 1 (a row for each of A, B, C)"),
        (identity(6) + "`power = 1` `weighted_kappa = 1`", "κw is 1\nFrom a table of 6 classes and 6 cases, power = 1"),
        (f"`A: {COUNTS[1:]} `B: TP = 1, FN = 1, FP = 1, TN = 1` `A.TP - B.TP = 39`", "TP for A − TP for B is 39\nFrom A: TP = 40, FN = 30, FP = 10, TN = 120\nFrom B: TP = 1, FN = 1, FP = 1, TN = 1"),
    ],
)  # fmt: skip
def test_a_mark_says_what_it_was_computed_from(review, page, says):
    found, html = review(page)
    assert messages(found) == []
    [definition] = re.findall('data-definition="(.*?)"', html, re.DOTALL)
    assert unescape(definition) == f"Recomputed by the build: {says}"


@pytest.mark.parametrize(
    ("setting", "links"),
    [("**{}**", 1), ("[{}](#)", 0), ("<label>{}</label>", 0), ('??? note "{}"\n    Text', 0)],
)
def test_a_mark_is_a_link_except_inside_another_control(
    audit, page_reader, tmp_path, setting, links
):
    (tmp_path / "page.md").write_text(f"{COUNTS}\n\n" + setting.format("`N = 200`"))
    passage = page_reader.read(tmp_path / "page.md")
    marker = Marker(audit.glossary.book, address=lambda claim: f"#line-{claim.place.line}")
    marks = marked(audit.reviewer.review_page(passage).marks, [passage.root], marker)
    html = html_of(passage.root, marks)
    assert (html.count('class="vg-checked"'), html.count('href="#line-3"')) == (1, links)


def test_examples_are_listed_with_their_titles_and_claims(review):
    found, _ = review(
        f"{COUNTS} `N = 200` `given 1`\n\n# One\n`A: {COUNTS[1:]} `MCC ≈ 0.54` `beta = 2` `F_beta ≈ 0.61`"
        f"\n\n# Two\n`k = 1, n = 2` `wilson = 0.5` `A.TP = 40` `given 2` `just A.N = 200`"
    )
    assert [(e.number, e.title, e.fragment, e.place.line, len(e.claims)) for e in found.examples] == [
        (1, "", "", 1, 1),
        (2, "One (A)", "#one", 4, 3),
        (3, "One (A)", "#one", 4, 1),
        (4, "Two", "#two", 7, 1),
    ]  # fmt: skip
    assert found.given_count == 2


def test_a_claim_states_only_its_own_expression_on_its_own_example(review):
    found, _ = review(
        f"`A: {COUNTS[1:]} `sensitivity ≈ 0.57` `recall > 0.5` `2 * recall ≈ 1.14` "
        "`TP = 1, FN = 1, FP = 1, TN = 1` `recall = 0.5` `A.recall ≈ 0.57`"
    )
    stating = [claim.states("recall", found.examples[0]) for claim in found.claims]
    assert stating == [True, False, False, False, True]
