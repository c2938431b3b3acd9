"""The reader's field, the choice of intervals, and the what-if prevalence."""

import pytest
from playwright.sync_api import expect
from sklearn.metrics import accuracy_score, fbeta_score, matthews_corrcoef
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.proportion import proportion_confint

from mcc_core import ConfusionMatrix, Formulas
from tests.browser.calculator import (
    BINARY,
    CLIPBOARD,
    MULTICLASS,
    OUTPUTS,
    WHAT_IF,
    exported,
    link,
    shows,
    unfold,
)

COUNTS = [[40, 30], [10, 120]]
LINK = link("40,30;10,120")
CASES = {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0]}


def shows_ends(page, **ends):
    for symbol, (low, high) in ends.items():
        shows(page, **{f"{symbol}_low": f"{low:.4f}", f"{symbol}_high": f"{high:.4f}"})


def test_a_clinician_gets_the_published_intervals_in_their_own_words(open_page):
    page = open_page(BINARY + LINK, permissions=CLIPBOARD)
    page.select_option("select[name=field]", "diagnostic")
    page.select_option("select[name=method]", "standard")
    page.select_option("select[name=level]", "0.99")
    page = open_page(exported(page, "Copy link"), permissions=CLIPBOARD)

    names = page.locator(".vg-tiles dt")
    expect(names).to_contain_text(["Sensitivity", "Specificity", "(PPV)", "(NPV)", "Youden"])
    sensitivity = proportion_confint(40, 70, 0.01, "beta")
    shows_ends(
        page,
        recall=sensitivity,
        LR_plus=Table2x2(COUNTS).riskratio_confint(0.01),
        DOR=Table2x2(COUNTS).oddsratio_confint(0.01),
        error_rate=proportion_confint(40, 200, 0.01, "beta"),
    )
    expect(page.locator("matrix-result")).not_to_contain_text("own construction")
    page.select_option("select[name=digits]", "2")
    sentence = exported(page, "Copy methods sentence")
    assert sentence.startswith(
        "Sensitivity was 0.57 (99% Clopper–Pearson interval {:.2f} to {:.2f}) and specificity "
        "was 0.92 (".format(*sensitivity)
    )
    assert len(sentence.split()) < 40

    page.fill("input[name=FN]", "0")
    expect(page.locator("output[name=LR_minus_low]")).to_have_count(0)
    expect(page.get_by_text("its method fails on these counts")).to_be_visible()


@pytest.mark.parametrize(
    ("field", "headline", "column"),
    [
        ("raters", "Cohen's kappa", "Observed agreement"),
        ("map", "Overall accuracy", "User's accuracy"),
    ],
)
def test_a_field_may_have_its_own_headline_and_columns(open_page, field, headline, column):
    page = open_page(MULTICLASS)
    page.select_option("select[name=field]", field)
    expect(page.locator(".vg-headline-term")).to_have_text(headline)
    expect(page.locator(".vg-table thead")).to_contain_text(column)
    expect(page.get_by_text("own construction")).to_have_count(1)
    expect(page.locator(".vg-step").first).to_be_visible()
    shows(page, MCC="0.7827")


def test_folded_outputs_are_never_stale_and_return_after_a_key(open_page):
    page = open_page(BINARY + LINK)
    shows(page, FNR="0.4286")
    page.evaluate(
        """() => addEventListener("input", async () => {
            await null;
            window.atOnce = document.querySelector("output[name=FNR]")?.value ?? null;
        })"""
    )
    page.locator("input[name=TP]").select_text()
    page.keyboard.press("2")
    assert page.evaluate("atOnce") is None
    shows(page, FNR=f"{30 / 32:.4f}")
    page.fill("input[name=TP]", "90")
    assert page.evaluate("atOnce") == "0.2500"


@pytest.mark.parametrize(("height", "is_current_at_once"), [(400, False), (3000, True)])
def test_the_working_waits_for_a_frame_only_off_screen(open_page, height, is_current_at_once):
    page = open_page(BINARY + LINK, viewport={"width": 1280, "height": height})
    page.locator("input[name=TP]").select_text()
    page.evaluate(
        """async () => {
            addEventListener("input", async () => {
                await null;
                window.atOnce = document.querySelector(".vg-step").textContent;
            });
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
        }"""
    )
    page.keyboard.press("7")
    numerator = str(7 * 120 - 10 * 30)
    assert (numerator in page.evaluate("atOnce")) == is_current_at_once
    expect(page.locator(".vg-step").first).to_contain_text(numerator)


def test_every_symbol_has_one_output_folded_or_not_and_repeats_are_not_listed(open_page, audit):
    page = open_page(BINARY + LINK)
    book = audit.glossary.book
    expect(page.locator(".vg-metrics")).to_have_count(0)
    folded = page.evaluate(OUTPUTS)
    unfold(page, "more metrics")
    expect(page.locator(".vg-metrics")).to_contain_text("F-beta score (beta = ")
    assert page.evaluate(OUTPUTS) == folded
    symbols = [name for name, _ in folded if name in book.formulas]
    reported = Formulas.load().report(ConfusionMatrix(COUNTS, ["Sick", "Well"]))
    assert symbols == sorted(set(reported) - {"support"})

    beta = float(book.formulas["F_beta"].inputs["beta"].default)
    shows(page, F_beta=f"{fbeta_score(**CASES, beta=beta, sample_weight=[40, 30, 10, 120]):.4f}")
    listed = page.locator(".vg-metrics .vg-value").all_inner_texts()
    assert "0.5447" not in listed
    expect(page.get_by_text("Nothing new")).to_contain_text("Cramér's V is abs(MCC), 0.5447")
    expect(page.get_by_text("own construction")).to_have_count(1)

    unfold(page, "The working")
    expect(page.locator(".vg-step")).to_have_count(0)


def test_a_typed_prevalence_gives_predictive_values_with_their_published_intervals(open_page):
    page = open_page(BINARY + LINK)
    page.select_option("select[name=method]", "standard")
    unfold(page, WHAT_IF)
    field = page.locator("input[name=population_prevalence]")
    for text, share in [("3", 0.03), ("0.25 %", 0.0025)]:
        field.fill(text)
        odds = share / (1 - share)
        # The standard logit intervals are those of the likelihood ratios, through Bayes' rule.
        plus, minus = Table2x2(COUNTS), Table2x2([row[::-1] for row in COUNTS])
        shows_ends(
            page,
            adjusted_PPV=[odds * lr / (1 + odds * lr) for lr in plus.riskratio_confint()],
            adjusted_NPV=[1 / (1 + odds * lr) for lr in minus.riskratio_confint()[::-1]],
        )
        weights = [share * 4 / 7, share * 3 / 7, (1 - share) / 13, (1 - share) * 12 / 13]
        shows(
            page,
            MCC_what_if=f"{matthews_corrcoef(**CASES, sample_weight=weights):.4f}",
            accuracy_what_if=f"{accuracy_score(**CASES, sample_weight=weights):.4f}",
        )
    page.wait_for_url("**input.population_prevalence=0.0025*")
    reopened = open_page(page.url)
    expect(reopened.locator("input[name=population_prevalence]")).to_have_value("0.25")

    field.fill("120")
    expect(page.locator("what-if-tool .vg-error")).to_contain_text("from 0% to 100%")
    expect(page.locator("what-if-tool output")).to_have_count(0)
    page.press("[name=what-if]", "Home")
    expect(field).to_have_value("0.01")
    page.fill("input[name=TP]", "0")
    page.fill("input[name=FN]", "0")
    expect(page.locator("what-if-tool")).to_contain_text("no case is actually positive")
