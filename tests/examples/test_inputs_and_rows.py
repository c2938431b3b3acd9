"""Examples of inputs and of rows, on a site that knows no matrices and beside a matrix."""

import re
from html import unescape

import pytest

from mcc_core.entries.markup import html_of
from mcc_core.examples.marks import Marker, marked
from tests.examples.pages import E, grid, messages
from tests.sites import Site

GROWTH = {
    "symbol": "future_value",
    "expression": "principal * (1 + rate)**years",
    "inputs": {
        "principal": {"range": [0, None], "unit": "USD"},
        "rate": {"description": "Yearly interest", "label": "r", "unit": "%", "range": [-1, None], "default": 0.03},
        "years": {"range": [0, None], "integer": True},
    },
}  # fmt: skip
WORTH = {
    "symbol": "NPV",
    "expression": "sum_rows(cash_flow / (1 + rate)**(position - 1))",
    "inputs": {"rate": {"unit": "%", "range": [0, None]}},
    "columns": ["cash_flow"],
}
TAIL = {"symbol": "tail", "expression": "1 - normal_cdf(z)", "inputs": ["z"]}
WEIGHED = {
    "symbol": "cost",
    "expression": "(price * FN + FP) / N",
    "inputs": {"price": {"range": [0, None], "default": 1}},
}
SHARE = {"symbol": "share", "expression": "TP / (TP + FN)", "range": [0, 1]}
SET = "`principal = 1000, rate = 5%, years = 10`\n\n"
FLOWS = grid("Year, Cash flow", "0, -100", "1, 55", "2, 121")
COUNTS = "`TP = 40, FN = 30, FP = 10, TN = 120`"


def finance(root):
    site = Site.empty(root)
    site.entry("fv", term="Future value", formula=GROWTH, examples=[{"text": SET + "`future_value ≈ 1628.89`"}])  # fmt: skip
    site.entry("npv", formula=WORTH, examples=[{"text": FLOWS + "`rate = 10%` `NPV = 50`"}])
    site.entry("tail", formula=TAIL, examples=[{"text": "`tail(z=0) = 0.5`"}])
    return site


def reviewer_of(site, page_reader):
    audit = site.audit()
    assert audit.problems == []

    def reviewed(markdown):
        passage = page_reader.read(site.write("page.md", markdown.encode()))
        found = audit.reviewer.review_page(passage)
        return found, html_of(
            passage.root, marked(found.marks, [passage.root], Marker(audit.glossary.book))
        )

    return reviewed


@pytest.fixture(scope="module")
def money(tmp_path_factory, page_reader):
    return reviewer_of(finance(tmp_path_factory.mktemp("money")), page_reader)


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, page_reader):
    site = finance(tmp_path_factory.mktemp("mixed"))
    site.entry("cost", formula=WEIGHED, examples=[{"text": f"{COUNTS} `cost = 0.2`"}])
    site.entry("share", formula=SHARE, examples=[{"text": f"{COUNTS} `share ≈ 0.57`"}])
    return reviewer_of(site, page_reader)


@pytest.fixture(scope="module")
def own_names(tmp_path_factory, page_reader):
    site = Site.empty(tmp_path_factory.mktemp("own_names"))
    per_head = {"symbol": "per_head", "expression": "lag_time / N", "inputs": ["N", "lag_time"]}
    summed = {"symbol": "summed", "expression": "sum_rows(value)", "columns": ["value"]}
    site.entry("a", formula=per_head, examples=[{"text": "`per_head(N=1, lag_time=2) = 2`"}])
    site.entry("b", formula=summed, examples=[{"text": grid("value", "2") + "`summed = 2`"}])
    return reviewer_of(site, page_reader)


def assert_twins(review, page, wrong, right):
    line = page[: page.index("@")].count("\n") + 1
    found, _ = review(page.replace("@", wrong))
    assert [problem.place.line for problem in found.problems] == [line], messages(found)
    found, html = review(page.replace("@", right))
    assert messages(found) == []
    assert f">{right}</span>" in html.replace("−", "-")


