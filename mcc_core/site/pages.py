"""Generated pages. They are real MkDocs pages, but come as HTML and skip Python-Markdown."""

import re
from collections.abc import Callable
from html import escape, unescape
from urllib.parse import urljoin, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from mcc_core.entries.prose import TAG
from mcc_core.site.static_i18n import edition

_SECTION = re.compile(r'<h2 id="([^"]*)">(.*?)</h2>')
_TAG = re.compile(TAG)
_ID = re.compile(r' id="([^"]*)"')
# Other plugins run templates and includes found in Markdown, and an entry must not reach those.
_INERT = {ord(sign): f"&#{ord(sign)};" for sign in "{}<>[]()%$@!`:\\*_#&~^=+|"}


def sections_of(html: str) -> list[tuple[str, str]]:
    """The anchor and the title, as HTML without tags, of each."""
    return [(anchor, _TAG.sub("", title)) for anchor, title in _SECTION.findall(html)]


class GeneratedPage(Page):
    head = ""
    """Markup to add to the head of the finished page."""

    def __init__(
        self,
        config: MkDocsConfig,
        src_uri: str,
        title: str,
        summary: str,
        compose: Callable[["GeneratedPage"], str],
        inclusion: InclusionLevel = InclusionLevel.INCLUDED,
        edit_uri: str | None = None,
    ) -> None:
        outline = f"# {title.translate(_INERT)}\n\n{summary.translate(_INERT)}\n"
        file = File.generated(config, src_uri, content=outline, inclusion=inclusion)
        file.edit_uri = edit_uri
        if language := edition(config):
            file.dest_uri = f"{language}/{file.dest_uri}"
        # Themes print titles and descriptions as they are.
        super().__init__(escape(title), file, config)
        if self.edit_url:  # Resolve the `docs/../glossary` in it.
            self.edit_url = urljoin(
                self.edit_url, urlsplit(self.edit_url)._replace(scheme="", netloc="").geturl()
            )
        self._description = escape(summary)
        self._compose = compose

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = self.file.content_string
        self.meta = {"title": self.title, "description": self._description}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self._compose(self)
        sections = sections_of(self.content)
        self.toc = TableOfContents([AnchorLink(title, anchor, 2) for anchor, title in sections])
        self.present_anchor_ids = set(map(unescape, _ID.findall(self.content)))
