"""Tuning Python's garbage collector for a check or a build, which keeps nearly all that it makes.

Looking for garbage as often as Python does by default, and again at exit, adds a third.
"""

import atexit
import gc
from threading import Timer

_USUAL = gc.get_threshold()


def collect_seldom() -> None:
    gc.set_threshold(500_000, 4, 4)
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)


def collect_soon() -> None:
    """Frees the build before the last, once the browser has had a second to fetch its page."""
    timer = Timer(1, gc.collect)
    timer.daemon = True
    timer.start()


def collect_as_usual() -> None:
    # This makes every object old. Otherwise all would be searched at once.
    gc.freeze()
    gc.unfreeze()
    gc.set_threshold(*_USUAL)
