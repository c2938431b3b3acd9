"""The works that one entry or page cites, numbered in the order of first use."""

import re
from collections import ChainMap
from collections.abc import Iterable
from html import escape

from mcc_core.entries.bibliography import Bibliography
from mcc_core.entries.citation import CITATION_ID, Citation
from mcc_core.entries.problem import Place, Problem
from mcc_core.entries.prose import TAG
from mcc_core.entries.source import Passage
from mcc_core.formulas.spelling import did_you_mean, near_miss

NOT_PROSE = rf"<(?P<element>code|a|script|style|textarea)\b.*?</(?P=element)>|{TAG}"
_IDS = rf"{CITATION_ID.pattern}(?:[,;]\s?{CITATION_ID.pattern})*"
_BRACKETED = re.compile(rf"{NOT_PROSE}|\s?\[(?P<ids>{_IDS})\]", re.DOTALL)
# Tells `[smith-2020]` and `[smith2020]` from `[sic]`, `[a-z]` and `[1]`.
_LIKE_AN_ID = re.compile(r"[^\W\d]\w+(-\w|\d{4})")


class References:
    def __init__(self, bibliography: Bibliography, own: Iterable[Citation] = ()) -> None:
        self.cited: dict[Citation, int] = {}
        self.problems: list[Problem] = []
        self._works = ChainMap({work.id: work for work in own}, bibliography.works)
        self._shared_ids = bibliography.places

    def in_prose(self, passage: Passage) -> Passage:
        """With a numbered mark in place of each id in square brackets."""

        def replace(match: re.Match[str]) -> str:
            ids = re.split(r"[,;]\s?", match["ids"]) if match["ids"] else []
            unknown = [typed for typed in ids if typed not in self._works]
            for typed in unknown:
                if hint := self._hint_in_prose(typed):
                    self._report(typed, passage.place(f"[{match['ids']}]"), hint)
            return self.marks(self._works[i] for i in ids) if ids and not unknown else match[0]

        if "[" not in passage.html or not self._works:
            return passage
        return Passage(_BRACKETED.sub(replace, passage.html), passage.origin)

    def find(self, typed: str, place: Place) -> Citation | None:
        """The work that must have this id."""
        if typed not in self._works:
            home = "to the bibliography" if self._shared_ids else "under `citations`"
            self._report(typed, place, did_you_mean(typed, self._works, f"add it {home}"))
        return self._works.get(typed)

    def marks(self, works: Iterable[Citation]) -> str:
        numbers = {work.id: self.cited.setdefault(work, len(self.cited) + 1) for work in works}
        return "".join(
            f'<sup class="vg-cite"><a href="#cite-{escape(key)}">[{number}]</a></sup>'
            for key, number in numbers.items()
        )

    def _hint_in_prose(self, typed: str) -> str | None:
        if meant := near_miss(typed, self._works):
            return f"did you mean `[{meant}]`?"
        if self._shared_ids and _LIKE_AN_ID.match(typed):
            return "add it to the bibliography, or put it in backticks if it cites nothing"
        return None

    def _report(self, typed: str, place: Place, hint: str) -> None:
        if typed not in self._shared_ids:
            self.problems.append(Problem(place, f"no citation has the id `{typed}`", hint))
