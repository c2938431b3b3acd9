"""Values and declarations as text, and suggestions for slips."""

import pytest
from gmpy2 import mpq

from mcc_core.formulas.arithmetic import Undefined
from mcc_core.formulas.display import brief, rounded, significant
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import near_miss


@pytest.mark.parametrize(
    ("number", "texts"),
    [
        ("0", ("0.0000", "0", "0")),
        ("0.00005", ("0.0001", "0.0001", "5e-5")),
        ("-0.00005", ("-0.0001", "-0.0001", "-5e-5")),
        ("-0.00004", ("0.0000", "0.0000", "-4e-5")),
        ("0.00012345", ("0.0001", "0.0001", "1.235e-4")),
        ("0.002", ("0.0020", "0.002", "0.002")),
        ("0.50001", ("0.5000", "0.5000", "0.5000")),
        ("2/3", ("0.6667", "0.6667", "0.6667")),
        ("2.5", ("2.5000", "2.5", "2.5")),
        ("100", ("100.0000", "100", "100")),
        ("1e15", ("1.0000e+15", "1000000000000000", "1000000000000000")),
        ("123445e13", ("1.2345e+18", "1234450000000000000", "1234450000000000000")),
        ("1e80", ("1.0000e+80", "1.0000e+80", "1.0000e+80")),
    ],
)
def test_display_rounds_half_away_from_zero_and_pads_what_is_rounded(number, texts):
    assert tuple(show(mpq(number)) for show in (rounded, brief, significant)) == texts


@pytest.mark.parametrize("show", [rounded, brief, significant])
def test_undefined_is_shown_as_a_word(show):
    assert show(Undefined("any reason")) == "undefined"


@pytest.mark.parametrize(
    ("details", "rule", "admitted"),
    [
        ({}, "a number", [-1, 0, 0.5, 1, 2]),
        ({"low": 0}, "a number, 0 or more", [0, 0.5, 1, 2]),
        ({"high": 1}, "a number, 1 or less", [-1, 0, 0.5, 1]),
        ({"low": 0, "high": 1, "unit": "%"}, "a number from 0% to 100%", [0, 0.5, 1]),
        ({"integer": True}, "a whole number", [-1, 0, 1, 2]),
        ({"integer": True, "low": 0}, "a whole number, 0 or more", [0, 1, 2]),
        ({"integer": True, "high": 1}, "a whole number, 1 or less", [-1, 0, 1]),
        ({"integer": True, "low": 0, "high": 1}, "a whole number from 0 to 1", [0, 1]),
    ],
)
def test_a_rule_says_what_is_admitted(details, rule, admitted):
    quantity = Quantity("x", **details)
    assert quantity.rule == rule
    assert [x for x in (-1, 0, 0.5, 1, 2) if quantity.admits(mpq(x))] == admitted


@pytest.mark.parametrize(("other_default", "default"), [(2, 2), (3, None), (None, None)])
def test_a_shared_input_takes_what_both_formulas_do(other_default, default):
    first = Quantity("x", low=0, high=9, default=2)
    second = Quantity("x", low=1, high=5, integer=True, default=other_default)
    shared = Quantity("x", low=1, high=5, integer=True, default=default)
    assert first.shared_with(second) == second.shared_with(first) == shared


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("RATE", "rate"),
        ("rats", "rate"),
        ("raet", "rate"),
        ("arte", "rate"),
        ("rtae", "rate"),
        ("logs", "log"),
        ("lxog", "log"),
        ("MC", "MCC"),
        ("CC", "MCC"),
        ("MMC", "MCC"),
        ("TQ", "TP"),
        ("specifisitty", "specificity"),
        ("lag", None),
        ("tq", None),
        ("T", None),
        ("NO", None),
        ("rant", None),
        ("raxy", None),
        ("MCCXY", None),
        ("etar", None),
    ],
)
def test_a_slip_is_told_from_another_word(word, meant):
    assert near_miss(word, ["rate", "log", "MCC", "TP", "N", "specificity"]) == meant