@pytest.mark.parametrize(
    ("page", "wrong", "right"),
    [
        (SET + "`future_value ≈ @`", "1628.88", "1628.89"),
        (SET + "`future value = @`", "1628", "$1,628.89"),
        ("`principal = $1,000` `years = 10 years` `future_value ≈ @`", "1628.89", "1343.92"),
        (SET + "`future_value ≈ 1629`, and with `years = 20`, `future_value ≈ @`", "1629", "2653"),
        (SET + "Over 10 years at a rate of `given 5%`, `future_value ≈ @`. In 20 years, more.", "1628", "1629"),
        ("`principal = 1000, rate = 10% / 2, years = 10, future_value ≈ @`", "1628", "1629"),
        (SET + "`future_value(years=1) = @` `future_value ≈ 1629`", "1629", "1050"),
        ("`future_value(principal=100, years=2) = @`", "106", "106.09"),
        (SET + "`future_value ≈ 1629` `principal * rate = @`", "500", "50"),
        (f"`A: {SET[1:]}`B: rate = 0` \n\n# Later\n`A.future_value - B.future_value ≈ @`", "1629", "629"),
        (grid("Principal (USD), Yearly interest, Years, Future value ($)", "1000, 5%, 10, 1628.89", "100, 10%, 2, @"), "120", "121"),
        (SET + grid("r (%), Future value", "0, 1000", "100, @"), "1,000,000", "1,024,000"),
        (grid("Input, Value", "Principal, 100", "Years, 1") + "`future_value = @`", "105", "103"),
        (SET + "### Results\n" + grid("Result, Value", "Future value, @"), "1700", "1629"),
        (grid("Case, principal, years, Result", "Low, 100, 1, `future_value = 103`", "High, 200, 1, `future_value = @`"), "103", "206"),
        (FLOWS + "`rate = 10%` `NPV = @`", "51", "50"),
        ("`rate = 0`\n\n" + FLOWS + "`N = 3` `NPV = @`", "50", "76"),
        (FLOWS + grid("Rate, NPV", "0%, 76", "10%, @"), "76", "50"),
        (grid("Year, CASH_FLOW", "0.5, −$100", "1.5, 30", "Total, -70") + "`NPV(rate=0) = @`", "-140", "-70"),
        (f"`A:`\n\n{FLOWS}" + grid("cash_flow", "5") + "`rate = 10%` `A.NPV - NPV = @`", "71", "45"),
        (f"`A: {SET[1:]}`B: years = 1`\n\n`rate = 0` `years = 2`\n\n`A.future_value - B.future_value ≈ @`", "0", "629"),
        (f"`A: {SET[1:]}`B: principal = 1000, years = 1`\n\n`A.future_value + B.future_value ≈ @`", "2100", "2679"),
        (SET + "`future_value ≈ 1629` `years = 1` `future_value = 1050` `years = 10` `future_value ≈ @`", "1050", "1629"),
        (SET + "`years = 1`\n\n### Results\n" + grid("Result, Value", "Future value, @"), "1629", "1050"),
        (SET + "`years = 1 years` `future_value = @`", "1629", "1050"),
        ("`principal = 100 USD, years = 1` `future_value = @`", "105", "103"),
        (SET + "At a rate of `given 0.1`.\n\nSo `future_value ≈ @`", "1628", "1629"),
        (SET + "It once took 20 years. Now `future_value ≈ @`", "1628", "1629"),
        ("`principal = 1000, rate = 4.96%, years = 1`\n\nAt a rate of `given 5.0%`, `future_value = @`", "1050", "1049.6"),
        (grid("Case, principal, years", "Low, 100, 1", "High, 200, 1") + "`High.future_value - Low.future_value = @`", "0", "103"),
        ("`A:`\n\n" + grid("principal, years", "100, 1") + "# Later\n`A.future_value = @`", "100", "103"),
        (grid("Principal (USD), Years (years), Future value (USD)", "100, 1, @"), "100", "103"),
        (SET + grid("rate, `future_value - principal`", "0, 0", "100%, @"), "1,024,000", "1,023,000"),
        (grid("cash_flow, Note", "1, a", "2, b") + "With `cash_flow = [1, 2]`, `NPV(rate=0) = @`", "4", "3"),
        (SET + "`future_value ≈ @` is good. After 20 years it is more.", "1628", "1629"),
        (SET + "`future_value ≈ @`, and after 20 years, with `years = 20`, `future_value ≈ 2653`", "1628", "1629"),
        (SET + "`principal + years ≈ @`", "1011", "1010"),
        (SET + "`future_value(years=0) - future_value(principal=0) = @`", "0", "1000"),
        (grid("principal, years", "100, 1") + grid("rate (%), Future value", "5, 105", "10, @"), "105", "110"),
        (SET + "`future_value ≈ 1629`. `years = 1`\n\n" + grid("Result, Value", "Future value, @"), "1629", "1050"),
        ("`tail(z=1) ≈ @`", "0.1586552539315", "0.158655253931"),
    ],
)  # fmt: skip
def test_a_wrong_number_is_refused_and_the_right_one_is_marked(money, page, wrong, right):
    assert_twins(money, page, wrong, right)


