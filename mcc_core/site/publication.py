"""What every part of the site needs to know once the checks have passed."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from mcc_core.data.names import CELLS
from mcc_core.entries.cross_checks import successors
from mcc_core.entries.entry import Entry
from mcc_core.entries.markup import descendants
from mcc_core.site.addresses import Addresses, root_of
from mcc_core.site.audit import Audit
from mcc_core.site.catalogue import Catalogue
from mcc_core.site.language import language_of
from mcc_core.site.linker import PageLinker
from mcc_core.site.mentions import TermNames
from mcc_core.site.options import Options, project_root
from mcc_core.site.templating import Templates

if TYPE_CHECKING:
    from mcc_core.book.properties import PropertyTester


class Publication:
    def __init__(
        self,
        audit: Audit,
        config: MkDocsConfig,
        options: Options,
        files: Files,
        catalogue: Catalogue,
    ) -> None:
        self.audit, self.config, self.options, self.files = audit, config, options, files
        self.book = audit.glossary.book
        self.addresses = Addresses.of(config)
        self.language = language_of(config)
        self.catalogue = catalogue
        self.templates = Templates(config)
        self.articles = {article.entry.slug: article for article in audit.articles}
        self.successors = successors(audit.glossary.entries)
        self.mentions: dict[str, list[File]] = defaultdict(list)
        """For each slug, the pages that mention it."""
        self.urls = {slug: self.addresses.term(slug) for slug in self.articles}
        self._tooltips = {slug: escape(a.summary) for slug, a in self.articles.items()}
        self._ways: dict[str, list[str]] = {}
        self._names = TermNames(audit.glossary.entries, options.autolink)
        self._entry_at = {self.urls[e.slug].rstrip("/"): e for e in audit.glossary.entries}

    @cached_property
    def metrics(self) -> list[Entry]:
        return [entry for entry in self.audit.glossary.entries if entry.symbol]

    @cached_property
    def listed_metrics(self) -> list[Entry]:
        """Those for lists of metrics. The site's options overrule an entry that stays out."""
        chosen, guidance = self.audit.chosen.symbols, self.audit.guidance
        return [e for e in self.metrics if e.symbol in chosen or guidance[e.symbol or ""].listed]

    @cached_property
    def symbol_urls(self) -> dict[str, str]:
        return {entry.symbol or "": self.urls[entry.slug] for entry in self.metrics}

    @cached_property
    def calculator_pages(self) -> dict[str, File]:
        """By the name of its element, the first page that has each calculator."""
        pages = [(s, p) for s, p in self.audit.pages.items() if "-calculator" in p.html]
        return {
            element.tag: self.file(source)
            for source, passage in reversed(pages)
            for element in descendants(passage.root)
            if element.tag.endswith("-calculator") and self.metrics and self.is_published(source)
        }

    @cached_property
    def entry_of(self) -> dict[str, Entry]:
        """By symbol."""
        return {entry.symbol or "": entry for entry in self.metrics}

    @cached_property
    def entry_of_name(self) -> dict[str, Entry]:
        """What a name in a formula links to: a symbol's entry, or the one named after a cell."""
        entries = self.audit.glossary.entries
        return {name: e for e in entries for name in e.names if name in CELLS} | self.entry_of

    @cached_property
    def properties(self) -> "PropertyTester":
        from mcc_core.book.properties import PropertyTester  # It loads NumPy.

        return PropertyTester(self.audit.reviewer.calculator, self.audit.samples)

    def is_published(self, src_uri: str) -> bool:
        """Another plugin may have withdrawn a page since the checks, as the blog does a draft."""
        file = self.files.src_uris.get(src_uri)
        return bool(file and file.inclusion.is_included())

    def ways_to(self, folder: str) -> list[str]:
        """The paths to a folder from the project's root and from its docs."""
        if folder not in self._ways:
            starts = project_root(self.config), self.config.docs_dir
            self._ways[folder] = [
                Path(os.path.relpath(folder or ".", s)).as_posix() for s in starts
            ]
        return self._ways[folder]

    def file(self, src_uri: str) -> File:
        """The file itself or, on a site in several languages, its translation."""
        if file := self.files.src_uris.get(src_uri) or self.files.get_file_from_path(src_uri):
            return file
        raise PluginError(f"The glossary links to {src_uri}, which another plugin has left out.")

    def linker(self, file: File, own: Entry | None = None) -> PageLinker:
        root, folder = root_of(file.url), posixpath.dirname(file.url)

        def open_link(entry: Entry) -> str:
            href, definition = root + self.urls[entry.slug], self._tooltips[entry.slug]
            return f'<a class="vg-term" href="{href}" data-definition="{definition}">'

        def entry_at(href: str) -> Entry | None:
            return self._entry_at.get(posixpath.normpath(posixpath.join(folder, href)))

        return PageLinker(self._names, open_link, entry_at, own)

    def record_mentions(self, file: File, slugs: Iterable[str]) -> None:
        for slug in slugs if self.is_published(file.src_uri) else ():
            self.mentions[slug].append(file)
