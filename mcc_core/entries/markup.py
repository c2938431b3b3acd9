"""Rendered HTML as a tree that writes itself back exactly as it was typed.

A passage is parsed once. The checks, the linker and search all read this tree.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape, unescape
from html.parser import HTMLParser
from itertools import accumulate

COMMENT = "!"
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
UNSEEN = frozenset({COMMENT, "script", "style", "template", "textarea"})
BLOCKS = HEADINGS | {
    *("p", "div", "li", "dd", "dt", "tr", "td", "th", "caption", "figcaption", "pre"),
    *("br", "sub", "sup", "text", "label", "summary"),
}
"""Text does not run on across the start or the end of these."""

_VOID = frozenset(
    {COMMENT, "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta"}
    | {"source", "track", "wbr"}
)
# End tags may be left out: each of these tags closes such elements, if they are open.
_CLOSES = {
    "td": ("td", "th"),
    "th": ("td", "th"),
    "tr": ("td", "th", "tr"),
    "tbody": ("td", "th", "tr", "thead"),
    "li": ("li",),
    "p": ("p",),
}
# Tags that are never closed could otherwise nest deeper than Python recurses.
_MAX_DEPTH = 100
_ATTRIBUTE = re.compile(r' ([a-zA-Z0-9-]+)="([^"<>]*)"')
_HOLDS_TEXT = "script|style|textarea|title|xmp|iframe|noembed|noframes|noscript|plaintext"
# As Markdown writes a tag.
_TIDY_TAG = re.compile(
    rf'(</?(?!{_HOLDS_TEXT})[a-z][a-z0-9-]*+(?: [a-zA-Z0-9-]++="[^"<>]*+")*+(?: ?/)?>)'
)


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    children: list["Node"] = field(default_factory=list)
    opening: str = ""
    closing: str = ""
    attributes: Mapping[str, str] = field(default_factory=dict)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    def with_attribute(self, name: str, value: str) -> "Element":
        attributes = {**self.attributes, name: value}
        written = "".join(f' {key}="{escape(text)}"' for key, text in attributes.items())
        return Element(self.tag, self.children, f"<{self.tag}{written}>", self.closing, attributes)


Node = Element | str
"""Text keeps its character references."""
Changes = Mapping[Element, Element]
"""What to write in place of some of a tree's elements."""


def parse_html(markup: str) -> Element:
    builder = _Builder()
    pieces = _TIDY_TAG.split(markup)
    # Most passages have only tidy tags. Splitting at those is many times faster, and as sure.
    if len(pieces) // 2 == markup.count("<"):
        for piece in filter(None, pieces):
            if piece[0] != "<":
                builder.text(piece)
            else:
                tag, attributes = _parts_of(piece)
                if piece[1] == "/":
                    builder.close(piece, tag)
                else:
                    builder.open(piece, tag, attributes)
    else:
        _Tokenizer(markup).replay(builder)
    return builder.root


@lru_cache(maxsize=256)
def _parts_of(tidy_tag: str) -> tuple[str, Mapping[str, str]]:
    attributes = {name.lower(): unescape(value) for name, value in _ATTRIBUTE.findall(tidy_tag)}
    return tidy_tag.strip("</>").partition(" ")[0], attributes


def verbatim(markup: str) -> Element:
    """Finished HTML, to be written as it is and not looked into."""
    return Element(COMMENT, opening=markup)


def html_of(node: Node, changes: Changes) -> str:
    if isinstance(node, str):
        return node
    node = changes.get(node, node)
    return node.opening + "".join(html_of(child, changes) for child in node.children) + node.closing


def descendants(element: Element) -> Iterator[Element]:
    for child in element.children:
        if isinstance(child, Element):
            yield child
            yield from descendants(child)


def text_of(nodes: Iterable[Node]) -> str:
    """What a reader sees, without the signs that lead to a heading or a footnote."""
    pieces = []
    for node in nodes:
        if isinstance(node, str):
            pieces.append(unescape(node))
        elif node.tag not in UNSEEN and not (node.attributes and _is_signpost(node)):
            text = text_of(node.children)
            pieces.append(f" {text} " if node.tag in BLOCKS else text)
    return "".join(pieces)


def one_line(element: Element) -> str:
    return " ".join(text_of(element.children).split())


def _is_signpost(element: Element) -> bool:
    return not {"headerlink", "footnote-ref", "vg-cite"}.isdisjoint(element.classes)


class _Builder:
    def __init__(self) -> None:
        self.root = Element("")
        self._open = [self.root]

    def text(self, source: str) -> None:
        self._open[-1].children.append(source)

    def open(self, source: str, tag: str, attributes: Mapping[str, str]) -> None:
        while self._open[-1].tag in _CLOSES.get(tag, ()):
            self._open.pop()
        element = Element(tag, [], source, "", attributes)
        self._open[-1].children.append(element)
        # As in a browser, `/>` closes an element only in a drawing or a formula.
        empty = source.endswith("/>") and any(e.tag in ("svg", "math") for e in self._open)
        if not (empty or tag in _VOID or len(self._open) > _MAX_DEPTH):
            self._open.append(element)

    def close(self, source: str, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                self._open[depth].closing = source
                del self._open[depth:]
                return
        self._open[-1].children.append(verbatim(source))


class _Tokenizer(HTMLParser):
    """Notes where each token starts. It ends where the next one does."""

    CDATA_CONTENT_ELEMENTS = ("script", "style", "textarea")  # type: ignore[misc]

    def __init__(self, markup: str) -> None:
        super().__init__()
        self._markup = markup
        self._lines = list(accumulate((len(line) + 1 for line in markup.split("\n")), initial=0))
        self._tokens: list[tuple[int, Callable[..., None], tuple[object, ...]]] = []
        self.handle_data("")
        self.feed(markup)
        self.close()

    def replay(self, builder: _Builder) -> None:
        ends = [start for start, _, _ in self._tokens[1:]] + [len(self._markup)]
        for (start, action, details), end in zip(self._tokens, ends, strict=True):
            if start < end:
                action(builder, self._markup[start:end], *details)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._note(_Builder.open, tag, {name: value or "" for name, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        self._note(_Builder.close, tag)

    def handle_data(self, data: str) -> None:
        if not self._tokens or self._tokens[-1][1] is not _Builder.text:
            self._note(_Builder.text)

    def handle_comment(self, data: str) -> None:
        self._note(_Builder.open, COMMENT, {})

    handle_startendtag = handle_starttag
    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """To a browser `<![x]>` is a comment, where some versions of Python raise an error."""
        return self.parse_bogus_comment(i)

    def _note(self, action: Callable[..., None], *details: object) -> None:
        line, column = self.getpos()
        self._tokens.append((self._lines[line - 1] + column, action, details))