@pytest.mark.parametrize(
    ("page", "wrong", "right"),
    [
        (E + "`cost = 0.2`. With `price = 5`, `cost = @`", "0.2", "0.8"),
        (f"`price = 5`\n\n{COUNTS} `cost = @`", "0.2", "0.8"),
        (f"{COUNTS[:-1]}, price = 5` `cost = @`", "0.2", "0.8"),
        (f"{COUNTS}\n\n" + grid("Price, Cost", "1, 0.2", "5, @") + "`share ≈ 0.57`", "0.2", "0.8"),
        (f"`A: {COUNTS[1:]}\n\n# Later\n`price = 5` `A.cost = @`", "0.2", "0.8"),
        (grid("TP, FN, FP, TN, price, cost", "40, 30, 10, 120, 5, @"), "0.2", "0.8"),
        (E + "`price = FP / 2` `cost = @`", "0.2", "0.8"),
        (E + grid("price, cost", "5, 0.8") + "`cost = @`", "0.2", "0.8"),
        (
            E
            + "`level = 99%`\n\n"
            + grid("a, b, c", "x, 5, 6")
            + f"{COUNTS} `share_plain_low ≈ @`",
            "0.454",
            "0.417",
        ),
        # On the logit scale, 40 of 70 has the standard error sqrt(1/40 + 1/30).
        (E + "`share_plain_low ≈ 0.454` `level = 99%` `share_plain_low ≈ @`", "0.454", "0.417"),
    ],
)
def test_inputs_beside_a_matrix(mixed, page, wrong, right):
    assert_twins(mixed, page, wrong, right)


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("`principal = 1000` `future_value ≈ 1629`", "`years` has no value"),
        (SET + "`years = 2.5` `future_value ≈ 1130`", "outside its range"),
        (SET + "`rate = five` `future_value ≈ 1629`", "`rate = five` (line 3) gives no value"),
        (SET + "`principal = 10 EUR` `future_value ≈ 16`", "type a number, in USD"),
        (SET + "`rat = 7%` `future_value ≈ 1629`", "did you mean `rate`?"),
        (SET + "`r = 7%` `future_value ≈ 1629`", "did you mean `rate`?"),
        ("`principal = 1000, interest = 7%, years = 10` `future_value ≈ 1344`", "`interest` is not an input"),
        (SET + "Later,20 years give `future_value ≈ 1629`", "the text says “20 years”"),
        (SET + "After 20 years, `future_value ≈ 1629`", "the text says “20 years”"),
        ("`principal = 1000, years = 10`. Take r = 1. So `future_value ≈ 1344`", "says “r = 1”, but this claim has `rate = 3%`"),
        (SET + "`future_value ≈ 1629` when `years = 20`.", "the text says “years = 20”"),
        (SET + "`future_value ≈ 1629` for `years = 20` and `future_value ≈ 2653`", "the text says"),
        (FLOWS + "With `cash_flow = [-100, 50]`, `NPV(rate=0) = 76`", "other rows (-100, 50)"),
        (grid("Year, cash_flow", "1, 5", "Mean, 5") + "`NPV(rate=0) = 10`", "would be taken as a row"),
        (SET + "Now years = 20.\n\n`future_value ≈ 1629`", "type `years = 20` in backticks"),
        (SET + "`future_value ≈ 1629`, a gain of 63%", "63% is in an example but in no claim"),
        (SET + "`futur_value = 1629`", "did you mean `future_value`?"),
        (SET + "`future_value ≈ 1629` `FW ≈ 3`", "`FW` is not a symbol"),
        (SET + "`future_value ≈ 1629` `N = 3`", "`N` has no value here"),
        (SET + "# Later\n`future_value ≈ 1629`", "have no value"),
        (SET + "!!! note\n    `years = 20`\n\n`future_value ≈ 2653`", "set inside a box or tab"),
        (SET + grid("years, future_value", "0, 1000", "1, 1050") + "`future_value = 1050`", "several examples"),
        (SET + grid("Sum, Term", "500, 20") + grid("a, b, c", "x, 5, 6") + "`future_value ≈ 1629`", "was not read"),
        ("It has a future_value of 1628.89.", "a span that sets its inputs"),
        ("`NPV ≈ 1.7`", "put a table headed `cash_flow` before it"),
        (grid("Year, Cashflows", "0, -100", "1, 55") + "`rate = 0` `NPV = -45`", "a table headed `cash_flow`"),
        (FLOWS + "`N = 3`\n\n" + grid("Year, Money", "0, -100", "1, 55") + "`NPV(rate=0) = 76`", "was not read"),
        (FLOWS.replace("55", "n/a") + "`NPV(rate=0) = 21`", "`n/a` as `Cash flow` in row 2"),
        (grid("Year, cash_flow", "1, 5", "Total, 6") + "`NPV(rate=0) = 11`", "total of `cash_flow` is not 5"),
        (grid("cash_flow, Weight", "1, 5", "2, 6") + "`NPV(rate=0) = 3`", "would be ignored"),
        (grid("cash_flow", *["1"] * 1001) + "`N = 1001`", "limit of 1,000 rows"),
        ("`tail(z=1) ≈ 0.1586552539315`", "type at most 12"),
        (SET + "`future_value ≈ 1628`", "or correct the inputs"),
        ("`tail(z=0) = 0.6`", "or correct the inputs"),
        (FLOWS + "`NPV(rate=0) = 75`", "or correct the rows"),
        (SET + "At a rate of `given 7%`, `future_value ≈ 1629`", "the text says “rate of 7%”"),
        (SET + "`future_value ≈ 1629` after `given 2.5` years.", "the text says “2.5 years”"),
        (SET + "`future_value ≈ 1629` at a rate of `given 5.4%`", "the text says"),
        ("`principal = 1000, rate = 5%, years = 10` `future_value ≈ 1629` at rate: 0", "the text says"),
        (SET + "`future_value ≈ 1629` after 20 years, not 10 years", "says “20 years”"),
        (SET + "`future_value ≈ 1629`, a rate of 5 apart", "says “rate of 5”"),
        (grid("Principal (EUR), years, Future value", "100, 1, 103"), "`principal = 100 EUR` (line 3) gives no value"),
        (SET + "With years: 20, then years: 10, then years: 30, `future_value ≈ 1629`", "says “years: 30”"),
        (SET + "`future_value ≈ 1629` after 20\nyears.", "says “20 years”"),
        (SET + "After 20\nyears `future_value ≈ 1629`.", "says “20 years”"),
        (SET + "`future_value ≈ 1629` if years: 20.", "says “years: 20”"),
        (SET + "`future_value ≈ 1629`\n\n`years = 1`. It gains 0.5.", "0.5 is in an example"),
        (SET + "`future_value ≈ 1629`\n\n" + FLOWS + "It gains 0.5.", "0.5 is in an example"),
        (grid("Year, cash_flow", "1, 5", "2, ") + "`NPV(rate=0) = 5`", "nothing as `cash_flow` in row 2"),
        (grid("cash_flow, Cash flow", "1, 5") + "`NPV(rate=0) = 5`", "a table (line 1) that has a column twice"),
        ("<table><tr><th>cash_flow<th>Note<tr><td colspan=2>1<td>a</table>`NPV(rate=0) = 1`", "merged or missing cells"),
        ("<table><tr><th>Note<th>cash_flow<tr><td>a<td>1<tr><td>b</table>`NPV(rate=0) = 1`", "merged or missing cells"),
        *((grid("Year, cash_flow", "1, 5", f"{word}, 5", "2, 5") + "`NPV(rate=0) = 15`", "would be taken as a row") for word in ("Average", "Median", "Sum", "Total")),
        *((grid(f"cash_flow, {word}", "1, 5") + "`NPV(rate=0) = 1`", "would be ignored") for word in ("Weights", "Frequency", "Count")),
    ],
    ids=lambda value: value[-40:],
)  # fmt: skip
def test_what_is_unclear_is_refused_in_the_site_s_own_terms(money, page, message):
    [found] = messages(money(page)[0])
    assert message in found
    assert not re.search(r"\b(TP|FN|FP|TN|class(es)?|counts?|matrix|MCC)\b", found)


