"""Scores, groups and two models, on generated files, against scikit-learn and statsmodels."""

import re
import subprocess
import sys
from statistics import NormalDist
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn import metrics
from sklearn.calibration import calibration_curve
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

from tests.browser.predictions_page import ADDRESS, PredictionsPage, as_file, csv

PETS = np.array(["cat", "dog", "fox"])


@pytest.fixture
def calculator(open_page):
    return PredictionsPage(open_page(ADDRESS, permissions=["clipboard-write"]))


@pytest.fixture
def cases():
    """Scores have two places, so many are tied."""
    random = np.random.default_rng(3)
    sick = random.random(400) < 0.3
    shared = random.normal(size=400)
    first, second = (
        (1 / (1 + np.exp(gap - 2 * gap * sick + shared + random.normal(size=400))))
        .round(2)
        .clip(0.01, 0.99)
        for gap in (1.8, 0.8)
    )
    weight = random.uniform(0, 3, 400).round(2)
    site = random.choice(["east", "north", "west"], 400)
    return pd.DataFrame(
        {"actual": sick * 1, "score": first, "other": second, "weight": weight, "site": site}
    )


@pytest.fixture
def pets():
    """Three classes in sorted order, and two models' probabilities of each."""
    random = np.random.default_rng(4)
    actual = np.repeat([0, 1, 2], [350, 60, 40])
    odds = np.exp(random.normal(size=(2, 450, 3)) + 1.5 * np.eye(3)[actual])
    return actual, odds / odds.sum(axis=2, keepdims=True)


def text_of(frame):
    return frame.to_csv(index=False)


def interval_text(low, high):
    return f"{low:.4f} to {high:.4f}"


def paired_interval(metric, width, columns, level):
    """The paired interval, with scikit-learn's metric differentiated numerically."""
    size = max(columns[0]) + 1
    cells = np.array(list(np.ndindex(size, size, size))).T
    places = np.ravel_multi_index([np.asarray(c, int) for c in columns], (size,) * 3)
    counts = np.bincount(places, minlength=size**3) + 2 / size**3

    def difference(weights):
        a, b = (metric(cells[0], c, sample_weight=weights) for c in cells[1:])
        return (a - b) / width

    steps = 1e-3 * np.eye(size**3)
    slopes = [(difference(counts + h) - difference(counts - h)) / 2e-3 for h in steps]
    d, error = difference(counts), np.sqrt(counts @ np.square(slopes))
    reach = NormalDist().inv_cdf((1 + level) / 2) * error / (1 - d**2)
    return width * np.tanh(np.arctanh(d) + np.array([-reach, reach]))


def delong_error(actual, *models):
    """From every pair of a positive and a negative case: of one model's AUC, or of a difference."""
    wins = [np.sign(np.subtract.outer(*(np.array(s)[actual == c] for c in (1, 0)))) for s in models]
    pairs = (wins[0] - sum(wins[1:])) / 2
    return np.sqrt(sum(pairs.mean(axis).var(ddof=1) / len(pairs.mean(axis)) for axis in (0, 1)))


@pytest.mark.parametrize("weighted", [False, True])
def test_score_metrics_and_thresholds(calculator, cases, weighted):
    calculator.load(text_of(cases[["actual", "score", *(["weight"] * weighted)]]) + ",0.99\n")

    def measure(metric, predicted=cases.score):
        return metric(cases.actual, predicted, sample_weight=cases.weight if weighted else None)

    calculator.shows(
        AUC=measure(metrics.roc_auc_score),
        average_precision=measure(metrics.average_precision_score),
        Brier=measure(metrics.brier_score_loss),
        log_loss=measure(metrics.log_loss),
    )
    expect(calculator.output("AUC_low")).to_have_count(0 if weighted else 1)
    mcc = {cut: measure(metrics.matthews_corrcoef, cases.score >= cut) for cut in set(cases.score)}
    calculator.page.fill("input[name=slider]", "0.07")
    calculator.shows(MCC=mcc[0.07], F1=measure(metrics.f1_score, cases.score >= 0.07))
    best = max(mcc, key=mcc.get)
    calculator.says(f"MCC peaks at {mcc[best]:.4f}, with a threshold of {best}.")
    calculator.press("Use the best threshold")
    calculator.shows(MCC=mcc[best])


