"""The pages of the entries."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from urllib.parse import quote

from markupsafe import Markup
from mkdocs.structure.files import File, InclusionLevel

from mcc_core.cores import map_on_cores, start_on_cores
from mcc_core.entries.entry import Entry
from mcc_core.site.addresses import VERIFICATION, root_of, term_source
from mcc_core.site.entry_links import LinkTargets
from mcc_core.site.exports import bibtex, defined_term
from mcc_core.site.formula_section import FormulaSection
from mcc_core.site.options import has_own_search
from mcc_core.site.pages import GeneratedPage, sections_of
from mcc_core.site.publication import Publication
from mcc_core.site.term_calculator import term_calculator
from mcc_core.site.term_prose import LinkedProse, link_prose

# A page must not grow with the glossary. Search finds the other mentions.
MAX_MENTIONS = 12
_WORTH_A_CORE = 50

Composed = tuple[str | None, str, str]
"""The address for editing that a page was given, what goes in its head, and its content."""


class TermPages:
    """All are linked before any is composed, since each lists the pages that mention it."""

    _targets: LinkTargets

    def __init__(self, site: Publication) -> None:
        self._site, self._slugs = site, list(site.articles)
        self._page = {slug: self._new_page(slug) for slug in self._slugs}
        self._prose: dict[str, LinkedProse] = {}
        self.pages = list(self._page.values())

    @contextmanager
    def linking(self, targets: LinkTargets) -> Iterator[None]:
        """The other cores start at once, and this one joins in when the block ends."""
        site, self._targets = self._site, targets
        linked = start_on_cores(self._linked, self._slugs, _WORTH_A_CORE)
        yield
        found = linked()
        self._prose = dict(zip(self._slugs, found, strict=True))
        for page, prose in zip(self.pages, found, strict=True):
            site.record_mentions(page.file, prose.mentioned)
            page.links_to_anchors = {}
            for source, anchor, typed in prose.anchors:
                page.links_to_anchors.setdefault(site.file(source), {})[anchor] = typed

    def _linked(self, slug: str) -> LinkedProse:
        site = self._site
        return link_prose(site.articles[slug], self._page[slug].file, self._targets, site)

    def _new_page(self, slug: str) -> GeneratedPage:
        article = self._site.articles[slug]
        _, from_docs = self._paths(article.entry)
        # In the navigation, entries would make every page as long as the glossary.
        return GeneratedPage(
            self._site.config,
            term_source(slug),
            article.entry.term,
            article.summary,
            partial(self._content, slug),
            InclusionLevel.NOT_IN_NAV,
            edit_uri=quote(from_docs),
        )

    def _paths(self, entry: Entry) -> list[str]:
        """To the entry's file, from the project's root and from its docs."""
        folder, name = os.path.split(entry.document.source.path)
        return [f"{way}/{name}" for way in self._site.ways_to(folder)]

    def _content(self, slug: str, page: GeneratedPage) -> str:
        edit_url, head, content = self._composed[slug]
        if edit_url != page.edit_url:  # Another plugin has changed it since.
            _, head, content = self._compose(slug)
        page.head = head
        return content

    @cached_property
    def _composed(self) -> dict[str, Composed]:
        """MkDocs asks for the first once the site's own pages have added their mentions."""
        found = map_on_cores(self._compose, self._slugs, _WORTH_A_CORE)
        self._prose.clear()
        return dict(zip(self._slugs, found, strict=True))

    def _compose(self, slug: str) -> Composed:
        site, page = self._site, self._page[slug]
        article, root = site.articles[slug], root_of(page.url)
        entry, review = article.entry, site.audit.reviews[term_source(slug)]
        # For thousands of entries, the prose is not worth keeping beside the pages.
        prose = self._prose.pop(slug, None) or self._linked(slug)
        formula = site.book.formulas.get(entry.symbol or "")
        mentions = sorted(site.mentions.get(slug, ()), key=_is_of_a_term)
        # In the body, Material's instant navigation would run it as a script.
        head = site.templates.render("head.html", defined_term=defined_term(article, site))
        return (
            page.edit_url,
            head,
            site.templates.render(
                "term.html",
                entry=entry,
                article=article,
                prose={path: Markup(html) for path, html in prose.html.items()},
                site=site,
                root=root,
                sections_of=sections_of,
                formula=formula and FormulaSection(entry, formula, root, site),
                calculator=term_calculator(entry, root, site),
                successors=site.successors.get(slug, []),
                mentions=mentions[:MAX_MENTIONS],
                more_mentions=max(len(mentions) - MAX_MENTIONS, 0),
                searchable=has_own_search(site.config),
                verification=review.claims and site.file(VERIFICATION).url,
                edit_url=page.edit_url,
                path=self._paths(entry)[0],
                bibtex=bibtex(entry, site),
            ),
        )


def _is_of_a_term(file: File) -> bool:
    return file.src_uri.startswith("terms/")
