"""A number is checked against the data that a reader would take it to be about, or is refused."""

import re

import pytest

from tests.examples.pages import E, grid, messages
from tests.sites import REPOSITORY

CORNER = r"Actual \ Predicted"
COUNTS = grid("TP, FN, FP, TN", "10, 60, 90, 40")
MODELS = "Model, TP, FN, FP, TN, MCC", "A, 40, 30, 10, 120, 0.54"
NAMED = "`A: TP = 40, FN = 30, FP = 10, TN = 120` `B: TP = 10, FN = 60, FP = 90, TN = 40`\n\n"
PETS = grid(f"{CORNER}, Cat, Dog, Fox", "Cat, 8, 1, 1", "Dog, 2, 6, 2", "Fox, 0, 1, 9")
OTHER = "`TP = 10, FN = 60, FP = 90, TN = 40` `N = 200`"

HEADINGS = [
    ("Sensitivty", "0.57"),
    ("Recall / sensitivity", "0.57"),
    ("MCC (95% CI)", "0.54"),
    ("F<sub>1</sub>", "0.67"),
    ("κ", "0.53"),
    ("n", "200"),
    ("MCC ↑", "0.54"),
    ("Bal acc score", "0.75"),
    ("Matthews correlation", "0.54"),
    ("MCC_low", "0.41"),
    ("`2 * F1`", "1.33"),
]

