"""Everything that a build adds to the site once the checks have passed."""

from collections.abc import Callable

from jinja2 import Environment
from mkdocs.structure.files import Files, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mcc_core.entries.references import References
from mcc_core.entries.source import Excerpt, Passage, Source
from mcc_core.messages import gettext
from mcc_core.site.addresses import INDEX
from mcc_core.site.assets import add_messages, asset_files
from mcc_core.site.audit import ProblemsError, link_targets
from mcc_core.site.calculators import equip_calculators
from mcc_core.site.exports import export_files
from mcc_core.site.mark_links import page_marks
from mcc_core.site.options import has_own_search
from mcc_core.site.overviews import name_folders, overview_pages
from mcc_core.site.pages import GeneratedPage
from mcc_core.site.print_site import keep_for_print, print_entries
from mcc_core.site.publication import Publication
from mcc_core.site.search import search_offer
from mcc_core.site.shared_blocks import share_blocks
from mcc_core.site.side_files import Export, start_writing
from mcc_core.site.term_page import TermPages


class Publisher:
    """Its methods are called in the order in which they stand."""

    await_side_files: Callable[[], None]
    _nav: Navigation

    def __init__(self, site: Publication) -> None:
        self._site, self._audit, self._config = site, site.audit, site.config
        self._terms = TermPages(site)
        self._section = {gettext("Glossary"): site.audit.generated_pages}
        self.pages = [*self._terms.pages, *overview_pages(site)]

    def add_files(self) -> None:
        site, config, files = self._site, self._config, self._site.files
        for file in [
            *(page.file for page in self.pages),
            *asset_files(config, bool(site.metrics or site.audit.plots)),
        ]:
            files.append(file)
        if site.catalogue.texts:
            add_messages(site.catalogue, files, config)
        # Links name the files on disk, whatever other plugins have made of them.
        with self._terms.linking(link_targets(self._audit, get_files(config))):
            for path, make in export_files(site).items():
                files.append(Export.of(path, make, config))
            site.templates.load("term.html")  # Or each core would compile it for itself.
        if config.nav and INDEX not in str(config.nav):
            config.nav.append(self._section)

    def finish_nav(self, nav: Navigation) -> None:
        self._nav, config = nav, self._config
        if config.nav and config.nav[-1] is self._section:
            config.nav.pop()  # The next language's build gives it another title.
        if not config.nav:
            name_folders(nav)
        print_entries(gettext("Entries"), self._terms.pages, nav, config)

    def finish_content(self, html: str, page: Page) -> str:
        if not isinstance(page, GeneratedPage):
            html = self._finish_own_page(html, page)
        keep_for_print(html, page, self._config)
        return html

    def prepare_writing(self, env: Environment, files: Files) -> None:
        share_blocks(self._terms.pages, self._nav, env, self._config)
        self.await_side_files = start_writing(files, self._site)

    def finish_template(self, output: str, name: str) -> str:
        if name != "404.html" or not has_own_search(self._config):
            return output
        return output.replace("</article>", f"{search_offer(self._site)}</article>", 1)

    def finish_page(self, output: str, page: Page) -> str:
        if isinstance(page, GeneratedPage) and page.head:
            return output.replace("</head>", f"{page.head}</head>", 1)
        return output

    def _finish_own_page(self, html: str, page: Page) -> str:
        """With its marks, links, references and calculators."""
        site, references = self._site, References(self._audit.bibliography)
        root = self._review(html, page, references).root
        linker = site.linker(page.file)
        html = linker.link([root], page_marks(page.file, [root], site))
        site.record_mentions(page.file, (entry.slug for entry in linker.mentioned))
        if references.cited:
            html += site.templates.render(
                "references.html", cited=references.cited, further_reading=[]
            )
        return equip_calculators(html, page.url, site)

    def _review(self, html: str, page: Page, references: References) -> Passage:
        """Judge the final HTML, which marks must be of. Other plugins may have changed it."""
        audit, source, text = self._audit, page.file.src_uri, page.markdown or ""
        seen = audit.pages.get(source)
        origin = seen.origin if seen else (Excerpt(Source(source, text), 0, len(text)),)
        passage = audit.pages[source] = references.in_prose(Passage(html, origin))
        review = audit.reviews[source] = audit.reviewer.review_page(passage)
        if problems := references.problems + review.problems:
            raise ProblemsError(problems)
        return passage
