"""From labels to MCC in Python, beside scikit-learn and PyCM."""

import secrets
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pycm
from sklearn.metrics import matthews_corrcoef

from mcc_core import ConfusionMatrix, mcc

NAMES = np.array(["benign", "malignant", "unclear", "other", "artefact"])
FORMS: dict[str, Callable[[Any], Any]] = {
    "integer arrays": lambda codes: codes,
    "lists of integers": lambda codes: codes.tolist(),
    "lists of strings": lambda codes: NAMES[codes].tolist(),
    "arrays of strings": lambda codes: NAMES[codes],
    "object arrays": lambda codes: NAMES[codes].astype(object),
    "pandas strings": lambda codes: pd.Series(NAMES[codes]),
    "polars strings": lambda codes: pl.Series(NAMES[codes]),
}


def main() -> None:
    seed = secrets.randbits(32)
    rng = np.random.default_rng(seed)
    print(f"Seed {seed}. Milliseconds, best of several runs.\n")
    print(
        "| Labels | Classes | Ours | scikit-learn | PyCM | Times the faster |\n|---|" + "--:|" * 5
    )
    for size, classes in (1_000_000, 2), (1_000_000, 5), (100, 2):
        truth = rng.integers(0, classes, size)
        guess = np.where(rng.random(size) < 0.7, truth, rng.integers(0, classes, size))
        for form, convert in FORMS.items():
            labels = convert(truth), convert(guess)
            ours, *peers = (_time(f, labels) for f in (_ours, matthews_corrcoef, _pycm))
            if abs(_ours(*labels) - matthews_corrcoef(*labels)) > 1e-9:
                raise RuntimeError(f"the results differ on {form}")
            times = " | ".join(f"{seconds * 1000:.3g}" for seconds in (ours, *peers))
            print(f"| {size:,}, {form} | {classes} | {times} | {min(peers) / ours:.1f} |")


def _ours(actual: Any, predicted: Any) -> float:
    return mcc(ConfusionMatrix.from_labels(actual, predicted), undefined=0.0)


def _pycm(actual: Any, predicted: Any) -> Any:
    if isinstance(actual, pd.Series | pl.Series):  # PyCM takes only lists and arrays.
        actual, predicted = actual.to_list(), predicted.to_list()
    return pycm.ConfusionMatrix(actual, predicted).Overall_MCC


def _time(function: Callable[..., Any], labels: tuple[Any, Any]) -> float:
    runs = 3 if len(labels[0]) > 1000 else 200
    return min(timeit.repeat(partial(function, *labels), number=1, repeat=runs))


if __name__ == "__main__":
    main()
