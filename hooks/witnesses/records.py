"""The record of one formula: some data, and what each library's call returned for them."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from gmpy2 import mpq

from mcc_core import ConfusionMatrix
from mcc_core.data.dataset import Dataset
from mcc_core.data.rows import Rows

FOLDER = Path("hooks/witnesses/record")

Case = dict[str, Any]
"""It may have a `matrix`, `columns` and `inputs`, in plain numbers."""
Output = float | list[float] | str
"""A value, the ends of an interval, or a word such as `nan`, `NA` or `error`."""


@dataclass(frozen=True)
class Run:
    call: str
    version: str
    imports: list[str]
    outputs: list[Output]


@dataclass(frozen=True)
class Record:
    cases: list[Case]
    runs: dict[str, Run]
    """By library."""

    @classmethod
    def read(cls, file: Path) -> "Record":
        data = json.loads(file.read_text(encoding="utf-8"))
        return cls(data["cases"], {name: Run(**run) for name, run in data["runs"].items()})

    def write(self, file: Path) -> None:
        """One line for each library, so that a new version makes a short diff."""
        runs = ",\n".join(f"{_json(name)}:{_json(asdict(run))}" for name, run in self.runs.items())
        text = f'{{"cases":{_json(self.cases)},\n"runs":{{\n{runs}\n}}}}\n'
        file.write_text(text, encoding="utf-8")


def as_dataset(case: Case, inputs: Container[str]) -> Dataset:
    """With only these of its inputs."""
    columns = {name: list(map(_exact, values)) for name, values in case.get("columns", {}).items()}
    matrix = case.get("matrix")
    return Dataset(
        _matrix(*map(tuple, matrix)) if matrix else None,
        Rows(columns, max(map(len, columns.values()))) if columns else None,
        {name: _exact(value) for name, value in case.get("inputs", {}).items() if name in inputs},
    )


@cache  # All formulas of a matrix were run on the same few.
def _matrix(*rows: tuple[int, ...]) -> ConfusionMatrix:
    return ConfusionMatrix(rows, "ABCD"[: len(rows)])


def _exact(number: float) -> mpq:
    return mpq(str(number))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