def test_a_large_file_gets_its_lesser_score_metrics_on_request(calculator, cases):
    many = pd.concat([cases[["actual", "score"]]] * 251)
    calculator.load(text_of(many))
    calculator.shows(AUC=metrics.roc_auc_score(cases.actual, cases.score))
    expect(calculator.output("DeLong_SE")).to_have_count(0)
    calculator.press("more score metric")
    calculator.shows(DeLong_SE=delong_error(cases.actual, cases.score) / np.sqrt(251))


def test_tied_scores_get_delongs_interval(calculator):
    calculator.load(
        csv(actual="1 1 1 1 1 0 0 0 0 0 0 0", score=".9 .8 .6 .4 .4 .7 .4 .35 .3 .2 .2 .1")
    )
    calculator.shows(AUC=0.885714, average_precision=0.835714, Brier=0.156875, log_loss=0.477151)
    calculator.choose("method", "standard")
    calculator.choose("level", "0.9")
    calculator.shows(AUC_low=0.885714 - NormalDist().inv_cdf(0.95) * 0.098457)


def drawn(calculator, title):
    """A plot's first line and its dots, in the units of its axes, read from the drawing alone."""
    return calculator.root.get_by_role("img", name=title).evaluate(
        """svg => {
          const texts = [...svg.querySelectorAll(":scope > text")];
          const ticks = texts.filter((t) => /^[\\d.]+$/.test(t.textContent));
          const scale = (isY) => {
            const own = ticks.filter((t) => (t.getAttribute("text-anchor") === "end") === isY);
            const [[a, p], [b, q]] = [own[0], own.at(-1)].map((t) =>
              [+t.textContent, isY ? t.getAttribute("y") - 4 : +t.getAttribute("x")]);
            return (at) => a + ((at - p) * (b - a)) / (q - p);
          };
          const [x, y] = [scale(false), scale(true)];
          const path = svg.querySelector(".vg-chart-first path").getAttribute("d");
          return {
            line: [...path.matchAll(/[ML]([\\d.]+) ([\\d.]+)/g)].map(([, a, b]) => [x(a), y(b)]),
            dots: [...svg.querySelectorAll(":scope > circle")].map((c) =>
              [x(c.getAttribute("cx")), y(c.getAttribute("cy"))]),
            labels: texts.map((t) => t.textContent),
          };
        }"""
    )


def assert_same_points(ours, theirs):
    """Each point of either lies within a pixel of one of the other."""
    gaps = np.abs(np.array(ours)[:, None] - np.array(theirs)).max(axis=2)
    assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 0.006


def test_the_plots_are_scikit_learns_and_mark_the_threshold(calculator, cases):
    calculator.load(text_of(cases[["actual", "score"]]))
    calculator.type_number("threshold", 0.3)
    actual, score, called = cases.actual, cases.score, cases.score >= 0.3
    in_use = metrics.recall_score(actual, called)

    roc = drawn(calculator, "ROC curve")
    false, true, _ = metrics.roc_curve(actual, score, drop_intermediate=False)
    assert_same_points(roc["line"], np.c_[false, true])
    assert_same_points(roc["dots"], [[called[actual == 0].mean(), in_use]])
    across = next(label for label in roc["labels"] if label[0].isalpha())
    assert across.startswith("False positive rate")

    stairs = drawn(calculator, "Precision-recall curve")
    precision, recall, _ = metrics.precision_recall_curve(actual, score)
    corners = np.r_[np.c_[recall[:-1], precision[:-1]], np.c_[recall[1:], precision[:-1]]]
    assert_same_points(stairs["line"], corners)
    assert_same_points(stairs["dots"], [[in_use, metrics.precision_score(actual, called)]])

    observed, expected = calibration_curve(actual, score, n_bins=10)
    assert_same_points(drawn(calculator, "Reliability")["line"], np.c_[expected, observed])

    sweep = np.array(drawn(calculator, "Metrics against the threshold")["line"])
    for cut in 0.105, 0.305, 0.705:
        mcc = metrics.matthews_corrcoef(actual, score >= cut)
        assert np.abs(sweep - [cut, mcc]).max(axis=1).min() < 0.006


