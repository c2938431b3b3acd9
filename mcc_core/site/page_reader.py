"""Rendering the site's own pages for the checks, before MkDocs gets to them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page
from mkdocs.utils import meta
from pymdownx.snippets import SnippetMissingError

from mcc_core.entries.problem import UnreadableError
from mcc_core.entries.source import Excerpt, Passage, Source

_INCLUDE = re.compile(
    r"""^[ \t]*-+8<-+(?:[ \t]+["'](?P<one>.+?)["']$|\n(?P<many>(?:.*\n)+?)[ \t]*-+8<-+$)""",
    re.MULTILINE,
)


class PageReader:
    def __init__(self, config: MkDocsConfig) -> None:
        self._config = config
        self._settings = config.mdx_configs or {}
        bases = self._settings.get("pymdownx.snippets", {}).get("base_path", ["."])
        self._bases = bases if isinstance(bases, list) else [bases]
        self._renderers: dict[Path, Markdown] = {}
        """By folder: an extension may work out a `!relative` path when it is set up."""

    def read(self, file: Path) -> Passage:
        source = Source.read(file)
        body, _ = meta.get_data(source.text)
        page = Excerpt(source, len(source.text) - len(body), len(source.text))
        with self._on_page(file) as markdown:
            try:
                rendered = markdown.reset().convert(body)
            except SnippetMissingError as error:
                raise UnreadableError(page.place("-8<-"), str(error), "correct the path") from None
            return Passage(rendered, tuple(self._with_includes(page, {file})))

    @contextmanager
    def _on_page(self, file: Path) -> Iterator[Markdown]:
        """Say which page is being rendered, as MkDocs does for the sake of `!relative`."""
        config = self._config
        path = os.path.relpath(file, config.docs_dir)
        config._current_page = Page(None, File(path, config.docs_dir, "", False), config)
        try:
            if file.parent not in self._renderers:
                self._renderers[file.parent] = Markdown(
                    extensions=config.markdown_extensions, extension_configs=self._settings
                )
            yield self._renderers[file.parent]
        finally:
            config._current_page = None

    def _with_includes(self, excerpt: Excerpt, open_files: set[Path]) -> Iterator[Excerpt]:
        """Only places depend on this: the rendering has expanded the includes by itself."""
        start = excerpt.start
        for include in _INCLUDE.finditer(excerpt.source.text, start):
            yield Excerpt(excerpt.source, start, include.start())
            start = include.end()
            for name in (include["one"] or include["many"]).splitlines():
                paths = (Path(base, name.strip().partition(":")[0]) for base in self._bases)
                file = next((path for path in paths if path.is_file()), None)
                if file and file not in open_files:
                    source = Source.read(file)
                    whole = Excerpt(source, 0, len(source.text))
                    yield from self._with_includes(whole, open_files | {file})
        yield Excerpt(excerpt.source, start, excerpt.end)
