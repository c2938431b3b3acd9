"""Holds each formula against what other libraries returned for it, and shows the result.

A formula that is checked only by its own example agrees with itself even when it is wrong.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from witnesses.records import FOLDER, Record, Run
from witnesses.variables import explained
from witnesses.verdicts import Judge, Trial, Verdict, written

from mcc_core.entries.entry import Entry
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.site.addresses import root_of
from mcc_core.site.audit import Audit, Witness
from mcc_core.site.options import project_root
from mcc_core.site.plugin import NAME, WHILE_FORMULAS_ARE_TRIED, GlossaryPlugin

PLACEHOLDER = '<div id="disagreements"></div>'
DIFFERENCES = "differences.yml"


@dataclass(frozen=True)
class Finding:
    entry: Entry
    judge: Judge
    runs: Mapping[str, Run]
    reasons: Mapping[str, str]
    """For a library that is known to differ, how it does."""

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return [self.judge.verdict(library, run) for library, run in self.runs.items()]


@event_priority(WHILE_FORMULAS_ARE_TRIED)
def on_pre_build(config: MkDocsConfig) -> None:
    audit, remark = _audit(config), _templates(config).get_template("remark.txt")
    for entry in (entry for entry in audit.glossary.entries if entry.symbol):
        for library, call in _calls(entry).items():
            audit.witnesses[entry.slug, library] = Witness("not run", call)
    agreed = 0
    for finding in _findings(audit, project_root(config) / FOLDER):
        audit.problems += _problems(finding)
        witnesses = _witnesses(finding, remark).items()
        audit.witnesses |= {(finding.entry.slug, library): each for library, each in witnesses}
        agreed += any(verdict.agrees for verdict in finding.verdicts)
    audit.notes.append(
        f"{agreed} of the {len(audit.glossary.book.formulas)} formulas were also held against "
        "recorded results of other libraries. Each term's page says which."
    )


# After the plugin, which would take the libraries' wrong numbers for claims of the page.
@event_priority(-100)
def on_page_content(html: str, page: Any, config: MkDocsConfig, files: Any) -> str:
    if PLACEHOLDER not in html:
        return html
    findings = _findings(_audit(config), project_root(config) / FOLDER)
    found = ((finding, _disagreements(finding)) for finding in findings)
    listing = (
        _templates(config)
        .get_template("disagreements.html")
        .render(
            metrics=[(finding, rows) for finding, rows in found if rows],
            address=lambda entry: root_of(page.url) + files.src_uris[f"terms/{entry.slug}.md"].url,
        )
    )
    return html.replace(PLACEHOLDER, listing)


def _audit(config: MkDocsConfig) -> Audit:
    plugin = config.plugins[NAME]
    assert isinstance(plugin, GlossaryPlugin)
    return plugin.audit


def _templates(config: MkDocsConfig) -> Environment:
    loader = FileSystemLoader(project_root(config) / FOLDER.parent)
    environment = Environment(
        loader=loader,
        autoescape=lambda name: str(name).endswith(".html"),
        undefined=StrictUndefined,
    )
    environment.filters["written"] = written
    return environment


def _findings(audit: Audit, folder: Path) -> Iterator[Finding]:
    known = yaml.safe_load((folder.parent / DIFFERENCES).read_text(encoding="utf-8"))
    for entry in audit.glossary.entries:
        formula = audit.glossary.book.formulas.get(entry.symbol or "")
        if formula and (file := folder / f"{formula.symbol}.json").is_file():
            record = Record.read(file)
            judge = Judge(formula, record.cases, audit.reviewer.calculator)
            yield Finding(entry, judge, record.runs, known.get(formula.symbol, {}))


def _calls(entry: Entry) -> Mapping[str, str]:
    return entry.data.get("implementations") or {}


def _witnesses(finding: Finding, remark: Template) -> dict[str, Witness]:
    """By library, for each call that is still the one that was run."""
    witnesses, calls = {}, _calls(finding.entry)
    for verdict in (v for v in finding.verdicts if calls.get(v.library) == v.run.call):
        call = verdict.run.call
        code = [*(f"import {name}" for name in verdict.run.imports), *explained(call), call]
        words = remark.render(verdict=verdict, reason=finding.reasons.get(verdict.library))
        found = f"{'agrees' if verdict.agrees else 'differs'} in version {verdict.run.version}"
        found += ", but lacks some values" * (verdict.agrees and bool(verdict.withheld))
        witnesses[verdict.library] = Witness(found, "\n".join(code), " ".join(words.split()))
    return witnesses


def _problems(finding: Finding) -> Iterator[Problem]:
    place, file = finding.entry.document.place, FOLDER.parent / DIFFERENCES
    differing = {verdict.library for verdict in finding.verdicts if verdict.differences}
    for library in finding.reasons.keys() - differing:
        fault = Fault(f"{library} no longer differs from this formula", f"remove it from {file}")
        yield Problem(place("formula", "expression"), *fault)
    for verdict in finding.verdicts:
        library = f"{verdict.library} {verdict.run.version}"
        if not (verdict.agrees or verdict.library in finding.reasons):
            found = next(map(_against, verdict.differences), "has too few values in common with")
            advice = f"correct it, run `make witnesses`, or explain the difference in {file}"
            yield Problem(place("formula", "expression"), f"this formula {found} {library}", advice)
        for trial in list(finding.judge.broken_convention(verdict))[:1]:
            fault = Fault(f"this convention {_against(trial)} {library}", "correct it")
            yield Problem(place("formula", "convention", "expression"), *fault)


def _against(trial: Trial) -> str:
    return f"gives {written(trial.ours)} on {trial.dataset}, against {written(trial.theirs)} from"


def _disagreements(finding: Finding) -> list[tuple[Trial, dict[str, list[str]]]]:
    """For each pattern of disagreement, the first data that show it, and who returns what."""
    by_data: dict[str, tuple[Trial, dict[str, list[str]]]] = {}
    for verdict in finding.verdicts:
        for trial in verdict.trials:
            same = verdict.matches(trial.ours, trial.theirs)
            answers = by_data.setdefault(str(trial.dataset), (trial, {}))[1]
            answers.setdefault(written(trial.ours if same else trial.theirs), []).append(
                verdict.library
            )
    patterns: dict[object, tuple[Trial, dict[str, list[str]]]] = {}
    for trial, answers in by_data.values():
        numbers = {text for text in answers if text[-1].isdigit()}
        if numbers and answers.keys() != {written(trial.ours)}:
            pattern = trial.is_defined, frozenset(map(tuple, answers.values()))
            patterns.setdefault(pattern, (trial, answers))
    return list(patterns.values())
