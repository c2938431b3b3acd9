"""Labels, files and the page itself. Scores and comparisons are in test_predictions_scores.py."""

from functools import partial

import pandas as pd
import polars as pl
import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, axe_violations, scrolls_sideways, tab_to
from tests.browser.predictions_page import ADDRESS, PredictionsPage, as_file, csv

BITS = "1 0 1 0"
RIGHT_RESULTS = [
    (BITS, "1.0 0.0 1.0 0.0", {"MCC": 1}, "Merged “1.0” with “1”, “0.0” with “0”."),
    (BITS, "True False True False", {"MCC": 1}, "Merged “True” with “1”, “False” with “0”."),
    (BITS, "~1 0~ 1 0", {"MCC": 1}, "Merged “ 1” with “1”, “0 ” with “0”."),
    ("Fraud ok", "fraud OK", {"MCC": 1}, "Merged “fraud” with “Fraud”, “OK” with “ok”."),
    ("a 7 b a", "a 7 a a", {"MCC": 0.6455}, "4 cases"),
    (BITS, "1 0 . 0", {"MCC": 1}, "Left out for a missing value: 1 row (line 4)."),
    (BITS, "1 0 NaN 0", {"MCC": 1}, "Left out for a missing value: 1 row (line 4)."),
    (BITS, ".9 .1 .8 .2", {"MCC": 1, "AUC": 1}, "Positive when predicted ≥"),
    ("1 1 1", "1 1 1", {"MCC": "undefined", "accuracy": 1}, "3 cases"),
    ("1 1 1 0 0", "1 1 0 0 0", {"recall": 2 / 3, "specificity": 1}, "The positive class is “1”."),
    ("0 2 2", "0 2 2", {"macro_F1": 1}, "3 cases"),
    ("1 1 0 0", ".9 .5 .2 .1", {"MCC": 1}, "classed by predicted ≥ 0.5."),
    ("1 1 0 0", ".2 .8 -1 -2", {"MCC": 1, "AUC": 1}, "outside the range that they take"),
]

MATRICES = [
    ([[10**12, 1], [1, 1]], 0.499999999999),
    ([[10**16, 0], [0, 1]], 1),
    ([[5 * 10**18, 10**18], [10**18, 5 * 10**18]], 2 / 3),
    ([[1.5, 0.5], [0.25, 2.75]], 0.68473678801746),
    ([[1, 16, 0], [0, 2, 0], [0, 0, 2]], 0.37796),
    ([[2, 15, 0], [0, 2, 0], [0, 0, 2]], 0.375),
]


@pytest.fixture
def calculator(open_page):
    return PredictionsPage(open_page(ADDRESS))


def test_labels_that_other_tools_get_wrong(calculator):
    for actual, predicted, values, said in RIGHT_RESULTS:
        calculator.load(csv(actual=actual, predicted=predicted))
        calculator.shows(**values)
        calculator.says(said)
    expect(calculator.output("Brier").or_(calculator.output("log_loss"))).to_have_count(0)
    expect(calculator.root.get_by_role("img", name="Reliability")).to_have_count(0)
    calculator.type_number("threshold", -1)
    assert calculator.counts() == ["2", "0", "1", "1"]


def test_matrices_given_as_weighted_rows_stay_exact(calculator):
    for rows, mcc in MATRICES:
        cells = [(-i, -j, count) for i, row in enumerate(rows) for j, count in enumerate(row)]
        calculator.load("actual,predicted,count\n" + "".join(f"{i},{j},{n}\n" for i, j, n in cells))
        calculator.shows(MCC=mcc)
        assert sorted(calculator.counts()) == sorted(f"{count:,}" for *_, count in cells)


def test_weights_count_and_get_no_interval(calculator):
    calculator.load(csv(actual=BITS, predicted="1 0 0 1", weight="9 9 1 1"))
    calculator.shows(MCC=0.8)
    expect(calculator.root.locator("[data-interval=MCC]")).to_have_count(0)
    calculator.choose("weight", "None")
    calculator.shows(MCC=0)
    expect(calculator.root.locator("[data-interval=MCC]")).to_have_count(1)