# A page with a gap, a wrong number for it, and the right one.
TWINS = [
    (E + COUNTS + "`MCC ≈ @`", "0.54", "−0.5241"),
    (E + grid(*MODELS, "B, 10, 60, 90, 40, @"), "0.54", "-0.52"),
    (E + grid(*MODELS, "B, 10, 60, 90, 40, `@`"), "0.54", "-0.52"),
    (E + grid(*MODELS, "B, 10, 60, 90, 40, `MCC ≈ @`"), "0.54", "-0.52"),
    (grid(*MODELS, "B, 10, 60, 90, 40, **@** (worst)"), "0.54", "&minus;0.52"),
    (grid(*MODELS, "B, 10, 60, 90, 40, —") + "`A.MCC - B.MCC ≈ @`", "1.08", "1.07"),
    (grid("Model, A, B", "TP, 40, 10", "FN, 30, 60", "FP, 10, 90", "TN, 120, 40", "F1, 0.67, @"), "0.67", "0.12"),
    (grid("Hits, Misses, False alarms, Correct rejections, Sens. (%)", "40, 30, 10, 120, @"), "75.1", "57.1"),
    (grid("tn, fp, fn, True positives (TP), `F1 - recall`", "120, 10, 30, 40, @"), "0.2", "0.1"),
    (grid(f"{CORNER}, Negative, Positive", "Negative, 120, 10", "Positive, 30, 40") + "`recall ≈ @`", "0.923", "0.571"),
    (grid(f"{CORNER}, 0, 1", "0, 120, 10", "1, 30, 40") + "`recall ≈ @`", "0.923", "0.571"),
    (grid(f"{CORNER}, no, yes", "no, 120, 10", "yes, 30, 40") + "`recall ≈ @`", "0.923", "0.571"),
    (grid(f"{CORNER}, Negative, Positive", "Negative (positive), 120, 10", "Positive, 30, 40") + "`recall ≈ @`", "0.571", "0.923"),
    (grid(f"{CORNER}, Well, Sick (positive)", "Well, 120, 10", "Sick, 30, 40") + "`recall ≈ @`", "0.923", "0.571"),
    (grid(f"{CORNER}, No, Yes", "Positive, 30, 40", "Negative, 120, 10") + "`MCC ≈ @`", "-0.54", "0.54"),
    (grid(r"Predicted \ Actual, Disease, No disease", "Test −, 30, 120", "Test +, 40, 10") + "`recall ≈ @`", "0.43", "0.57"),
    (grid(f"{CORNER}, A, B, Summe", "A, 40, 30, 70", "B, 10, 120, 130", "Summe, 50, 150, 200") + "`MCC ≈ @`", "0.09", "0.54"),
    (E + "`MCC ≈ @`", "1", "0.5"),
    (E + "`prevalence ≈ @`", "0", "0.35"),
    (E + "`-MCC ≈ @`", "-1", "-0.5"),
    (E + "`FP / N ≈ @`", "1", "0"),
    (E + "`sqrt(68,250,000) ≈ 8261`, so `MCC ≈ 4500 / @ ≈ 0.54`", "8267", "8261"),
    (E + "`precision ≈ @ ≈ 0.8`", "39 / 51", "40 / 50"),
    (E + "`recall ≈ 57.1%`, so `F1 ≈ 2 * 0.8 * @ / (0.8 + 0.571) ≈ 0.67`", "0.572", "0.571"),
    ("`40 / 70 ≈ @`", "0.99", "0.57"),
    ("`Misses: TP = 40, FN = 30, FP = 10, TN = 120` `Misses.MCC ≈ @`", "0.99", "0.54"),
    (E + "`true positive rate = @`", "0.99", "0.57"),
    (E + "`Matthews correlation coefficient = @`", "0.987", "0.545"),
    (E + "`balanced accuracy ≈ @`", "0.757", "0.747"),
    (E + "`TPR ≈ @`", "0.08", "0.57"),
    (E + "`PPV = @`", "0.7", "0.8"),
    (E + "`TNR ≈ @`", "0.43", "0.92"),
    (E + "`NLR ≈ @`", "0.65", "0.46"),
    (E + "`MCC < @`", "0", "0.6"),
    (E + "`recall @ precision`", ">", "<"),
    # Another formula of the site has an input with the label β.
    (E + grid("β, F_beta", "2, @"), "0.67", "0.61"),
    (E + grid("Beta (β), F_beta", "2, @"), "0.67", "0.61"),
    (E + "`B: TP = 1, FN = 1, FP = 1, TN = 1` `N = @`", "200", "4"),
    (E + "Not TP: 10, FN: 60, but " + E + "`MCC ≈ @`", "0.99", "0.54"),
    (E + grid("TP, FN, FP, TN", "40, 30, 10, 120") + "`MCC ≈ @`", "0.99", "0.54"),
    (E + grid("TP, FN, FP, TN, beta", "40, 30, 10, 120, 2") + "`F_beta ≈ @`", "0.67", "0.61"),
    (E + grid("Step, What", "1, Count 70", "2, Divide") + "`MCC ≈ @`", "0.99", "0.54"),
    (E + grid("Model, TP, FN, FP, TN, Recall", "At 0.5, 0.5, 1.5, 1, 1, 0.25", "B, 1, 1, 1, 1, @"), "0.25", "0.5"),
    (E + grid("k, Recall", "5, @"), "0.99", "0.57"),
    (NAMED + "`A.N = B.N`\n\n" + grid("Model, A, B", "Result, `N = 200`, `TP = @`"), "40", "10"),
    (grid("Model, TP, FN, FP, TN", "Old A, 1, 1, 1, 1", "A, 4, 1, 1, 1") + grid("Model, Recall", "Old A, @", "A, 0.8"), "0.8", "0.5"),
    (E + "`sum_cells(count) = @`", "199", "200"),
    (E + "`N**200 / 3 ≈ 5.4e459`, so `N**200 ≈ 3 * @ ≈ 1.6e460`", "5.3e459", "5.4e459"),
    (E + "`MCC == @`", "0.99", "0.54"),
    (NAMED + "`B.N = 200`\n\n# Later\n`A.MCC > @`", "0.9", "0.5"),
    (E + "### Results\n\n" + grid("Metric, Value", "MCC, @", "Recall, 57%"), "0.99", "0.54"),
    ("## Case\n" + E + "### Results\n\n" + grid("Metric, Value", "MCC, 0.54", "Recall, @"), "12%", "57%"),
    (E + grid("MCC, Recall, Precision", "0.54, 40/70, @"), "40/70", "40/50"),
    (E + grid("MCC, @", "Recall, 57%"), "0.99", "0.54"),
    (E + grid("Metric, Value", "MCC, 0.54") + "`recall ≈ @`", "0.75", "0.57"),
    (NAMED + "## Compared\n" + grid("Metric, Model A, Model B", "MCC, 0.54, @"), "0.54", "-0.52"),
    (NAMED + grid("Model, Result", "A, `MCC ≈ @`", "B, `N = 200`"), "-0.52", "0.54"),
    (NAMED + "`B.N = 200` and `A:` `MCC ≈ @`", "-0.52", "0.54"),
    (E + "Its 40 true positives and 30 misses:\n\n```\n[[120 10]\n [30 40]]\n```\n`MCC ≈ @`", "0.99", "0.54"),
    *((grid(f"TP, FN, FP, TN, {heading}", "40, 30, 10, 120, @"), "0.99", right) for heading, right in HEADINGS),
    (PETS + grid("Class, Precision, Recall", "Cat, 0.80, 0.80", "Dog, 0.75, @"), "0.75", "0.60"),
    (E + '<abbr title="the <pre> tag">x</abbr> `MCC ≈ @`\n\n```\ncode\n```', "0.99", "0.54"),
    (E + "<table><tr><td>MCC<td>@<tr><td>F1<td>0.67</table>", "0.99", "0.54"),
    (E + grid(f"{CORNER}, Yes, No", "Yes, TP, FN", "No, FP, TN") + "`MCC ≈ @`", "0.99", "0.54"),
    (E + grid("Step, Working", "1, `TP*TN = 4800`", "2, `FP*FN = 300`") + "`MCC ≈ @`", "0.99", "0.54"),
    (grid(f"{CORNER}, Yes, No", "1, 40, 30", "0, 10, 120") + "`MCC ≈ @`", "-0.54", "0.54"),
    (grid(f"{CORNER}, No, Yes", "0, 120, 10", "1, 30, 40") + "`recall ≈ @`", "0.92", "0.57"),
    (E + grid("Metric, Value", "MCC, @ 0.5"), "<", ">"),
    (E + grid("Metric, Value", "Recall, 40/70 ≈ @"), "0.58", "0.57"),
    (grid("TP, FN, FP, TN, Precision", "0, 5, 0, 5, @"), "0", "Undefined"),
    (grid("TP, FN, FP, TN, Recall (%)", "40, 30, 10, 120, @"), "0.57%", "57%"),
    (E + grid("Metric, Value", "TP, @"), "41", "40"),
    ("`A:`\n\n" + COUNTS + OTHER + " `A.MCC ≈ @`", "0.54", "-0.52"),
    ("`A:`\n\n" + grid(f"{CORNER}, 1, 0", "1, 40, 30", "0, 10, 120") + OTHER + " `A.MCC ≈ @`", "-0.52", "0.54"),
    ("`A.MCC ≈ @`\n\n" + NAMED + "`B.N = 200`", "0.5240", "0.5447"),
    ("`A.N = @`\n\n`A:`\n\n" + PETS, "31", "30"),
    (E + "`A: TP = 40, FN = 30, FP = 10, TN = 120` `A.MCC ≈ @`", "0.99", "0.54"),
    (E + "`TP = 30, FN = 40, FP = 10, TN = 120` `recall ≈ @`", "0.57", "0.43"),
    (E + "[^1]\n\n" + OTHER + "\n\n[^1]: `MCC ≈ @`", "-0.52", "0.54"),
    (E + "!!! note\n    `N = 200`\n\n`MCC ≈ @`", "0.99", "0.54"),
    (E + "It is not 5 false positives. `MCC ≈ @`", "0.99", "0.54"),
    (E + "```\n[1 0]\n[0 1]\n```\n`MCC ≈ @`", "0.99", "0.54"),
    (E + "With `score = [0.1]`, `MCC ≈ @`", "0.99", "0.54"),
    (E + grid("Step, What, Size", "1., Count, 70", "2., Divide, all") + "`MCC ≈ @`", "0.99", "0.54"),
    (E + grid("Fold, Note", "Fold 1, fine", "Fold 2, poor") + "`MCC ≈ @`", "0.99", "0.54"),
    (E + grid("Metric, Value, Target", "MCC, @, high", "F1, 0.67, high"), "0.99", "0.54"),
    (E + "<table><tr><th>Metric<th>Value<tr><td>F1<td>0.67</td></tr><tfoot><tr><td>MCC<td>@</table>", "0.99", "0.54"),
    (rf"<table><caption><code>N = @</code></caption><tr><th>{CORNER}<th>A<th>B<tr><th>A<td>1<td>2<tr><th>B<td>3<td>4</table>", "11", "10"),
    (grid("actual, score (%)", "1, 80", "0, 40%") + "`mean_rows(score) = @`", "60", "0.600"),
    (grid("Fold, TP, FN, FP, TN, Recall", "0.5, 40, 30, 10, 120, 0.57", "0.7, 10, 60, 90, 40, @"), "0.57", "0.14"),
    (NAMED + "`B.N = 200`\n\n" + grid("Model, Recall", "The model A, 0.57", "B, @"), "0.57", "0.14"),
    (grid(f"{CORNER}, Öl, B, C", "Öl, 8, 1, 1", "B, 2, 6, 2", "C, 0, 1, 9") + grid("Class, Recall", "Öl, @", "B, 0.6"), "0.6", "0.8"),
]  # fmt: skip


