"""An entry's prose, rendered, with its citations numbered in the order of first use."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, starmap
from typing import Any

from mcc_core.entries.bibliography import Bibliography
from mcc_core.entries.citation import Citation
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.markup import one_line, parse_html
from mcc_core.entries.problem import Problem
from mcc_core.entries.prose import to_html
from mcc_core.entries.references import References
from mcc_core.entries.source import Passage
from mcc_core.faults import Fault
from mcc_core.formulas.spelling import near_miss

_ORDERED_LIST = re.compile(r"<ol>.*?</ol>", re.DOTALL)


@dataclass
class Article:
    entry: Entry
    passages: dict[KeyPath, Passage] = field(default_factory=dict)
    """In the order of the page, by field: ("note",), ("limitations", 0) and so on."""
    cited: list[Citation] = field(default_factory=list)
    """In the order of their numbers."""
    listed: list[Citation] = field(default_factory=list)
    """Under `citations`, in full or by id."""
    problems: list[Problem] = field(default_factory=list)
    summary: str = ""
    """The definition as plain text."""

    @property
    def further_reading(self) -> list[Citation]:
        return [work for work in self.listed if work not in self.cited]

    @property
    def data(self) -> dict[str, Any]:
        """The entry's fields with every work written out, so that it needs no bibliography."""
        works = [work.data for work in dict.fromkeys([*self.listed, *self.cited])]
        return self.entry.data | {"citations": works} if works else self.entry.data

    def unfilled(self, required: Iterable[str]) -> Iterator[Problem]:
        document = self.entry.document
        typed = [str(path[0]) for path in document.key_spans if len(path) == 1]
        for name in required if typed else ():
            reported = name not in self.entry.data and near_miss(name, typed)
            filled = self.entry.data.get(name) not in (None, "", [])
            if not (filled or reported or (name == "citations" and self.cited)):
                fault = Fault(f"this site requires `{name}`", f"add at least one under `{name}:`")
                yield Problem(document.key_place(name), *fault)


def render_article(entry: Entry, bibliography: Bibliography) -> Article:
    references = References(bibliography, entry.citations.values())

    def works(ids: Iterable[str], *path: str | int) -> list[Citation]:
        places = ((typed, entry.document.place(*path, i)) for i, typed in enumerate(ids))
        found = () if entry.is_faulty("citations") else starmap(references.find, places)
        return list(dict.fromkeys(filter(None, found)))

    ids = (item if isinstance(item, str) else item["id"] for item in entry.listed("citations"))
    article = Article(entry, listed=works(ids, "citations"))
    for path, text_path, markdown, citation_ids in _prose(entry):
        origin = (entry.document.excerpt(*text_path),)
        markup = references.in_prose(Passage(to_html(markdown), origin)).html
        if marks := references.marks(works(citation_ids, *path, "citationIds")):
            head, end, tail = markup.rpartition("</p>")
            markup = head + marks + end + tail if end else tail + marks
        article.passages[path] = Passage(markup, origin)
    article.cited, article.problems = list(references.cited), references.problems
    if definition := article.passages.get(("definition",)):
        numbered, lists = _ORDERED_LIST.subn(_numbered, definition.html)
        article.summary = one_line(parse_html(numbered) if lists else definition.root)
    return article


def _numbered(items: re.Match[str]) -> str:
    numbers = count(1)
    return re.sub("<li>", lambda _: f" {next(numbers)}. ", items[0])


def _prose(entry: Entry) -> Iterator[tuple[KeyPath, KeyPath, str, list[str]]]:
    for name in ("definition", "note"):
        if text := entry.data.get(name):
            yield (name,), (name,), text, []
    for name in ("examples", "advantages", "limitations"):
        for index, item in enumerate(entry.listed(name)):
            if isinstance(item, str):
                yield (name, index), (name, index), item, []
            else:
                ids = item.get("citationIds") or []
                yield (name, index), (name, index, "text"), item["text"], ids
