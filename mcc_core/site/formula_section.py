"""What a term's page says about its formula."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

from markupsafe import Markup

from mcc_core.book.binding import LEVEL
from mcc_core.book.cell_ratio import cell_ratio
from mcc_core.book.formula import SIDES, Form, Formula, OwnInterval, end_key
from mcc_core.book.intervals import lender_of
from mcc_core.book.needs import Need
from mcc_core.book.notation import labels_of, typeset
from mcc_core.book.one_line import Steps, plus_minus, steps_behind, with_steps_in
from mcc_core.data.names import CELLS
from mcc_core.entries.entry import Entry
from mcc_core.formulas import reasons
from mcc_core.formulas.display import as_given
from mcc_core.formulas.mathml import linked, mathml, unbroken
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import Apply, Column, Input, Name, Node, keys_in, walk
from mcc_core.messages import html_text
from mcc_core.site.addresses import COMPARISON
from mcc_core.site.publication import Publication


@dataclass(frozen=True)
class Math:
    shown: Markup
    spoken: Markup
    """Plain MathML. Screen readers take no links or HTML inside a formula."""


Equation = tuple[Math, Math]


@dataclass(frozen=True)
class Block:
    """Equations that stand together."""

    whole: list[Equation]
    where: list[Equation]
    """The steps that these and the other forms still name."""
    same_as: list[Equation]
    in_steps: list[Equation]
    """The formula as its entry gives it, if `whole` has steps written in."""
    uses: list[str]
    """The key of each name in it, each operation, and `level` if that is used."""


class FormulaSection:
    def __init__(self, entry: Entry, formula: Formula, root: str, site: Publication) -> None:
        self.entry, self.declared, self._root, self._site = entry, formula, root, site
        self._book, self._name = site.book, Name(formula.symbol)
        self._needs = site.book.asked_for(formula.symbol)
        self.kind = site.book.kind(formula.symbol)

    @property
    def forms(self) -> list[Block]:
        return list(map(self._form, self.declared.forms))

    @property
    def key(self) -> list[tuple[Markup | None, Entry]]:
        """Each term that is named, with its symbol unless that is just the term."""
        trees = [tree for form in self.declared.forms for tree in form.trees]
        names = [key for tree in trees for key in keys_in(tree)]
        names += self.interval["ends"].uses if "ends" in self.interval else ()
        ordered = dict.fromkeys([*(cell for cell in CELLS if cell in names), *names])
        return [
            (None if self._is_term(key, entry) else Markup(typeset(Name(key), self._book)), entry)
            for key in ordered
            if (entry := self._entry_of(key))
        ]

    @property
    def quantities(self) -> list[tuple[Markup, Quantity]]:
        leaves: list[Input | Column] = [
            *map(Column, self._needs.columns.values()),
            *map(Input, self._needs.inputs.values()),
        ]
        return [(Markup(labels_of(self._book)(leaf)), leaf.quantity) for leaf in leaves]

    @property
    def range(self) -> list[str]:
        """Its ends as they are printed, if it declares one."""
        ends = zip((self.declared.low, self.declared.high), ("-∞", "∞"), strict=True)
        percent = self.declared.unit == "%"
        texts = [open_end if end is None else as_given(end, percent) for end, open_end in ends]
        declares = self.entry.data["formula"].get("range")
        return [text.replace("-", "−") for text in texts] if declares else []

    @property
    def picture(self) -> dict[str, Any]:
        """For a formula of the four cells: which a ratio takes, or else what each one does."""
        symbol = self.declared.symbol
        if self._needs.inputs or Need.TWO_CLASSES not in self._book.needs(self._name).data:
            return {}
        if share := cell_ratio(symbol, self._book):
            return {"share": share}
        effects = self._site.properties.effects(symbol) if self.comparison else {}
        return {"effects": effects} if len(set(effects.values())) > 1 else {}

    @property
    def undefined_when(self) -> list[list[Markup]]:
        """The reasons: one list, or one for two classes and one for more."""
        failing = filter(reasons.can_fail, self._book.reached_from(self.declared))
        quoting = {reasons.general_reason(node): node for node in failing}
        found = self._site.audit.undefined_when[self.declared.symbol]
        return [[self._reason(text, quoting) for text in texts] for texts in found]

    @cached_property
    def interval(self) -> dict[str, Any]:
        symbol, own = self.declared.symbol, self.declared.interval
        intervals = self._site.audit.reviewer.calculator.intervals
        if why := intervals.why_none(symbol):
            worth_saying = self.declared.why_no_interval or self.kind == "matrix"
            return {"why_none": why} if worth_saying else {}
        about: dict[str, Any] = {
            "default": intervals.method(symbol, "default"),
            "plain": intervals.method(symbol, "plain"),
        }
        if own and own.from_three_classes:
            about["from_three_classes"] = intervals.method(symbol, "default", multiclass=True)
        if own and isinstance(way := own.methods["default"], str):
            about |= {"name": way, "ends": self._ends(own)}
        elif own and not isinstance(way, str):
            about["lender"] = self._site.entry_of[lender_of(way)]
        return about

    @property
    def comparison(self) -> str | None:
        has_defaults = all(each.default is not None for each in self._needs.inputs.values())
        is_there = self.kind == "matrix" and self.entry in self._site.listed_metrics
        return self._site.file(COMPARISON).url if is_there and has_defaults else None

    def equation(self, key: str, tree: Node) -> Equation:
        return self._math(Name(key)), self._math(tree)

    def _math(self, node: Node) -> Math:
        return Math(Markup(mathml(node, self._label)), Markup(unbroken(typeset(node, self._book))))

    def _reason(self, text: str, quoting: dict[str, Apply]) -> Markup:
        """With mathematics in place of a quoted expression. Words may come first, to say where."""
        ends = (end for end in quoting if text == end or text.endswith(f", {end}"))
        if not (quoted := max(ends, key=len, default=None)):
            return Markup.escape(text)
        message, operands = reasons.wording(quoting[quoted])
        math = {
            name: Markup("<math>{}</math>").format(self._math(operand).spoken)
            for name, operand in operands.items()
        }
        return text.removesuffix(quoted) + Markup(html_text(message, **math))

    def _form(self, form: Form) -> Block:
        whole = with_steps_in(form.expression, form.steps)
        others = [with_steps_in(tree, form.steps) for tree in form.same_as]
        symbol = self.declared.symbol
        in_steps = {**form.steps, symbol: form.expression}
        return Block(
            whole=[self.equation(symbol, whole)],
            where=self._equations(steps_behind([whole, *others], form.steps)),
            same_as=[self.equation(symbol, tree) for tree in others],
            in_steps=self._equations(in_steps) if whole != form.expression else [],
            uses=_uses(form.trees),
        )

    def _ends(self, own: OwnInterval) -> Block:
        symbol = self.declared.symbol
        steps = {k: v for k, v in own.definitions.items() if k.startswith(f"{symbol}.interval.")}
        keys = [end_key(symbol, "default", side) for side in SIDES]
        ends = {key: with_steps_in(own.definitions[key], steps) for key in keys}
        both = plus_minus(*ends.values())
        whole = self._equations({f"{symbol}.limits": both} if both else ends)
        where = steps_behind(list(ends.values()), steps)
        return Block(
            whole, self._equations(where), [], [], _uses([*ends.values(), *where.values()])
        )

    def _equations(self, lines: Steps) -> list[Equation]:
        return [self.equation(key, tree) for key, tree in lines.items()]

    def _is_term(self, key: str, entry: Entry) -> bool:
        formula = self._book.formulas.get(key)
        return formula is not None and formula.label.lower() == entry.term.lower()

    def _entry_of(self, key: str) -> Entry | None:
        entry = self._site.entry_of_name.get(key)
        return None if entry is self.entry else entry

    def _label(self, node: Node) -> str:
        label, site = labels_of(self._book)(node), self._site
        if not (entry := isinstance(node, Name) and self._entry_of(node.key)):
            return label
        meaning = escape(f"{entry.term}: {site.articles[entry.slug].summary}")
        address = self._root + site.urls[entry.slug]
        # A keyboard reaches each term once, in the key.
        link = f'class="vg-term" href="{address}" data-definition="{meaning}" tabindex="-1"'
        return linked(label, link)


def _uses(trees: Iterable[Node]) -> list[str]:
    nodes = [node for tree in trees for node in walk(tree)]
    return [
        *(node.key for node in nodes if isinstance(node, Name)),
        *(node.op for node in nodes if isinstance(node, Apply)),
        *("level" for node in nodes if node == Input(LEVEL)),
    ]
