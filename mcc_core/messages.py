"""The words that the generator puts on a site, in the language of the site that is being built.

A message is its English text, with placeholders such as `{count}`. `make messages` collects them.
"""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from gettext import NullTranslations
from html import escape

PLACEHOLDER = re.compile(r"\{(\w+)\}")
ENGLISH = NullTranslations()

translations: ContextVar[NullTranslations] = ContextVar("translations", default=ENGLISH)
decimal_comma: ContextVar[bool] = ContextVar("decimal_comma", default=False)
"""Whether the site's readers write 1,5 and 1.000, so that neither mark can be taken on trust."""


def gettext(message: str, /, **values: object) -> str:
    return filled(translations.get().gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    message = translations.get().ngettext(singular, plural, count)
    return filled(message, {"count": count} | values)


def html_text(message: str, /, **markup: object) -> str:
    """The translation as HTML. The values must be HTML already."""
    return filled(escape(gettext(message)), markup)


def translatable(message: str) -> str:
    """Marks a message that is translated later, when the language is known."""
    return message


def filled(message: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]), message) if values else message
