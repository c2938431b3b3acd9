"""The MkDocs plugin `verified-glossary`: it only ties MkDocs' events to the other modules."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mcc_core.collector import collect_as_usual, collect_seldom, collect_soon
from mcc_core.messages import ENGLISH, decimal_comma, translations
from mcc_core.site.assets import add_to_every_page
from mcc_core.site.audit import Audit, ProblemsError, start_audit
from mcc_core.site.catalogue import Catalogue, load_catalogue
from mcc_core.site.language import has_decimal_comma, language_of
from mcc_core.site.options import (
    Options,
    bibliography_paths,
    entries_folder,
    translations_folder,
)
from mcc_core.site.static_i18n import enrol, is_multilingual

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from mcc_core.site.publisher import Publisher

NAME = "verified-glossary"
WHILE_FORMULAS_ARE_TRIED = 101
"""The priority at which a hook's `on_pre_build` runs beside the trials of the formulas."""


class GlossaryPlugin(BasePlugin[Options]):
    audit: Audit
    _finish_trials: Callable[[], None]
    _catalogue: Catalogue
    _publisher: "Publisher"
    _serving = False
    _dirty = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._serving, self._dirty = command == "serve", dirty
        collect_seldom()

    # After mkdocs-static-i18n has chosen the language.
    @event_priority(-110)
    def on_config(self, config: MkDocsConfig) -> None:
        add_to_every_page(config)

    @event_priority(WHILE_FORMULAS_ARE_TRIED + 1)
    def _start_audit(self, *, config: MkDocsConfig) -> None:
        own = translations_folder(config, self.config)
        self._catalogue = load_catalogue(language_of(config), own)
        translations.set(self._catalogue)
        decimal_comma.set(has_decimal_comma(language_of(config)))
        self.audit, self._finish_trials = start_audit(config, self.config, self._serving)
        self.audit.problems += self._catalogue.problems

    @event_priority(WHILE_FORMULAS_ARE_TRIED - 1)
    def _finish_audit(self, *, config: MkDocsConfig) -> None:
        self._finish_trials()

    @event_priority(-100)
    def _stop_on_problems(self, *, config: MkDocsConfig) -> None:
        if self.audit.problems:
            raise ProblemsError(self.audit.problems)

    # MkDocs empties the site right after this event. A site's hooks run before the last part.
    on_pre_build = CombinedEvent(_start_audit, _finish_audit, _stop_on_problems)

    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not is_multilingual(config):
            self._add_glossary(files, config)

    # mkdocs-static-i18n makes every file anew from the disk, so ours must come after it.
    @event_priority(-110)
    def _add_files_to_language(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if is_multilingual(config):
            self._add_glossary(files, config)
            for page in self._publisher.pages:
                enrol(page.file, config)

    on_files = CombinedEvent(_add_files, _add_files_to_language)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self._publisher.finish_nav(nav)

    # Last, so that what gets a mark is what the reader will see.
    @event_priority(-90)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self._publisher.finish_content(html, page)

    def on_env(self, env: Environment, /, *, files: Files, **_: Any) -> None:
        self._publisher.prepare_writing(env, files)

    def on_post_template(self, output: str, /, *, template_name: str, **_: Any) -> str:
        return self._publisher.finish_template(output, template_name)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self._publisher.finish_page(output, page)

    # Before any plugin that works on the finished site.
    @event_priority(110)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._publisher.await_side_files()
        if self._serving:
            collect_soon()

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

    def _add_glossary(self, files: Files, config: MkDocsConfig) -> None:
        # A check does not wait for these to load.
        from mcc_core.site.publication import Publication
        from mcc_core.site.publisher import Publisher

        if self._dirty:
            # An unchanged page still depends on formulas, terms and includes: rebuild it.
            for file in files.documentation_pages():
                file.content_string = file.content_string
        site = Publication(self.audit, config, self.config, files, self._catalogue)
        self._publisher = Publisher(site)
        self._publisher.add_files()
