"""What is particular to the examples of an entry, and to the fields that can hold no claim."""

import pytest

from mcc_core.entries.article import render_article
from mcc_core.entries.bibliography import Bibliography, load_bibliography
from mcc_core.entries.load import load_glossary
from mcc_core.examples.review import Reviewer
from tests.examples.pages import grid, messages

SHARE = {"symbol": "share", "expression": "TP / ill", "where": {"ill": "TP + FN"}}
SPREAD = {
    "symbol": "spread",
    "expression": "part / N",
    "where": {"part": "TP"},
    "multiclass": {"expression": "part / N", "where": {"part": "sum(TP)"}},
}
COUNTS = "`TP = 4, FN = 1, FP = 2, TN = 9`"
SHOWN = f"{COUNTS} `share = 0.8` "
THREE = grid(r"Actual \ Predicted, A, B, C", "A, 1, 0, 0", "B, 0, 2, 0", "C, 0, 4, 3")


@pytest.fixture
def reviewed(site):
    def review(text, formula=SHARE, **fields):
        site.entry("a", formula=formula, examples=[{"title": "First", "text": text}], **fields)
        glossary = load_glossary(site.root / "glossary")
        return Reviewer(glossary).review_article(render_article(*glossary.entries, Bibliography()))

    return review


@pytest.mark.parametrize(
    ("formula", "text", "wrong", "right"),
    [
        (SHARE, SHOWN + "`ill = @`", "6", "5"),
        (SHARE, SHOWN + "\n\n" + grid("Step, Value", "ill, @"), "6", "5"),
        (SHARE, SHOWN + "\n\n" + grid("Step, Value", "`2 * ill`, @"), "6", "10"),
        (SHARE, SHOWN + "\n\n# Then\n`7 / 2 = @`", "3", "3.5"),
        (SPREAD, THREE + "`spread = 0.6` `part = @`", "1", "6"),
    ],
)
def test_an_entry_s_steps_and_arithmetic_are_checked(reviewed, formula, text, wrong, right):
    [message] = messages(reviewed(text.replace("@", wrong), formula))
    assert f" {wrong};" in message
    assert messages(reviewed(text.replace("@", right), formula)) == []


@pytest.mark.parametrize("text", [f"{COUNTS} `N = 16`", f"{COUNTS} `share > 0.5`"])
def test_a_formula_needs_an_answer_for_its_own_symbol(reviewed, text):
    found = reviewed(text)
    assert messages(found) == [
        f"the formula has no worked example; under `examples`, type {COUNTS}, then `share ≈ ...`"
    ]
    assert found.problems[0].place.source_line == "formula:"


@pytest.mark.parametrize(
    ("fields", "refused"),
    [
        ({"definition": "It has a share of 0.9."}, True),
        ({"tags": ["a share of 0.9"]}, True),
        ({"tags": ["version 0.9 of 0.5"]}, False),
        ({"citations": [{"id": "a", "title": "Why share = 0.9"}]}, True),
        ({"citations": [{"id": "a", "title": "Why share ≈ 0.9"}]}, True),
        ({"citations": [{"id": "a", "title": "A share of 0.9"}]}, False),
    ],
)
def test_a_field_outside_the_examples_gives_a_metric_no_value(reviewed, fields, refused):
    found = reviewed(SHOWN + "`TP = 4`", **fields)
    assert ["0.9" in problem.place.source_line for problem in found.problems] == [True] * refused


@pytest.mark.parametrize(
    ("fields", "problems"),
    [
        ("title = {MCC = 0.9}", 1),
        ("title = {T}, journal = {MCC ≈ 0.9}", 1),
        ("title = {T}, note = {MCC = 0.9}", 1),
        ("title = {An MCC of 0.9}, note = {p = 0.9}", 0),
    ],
)
def test_a_source_states_no_equation_of_a_metric(audit, tmp_path, fields, problems):
    (tmp_path / "a.bib").write_text(f"\n@misc{{a, {fields}}}", encoding="utf-8")
    found = audit.reviewer.review_bibliography(load_bibliography([tmp_path]))
    assert [problem.place.line for problem in found] == [2] * problems


def test_claims_on_a_broken_formula_get_neither_a_value_nor_a_second_problem(reviewed):
    found = reviewed(SHOWN + "`N = 16`", SHARE | {"expression": "TP /"})
    assert (found.problems, [bool(claim.values) for claim in found.claims]) == ([], [False, True])


def test_an_example_is_known_by_its_title(reviewed):
    assert [(e.title, e.fragment) for e in reviewed(SHOWN).examples] == [("First", "#example-1")]


@pytest.mark.parametrize("alias", ["सटीकता", "ความแม่นยำ", "pre\u0301cision"])
def test_a_claim_may_use_an_alias_with_combining_marks(site, alias):
    site.metric("half", "TP / (TP + FN)", aliases=[alias])
    example = "# Home\n\n`TP = 1, FN = 3, FP = 1, TN = 1` gives `half = 0.25` and `{} = {}`."
    site.write("docs/index.md", example.format(alias, "0.25"))
    assert site.problems() == []
    site.write("docs/index.md", example.format(alias, "0.4"))
    [problem] = site.problems()
    assert "not 0.4" in problem
