"""What the text at each point of a passage is about, and what has been found in it so far."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from mcc_core.data.dataset import Dataset
from mcc_core.entries.problem import Place, Problem
from mcc_core.entries.source import Passage
from mcc_core.examples.chains import Chain
from mcc_core.examples.locator import Locator
from mcc_core.examples.model import Claim, Context, Example, Review, Setting, Wording
from mcc_core.examples.other_data import other_data_in
from mcc_core.examples.prose_log import ProseLog
from mcc_core.examples.regions import BREAK, Heading
from mcc_core.examples.spans import PageNames
from mcc_core.faults import Fault

RESTATE = "restate the data that it is about"
_LONGEST_WORDING = 500


class Tracker:
    def __init__(
        self, passage: Passage, review: Review, names: PageNames, heading: Heading | None
    ) -> None:
        self.review, self.names, self.heading = review, names, heading
        self.locator = Locator(passage.origin)
        self.context = Context()
        self.data_in_section: list[tuple[int, Context]] = []
        """Each with its heading's level. A table under a subheading may be about these."""
        self._prose = ProseLog(self.locator, names.vocabulary)
        self._since_claim: list[str] = []
        """The prose and code since the last data or claim."""
        self._paragraph = ""
        self._wording: Wording | None = None
        """The wording of the paragraph's last claim, which later text is added to."""
        self._claimed = False
        """Whether a claim was made since the last data."""

    def add_prose(self, text: str, cursor: int | None = None) -> None:
        self._prose.add(text, self.locator.cursor if cursor is None else cursor)
        if text == BREAK:
            self._since_claim.append(BREAK)
            self._paragraph, self._wording = "", None
        else:
            self.add_code(text)

    def add_code(self, text: str) -> None:
        self._since_claim.append(text)
        self._paragraph = (self._paragraph + text.replace("\n", " "))[-_LONGEST_WORDING:]
        if self._wording and len(self._wording.after) < _LONGEST_WORDING:
            self._wording.after += text.replace("\n", " ")

    def end_span(self) -> None:
        """The prose on either side of a span is not one run of words."""
        self._prose.add(BREAK, self.locator.cursor)
        self._since_claim.append(BREAK)

    def start_section(self, heading: Heading) -> None:
        self.switch_to(Context())
        self.heading = heading
        self.data_in_section = [
            (level, data) for level, data in self.data_in_section if level < heading.level
        ]

    def switch_to(self, context: Context) -> None:
        self._prose.judge(self.context)
        self.context, self._since_claim = context, []

    @contextmanager
    def within(self, context: Context | None) -> Iterator[None]:
        """Another context for a while, or with None the present one."""
        outer = self.context
        if context:
            self.switch_to(context)
        yield
        if context:
            self.switch_to(outer)

    def example(
        self,
        data: Dataset,
        place: Place,
        name: str | None,
        settings: Iterable[Setting] = (),
        needs_claims: bool = False,
    ) -> Context:
        """A new example, not yet open. Inputs that were set before it still hold."""
        in_force = {**self.context.settings, **{setting.name: setting for setting in settings}}
        example = Example(
            replace(data, inputs={}), place, self.heading, name, in_force, needs_claims
        )
        self.review.examples.append(example)
        if name:
            self.names.examples.add(name)
        context = Context(example, in_force, strict=needs_claims or self.context.strict)
        self._keep_in_reach(context)
        return context

    def set_inputs(self, settings: Iterable[Setting]) -> None:
        changed = {setting.name: setting for setting in settings}
        context = replace(self.context, settings={**self.context.settings, **changed})
        if not (self.context.is_example or self.context.settings):
            self.switch_to(context)
        elif self.data_in_section and not self._claimed:
            self.data_in_section.pop()
        self.context = context
        self._keep_in_reach(context)

    def restated(self, data: Dataset, name: str | None) -> bool:
        """Whether this is the open example's matrix again, which then stays open."""
        example, matrix = self.context.example, data.matrix
        own = example.dataset.matrix if example and name in (None, example.name) else None
        if same := bool(own and matrix and own.rows == matrix.rows):
            self._since_claim = []
        return same

    def context_for_claim(self) -> Context:
        """The context, with its example ended if other data have come since the last claim."""
        text, self._since_claim = "".join(self._since_claim), []
        if numbers := other_data_in(text, self.context.data, self.names.vocabulary):
            self.data_in_section = []
            listed = ", ".join(map(str, numbers[:4])) + ", …" * (len(numbers) > 4)
            noun = "counts" if self.context.data.matrix else "rows"
            self.end_example(f"other {noun} ({listed}), which open no example")
        return self.context

    def wording(self) -> Wording:
        """For the claims of the span that comes now."""
        if self._wording:
            self._wording.ends_at_claim = True
        self._wording = Wording(self._paragraph)
        return self._wording

    def claim(self, chain: Chain, place: Place, context: Context) -> Claim:
        claim = Claim(chain, self.names.in_symbols(chain), place, context, self.heading)
        if claim.symbolic != chain.members:
            claim.aliases = self.names.aliases_in(chain)
        self.review.claims.append(claim)
        self._claimed = True
        return claim

    def treat_as_worked_example(self) -> None:
        """Once a claim uses inputs or rows, each decimal near them must be a claim too."""
        if not self.context.strict and (self.context.example or self.context.settings):
            self.context = replace(self.context, strict=True)

    def end_example(self, why: str, advice: str = RESTATE) -> None:
        self.switch_to(replace(self.context, example=None, ended_by=Fault(why, advice)))

    def refuse_data(self, place: Place, message: str, advice: str = "") -> None:
        self.report(place, message, advice)
        self.switch_to(Context(faulty=True))

    def report(self, place: Place, message: str, advice: str = "") -> None:
        self.review.problems.append(Problem(place, message, advice))

    def finish(self) -> None:
        self.switch_to(Context())
        self.review.problems += self._prose.problems()

    def _keep_in_reach(self, context: Context) -> None:
        self.data_in_section.append((self.heading.level if self.heading else 0, context))
        self._claimed = False
