"""What a calculator is told about the site round it: its options, its other pages, its software."""

import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any

from mcc_core.entries.entry import Entry
from mcc_core.entries.names import split_words
from mcc_core.site.calculator_guidance import what_if
from mcc_core.site.chosen_metrics import Field
from mcc_core.site.publication import Publication

ELEMENT = re.compile(r"<(binary|multiclass|predictions)-calculator\b[^>]*>")

_PACKAGE = "mcc-glossary"
_VERSION = version(_PACKAGE)


def site_data(kind: str, entries: Sequence[Entry], root: str, site: Publication) -> dict[str, Any]:
    chosen, python = site.audit.chosen, site.options.python
    if kind == "term":
        # A term's page calls the term by its own name, and has no exports.
        roles: dict[str, list[str]] = {role: [] for role in chosen.fields[0].roles}
        return {"fields": [_field(Field("", "", roles, dict(_value_names(entries, site))))]}
    return {
        "fields": list(map(_field, chosen.fields)),
        "pairedTest": next(iter(chosen.roles["paired_test"]), None),
        "whatIf": what_if(site.audit),
        "pages": {element: root + url for element, url in _pages(site).items()},
        "software": {
            "name": _PACKAGE,
            "version": _VERSION,
            "source": python.source,
            "entries": None if python.bundled else site.options.entries,
        },
    }


def _value_names(entries: Sequence[Entry], site: Publication) -> Iterator[tuple[str, list[str]]]:
    """An entry may be about more than its value, as a test is about more than its p."""
    for entry in entries:
        formula = site.book.formulas[entry.symbol or ""]
        label = _words(formula.label)
        is_a_name = label <= _words(entry.term) or label in map(_words, entry.aliases)
        # A subscript cannot be set in a line of plain text.
        if not (is_a_name or "_" in formula.label):
            yield formula.symbol, [entry.term, formula.label]


def _words(name: str) -> set[str]:
    return set(split_words(name.lower())[1::2])


def _field(field: Field) -> dict[str, Any]:
    roles = {
        re.sub("_(.)", lambda found: found[1].upper(), role): symbols
        for role, symbols in field.roles.items()
    }
    return {"key": field.key, "title": field.title, "names": field.names, **roles}


def _pages(site: Publication) -> dict[str, str]:
    """The address of the first page that holds each calculator."""
    pages: dict[str, str] = {}
    for source, passage in site.audit.pages.items():
        for kind in ELEMENT.findall(passage.html) if site.is_published(source) else ():
            pages.setdefault(kind, site.file(source).url)
    return pages
