"""`glossary calc`: the values of a site's formulas, or the reference's, on data typed in a line."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from mcc_core.api.formulas import REFERENCE
from mcc_core.book.binding import LEVEL
from mcc_core.book.calculator import Calculator, OutsideRangeError, applicable
from mcc_core.book.needs import joined
from mcc_core.commands import CommandError
from mcc_core.commands.data_text import read_data
from mcc_core.commands.opening import is_in_site, open_project
from mcc_core.data.dataset import Dataset
from mcc_core.data.names import CELLS
from mcc_core.entries.load import load_glossary
from mcc_core.examples.matrix_labels import CORNER
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.formulas.arithmetic import Undefined, Value, as_double, as_fraction, percent_of
from mcc_core.formulas.display import brief, rounded, significant
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.tree import End, FormulaError, Name, Node
from mcc_core.site.options import DEFAULTS


@dataclass(frozen=True)
class Line:
    name: str
    value: Value
    ends: dict[str, Value] = field(default_factory=dict)
    """Of its interval, under the names that a claim has for them."""
    convention: tuple[str, Value] | None = None
    """For an undefined value: a library, and what it returns."""
    unit: str = ""


@dataclass(frozen=True)
class Result:
    dataset: Dataset
    reading: str
    lines: Sequence[Line]
    settings: str
    """The inputs as they were read, and the defaults that stood in for the others."""


def run(
    config_file: Path | None, data: str, expression: str | None, style: str, plain: bool
) -> int:
    if plain and expression:
        raise CommandError("`--plain` is for the full list; ask for an end such as `F1_plain_low`")
    if not (config_file or is_in_site()):
        return _run(REFERENCE, DEFAULTS["headline"], data, expression, style, plain)
    with open_project(config_file) as project:
        return _run(project.entries_folder, project.headline, data, expression, style, plain)


def _run(
    folder: Path, headline: list[str], data: str, expression: str | None, style: str, plain: bool
) -> int:
    glossary = load_glossary(folder)
    if glossary.problems:
        print("Some entries have problems; run `glossary check`.", file=sys.stderr)
    calculator = Calculator(glossary.book)
    dataset, reading = read_data(data, glossary.book)
    try:
        if expression:
            if doubt := doubtful_numeral(expression):
                raise CommandError(doubt)
            trees = {
                expression.strip(): Vocabulary(glossary).bound(expression, glossary.book.names)
            }
        else:
            trees = _everything(calculator, dataset, headline)
        method = None if expression else "plain" if plain else "default"
        lines = list(_lines(trees, dataset, calculator, method))
        result = Result(dataset, reading, lines, _settings(trees, dataset, calculator))
    except FormulaError as error:
        raise CommandError(error) from None
    print(*{"text": _text, "example": _example, "json": _json}[style](result), sep="\n")
    return 0


def _everything(calculator: Calculator, dataset: Dataset, first: list[str]) -> dict[str, Node]:
    columns = dataset.rows.columns if dataset.rows else ()
    symbols = applicable(calculator.book, dataset.classes, columns, dataset.inputs)
    trees: dict[str, Node] = {}
    for symbol in sorted(symbols, key=lambda symbol: symbol not in first):
        with suppress(OutsideRangeError):
            calculator.scope(Name(symbol), dataset)
            trees[symbol] = Name(symbol)
    if not (trees or dataset.matrix):
        raise CommandError(f"no formula runs on these data; {_lack(calculator, dataset)}")
    return trees | {"N": Name("N")} if dataset.matrix or dataset.rows else trees


def _lack(calculator: Calculator, dataset: Dataset) -> str:
    """What is missing from, or wrong with, the data for the formula that they come nearest to."""
    book = calculator.book
    given = {*dataset.inputs, *(dataset.rows.columns if dataset.rows else ())}
    needs = {symbol: book.needs(Name(symbol)) for symbol in sorted(book.formulas)}
    taken = {symbol: {*own.inputs, *own.columns} for symbol, own in needs.items()}
    symbol = min(taken, key=lambda s: (len(given - taken[s]), len(taken[s])), default=None)
    if symbol is None or given.isdisjoint(taken[symbol]):
        return "name one to see what it lacks"
    required = (name for name, q in needs[symbol].inputs.items() if q.default is None)
    if missing := [
        f"`{name}`" for name in (*needs[symbol].columns, *required) if name not in given
    ]:
        return f"`{symbol}` also needs {' and '.join(missing)}"
    try:
        calculator.scope(Name(symbol), dataset)
    except FormulaError as error:
        return f"for `{symbol}`, {error}"
    return f"`{symbol}` takes other data"


def _lines(
    trees: dict[str, Node], dataset: Dataset, calculator: Calculator, method: str | None
) -> Iterator[Line]:
    for name, tree in trees.items():
        value = calculator.value(tree, dataset)
        formula = calculator.book.formulas.get(tree.key if isinstance(tree, Name) else "")
        unit = formula.unit if formula else ""
        if formula and isinstance(value, Undefined) and (convention := formula.convention):
            instead = calculator.value(convention.expression, dataset)
            yield Line(name, value, convention=(convention.by, instead))
        elif formula and method and not calculator.intervals.why_none(formula.symbol):
            ends = calculator.ends(End(formula.symbol, "low", method, name), dataset)
            stem = formula.symbol + "_plain" * (method == "plain")
            named = dict(zip((f"{stem}_low", f"{stem}_high"), ends, strict=True))
            yield Line(name, value, {} if Undefined in map(type, ends) else named, unit=unit)
        else:
            yield Line(name, value, unit=unit)


def _settings(trees: dict[str, Node], dataset: Dataset, calculator: Calculator) -> str:
    needed = {LEVEL.name: LEVEL, **joined(map(calculator.book.needs, trees.values())).inputs}
    if unused := [name for name in dataset.inputs if name not in needed]:
        raise CommandError(f"`{unused[0]}` is not an input of what was asked for; leave it out")
    values = {name: dataset.inputs.get(name, quantity.default) for name, quantity in needed.items()}
    return ", ".join(
        f"{name} = {needed[name].written(value)}"
        for name, value in values.items()
        if value is not None and (name != LEVEL.name or name in dataset.inputs)
    )


def _text(result: Result) -> Iterator[str]:
    yield result.reading
    yield from _data(result, quote="")
    if any(line.ends for line in result.lines):
        level = LEVEL.written(result.dataset.inputs.get(LEVEL.name, LEVEL.default))
        yield f"Ranges are {level} intervals."
    yield ""
    width = max(len(line.name) for line in result.lines)
    for line in result.lines:
        value = brief(line.value) if line.name == "N" else _shown(line.value, line.unit)
        text = f"{line.name:<{width}}  {value:>9}"
        if isinstance(line.value, Undefined):
            text += f": {line.value}"
        elif line.unit.strip("%"):
            text += f" {line.unit}"
        if line.convention:
            text += f" ({line.convention[0]} returns {brief(line.convention[1])})"
        ends = " to ".join(_shown(end, line.unit) for end in line.ends.values())
        yield f"{text}  {ends}".rstrip()


def _shown(value: Value, unit: str) -> str:
    value, sign = _scaled(value, unit)
    return (significant(value) if "e" in significant(value) else rounded(value)) + sign


def _scaled(value: Value, unit: str) -> tuple[Value, str]:
    """The number to print, and the sign that belongs to it."""
    return (
        (percent_of(value), "%")
        if unit == "%" and not isinstance(value, Undefined)
        else (value, "")
    )


def _example(result: Result) -> Iterator[str]:
    print(result.reading, file=sys.stderr)
    yield from _data(result, quote="`")
    yield ""
    for line in result.lines:
        ends = " to ".join(_claim(*end, line.unit) for end in line.ends.items())
        yield f"- {_claim(line.name, line.value, line.unit)}" + (f", from {ends}" if ends else "")


def _claim(name: str, value: Value, unit: str) -> str:
    value, sign = _scaled(value, unit)
    text = significant(value)
    exact = isinstance(value, Undefined) or Decimal(text) == as_fraction(value)
    return f"`{name} {'=' if exact else '≈'} {text}{sign}`"


def _json(result: Result) -> Iterator[str]:
    values = [
        pair for line in result.lines for pair in ((line.name, line.value), *line.ends.items())
    ]
    matrix = result.dataset.matrix
    rows = matrix.rows if matrix else ()
    data = {
        "reading": result.reading,
        "labels": result.dataset.labels,
        "rows": [[n if isinstance(n, int) else as_double(n) for n in row] for row in rows],
        "inputs": {name: as_double(value) for name, value in result.dataset.inputs.items()},
        "values": {name: as_double(v) for name, v in values},
        "undefined": {name: str(v) for name, v in values if isinstance(v, Undefined)},
    }
    try:
        yield json.dumps(data, indent=2, allow_nan=False)
    except ValueError:
        raise CommandError("a number is past JSON's limit of 1.8e308; leave out --format") from None


def _data(result: Result, quote: str) -> Iterator[str]:
    matrix, rows, labels = result.dataset.matrix, result.dataset.rows, result.dataset.labels
    if rows:
        cells = zip(*(map(_exactly, column) for column in rows.columns.values()), strict=True)
        yield from _table(list(rows.columns), list(cells))
    elif matrix and len(labels) > 2:
        cells = zip(
            labels,
            *(map(_exactly, column) for column in zip(*matrix.rows, strict=True)),
            strict=True,
        )
        yield from _table([CORNER, *labels], list(cells))
    elif matrix:
        counts = zip(CELLS, map(_exactly, matrix.rows[0] + matrix.rows[1]), strict=True)
        yield quote + ", ".join(f"{cell} = {count}" for cell, count in counts) + quote
    if result.settings:
        yield "\n" * bool(quote) + quote + result.settings + quote


def _table(head: Sequence[str], body: Sequence[Sequence[str]]) -> Iterator[str]:
    for cells in (head, ["--:"] * len(head), *body):
        yield f"| {' | '.join(cells)} |"


def _exactly(number: Value) -> str:
    return brief(number, 60)
