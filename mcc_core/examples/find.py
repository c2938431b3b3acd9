"""Finding the examples and claims in a passage, and reporting the numbers that are in none."""

import re
from dataclasses import replace

from mcc_core.data.dataset import Dataset
from mcc_core.data.names import CELLS
from mcc_core.entries.markup import Element, descendants
from mcc_core.entries.problem import Place
from mcc_core.entries.source import Passage
from mcc_core.examples.chains import Chain, in_plain_notation, split_chains
from mcc_core.examples.input_settings import settings_in
from mcc_core.examples.matrices import matrix_from_counts
from mcc_core.examples.model import Context, Mark, Review
from mcc_core.examples.regions import (
    BREAK,
    Aside,
    Cell,
    Footnote,
    Grid,
    Heading,
    Listing,
    Span,
    regions,
)
from mcc_core.examples.spans import PageNames
from mcc_core.examples.table_reader import TableReader
from mcc_core.examples.table_subjects import context_called
from mcc_core.examples.tracker import Tracker
from mcc_core.examples.unchecked_numbers import unchecked_span

_NAMED = re.compile(r"(?P<name>[^\W\d]\w*) ?: ?(?P<rest>.*)")
# A formula may be called `just` too, as in `just = 0.5`.
_JUST = re.compile(r"^just (?=[-−]?[\w(√])")
_GIVEN = re.compile(r"given (?P<number>.*[0-9] ?%?)")


