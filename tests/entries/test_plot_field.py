"""What the build says of a plot that cannot be drawn."""

import pytest

from mcc_core.entries.load import load_glossary
from mcc_core.entries.plot_reader import read_plots

GROWTH = """\
formula:
  symbol: growth
  expression: (1 + rate)**years
  inputs: {rate: {range: [0, 1], unit: "%", description: Interest}, years: {range: [0, null]}}
"""
SHARE = "formula: {symbol: share, expression: TP / N}\n"


def plots_of(site, plot, formula=GROWTH):
    site.write("glossary/other.yml", "term: Other\ndefinition: A.\n" + SHARE)
    site.write("glossary/a.yml", f"term: Growth\ndefinition: A.\nplot: {plot}\n{formula}")
    glossary = load_glossary(site.root / "glossary")
    assert glossary.problems == []
    return read_plots(glossary, {})


def test_a_plot_takes_its_words_and_range_from_the_formula(site):
    plot = plots_of(site, "{x: rate}")[0]["a"]
    assert (plot.title, plot.x.unit, plot.range) == ("Growth against interest", "%", (0, 1))


@pytest.mark.parametrize(
    ("plot", "formula", "at", "message"),
    [
        ("{x: yaers}", GROWTH, "yaers", "did you mean `years`"),
        ("{x: years}", GROWTH, "years", "has an open range; add `range: [low, high]`"),
        ("{x: years, range: [5, 1]}", GROWTH, "[5", "the range is empty"),
        ("{x: rate, range: [0, 2]}", GROWTH, "[0", "goes past the range that `rate` declares"),
        ("{x: rate, log: true}", GROWTH, "rate", "a log scale cannot reach 0"),
        ("{x: rate, y: years}", GROWTH, "rate", "nothing under `y` depends on `rate`"),
        ("{x: rate, y: [growth, share_low]}", GROWTH, "share_low", "only a claim can use"),
        ("{x: rate, summary: share}", GROWTH, "share", "remove `summary`"),
        ("{x: rate, y: growth * share}", GROWTH, "{", "takes a confusion matrix but `growth`"),
        ("{x: share}", "", "{", "has no formula to plot"),
        ("{x: share, y: TP}", "", "share", "cannot be swept; use an input, or add `over:"),
        ("{x: share, y: TP, over: bins}", "", "share", "but a bin holds rows"),
        ("{x: FP, y: TP, over: thresholds, log: true}", "", "true", "remove `log`"),
        ("{x: FP, y: change(TP), over: thresholds}", "", "change", "directly inside"),
        ("{x: FP, y: TP, over: thresholds, summary: shar}", "", "shar", "did you mean `share`"),
        ("{x: FP, y: TP, over: thresholds, summary: share}", "", "{", "the plot takes rows"),
    ],
)
def test_a_plot_that_cannot_be_drawn(site, plot, formula, at, message):
    plots, [problem] = plots_of(site, plot, formula)
    assert message in str(problem)
    assert problem.place.source_line[problem.place.column - 1 :].startswith(at)
    assert (problem.place.line, plots) == (3, {})
