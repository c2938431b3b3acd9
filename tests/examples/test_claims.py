import json
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcc_core.examples.matrices import matrix_from_table
from tests.examples.pages import messages
from tests.sites import REPOSITORY

PUBLISHED = json.loads((REPOSITORY / "tests/cases/published.json").read_text())
COUNTS = "`TP = 40, FN = 30, FP = 10, TN = 120`"
reuses_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def table(rows, corner=r"Actual \ Predicted", columns=None):
    labels = "ABCD"[: len(rows)]
    header = columns or labels
    lines = [[corner, *header], ["---"] * (len(header) + 1)]
    lines += [[label, *row] for label, row in zip(labels, rows, strict=True)]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines) + "\n"


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: case["source"])
def test_published_values_hold(review, case):
    claims = " ".join(f"`{name} ≈ {printed}`" for name, printed in case["printed"].items())
    found, html = review(table(case["matrix"]) + claims)
    assert messages(found) == []
    assert html.count("vg-checked") == len(case["printed"])


@pytest.mark.parametrize(
    "claim",
    [
        "MCC ≈ 0.54",
        "MCC ~= .5447",
        "MCC = 0.545",
        "0.54 ≈ MCC",
        "accuracy = 80%",
        "accuracy = 0.80 = 80 %",
        "recall ≈ 57.1%",
        "TP*TN - FP*FN = 4800 - 300 = 4,500",
        "FP × FN − TP · TN = −4 500",
        "sqrt(50*70*130*150) = √(68,250,000) ≈ 8261",
        "sqrt(68,250,000) ≈ 8261; MCC ≈ 4500 / 8261 ≈ 0.54",
        "MCC ≈ kappa ≈ 0.5",
        "0.5 < MCC <= 0.55, FP != FN, TP ≥ 40",
        "F1 score ≈ 0.67",
        "Youden's J ≈ 0.49, Cohen’s kappa ≈ 0.53",
        "LR+ / LR- = odds ratio = 16",
        "hit rate - fall-out ≈ 0.49",
        "true positives = 40",
        "N * 35% = 70",
        "√68,250,000 ≈ 8261",
        "(N² = 40 x 1000)",
        "FP = 10 and TN = 120",
        "FP / N = 5e-2",
        "FP / 80 ≈ 0.12",
        "FP / 80 ≈ 0.13",
        "TP = 40, N = 200; F1 ≈ 0.67",
        "TP / (N - 200) = undefined",
        "TP + FN = N - 130",
        "MCC ≅ 0.54, MCC ≃ 0.54, N ＝ 200, N == 200",
        "TP <= 40, TP <= 41, TP >= 39, TP != 39, TP ≠ 41",
        "TP ÷ N = 20%",
        "F1 + 0.4 ≈ 1.1, MCC + 1 ≈ 2",
        "N = 200 MCC ≈ 0.54",
        "MCC ≈ +0.54",
        "F1 + 0.38 ≈ 1",
        "57.1% ≈ recall ≈ 0.57",
        "TP / 0 = FP / 0 = undefined",
        "N**9 ≈ 5.1e20",
        "sqrt(2) * sqrt(2) / 16 ≈ 0.12, sqrt(3) * sqrt(3) / 24 ≈ 0.13",
        "sqrt(3) * sqrt(3) / 24 ≈ 0.12, sqrt(2) * sqrt(2) / 16 ≈ 0.13",
        "sqrt(2)**2 <= 2, sqrt(3)**2 >= 3",
        "normal_cdf(0) ≈ 0.500000000000",
        "F1 ≈ 0.6666666666666667",
    ],
)
def test_true_claims(review, claim):
    found, _ = review(f"{COUNTS} `{claim}`")
    assert messages(found) == []
    assert found.claims
    assert all(claim.values for claim in found.claims)


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ("MCC ≈ 0.55", "`MCC` is 0.54470, not 0.55; type 0.54"),
        ("MCC ≈ −0.54", "not −0.54"),
        ("MCC ≈ 0.5400", "type 0.5447"),
        ("N / 3 = 67", "not exactly 67"),
        ("accuracy = 81%", "is 80.000%, not 81%; type 80%"),
        ("accuracy = 80", "type 0.8"),
        ("sqrt(68,250,000) ≈ 8267", "is 8261.356, not 8267; type 8261"),
        ("sqrt(68,250,000) = 8261", "not exactly 8261"),
        ("sqrt(56*52*168*164) ≈ 8970", "type 8957"),
        ("MCC = 4500 / 8261 ≈ 0.54", "join them with `≈`"),
        ("MCC ≈ 4500 / 8000 ≈ 0.54", "`4500 / 8000` is 0.56250"),
        ("MCC ≈ 0.5499 ≈ 0.54", "not 0.5499"),
        ("MCC ≈ 4500 / 8261", "needs a number to round to"),
        ("TP*TN - FP*FN = 4800 - 400 = 4500", "is 4400"),
        ("1 + 1 = 3", "is 2, not 3"),
        ("MCC = undefined", "not undefined"),
        ("TP / 0 = 0", "is undefined"),
        ("MMC = 0.54", "did you mean `MCC`?"),
        ("κ = 0.9", "did you mean `kappa`?"),
        ("mcc = 0.54", "did you mean `MCC`?"),
        ("sensitivty = 0.57", "did you mean `recall`?"),
        ("ppv = 0.8", "did you mean `precision`?"),
        ("recall ≈ 0.571 ≈ 0.57 ≈ 0.5714", "put the shorter number last"),
        ("54,451 / 100,000 ≈ 0.544", "type 0.545"),
        ("numerator = 4500", "private to its own entry"),
        ("AUROC ≈ 1.7", "`AUC` needs rows"),
        ("goodness ≈ 0.9", "not a symbol"),
        ("MCC ≈ 0,54", "type decimals with a point"),
        ("MCC >= 0.55", "`MCC ≥ 0.55` is false, since 0.544705 < 0.55"),
        ("TP < 40", "since 40 = 40"),
        ("TP / 0 > 1", "cannot be compared"),
        ("MCC ≈ 0.54 > 0.5", "give each a span of its own"),
        ("MCC ≈", "an expression is missing"),
        ("MCC ≈ about 0.54", "cannot read"),
        ("sqrt(MCC ≈ 0.7", "do not pair up"),
        *((f"N / 3 {sign} 67", "not exactly 67") for sign in ("==", "＝")),
        *((f"MCC {sign} F1", "`≈` needs a number to round to") for sign in ("~=", "≅", "≃")),
        ("recall ≈ precision ≈ 0.57", "`precision` is 0.80000, not 0.57; type 0.80,"),
        ("F1 ≈ 0.66 ≈ 0.7", "not 0.66"),
        ("0.57 ≈ recall ≈ MCC + 0.02 ≈ 0.56", "`recall` is 0.57143, not 0.56"),
        ("N² = 400", "`N**2` is 40000"),
        ("4 x 50 + 1 = N", "`4 × 50 + 1` is 201"),
        ("N / 30 ≈ 8", "is 6.667, not 8; type 6.6667"),
        ("N / 3 ≈ 68", "is 66.667, not 68; type 67"),
        ("N / 100 = 1%", "is 200.000%, not 1%"),
        ("TP <= 39", "`TP ≤ 39` is false, since 40 > 39"),
        ("TP > 40", "since 40 = 40"),
        ("TP != 40", "`TP ≠ 40` is false"),
        ("0 < MCC < 0.5", "`MCC < 0.5` is false, since 0.544705 > 0.5"),
        ("MCC ≅ 0.55", "not 0.55"),
        ("MCC ≃ 0.55", "not 0.55"),
        ("N ＝ 201", "`N` is 200, not 201; type 200, or correct the counts"),
        ("N = 200 MCC ≈ 0.55", "not 0.55"),
        ("FP / 199 ≈ 0", "is 0.050, not 0; type 0.0503"),
        ("F1 + 0.39 ≈ 1", "not 1"),
        ("MCC ≈ 0.1 ≈ 0.1", "not 0.1"),
        ("MCC ≈ recall ≈ 0.54", "`recall` is 0.57143, not 0.54"),
        ("0.5 = 60%", "`0.5` is 50.000%, not 60%"),
        ("recall ≈ 57.5%", "is 57.1429%, not 57.5%; type 57.1%"),
        ("N**9 ≈ 5.2e20", "type 5.1e+20"),
        ("MCC / 1000 ≈ 5.5E-4", "is 5.4470e-4, not 5.5E-4; type 5.4e-4"),
        ("67 = N / 3", "`N / 3` is 66.666667, not exactly 67"),
        ("1 / 3 = 1 / 3 + 1e-9", "is 0.33333333333 but `1 / 3 + 1e-9` is 0.33333333433"),
        ("MCC ≈ 4500 / 8261", "end the claim with `≈ 0.5447`"),
        ("TP / 0 = 1", "`TP / 0` is undefined (0 is 0), not 1; type `TP / 0 = undefined`, or `or_zero(TP / 0) = 0`"),
        ("TP / 0 = MCC = undefined", "not MCC"),
        ("undefined = undefined, N = 200", "computes nothing"),
        ("normal_cdf(0) ≈ 0.5000000000000", "type at most 12"),
        ("normal_quantile(0.5) + 1 ≈ 1.000000000000", "type at most 12"),
        ("beta_cdf(0.5, 1, 1) ≈ 0.5000000000000", "type at most 12"),
        ("beta_quantile(0.5, 1, 1) ≈ 0.5000000000000", "type at most 12"),
        ("N = 200 cases", "put a unit after the closing backtick"),
        ("recall ≈ 40 / 70 ≈ 41 / 72 ≈ 0.57", "the step `41 / 72` is 0.569444 but `recall` is 0.571429"),
        ("40 / 70 ≈ 41 / 72 ≈ 0.57", "the step `41 / 72`"),
        ("recall ≈ 0.571, recall ≈ 0.571 * 1.000001 ≈ 0.57", "the step"),
        pytest.param("N = 200" + " = 200" * 400, "limit of 2,000 characters", id="long"),
        ("X.MCC ≈ 0.54", "no example on this page is named `X`"),
    ],
)  # fmt: skip
def test_false_or_unreadable_claims(review, claim, message):
    found, _ = review(f"{COUNTS}\n\nSo `{claim}`.")
    assert any(message in text for text in messages(found)), messages(found)
    assert {(problem.place.line, problem.place.column) for problem in found.problems} == {(3, 5)}


