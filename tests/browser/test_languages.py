"""A site whose entries are all in German, so that any English on it is the generator's."""

import re

import pytest
from playwright.sync_api import expect

from mcc_core.site.catalogue import SHIPPED, TEMPLATE, forms_of, read_po
from tests.sites import Site

ENTRIES = {
    "treffer": """
        term: Trefferquote
        aliases: [Sensitivität, Maß]
        tags: [Quoten]
        definition: Der Anteil der gefundenen Fälle.
        note: Anders als das Endkapital [quelle].
        advantages: [Einfach.]
        limitations: [Einseitig.]
        related: [kapital]
        updated: 2027-01-01
        citations: [{id: quelle, title: Ein Buch, read: abstract, accessed: 2027-01-01}]
        formula:
          symbol: Q
          expression: TP / (TP + FN)
          range: [0, 1]
          same_as: [1 - FN / (TP + FN)]
          convention: {by: Werkzeug, expression: or_zero(Q)}
        examples:
          - text: Mit `TP = 3, FN = 1, FP = 2, TN = 4` ist `Q = 0.75` und `Q_high > 0.8`.
          - text: Mit `TP = 0, FN = 0, FP = 2, TN = 4` ist `Q = undefined`.
        """,
    "mittel": """
        term: Mittlere Quote
        definition: Das Mittel der Trefferquote.
        status: deprecated
        formula: {symbol: M, expression: mean(Q), range: [0, 1]}
        examples:
          - text: |
              | Actual \\ Predicted | A | B | C |
              |---|---|---|---|
              | A | 1 | 0 | 1 |
              | B | 0 | 2 | 0 |
              | C | 0 | 0 | 2 |

              `M = mean(Q) ≈ 0.83`
        """,
    "kapital": """
        term: Endkapital
        definition: Das Kapital samt Zinsen.
        formula:
          symbol: E
          expression: kapital * 2**jahre if jahre > 0 else kapital
          inputs:
            kapital: {description: Einlage, range: [0, null]}
            jahre: {description: Laufzeit, range: [0, 99], integer: true, default: 1}
        examples: [{text: "Mit `kapital = 1.1250` ist `E = 2.25`."}]
        """,
    "anteil": """
        term: Wirkungsgrad
        definition: Der nutzbare Anteil.
        formula:
          symbol: W
          unit: "%"
          expression: sqrt(nutzen**2) / größe
          inputs: {nutzen: Nutzen, größe: {description: Aufwand, range: [0, null]}}
        plot: {x: größe, range: [2, 4]}
        examples: [{text: "Mit `nutzen = 1.5, größe = 4` ist `W = 37.5 %`."}]
        """,
    "kehrwert": """
        term: Kehrwertsumme
        definition: Die Summe der Kehrwerte.
        formula: {symbol: S, expression: sum_rows(1 / x), columns: [x]}
        examples: [{text: "| x |\\n|---|\\n| 2 |\\n| 4 |\\n\\n`S = 0.75`"}]
        """,
}
# All that a reader can see or hear, but for code, an example's table and the theme's buttons.
TEXT = """(selector) => [...document.querySelectorAll(`${selector}, ${selector} *`)]
    .filter((e) => !e.closest("script, style, code, textarea, .md-code__nav, [id^=example] th"))
    .flatMap((e) => [
        ...[...e.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
        ...["aria-label", "title", "placeholder", "data-definition"].map((a) => e.getAttribute(a)),
    ]).join(" ")"""
NAMES = "JSON SKOS Test Fisher logit TP FN FP TN"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}", " ", text).lower()))


@pytest.fixture(scope="module")
def german(tmp_path_factory, serve):
    site = Site.empty(tmp_path_factory.mktemp("german"))
    site.configure(theme={"name": "material", "font": False, "language": "de"})
    site.write("docs/index.md", "# Start\n\nDie Trefferquote.")
    site.write("docs/voll.md", "# Voll\n\n<binary-calculator></binary-calculator>")
    for slug, text in ENTRIES.items():
        site.write(f"glossary/{slug}.yml", text)
    return serve(site.build())


@pytest.fixture(scope="module")
def foreign_words():
    """Any word that neither the German catalogue nor the entries' own prose accounts for."""
    catalogue = (form for m in read_po(SHIPPED / "de.po") if m.id for form in forms_of(m.string))
    english = words_in(" ".join(form for m in read_po(TEMPLATE) for form in forms_of(m.id)))
    own = words_in(" ".join(ENTRIES.values())) - english
    known = words_in(" ".join([*catalogue, NAMES, "Start Voll"])) | own

    def found(page, selector="article"):
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        seen = words_in(page.evaluate(TEXT, selector))
        assert len(seen & known) > 2
        return seen - known

    return found


