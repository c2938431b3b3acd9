"""The exports and the search index, which another core writes while MkDocs writes the pages."""

from collections.abc import Callable, Mapping
from itertools import chain
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import write_file

from mcc_core.cores import in_background
from mcc_core.site.options import has_own_search
from mcc_core.site.publication import Publication
from mcc_core.site.search import search_files

Exports = Mapping[str, Callable[[], str]]
"""By its path in the site, a function that gives the content of each."""


class _Announced(File):
    def copy_file(self, dirty: bool = False) -> None:
        """`start_writing` does."""


def announce(exports: Exports, files: Files, config: MkDocsConfig) -> None:
    """Tell MkDocs of the files, so that pages can link to them."""
    included = InclusionLevel.INCLUDED  # Saves it matching each against its patterns.
    for path in exports:
        files.append(_Announced.generated(config, path, content="", inclusion=included))


def start_writing(exports: Exports, site: Publication) -> Callable[[], None]:
    """Gives a function that waits until all are written."""

    def write() -> None:
        kept = ((path, make()) for path, make in exports.items() if site.is_published(path))
        for path, content in chain(kept, search_files(site) if has_own_search(site.config) else ()):
            write_file(content.encode(), str(Path(site.config.site_dir, path)))

    return in_background(write)
