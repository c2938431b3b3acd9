"""What the records in a table of results are about."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from mcc_core.engine.words import folded
from mcc_core.examples.model import Context, Example
from mcc_core.examples.table_records import Record


@dataclass(frozen=True, slots=True)
class Subject:
    context: Context
    label: str | None = None
    """The class that the record is about, if it is about one."""

    def of(self, expression: str) -> str:
        quoted = json.dumps(self.label, ensure_ascii=False)
        return expression if self.label is None else f"of({quoted}, {expression})"


def subjects_of(
    records: Sequence[Record], in_reach: Sequence[Context], on_page: Sequence[Example]
) -> list[Subject]:
    """One for each record. Empty if any record's is unclear."""
    sole = in_reach[0] if len(in_reach) == 1 and not in_reach[0].ended_by else None
    subjects = [_labelled(record.label, sole or Context(), on_page) for record in records]
    if subjects == [None] and sole:
        return [Subject(sole)]
    return list(filter(None, subjects)) if all(subjects) else []


def context_called(label: str, on_page: Sequence[Example], here: Context) -> Context | None:
    """The context of the one example that `B` or `Model B` names."""
    named = [e for e in on_page if e.name == label]
    named = named or [e for e in on_page if e.name == label.rpartition(" ")[2]]
    return here.of_named(named[0]) if len(named) == 1 else None


def _labelled(label: str, here: Context, on_page: Sequence[Example]) -> Subject | None:
    for name in here.data.labels:
        if folded(name) == folded(label):
            return Subject(here, name)
    named = context_called(label, on_page, here)
    return Subject(named) if named else None
