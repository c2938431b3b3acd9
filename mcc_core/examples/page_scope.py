"""Giving the names in a claim their meaning and their data, and evaluating it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from mcc_core.book.binding import LEVEL
from mcc_core.book.calculator import Calculator
from mcc_core.book.formula import Formula
from mcc_core.book.needs import Need, Needs, joined
from mcc_core.data.dataset import Dataset
from mcc_core.examples.contradictions import contradiction
from mcc_core.examples.model import NO_DATA, Claim, Context, Example, Setting, Wording
from mcc_core.examples.numbers import CURRENCIES, read_number
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Real, Undefined, Value
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import Call, End, FormulaError, InExample, Node, walk


class PageScope:
    """What the claims on one page can refer to."""

    def __init__(
        self,
        calculator: Calculator,
        vocabulary: Vocabulary,
        examples: Iterable[Example],
        formula: Formula | None,
    ) -> None:
        """`formula` is the page's own, whose steps are in reach."""
        self._calculator, self._book, self._vocabulary = calculator, calculator.book, vocabulary
        self._symbol = formula.symbol if formula else None
        self._named: dict[str, list[Example]] = defaultdict(list)
        for example in examples:
            if example.name:
                self._named[example.name].append(example)
        self.variants: dict[tuple[Example | None, tuple[Setting, ...]], Example] = {}
        """Copies of an example with other inputs, by the original and the inputs as typed."""

    def tree(self, text: str, data: Dataset) -> Node:
        return self._vocabulary.bound(text, self._book.names_for(self._symbol, data.multiclass))

    def value(self, tree: Node, claim: Claim) -> Value:
        """Notes in the claim what it was computed from."""
        context, parts = claim.context, list(walk(tree))
        needs = self._book.needs(tree, context.data.multiclass)
        if needs.data and not (context.data.matrix or context.data.rows):
            raise FormulaError(*self._without_data(needs, claim))
        qualified = [part for part in parts if isinstance(part, InExample)]
        sources = {
            name: self._source_named(name, qualified, claim) for name in self._names(qualified)
        }
        own = self._source(needs, context, claim)
        data = own.dataset if own else NO_DATA
        _refuse_contradictions(claim.wording, needs, data)
        value = self._calculator.value(tree, data, {n: e.dataset for n, e in sources.items()})
        claim.sources |= sources.items()
        is_used = needs.data or needs.inputs or not qualified
        # Prefer the example of a member that takes inputs, since it has those as well as the data.
        if own and is_used and (needs.inputs or None not in claim.sources):
            claim.sources[None] = own
        for call in (part for part in parts if isinstance(part, Call) and not qualified):
            claim.inputs |= self._inputs_set_by(call, data)
        return value

    def is_approximate(self, tree: Node) -> bool:
        """Whether it comes through a distribution function, as every end of an interval does."""
        ends = any(isinstance(part, End) for part in walk(tree))
        return ends or self._book.needs(tree).approximate

    def has_inputs(self, tree: Node) -> bool:
        """Whether it sets any, or takes any but the level of an interval."""
        sets = any(isinstance(part, Call) for part in walk(tree))
        return sets or bool(self._book.needs(tree).inputs.keys() - {LEVEL.name})

    def _names(self, qualified: list[InExample]) -> list[str]:
        names = list(dict.fromkeys(part.example for part in qualified))
        for name in names:
            if name not in self._named:
                hint = did_you_mean(name, self._named, f"start one with `{name}:`")
                raise FormulaError(f"no example on this page is named `{name}`", hint)
            first, *others = self._named[name]
            # Two matrices of one name have already been reported.
            if not all(first.needs_claims and other.needs_claims for other in others):
                raise FormulaError(f"{len(others) + 1} examples are named `{name}`", "change one")
        return names

    def _source_named(self, name: str, qualified: list[InExample], claim: Claim) -> Example:
        example = self._named[name][0]
        needs = joined(self._book.needs(part.body) for part in qualified if part.example == name)
        return self._source(needs, claim.context.of_named(example), claim) or example

    def _source(self, needs: Needs, context: Context, claim: Claim) -> Example | None:
        """The context's example, or a variant of it, with the inputs that are needed."""
        example, settings = context.example, context.settings
        used = [settings[name] for name in needs.inputs if name in settings]
        values = {s.name: self._read(s, needs.inputs[s.name]) for s in used}
        for name, quantity in needs.inputs.items():
            if name not in values and quantity.default is not None:
                claim.inputs[name] = quantity.default
        if used and not (example and example.settings == settings):
            base = example if example and (needs.data or example.name) else None
            key = base, tuple(settings.values())
            if key not in self.variants:
                data, called = (base.dataset, base.name) if base else (NO_DATA, None)
                place = max(setting.place for setting in used)
                heading = base.heading if base else claim.heading
                self.variants[key] = Example(
                    replace(data, inputs={}), place, heading, called, settings
                )
            example = self.variants[key]
        if example and not values.items() <= example.dataset.inputs.items():
            example.dataset = example.dataset.with_inputs(values)
        return example

    def _read(self, setting: Setting, quantity: Quantity) -> Real:
        if fault := setting.fault or doubtful_numeral(setting.text):
            what, advice = fault
            raise FormulaError(f"{what} (line {setting.place.line})", advice)
        text = setting.text
        for unit in (quantity.unit.strip("%"), quantity.name, *CURRENCIES):
            text = text.removesuffix(f" {unit}")
        if number := read_number(text):
            return number.value
        data = replace(setting.example.dataset, inputs={}) if setting.example else NO_DATA
        try:
            tree = self.tree(text, data)
            value = None if self._book.needs(tree).inputs else self._calculator.value(tree, data)
        except FormulaError:
            value = None
        if value is None or isinstance(value, Undefined):
            unit = f", in {quantity.unit}" if quantity.unit.strip("%") else ""
            typed = f"`{setting.name} = {setting.text}` (line {setting.place.line})"
            raise FormulaError(f"{typed} gives no value", f"type a number{unit}")
        return value

    def _inputs_set_by(self, call: Call, data: Dataset) -> dict[str, Real]:
        """What a call sets, unless that differs from class to class or from row to row."""
        fixed = ((name, tree) for name, tree in call.settings if not self._book.needs(tree).data)
        values = {name: self._calculator.value(tree, data) for name, tree in fixed}
        return {name: value for name, value in values.items() if not isinstance(value, Undefined)}

    def _without_data(self, needs: Needs, claim: Claim) -> Fault:
        if ended_by := claim.context.ended_by:
            return Fault(f"`{claim.chain}` follows {ended_by.message}", ended_by.advice)
        typed = next(iter(needs.data.values()))
        if Need.ROWS in needs.data:
            columns = " and ".join(f"`{name}`" for name in needs.columns) or "its columns"
            return Fault(f"`{typed}` needs rows", f"put a table headed {columns} before it")
        if not self._vocabulary.knows_matrices:
            return Fault(f"`{typed}` has no value here", "use the name of an input or of a formula")
        name = next(iter(self._named), None)
        advice = f"type `{name}.{typed}`" if name else "give the counts of a matrix before it"
        return Fault(f"`{typed}` is outside any example", advice)


def _refuse_contradictions(wording: Wording, needs: Needs, data: Dataset) -> None:
    for name, quantity in needs.inputs.items():
        used = data.inputs.get(name, quantity.default)
        if used is not None and (said := contradiction(wording, quantity, used)):
            raise FormulaError(
                f"the text says “{said}”, but this claim has `{name} = {quantity.written(used)}`",
                f"set `{name}` in backticks before the claim, or reword the text",
            )


def step_names(formula: Formula | None) -> set[str]:
    return {name for form in formula.forms for name in form.step_keys} if formula else set()