class Finder:
    """Walks through one passage."""

    def __init__(
        self, passage: Passage, review: Review, names: PageNames, heading: Heading | None
    ) -> None:
        """`heading` is given for an item of an entry's `examples`, and for nothing else."""
        self._root, self._review, self._names = passage.root, review, names
        self._worked = heading is not None
        self._tracker = Tracker(passage, review, names, heading)
        self._tables = TableReader(self._tracker, self._walk)
        self._name: str | None = None
        """Set by a span such as `A:`, for the span or table that comes next."""
        self._breaks_since_name = 0
        self._footnotes: dict[str, Context] = {}

    def run(self) -> None:
        tracker = self._tracker
        for element in descendants(self._root):
            if forged := {"vg-checked", "vg-claim"}.intersection(element.classes):
                place = tracker.locator.place(tracker.locator.prose(min(forged), 0))
                tracker.report(
                    place, "only the build marks a number as checked", "remove this class"
                )
        self._walk(self._root)
        tracker.finish()

    def _walk(self, parent: Element) -> None:
        for region in regions(parent):
            match region:
                case str():
                    self._prose(region)
                case Span():
                    self._span(region)
                case Listing(text):
                    self._tracker.add_code(text)
                case Cell():
                    self._tables.cell(region)
                case Grid():
                    name, self._name = self._name, None
                    self._tables.read(region, name)
                case Aside(element):
                    self._aside(element)
                case Heading():
                    self._tracker.start_section(region)
                case Footnote():
                    self._footnote(region)

    def _prose(self, text: str) -> None:
        self._tracker.add_prose(text)
        if text == BREAK:
            self._breaks_since_name += 1
        elif self._breaks_since_name > 0 and text.strip():
            self._name = None

    def _footnote(self, note: Footnote) -> None:
        tracker = self._tracker
        if note.is_reference:
            # A footnote that two examples share belongs to neither.
            first, here = self._footnotes.get(note.label, tracker.context), tracker.context
            same = (first.example, first.settings) == (here.example, here.settings)
            self._footnotes[note.label] = here if same else Context()
        else:
            tracker.switch_to(self._footnotes.get(note.label, Context()))
            tracker.data_in_section = []

    def _aside(self, element: Element) -> None:
        """After a box with data of its own, a claim could be about those or the earlier ones."""
        tracker = self._tracker
        outer = tracker.context
        self._walk(element)
        inner = tracker.context
        if outer.is_example and inner.example and inner.example is not outer.example:
            line = inner.example.place.line
            tracker.end_example(f"a box or tab with its own example (line {line})")
        if outer.strict or outer.settings:
            changed = [s for name, s in inner.settings.items() if s is not outer.settings.get(name)]
            if unclear := [s.made_unclear("it was set inside a box or tab") for s in changed]:
                tracker.set_inputs(unclear)

    def _span(self, span: Span) -> None:
        tracker = self._tracker
        name, self._name = self._name, None
        cursor, offset = tracker.locator.cursor, tracker.locator.span(span.text)
        text = in_plain_notation(_JUST.sub("", span.text), self._names.vocabulary.words)
        named = _NAMED.fullmatch(text)
        if given := _GIVEN.fullmatch(span.text):
            self._review.marks.append(Mark(span.element, shown=given["number"]))
            tracker.add_code(given["number"])  # A reader takes it as part of the sentence.
        elif named and not named["rest"]:
            self._name, self._breaks_since_name = named["name"], 0
        elif chains := split_chains(named["rest"] if named else text):
            place = tracker.locator.place(offset)
            if not self._data(chains, named["name"] if named else name, place, span):
                self._claims(split_chains(text) if named else chains, place, span, name)
        elif "=" not in span.text and self._names.reads_as_prose(span.text, tracker.context):
            tracker.add_prose(span.text, cursor)
            return
        else:
            tracker.add_code(span.text)
        tracker.end_span()

    def _data(self, chains: list[Chain], name: str | None, place: Place, span: Span) -> bool:
        """Take the counts and inputs that a span sets, if any. Its other chains are claims."""
        tracker = self._tracker
        chains = list(map(self._names.with_cell_named, chains)) if len(chains) > 3 else chains
        try:
            matrix = matrix_from_counts(chains)
        except ValueError as error:
            tracker.refuse_data(place, *error.args)
            return True
        settings, others = settings_in(chains, self._names, place, tracker.context, name)
        if not (matrix or settings):
            return False
        for setting in settings:
            tracker.add_code(f"{setting.name} = {setting.text}, ")
        if matrix and not tracker.restated(Dataset(matrix), name):
            tracker.switch_to(tracker.example(Dataset(matrix), place, name, settings, True))
            others = [chain for chain in others if chain.members[0] not in CELLS]
        elif name and not matrix:
            tracker.switch_to(tracker.example(tracker.context.data, place, name, settings))
        elif settings:
            tracker.set_inputs(settings)
        if others:
            stated = {id(chain) for chain in others}
            self._claims(others, place, span, beside=[c for c in chains if id(c) not in stated])
        return True

    def _claims(
        self,
        chains: list[Chain],
        place: Place,
        span: Span,
        about: str | None = None,
        beside: list[Chain] | None = None,
    ) -> None:
        """`about` names an example, and `beside` are the data that the same span sets."""
        tracker = self._tracker
        if tracker.context.faulty:
            return
        if self._names.is_claim(chains, tracker.context, self._worked):
            context = tracker.context_for_claim()
            if about and (named := context_called(about, self._review.examples, context)):
                context = replace(named, strict=context.strict)
            claims = tuple(tracker.claim(chain, place, context) for chain in chains)
            shown = self._answer_alone(chains, place) if _JUST.match(span.text) else None
            wording = tracker.wording()
            for claim in claims:
                claim.wording = wording
            self._review.marks.append(Mark(span.element, claims, shown, tuple(beside or ())))
            tracker.treat_as_worked_example()
            return
        tracker.add_code(span.text)
        vocabulary = self._names.vocabulary
        for chain in (c for c in chains if not vocabulary.names_a_broken_formula(c.members)):
            if fault := unchecked_span(chain, vocabulary, bool(self._review.examples)):
                tracker.report(place, *fault)

    def _answer_alone(self, chains: list[Chain], place: Place) -> str:
        last = chains[-1]
        if len(chains) > 1 or len(last.members) - 1 not in last.answers:
            self._tracker.report(place, "`just` shows one number", "end a single claim with it")
        return last.members[-1]
