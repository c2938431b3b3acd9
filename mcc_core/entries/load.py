"""Reading a folder of entries. A broken file or field hides no other problem."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from mcc_core.book.book import Book
from mcc_core.cores import map_on_cores
from mcc_core.entries.book_reader import read_book
from mcc_core.entries.cross_checks import cross_check
from mcc_core.entries.document import read_document
from mcc_core.entries.entry import Entry
from mcc_core.entries.names import SLUG, fold, slugify
from mcc_core.entries.problem import Place, Problem, UnreadableError
from mcc_core.entries.schema import conform
from mcc_core.faults import Fault

SUFFIXES = (".yml", ".yaml", ".json")
# Notes, and what editors and file managers leave behind.
_NOT_AN_ENTRY = re.compile(r"(?i)^[.#]|~$|\.(bak|orig|db|ini)$|^(readme|licen[cs]e)(\.md|\.txt)?$")


@dataclass
class Glossary:
    entries: list[Entry] = field(default_factory=list)
    """In alphabetical order."""
    book: Book = field(default_factory=lambda: Book([]))
    problems: list[Problem] = field(default_factory=list)
    slugs: set[str] = field(default_factory=set)
    """Unreadable files count too, so that one fault is not reported again at each reference."""
    broken_symbols: set[str] = field(default_factory=set)
    """Likewise: symbols whose formula has a problem of its own."""


@dataclass(frozen=True)
class _Unreadable:
    problem: Problem
    symbols: list[str]


def load_glossary(folder: Path, may_fork: bool = False) -> Glossary:
    """A build may fork. Someone else's program, which may hold threads and much memory, may not."""
    glossary, files = Glossary(), list(_files(folder))
    read = map_on_cores(_read, files, least=50) if may_fork else map(_read, files)
    for file, entry in zip(files, read, strict=True):
        if isinstance(entry, _Unreadable):
            glossary.problems.append(entry.problem)
            glossary.slugs.add(file.stem)
            glossary.broken_symbols.update(entry.symbols)
            continue
        glossary.entries.append(entry)
        glossary.problems += entry.document.problems
        glossary.slugs.add(entry.slug)
        if entry.document.problems and not entry.symbol:
            glossary.broken_symbols.update(_symbols_in(entry.document.source.text))
    glossary.problems += cross_check(glossary.entries, glossary.slugs)
    glossary.book, problems = read_book(glossary.entries, glossary.broken_symbols)
    glossary.problems += problems
    glossary.broken_symbols.update(entry.symbol for entry in glossary.entries if entry.symbol)
    glossary.broken_symbols -= glossary.book.formulas.keys()
    glossary.entries.sort(key=lambda entry: (fold(entry.term), entry.term))
    return glossary


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(os.path.relpath(folder)):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not _NOT_AN_ENTRY.search(name):
                yield Path(parent, name)


def _read(file: Path) -> Entry | _Unreadable:
    try:
        return _load_entry(file)
    except UnreadableError as error:
        return _Unreadable(error.problem, _symbols_in(error.text))


def _load_entry(file: Path) -> Entry:
    if file.suffix.lower() not in SUFFIXES:
        fault = Fault("this file would be overlooked", "end its name in .yml or .json, or move it")
        raise UnreadableError(Place(str(file)), *fault)
    document = read_document(file)
    data = conform(document)
    slug = data.get("slug") or normalize("NFC", file.stem)
    if not SLUG.fullmatch(slug):
        hint = f"type `slug: {slugify(slug) or 'a-name'}`"
        fault = Fault(
            f"`{slug}` cannot be an address, which has letters, digits, - and _ only", hint
        )
        document.problems.append(Problem(document.place("slug"), *fault))
    document.data = None  # The entry has its own copy.
    return Entry(slug, " ".join(data.get("term", slug).split()), data, document)


def _symbols_in(text: str) -> list[str]:
    return re.findall(r"""\bsymbol["']?:\s*["']?(\w+)""", text)
