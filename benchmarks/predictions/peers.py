"""The page beside pandas and scikit-learn, which must give the same figures."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import pandas as pd
from sklearn import metrics

from benchmarks.predictions import cases
from benchmarks.predictions.cases import MILLION
from benchmarks.predictions.page import PLOTS, RESULT, Bench, time_file

TARGET = 2
HEAD = f"| File | Page | pandas and scikit-learn | Ratio | {TARGET}× |\n|--:|--:|--:|--:|---|"
SCORE_FUNCTIONS = (
    metrics.average_precision_score,
    metrics.brier_score_loss,
    metrics.log_loss,
    metrics.roc_curve,
    metrics.precision_recall_curve,
)


def label_metrics(frame: pd.DataFrame) -> list[float]:
    return [metrics.matthews_corrcoef(frame["actual"], frame["predicted"])]


def score_metrics(frame: pd.DataFrame) -> list[float]:
    """What the page gives for scores, but for its intervals and its best threshold."""
    actual, score = frame["actual"] == "positive", frame["score"]
    for measure in SCORE_FUNCTIONS:
        measure(actual, score)
    return auc_and_mcc(actual, score)


def group_metrics(frame: pd.DataFrame) -> list[float]:
    """The page gives more metrics for each group, and their intervals."""
    values = score_metrics(frame)
    for _, group in frame.groupby("model"):
        values += auc_and_mcc(group["actual"] == "positive", group["score"])
    return values


def auc_and_mcc(actual: pd.Series, score: pd.Series) -> list[float]:
    return [metrics.roc_auc_score(actual, score), metrics.matthews_corrcoef(actual, score >= 0.5)]


def read_json_lines(path: Path) -> pd.DataFrame:
    return pd.read_json(path, lines=True)


def read_joined(first: Path, second: Path) -> pd.DataFrame:
    return pd.read_csv(first).merge(pd.read_csv(second), on="id")


@dataclass(frozen=True)
class Task:
    """The page is timed until it shows the first value that `measure` gives, at `selector`."""

    name: str
    write: Callable[[Path, int], list[Path]]
    read: Callable[..., pd.DataFrame] = pd.read_csv
    measure: Callable[[pd.DataFrame], list[float]] = score_metrics
    selector: str = PLOTS
    sizes: tuple[int, ...] = (1000, MILLION)


LABEL_SIZES = (100, 1000, 10_000, 100_000, MILLION)
CSV_TASKS = (
    Task("text labels", cases.write_csv, pd.read_csv, label_metrics, RESULT, LABEL_SIZES),
    Task("scores", partial(cases.write_csv, scores=True), sizes=(MILLION,)),
)
OTHER_TASKS = (
    Task("scores as JSON Lines", cases.write_json_lines, read_json_lines),
    Task("scores as Parquet", cases.write_parquet, pd.read_parquet),
    Task("scores as xlsx", cases.write_workbook, pd.read_excel, sizes=(1000, 100_000)),
    Task("scores in ten groups", cases.write_groups, measure=group_metrics),
    Task("text labels joined by id", cases.write_two_files, read_joined, label_metrics, RESULT),
)


def race(bench: Bench, task: Task, rows: int, repeats: int) -> str:
    """A row of the table."""
    files = task.write(bench.folder, rows)
    ours, theirs = [], []
    for _ in range(repeats):
        with bench.page() as page:
            timing = time_file(page, files, task.selector)
            shown = page.inner_text("predictions-calculator")
        start = time.perf_counter()
        values = task.measure(task.read(*files))
        theirs.append(time.perf_counter() - start)
        ours.append(timing.seconds)
        assert abs(float(timing.text) - values[0]) < 5.001e-5, f"{timing.text} is not {values[0]}"
        for value in values:
            # The page rounds an exact half up, where a double may fall just short of it.
            assert f"{value + 1e-12:.4f}" in shown, f"the page does not show {value}"
    ratio = median(theirs) / median(ours)
    times = f"{median(ours):.3f} s | {median(theirs):.3f} s"
    verdict = "met" if ratio >= TARGET else "missed"
    return f"| {rows:,} {task.name} | {times} | {ratio:.2f} | {verdict} |"


def csv(bench: Bench) -> Iterator[str]:
    yield HEAD
    yield from (race(bench, task, rows, 9) for task in CSV_TASKS for rows in task.sizes)
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import pandas, sklearn.metrics"], check=True)
    seconds = time.perf_counter() - start
    yield f"\nStarting Python and importing the two, not counted above: {seconds:.2f} s."


def formats(bench: Bench) -> Iterator[str]:
    yield HEAD
    yield from (race(bench, task, rows, 3) for task in OTHER_TASKS for rows in task.sizes)
