"""Timing a command in a process of its own."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

BIN = Path(sys.executable).parent
# Python caches bytecode unless told not to, as some containers do.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float


def cost_of(command: str, folder: Path, runs: int = 1) -> Cost:
    """The median of cold runs: no earlier output and no cache."""
    [cost] = costs_in_turn([(command, folder)], runs)
    return cost


def costs_in_turn(jobs: Sequence[tuple[str, Path]], runs: int) -> list[Cost]:
    """They take turns, so that a drift in the machine's speed affects all alike."""
    rounds = [[_run(command.split(), folder) for command, folder in jobs] for _ in range(runs)]
    return [
        Cost(median(cost.seconds for cost in own), max(cost.peak_megabytes for cost in own))
        for own in zip(*rounds, strict=True)
    ]


def _run(command: list[str], folder: Path) -> Cost:
    for leftover in ("site", ".cache"):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(
        [BIN / command[0], *command[1:]],
        cwd=folder,
        env=ENVIRONMENT,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"`{' '.join(command)}` failed in {folder}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)
