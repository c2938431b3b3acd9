"""The pages about the whole glossary: the index, the verification report and the comparison."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from markupsafe import Markup
from mkdocs.structure.nav import Navigation

from mcc_core.book.calculator import applicable
from mcc_core.entries.problem import Place
from mcc_core.examples.marks import Marker, inputs_of
from mcc_core.formulas.tree import Name
from mcc_core.messages import gettext
from mcc_core.site.addresses import COMPARISON, INDEX, VERIFICATION, root_of
from mcc_core.site.alphabet import alphabet_of
from mcc_core.site.mark_links import calculator_address, page_anchor, report_anchor, shared_link
from mcc_core.site.pages import GeneratedPage
from mcc_core.site.publication import Publication


def overview_pages(site: Publication) -> Iterator[GeneratedPage]:
    pages = {
        INDEX: (gettext("Glossary"), gettext("Every term and alias, from A to Z."), _index),
        VERIFICATION: (
            gettext("Verification"),
            gettext("Every worked example that the build checked."),
            _report,
        ),
        COMPARISON: (
            gettext("Metrics compared"),
            gettext("Five properties of every metric, tested."),
            _comparison,
        ),
    }
    for source in site.audit.generated_pages:
        title, summary, compose = pages[source]
        yield GeneratedPage(site.config, source, title, summary, partial(compose, site))


def name_folders(nav: Navigation) -> None:
    """Without a `nav`, MkDocs calls a section by its folder, and ours have English names."""
    titles = {INDEX: gettext("Glossary"), COMPARISON: gettext("Verification")}
    for page in nav.pages:
        if page.parent and page.file.src_uri in titles:
            page.parent.title = titles[page.file.src_uri]


def _index(site: Publication, page: GeneratedPage) -> str:
    rows = [(name, a) for a in site.articles.values() for name in a.entry.names]
    alphabet = alphabet_of(site.language)
    tags = Counter(tag for article in site.articles.values() for tag in article.entry.tags)
    return site.templates.render(
        "index.html",
        site=site,
        root=root_of(page.url),
        assets=root_of(page.url) + site.addresses.assets,
        letters=alphabet.sections(rows, lambda row: row[1].entry.readings.get(row[0], row[0])),
        tags=sorted(tags, key=alphabet.key),
    )


def _report(site: Publication, page: GeneratedPage) -> str:
    reviews = {path: r for path, r in site.audit.reviews.items() if site.is_published(path)}

    def in_project(place: Place) -> str:
        folder, name = os.path.split(place.path)
        return f"{site.ways_to(folder)[0]}/{name}:{place.line}"

    return site.templates.render(
        "verification.html",
        site=site,
        root=root_of(page.url),
        pages=[
            (site.file(source), review)
            for source, review in reviews.items()
            if review.claims or review.given_count
        ],
        examples=sum(len(review.examples) for review in reviews.values()),
        claims=sum(len(review.claims) for review in reviews.values()),
        given=sum(review.given_count for review in reviews.values()),
        comparison=COMPARISON in site.audit.generated_pages and site.file(COMPARISON).url,
        in_project=in_project,
        claim_html=lambda claim: Markup(Marker(site.book).claim(claim)),
        inputs_of=partial(inputs_of, book=site.book),
        page_anchor=page_anchor,
        anchor=report_anchor,
        calculator=partial(calculator_address, site=site),
    )


def _comparison(site: Publication, page: GeneratedPage) -> str:
    from mcc_core.book.properties import PROPERTIES  # It loads NumPy.

    samples, compared = site.audit.samples, set(applicable(site.book, classes=2))
    rows: list[dict[str, Any]] = [
        {
            "entry": entry,
            "findings": site.properties.findings(entry.symbol or ""),
            "inputs": site.book.needs(Name(entry.symbol or "")).inputs.values(),
        }
        for entry in site.listed_metrics
        if entry.symbol in compared
    ]
    return site.templates.render(
        "comparison.html",
        site=site,
        root=root_of(page.url),
        properties=PROPERTIES,
        rows=rows,
        matrices=len(samples.two_class_counts),
        fragment=shared_link,
    )