@pytest.mark.parametrize(
    "page",
    [
        "`rate = 5%`, `years = many`, `z = z + 1` and `level = debug` take 0.5 s, as `7 / 2 = 3`.",
        "`future_value = principal * (1 + rate)**years`",
        FLOWS + "It takes 0.5 s.",
        "`years = 3`\n\n" + grid("Model, share", "Ours, 0.91"),
    ],
)
def test_what_no_claim_uses_is_ordinary_text(mixed, page):
    found, _ = mixed(page)
    assert (messages(found), found.examples, found.claims) == ([], [], [])


@pytest.mark.parametrize(
    ("page", "wrong", "right"),
    [
        ("`N = 4, lag_time = 2` `per_head = @`", "1", "0.5"),
        (grid("N, Lag time, per_head", "4, 2, @"), "1", "0.5"),
        (grid("value", "1", "2") + "`N = @`", "3", "2"),
        (grid("value", "1", "2") + grid("Metric, Value", "summed, @"), "2", "3"),
    ],
)
def test_a_site_may_have_an_input_n_and_a_column_value(own_names, page, wrong, right):
    assert_twins(own_names, page, wrong, right)


def test_words_beside_a_claim_may_spell_an_input_with_spaces(own_names):
    [found] = messages(
        own_names("`N = 4, lag_time = 2`\n\nAt a lag time of 3, `per_head = 0.5`")[0]
    )
    assert "says “lag time of 3”" in found


