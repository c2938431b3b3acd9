"""The MkDocs plugin `verified-glossary`: it only ties MkDocs' events to the other modules."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mcc_core.collector import collect_as_usual, collect_seldom
from mcc_core.entries.references import References
from mcc_core.entries.source import Excerpt, Passage, Source
from mcc_core.messages import ENGLISH, decimal_comma, gettext, translations
from mcc_core.site.addresses import INDEX
from mcc_core.site.assets import add_messages, add_to_every_page, asset_files
from mcc_core.site.audit import Audit, ProblemsError, link_targets, run_audit
from mcc_core.site.calculators import equip_calculators
from mcc_core.site.catalogue import Catalogue, load_catalogue
from mcc_core.site.exports import export_files
from mcc_core.site.language import has_decimal_comma, language_of
from mcc_core.site.mark_links import page_marks
from mcc_core.site.options import (
    Options,
    bibliography_paths,
    entries_folder,
    has_own_search,
    translations_folder,
)
from mcc_core.site.overviews import name_folders, overview_pages
from mcc_core.site.pages import GeneratedPage
from mcc_core.site.print_site import keep_for_print, print_entries
from mcc_core.site.publication import Publication
from mcc_core.site.search import search_offer
from mcc_core.site.shared_blocks import share_blocks
from mcc_core.site.side_files import Export, start_writing
from mcc_core.site.static_i18n import enrol, is_multilingual
from mcc_core.site.term_page import TermPages

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

NAME = "verified-glossary"


class GlossaryPlugin(BasePlugin[Options]):
    audit: Audit
    _catalogue: Catalogue
    _site: Publication
    _terms: TermPages
    _await_side_files: Callable[[], None]
    _nav: Navigation
    _section: dict[str, list[str]]
    _serving = False
    _dirty = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._serving, self._dirty = command == "serve", dirty
        collect_seldom()

    # After mkdocs-static-i18n has chosen the language.
    @event_priority(-110)
    def on_config(self, config: MkDocsConfig) -> None:
        add_to_every_page(config)

    @event_priority(100)
    def _run_audit(self, *, config: MkDocsConfig) -> None:
        own = translations_folder(config, self.config)
        self._catalogue = load_catalogue(language_of(config), own)
        translations.set(self._catalogue)
        decimal_comma.set(has_decimal_comma(language_of(config)))
        self.audit = run_audit(config, self.config, self._serving)
        self.audit.problems += self._catalogue.problems

    @event_priority(-100)
    def _stop_on_problems(self, *, config: MkDocsConfig) -> None:
        if self.audit.problems:
            raise ProblemsError(self.audit.problems)

    # MkDocs empties the site right after this event. A site's hooks run between the two halves.
    on_pre_build = CombinedEvent(_run_audit, _stop_on_problems)

    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not is_multilingual(config):
            self._generate(files, config)

    # mkdocs-static-i18n makes every file anew from the disk, so ours must come after it.
    @event_priority(-110)
    def _add_files_to_language(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if is_multilingual(config):
            for page in self._generate(files, config):
                enrol(page.file, config)

    on_files = CombinedEvent(_add_files, _add_files_to_language)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> None:
        self._nav = nav
        if config.nav and config.nav[-1] is self._section:
            config.nav.pop()  # The next language's build gives it another title.
        if not config.nav:
            name_folders(nav)
        print_entries(gettext("Entries"), self._terms.pages, nav, config)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        share_blocks(self._terms.pages, self._nav, env, config)
        self._await_side_files = start_writing(files, self._site)

    # Last, so that what gets a mark is what the reader will see.
    @event_priority(-90)
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, **_: Any) -> str:
        if not isinstance(page, GeneratedPage):
            html = self._finish(html, page)
        keep_for_print(html, page, config)
        return html

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        if isinstance(page, GeneratedPage) and page.head:
            return output.replace("</head>", f"{page.head}</head>", 1)
        return output

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html" or not has_own_search(config):
            return output
        return output.replace("</article>", f"{search_offer(self._site)}</article>", 1)

    # Before any plugin that works on the finished site.
    @event_priority(110)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._await_side_files()

    def on_shutdown(self) -> None:
        translations.set(ENGLISH)
        decimal_comma.set(False)
        collect_as_usual()

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, **_: Any) -> None:
        paths = (
            entries_folder(config, self.config),
            *bibliography_paths(config, self.config).values(),
            *filter(None, [translations_folder(config, self.config)]),
        )
        for path in filter(Path.exists, paths):
            server.watch(str(path))

    def _generate(self, files: Files, config: MkDocsConfig) -> list[GeneratedPage]:
        site = self._site = Publication(self.audit, config, self.config, files, self._catalogue)
        if self._dirty:
            # An unchanged page still depends on formulas, terms and includes: rebuild it.
            for file in files.documentation_pages():
                file.content_string = file.content_string
        self._terms = TermPages(site)
        pages = [*self._terms.pages, *overview_pages(site)]
        for file in [
            *(page.file for page in pages),
            *asset_files(config, bool(site.metrics or site.audit.plots)),
        ]:
            files.append(file)
        if self._catalogue.texts:
            add_messages(self._catalogue, files, config)
        # Links name the files on disk, whatever other plugins have made of them.
        self._terms.link(link_targets(self.audit, get_files(config)))
        for path, make in export_files(site).items():
            files.append(Export.of(path, make, config))
        self._section = {gettext("Glossary"): self.audit.generated_pages}
        if config.nav and INDEX not in str(config.nav):
            config.nav.append(self._section)
        return pages

    def _finish(self, html: str, page: Page) -> str:
        """Give one of the site's own pages its marks, links, references and calculators."""
        references = References(self.audit.bibliography)
        root = self._review(html, page, references).root
        linker = self._site.linker(page.file)
        html = linker.link([root], page_marks(page.file, [root], self._site))
        self._site.record_mentions(page.file, (entry.slug for entry in linker.mentioned))
        if references.cited:
            html += self._site.templates.render(
                "references.html", cited=references.cited, further_reading=[]
            )
        return equip_calculators(html, page.url, self._site)

    def _review(self, html: str, page: Page, references: References) -> Passage:
        """Judge the final HTML again: other plugins may have changed it since the checks."""
        source, text = page.file.src_uri, page.markdown or ""
        seen = self.audit.pages.get(source)
        origin = seen.origin if seen else (Excerpt(Source(source, text), 0, len(text)),)
        passage = references.in_prose(Passage(html, origin))
        if seen and seen.html == passage.html:
            return seen
        self.audit.pages[source] = passage
        review = self.audit.reviews[source] = self.audit.reviewer.review_page(passage)
        if problems := references.problems + review.problems:
            raise ProblemsError(problems)
        return passage
