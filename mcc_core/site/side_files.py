"""The exports and the search index, which another core writes while MkDocs writes the pages."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.utils import write_file

from mcc_core.cores import in_background
from mcc_core.site.options import has_own_search
from mcc_core.site.publication import Publication
from mcc_core.site.search import search_files


class Export(File):
    """A generated file whose content is made only when it is written, or a plugin reads it."""

    make: Callable[[], str]

    @classmethod
    def of(cls, path: str, make: Callable[[], str], config: MkDocsConfig) -> "Export":
        included = InclusionLevel.INCLUDED  # Saves MkDocs matching each against its patterns.
        file = cls.generated(config, path, content="", inclusion=included)
        assert isinstance(file, Export)
        file.make = make
        return file

    @cached_property
    def content_bytes(self) -> bytes:
        return self.make().encode()

    @property
    def content_string(self) -> str:
        return self.content_bytes.decode()

    @content_string.setter
    def content_string(self, value: str) -> None:
        self.content_bytes = value.encode()

    def copy_file(self, dirty: bool = False) -> None:
        """`start_writing` does."""


def start_writing(files: Iterable[File], site: Publication) -> Callable[[], None]:
    """Writes the exports among the files, and the index. Gives a function that waits for that."""

    def write() -> None:
        for file in files:
            if isinstance(file, Export) and file.inclusion.is_included():
                write_file(file.content_bytes, file.abs_dest_path)
        for path, content in search_files(site) if has_own_search(site.config) else ():
            write_file(content.encode(), str(Path(site.config.site_dir, path)))

    return in_background(write)