def test_a_formula_without_an_example_is_told_what_its_kind_needs(site):
    site.entry("fv", formula=GROWTH)
    site.entry("npv", formula=WORTH)
    assert [problem.partition(" type ")[2] for problem in site.problems()] == [
        "`principal = ..., rate = ..., years = ...`, then `future_value ≈ ...`",
        "a table headed `cash_flow`, then `rate = ...`, then `NPV ≈ ...`",
    ]


def test_marks_show_their_inputs_and_lead_to_the_term_s_calculator(site):
    finance(site.root)
    page = f"`principal = 100, years = 1` `future_value = 103`\n\n{FLOWS}`NPV(rate=1/3) ≈ 9.3`"
    site.write("docs/index.md", page + "\n\n# More\n`1 / 3 ≈ 0.33`")
    site.build()
    marks = r'"vg-checked" data-definition="Recomputed by the build: (.*?)" href="(.*?)"'
    assert re.findall(marks, unescape(site.read("site/index.html")), re.DOTALL) == [
        (
            "future value is 103\nFrom principal = 100, years = 1\nWith rate = 3%",
            "./terms/fv/#v=2&input.principal=100&input.years=1&input.rate=0.03",
        ),
        (
            "NPV (rate = 1 / 3) is 9.3125\nFrom cash_flow = [-100 55 121]\nWith rate = 33.333333333333%",
            "./terms/npv/#v=2&column.cash_flow=-100,55,121&input.rate=1/3",
        ),
        ("1 / 3 is 0.33333333", "./verification/#index%3Ano-data"),
    ]
    data = site.read("site/terms/npv/index.html").replace(" ", "")
    assert '"columns":{"cash_flow":["-100","55","121"]}' in data
    assert '"inputs":{"rate":"1/10"}' in data


@pytest.mark.parametrize(("typed", "problems"), [("8.04", 0), ("8.05", 1)])
def test_an_input_that_only_the_interval_uses_can_be_set(tmp_path, typed, problems):
    margin = "normal_quantile((1 + level) / 2) * spread"
    formula = {
        "symbol": "estimate",
        "expression": "measured",
        "inputs": {"measured": {}, "spread": {"range": [0, None]}},
        "interval": {"name": "normal", "low": f"measured - {margin}", "high": f"measured + {margin}"},
    }  # fmt: skip
    text = f"`measured = 10, spread = 1` gives `estimate = 10` and `estimate_low ≈ {typed}`."
    site = Site.empty(tmp_path)
    site.entry("estimate", formula=formula, examples=[{"text": text}])
    assert len(site.audit().problems) == problems
