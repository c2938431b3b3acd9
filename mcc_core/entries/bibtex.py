"""BibTeX records as citations. bibtexparser reads the syntax, and pylatexenc the TeX."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from textwrap import shorten
from unicodedata import normalize

from bibtexparser import model
from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares import ResolveStringReferencesMiddleware
from bibtexparser.middlewares.names import (
    parse_single_name_into_parts,
    split_multiple_persons_names,
)
from pylatexenc.latex2text import LatexNodes2Text
from pylatexenc.latexwalker import get_default_latex_context_db
from pylatexenc.macrospec import LatexContextDb, MacroSpec

from mcc_core.entries.citation import Citation
from mcc_core.entries.dates import iso_date
from mcc_core.entries.problem import Place, Problem
from mcc_core.entries.source import Source
from mcc_core.faults import Fault, FaultError

# What it would log is reported as a problem.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())

_VENUES = (
    *("journal", "journaltitle", "booktitle"),
    *("publisher", "institution", "school", "howpublished"),
)
_KEY = re.compile(r"@\w+\s*[{(]\s*([^\s,=]+)\s*,")
_TEX = re.compile(r"[\\{}$~]|--|``|''")
_BARE_SIGN = re.compile(r"(?<!\\)[%&]")


@dataclass(frozen=True)
class Record:
    id: str | None
    place: Place
    work: Citation | None
    problems: list[Problem]


def read_bibtex(source: Source) -> Iterator[Record]:
    for block in parse_string(source.text).blocks:
        if isinstance(block, model.DuplicateBlockKeyBlock):
            block = block.ignore_error_block or block  # Ids are compared across all files.
        place = source.line_place(block.start_line or 0)
        if isinstance(block, model.Entry):
            yield _record(block, place, source)
        elif isinstance(block, model.ParsingFailedBlock):
            key = _KEY.match(block.raw or "")
            reason = str(getattr(block.error, "abort_reason", block.error)).partition(". Note")[0]
            fault = Fault(
                f"this is not BibTeX ({reason.strip()})", "type `@misc{id, title = {...}}`"
            )
            yield Record(key and key[1], place, None, [Problem(place, *fault)])


def _record(entry: model.Entry, place: Place, source: Source) -> Record:
    values, places, problems = {}, {}, []
    resolved = entry.get_parser_metadata(ResolveStringReferencesMiddleware.metadata_key()) or ()
    for field in entry.fields:
        name = field.key.lower()
        places[name] = source.line_place(field.start_line or 0)
        bare = field.enclosing == "no-enclosing" and field.key not in resolved
        try:
            values[name] = _value(name, " ".join(str(field.value).split()), bare)
        except FaultError as error:
            problems.append(Problem(places[name], *error.fault))
    if not (problems or values.get("title")):
        problems.append(Problem(place, f"`{entry.key}` has no title", "add `title = {...}`"))
    if problems:
        return Record(entry.key, place, None, problems)
    try:
        work = _citation(entry.key, values)
    except FaultError as error:
        return Record(entry.key, place, None, [Problem(place, *error.fault)])
    problems = [Problem(places.get(name, place), *fault) for name, fault in work.faults()]
    return Record(entry.key, place, work, problems)


def _value(name: str, text: str, bare: bool) -> str:
    """Still TeX, but for the fields that are read in a way of their own."""
    # The parser leaves as typed what is neither one value nor the name of a @string.
    if bare and not (text.isdigit() or (name == "month" and text.isalpha())):
        raise FaultError(f"`{name}` is not one value", "put it in braces, with a comma after them")
    if name == "urldate" and text:
        return iso_date(text)
    if name in ("url", "doi"):
        text = text.replace("\\", "")
    return re.sub(r"(?i)^(https?://(dx\.)?doi\.org/|doi: ?)", "", text) if name == "doi" else text


def _citation(key: str, values: dict[str, str]) -> Citation:
    def text(*names: str) -> str:
        return _plain(next(filter(None, map(values.get, names)), ""))

    volume = text("volume") + (f"({text('number')})" if text("number") else "")
    venue = ", ".join(filter(None, [f"{text(*_VENUES)} {volume}".strip(), text("pages")]))
    return Citation(
        id=key,
        title=text("title"),
        authors=_people(values.get("author", "")) or None,
        year=text("year") or text("date")[:4] or None,
        venue=venue or None,
        doi=values.get("doi") or None,
        url=values.get("url") or None,
        accessed=values.get("urldate") or None,
        read=text("read").lower().replace("-", " ") or None,
        note=text("note") or None,
    )


def _people(tex: str) -> str:
    names = []
    for name in split_multiple_persons_names(tex):
        parts = parse_single_name_into_parts(name, strict=False)
        names.append(_plain(" ".join([*parts.first, *parts.von, *parts.last, *parts.jr])))
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


@cache
def _decoder() -> tuple[LatexNodes2Text, LatexContextDb]:
    grammar = get_default_latex_context_db()
    # pylatexenc can print a link, but does not know that it has two arguments.
    grammar.add_context_category("links", macros=[MacroSpec("href", "{{")])
    return LatexNodes2Text(), grammar


def _decoded(tex: str) -> str:
    decoder, grammar = _decoder()
    escaped = _BARE_SIGN.sub(r"\\\g<0>", tex)  # A bare % would start a comment.
    try:
        return str(decoder.latex_to_text(escaped, latex_context=grammar, tolerant_parsing=False))
    except Exception:  # Its errors have no common class.
        raise FaultError(
            f"cannot read the TeX in `{shorten(tex, 60)}`", "type it as plain text"
        ) from None


def _plain(tex: str) -> str:
    text = _decoded(tex) if _TEX.search(tex) else tex  # Decoding is slow, and seldom needed.
    return normalize("NFC", " ".join(text.split()))
