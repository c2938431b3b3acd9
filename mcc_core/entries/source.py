"""Text that remembers where it came from."""

import os
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from mcc_core.entries.markup import Element, parse_html
from mcc_core.entries.problem import Place, UnreadableError
from mcc_core.faults import Fault


@dataclass(frozen=True)
class Source:
    path: str
    text: str

    @classmethod
    def read(cls, file: Path) -> "Source":
        path = os.path.relpath(file) if file.is_absolute() else str(file)
        try:
            return cls(path, file.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            read = error.object[: error.start].decode()
            place = Place(path, read.count("\n") + 1, len(read) - read.rfind("\n"))
            raise UnreadableError(place, "this is not UTF-8", "save it as UTF-8") from None
        except OSError as error:
            fault = Fault(f"cannot read the file ({error.strerror})", "check its permissions")
            raise UnreadableError(Place(path), *fault) from None

    def place(self, offset: int) -> Place:
        starts = self._line_starts
        line = bisect_right(starts, offset)
        start, end = starts[line - 1], starts[line] - 1
        return Place(self.path, line, offset - start + 1, self.text[start:end])

    def line_place(self, index: int) -> Place:
        """The start of a line, counted from 0."""
        return self.place(self._line_starts[index])

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))


@dataclass(frozen=True, slots=True)
class Excerpt:
    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def place(self, of: str = "") -> Place:
        """Where the excerpt starts, or where the text `of` first stands in it."""
        return self.source.place(self.start + max(self.text.find(of), 0))


@dataclass(frozen=True)
class Passage:
    """Rendered prose, with the stretches of source that it came from, in reading order."""

    html: str
    origin: tuple[Excerpt, ...]

    def place(self, of: str) -> Place:
        """Where the text `of` was first typed, or else where the passage starts."""
        return next((part for part in self.origin if of in part.text), self.origin[0]).place(of)

    @cached_property
    def root(self) -> Element:
        return parse_html(self.html)
