"""The search index: all names in one file, and the text in shards that a query fetches as needed.

A key of a shard is a folded word, with a prefix if it is in a definition, or the slug of a term
that the page mentions. browser/src/glossary/search-index.js reads these files.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain, islice, starmap
from operator import sub
from urllib.parse import urlsplit

from mcc_core.entries.markup import (
    HEADINGS,
    Element,
    Node,
    descendants,
    one_line,
    parse_html,
    text_of,
)
from mcc_core.entries.names import fold
from mcc_core.site.pages import GeneratedPage
from mcc_core.site.publication import Publication

SHARD_POSTINGS = 4000
RECORDS_PER_FILE = 8
SUMMARY_LENGTH = 240
_IN_DEFINITION, _MENTIONS = "+", "@"
# Stands for a claim, which as typed is in a notation that readers never see.
_CLAIM = "\ufffc"
_EXCLUDED = "data-search-exclude"
_UNSPACED = r"\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff"
# Chinese and Japanese have no spaces, so there each character is a word together with the next.
_WORD = re.compile(rf"(?=([{_UNSPACED}]{{1,2}}|[^\W_{_UNSPACED}]+))(?:[{_UNSPACED}]|\1)")
_ASCII_SIGNS = {code: " " for code in range(128) if not chr(code).isalnum()}


@dataclass(frozen=True, slots=True)
class Record:
    url: str
    title: str
    summary: str = ""
    text: str = ""
    names: Sequence[str] = ()
    """The main one first."""
    is_term: bool = False


def search_offer(site: Publication) -> str:
    """For the 404 page, which is served at any depth."""
    root = urlsplit(site.addresses.site_url).path or "/"
    return site.templates.render("not-found.html", site=site, root=root)


def search_files(site: Publication) -> Iterator[tuple[str, str]]:
    """The path in the site, and the content, of each file of the index."""
    for name, content in _parts(site):
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        # A script, since a page opened from a disk may not fetch a file.
        yield f"{site.addresses.assets}/search/{name}.js", f"document.currentScript.data={text}"


def _parts(site: Publication) -> Iterator[tuple[str, object]]:
    postings: dict[str, list[int]] = defaultdict(list)
    shown, names = [], []
    for number, record in enumerate(chain(_terms(site), _pages(site))):
        shown.append([record.url, record.title, _shortened(record.summary)])
        names.append(record.names)
        for key in _keys(record):
            postings[key].append(number)
    numbers = {url: number for number, (url, *_) in enumerate(shown)}
    for slug, files in site.mentions.items():
        # The space ends the key, since a query finds all keys that start as it does.
        postings[f"{_MENTIONS}{slug} "] = sorted({numbers[file.url] for file in files})
    yield "names", names
    first_keys = []
    for number, shard in enumerate(_shards(postings)):
        first_keys.append(next(iter(shard)))
        yield f"keys-{number}", shard
    for start in range(0, len(shown), RECORDS_PER_FILE):
        yield f"records-{start // RECORDS_PER_FILE}", shown[start : start + RECORDS_PER_FILE]
    # The terms are the first records, so each one's number is its place in this list.
    mentions = [len(postings.get(f"{_MENTIONS}{slug} ", ())) for slug in site.articles]
    index = {"firstKeys": first_keys, "recordsPerFile": RECORDS_PER_FILE, "mentions": mentions}
    yield "index", index


def _terms(site: Publication) -> Iterator[Record]:
    for slug, article in site.articles.items():
        entry = article.entry
        text = text_of(passage.root for passage in article.passages.values())
        others = [*entry.tags, *(entry.data.get("implementations") or {}).values()]
        text = " ".join([text, entry.symbol or "", *others])
        names = [*entry.spellings, *entry.readings.values()]
        yield Record(site.urls[slug], entry.term, article.summary, text, names, True)


def _pages(site: Publication) -> Iterator[Record]:
    for source in site.audit.generated_pages:
        if page := site.file(source).page:
            title, summary = str(page.title), one_line(parse_html(page.meta["description"]))
            yield Record(page.url, title, summary, summary, [title])
    for file in site.files.documentation_pages():
        if not (page := file.page) or isinstance(page, GeneratedPage):
            continue
        title = one_line(parse_html(str(page.title)))
        if (page.meta.get("search") or {}).get("exclude"):
            yield Record(file.url, title)  # Found by no word, but listed among a term's mentions.
        else:
            claims = {mark.element for mark in site.audit.reviews[file.src_uri].marks}
            root = _searchable(site.audit.pages[file.src_uri].root, claims)
            yield from _sections(file.url, title, root)


def _searchable(parent: Element, claims: Set[Element]) -> Element:
    """Without drawings, claims and what is excluded. An excluded heading takes its section."""
    kept: list[Node] = []
    excluded_under = ""
    for node in parent.children:
        if (
            isinstance(node, Element)
            and node.tag in HEADINGS
            and node.tag <= (excluded_under or "h6")
        ):
            excluded_under = node.tag if _EXCLUDED in node.attributes else ""
        if excluded_under:
            continue
        if isinstance(node, str):
            kept.append(node)
        elif node in claims and node.tag == "code":
            kept.append(_CLAIM)
        elif node.tag != "svg" and _EXCLUDED not in node.attributes:
            kept.append(_searchable(node, claims))
    return replace(parent, children=kept)


def _sections(url: str, title: str, root: Element) -> Iterator[Record]:
    # The navigation may give a page another title than its own heading.
    headings = (one_line(element) for element in descendants(root) if element.tag == "h1")
    names = list(dict.fromkeys([*islice(headings, 1), title]))
    sections: list[tuple[str, str, list[str], list[Node]]] = [(url, names[0], names, [])]
    for node in _outline(root):
        if isinstance(node, Element) and node.tag == "h2" and "id" in node.attributes:
            address, heading = f"{url}#{node.attributes['id']}", one_line(node).replace(_CLAIM, "…")
            sections.append((address, f"{names[0]} › {heading}", [heading], []))
        else:
            sections[-1][3].append(node)
    yield from starmap(_section, sections)


def _outline(parent: Element) -> Iterator[Node]:
    """The page's nodes, opened up as far as is needed to reach its headings."""
    for node in parent.children:
        if isinstance(node, Element) and any(e.tag == "h2" for e in descendants(node)):
            yield from _outline(node)
        else:
            yield node


