"""`glossary check`: the build's verdict, for people, for GitHub or for programs."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from mcc_core.commands.opening import open_project
from mcc_core.entries.problem import Problem
from mcc_core.site.audit import Audit

_SHOWN_WIDTH = 100
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def run(config_file: Path | None, style: str) -> int:
    with open_project(config_file) as project:
        audit = project.audit()
    for line in {"text": _text, "github": _github, "json": _json}[style](audit):
        print(line if style == "json" else _CONTROL.sub(" ", line))
    return 1 if audit.problems else 0


def _text(audit: Audit) -> Iterator[str]:
    for problem in audit.problems:
        yield str(problem)
        yield from _source_line(problem)
    yield _verdict(audit)


def _source_line(problem: Problem) -> Iterator[str]:
    place = problem.place
    if place.source_line.strip():
        start = max(place.column - 1 - _SHOWN_WIDTH * 2 // 3, 0)
        yield f"{place.line:>6} | {place.source_line[start : start + _SHOWN_WIDTH]}"
        yield f"{'':>6} | {' ' * (place.column - 1 - start)}^"


def _github(audit: Audit) -> Iterator[str]:
    def escaped(text: str, signs: str) -> str:
        return re.sub(f"[%\r\n{signs}]", lambda sign: quote(sign[0]), text)

    for problem in audit.problems:
        place = problem.place
        where = f"file={escaped(place.path, ':,')},line={place.line},col={place.column}"
        # GitHub annotates ten errors a step. For the rest, the log shows the message alone.
        yield f"::error {where}::{escaped(f'{place}: {problem.fault}', '')}"
    yield _verdict(audit)


def _json(audit: Audit) -> Iterator[str]:
    problems = [
        {
            "file": problem.place.path,
            "line": problem.place.line,
            "column": problem.place.column,
            "message": problem.message,
            "suggestion": problem.advice,
            "source": problem.place.source_line,
        }
        for problem in audit.problems
    ]
    yield json.dumps({"ok": not problems, **_counts(audit), "problems": problems}, indent=2)


def _verdict(audit: Audit) -> str:
    if count := len(audit.problems):
        return f"Found {count} problem{'s' * (count > 1)}."
    return "No problems. " + ", ".join(f"{k}: {n:,}" for k, n in _counts(audit).items()) + "."


def _counts(audit: Audit) -> dict[str, int]:
    reviews = audit.reviews.values()
    return {
        "entries": len(audit.articles),
        "formulas": len(audit.glossary.book.formulas),
        "examples": len(audit.examples),
        "claims": sum(len(review.claims) for review in reviews),
        "given": sum(review.given_count for review in reviews),
    }
