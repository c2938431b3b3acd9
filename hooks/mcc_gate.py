"""This site's own checks of MCC.

A formula that feeds its own check agrees with itself even when it is wrong, so the plain Python
engine recomputes MCC on every worked example as an independent witness.
"""

import math
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

from mcc_core import ConfusionMatrix, mcc, mcc_interval, mcc_pearson
from mcc_core.data.dataset import Dataset
from mcc_core.entries.problem import Place, Problem
from mcc_core.examples.chains import UNDEFINED
from mcc_core.examples.model import Example
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Undefined, as_double
from mcc_core.formulas.tree import Name, low_end
from mcc_core.site.audit import Audit
from mcc_core.site.options import entries_folder
from mcc_core.site.plugin import NAME, WHILE_FORMULAS_ARE_TRIED, GlossaryPlugin

GUIDE = "guides/mcc.md"
HEADLINES = (
    ("MCC", "0.7035", ((90, 10), (20, 80))),
    ("MCC", "1.0", ((50, 0), (0, 50))),
    ("or_zero(MCC)", "0", ((0, 5), (0, 95))),
    ("MCC", "0.444", ((50, 50), (50, 850))),
    ("MCC", "0.7827", ((45, 3, 2), (4, 38, 5), (1, 6, 41))),
)
# The engine answers with a double.
TOLERANCE = 1e-14
_NONE = Undefined("the formula does not take this matrix")


@event_priority(WHILE_FORMULAS_ARE_TRIED)
def on_pre_build(config: MkDocsConfig) -> None:
    plugin = config.plugins.get(NAME)
    if not isinstance(plugin, GlossaryPlugin):
        raise PluginError(f"nothing is verified without the plugin; add `{NAME}` to `plugins`")
    audit = plugin.audit
    folder = Place(os.path.relpath(entries_folder(config, plugin.config)))
    audit.problems += _formula_against_engine(audit, folder)
    for example, matrix in _with_matrices(audit.examples):
        audit.problems += _typed_against_engine(example, matrix)
    guide = Place(os.path.relpath(Path(config.docs_dir, GUIDE)))
    audit.problems += _missing_headlines(audit, guide)
    audit.notes += [
        "A separate engine also recomputed MCC in two ways on every confusion matrix, "
        "and agreed with the glossary's formula, its interval and every MCC that is typed.",
        "The prose of this site is model-written. Check the cited source before you rely on it.",
    ]


def _with_matrices(examples: list[Example]) -> list[tuple[Example, ConfusionMatrix]]:
    return [(example, matrix) for example in examples if (matrix := example.dataset.matrix)]


def _one_for_each_matrix(examples: list[Example]) -> list[tuple[Example, ConfusionMatrix]]:
    first: dict[object, tuple[Example, ConfusionMatrix]] = {}
    for example, matrix in _with_matrices(examples):
        first.setdefault((matrix.rows, matrix.weighted), (example, matrix))
    return list(first.values())


def _formula_against_engine(audit: Audit, folder: Place) -> Iterator[Problem]:
    entry = next((entry for entry in audit.glossary.entries if entry.symbol == "MCC"), None)
    if "MCC" in audit.glossary.broken_symbols:
        return
    if entry is None:
        yield Problem(folder, "no entry has the symbol `MCC`", "restore its formula")
        return
    faults: dict[bool, Problem] = {}
    examples = _one_for_each_matrix(audit.examples)
    values = audit.reviewer.calculator.on_each(Name("MCC"), (each.dataset for each, _ in examples))
    for example, matrix in examples:
        [formula] = map(as_double, values.get(example.dataset, [_NONE]))
        for engine in mcc(matrix), mcc_pearson(matrix):
            if not _agree(formula, engine):
                many = example.dataset.multiclass
                place = entry.document.place("formula", *["multiclass"] * many, "expression")
                fault = Fault(
                    f"this formula gives {_show(formula)} for the example at {example.place} but "
                    f"the independent engine gives {_show(engine)}",
                    "correct it or its steps",
                )
                faults.setdefault(many, Problem(place, *fault))
    matrices, place = (matrix for _, matrix in examples), entry.document.place("formula")
    yield from faults.values() or _interval_against_engine(audit, matrices, place)


def _interval_against_engine(
    audit: Audit, matrices: Iterable[ConfusionMatrix], place: Place
) -> Iterator[Problem]:
    """The engine's slopes are written out by hand, so they witness those derived from the tree."""
    calculator = audit.reviewer.calculator
    if why := calculator.intervals.why_none("MCC"):
        yield Problem(place, f"MCC has no interval, because {why}", "restore its formula")
        return
    datasets = list(map(Dataset, matrices))
    found = calculator.on_each(low_end("MCC"), datasets)
    for dataset in datasets:
        general = list(map(as_double, found.get(dataset, [_NONE] * 2)))
        engine = mcc_interval(dataset.matrix or ()) or (None, None)
        if not all(map(_agree, general, engine)):
            ours, its = (" to ".join(map(_show, pair)) for pair in (general, engine))
            message = f"the interval is {ours} on {dataset} but the engine gives {its}"
            yield Problem(place, message, "correct the formula or its range")
            return


def _typed_against_engine(example: Example, matrix: ConfusionMatrix) -> Iterator[Problem]:
    # A claim without values has been reported already.
    for claim in (claim for claim in example.claims if claim.values):
        for expression, undefined in ("MCC", None), ("or_zero(MCC)", 0.0):
            if not claim.states(expression, example):
                continue
            engine = mcc(matrix, undefined=undefined)
            holds = (engine is None) == (UNDEFINED in claim.chain.members) and all(
                engine is not None and abs(engine - number.value) <= _half_unit(number.places)
                for number in claim.chain.answers.values()
            )
            if not holds:
                message = f"`{claim.chain}` disagrees with the independent engine"
                yield Problem(claim.place, message, f"it gives {_show(engine)}")


def _missing_headlines(audit: Audit, guide: Place) -> Iterator[Problem]:
    examples = audit.reviews[GUIDE].examples if GUIDE in audit.reviews else []
    for expression, typed, rows in HEADLINES:
        if not any(
            claim.states(expression, example) and typed in claim.chain.members
            for example, matrix in _with_matrices(examples)
            if matrix.rows == rows
            for claim in example.claims
        ):
            counts = " / ".join(" ".join(map(str, row)) for row in rows)
            message = f"the headline result {typed} is not documented in this guide"
            yield Problem(
                guide, message, f"restore `{expression} = {typed}` for the counts {counts}"
            )


def _half_unit(places: int) -> float:
    return 10.0**-places / 2 + TOLERANCE


def _agree(a: float | None, b: float | None) -> bool:
    return a is b if a is None or b is None else math.isclose(a, b, abs_tol=TOLERANCE, rel_tol=0)


def _show(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:.12g}"
