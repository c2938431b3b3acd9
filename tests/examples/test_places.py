"""A problem is placed where its fault was typed. `@` stands just before each such place."""

import pytest

from tests.examples.pages import E, grid

WRONG = "`@MCC ≈ 0.99`"


@pytest.mark.parametrize(
    "page",
    [
        f"{E}{WRONG} and {WRONG} {WRONG}",
        f"{E}`@MCC ≈\n0.99` and {WRONG}",
        f"{E}`` @MCC ≈ 0.99 `` and `` @MCC ≈ 0.99 ``",
        f"{E}<!-- `MCC ≈ 0.99`\n--> {WRONG}",
        f"{E}~~~\n`MCC ≈ 0.99`\n~~~\n\n{WRONG}",
        f"{E}```\nMCC 0.99\n`MCC ≈ 0.99`\n```\n\n{WRONG}",
        f"{E}<code>@MCC &asymp; 0.99</code>",
        f"{E}`@N = {'1 + ' * 60}1\n+ 1` {WRONG}",
        f"{E}It is @0.5,\nand again @0.5, or `given 0.5`, or `@0.5`.",
        f"{E}@0.5 it is.\n\n# Next\n0.5\n\n{E}And @0.5",
        "It was 50% off, 50% off.\n\nIt has a recall of @50%, 50% and a recall of @50%.",
        f"{E}`@just MCC > 0.5`",
        f'{E}<span class="@vg-checked">9</span>',
        "Words.\n\n`@TP = 1, FN = 1, FP = 1, TN = 1`",
        "Words.\n\n`@TP = 1, FN = 1, FP = 1, TN = x`",
        "`A: TP = 1, FN = 1, FP = 1, TN = 1` `N = 4` `@A: TP = 2, FN = 1, FP = 1, TN = 1` `N = 5`",
        "Words.\n\n" + grid(r"@Actual \ Predicted, A, B", "A, 1, 2", "B, 3, 4"),
        grid("TP, FN, FP, TN, Recall, F1", "1, 1, 1, 1, @1, @1", "1, 1, 1, 1, 0.5, **@1**"),
        grid("Note, TP, FN, FP, TN, Recall", "1 of them, 1, 1, 1, 1, ≈ @1", "1, 1, 1, 1, 1, `@1`"),
        E + grid("Model, MCC", "@0.5 a, @0.5", "b, @0.5"),
    ],
)
def test_places(review, page):
    lines = page.split("\n")
    expected = [
        (number, len(line[:index].replace("@", "")) + 1)
        for number, line in enumerate(lines, 1)
        for index, character in enumerate(line)
        if character == "@"
    ]
    found, _ = review(page.replace("@", ""))
    assert sorted((p.place.line, p.place.column) for p in found.problems) == expected