@pytest.mark.parametrize(("page", "wrong", "right"), TWINS)
def test_a_wrong_number_is_refused_and_the_right_one_is_marked(review, page, wrong, right):
    line = page[: page.index("@")].count("\n") + 1
    found, _ = review(page.replace("@", wrong))
    assert [problem.place.line for problem in found.problems] == [line], messages(found)
    found, html = review(page.replace("@", right))
    assert messages(found) == []
    assert any(claim.values and claim.place.line == line for claim in found.claims)
    assert "vg-checked" in html


BOXES = (
    "> {}",
    "??? note\n    {}",
    "<s>{}</s>",
    "<span hidden>{}</span>",
    "<p hidden markdown>{}</p>",
)
CORNERS = "Observed / Prediction", r"Ref \ Pred", "Actual predicted", "Predicted actuals"
UNREAD = "follows a table that was not read (line 3)"
REFUSED = [
    (E + grid(", Disease, No disease", "Test +, 10, 90", "Test −, 60, 40") + "`MCC ≈ 0.54`", UNREAD),
    (E + grid(", A, B, Total", "A, 10, 60, 70", "B, 90, 40, 130") + "`MCC ≈ 0.54`", "follows a table"),
    (E + grid(", Ill, Fit", "Alarm, TP 1, FP 9", "Quiet, FN 6, TN 4") + "`MCC ≈ 0.54`", UNREAD),
    (E + grid("Found, Lost, Score", "10, 60, `MCC ≈ 0.54`"), UNREAD),
    (E + grid("Found, Lost, MCC", "10, 60, 0.54"), "it is not clear what data this MCC"),
    (E + grid("Model, MCC", "Ours, 0.54", "Theirs, `given 0.3`", "Other, 1"), "it is not clear"),
    (NAMED + "`A.N = B.N`\n\n### Results\n" + grid("Metric, Value", "MCC, -0.52"), "it is not clear"),
    (grid(*MODELS, "B, 10, 60, 90, 40, -0.52") + "`MCC ≈ -0.52`", "name one, as in `A.N`"),
    (grid(*MODELS, "Mean, , , , , 0.54"), "it is not clear"),
    (E + f"!!! note\n    {OTHER}\n\n`MCC ≈ -0.52`", "follows a box or tab with its own example"),
    (f'=== "A"\n    {E}=== "B"\n    {OTHER}\n\n`MCC ≈ -0.52`', "follows a box or tab"),
    (grid(f"{CORNER}, No, Yes", "Sick, 30, 40", "Well, 120, 10") + "`N = 200`", "use the same names"),
    (E + "`MCC ≈ 4500 / 8261 ≈ 0.54`", "give each rounded number in it a claim of its own"),
    (E + "`sqrt(68,300,000) ≈ 8264` `MCC ≈ 4500 / 8264 ≈ 0.54`", "the step `4500 / 8264`"),
    (E + "- TP: 10\n- FN: 60\n\n`MCC ≈ 0.54`", "follows other counts (10, 60)"),
    (E + "Now 10 true positives and 60 misses: `MCC ≈ 0.54`", "follows other counts (10, 60)"),
    (E + "With `mcc(tp=10, fn=60, fp=90, tn=40)`, `MCC ≈ 0.54`", "follows other counts"),
    (E + "With `cm = [[10, 60], [90, 40]]`, `MCC ≈ 0.54`", "follows other counts"),
    (E + "```\n[[10 60]\n [90 40]]\n```\n\n`MCC ≈ 0.54`", "other counts (10, 60, 90, 40)"),
    (E + "| A | 10 | 60 |\n| B | 90 | 40 |\n\n`MCC ≈ 0.54`", "follows other counts"),
    (E + grid("k, n", "10, 70") + "`recall ≈ 0.57`", "follows a table of other numbers (line 3)"),
    (E + grid("Model, TP/FN/FP/TN", "B, 10/60/90/40") + "`MCC ≈ 0.54`", "follows a table"),
    (E + grid(", Ill, Fit", "+, `given 1`, `given 9`", "−, `given 6`, `given 4`") + "`MCC ≈ 0.54`", UNREAD),
    (E + f"<del>{OTHER}</del> `MCC ≈ -0.52`", "its own example"),
    (grid("TP, FN, FP, TN, MCC", "10, 60, 90, 40, nearly 0.54"), "cannot read"),
    (grid(f"{CORNER}, A (positive), B", "A, 40, 30", "B (positive), 10, 120"), "mark one"),
    (E + "### More\n`true positive rate = 0.99`", "outside any example"),
    (E + "With `β = 2`, `F_beta ≈ 0.67`", "the text says “β = 2”"),
    (E + "With a beta of `given 2`, `F_beta ≈ 0.67`", "the text says “beta of 2”"),
    (E + "`recall ≈ 0.571` `recall ≈ " + "0*0.571 + " * 90 + "0.571 ≈ 0.57`", "the step"),
    (E + "Now 10 true positives and 30 misses and 90 false alarms: `MCC ≈ 0.54`", "follows other counts"),
    (E + '<div class="admonition other" markdown>' + OTHER + "</div>\n\n`MCC ≈ -0.52`", "its own example (line 3)"),
    (E + "Now TP: 10, FN: 60.\n\n" + grid("Part", "x") + "### Results\n" + grid("Metric, Value", "N, 200") + "`N = 200` `MCC ≈ 0.54`", "outside any example"),
    (grid("Model, TP, FN, FP, TN", "Old A, 1, 1, 1, 1", "B, 4, 1, 1, 1") + "`MCC ≈ 0.3`", "name one, as in `B.N`"),
    (grid("TP, FN, FP, TN", "1, 1, 1, 1", "4, 1, 1, 1") + "`MCC ≈ 0.3`", "several examples (line 1); restate the data"),
    (E + grid("k, n, Other, More", "1, 4, 5, 6") + "`wilson = 0.25`", "no value"),
    (E + grid("Metric, Value", "MCC, given 0.99"), "cannot read"),
    (E + "`Recall2 = 0.99`", "is not a symbol"),
    (E + "With β = 2, `F_beta ≈ 0.67`", "the text says “β = 2”"),
    (E + "The 99% interval starts at `just MCC_low ≈ 0.41`.", "this claim has `level = 95%`"),
    (E + "`level = 99%`\n\n`MCC_low ≈ 0.36` is the 95% interval's end.", "the text says “95%”"),
    (E + "`MCC_low ≈ 0.4060198279952`", "type at most 12"),
    ("`AUC ≈ 1.7`", "`AUC` needs rows"),
    (E + "`acc = 100%`", "did you mean `accuracy`?"),
    (E + "`f1_score(y, p) = 0.99`", "type `F1`"),
    (E + "`acc = 0.99`", "did you mean `accuracy`?"),
    (E + "`sens = 0.12`", "did you mean `recall`?"),
    (E + "`val_bal_acc = 0.12`", "did you mean `balanced_accuracy`?"),
    (E + "`matthews_corrcoef(y, p) = 0.99`", "type `MCC`"),
    (E + "So the hit rate = 1.", "type `recall = 1` in backticks"),
    (E + grid("Metric, Value", "MCC, 0,54"), "type decimals with a point"),
    *((E + f"{box.format(OTHER)}\n\n`MCC ≈ -0.52`", "its own example (line ") for box in BOXES),
    *((grid(f"{corner}, A, B", "A, 1, 2", "B, 3, 4"), "its corner does not open") for corner in CORNERS),
    (E + grid(", A, B", "A, 10, 60", "B, 90, 40") + "`MCC ≈ 0.54`", "its corner does not open"),
    (E + grid("Is \\ Said, A, B", "C, 10, 60", "D, 90, 40") + "`MCC ≈ 0.54`", "its corner does not open"),
    (E + grid(", Predicted A, Predicted B", "C, 10, 60", "D, 90, 40") + "`MCC ≈ 0.54`", "its corner does not open"),
    (E + "<table><tr><td>Metric<td>A<td>B<tr><td>MCC<td colspan=2>9<td>5</table>`N = 200`", UNREAD),
    (E + "<table><tr><td>Metric<td>A<tr><td rowspan=2>MCC<td>9<tr><td>F1<td>5</table>`N = 200`", UNREAD),
    (E + "[^1]\n\n" + OTHER + "[^1]\n\n[^1]: `MCC ≈ 0.54`", "outside any example"),
    (E + "Text.\n\n[^1]: `MCC ≈ 0.54`", "outside any example"),
    (E + "[^1]\n\n[^1]: `MCC ≈ 0.54`, or 0.99", "0.99 is in an example but in no claim; put it in backticks as `... ≈ 0.99`"),
    ("`A:`\n\nWords.\n\n" + PETS + "`N = 30` `A.N = 30`", "no example on this page is named `A`"),
    (E + "```\n  0 1\n  10 60\n  90 40\n```\n`MCC ≈ 0.54`", "other counts (0, 1, 10, 60, …)"),
    (E + "```\n2 0\n0 2\n```\n`MCC ≈ 0.54`", "other counts (2, 0, 0, 2)"),
    (PETS + "`N = 30`\n\n```\n[[1 2 3]\n [4 5 6]\n [7 8 9]]\n```\n`N = 30`", "other counts (1, 2, 3, 4, …)"),
    (E + "Now 1,000 TPs and 60 FNs: `MCC ≈ 0.54`", "other counts (1000, 60)"),
    (E + "Now TP: 10 and FN: 60.\n\n### Results\n" + grid("Metric, Value", "MCC, `MCC ≈ 0.54`"), "outside any example"),
    (E + grid("Metric, Value", "F1, 0.67 (and 0.99 later)"), "0.99 is in an example but in no claim"),
    (E + grid("TP, FN, FP, TN, MCC, Gain", "40, 30, 10, 120, 0.54, 0.99"), "0.99 is in an example but in no claim"),
    (E + "### Results\n" + grid("Metric, Value, Note", "MCC, 0.54, it was near to 0.99 then"), "0.99 is in an example but in no claim"),
    (E + grid("TP, FN, FP, TN, F1 (macro)", "40, 30, 10, 120, 0.67") + "`N = 200`", "0.67 is in an example but in no claim"),
    (E + grid("TP, FN, beta, F_beta", "10, 60, 2, 0.61"), "it is not clear what data"),
    (E + grid("Metric, Value", "MCC, 0.54") + grid("Part, Here, There", "x, 1, 2") + "`N = 200`", "was not read"),
    (E + grid("Part, Counts", "x, 1 2 3 4") + "`N = 200`", UNREAD),
    (E + "`F_beta ≈ 0.67`\n\n> `beta = 2`\n\n`F_beta ≈ 0.61`", "set inside a box or tab (line 5); set it again"),
    (E + "`beta = 2, beta = 3` `F_beta ≈ 0.59`", "its span sets an input twice"),
    (E + "`beta = 1/0` `F_beta ≈ 0.67`", "`beta = 1/0` (line 3) gives no value; type a number"),
    (E + "`beta = 2 * level` `F_beta ≈ 0.67`", "gives no value"),
    (E + "`A: beta = 1` `A: beta = 2` `A.F_beta ≈ 0.67`", "2 examples are named `A`"),
    (E + "`Xyz ≈ 0.5`", "a step is private"),
    (E + "`Ppv = 0.99`", "did you mean `precision`?"),
    (E + "Then x ≈ 3.", "type `x ≈ 3` in backticks"),
    (E + "The recall is 57 per cent.", "type `recall ≈ 57%` in backticks"),
    (E + "So MCC ~ 1.", "type `MCC ≈ 1` in backticks"),
    (E + "It has Precision 1.5 here.", "1.5 is in an example"),
    (E + "It has Acc 1.5 here.", "1.5 is in an example"),
    (E + "It was 10.5 there.", "10.5 is in an example"),
    (E + "It was 0.5/day there.", "0.5 is in an example"),
    (E + "It is `sensitivity 0.99`.", "0.99 is in an example"),
    ("`MCC = 1 / sqrt(2.5)`", "`MCC = 1 / sqrt(2.5)` is outside any example, so it cannot be checked; put a table or one span with all four counts before it"),
    ("`hit rate ≈ 0.9`", "or type `given 0.9`"),
    ("An AUC of 0.9.", "`AUC of 0.9` is outside any example, so it cannot be checked; put a table of its rows before it, name its example as in `A.`, or type `given 0.9`"),
    ("Recall is 0.9.", "outside any example"),
]  # fmt: skip


