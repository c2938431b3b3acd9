"""Keeping a passage's prose, to find the numbers in it that should have been claims."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from mcc_core.entries.problem import Problem
from mcc_core.examples.locator import Locator
from mcc_core.examples.model import Context
from mcc_core.examples.unchecked_numbers import UncheckedNumber, unchecked_numbers
from mcc_core.examples.vocabulary import Vocabulary


class ProseLog:
    def __init__(self, locator: Locator, vocabulary: Vocabulary) -> None:
        self._locator, self._vocabulary = locator, vocabulary
        self._pieces: list[str] = []
        self._cursors: list[int] = []
        """For each piece, where to seek it in the source."""
        self._judged = self._offset = 0
        self._unchecked: list[UncheckedNumber] = []

    def add(self, text: str, cursor: int) -> None:
        self._pieces.append(text)
        self._cursors.append(cursor)

    def judge(self, context: Context) -> None:
        """Look at what was added since the last time."""
        prose = "".join(self._pieces[self._judged :])
        if not context.faulty:
            found = unchecked_numbers(
                prose, self._vocabulary, context.strict, context.settings, bool(context.data.matrix)
            )
            self._unchecked += [each._replace(offset=self._offset + each.offset) for each in found]
        self._judged, self._offset = len(self._pieces), self._offset + len(prose)

    def problems(self) -> Iterator[Problem]:
        if not self._unchecked:
            return
        prose, ends = "".join(self._pieces), list(accumulate(map(len, self._pieces)))
        resume: dict[str, tuple[int, int]] = {}
        for offset, number, fault in sorted(self._unchecked):
            # To find the right place in the source, pass each earlier use of the same number.
            start, last = resume.get(number, (0, -1))
            twins = re.compile(rf"(?<![\w.]){re.escape(number)}(?![0-9])")
            for at in [*(twin.start() for twin in twins.finditer(prose, start, offset)), offset]:
                cursor = self._cursors[bisect_right(ends, at)]
                last = self._locator.prose(number, max(cursor, last + 1))
            resume[number] = offset + 1, last
            yield Problem(self._locator.place(last), *fault)