THREE = [[45, 3, 2], [4, 38, 5], [1, 6, 41]]
NEGATIVE_FIRST = (
    table([[120, 10], [30, 40]]).replace("A |", "Negative |").replace("B |", "Positive |")
)
TOTALS = table([[40, 30, 70], [10, 120, 130], [50, 150, 200]]).replace("C", "Total")


@pytest.mark.parametrize(
    "page",
    [
        table([[40, 10], [30, 120]], r"Predicted \ Actual") + "`recall ≈ 0.571`",
        table([[30, 40], [120, 10]], r"**actual\predicted**", "BA") + "`recall ≈ 0.571`",
        table([["1,000", 0.5], [0, 1]]) + "`N = 1001.5`",
        TOTALS + "`K = 2` `N = 200`",
        table([[40, 30], [10, 120]]) + COUNTS + " `TP = 40`",
        table(THREE) + '`MCC ≈ 0.7827` `mean(MCC) ≈ 0.7820` `of("B", TP) = 38`',
        table([[6, 2], [1, 3]]) + "A 95% interval: `MCC_low ≈ -0.146` `MCC_fisher_low ≈ -0.132`",
        f"`A: {COUNTS[1:]}\n\n`B:`\n\n{table(THREE)}# Z\n`B.MCC - A.MCC ≈ 0.24` `B.sum(TP)=124`",
        f"{COUNTS} `N = 200` with `zero_division=0`, `f(recall=0.5)` in scikit-learn 1.9 or 1.9.1",
        f"{COUNTS} `N = 200`\n\n```\nMCC ≈ 0.99\n```\n\n## Later\nHalf is 0.5, `x = 1`, `MCC = 1`.",
        "`y = np.exp(x)` `a.n = 3` `given 3 cups`\n\n| Actual vs Predicted | A |\n|-|-|\n| a | b |",
        f"{COUNTS} `N = 200` with `k=5` in R 4.3 or scikit-learn ≥ 1.9\n\n# Z\nMCC = 1.0 is best.",
        table([[30, 40], [120, 10]], columns=["Pred. b (0)", "Pred. a (1)"]) + "`TP = 40`",
        table([[40, 30], [10, 120]], columns=["Alarm", "Quiet"]) + "`TP = 40`",
        "`true positives = 40, misses = 30, false alarms = 10, TN = 120` `recall ≈ 0.57`",
        f"{COUNTS} `N = 200` as in doi:10.1002/sim, 10.1214/ss and <https://example.org/v/0.5>",
        "An MCC of 95% confidence, and a decision of 0.5.",
        "| Model | Notes |\n|---|---|\n| A | 0.5 |",
    ],
)
def test_pages_that_pass(review, page):
    found, _ = review(page)
    assert messages(found) == []
    assert all(example.claims for example in found.examples)


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (COUNTS, "has no claims"),
        ("`2 / 3 ≈ 0.66`", "type 0.67, or correct the arithmetic"),
        ("`TP = 1, FN = 0, FP = 0, TM = 1` `N = 9`", "set TN as well"),
        ("`TP = 1, FN = 0, FP = 0, TN = 1, TN = 2` `N = 9`", "set each cell once"),
        ("`TP = 1, FN = 0, FP = 0, TN = 5%` `N = 9`", "`TN = 5%` is not a count"),
        ("`TP = 1, FN = 0, FP = 0, TN = $5` `N = 9`", "`TN = $5` is not a count"),
        (f"{COUNTS[:-1]}, MCC ≈ 0.55`", "not 0.55"),
        (f"{COUNTS} `just N = 200, TP = 40`", "`just` shows one number"),
        (table([[1, ""], [3, 4]]) + "`N = 8`", "column `B` holds nothing"),
        (table([[1, 2], [3, 4]]).replace("| B | 3", "| A | 3"), "two rows have the same name"),
        (table([[1, 2], [3, 4]]).replace("| A | 1", "| Predicted A | 1").replace("| B | 3", "| Predicted B | 3"), "contradict the corner"),
        (r"<table><tr><th>Actual \ Predicted<th>A<th>B<tr><th>A<td>1<tr><th>B<td>3<td>4</table>", "row `A` does not match the header; give it 2 counts"),
        (table([[1, 2], [3, 4]], r"Predicted \ Actual", ["Predicted A", "Predicted B"]), "contradict the corner"),
        (f"`A: {COUNTS[1:]} `N = 200` `A: beta = 2` `A.F_beta ≈ 0.61`", "2 examples are named `A`"),
        (f"{COUNTS} `Z.N = 200`", "start one with `Z:`"),
        (f'{COUNTS} `N = 200` <span class="vg-claim">9</span>', "only the build marks"),
        (f"{COUNTS} `just MCC ≈ 0.55`", "not 0.55"),
        (f"{COUNTS} `just MCC > 0.5`", "`just` shows one number"),
        ("`just MCC ≈ 0.55`", "outside any example"),
        (table([[41, 30], [10, 120]]) + COUNTS + " `N = 200`", "has no claims"),
        (table(THREE) + "`F1 ≈ 0.8`", 'type `mean(F1)` or `of("A", F1)`'),
        (table(THREE) + '`of("Z", F1) ≈ 0.8`', "there is no class `Z`"),
        (table([[1, -2], [3, 4]]) + "`N = 6`", "row `A`, column `B` holds `-2`"),
        (table([[1, 2, 3], [4, 5, 6]], columns="ABC"), "2 rows and 3 columns"),
        (table(THREE, columns=[f"Actual {c}" for c in "ABC"]), "contradict the corner"),
        (NEGATIVE_FIRST + "`recall ≈ 0.923`", "unless the other is typed `Negative (positive)`"),
        (table(THREE, columns="BCZ"), "do not name the rows' classes"),
        (TOTALS.replace("200", "220"), "typed as 220 but its counts add up to 200"),
        (f"`A: {COUNTS[1:]} `N = 200` `A: TP=1, FN=1, FP=1, TN=1` `N = 4`", "also used at"),
        (f"`A: {COUNTS[1:]}\n\n# Later\n`A.MCC - MCC = 0`", "type `A.MCC`"),
        (f'{COUNTS} `N = 200` <span class="vg-checked">9</span>', "only the build marks"),
        (f"{COUNTS} `N = 200` **9**{{.vg-checked}}", "only the build marks"),
    ],
)  # fmt: skip
def test_pages_that_fail(review, page, message):
    [found] = messages(review(page)[0])
    assert message in found