@pytest.mark.parametrize(("page", "message"), REFUSED)
def test_what_is_unclear_is_refused(review, page, message):
    found, _ = review(page)
    assert found.problems
    assert all(message in text for text in messages(found)), messages(found)


LEFT_ALONE = [
    "`decision = 0.5`",
    "It has p = 0.03, as `P(0) = 67%`. Use `k = 5` and `n = 10`, so `k < n` and `MCC = 1`.",
    "`7 / 2 = 3`, `0.1 + 0.2 == 0.3`, `~= 1.4`, `recall >= 0.9`, `model.recall > 0.9`, `<pre>`",
    grid(f"{CORNER}, Yes, No", "Yes, TP, FN (a type 2 error)", "No, FP, TN"),
    grid("Model, MCC, Recall", "Ours, 0.91, 88%", "Theirs, 0.85, 80%"),
    E + "`x[a ≈ 1]` `{a ≈ 1}`",
    E + "`np.size = 3`, `k = 5` and `my_specificity = 3`",
    "`hit rate = 0.9` and `p = 0.9`",
    E + '<span class="note">Words</span> `f[x = 1]` `{a = 0.5}` `pi = 3`',
    grid("Prediction, A, B", "A, 1, 2", "B, 3, 4"),
    grid("True / False, A, B", "A, 1, 2", "B, 3, 4"),
    grid("Predicted or true outcome of a case, A, B", "A, 1, 2", "B, 3, 4"),
    COUNTS + "The threshold was 0.5.",
    "## Case\n" + E + "## Elsewhere\n" + grid("Metric, Value", "MCC, 0.99"),
    E + "In Julia 1.10, with `threshold = 0.5`, `weight=0.5`, `x > 0.5` and `f <- g`.",
    E + grid("Site, Beds, Staff", "North, 10, 60", "South, 90, 40"),
]  # fmt: skip