def test_predicted_classes_lead_until_a_threshold_is_set(calculator, cases):
    names = np.array(["well", "sick"])
    frame = pd.DataFrame(
        {"truth": names[cases.actual], "sick": cases.score, "well": 1 - cases.other}
    )
    frame["predicted"] = names[(cases.score >= 0.8) * 1]
    calculator.load(text_of(frame))
    by_labels = metrics.matthews_corrcoef(frame.truth, frame.predicted)
    calculator.shows(MCC=by_labels, AUC=metrics.roc_auc_score(cases.actual, cases.score))
    calculator.press("Use this threshold")
    calculator.shows(MCC=metrics.matthews_corrcoef(cases.actual, cases.score >= 0.5))
    field = calculator.page.locator("input[name=threshold]")
    for text, cause in [("high", "Type a number"), ("1,500", "decimal mark?")]:
        field.fill(text)
        calculator.says(cause)
        calculator.shows(MCC="")
        expect(field).to_have_value(text)
    field.clear()
    field.press_sequentially("0,7")
    calculator.shows(MCC=metrics.matthews_corrcoef(cases.actual, cases.score >= 0.7))
    calculator.press("Use the predicted classes")
    calculator.choose("positive", "well")
    calculator.shows(MCC=by_labels, AUC=metrics.roc_auc_score(cases.actual, cases.other))


def test_reversed_scores_state_the_rule_that_is_applied(calculator):
    calculator.load(csv(actual="1 1 1 0 0", score=".1 .7 .8 .75 .9"))
    calculator.says("Check the positive class")
    calculator.page.get_by_label("Low scores mean positive").check()
    calculator.says("Positive when 1 − score ≥")
    calculator.type_number("threshold", 0.3)
    rule = "1 − score ≥ 0.3 (score ≤ 0.7)"
    calculator.says(rule)
    assert calculator.counts() == ["2", "1", "0", "2"]
    assert rule in calculator.export("Copy methods sentence")


def test_small_scores_get_their_own_slider_and_a_short_threshold(calculator):
    calculator.load(csv(actual="1 1 0 0", score=".0047123 .0031877 .0024511 .0001"))
    slider = calculator.page.locator("input[name=slider]")
    assert 0.0047123 <= float(slider.get_attribute("max")) < 0.005
    calculator.says("with a threshold of 0.003.")
    calculator.press("Use the best threshold")
    calculator.shows(MCC=1)


def test_a_score_for_each_class_gives_macro_auc(calculator, pets):
    actual, (chances, _) = pets
    frame = pd.DataFrame(chances, columns=[f"prob_{pet}" for pet in PETS]).assign(y=PETS[actual])
    calculator.load(text_of(frame))
    auc = metrics.roc_auc_score(actual, chances, multi_class="ovr")
    calculator.shows(MCC=metrics.matthews_corrcoef(actual, chances.argmax(1)), macro_AUC=auc)
    assert f"macro AUC {auc:.4f}" in run(calculator.export("Copy Python"))
    calculator.choose("positive", "dog")
    calculator.shows(
        MCC=metrics.matthews_corrcoef(actual == 1, chances[:, 1] >= 0.5),
        AUC=metrics.roc_auc_score(actual == 1, chances[:, 1]),
    )