def test_a_matrix_has_at_most_a_hundred_classes():
    def cells(classes):
        names = [f"c{i}" for i in range(classes)]
        return [[r"Actual \ Predicted", *names], *([name, *"1" * classes] for name in names)]

    assert matrix_from_table(cells(100)).total == 10_000
    with pytest.raises(ValueError, match="limit of 100 classes"):
        matrix_from_table(cells(101))


@reuses_fixtures
@given(
    st.lists(st.integers(1, 10**6), min_size=2, max_size=2), st.integers(1, 6), st.integers(-2, 2)
)
def test_a_number_holds_just_if_it_is_a_rounding(review, counts, places, error):
    true = Fraction(counts[0], sum(counts)) * 10**places
    typed = round(true) + error
    page = "`TP = {}, FN = {}, FP = 0, TN = 0` ".format(*counts)
    found, _ = review(page + f"`recall ≈ {typed / 10**places:.{places}f}`")
    assert bool(found.problems) == (abs(typed - true) > Fraction(1, 2))


PIECES = [
    *"=≈,;%()−.\"' ",
    "MCC",
    "TP",
    "A.",
    "0.54",
    "1,000",
    "9",
    "e9",
    "undefined",
    "sqrt(",
    "**",
]


@reuses_fixtures
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_no_claim_goes_unjudged(review, tail):
    found, _ = review(f"{COUNTS} `MCC ≈ {tail}`")
    assert found.claims
    assert found.problems or all(claim.values for claim in found.claims)


def test_a_formula_may_be_called_just(site):
    site.metric("just", "TP / (TP + FN)")
    site.write(
        "docs/index.md", "`TP = 1, FN = 3, FP = 1, TN = 1` `just just = 0.25` `just * 2 = 0.6`"
    )
    [problem] = site.problems()
    assert "`just * 2` is 0.5" in problem
