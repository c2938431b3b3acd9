"""The links and images in an entry's prose: where they lead, and whether they may."""

import posixpath
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from html import unescape
from urllib.parse import unquote

from mcc_core.entries.article import Article
from mcc_core.entries.citation import WEB_ADDRESS
from mcc_core.entries.markup import HEADINGS, Element, descendants, one_line
from mcc_core.entries.names import slugify
from mcc_core.entries.problem import Problem
from mcc_core.entries.references import NOT_PROSE
from mcc_core.entries.source import Passage
from mcc_core.faults import Fault, FaultError
from mcc_core.formulas.spelling import near_miss
from mcc_core.site.addresses import term_source

ADDRESS_ATTRIBUTES = {"a": "href", "img": "src"}
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_OWN_SECTION = re.compile(
    r"|cite-.+|example-\d+|formula|calculator|notes|examples|advantages|limitations|references"
    r"|properties|software|related|further-reading"
)
_NOT_PROSE = re.compile(NOT_PROSE, re.DOTALL)
_HALF_A_LINK = re.compile(
    r"\[[^\[\]]+\](?:[\s)]*\((?=#\w|https?:|[\w./-]+\.md\b)(?P<address>[^()]*)\)?"
    r"|\[(?P<label>#?[\w-]+)\])"
)


def heading_anchors(article: Article) -> dict[Element, str]:
    """For each heading of the note: its words, and a number if those are taken."""
    note, anchors = article.passages.get(("note",)), dict[str, Element]()
    for element in descendants(note.root) if note and "<h" in note.html else ():
        if element.tag in HEADINGS:
            anchor = slugify(one_line(element), accents=True)
            if anchor in anchors or _OWN_SECTION.fullmatch(anchor):
                anchor = f"{anchor}--{len(anchors) + 1}"  # No slug has two hyphens in a row.
            anchors[anchor] = element
    return {element: anchor for anchor, element in anchors.items()}


@dataclass(frozen=True)
class LinkTargets:
    slugs: Set[str]
    paths: Set[str]
    """Of the site's other pages and files."""
    headings: Set[str] = frozenset()
    """The anchors in the note of the entry that links."""

    def from_within(self, article: Article) -> "LinkTargets":
        return replace(self, headings=set(heading_anchors(article).values()))

    def resolve(self, address: str) -> tuple[str, str] | None:
        """The source path and fragment of a link within the site; None if it needs no change."""
        if _SCHEME.match(address):
            if WEB_ADDRESS.match(address) or address.lower().startswith("mailto:"):
                return None
            raise FaultError(
                f"the link `{address}` is not allowed", "use https://, http:// or mailto:"
            )
        path, _, fragment = map(unquote, address.partition("#"))
        if not path and fragment in self.slugs:
            return term_source(fragment), ""
        if not path and (fragment in self.headings or _OWN_SECTION.fullmatch(fragment)):
            return None
        if path.endswith(".md") and path[:-3] in self.slugs:
            return term_source(path[:-3]), fragment
        target = posixpath.normpath(posixpath.join("terms", path))
        slug = posixpath.basename(target).removesuffix(".md")
        if target in self.paths or (slug in self.slugs and target == term_source(slug)):
            return target, fragment
        raise FaultError(f"the link `{unquote(address)}` leads nowhere", self._hint(address))

    def check(self, passage: Passage) -> Iterator[Problem]:
        excerpt = passage.origin[0]
        elements = descendants(passage.root) if '="' in passage.html else ()
        for element in (e for e in elements if e.tag in ADDRESS_ATTRIBUTES):
            address = element.attributes[ADDRESS_ATTRIBUTES[element.tag]]
            try:
                if self.resolve(address) is None and element.tag == "img":
                    raise FaultError("an image cannot come from another host", "add it to the site")
            except FaultError as error:
                yield Problem(excerpt.place(f"({unquote(address)}"), *error.fault)
        prose = _NOT_PROSE.sub(" ", passage.html) if "[" in passage.html else ""
        for link in _HALF_A_LINK.finditer(prose):
            label, typed = link["label"], " ".join(unescape(link[0]).split())
            if label is None or label.startswith("#") or label in self.slugs:
                address = link["address"] if label is None else f"#{label.lstrip('#')}"
                right = f"{typed.partition(']')[0]}]({address.replace(' ', '%20')})"
                fault = Fault(f"`{typed}` is not a link", f"type `{right}`")
                yield Problem(excerpt.place(unescape(link[0])), *fault)

    def _hint(self, address: str) -> str:
        name = unquote(address).replace("#", "").rstrip("/").removesuffix(".md")
        targets = self.slugs | self.headings if address.startswith("#") else self.slugs
        if slug := near_miss(posixpath.basename(name), targets):
            return f"did you mean `#{slug}`?" if "#" in address else f"did you mean `{slug}.md`?"
        if path := near_miss(posixpath.normpath(f"terms/{name}.md"), self.paths):
            return f"did you mean `../{path}`?"
        return "link to a term as `slug.md`, or to a page as `../page.md`"