@pytest.mark.parametrize(
    ("slug", "field", "text", "said"),
    [
        ("treffer", "input[name=TP]", "-1", "nicht negativ"),
        ("treffer", "textarea[name=matrix]", "1 2 3\n4 5 9\n5 7 12", "Was trifft zu?"),
        ("treffer", "textarea[name=matrix]", "[[1, 2], [3]]", "Zeile 2 ist zu kurz"),
        ("mittel", "input[data-row='2'][data-column='2']", "0", "Undefiniert für Klasse „C“"),
        ("kapital", "input[name=jahre]", "0.5", "eine ganze Zahl von 0 bis 99 ein"),
        ("anteil", "input[name=größe]", "2,5", "Wirkungsgrad gegen Aufwand"),
        ("kehrwert", "textarea[name=rows]", "x\n1.000\n2", "eine ganze Zahl oder eine"),
        ("kehrwert", "textarea[name=rows]", "1,5, 2,5", "Spalten"),
        ("kehrwert", "textarea[name=rows]", "x\n1\n0", "Undefiniert in Zeile 2, denn x ist 0"),
    ],
)
def test_no_english_on_a_term_page(open_page, german, foreign_words, slug, field, text, said):
    page = open_page(f"{german}terms/{slug}/")
    expect(page.locator("output").first).to_contain_text(re.compile(r"\d"))
    assert foreign_words(page) == set()
    page.fill(field, text)
    expect(page.locator("term-calculator")).to_contain_text(said)
    assert foreign_words(page) == set()


def test_classes_without_a_name_get_german_ones(open_page, german):
    page = open_page(f"{german}terms/treffer/")
    expect(page.locator(".vg-actual b")).to_have_text(["positiv", "negativ"])


def test_no_english_in_the_index_search_or_a_tooltip(open_page, german, foreign_words):
    page = open_page(f"{german}terms/")
    page.fill("input[name=filter]", "quote")
    expect(page.locator("term-index [role=status]")).to_contain_text("Treffer")
    assert foreign_words(page) == set()
    page.fill(".md-search__input", "Was ist die Sensitivität?")
    expect(page.locator(".md-search-result__item").first).to_contain_text("Trefferquote")
    assert foreign_words(page, ".md-search") == set()
    page = open_page(f"{german}terms/treffer/")
    page.locator("a.vg-checked").first.hover()
    expect(page.locator("[role=tooltip]")).to_be_visible()
    assert foreign_words(page, "[role=tooltip]") == set()


@pytest.mark.parametrize(("typed", "found"), [("Mass", "Trefferquote"), ("grösse", "Wirkungsgrad")])
def test_search_takes_ss_for_a_sharp_s(open_page, german, typed, found):
    page = open_page(f"{german}?q={typed}")
    expect(page.locator(".md-search-result__item").first).to_contain_text(found)


@pytest.mark.parametrize("address", ["verification/", "verification/comparison/"])
def test_no_english_in_the_reports(open_page, german, foreign_words, address):
    assert foreign_words(open_page(german + address)) <= {"glossary", "yml", *ENTRIES}


@pytest.mark.parametrize(("typed", "shown"), [("1,5", "3.0000"), ("1.000", ""), ("1,250", "")])
def test_a_german_reader_means_something_else_by_a_comma(open_page, german, typed, shown):
    page = open_page(f"{german}terms/kapital/")
    expect(page.locator("output[name=E]")).to_have_text("2.2500")
    page.fill("input[name=kapital]", typed)
    expect(page.locator("output[name=E]")).to_have_text(shown)


@pytest.mark.parametrize(("typed", "shown"), [("1250", "1\u202f250"), ("1,1250", "1.1250")])
def test_the_working_has_no_numeral_with_two_readings(open_page, german, typed, shown):
    page = open_page(f"{german}terms/kapital/")
    page.fill("input[name=kapital]", typed)
    assert shown in page.locator(".vg-step mn").all_text_contents()


def test_a_percentage_is_one_in_the_value_and_in_the_plot(open_page, german):
    page = open_page(f"{german}terms/anteil/")
    expect(page.locator(".vg-headline-value")).to_have_text("37.5000%")
    expect(page.locator("svg-chart")).to_contain_text("50%")
    page.click(".vg-term-plot summary")
    expect(page.locator(".vg-term-plot tbody tr").first).to_have_text(
        re.compile(r"2.0000\s*75.0000%")
    )
    page.fill("input[name=nutzen]", "5,972e24")
    expect(page.locator(".vg-step")).to_contain_text("5.972×1024")


def test_a_page_downloads_only_the_words_that_it_needs(open_page, german):
    def catalogues(address):
        script = "performance.getEntriesByType('resource').map((entry) => entry.name)"
        names = open_page(address).evaluate(script)
        return {name.rpartition("/")[2] for name in names if "messages" in name}

    assert catalogues(f"{german}voll/") == {"glossary-messages.js"}
    assert catalogues(f"{german}terms/treffer/") == {
        "glossary-messages.js",
        "calculator-messages.js",
    }
    assert catalogues("terms/recall/") == set()
