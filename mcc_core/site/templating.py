"""The plugin's templates. A file of the same name in the theme's `custom_dir` replaces one."""

import json
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template, select_autoescape
from markupsafe import Markup, escape
from mkdocs.config.defaults import MkDocsConfig

from mcc_core.messages import html_text, ngettext

_LINK_TEXT = re.compile(r"\[(.+?)\]")


class Templates:
    def __init__(self, config: MkDocsConfig) -> None:
        self._environment = Environment(
            loader=FileSystemLoader([*config.theme.dirs, Path(__file__).with_name("templates")]),
            autoescape=select_autoescape(["html"]),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.globals.update(config=config, _=_gettext, ngettext=ngettext)
        self._environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        self._environment.filters.update(linked=_linked, quoted=_quoted)

    def render(self, name: str, **values: Any) -> str:
        return self.load(name).render(values)

    def load(self, name: str) -> Template:
        return self._environment.get_template(f"glossary/{name}")


def _gettext(message: str, /, **values: object) -> Markup:
    """A translation is text. Only a value can be markup."""
    return Markup(html_text(message, **{name: escape(value) for name, value in values.items()}))


def _linked(sentence: Markup, address: str) -> Markup:
    """The words in square brackets as a link, so that a sentence is translated whole."""
    return Markup(_LINK_TEXT.sub(lambda m: f'<a href="{escape(address)}">{m[1]}</a>', sentence, 1))


def _quoted(text: str) -> str:
    """A JSON string, which is a Turtle string too."""
    return json.dumps(text, ensure_ascii=False)
