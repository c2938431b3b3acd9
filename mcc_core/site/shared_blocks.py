"""Rendering once per build the parts of Material's page that term pages have in common.

A page outside the navigation affects these parts only through its title, depth and contents.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

_ANY_TITLE = "\0"


def share_blocks(
    pages: Iterable[Page], nav: Navigation, env: Environment, config: MkDocsConfig
) -> None:
    if config.theme.name != "material" or config.theme.custom_dir or not env.loader:
        return  # Another theme, or an override, could use more of the page.
    rendered: dict[tuple[object, ...], str] = {}

    def shared_block(name: str, page: Page, render: Callable[[], str]) -> str:
        key = name, page.url.count("/"), *(section.title for section in page.toc)
        title: str = page.meta["title"]
        if key not in rendered:
            page.meta["title"] = _ANY_TITLE
            rendered[key] = render()
            page.meta["title"] = title
        return rendered[key].replace(_ANY_TITLE, title)

    templates = FileSystemLoader(Path(__file__).with_name("templates") / "theme")
    env.loader = ChoiceLoader([env.loader, templates])
    env.globals["shared_block"] = shared_block
    # Jinja's own ChainMap is walked several times for each page. No global changes once in use.
    env.make_globals = lambda d: env.globals | dict(d or {})  # type: ignore[method-assign]
    listed = {page.url for page in nav.pages}
    for page in pages:
        # A site can put an entry in its navigation, and a plugin can add to a page's settings.
        if page.url not in listed and page.meta.keys() == {"title", "description"}:
            page.meta["template"] = "glossary-term.html"
