"""Turning the first mention of each term into a link."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from html import escape, unescape

from mcc_core.entries.entry import Entry
from mcc_core.entries.markup import HEADINGS, UNSEEN, Changes, Element, Node, html_of, one_line
from mcc_core.entries.names import SCRIPTS
from mcc_core.site.mentions import TermNames

_UNTOUCHED = {
    *HEADINGS,
    *UNSEEN,
    *("code", "pre", "math", "svg", "kbd", "abbr", "label", "summary", "button", "select"),
}
_ADDRESS_SIGN = re.compile(r"[@$]|://|\.[a-z]")
# Chinese, Japanese and Korean put no space round an address.
_PART = rf"[^\s{''.join(SCRIPTS)}\u3000-\u303f\uff00-\uffef]"
_ADDRESS = re.compile(
    rf"(?<!{_PART}){_PART}*?(?:\w@\w|://|\w\.[a-z]{{2,4}}(?a:\b)){_PART}*|\$[^$\s][^$]*\$"
)


@dataclass
class PageLinker:
    """Links one page, which may come in several pieces."""

    names: TermNames
    open_link: Callable[[Entry], str]
    """The opening tag of a link to an entry."""
    entry_at: Callable[[str], Entry | None]
    """The entry that an address on this page leads to."""
    own: Entry | None = None
    mentioned: dict[Entry, None] = field(default_factory=dict)

    def link(self, nodes: Iterable[Node], changes: Changes) -> str:
        return "".join(
            self._text(node) if isinstance(node, str) else self._element(node, changes)
            for node in nodes
        )

    def _element(self, element: Element, changes: Changes) -> str:
        element = changes.get(element, element)
        if element.tag == "a":
            return self._typed_link(element, changes)
        if element.tag in _UNTOUCHED or "arithmatex" in element.classes:
            return html_of(element, changes)
        return element.opening + self.link(element.children, changes) + element.closing

    def _text(self, markup: str) -> str:
        if markup.isspace():
            return markup
        text = unescape(markup)
        pieces, position = [], 0
        addresses = (
            [a.span() for a in _ADDRESS.finditer(text)] if _ADDRESS_SIGN.search(text) else []
        )
        for start, end, entry in self.names.mentions(text):
            if entry is None or entry is self.own or entry in self.mentioned:
                continue
            if not (addresses and _is_part_of(start, end, addresses)):
                self.mentioned[entry] = None
                before, name = escape(text[position:start], False), escape(text[start:end], False)
                pieces += [before, self.open_link(entry), name, "</a>"]
                position = end
        return "".join(pieces) + escape(text[position:], False) if pieces else markup

    def _typed_link(self, link: Element, changes: Changes) -> str:
        inner = "".join(html_of(child, changes) for child in link.children)
        if link.attributes.keys() == {"href"}:
            address = link.attributes["href"]
            if address == "#" and any(self.names.mentions(one_line(link))):
                return inner
            if (entry := self.entry_at(address)) and entry is not self.own:
                self.mentioned[entry] = None
                return f"{self.open_link(entry)}{inner}</a>"
        return link.opening + inner + link.closing


def _is_part_of(start: int, end: int, addresses: list[tuple[int, int]]) -> bool:
    """A name that is the whole address, but for a full stop, is no part of it: `Node.js`."""
    index = bisect_right(addresses, start, key=lambda span: span[0])
    low, high = addresses[index - 1] if index else (0, 0)
    return start < high and (low < start or end < high - 1)
