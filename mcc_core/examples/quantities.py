"""The inputs and columns of a site's formulas, by the names that people give them."""

from collections import defaultdict
from collections.abc import Iterable, Set

from mcc_core.book.binding import LEVEL
from mcc_core.book.book import Book
from mcc_core.book.formula import Formula
from mcc_core.book.needs import Needs
from mcc_core.book.notation import spelled
from mcc_core.entries.names import fold
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.spelling import near_miss
from mcc_core.formulas.tree import Name


class Quantities:
    def __init__(self, book: Book) -> None:
        self._book = book
        needs = [book.needs(Name(symbol)) for symbol in book.formulas]
        # A formula may declare an input that only its interval uses.
        holders: list[Needs | Formula] = [*needs, *book.formulas.values()]
        inputs = [LEVEL, *(quantity for own in holders for quantity in own.inputs.values())]
        self.inputs = {quantity.name for quantity in inputs}
        self.inputs_beside_data = {LEVEL.name}.union(*(own.inputs for own in needs if own.data))
        """The inputs of formulas that also take a matrix or rows."""
        self.column_sets = {frozenset(own.columns) for own in needs if own.columns}
        """The columns that each formula of rows needs."""
        self.kinds = {symbol: book.kind(symbol) for symbol in book.formulas}
        self.of_inputs = {symbol for symbol, kind in self.kinds.items() if kind == "inputs"}
        """The symbols that need nothing but inputs."""
        self._inputs = _spellings(inputs)
        self._columns = _spellings([q for own in needs for q in own.columns.values()])

    def input_in_heading(self, text: str, likely: Set[str] = frozenset()) -> str | None:
        return _look_up(text, self._inputs, likely)

    def column_in_heading(self, text: str) -> str | None:
        return _look_up(text, self._columns, frozenset())

    def input_meant(self, name: str) -> str | None:
        """The input that `name` is a label of, or a slip for."""
        return self.input_in_heading(name) or near_miss(name, self.inputs)

    def inputs_of(self, names: Iterable[str]) -> set[str]:
        """The inputs that these symbols, or ends of intervals, take."""
        trees = filter(None, map(self._book.names.meaning, names))
        return {name for tree in trees for name in self._book.needs(tree).inputs}


def names_of(quantity: Quantity) -> list[str]:
    """Its name as it is typed, and as it is printed."""
    return list(
        filter(None, dict.fromkeys([quantity.name, quantity.label, spelled(quantity.name)]))
    )


def _spellings(quantities: list[Quantity]) -> dict[str, set[str]]:
    """The names that each name, label or description may stand for."""
    spellings: dict[str, set[str]] = defaultdict(set)
    for quantity in quantities:
        for spelling in filter(None, (_plain(quantity.description), *names_of(quantity))):
            spellings[spelling].add(quantity.name)
    names = [quantity.name for quantity in quantities]
    return spellings | {_plain(name): {name} for name in names} | {name: {name} for name in names}


def _look_up(text: str, spellings: dict[str, set[str]], likely: Set[str]) -> str | None:
    """A spelling that several share names none of them, unless just one is `likely`."""
    found = spellings.get(text) or spellings.get(_plain(text)) or set()
    found = found & likely or found
    return next(iter(found)) if len(found) == 1 else None


def _plain(text: str) -> str:
    """The case of a single letter matters: `N` is not `n`."""
    return " ".join(fold(text).replace("_", " ").split()) if len(text) > 1 else text
