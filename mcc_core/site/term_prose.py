"""An entry's prose as its page shows it: with marks, links and highlighted code."""

from dataclasses import dataclass, field
from urllib.parse import quote

from mkdocs.structure.files import File
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import find_lexer_class_by_name
from pygments.util import ClassNotFound

from mcc_core.entries.article import Article
from mcc_core.entries.document import KeyPath
from mcc_core.entries.markup import Element, descendants, text_of, verbatim
from mcc_core.site.addresses import root_of
from mcc_core.site.entry_links import ADDRESS_ATTRIBUTES, LinkTargets, heading_anchors
from mcc_core.site.mark_links import page_marks
from mcc_core.site.publication import Publication


@dataclass
class LinkedProse:
    html: dict[KeyPath, str] = field(default_factory=dict)
    mentioned: list[str] = field(default_factory=list)
    """Slugs."""
    anchors: list[tuple[str, str, str]] = field(default_factory=list)
    """Of each link to a part of a page: the page's source, the anchor, and the address as typed."""


def link_prose(
    article: Article, file: File, targets: LinkTargets, site: Publication
) -> LinkedProse:
    prose, linker = LinkedProse(), site.linker(file, article.entry)
    roots = {path: passage.root for path, passage in article.passages.items()}
    changes = dict(page_marks(file, roots.values(), site))
    for heading, anchor in heading_anchors(article).items():
        changes[heading] = heading.with_attribute("id", anchor)
    targets = targets.from_within(article)
    for path, root in roots.items():
        for element in descendants(root):
            if element.tag == "pre":
                changes[element] = _highlighted(element)
            elif attribute := ADDRESS_ATTRIBUTES.get(element.tag):
                typed = element.attributes[attribute]
                if target := targets.resolve(typed):
                    source, anchor = target
                    address = root_of(file.url) + site.file(source).url
                    if anchor:
                        prose.anchors.append((source, anchor, typed))
                        address += f"#{quote(anchor)}"
                    changes[element] = element.with_attribute(attribute, address)
        prose.html[path] = linker.link(root.children, changes)
    prose.mentioned = [entry.slug for entry in linker.mentioned]
    return prose


def _highlighted(block: Element) -> Element:
    language = next(descendants(block)).attributes.get("class", "").removeprefix("language-")
    try:
        lexer = find_lexer_class_by_name(language)()
    except ClassNotFound:
        return block
    return verbatim(highlight(text_of(block.children), lexer, HtmlFormatter(wrapcode=True)))
