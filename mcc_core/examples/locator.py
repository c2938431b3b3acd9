"""Finding the source position of something seen in rendered HTML."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate

from mcc_core.entries.problem import Place
from mcc_core.entries.source import Excerpt

_WITHOUT_CLAIMS = re.compile(
    r"^[ \t>]*(`{3,}|~{3,})[^`\n]*$.*?^[ \t>]*\1[ \t]*$|<!--.*?-->|(?<=\]\()[^\s`)]+",
    re.DOTALL | re.MULTILINE,
)
_NEARBY = 1000
_CELL_START = re.compile(r"(?:^|[|>])[ \t*_`=≈~]*", re.MULTILINE)
# What a space can be in the source: a line break, also in a quotation or a JSON string.
_GAP = r"(?:[\s>]|\\n|\\)*"


class Locator:
    """Things are asked for in reading order, so each is sought from the end of the last."""

    def __init__(self, origin: Sequence[Excerpt]) -> None:
        self._origin = origin
        texts = [excerpt.text for excerpt in origin]
        self._starts = list(accumulate(map(len, texts[:-1]), initial=0))
        self._text = "".join(texts)
        if any(opening in self._text for opening in ("```", "~~~", "<!--", "](")):
            self._text = _WITHOUT_CLAIMS.sub(lambda unseen: " " * len(unseen[0]), self._text)
        self.cursor = 0

    def span(self, text: str) -> int:
        """The offset of a code span with this text."""
        start = self._text.find(f"`{text}`", self.cursor)
        # Trust only the very next span: ours may be broken over lines, and repeated further on.
        if start >= 0 and self._text.find("`", self.cursor) == start:
            self.cursor = start + len(text) + 2
            return start + 1
        return self._advance(rf"(?:`\s?|<code>)({_loosely(text)})\s?(?:`+|</code>)")

    def cell(self, text: str) -> int:
        """The offset of a cell that starts with this text, but for emphasis or a sign."""
        for start in _CELL_START.finditer(self._text, self.cursor, self.cursor + _NEARBY):
            if self._text.startswith(text, start.end()):
                self.cursor = start.end() + len(text)
                return start.end()
        return self._advance(rf"(?<![\w.])({_loosely(text)})")

    @contextmanager
    def looking_ahead(self) -> Iterator[None]:
        cursor = self.cursor
        yield
        self.cursor = cursor

    def prose(self, text: str, after: int) -> int:
        found = self._search(rf"(?<![\w.])({_loosely(text)})(?![0-9])", after)
        return found.start(1) if found else after

    def place(self, offset: int) -> Place:
        index = bisect_right(self._starts, offset) - 1
        excerpt = self._origin[index]
        return excerpt.source.place(excerpt.start + offset - self._starts[index])

    def _advance(self, pattern: str) -> int:
        found = self._search(pattern, self.cursor)
        if not found:
            return self.cursor
        self.cursor = found.end()
        return found.start(1)

    def _search(self, pattern: str, start: int) -> re.Match[str] | None:
        compiled = re.compile(pattern)
        # Footnotes are rendered last, wherever they were typed.
        return compiled.search(self._text, start) or compiled.search(self._text)


def _loosely(text: str) -> str:
    def pattern(character: str) -> str:
        if character in " \\":
            return _GAP
        if not character.isascii():
            return rf"(?:{character}|\\u[0-9a-fA-F]{{4}}|&\w+;)"
        return (r"\\?" if character in '"|' else "") + re.escape(character)

    return "".join(map(pattern, re.sub(r"[ \\]+", " ", text[:200]))) + "[^`]*" * (len(text) > 200)
