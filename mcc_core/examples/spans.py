"""Which code spans are claims, and which are ordinary code."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from mcc_core.data.names import CELLS, IN_CELLS
from mcc_core.entries.markup import Element, descendants, one_line
from mcc_core.examples.chains import STRING, Chain, names_in
from mcc_core.examples.model import Context
from mcc_core.examples.numbers import read_number
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.formulas.numerals import with_points
from mcc_core.formulas.operations import CONSTANTS
from mcc_core.formulas.parse import FUNCTIONS
from mcc_core.formulas.tree import AGGREGATES

_NAMING = re.compile(r"([^\W\d]\w*) ?: ?(?:$|([^\W\d]\w*) ?=)")
_QUALIFIED = re.compile(rf"{STRING}|(?<![\w.])([^\W\d]\w*)\.([^\W\d]\w*)")


def _examples_named_in(text: str) -> list[tuple[str, str]]:
    """Each `A.MCC` as ("A", "MCC")."""
    return [pair for pair in _QUALIFIED.findall(text) if pair[0]] if "." in text else []


def _sums_the_data(members: Iterable[str], names: Set[str], context: Context) -> bool:
    """`mean_rows(x)` and `sum_cells(count)` name no symbol, yet cannot be ordinary code."""
    data = context.data
    supplied = {*data.rows.columns, "position"} if data.rows else IN_CELLS if data.matrix else ()
    used = (name for member in members for name in names_in(member))
    return names <= {*supplied} and any("_" in name and name in AGGREGATES for name in used)


def example_names(roots: Iterable[Element], vocabulary: Vocabulary) -> set[str]:
    """Collected first, because a claim may come before the example that it names."""
    spans = (one_line(e) for root in roots for e in descendants(root) if e.tag == "code")
    namings = (naming for text in spans if ":" in text and (naming := _NAMING.match(text)))
    data = {None, *CELLS, *vocabulary.quantities.inputs}
    return {naming[1] for naming in namings if naming[2] in data}


@dataclass(frozen=True)
class PageNames:
    """The names that mean something on one page."""

    vocabulary: Vocabulary
    steps: Set[str]
    """The names of the steps of the entry's own formula."""
    examples: set[str]

    def in_symbols(self, chain: Chain) -> tuple[str, ...]:
        return tuple(self.vocabulary.in_symbols(member, self._own) for member in chain.members)

    def aliases_in(self, chain: Chain) -> dict[str, str]:
        text = ", ".join(chain.members)
        return {symbol: text[part] for part, symbol in self.vocabulary.aliases_in(text, self._own)}

    def with_cell_named(self, chain: Chain) -> Chain:
        """`TP = 40` for `true positives = 40`."""
        typed, *rest = chain.members
        symbol = self.vocabulary.in_symbols(typed, self._own)
        return (
            Chain((symbol, *rest), chain.relations)
            if symbol in CELLS and symbol != typed
            else chain
        )

    def recognises(self, name: str) -> bool:
        return name in self.steps or self.vocabulary.recognises(name)

    def reads_as_prose(self, text: str, context: Context) -> bool:
        """Whether to search the span for unchecked numbers, as `N`, `0.54` and `> 0.5` are."""
        names = names_in(self.vocabulary.in_symbols(text) if context.strict else text)
        return not names or any(
            n in self.vocabulary.symbols or n in context.settings for n in names
        )

    def is_claim(self, chains: Sequence[Chain], context: Context, worked: bool) -> bool:
        """`worked` says that the passage is one of an entry's examples, with data or without."""
        members = [member for chain in chains for member in self.in_symbols(chain)]
        names = {name for member in members for name in names_in(member)} - set(FUNCTIONS)
        rounds = any("≈" in chain.relations for chain in chains)
        numbers = list(filter(None, map(read_number, map(with_points, members))))
        in_example = context.is_example or context.strict or (worked and bool(context.settings))
        if not names or (rounds and names <= set(CONSTANTS) and not members[0].isidentifier()):
            return in_example or (all(members) and (rounds or worked))
        if self._names_an_example(members):
            return True
        if numbers and names <= context.settings.keys() and (rounds or in_example):
            return True
        if numbers and _sums_the_data(members, names, context):
            return True
        if not in_example:
            # Outside an example, `MCC = 1` is a remark. A formula whose inputs are set is a claim.
            formulas = self._formulas_of_inputs_or_rows(names)
            given = "=" in "".join(members) or not context.settings.keys().isdisjoint(
                self.vocabulary.quantities.inputs_of(formulas) - {"level"}
            )
            return bool(formulas and (rounds or (numbers and (worked or given))))
        if rounds or any(map(self.recognises, names)):
            return True
        fractional = any(not number.is_whole or number.text.endswith("%") for number in numbers)
        return fractional and any(map(self.vocabulary.metric_in_code_name, names))

    @cached_property
    def _own(self) -> set[str]:
        return {*self.steps, *self.vocabulary.quantities.inputs}

    def _formulas_of_inputs_or_rows(self, names: Iterable[str]) -> list[str]:
        kinds, symbols = self.vocabulary.quantities.kinds, map(self.vocabulary.meant, names)
        return [symbol for symbol in symbols if symbol and kinds.get(symbol, "matrix") != "matrix"]

    def _names_an_example(self, members: Iterable[str]) -> bool:
        """`A.MCC` does, as does `X.MCC` where there is an A. `np.exp` does not."""
        pairs = (pair for member in members for pair in _examples_named_in(member))
        return bool(self.examples) and any(
            example in self.examples or name in self.vocabulary.metrics for example, name in pairs
        )