def test_each_group_stands_beside_the_pooled_result(calculator, cases):
    calculator.load(text_of(cases[["actual", "score", "site"]]))
    calculator.choose("group", "site")
    table, values = calculator.root.get_by_role("group", name="By site"), []
    for name, own in [("Pooled", cases), *cases.groupby("site")]:
        called = own.score >= 0.5
        values.append(metrics.matthews_corrcoef(own.actual, called))
        found = called[own.actual == 1]
        ends = interval_text(*proportion_confint(found.sum(), len(found), method="wilson"))
        cells = table.get_by_role("row", name=name).get_by_role("cell")
        auc = metrics.roc_auc_score(own.actual, own.score)
        expect(cells).to_contain_text([str(len(own)), f"{values[-1]:.4f} (", f"{auc:.4f} (", ends])
    chart = calculator.root.locator("svg-chart", has_text="MCC by site")
    heights = [float(dot.get_attribute("cy")) for dot in chart.locator("circle").all()]
    assert np.corrcoef(heights, values[1:])[0, 1] == pytest.approx(-1, abs=1e-3)
    expect(chart).to_contain_text(re.compile(r"east\s*north\s*west"))
    calculator.choose("level", "0.9")
    ends = interval_text(*proportion_confint(found.sum(), len(found), 0.1, method="wilson"))
    expect(table.get_by_role("row", name=name)).to_contain_text(ends)


@pytest.mark.parametrize("files", [1, 2])
def test_two_models(calculator, cases, files):
    calculator.load(text_of(cases[["actual", "score", *(["other"] * (files == 1))]]))
    if files == 1:
        calculator.choose("rival", "other")
    else:
        with calculator.page.expect_file_chooser() as chooser:
            calculator.press("Add a file")
        chooser.value.set_files(as_file(cases[["other", "actual"]].to_csv(sep=";", decimal=",")))
    calculator.type_number("second_threshold", "-")
    expect(calculator.output("difference")).to_have_count(0)
    calculator.type_number("second_threshold", 0.4)
    calculator.choose("level", "0.9")
    first, second = cases.score >= 0.5, cases.other >= 0.4
    a, b = (metrics.matthews_corrcoef(cases.actual, predicted) for predicted in (first, second))
    right = pd.crosstab(first == cases.actual, second == cases.actual).to_numpy()
    low, high = paired_interval(metrics.matthews_corrcoef, 2, [cases.actual, first, second], 0.9)
    areas = [metrics.roc_auc_score(cases.actual, scores) for scores in (cases.score, cases.other)]
    gap, error = areas[0] - areas[1], delong_error(cases.actual, cases.score, cases.other)
    calculator.shows(
        first_MCC=a,
        second_MCC=b,
        difference=a - b,
        difference_low=low,
        difference_high=high,
        McNemar_p=f"{mcnemar(right).pvalue:.1e}".replace("e-0", "e-"),
        second_AUC=areas[1],
        AUC_difference=gap,
        AUC_difference_low=gap - NormalDist().inv_cdf(0.95) * error,
        AUC_p=f"{2 * NormalDist().cdf(-gap / error):.1e}".replace("e-0", "e-"),
    )
    calculator.says(f"right on {right[1, 0]} of the cases, and the second alone on {right[0, 1]}.")
    calculator.says("At the 90% level, the first model has the higher MCC")


def test_two_models_of_three_classes_are_compared_on_any_metric(calculator, pets):
    actual, chances = pets
    columns = [actual, *chances.argmax(2)]
    calculator.load(text_of(pd.DataFrame(PETS[columns].T, columns=["y", "pred_a", "pred_b"])))
    calculator.page.select_option("select[name=compared]", label="Balanced accuracy")
    a, b = (metrics.balanced_accuracy_score(actual, predicted) for predicted in columns[1:])
    low, high = paired_interval(metrics.balanced_accuracy_score, 1, columns, 0.95)
    calculator.shows(difference=a - b, difference_low=low, difference_high=high)
    assert all(f"{end:.4f}" in run(calculator.export("Copy Python")) for end in (low, high))


def test_the_conclusion_claims_no_more_than_the_cases_show(calculator):
    two = {"actual": "1 1 1 0 0 0", "pred_a": "1 1 0 0 0 1", "pred_b": "1 1 1 0 0 1"}
    for columns, conclusion in [
        (two, "do not show which model has the higher MCC"),
        (two | {"pred_b": "0 0 0 0 0 0"}, "an undefined MCC cannot be compared"),
        (two | {"weight": "1 2 1 2 1 2"}, "cannot be tested"),
    ]:
        calculator.load(csv(**columns))
        calculator.says(conclusion)


