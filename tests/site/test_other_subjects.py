"""The pages of a glossary that is neither in English nor about classifiers."""

import re

import pytest

from tests.sites import Site

ENTRY = """
term: Dichte
definition: Masse je Raum.
note: |
  Siehe [unten](#größe-und-maß).

  ## Größe und `Maß`

  ### Formula

  ### Größe und Maß
formula:
  symbol: D
  unit: "%"
  expression: anteil * masse / größe**2
  inputs:
    anteil: {unit: "%", range: [0, 1]}
    masse: {range: [0, null]}
    größe: {label: h, range: [0, null]}
  range: [0, null]
examples: [{text: "`anteil = 6%, masse = 5.972e24, größe = 1e12` gibt `D ≈ 35.8%`."}]
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site.empty(tmp_path_factory.mktemp("dichte"))
    site.configure(theme={"name": "material", "font": False, "language": "de"})
    site.write("glossary/dichte.yml", ENTRY)
    site.write("docs/index.md", "# Start\n\n[Maße](terms/dichte.md#größe-und-maß)")
    site.build()
    return site


def test_each_heading_of_a_note_has_an_anchor_of_its_own(built):
    page = built.read("site/terms/dichte/index.html")
    assert '<h2 id="größe-und-maß">' in page
    assert re.findall('<h3 id="(.*?)"', page) == ["formula--2", "größe-und-maß--3"]
    assert '<a href="#größe-und-maß">Größe und Maß</a>' in page


def test_a_link_to_a_heading_that_is_not_there_is_refused(site):
    site.write("glossary/dichte.yml", ENTRY.replace("(#größe-und-maß)", "(#größe-und-mas)"))
    [problem] = site.problems()
    assert problem.endswith("leads nowhere; did you mean `#größe-und-maß`?")


def test_the_properties_are_printed_as_the_formula_is(built):
    facts = re.findall("<dd>(.*?)</dd>", built.read("site/terms/dichte/index.html"))
    assert "0% bis ∞" in facts
    assert "<math><msup><mi>h</mi><mn>2</mn></msup></math> ist 0" in facts


def test_the_report_gives_inputs_as_people_write_them(built):
    report = built.read("site/verification/index.html")
    assert "<small>anteil = 6%, masse = 5.972e24, größe = 1000000000000 " in report


def test_the_navigation_has_no_english_folder(built):
    words = re.sub("<[^>]*>", " ", built.read("site/index.html")).split()
    assert "Glossar" in words
    assert "Terms" not in words
