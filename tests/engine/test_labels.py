import math

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.metrics import confusion_matrix

from mcc_core import ConfusionMatrix, mcc
from mcc_core.engine.matrix import paired_counts

from_labels = ConfusionMatrix.from_labels


def long_array(values):
    """Long arrays are counted by NumPy, and short ones are not."""
    return np.array(values * 100)


def long_list(values):
    return values * 100


def long_objects(values):
    return np.array(values * 100, dtype=object)


CONTAINERS = pytest.mark.parametrize(
    "container", [list, tuple, np.array, long_array, long_list, long_objects, pd.Series, iter]
)


@CONTAINERS
@pytest.mark.parametrize(
    ("actual", "predicted", "expected"),
    [
        ([1, 0, 1, 0], [1.0, 0.0, 1.0, 0.0], 1),
        ([1, 0, 1, 0], [True, False, True, False], 1),
        ([1, 0, 1, 0], [" 1", "0.0 ", "True", "false"], 1),
        (["Fraud", "ok"], ["fraud", "OK"], 1),
        (["a", "A", "a", "A"], ["A", "a", "A", "a"], -1),
        (["1.1", "1.10"], ["1.10", "1.1"], -1),
        (["a", "7", "b", "a"], ["a", "7", "a", "a"], 0.6455),
        ([0.5, 1.5, 2.0], [0.5, 1.5, 2.0], 1),
        ([10**12, -5], [10**12, -5], 1),
        ([1, 1, 1], [1, 1, 1], None),
        ([1, 1], [0, 0], None),
    ],
)
def test_labels_as_they_come(container, actual, predicted, expected):
    matrix = from_labels(container(actual), container(predicted))
    assert mcc(matrix) == pytest.approx(expected, abs=5e-5)


def test_more_classes_than_a_byte_has_values():
    actual = [f"class {number % 300}" for number in range(900)]
    predicted = [*actual[:600], *actual[601:], actual[0]]
    rows = from_labels(actual, predicted).rows
    assert np.array_equal(rows, confusion_matrix(actual, predicted))


def test_labels_of_mixed_types():
    assert mcc(from_labels(["a", 7, "b", "a"], ["a", 7, "a", "a"])) == pytest.approx(
        0.6455, abs=5e-5
    )


@CONTAINERS
def test_weights(container):
    columns = map(container, ([1, 0, 1, 0], [1, 0, 0, 1], [9, 9, 1, 1]))
    assert mcc(from_labels(*columns)) == pytest.approx(0.8)


@CONTAINERS
@pytest.mark.parametrize(
    ("predicted", "weights", "message"),
    [
        ([1, 0, None, 0], None, "predicted has no label at position 2"),
        ([1, 0, math.nan, 0], None, "predicted has no label at position 2"),
        (["1", "0", " ", "0"], None, "predicted has no label at position 2"),
        ([1, 0, pd.NA, 0], None, "predicted has no label at position 2"),
        ([0.9, 0.1, 0.8, 0.2], None, "scores, not classes"),
        ([1.0, 0.0, 0.8, 0.0], None, "scores, not classes"),
        (["yes", "no", "yes", "no"], None, "no label in common"),
        ([1, 0, 1], None, "actual has 4(00)?, predicted has 3"),
        ([1, 0, 1, 0], [1, 1, -1, 1], "weight at position 2 is -1"),
        ([1, 0, 1, 0], [1, 1, math.nan, 1], "must be finite"),
        ([1, 0, 1, 0], [1, 1], "weights has 2"),
        ([1, 0, 1, 0], [[1, 2]] * 4, "weight at position 0|one value a case"),
        ([[1, 0], [0, 1], [1, 0], [0, 1]], None, "single value|one value a case"),
    ],
)
def test_bad_labels_are_refused(container, predicted, weights, message):
    with pytest.raises(ValueError, match=message):
        from_labels(container([1, 0, 1, 0]), container(predicted), weights and container(weights))


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ([], "no labels"),
        ("1010", "pass a list"),
        (None, "needed"),
        (range(5000), "list of ids"),
        (["Fraud", "fraud", "ok"], "differ only in letter case"),
    ],
)
def test_bad_columns_are_refused(column, message):
    with pytest.raises(ValueError, match=message):
        from_labels(column, column)


