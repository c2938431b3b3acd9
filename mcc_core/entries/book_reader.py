"""From the formulas of all entries to one book, without those that cannot be evaluated."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from mcc_core.book.binding import LEVEL, Names
from mcc_core.book.book import Book
from mcc_core.book.formula import Formula
from mcc_core.book.intervals import lender_of
from mcc_core.book.needs import Need, joined
from mcc_core.data.names import THRESHOLD_COLUMNS
from mcc_core.entries.dependencies import circular_or_deep, in_order_of_use
from mcc_core.entries.entry import Entry
from mcc_core.entries.formula_reader import FormulaReader, declarations
from mcc_core.entries.problem import Problem
from mcc_core.formulas import reasons
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.tree import FormulaError, Name, Node


def read_book(entries: Sequence[Entry], broken: Set[str]) -> tuple[Book, list[Problem]]:
    owners = {entry.symbol: entry for entry in reversed(entries) if entry.symbol}
    inputs, columns = (
        {name for entry in owners.values() for name in declarations(entry.data["formula"], kind)}
        for kind in ("inputs", "columns")
    )
    names = Names(owners.keys() | broken, inputs, columns)
    readers = {symbol: FormulaReader(owners[symbol], names) for symbol in reversed(owners)}
    # Which of two formulas for one symbol is meant cannot be known, so neither judges any claim.
    uses = Counter(entry.symbol for entry in entries)
    read = (reader.formula() for reader in readers.values())
    draft = Book(formula for formula in read if formula and uses[formula.symbol] == 1)
    for symbol, fault in circular_or_deep(draft):
        readers[symbol].report(("expression",), *fault)
    unusable = {*names.symbols} - {
        symbol for symbol in draft.formulas if not readers[symbol].problems
    }
    for symbol, needed in in_order_of_use(draft, unusable):
        if unusable.isdisjoint(needed):
            readers[symbol].problems += _problems(draft.formulas[symbol], readers[symbol], draft)
        if readers[symbol].problems or not unusable.isdisjoint(needed):
            unusable.add(symbol)
    book = draft
    if unusable:
        usable = dict(in_order_of_use(draft, unusable))
        book = Book(formula for symbol, formula in draft.formulas.items() if symbol in usable)
    return book, [problem for reader in readers.values() for problem in reader.problems]


def _problems(formula: Formula, reader: FormulaReader, book: Book) -> Iterator[Problem]:
    """What can be told only once the formulas that this one uses are known."""
    for path, tree in reader.trees.items():
        try:
            needs = book.needs(tree, multiclass=path[0] == "multiclass")
            if not {"where", "when_zero", "placements"}.intersection(path):
                needs.refuse_incomplete()
        except FormulaError as error:
            yield reader.problem(path, *error.fault)
            return
    yield from _doubtful_numerals(formula, reader, book)
    yield from _undeclared(formula, reader, book)
    yield from _on_other_data(formula, reader, book)
    yield from _unused_when_zero(formula, reader, book)


def _doubtful_numerals(formula: Formula, reader: FormulaReader, book: Book) -> Iterator[Problem]:
    """The rule is stricter for a formula that takes inputs or rows, even through another."""
    needs = book.needs(Name(formula.symbol))
    for path, tree in reader.trees.items() if needs.inputs or needs.kind == "rows" else ():
        if doubt := doubtful_numeral(tree.text):
            yield reader.problem(path, *doubt)


def _undeclared(formula: Formula, reader: FormulaReader, book: Book) -> Iterator[Problem]:
    used = joined(map(book.needs, reader.trees.values()))
    for kind, own, needed in (
        ("inputs", formula.inputs, used.inputs),
        ("columns", formula.columns, used.columns),
    ):
        for name in own.keys() - needed.keys():
            message = f"`{name}` is declared but not used"
            yield reader.problem((kind,), message, "use it, or remove it", at=name)
        for name, quantity in needed.items():
            built_in = name == LEVEL.name or (kind == "columns" and name in THRESHOLD_COLUMNS)
            if not (quantity.owner or built_in or name in own):
                path = next(path for path, tree in reader.trees.items() if name in tree.text)
                message = f"`{name}` is not a known name"
                yield reader.problem(path, message, f"declare it under `{kind}`", at=name)


def _on_other_data(formula: Formula, reader: FormulaReader, book: Book) -> Iterator[Problem]:
    """Parts that need other data than the formula itself runs on."""
    symbol = Name(formula.symbol)
    kind, many = book.kind(formula.symbol), book.takes_many_classes(symbol)
    for path, tree in reader.trees.items():
        if {"where", "when_zero"}.intersection(path):
            continue
        if "placements" in path:
            if kind != "rows":
                message = "placements belong to a formula of thresholds"
                yield reader.problem(path, message, "remove them")
            continue
        needs = book.needs(tree)
        if needs.data.keys() - {Need.TOTAL} and needs.kind != kind:
            message = f"this runs on {needs.kind} but the formula on {kind}"
            yield reader.problem(path, message, "use the same data")
        must_take_many = path[0] == "multiclass" or (many and path[0] == "interval")
        if must_take_many and (name := book.two_class_name(tree)):
            advice = f"type `sum({name})` or `mean({name})`"
            yield reader.problem(path, f"`{name}` needs two classes", advice, at=name)
    for way in formula.interval.methods.values() if formula.interval else ():
        if not isinstance(way, str) and not book.formulas[lender_of(way)].interval:
            message = f"`{lender_of(way)}` has no interval of its own"
            yield reader.problem(("interval",), message, "borrow another")
            return


def _unused_when_zero(formula: Formula, reader: FormulaReader, book: Book) -> Iterator[Problem]:
    keys = {path: tree for path, tree in reader.trees.items() if "when_zero" in path}
    divisors = set(_divisors(formula, book)) if keys else ()
    for path, tree in keys.items():
        if tree not in divisors:
            message = f"the formula never divides by `{tree.text}`"
            yield reader.problem(path, message, "type a divisor as it is written")


def _divisors(formula: Formula, book: Book) -> Iterator[Node]:
    for node in book.reached_from(formula):
        yield from reasons.factors(node, book)
