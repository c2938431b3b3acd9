"""The glossary as data: JSON, schema.org, SKOS, BibTeX, and redirects from aliases."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from mcc_core.entries.article import Article
from mcc_core.entries.entry import Entry
from mcc_core.entries.names import fold, slugify
from mcc_core.entries.schema import SCHEMA_FILE
from mcc_core.site.addresses import root_of
from mcc_core.site.publication import Publication

_TEX = {ord(sign): f"\\{sign}" for sign in "&%$#_"} | {
    ord(sign): f"\\text{name}{{}}"
    for sign, name in {
        "\\": "backslash",
        "{": "braceleft",
        "}": "braceright",
        "~": "asciitilde",
        "^": "asciicircum",
        "<": "less",
        ">": "greater",
    }.items()
}


def export_files(site: Publication) -> dict[str, Callable[[], str]]:
    """By its path, a function that gives the content of each."""
    files = dict(_redirects(site))
    if site.addresses.edition:
        return files  # The entries are in the site's first language, and are exported once.

    @cache
    def as_json(slug: str) -> str:
        return _json(site.articles[slug].data | {"slug": slug})

    def alone(slug: str) -> str:
        return as_json(slug) + "\n"

    def whole() -> str:
        lines = ",\n".join(map(as_json, site.articles))
        return f'{{"title": {_json(site.config.site_name)}, "entries": [\n{lines}\n]}}\n'

    return files | {
        **{f"terms/{slug}.json": partial(alone, slug) for slug in site.articles},
        "glossary.json": whole,
        "glossary.ttl": partial(site.templates.render, "skos.ttl", site=site),
        SCHEMA_FILE.name: partial(SCHEMA_FILE.read_text, encoding="utf-8"),
    }


def defined_term(article: Article, site: Publication) -> dict[str, Any]:
    entry, site_url = article.entry, site.addresses.site_url
    term_set = {"@type": "DefinedTermSet", "name": site.config.site_name}
    data = {
        "@context": "https://schema.org",
        "@type": "DefinedTerm",
        "name": entry.term,
        "alternateName": entry.aliases,
        "description": article.summary,
        "termCode": entry.slug,
        "url": site_url and site_url + site.urls[entry.slug],
        "inDefinedTermSet": term_set
        | ({"url": site_url + site.addresses.index} if site_url else {}),
    }
    return {key: value for key, value in data.items() if value}


def bibtex(entry: Entry, site: Publication) -> str:
    site_url, updated = site.addresses.site_url, entry.data.get("updated") or ""
    # Styles sort and label by author. Like any unsigned work's, it is the publication itself.
    author = site.config.site_author or site.config.site_name
    fields = {
        "title": f"{{{entry.term.translate(_TEX)}}}",
        "author": f"{{{author.translate(_TEX)}}}",
        "howpublished": site.config.site_name.translate(_TEX),
        "year": updated[:4],
        "note": updated and f"Updated {updated}",
        "url": site_url and site_url + site.urls[entry.slug],
    }
    key = fold(entry.slug).encode("punycode").decode().rstrip("-")
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@misc{{{key},\n{lines}}}"


def _redirects(site: Publication) -> Iterator[tuple[str, Callable[[], str]]]:
    owners = defaultdict(set)
    for slug, article in site.articles.items():
        for alias in article.entry.aliases:
            owners[slugify(alias)].add(slug)
    taken = {"", "index", *map(str.casefold, site.articles)}
    written = {file.dest_uri for file in site.files}
    for address, slugs in owners.items():
        path = site.addresses.term_file(address)
        if address not in taken and path not in written:
            entries = [site.articles[slug].entry for slug in sorted(slugs)]
            values = {"entries": entries, "site": site, "root": root_of(path)}
            yield path, partial(site.templates.render, "redirect.html", **values)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