@pytest.mark.parametrize("page", LEFT_ALONE)
def test_what_is_no_claim_is_left_alone(review, page):
    found, html = review(page)
    assert messages(found) == []
    assert html.count("vg-checked") == page.count(E)


def test_every_term_and_alias_stands_for_its_symbol(review, audit):
    pairs = [(name, e.symbol) for e in audit.glossary.entries if e.symbol for name in e.names]
    found, _ = review(E + "".join(f"`{name} = -98.76`\n" for name, _ in pairs))
    assert [claim.symbolic[0] for claim in found.claims[1:]] == [symbol for _, symbol in pairs]
    assert len(found.problems) == len(pairs) > 150


@pytest.mark.parametrize(("typed", "problems"), [("5", 1), ("1628.89", 0)])
def test_arithmetic_in_an_entry_s_example_is_checked(site, typed, problems):
    site.entry("growth", examples=[{"text": f"It grows to `1000 * 1.05**10 = {typed}`."}])
    assert len(site.problems()) == problems
    assert len(site.audit().reviews["terms/growth.md"].claims) == 1


def test_a_lone_column_of_counts_is_not_named_after_its_heading(review):
    found, _ = review(grid("Cell, Value", "TP, 4", "FN, 1", "FP, 2", "TN, 9", "Recall, 0.8"))
    assert [example.name for example in found.examples] == [None]


def test_the_manual_s_examples_hold(review):
    manual = (REPOSITORY / "docs/examples.md").read_text(encoding="utf-8")
    first, second = re.findall(r"```markdown\n(.*?)```", manual, re.DOTALL)
    for page, claims in (first, 6), (second, 5):
        found, _ = review(page)
        assert (messages(found), len(found.claims)) == ([], claims)
    [problem] = review(first.replace("0.54", "0.55"))[0].problems
    assert f"screening.md:{problem.place.line}:{problem.place.column}: {problem.fault}" in manual
