"""A table of numbers is read, as data or as results, or else it ends the example."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, zip_longest

from mcc_core.data.dataset import Dataset
from mcc_core.data.names import CELLS
from mcc_core.entries.markup import Element, descendants
from mcc_core.entries.problem import Place
from mcc_core.examples.chains import names_in
from mcc_core.examples.matrices import matrix_from_table
from mcc_core.examples.matrix_labels import is_meant_as_matrix, resembles_matrix
from mcc_core.examples.model import Context, Mark, Setting
from mcc_core.examples.regions import Cell, Grid
from mcc_core.examples.row_tables import columns_of, rows_from_table
from mcc_core.examples.table_records import CellValue, Record, holds_other_numbers, records_of
from mcc_core.examples.table_subjects import Subject, context_called, subjects_of
from mcc_core.examples.tracker import RESTATE, Tracker
from mcc_core.faults import FaultError


class TableReader:
    def __init__(self, tracker: Tracker, walk: Callable[[Element], None]) -> None:
        """`walk` goes through what an element holds, and comes back here for each cell."""
        self._tracker, self._walk, self._vocabulary = tracker, walk, tracker.names.vocabulary
        self._results: dict[Element, tuple[CellValue, Subject | None]] = {}
        self._contexts: dict[Element, Context] = {}
        """What the claims in a cell are about, if its row or column says."""

    def read(self, grid: Grid, name: str | None) -> None:
        with self._tracker.locator.looking_ahead():
            place = self._place_of(chain(*grid.rows))
        if is_meant_as_matrix(grid):
            self._matrix(grid, name, place)
            return
        records = records_of(grid, self._vocabulary, self._tracker.names.steps)
        if doubt := next((doubt for record in records for doubt in record.doubts), None):
            self._tracker.refuse_data(place, *doubt)
            return
        columns = columns_of(grid, self._vocabulary)
        in_columns = {row[i] for row in grid.rows for i in columns if i < len(row)}
        # `Metric | Value` holds results, even where a formula has a column called `value`.
        if columns and not any(v.cell in in_columns for record in records for v in record.results):
            self._rows(grid, columns, records, name, place)
        elif (
            not any(record.matrix or record.results for record in records)
            and self._tracker.context.data.matrix
            and resembles_matrix(grid.texts)
        ):
            self._matrix(grid, name, place)
        elif any(record.matrix or record.inputs for record in records):
            self._cases(grid, records, name, place)
        else:
            self._other(grid, records, place)

    def cell(self, cell: Cell) -> None:
        tracker = self._tracker
        if cell.element in self._results:
            self._result(*self._results[cell.element])
            return
        with tracker.within(self._contexts.get(cell.element)):
            self._walk(cell.element)
        if cell.text and not any(descendants(cell.element)):
            tracker.locator.cell(cell.text)  # So that a later value is not found in this cell.

    def _matrix(self, grid: Grid, name: str | None, place: Place) -> None:
        tracker = self._tracker
        try:
            data = Dataset(matrix_from_table(grid.texts))
            tracker.switch_to(tracker.example(data, place, name, needs_claims=True))
        except ValueError as error:
            tracker.refuse_data(place, *error.args)
        tracker.review.marks.append(Mark(grid.element))
        for cell in chain(*grid.rows):
            tracker.locator.cell(cell.text)
        for part in grid.element.children:
            if isinstance(part, Element) and part.tag == "caption":
                self._walk(part)

    def _rows(
        self,
        grid: Grid,
        columns: dict[int, str],
        records: list[Record],
        name: str | None,
        place: Place,
    ) -> None:
        tracker = self._tracker
        try:
            data = Dataset(rows=rows_from_table(grid, columns))
            tracker.switch_to(tracker.example(data, place, name))
        except FaultError as error:
            tracker.end_example(
                f"a table (line {place.line}) {error.fault.message}", error.fault.advice
            )
        # A metric's column is refused here: one row is not the data that it is computed from.
        self._expect((record, None) for record in records)
        with tracker.within(replace(tracker.context, strict=False)):  # Its cells are data.
            self._walk(grid.element)

    def _cases(self, grid: Grid, records: list[Record], name: str | None, place: Place) -> None:
        """Each record has counts or inputs of its own, and its other values are claims on them."""
        tracker, alone = self._tracker, len(records) == 1
        reach = self._in_reach(records)
        shared = reach[0] if len(reach) == 1 else Context()
        if not any(record.matrix for record in records):
            tracker.switch_to(replace(shared, strict=tracker.context.strict))
            inputs = {value.name for record in records for value in record.inputs}
            # No formula takes these inputs beside the open data, so they may be other data.
            if shared.is_example and inputs.isdisjoint(
                self._vocabulary.quantities.inputs_beside_data
            ):
                tracker.end_example(f"a table of other numbers (line {place.line})")
        if alone and records[0].cells[0] in grid.rows[0]:  # The heading `Value` names nothing.
            records = [replace(records[0], label="")]
        with tracker.locator.looking_ahead():
            cases = [self._case(record, name if alone else None, alone) for record in records]
        for record, case in zip(records, cases, strict=True):
            if case:
                # Counts, inputs and the label may be decimals. In other cells one must be a claim.
                data = [v.cell for v in record.values if v not in record.results]
                data += [cell for cell in record.cells[:1] if cell.text == record.label]
                for cell in record.cells:
                    strict = case.strict and cell not in data
                    self._contexts[cell.element] = replace(case, strict=strict)
        self._expect(zip(records, (Subject(c) if c else None for c in cases), strict=True))
        if alone and cases[0]:
            ended_by = None if records[0].matrix else tracker.context.ended_by
            tracker.switch_to(replace(cases[0], ended_by=ended_by))
        else:
            self._after_several(records, cases, place)
        self._walk(grid.element)

    def _case(self, record: Record, name: str | None, alone: bool) -> Context | None:
        tracker, place = self._tracker, self._place_of(record.cells)
        name = name or record.label or None
        settings = [Setting(v.name, v.typed, place, owner=name) for v in record.inputs]
        if record.matrix:
            data = Dataset(record.matrix)
            is_open = alone and not settings and tracker.restated(data, None)
            return tracker.context if is_open else tracker.example(data, place, name, settings)
        has_some_counts = any(value.name in CELLS for value in record.values)
        if settings and not has_some_counts:
            return tracker.example(tracker.context.data, place, name, settings)
        return None

    def _after_several(
        self, records: list[Record], cases: list[Context | None], place: Place
    ) -> None:
        tracker = self._tracker
        why = f"a table of several examples (line {place.line})"
        if any(record.matrix for record in records):
            names = (case.example.name or "" for case in cases if case and case.example)
            named = next(filter(str.isidentifier, names), None)
            tracker.end_example(why, f"name one, as in `{named}.N`" if named else RESTATE)
        inputs = {value.name for record in records for value in record.inputs}
        if unclear := [Setting(name, "", place).made_unclear(f"{why} sets it") for name in inputs]:
            tracker.set_inputs(unclear)

    def _other(self, grid: Grid, records: list[Record], place: Place) -> None:
        tracker = self._tracker
        context, reach = tracker.context_for_claim(), self._in_reach(records)
        examples = tracker.review.examples
        unread = holds_other_numbers(grid, records)
        subjects = [] if unread else subjects_of(records, reach, examples)
        if subjects or reach:
            self._expect(zip_longest(records, subjects))
        for line in [*grid.rows, *zip(*grid.rows, strict=False)] if tracker.names.examples else ():
            if named := context_called(line[0].text, examples, context):
                self._contexts |= {cell.element: named for cell in line}
        if not subjects and holds_other_numbers(grid, ()):
            tracker.data_in_section = []
            why = f"a table that was not read (line {place.line})"
            if context.is_example:
                tracker.end_example(why, f"head it as data, or {RESTATE}")
            if context.settings:
                kept = (s for s in context.settings.values() if s.name != "level")
                tracker.set_inputs([s.made_unclear(f"{why} may change it") for s in kept])
                tracker.data_in_section = []
        with tracker.within(replace(context, strict=True) if subjects else None):
            self._walk(grid.element)

    def _in_reach(self, records: list[Record]) -> list[Context]:
        """The data that the table could be about: the open example, or those of its section.

        Inputs that no claim has used may be ordinary code. They count only if the table names
        an input, or a formula that needs nothing else.
        """
        here, quantities = self._tracker.context, self._vocabulary.quantities
        names = {name for record in records for v in record.values for name in names_in(v.name)}
        of_inputs = not names.isdisjoint(quantities.of_inputs | quantities.inputs)
        section = [context for _, context in self._tracker.data_in_section]
        reach = [here] if here.is_example or here.settings else section
        return [context for context in reach if context.is_example or context.strict or of_inputs]

    def _expect(self, pairs: Iterable[tuple[Record, Subject | None]]) -> None:
        for record, subject in pairs:
            for value in record.results:
                if subject or value.is_fraction:
                    self._results[value.cell.element] = value, subject

    def _result(self, value: CellValue, subject: Subject | None) -> None:
        tracker = self._tracker
        place = tracker.locator.place(tracker.locator.cell(value.text))
        if subject:
            claim = tracker.claim(value.chain(subject.of(value.name)), place, subject.context)
            tracker.review.marks.append(Mark(value.cell.element, (claim,), value.text))
            tracker.add_prose(value.cell.text.partition(value.text)[2])
        elif not tracker.context.faulty:
            tracker.report(
                place,
                f"it is not clear what data this {value.name} is computed from",
                "put them beside it, label it with an example's name, "
                f"or type `given {value.text}`",
            )

    def _place_of(self, cells: Iterable[Cell]) -> Place:
        """Of the first that is not empty."""
        locator = self._tracker.locator
        return locator.place(locator.cell(next((cell.text for cell in cells if cell.text), "")))
