"""Attempts to get a wrong number published. Each must be checked or refused, at its line."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.examples.pages import grid

COUNTS = "`TP = 40, FN = 30, FP = 10, TN = 120` `N = 200`"
WRONG = "`MCC ≈ 0.99`"
TABLE = "| {} | A | B |\n|---|---|---|\n| A | 9 | 0 |\n| B | 0 | 9 |"
SETTINGS = {
    "paragraph": "{}",
    "list": "- a\n    1. {}",
    "table cell": "| a | b |\n|---|---|\n| c | {} |",
    "admonition": "!!! note\n    {}",
    "admonition title": '!!! note "{}"\n    Text',
    "details": "??? note\n    {}",
    "tab": '=== "One"\n    Text\n\n=== "Two"\n    {}',
    "quotation": "> {}",
    "footnote": "Text[^1]\n\n[^1]: {}\n\n## Later",
    "heading": "## So {}",
    "link": "[{}](#)",
    "emphasis": "**{}**",
    "html block": "<div markdown>\n{}\n</div>",
}
DISGUISES = [
    WRONG,
    "`MCC ≈ −0.99`",
    "``MCC = 0.99``",
    "<code>MCC &asymp; 0.99</code>",
    "`MMC = 0.99`",
    "`or_zero(MCC) = 0.99`",
    "`0.99 ≈ MCC`",
    "`MCC: 0.99`",
    "`MCC` = `0.99`",
    "MCC ≈ 0.99",
    "MCC\u00a0=\u00a0–0.99",
    "*MCC* = 0.99",
    "an MCC of about 0.99",
    "Accuracy was 0.99",
]


def assert_stopped_at(review, page, needle):
    found, _ = review(page)
    line = page[: page.index(needle)].count("\n") + 1
    assert [problem.place.line for problem in found.problems] == [line], found.problems


@pytest.mark.parametrize("opening", [COUNTS, "No example."], ids=["inside", "outside"])
@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_setting_and_disguise(review, opening, setting):
    for disguise in DISGUISES:
        assert_stopped_at(review, f"{opening}\n\n{setting.format(disguise)}\n", "0.99")


@pytest.mark.parametrize(
    ("page", "needle"),
    [
        (f"{COUNTS}\n\nSo `MCC ≈\n0.99`.", "So"),
        (f"{COUNTS}\n\n> So `MCC\n> ≈ 0.99`.", "So"),
        ("Text.\n\nSo MCC ≈\n0.99.", "0.99"),
        (f"{COUNTS}\n\nIt finds 57% of them.", "57%"),
        (f"{COUNTS}\n\nIt gives `0.99`.", "0.99"),
        (f"{COUNTS}\n\nIt gives 0,99.", "0,99"),
        (f"{COUNTS}\n\nHere TP = 41.", "41"),
        (f"{COUNTS}\n\nThe root is √68,250,000 ≈ 8267.", "8267"),
        (f"{COUNTS}\n\nSo MCC = undefined.", "undefined"),
        (f"{COUNTS}\n\nRecall is 3/4.", "3/4"),
        (f"{COUNTS}\n\nIt finds 95% with high confidence.", "95%"),
        (f"{COUNTS}\n\n[A link](https://example.org/?t=0.8)\nand later 0.8", "later"),
        ("Text.\n\n$\\text{MCC} = 0.9$", "0.9"),
        (f"{COUNTS}\n\n{TABLE.format('')}\n\n`MCC ≈ 0.54`", "| A | B"),
        (f"{COUNTS}\n\n`MCC ≈ 0.99", "0.99"),
        (f"```\n{WRONG}\n```\n\n{COUNTS}\n\nSo {WRONG}", "So"),
        (f"---\ntitle: T\n---\n\n{COUNTS}\n\nSo {WRONG}", "So"),
        ("`TP = 1, FN = 0, FP = 0, TM = 1`\n\n`MCC = 1`", "TM"),
        ("`tp = 1, fn = 0, fp = 0, tn = 1`\n\n`MCC = 1`", "tp"),
        (f"{COUNTS}\n\n{TABLE.format('Actual / Predicted')}\n\n`MCC ≈ 0.54`", "Actual"),
        (f"{COUNTS}\n\n" + TABLE.format(r"Actaul \ Predicted") + "\n\n`MCC ≈ 0.54`", "Actaul"),
        (f"{COUNTS}\n\n" + TABLE.format(r"True \ Pred") + "\n\n`MCC ≈ 0.54`", "True"),
        (f"{COUNTS}[^1]\n\n`TP=9, FN=0, FP=0, TN=9` `N = 18`\n\n[^1]: `MCC = 1`", "[^1]:"),
    ],
)
def test_other_attempts(review, page, needle):
    assert_stopped_at(review, page, needle)


def test_an_included_snippet_is_checked_in_its_own_file(real_site):
    real_site.write("content/parts/result.txt", f"Words.\n\nSo {WRONG}.\n")
    real_site.write("content/page.md", f'{COUNTS}\n\n--8<-- "parts/result.txt"\n\nAnd {WRONG}.\n')
    real_site.write("content/other.md", 'Text.\n\n--8<-- "parts/gone.txt"\n')
    assert [problem.partition(": ")[0] for problem in real_site.problems()] == [
        "content/other.md:3:2",
        "content/page.md:5:6",
        "content/parts/result.txt:3:5",
    ]


def test_every_field_of_an_entry_is_checked(real_site):
    text = "MCC ≈ 0.99"
    fields = {
        "term": text,
        "aliases": [text],
        "tags": [text],
        "status": text,
        "definition": WRONG,
        "note": f"{COUNTS} {WRONG}",
        "advantages": [WRONG],
        "limitations": [{"text": WRONG}],
        "implementations": {"library": text},
        "examples": [{"title": text, "text": f"{COUNTS} {WRONG}"}],
        "citations": [{"id": "a", "title": text}],
    }
    real_site.entry("attempt", **fields)
    lines = enumerate(real_site.read("glossary/attempt.yml").splitlines(), 1)
    expected = [f"glossary/attempt.yml:{number}" for number, line in lines if "0.99" in line]
    assert [f"{p.place.path}:{p.place.line}" for p in real_site.audit().problems] == expected


CELLS = st.sampled_from(
    [
        *("", "TP", "FN", "FP", "TN", "MCC", "Recall (%)", "AUC", "actual", "score", "beta", "k"),
        *("F_beta", "Total", "A", r"Actual \ Predicted", "`mean(F1)`", "`MCC ≈ 0.5`", "`F1 >`"),
        *("0", "1", "40", "0.5", "-3", "1/0", "5%", "> 1", "1,2", "1e999", "n/a", "undefined"),
        *("`given 2`", "[0.5](#)", "**1** (2)", "about 0.5 =", "`beta = 2`", "0.5; 1", "`= 1`"),
    ]
)
TABLES = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.lists(CELLS, min_size=width, max_size=width), min_size=2, max_size=5)
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["", COUNTS, f"`A: {COUNTS[1:]}\n### B", "`beta = 2`"]), TABLES)
def test_any_table_is_judged_and_marks_only_what_holds(review, opening, rows):
    found, html = review(f"{opening}\n\n{grid(*map(', '.join, rows))}")
    assert found.problems or all(claim.values for claim in found.claims)
    assert ("vg-checked" in html) <= any(claim.values for claim in found.claims)