def run(script, folder=None):
    """What a script prints, with every decimal rounded as the page rounds it: a tie goes up."""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=folder)
    return re.sub(
        r"-?\d+\.\d+(e-\d+)?", lambda number: f"{float(number[0]) * (1 + 1e-12):.4f}", printed
    )


@pytest.mark.parametrize(("copies", "extra"), [(1, "site"), (3, "weight")])
def test_the_python_gives_every_number_shown(calculator, cases, tmp_path, copies, extra):
    frame = pd.concat([cases] * copies).rename(columns={"other": "score_b"})
    calculator.load(text_of(frame[["actual", "score", "score_b", extra]]))
    if extra == "site":
        calculator.choose("group", "site")
        calculator.choose("method", "standard")
        calculator.choose("level", "0.99")
    with calculator.page.expect_download() as download:
        calculator.press("Download the scores as read")
    if copies > 1:
        download.value.save_as(tmp_path / download.value.suggested_filename)
    shown = calculator.root.locator(".vg-tiles output, .vg-details td").all_text_contents()
    numbers = set(re.findall(r"-?\d+\.\d{4}\b", " ".join(shown)))
    printed = run(calculator.export("Copy Python"), tmp_path)
    assert len(numbers) > 15
    assert [number for number in numbers if number not in printed] == []


def test_the_exports_hold_the_scores_and_the_second_model(calculator, cases, review):
    calculator.load(text_of(cases[["actual", "score", "other"]]))
    calculator.choose("rival", "other")
    calculator.choose("level", "0.99")
    areas = [metrics.roc_auc_score(cases.actual, scores) for scores in (cases.score, cases.other)]
    markdown = calculator.export("Copy Markdown")
    assert all(part in markdown for part in ["99%", "McNemar", *(f"{a:.4f}" for a in areas)])
    found, _ = review(markdown)
    assert found.problems == []
    assert len({example.dataset.matrix for example in found.examples}) == 2
    calculator.page.evaluate("window.print = () => {}")
    calculator.press("Print or save as PDF")
    report = calculator.page.locator(".vg-report")
    plots = calculator.root.locator("svg-chart strong").all_text_contents()
    assert "ROC curve" in plots
    expect(report.locator("figure:has(svg) figcaption")).to_have_text(plots)
    for part in "score ≥ 0.5", "other ≥ 0.5", "Software", "this confusion matrix alone":
        expect(report).to_contain_text(part)
    matrices = report.locator("table", has_text="Actual \\ Predicted")
    for at, scores in enumerate([cases.score, cases.other]):
        counts = metrics.confusion_matrix(cases.actual, scores >= 0.5, labels=[1, 0])
        expect(matrices.nth(at).locator("td")).to_have_text([str(n) for n in counts.flat])


def test_each_plot_saves_as_svg(calculator, cases):
    calculator.load(text_of(cases[["actual", "score"]]))
    for title in "Metrics against the threshold", "ROC curve":
        with calculator.page.expect_download() as download:
            calculator.press(f"Save as SVG: {title}")
        drawing = ElementTree.parse(download.value.path()).getroot()
        assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
        assert drawing.get("aria-label").startswith(title)


def test_a_second_model_with_classes_and_scores_uses_both(calculator, cases):
    called = cases.assign(pred=1 * (cases.score >= 0.5), pred_b=1 * (cases.other >= 0.3))
    columns = ["actual", "pred", "score", "pred_b", "other"]
    calculator.load(text_of(called[columns].rename(columns={"other": "score_b"})))
    calculator.shows(
        second_MCC=metrics.matthews_corrcoef(cases.actual, called.pred_b),
        second_AUC=metrics.roc_auc_score(cases.actual, cases.other),
    )
    offered = set(calculator.root.locator("select[name=compared] option").all_inner_texts())
    assert offered >= {"Predicted positive rate", "Recall", "F-beta score (β = 1)"}
    assert not offered & {"Prevalence", "Multiclass MCC", "Positive percent agreement"}
    calculator.press("Use this threshold for the second")
    calculator.shows(second_MCC=metrics.matthews_corrcoef(cases.actual, cases.other >= 0.5))
