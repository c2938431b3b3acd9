"""Random cases, and the files that pandas makes of them."""

from pathlib import Path

import numpy as np
import pandas as pd

MILLION = 1_000_000


def random_cases(rows: int, scores: bool = False, classes: int = 2) -> pd.DataFrame:
    random = np.random.default_rng()
    names = np.array(["negative", "positive", *(f"class {n}" for n in range(2, classes))])
    actual, other = random.integers(classes, size=(2, rows))
    frame = pd.DataFrame({"actual": names[actual]})
    if scores:
        return frame.assign(score=(0.3 * actual + 0.7 * random.random(rows)).round(8))
    return frame.assign(predicted=names[np.where(random.random(rows) < 0.7, actual, other)])


def write_csv(folder: Path, rows: int, scores: bool = False, classes: int = 2) -> list[Path]:
    """Past a million rows, the first million repeat."""
    frame = random_cases(min(rows, MILLION), scores, classes)
    header, body = frame.to_csv(index=False).split("\n", 1)
    path = folder / "cases.csv"
    with path.open("w") as file:
        file.writelines([f"{header}\n", *[body] * (rows // len(frame))])
    return [path]


def write_json_lines(folder: Path, rows: int) -> list[Path]:
    path = folder / "cases.jsonl"
    random_cases(rows, scores=True).to_json(path, orient="records", lines=True)
    return [path]


def write_parquet(folder: Path, rows: int) -> list[Path]:
    path = folder / "cases.parquet"
    random_cases(rows, scores=True).to_parquet(path)
    return [path]


def write_workbook(folder: Path, rows: int) -> list[Path]:
    path = folder / "cases.xlsx"
    random_cases(rows, scores=True).to_excel(path, index=False)
    return [path]


def write_groups(folder: Path, rows: int) -> list[Path]:
    """The page groups by a column called "model" without being asked."""
    path = folder / "cases.csv"
    models = [f"seed {row % 10}" for row in range(rows)]
    random_cases(rows, scores=True).assign(model=models).to_csv(path, index=False)
    return [path]


def write_two_files(folder: Path, rows: int) -> list[Path]:
    """The actual and the predicted classes, each file in an order of its own."""
    frame = random_cases(rows).assign(id=[f"IMG_{row:08d}.jpg" for row in range(rows)])
    paths = [folder / f"{column}.csv" for column in ("actual", "predicted")]
    for path in paths:
        frame[["id", path.stem]].sample(frac=1).to_csv(path, index=False)
    return paths
