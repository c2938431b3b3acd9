"""Using the machine's other cores, through forked copies of this process.

A copy sees all that this process has worked out, and sends back only its result, which must pickle.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_CORES = 8


def in_background(work: Callable[[], Result]) -> Callable[[], Result]:
    """Starts the work, and gives a function that waits for its result."""
    if _cores() == 1:
        return work
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def send() -> None:
        receiver.close()  # Or the copy would wait for ever if this process were killed.
        with suppress(BaseException):
            sender.send(work())

    with sender, suppress(OSError):  # The system may have no room for another process.
        multiprocessing.get_context("fork").Process(target=send, daemon=True).start()

    def result() -> Result:
        with receiver, suppress(EOFError, OSError):
            found: Result = receiver.recv()
            return found
        return work()  # The copy failed. Here its error is raised as any other is.

    return result


def map_on_cores(work: Callable[[Item], Result], items: Sequence[Item], least: int) -> list[Result]:
    """The results in order. A core is only worth starting for at least `least` items."""
    shares = max(min(_cores(), len(items) // least), 1)

    def share(first: int) -> list[Result]:
        return [work(item) for item in items[first::shares]]

    others = [in_background(partial(share, first)) for first in range(1, shares)]
    results = [share(0), *(wait() for wait in others)]
    return [results[index % shares][index // shares] for index in range(len(items))]


def _cores() -> int:
    """Forking is safe only on Linux and without threads, which `mkdocs serve` has."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    is_copy = multiprocessing.current_process().daemon
    return 1 if is_copy else min(len(os.sched_getaffinity(0)), _MOST_CORES)
