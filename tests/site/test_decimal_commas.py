"""No number gets a mark, or fills a calculator, on a guess at what its comma or point means."""

import pytest

from tests.examples.pages import grid

DOUBLE = """
term: Doppeltes
definition: Zweimal so viel.
formula:
  symbol: D
  expression: 2 * größe
  inputs:
    größe: {unit: "€", default: 1}
examples: [{text: "`größe = 2` gibt `D = 4`."}]
"""
TOTAL = """
term: Notensumme
definition: Alle zusammen.
formula: {symbol: S, expression: sum_rows(note), columns: [note]}
examples: [{text: "| Note |\\n|---|\\n| 2 |\\n| 4 |\\n\\n`S = 6`"}]
"""
WHICH = "type 1000 or 1.0000"


@pytest.fixture
def problems(site):
    site.write("glossary/doppeltes.yml", DOUBLE)
    site.write("glossary/notensumme.yml", TOTAL)

    def of(page, language):
        site.configure(theme={"name": "material", "language": language})
        site.write("docs/index.md", page)
        return site.problems()

    return of


@pytest.mark.parametrize(
    ("page", "advice"),
    [
        ("`größe = 1.000 €` gibt `D = 2`", WHICH),
        ("`größe = 1,000` gibt `D = 2000`", WHICH),
        ("`größe = 0.5` gibt `D = 1.000`", WHICH),
        ("`größe = 500` gibt `D = 1,000`", WHICH),
        ("`D(größe=1.000) = 2`", WHICH),
        ("`1.000 / 3 ≈ 0.33`", WHICH),
        ("`max(1,5) ≈ 5.0`", ": 1.5, or a space between values"),
        ("`größe = 1,628.89` gibt `D ≈ 3258`", ": 1628.89"),
        ("`größe = 1` gibt `D = 2`, nicht 12,5.", "`given 12,5`"),
        (grid("größe, D", "1.000, 2"), WHICH),
        (grid("größe, D", "0.5, 1.000"), WHICH),
        (grid("Note", "1.000", "2") + "`S = 3`", WHICH),
        (grid("Actual \\ Predicted, A, B", "A, 1.000, 1", "B, 1, 1") + "`N = 4`", WHICH),
        (grid("TP, FN, FP, TN, N", "1.000, 1, 1, 1, 4"), WHICH),
        ("`TP = 1, FN = 1, FP = 1, TN = 1`, `N = 4`, `D(größe=1.000) = 2`", WHICH),
        ("`TP = 1.000, FN = 1, FP = 1, TN = 1` gibt `N = 4`", WHICH),
    ],
)
def test_what_holds_in_english_is_refused_in_german(problems, page, advice):
    assert problems(page, "en") == []
    [problem] = problems(page, "de")
    assert problem.endswith(advice)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("page", "plain"),
    [
        ("`größe = 1,5` gibt `D = 2`", "1.5"),
        ("`größe = 1` gibt `D = 2,4`", "2.4"),
        ("`größe = 0,125` gibt `D = 0`", "0.125"),
        ("`größe = 1.628,89` gibt `D ≈ 3.26`", "1628.89"),
        ("`größe = 6.371.000` gibt `D = 2`", "6371000"),
        (grid("Note", "1,3", "2,7") + "`S = 4`", "1.3"),
    ],
)
def test_a_german_numeral_is_refused_with_what_to_type(problems, page, plain, language):
    [problem] = problems(page, language)
    assert problem.endswith(f": {plain}")


def test_what_is_about_a_matrix_keeps_its_english_punctuation(site, problems):
    formula = {"symbol": "R", "expression": "1.000 * TP / FN", "range": ["0.000", None]}
    text = "`A: TP = 1,500, FN = 800, FP = 0, TN = 200`, so 2,500 cases: `R = 1,500/800 = 1.875`"
    site.entry("r", formula=formula, examples=[{"text": text}, {"text": "`A.N = 2,500`"}])
    assert problems("", "de") == []


def test_a_formula_that_only_takes_on_inputs_is_held_to_the_rule(site, problems):
    formula = {"symbol": "E", "expression": "D * 1.000"}
    site.entry("e", formula=formula, examples=[{"text": "`größe = 2` gibt `E = 4`"}])
    assert problems("", "en") == []
    [problem] = problems("", "de")
    assert problem.endswith(WHICH)


def test_what_has_one_reading_passes(problems):
    page = "Ab 1.000 oder `x = 1,5`.\n\n## Also\n\n`größe = 5.972e24` gibt `D ≈ 1.194e25`."
    assert (
        problems(page + " `größe = 0.125` gibt `D = 0.250`. `D(größe=1.1250) = 2.25`", "de") == []
    )


@pytest.mark.parametrize(
    ("old", "new"), [("default: 1", "default: 1.000"), ("2 * größe", "2 * größe * 1.000")]
)
def test_the_numbers_of_a_formula_are_held_to_the_same_rule(site, problems, old, new):
    site.replace("glossary/doppeltes.yml", old, new)
    assert problems("", "en") == []
    [problem] = problems("", "de")
    assert problem.endswith(WHICH)
