"""An entry's `calculator` field: what is refused, and where."""

import pytest

from mcc_core.formulas.arithmetic import Undefined
from mcc_core.formulas.tree import Name

SHIFT = {
    "TP": "target*TP/(TP+FN)",
    "FN": "target*FN/(TP+FN)",
    "FP": "(1-target)/2",
    "TN": "(1-target)/2",
}
SHARE = "(TP + FN) / N"


@pytest.fixture
def problems(site):
    def found(expression, calculator):
        site.metric("right", "sum(TP) / N")
        site.metric("own", expression, calculator=calculator)
        site.replace("glossary/own.yml", "  symbol: own", "  range: [0, 1]\n  symbol: own")
        return site.audit().problems

    return found


@pytest.mark.parametrize(
    ("expression", "calculator"),
    [
        (SHARE, {"reading": {"when": "own > right", "say": "It is {own - right} above."}}),
        (SHARE, {"flatters": [{"when": ["own > 0.5", "TP >= 1"], "say": "Common."}]}),
        (SHARE, {"set_to": SHIFT}),
        ("(TP/(TP+FN) + TN/(TN+FP)) / 2", {"guessing": 0.5}),
        ("(FP + FN) / N", {"repeats": "1 - right"}),
    ],
)
def test_what_is_true_passes(problems, expression, calculator):
    assert problems(expression, calculator) == []


@pytest.mark.parametrize(
    ("expression", "calculator", "at", "message"),
    [
        (
            SHARE,
            {"reading": {"when": "own > rihgt", "say": "So."}},
            "rihgt",
            "did you mean `right`?",
        ),
        (SHARE, {"reading": {"when": "own + 1", "say": "So."}}, "own + 1", "compare two values"),
        (SHARE, {"reading": {"say": "It is {own +}."}}, "own +", "cannot read"),
        (SHARE, {"reading": {"say": "It is {own."}}, "It is", "the braces do not pair up"),
        (SHARE, {"reading": {"say": "From {own_low}."}}, "own_low", "only in a claim"),
        (SHARE, {"reading": {"say": "At {level}."}}, "level", "the calculator of `own` lacks"),
        (
            SHARE,
            {"reading": {"say": "Of {sum_rows(score)}."}},
            "sum_rows",
            "the calculator of `own` lacks",
        ),
        (SHARE, {"reading": {"wen": "own > 0", "say": "So."}}, "wen", "`when`"),
        (SHARE, {"guessing": 0.5}, "0.5", "`own` is 0 on TP = 0, FN = 0, FP = 0, TN = 1"),
        ("mean(TP/(TP+FN))", {"guessing": 0.5}, "0.5", "independent of the truth"),
        (SHARE, {"repeats": "right"}, "right", "`right` is 1 but `own` is 0 on TP = 0"),
        (SHARE, {"repeats": "(TP + FN) / N"}, "(TP", "one other metric"),
        (SHARE, {"set_to": SHIFT | {"TN": "1 - target"}}, "TP", "these cells make `own`"),
        (SHARE, {"set_to": SHIFT | {"TN": "target - 1"}}, "TP", "a cell is negative"),
    ],
)
def test_what_is_wrong_is_refused_at_its_place(problems, expression, calculator, at, message):
    [problem] = problems(expression, calculator)
    assert message in str(problem)
    assert problem.place.path == "glossary/own.yml"
    assert problem.place.source_line[problem.place.column - 1 :].startswith(at)


def test_it_needs_a_formula(site):
    site.entry("words", calculator={"guessing": 0})
    assert site.problems() == [
        "glossary/words.yml:3:1: a calculator needs a formula; add `formula`, or remove this"
    ]


def test_a_broken_formula_is_not_reported_again_where_a_remark_quotes_it(site):
    site.metric("broken", "TP / nothing")
    site.metric("own", SHARE, calculator={"reading": {"say": "Beside {broken}."}})
    assert [problem.place.path for problem in site.audit().problems] == ["glossary/broken.yml"]


def test_the_reference_declares_every_metric_that_repeats_another(audit):
    book, values = audit.glossary.book, {}
    for symbol in book.formulas:
        needs = book.needs(Name(symbol))
        if needs.kind == "matrix" and not (needs.inputs or audit.guidance[symbol].repeats):
            found = next(audit.samples.batches(needs)).scope.values(Name(symbol))
            values.setdefault(
                tuple(None if type(v) is Undefined else round(float(v), 9) for v in found), []
            ).append(symbol)
    assert len(values) > 30
    assert [symbols for symbols in values.values() if len(symbols) > 1] == []
