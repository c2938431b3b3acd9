"""Examples and claims, as found on a page."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from mcc_core.data.dataset import Dataset
from mcc_core.entries.markup import Element
from mcc_core.entries.problem import Place, Problem
from mcc_core.examples.chains import UNDEFINED, Chain
from mcc_core.examples.regions import Heading
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real, Value
from mcc_core.formulas.tree import Node

NO_DATA = Dataset()


@dataclass(frozen=True, eq=False, slots=True)
class Setting:
    """An input as typed. It is only read if a claim needs it, and is ordinary code otherwise."""

    name: str
    text: str
    place: Place
    example: "Example | None" = None
    """The example that was open there, which a value such as `TP + FN` is worked out on."""
    owner: str | None = None
    """The name of the example that it was set for."""
    fault: Fault | None = None

    def made_unclear(self, why: str) -> "Setting":
        return replace(
            self, fault=Fault(f"`{self.name}` is not clear here, since {why}", "set it again")
        )


Settings = Mapping[str, Setting]


@dataclass(eq=False)
class Example:
    dataset: Dataset
    """Once its page is judged, this has the inputs that its claims used."""
    place: Place
    heading: Heading | None = None
    name: str | None = None
    settings: Settings = field(default_factory=dict)
    needs_claims: bool = False
    """True of a matrix, which is refused if no claim uses it. Other data may be just a table."""
    number: int = 0
    """Its place among the examples of its page, from 1."""
    claims: list["Claim"] = field(default_factory=list)
    """The claims in it, and those elsewhere that name it."""

    @property
    def title(self) -> str:
        heading = self.heading.title if self.heading else ""
        return f"{heading} ({self.name})" if heading and self.name else heading or self.name or ""

    @property
    def fragment(self) -> str:
        return f"#{self.heading.anchor}" if self.heading and self.heading.anchor else ""


@dataclass(frozen=True, slots=True)
class Context:
    """What the text at some point is about."""

    example: Example | None = None
    settings: Settings = field(default_factory=dict)
    ended_by: Fault | None = None
    """What ended the example, where a reader might think that it is still open."""
    strict: bool = False
    """Whether the text is plainly a worked example, so that each decimal must be a claim."""
    faulty: bool = False
    """Whether the data were refused. Claims on them are skipped, so the fault is reported once."""

    @property
    def data(self) -> Dataset:
        return self.example.dataset if self.example else NO_DATA

    @property
    def is_example(self) -> bool:
        return bool(self.ended_by or self.data.matrix or self.data.rows)

    def of_named(self, example: Example) -> "Context":
        """The context of `A.x`. A's own inputs come first, then those set here under no name."""
        loose = {name: s for name, s in self.settings.items() if s.owner is None}
        own = {name: s for name, s in example.settings.items() if s.owner == example.name}
        return Context(example, {**example.settings, **loose, **own}, strict=self.strict)


@dataclass(slots=True)
class Wording:
    """The text of a claim's paragraph: all that comes before it, and after it up to the next."""

    before: str = ""
    after: str = ""
    ends_at_claim: bool = False


@dataclass(eq=False, slots=True)
class Claim:
    chain: Chain
    symbolic: tuple[str, ...]
    """The chain's members, with a symbol in place of each term and alias."""
    place: Place
    context: Context
    heading: Heading | None = None
    wording: Wording = field(default_factory=Wording)
    aliases: Mapping[str, str] = field(default_factory=dict)
    """The term or alias that was typed for a symbol."""
    values: tuple[Value, ...] = ()
    """The true value of each member, once the claim is found to hold."""
    trees: dict[int, Node] = field(default_factory=dict)
    """The tree of each member that is an expression, by position."""
    sources: dict[str | None, Example] = field(default_factory=dict)
    """The examples that it is computed from: under "A" for `A.MCC`, and under None for `MCC`."""
    inputs: dict[str, Real] = field(default_factory=dict)
    """The inputs that it used and no example sets: defaults, and what a call passes."""
    rounded_from: dict[str, "Claim"] = field(default_factory=dict)
    """For each rounded number in its steps, the claim that has that number as its answer."""

    @property
    def true_value(self) -> Value:
        typed, members = self.chain.answers, enumerate(self.chain.members)
        return next(self.values[i] for i, text in members if i not in typed and text != UNDEFINED)

    def states(self, expression: str, example: Example) -> bool:
        """Whether it gives the value of just this expression, on this example."""
        members = {member.replace(" ", "") for member in self.symbolic}
        return not self.chain.compares and any(
            source is example and (f"{name}.{expression}" if name else expression) in members
            for name, source in self.sources.items()
        )


@dataclass(frozen=True, slots=True)
class Mark:
    """An element to mark: a span of claims, a cell, a given number or a matrix."""

    element: Element
    claims: tuple[Claim, ...] = ()
    shown: str | None = None
    """The text to mark, if not whole claims: a cell's value, an answer alone or a given number."""
    data: tuple[Chain, ...] = ()
    """The counts and inputs that a span sets beside its claims."""

    @property
    def is_given(self) -> bool:
        return self.shown is not None and not self.claims


@dataclass
class Review:
    """All that was found on one page."""

    examples: list[Example] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def given_count(self) -> int:
        return sum(mark.is_given for mark in self.marks)