def test_a_refusal_replaces_the_result(calculator):
    good = csv(actual=BITS, predicted=BITS)
    for texts, message in [
        ([csv(actual=BITS, predicted=BITS, weight="9 9 -1 1")], "Line 4 has “-1” in “weight”"),
        ([good, csv(actual="1 0 1", predicted="1 0 1")], "The files differ in length"),
        (["actual,predicted\n"], "no rows"),
    ]:
        calculator.load(good)
        calculator.shows(MCC=1)
        calculator.load(*texts)
        expect(calculator.root.get_by_role("alert")).to_contain_text(message)
        expect(calculator.output("MCC")).to_have_count(0)


def test_columns_with_no_label_in_common_are_asked_about(calculator):
    calculator.load(csv(actual="yes no", predicted="1 0"))
    calculator.says("Which class does each predicted label mean?")
    calculator.page.get_by_label("“1” means").select_option("yes")
    calculator.settle()
    expect(calculator.output("MCC")).to_have_count(0)
    assert axe_violations(calculator.page) == []
    calculator.page.get_by_label("“0” means").select_option("no")
    calculator.shows(MCC=1)
    calculator.says("Read predicted “1” as “yes”.")


def test_every_guess_can_be_changed(calculator):
    calculator.page.fill("textarea[name=predictions]", "1\t1\n" * 2 + "1\t0\n" + "0\t0\n" * 3)
    calculator.says("Which column holds the actual classes?")
    expect(calculator.output("MCC")).to_have_count(0)
    assert axe_violations(calculator.page) == []
    calculator.press("Column 1")
    calculator.shows(recall=2 / 3, precision=1)
    calculator.choose("positive", "0")
    calculator.shows(recall=1, precision=3 / 4)
    calculator.choose("truth", "Column 2")
    calculator.shows(recall=1, precision=2 / 3)
    calculator.page.get_by_text("First rows and file format").click()
    calculator.page.check("input[name=header]")
    calculator.says("5 cases")


def test_ids_chosen_as_labels_can_be_put_right(calculator):
    calculator.load(
        "id,actual,predicted\n" + "".join(f"c{n},{n % 2},{n % 2}\n" for n in range(2000))
    )
    calculator.choose("prediction", "id")
    calculator.says("Is it a column of ids?")
    calculator.choose("prediction", "predicted")
    calculator.shows(MCC=1)


def test_a_long_read_shows_progress_and_can_be_cancelled(calculator):
    calculator.root.evaluate(
        """element => {
          const dataTransfer = new DataTransfer();
          const rows = new Blob(["1,1\\n0,0\\n".repeat(1e5)]);
          dataTransfer.items.add(new File(["actual,predicted\\n", ...Array(400).fill(rows)], "a"));
          element.dispatchEvent(new DragEvent("drop", {dataTransfer}));
        }"""
    )
    expect(calculator.root.get_by_role("progressbar")).to_be_visible()
    calculator.press("Cancel")
    calculator.says("cancelled")
    calculator.load(csv(actual=BITS, predicted=BITS))
    calculator.shows(MCC=1)


@pytest.mark.parametrize("reports_progress", [True, False])
def test_a_choice_made_after_cancelling_reads_the_file_again(calculator, reports_progress):
    calculator.load("actual,score\n" + "1,0.9\n0,0.2\n1,0.4\n" * 1000)
    # A worker that never answers stands for one with a million rows to do, or a damaged file.
    calculator.page.evaluate(
        """(reports) => {
          const { postMessage } = Worker.prototype;
          Worker.prototype.postMessage = function () {
            Worker.prototype.postMessage = postMessage;
            if (reports) setTimeout(() => this.onmessage({ data: { progress: 0.5 } }));
          };
        }""",
        reports_progress,
    )
    calculator.page.select_option("select[name=positive]", "0")
    calculator.press("Cancel")
    calculator.says("cancelled")
    calculator.choose("positive", "1")
    calculator.shows(recall=0.5)


def test_files_dropped_one_after_the_other_are_joined(calculator):
    calculator.load(csv(id="1 2 3 4 5", smoker="0 1 1 0 0", label="1 0 1 0 1"))
    expect(calculator.output("MCC")).to_have_count(0)
    calculator.load(csv(id="4 3 2 1", prediction="0 0 0 1"))
    calculator.shows(recall=0.5, precision=1)
    calculator.says("Left out for want of a match in the other file: 1 row of “a.csv” (“5”).")
    calculator.load(csv(actual=BITS, predicted=BITS))
    calculator.shows(MCC=1)