def _section(url: str, title: str, names: list[str], nodes: list[Node]) -> Record:
    paragraphs = (e for e in descendants(Element("", nodes)) if e.tag == "p" and not e.attributes)
    summary = next((text for text in map(one_line, paragraphs) if _CLAIM not in text), "")
    return Record(url, title, summary, f"{title} {text_of(nodes)}", names)


def _keys(record: Record) -> set[str]:
    keys = set(folded_words(" ".join([*record.names, record.text])))
    if record.is_term:
        keys.update(map(_IN_DEFINITION.__add__, folded_words(record.summary)))
    return keys


def _shortened(text: str) -> str:
    return text if len(text) <= SUMMARY_LENGTH else text[:SUMMARY_LENGTH].rsplit(" ", 1)[0] + " …"


def folded_words(text: str) -> list[str]:
    folded = fold(text).replace("ß", "ss")
    if folded.isascii():  # Several times faster than the pattern.
        return folded.translate(_ASCII_SIGNS).split()
    return _WORD.findall(folded)


def _shards(postings: dict[str, list[int]]) -> Iterator[dict[str, list[int]]]:
    shard: dict[str, list[int]] = {}
    size = 0
    # JavaScript compares strings by UTF-16 code unit.
    for key in sorted(postings, key=lambda key: key.encode("utf-16-be")):
        numbers = postings[key]
        shard[key] = list(map(sub, numbers, [0, *numbers]))  # Gaps compress better.
        size += len(numbers) + len(key) // 2
        if size >= SHARD_POSTINGS:
            yield shard
            shard, size = {}, 0
    if shard:
        yield shard