@pytest.mark.parametrize(
    ("actual", "predicted", "positive", "labels", "rows"),
    [
        ([1, 1, 1, 0, 0], [1, 1, 0, 0, 0], None, (1, 0), ((2, 1), (0, 2))),
        ([1, 1, 1, 0, 0], [1, 1, 0, 0, 0], 0, (0, 1), ((2, 0), (1, 2))),
        (list("abcc"), list("abca"), "c", ("c", "not c"), ((1, 1), (0, 2))),
        ([0, 0], [0, 0], 1, (1, 0), ((0, 0), (0, 2))),
    ],
)
def test_the_positive_class_comes_first(actual, predicted, positive, labels, rows):
    matrix = from_labels(actual, predicted, positive=positive)
    assert (matrix.labels, matrix.rows) == (labels, rows)


def test_an_absent_positive_class_is_refused():
    with pytest.raises(ValueError, match="'fruad' is not among"):
        from_labels(["fraud", "ok"], ["ok", "ok"], positive="fruad")


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int64", "uint64", "float32", "object", "str"])
def test_arrays_count_as_in_scikit_learn(dtype):
    random = np.random.default_rng(7)
    actual, predicted = random.choice([3, 40, 41, 120], (2, 2000))
    matrix = from_labels(actual.astype(dtype), predicted.astype(dtype))
    assert np.array_equal(matrix.rows, confusion_matrix(actual, predicted))


TEXT_COLUMNS = [
    np.array,
    pd.Series,
    pd.Categorical,
    lambda values: pd.Series(values, dtype=object),
    lambda values: pd.Series(values, dtype="category"),
    pl.Series,
    lambda values: pl.Series(values, dtype=pl.Categorical),
]


@pytest.mark.parametrize("container", TEXT_COLUMNS)
def test_text_columns_count_as_in_scikit_learn_with_their_rare_classes(container):
    actual, predicted = np.random.default_rng(7).choice(["b", "dd", "c"], (2, 5000)).tolist()
    actual[1], actual[2], predicted[3] = "a", "zebra", "a"
    matrix = from_labels(container(actual), container(predicted))
    assert np.array_equal(matrix.rows, confusion_matrix(actual, predicted))


@pytest.mark.parametrize("container", TEXT_COLUMNS)
@pytest.mark.parametrize("gap", [None, ""])
def test_a_gap_in_a_long_text_column_is_refused(container, gap):
    with pytest.raises(ValueError, match="predicted has no label at position 299"):
        from_labels(container(["a", "b"] * 150), container(["a"] * 299 + [gap]))


@pytest.mark.parametrize(
    ("actual", "predicted"),
    [([0, 1], [-1, 1]), ([1, 2], [0, 1]), ([1, 2, 3], [0, 1, 2]), (["EU", "NA"], ["NA", "EU"])],
)
def test_labels_that_look_like_a_mistake_can_be_declared(actual, predicted):
    with pytest.raises(ValueError, match=r"classes=\[\.\.\.\]"):
        from_labels(actual, predicted)
    classes = sorted({*actual, *predicted})
    matrix = from_labels(actual, predicted, classes=classes)
    assert np.array_equal(matrix.rows, confusion_matrix(actual, predicted, labels=matrix.labels))
    with pytest.raises(ValueError, match="`classes` lacks"):
        from_labels(actual, predicted, classes=classes[1:])


def test_series_whose_index_is_shuffled_are_refused():
    actual = pd.Series([1, 1, 0, 0], index=[7, 8, 9, 10])
    with pytest.raises(ValueError, match=r"predicted\.loc\[actual\.index\]"):
        from_labels(actual, actual[::-1])
    with pytest.raises(ValueError, match="actual and weights"):
        from_labels(actual, actual, weights=actual[::-1])
    assert mcc(from_labels(actual, actual[::-1].loc[actual.index])) == 1
    assert mcc(from_labels(actual, actual[::-1].to_numpy())) == -1
    assert mcc(from_labels(actual, actual.reset_index(drop=True))) == 1


@CONTAINERS
def test_two_models_are_counted_together(container):
    columns = ["yes", "yes", "no", "no"], ["Yes", "no", "no", "no"], ["yes", "yes", "yes", "no"]
    cells, labels = paired_counts(*map(container, columns))
    assert labels == ["yes", "no"]
    assert np.array_equal(cells, cells[0][0][0] * np.array([[[1, 0], [1, 0]], [[0, 0], [1, 1]]]))
    assert np.sum(cells) in (4, 400)


def test_two_models_follow_the_rules_for_one():
    assert paired_counts(["a", "b", "c"], ["a", "a", "c"], ["b", "b", "c"], positive="c") == (
        [[[1, 0], [0, 0]], [[0, 0], [0, 2]]],
        ["c", "not c"],
    )
    with pytest.raises(ValueError, match="coded in two ways"):
        paired_counts([0, 1], [0, 1], [-1, 1])
    with pytest.raises(ValueError, match="limit for two models"):
        paired_counts(range(101), range(101), range(101))
