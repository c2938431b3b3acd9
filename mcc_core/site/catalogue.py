"""The translations of one language: those that we ship, under those of the site."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from gettext import NullTranslations, c2py
from io import StringIO
from pathlib import Path
from typing import Any

from mcc_core.entries.problem import Place, Problem, UnreadableError
from mcc_core.entries.source import Source
from mcc_core.faults import Fault
from mcc_core.messages import PLACEHOLDER

SHIPPED = Path(__file__).with_name("locales")
TEMPLATE = SHIPPED / "messages.pot"
EVERY_PAGE = "glossary-messages.js"
TERM_CALCULATOR = "calculator-messages.js"
"""The full calculators do not load it: they and their exports are in English throughout."""
# The rule for plurals is an expression of C, and so of JavaScript.
_SCRIPT = "self.glossaryMessages={plural:n=>+(%s),texts:{...self.glossaryMessages?.texts,...%s}};"
_TRADITIONAL_CHINESE = ("zh-Hant", "zh-TW", "zh-HK")


@dataclass
class Catalogue(NullTranslations):
    texts: dict[str, list[str]] = field(default_factory=dict)
    """By the English text: its translation, or one for each form of the plural."""
    plural_rule: str = "n != 1"
    problems: list[Problem] = field(default_factory=list)

    def gettext(self, message: str) -> str:
        return self.texts[message][0] if message in self.texts else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if forms := self.texts.get(msgid1):
            return forms[min(c2py(self.plural_rule)(n), len(forms) - 1)]
        return msgid1 if n == 1 else msgid2

    def scripts(self) -> Iterator[tuple[str, str]]:
        """The name and content of each file that browser/src/text/messages.js reads."""
        parts: dict[str, dict[str, list[str]]] = {EVERY_PAGE: {}, TERM_CALCULATOR: {}}
        for message in read_po(TEMPLATE):
            english = forms_of(message.id)[0]
            for path, _ in message.locations if english in self.texts else ():
                if path.startswith("browser/"):
                    part = EVERY_PAGE if "/glossary/" in path else TERM_CALCULATOR
                    parts[part][english] = self.texts[english]
        for name, texts in parts.items():
            data = json.dumps(texts, ensure_ascii=False, separators=(",", ":"))
            yield name, _SCRIPT % (self.plural_rule, data)


def load_catalogue(language: str, own_folder: Path | None) -> Catalogue:
    """`de-CH` takes what it lacks from `de`, and a site's file what it lacks from ours."""
    tags = [language] if language in _TRADITIONAL_CHINESE else [language.split("-")[0], language]
    folders = filter(None, [SHIPPED, own_folder])
    files = [folder / f"{tag}.po" for folder in folders for tag in dict.fromkeys(tags)]
    catalogue = Catalogue()
    for file in filter(Path.is_file, files):
        try:
            catalogue.problems += _add(catalogue, file)
        except UnreadableError as error:
            catalogue.problems.append(error.problem)
    return catalogue


def read_po(file: Path) -> Any:
    from babel.messages import pofile  # An English site need not load it.

    text = Source.read(file).text
    try:
        found = pofile.read_po(StringIO(text), abort_invalid=True)
        c2py(found.plural_expr)
    except (pofile.PoFileError, ValueError) as error:
        place = Place(os.path.relpath(file), getattr(error, "lineno", 0) + 1)
        raise UnreadableError(place, f"this is not a PO file ({error})", "correct it") from None
    return found


def forms_of(text: Any) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def placeholders(text: Any) -> set[str]:
    return set(PLACEHOLDER.findall(" ".join(forms_of(text))))


def _add(catalogue: Catalogue, file: Path) -> Iterator[Problem]:
    found = read_po(file)
    for message in found:
        forms = forms_of(message.string)
        if not message.id or message.fuzzy or not all(forms):
            continue
        if message.pluralizable:
            catalogue.plural_rule = found.plural_expr
        known = placeholders(message.id) | ({"count"} if message.pluralizable else set())
        if unknown := sorted(placeholders(forms) - known):
            fault = Fault(
                f"the English text has no `{{{unknown[0]}}}`",
                "leave the names in braces as they are",
            )
            yield Problem(Place(os.path.relpath(file), message.lineno), *fault)
        else:
            catalogue.texts[forms_of(message.id)[0]] = forms
