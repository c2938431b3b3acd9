"""The calculator that every term with a formula gets."""

from playwright.sync_api import expect

from tests.browser.calculator import cell, follow, link, shows, shows_no_result, type_counts

ENTRY = {
    "formula": {"symbol": "alarms", "expression": "FP / (TP + FP)", "range": [0, 1]},
    "examples": [{"text": "With `TP = 3, FN = 1, FP = 1, TN = 9`, `alarms = 0.25`."}],
}


def test_one_entry_gives_a_calculator_in_a_glossary_without_mcc(site, serve, open_page):
    site.entry("alarms", **ENTRY)
    site.write("docs/all.md", "# All\n\n<binary-calculator></binary-calculator>\n")
    url = serve(site.build())
    page = open_page(url + "terms/alarms/")
    shows(page, alarms="0.2500")
    expect(page.locator(".vg-examples")).to_have_text("Example")
    expect(page.locator(".vg-headline")).to_contain_text("logit")
    type_counts(page, 0, 1, 0, 9)
    shows(page, alarms="undefined")
    expect(page.locator(".vg-reading")).to_contain_text("no case was predicted positive")
    follow(page, link("1,0,0;0,1,0;0,0,1", "ABC"))
    shows_no_result(page)

    page.goto(url + "all/" + link("1,0;3,0"))
    shows(page, alarms="0.7500")


def test_a_term_calculator_comes_into_view_for_a_link_and_takes_a_paste(open_page):
    fragment = link("45,3,2;4,38,5;1,6,41", "ABC")
    page = open_page("terms/matthews-correlation-coefficient/" + fragment)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    shows(page, MCC="0.7827")
    expect(page.locator("term-calculator")).to_be_in_viewport(ratio=0.5)
    expect(page.locator("[data-interval]")).to_have_count(1)

    page.evaluate("navigator.clipboard.writeText('[[40 30]\\n [10 120]]')")
    cell(page, 0, 0).press("ControlOrMeta+v")
    shows(page, MCC="0.5447")
    expect(page.locator(".vg-read-as")).to_contain_text("the second, as in scikit-learn")


def test_a_sum_of_counts_is_shown_as_a_whole_number(open_page):
    shows(open_page("terms/support/"), support="70")
