"""A glossary of finance, physics and epidemiology, from its build to its calculators."""

import re
from math import pi, sqrt

import pytest
import yaml
from playwright.sync_api import expect

from mcc_core import Formulas
from tests.browser.calculator import shows
from tests.browser.chromium import PHONE, scrolls_sideways
from tests.sites import REPOSITORY, Site, succeed

ENTRIES = yaml.safe_load((REPOSITORY / "tests/cases/other-fields.yml").read_text(encoding="utf-8"))


def written(root, slugs=ENTRIES):
    site = Site.empty(root)
    for slug in slugs:
        site.entry(slug, **ENTRIES[slug])
    return site


@pytest.fixture(scope="module")
def fields(tmp_path_factory):
    site = written(tmp_path_factory.mktemp("fields"))
    site.build()
    return site


@pytest.mark.parametrize(
    ("slug", "right", "wrong"),
    [
        ("binomial", "0.1901", "0.1902"),
        ("decay", "29.83", "29.84"),
        ("gravity", "1.982e20", "1.983e20"),
        ("loan-payment", "199.10", "199.11"),
        ("net-present-value", "63.10", "63.11"),
        ("number-needed-to-treat", "13", "14"),
        ("pendulum", "2.837", "2.838"),
        ("r-squared", "0.949", "0.948"),
        ("relative-risk", "3.60", "3.61"),
        ("sample-size", "63", "64"),
    ],
)
def test_a_wrong_digit_is_refused_with_its_place_and_the_right_one(tmp_path, slug, right, wrong):
    site, path = written(tmp_path, [slug]), f"glossary/{slug}.yml"
    line = site.read(path).partition(f"{right}`")[0].count("\n") + 1
    site.replace(path, f"{right}`", f"{wrong}`")
    [problem] = site.problems()
    assert f"{path}:{line}:" in problem
    assert f"{right}, or correct" in problem.replace("e+", "e")


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("2.837`", "2.837 s`", "put a unit after the closing backtick"),
        ("T ≈ 2.837`", "T / 10**70 ≈ 2.84e-71`", "type 2.84e-70,"),
        ("unit: s\n", "unit: '%'\n", "whose answer is a percentage"),
    ],
)
def test_a_slip_says_what_to_type(tmp_path, old, new, advice):
    site = written(tmp_path, ["pendulum"])
    site.replace("glossary/pendulum.yml", old, new)
    [problem] = site.problems()
    assert advice in problem


@pytest.mark.parametrize("slug", ENTRIES)
def test_a_faulty_formula_is_reported_and_its_example_is_not(tmp_path, slug):
    site = written(tmp_path, [slug])
    site.replace(f"glossary/{slug}.yml", "expression: ", "expression: sqr(2) * ")
    [problem] = site.problems()
    assert "did you mean `sqrt`?" in problem


def test_no_page_speaks_of_classifiers(fields):
    pages = [*(fields.root / "site").rglob("*.html")]
    assert len(pages) > len(ENTRIES)
    for page in pages:
        text = re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", page.read_text(encoding="utf-8"))
        assert not re.findall(r"(?i)class|confusion|matri[xc]|MCC", text), page


def test_a_formula_comes_before_an_interval_that_the_entry_is_not_named_after(fields):
    first = re.search('vg-spoken">(.*?)<mo>=', fields.read("site/terms/relative-risk/index.html"))
    assert re.sub("<[^>]*>", "", first[1]) == "RR"


def test_python_and_the_command_line(fields):
    formulas = Formulas.load(fields.root / "glossary")
    assert formulas.value("T", L=1, g=1.62) == pytest.approx(2 * pi / sqrt(1.62))
    assert "2.8370 s" in succeed("glossary", "calc", "L=2", cwd=fields.root)
    assert "MCC" not in formulas.symbols
    assert Formulas().value("MCC", [[3, 1], [1, 3]]) == 0.5


def test_the_least_probability_is_within_the_limit(fields):
    """The value is that of SciPy's `ndtri`."""
    formulas = Formulas.load(fields.root / "glossary")
    assert formulas.value("normal_quantile(10**-300)") == pytest.approx(-37.0470963)


def test_calculators_take_money_and_show_units_and_whole_numbers(fields, serve, open_page):
    terms = serve(fields.root / "site") + "terms/"
    page = open_page(terms + "net-present-value/", viewport=PHONE)
    page.fill("input[name=rate]", "10")
    page.fill("textarea[name=rows]", "Year\tCash flow\n0\t-$1,000.00\n1\t$1,100.00\n2\t$121.00")
    shows(page, NPV="100.0000")

    page.goto(terms + "pendulum/")
    expect(page.locator(".vg-headline-value")).to_have_text("2.8370s")
    assert not scrolls_sideways(page)
    page.goto(terms + "decay/")
    expect(page.locator("svg-chart")).to_contain_text("Radioactive decay (g)")

    page.goto(terms + "number-needed-to-treat/")
    page.fill("input[name=treated_risk]", "19.95")
    shows(page, NNT="2000")
