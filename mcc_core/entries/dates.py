"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import datetime

from mcc_core.faults import FaultError

_YEAR_FIRST = ("%Y %m %d", "%Y %b %d", "%Y %B %d", "%Y%m%d")
_NAMED_MONTH = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_YEAR_LAST = ("%d %m %Y", "%m %d %Y")
_TIME = re.compile(r"[T ]\d\d?:\d\d.*")
_SEPARATOR = re.compile(r"(?:(?<=\d)(?:st|nd|rd|th))?[\s,./-]+")


def iso_date(text: str) -> str:
    """The date as YYYY-MM-DD. Raises FaultError unless there is exactly one way to read it."""
    with suppress(ValueError):
        return datetime.fromisoformat(text).date().isoformat()
    words = _SEPARATOR.sub(" ", _TIME.sub("", text)).strip()
    readings = set()
    for layout in (*_YEAR_FIRST, *_NAMED_MONTH, *_YEAR_LAST):
        with suppress(ValueError):
            if len(words) >= 8:
                readings.add(datetime.strptime(words, layout).date().isoformat())
    if len(readings) > 1:
        options = " or ".join(sorted(readings))
        raise FaultError(f"the date `{text}` is ambiguous", f"write it year first: {options}")
    if not readings:
        raise FaultError(f"`{text}` is not a date", "write it year first, as in 2026-10-17")
    return readings.pop()
