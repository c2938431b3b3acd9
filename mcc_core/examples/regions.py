"""Cutting rendered HTML into the stretches that matter to examples.

Working on HTML, not Markdown, means that the check sees just what the reader will, whichever
extensions produced it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape

from mcc_core.entries.markup import BLOCKS, HEADINGS, UNSEEN, Element, one_line, text_of

BREAK = "\0"
"""Stands in prose for the end of a block, or for something that is not prose."""


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    element: Element


@dataclass(frozen=True, slots=True)
class Listing:
    """A block of code or output, in which nothing is a claim."""

    text: str


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    anchor: str
    level: int = 0


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    element: Element


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. Its own regions are `regions(element)`."""

    rows: list[list[Cell]]
    element: Element

    @property
    def is_plain(self) -> bool:
        """Whether each row has a cell of its own in each column."""
        cells = (cell.element.attributes for row in self.rows for cell in row)
        merged = any(a.get("colspan", "1") != "1" or a.get("rowspan", "1") != "1" for a in cells)
        return not merged and len(set(map(len, self.rows))) == 1

    @property
    def texts(self) -> list[list[str]]:
        return [[cell.text for cell in row] for row in self.rows]


@dataclass(frozen=True, slots=True)
class Aside:
    """A box, a tab, a quotation or something struck out or hidden, which a reader may skip."""

    element: Element


@dataclass(frozen=True, slots=True)
class Footnote:
    label: str
    is_reference: bool


Region = str | Span | Listing | Heading | Cell | Grid | Aside | Footnote
"""A string is prose."""


def regions(parent: Element) -> Iterator[Region]:
    for node in parent.children:
        if isinstance(node, str):
            yield unescape(node)
        elif node.tag == "code":
            yield Span(one_line(node), node)
        elif _is_aside(node):
            yield from (BREAK, Aside(node), BREAK)
        elif node.tag in BLOCKS or node.tag == "table":
            yield BREAK
            yield from _block(node)
            yield BREAK
        elif "footnote-ref" in node.classes:
            yield Footnote(node.attributes.get("href", "").removeprefix("#"), is_reference=True)
        elif node.tag not in UNSEEN:
            yield from regions(node)


def _is_aside(element: Element) -> bool:
    if element.tag in ("details", "blockquote", "del", "s"):
        return True
    if not element.attributes or element.tag not in ("div", "p", "span", "section"):
        return False
    return "hidden" in element.attributes or bool(
        {"admonition", "tabbed-block"} & {*element.classes}
    )


def _block(element: Element) -> Iterator[Region]:
    tag, anchor = element.tag, element.attributes.get("id", "")
    if tag == "table" and (rows := list(_rows(element))):
        yield Grid(rows, element)
    elif tag in ("td", "th"):
        yield Cell(one_line(element), element)
    elif tag == "pre":
        yield Listing(text_of(element.children))
    else:
        if tag in HEADINGS:
            yield Heading(one_line(element), anchor, int(tag[1]))
        elif tag == "li" and anchor.startswith("fn:"):
            yield Footnote(anchor, is_reference=False)
        yield from regions(element)


def _rows(parent: Element) -> Iterator[list[Cell]]:
    parts = [node for node in parent.children if isinstance(node, Element)]
    if cells := [Cell(one_line(part), part) for part in parts if part.tag in ("td", "th")]:
        yield cells
    for part in parts:
        if part.tag in ("thead", "tbody", "tfoot", "tr"):
            yield from _rows(part)
