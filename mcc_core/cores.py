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
from itertools import chain
from math import ceil
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_CORES = 8
_MOST_SHARES = 128  # A ticket is one byte.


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
    return start_on_cores(work, items, least)()


def start_on_cores(
    work: Callable[[Item], Result], items: Sequence[Item], least: int
) -> Callable[[], list[Result]]:
    """Starts the other cores, and gives a function that joins in and gives all the results."""
    cores = min(_cores(), len(items) // least)
    if cores < 2:
        return lambda: list(map(work, items))
    size = ceil(len(items) / _MOST_SHARES)
    shares = [items[start : start + size] for start in range(0, len(items), size)]
    # A pipe holds a ticket for each share, and whichever core is free takes the next.
    tickets, writer = multiprocessing.Pipe(duplex=False)
    with writer:
        os.write(writer.fileno(), bytes(range(len(shares))))

    def take_shares() -> dict[int, list[Result]]:
        taken = iter(partial(os.read, tickets.fileno(), 1), b"")
        return {number: list(map(work, shares[number])) for [number] in taken}

    others = [in_background(take_shares) for _ in range(cores - 1)]

    def results() -> list[Result]:
        done = take_shares()
        for wait in others:
            done |= wait()
        # A copy that fails takes its tickets with it.
        found = (done.get(number) or map(work, share) for number, share in enumerate(shares))
        return list(chain.from_iterable(found))

    return results


def _cores() -> int:
    """Forking is safe only on Linux and without threads, which `mkdocs serve` has."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    is_copy = multiprocessing.current_process().daemon
    return 1 if is_copy else min(len(os.sched_getaffinity(0)), _MOST_CORES)
