"""The works that all entries and pages may cite."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from mcc_core.entries.citation import Citation
from mcc_core.entries.problem import Place, Problem, UnreadableError
from mcc_core.entries.source import Source
from mcc_core.faults import Fault


@dataclass
class Bibliography:
    works: dict[str, Citation] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    """By id. Faulty works count too, so that one fault is not reported again at each use."""
    problems: list[Problem] = field(default_factory=list)


def load_bibliography(paths: Iterable[Path]) -> Bibliography:
    """Each path is a BibTeX file, or a folder of them."""
    bibliography = Bibliography()
    files = (sorted(path.rglob("[!.]*.bib")) if path.is_dir() else [path] for path in paths)
    for file in dict.fromkeys(file for found in files for file in found):
        try:
            _add_works(bibliography, Source.read(file))
        except UnreadableError as error:
            bibliography.problems.append(error.problem)
    first_with: dict[str, str] = {}
    for work in bibliography.works.values():
        if work.doi and (first := first_with.setdefault(work.doi.lower(), work.id)) != work.id:
            fault = Fault(
                f"`{first}` ({bibliography.places[first]}) has the same DOI", "keep one of them"
            )
            bibliography.problems.append(Problem(bibliography.places[work.id], *fault))
    return bibliography


def _add_works(bibliography: Bibliography, source: Source) -> None:
    # A site without a bibliography does not wait for the parser to load.
    from mcc_core.entries.bibtex import read_bibtex

    for record in read_bibtex(source):
        bibliography.problems += record.problems
        if record.id in bibliography.places:
            message = f"the id `{record.id}` is also used at {bibliography.places[record.id]}"
            bibliography.problems.append(Problem(record.place, message, "change one"))
        elif record.id:
            bibliography.places[record.id] = record.place
            if record.work:
                bibliography.works[record.id] = record.work
