"""The language of a site."""

from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol
from mkdocs.config.defaults import MkDocsConfig

from mcc_core.site.static_i18n import current_language


def language_of(config: MkDocsConfig) -> str:
    """As a tag such as `pt-BR`. Material has a `language`, and MkDocs' own themes a `locale`."""
    theme = [str(config.theme.get(name) or "en") for name in ("language", "locale")]
    chosen = current_language(config) or next((tag for tag in theme if tag != "en"), "en")
    return chosen.replace("_", "-")


def has_decimal_comma(language: str) -> bool:
    """By the first part of the tag, as in browser/src/text/numerals.js."""
    try:
        return language != "en" and get_decimal_symbol(language.split("-")[0]) == ","
    except (UnknownLocaleError, ValueError):
        return False