def test_typed_rows_survive_a_reload_and_give_way_to_a_file(calculator):
    box = calculator.page.locator("textarea[name=predictions]")
    box.fill(csv(actual=BITS, predicted="1 0 0 0"))
    calculator.page.reload()
    calculator.shows(recall=0.5)
    calculator.load(csv(actual=BITS, predicted=BITS))
    calculator.shows(recall=1)
    expect(box).to_have_value("")


def test_what_pandas_and_polars_save_gives_one_result(calculator, tmp_path):
    frame = pd.DataFrame(
        {
            "actual": ["bénin", "malin", "malin", "bénin", "malin", "malin"],
            "score": [0.2, 0.9, 0.4, 0.6, 0.7, None],
        }
    )
    writers = {
        "a.xlsx": frame.to_excel,
        "b.parquet": frame.to_parquet,
        "c.parquet": partial(pl.from_pandas(frame).write_parquet, row_group_size=2),
        "d.jsonl": partial(frame.to_json, orient="records", lines=True),
        "e.txt": partial(frame.to_csv, sep="\t", encoding="utf-16"),
        "f.csv": partial(frame.to_csv, sep=";", decimal=",", encoding="cp1252"),
    }
    for name, write in writers.items():
        write(tmp_path / name)
        calculator.page.set_input_files("input[type=file]", tmp_path / name)
        calculator.says(name)
        calculator.shows(recall=2 / 3, specificity=1 / 2, AUC=5 / 6)
        calculator.says("bénin")
    with pd.ExcelWriter(tmp_path / "two.xlsx") as workbook:
        frame[:3].to_excel(workbook, sheet_name="Training")
        frame.to_excel(workbook, sheet_name="Holdout", startrow=2)
    calculator.page.set_input_files("input[type=file]", tmp_path / "two.xlsx")
    calculator.says("Which sheet")
    calculator.press("Holdout")
    calculator.shows(recall=2 / 3)


def test_the_readers_text_stays_text(calculator):
    markup = "<img src=x onerror=alert(1)>"
    text = f"actual,score {markup}\n{markup},0.9\n__proto__,0.1\n"
    calculator.page.set_input_files("input[type=file]", as_file(text, markup))
    calculator.shows(MCC=1, AUC=1)
    calculator.says(f"The positive class is “{markup}”")
    expect(calculator.root.locator("img")).to_have_count(0)


def test_a_formats_library_loads_only_when_a_file_needs_it(calculator):
    fetched = []
    calculator.page.on("request", lambda request: fetched.append(request.url.split("/")[-1]))
    calculator.load(csv(actual=BITS, predicted=BITS))
    assert not [name for name in fetched if name.startswith(("workbook-", "parquet-"))]
    calculator.load("PK\x03\x04")
    assert [name for name in fetched if name.startswith("workbook-")]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sample_is_accessible_on_a_phone(open_page, scheme):
    page = open_page(ADDRESS, color_scheme=scheme, viewport=PHONE)
    calculator = PredictionsPage(page)
    calculator.press("Try a synthetic sample")
    calculator.says("synthetic-sample.csv")
    expect(calculator.root.get_by_role("img", name="ROC curve").first).to_be_visible()
    calculator.choose("group", "site")
    expect(calculator.root.get_by_role("img", name="MCC by site")).to_have_count(2)
    page.get_by_text("First rows and file format").click()
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)


def test_the_keyboard_alone_reaches_a_result_and_changes_it(calculator):
    page = calculator.page
    reach = partial(tab_to, page, within=20)

    with page.expect_file_chooser() as chooser:
        page.focus("textarea[name=predictions]")
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Space")
    chooser.value.set_files(as_file(csv(actual="1 1 0 0", score=".9 .5 .2 .1")))
    calculator.shows(MCC=1, AUC=1)
    reach("select[name=positive]")
    page.keyboard.press("ArrowUp")
    calculator.shows(MCC=-1)
    page.keyboard.press("ArrowDown")
    calculator.shows(MCC=1, AUC=1)
    reach("input[name=slider]")
    page.keyboard.press("ArrowRight")
    calculator.shows(recall=0.5)
    page.keyboard.press("ArrowLeft")
    calculator.shows(recall=1)
