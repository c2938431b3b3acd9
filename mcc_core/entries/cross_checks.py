"""Checks of meaning that the schema cannot express. Each is a generator of problems."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from graphlib import CycleError, TopologicalSorter
from itertools import chain, product
from typing import TypeVar

from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.names import name_key
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.spelling import did_you_mean

Vertex = TypeVar("Vertex", bound=Hashable)

# A suggestion looks at every entry, so thousands of them would take minutes.
_MAX_HINTS = 100
_NO_HINT = "remove it, or add that entry"


def cross_check(entries: Sequence[Entry], slugs: Set[str]) -> Iterator[Problem]:
    # Slugs become folders, and some file systems ignore case.
    yield from _duplicates(entries, ("slug",), lambda entry: entry.slug.casefold())
    yield from _duplicates(entries, ("term",), lambda entry: name_key(entry.term))
    yield from _duplicates(entries, ("formula", "symbol"), lambda entry: entry.symbol)
    yield from _supersession_loops(entries)
    yield from _references(entries, slugs)
    for entry in entries:
        yield from _citations(entry)
        yield from _own_names(entry)


def successors(entries: Sequence[Entry]) -> dict[str, list[str]]:
    """For each slug, those that supersede it, whichever side says so."""
    newer: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        newer[entry.slug] += entry.listed("supersededBy")
        for older in entry.listed("supersedes"):
            newer[older].append(entry.slug)
    return {slug: list(dict.fromkeys(slugs)) for slug, slugs in newer.items() if slugs}


def loops(graph: dict[Vertex, list[Vertex]]) -> Iterator[list[Vertex]]:
    """Each loop, in the direction of its edges and ending where it starts."""
    graph = dict(graph)
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            yield error.args[1][::-1]
            graph.update({vertex: [] for vertex in error.args[1]})
        else:
            return


def _duplicates(
    entries: Sequence[Entry], path: tuple[str, ...], key: Callable[[Entry], Hashable]
) -> Iterator[Problem]:
    groups = defaultdict(list)
    for entry in entries:
        if value := key(entry):
            groups[value].append(entry)
    for group in groups.values():
        for index, entry in enumerate(group if len(group) > 1 else ()):
            other = group[index - 1].document.place(*path)
            fault = Fault(
                f"the same {path[-1]} is used at {other}", "change one, or merge the entries"
            )
            yield Problem(entry.document.place(*path), *fault)


def _supersession_loops(entries: Sequence[Entry]) -> Iterator[Problem]:
    by_slug = {entry.slug: entry for entry in entries}
    graph = {slug: [s for s in newer if s != slug] for slug, newer in successors(entries).items()}
    for loop in loops(graph):
        fault = Fault(
            f"entries supersede each other in a loop ({' → '.join(loop)})", "remove one link"
        )
        for entry in (by_slug[slug] for slug in loop[1:] if slug in by_slug):
            field = "supersedes" if set(entry.listed("supersedes")) & set(loop) else "supersededBy"
            yield Problem(entry.document.place(field), *fault)


def _references(entries: Sequence[Entry], slugs: Set[str]) -> Iterator[Problem]:
    hints: dict[str, str] = {}
    for entry, field in product(entries, ("related", "supersedes", "supersededBy")):
        for index, slug in enumerate(entry.listed(field)):
            if slug == entry.slug:
                fault = Fault(f"`{field}` names this entry itself", f"remove `{slug}`")
            elif slug not in slugs:
                if slug not in hints and len(hints) < _MAX_HINTS:
                    hints[slug] = _slug_hint(slug, entries, slugs)
                fault = Fault(f"no entry has the slug `{slug}`", hints.get(slug, _NO_HINT))
            else:
                continue
            yield Problem(entry.document.place(field, index), *fault)


def _slug_hint(typed: str, entries: Sequence[Entry], slugs: Set[str]) -> str:
    if hint := did_you_mean(typed, slugs, ""):
        return hint
    spaced = typed.replace("-", " ").lower()
    named = (entry.slug for entry in entries if spaced in map(str.lower, entry.names))
    longer = sorted(slug for slug in slugs if spaced in slug.split("-"))
    return next((f"did you mean `{slug}`?" for slug in chain(named, longer)), _NO_HINT)


def _citations(entry: Entry) -> Iterator[Problem]:
    place = entry.document.place
    seen: dict[str, int] = {}
    for index, citation in entry.citations.items():
        for name, fault in citation.faults():
            yield Problem(place("citations", index, name), *fault)
        if (first := seen.setdefault(citation.id, index)) != index:
            line = place("citations", first, "id").line
            fault = Fault(f"the id `{citation.id}` is also used on line {line}", "change one")
            yield Problem(place("citations", index, "id"), *fault)


def _own_names(entry: Entry) -> Iterator[Problem]:
    """Some fields say something of one of the entry's names."""
    unknown: dict[KeyPath, str] = {
        ("autolink_except", index): name
        for index, name in enumerate(entry.listed("autolink_except"))
        if name_key(name) not in map(name_key, entry.spellings)
    }
    unknown |= {("reading", name): name for name in entry.readings if name not in entry.names}
    for path, name in unknown.items():
        hint = did_you_mean(name, entry.names, "name the term or one of its aliases")
        yield Problem(entry.document.place(*path), f"`{name}` is not a name of this entry", hint)
