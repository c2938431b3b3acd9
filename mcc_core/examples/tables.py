"""Tables whose headings are names, down the side or along the top: counts, inputs and results."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from mcc_core.data.names import CELLS, TOTALS
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.entries.markup import descendants
from mcc_core.examples.chains import UNDEFINED, Chain, names_in, split_chains
from mcc_core.examples.numbers import CURRENCIES, UNSIGNED, read_count
from mcc_core.examples.regions import Cell, Grid
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.parse import FUNCTIONS

_WITH_UNIT = re.compile(r"(.+?),? ?(?:[(\[](?:in )?([^\s()]+)[)\]]|(?:in )?(%))")
_SIGNED = rf"[+−–-]? ?[{CURRENCIES}]?{UNSIGNED}(?: ?%)?"
# A value may be followed by its unit or by a remark, as in `0.54 (best)` or `0.54 ± 0.05`.
_VALUE = re.compile(
    rf"(?:[=≈~]|about|approx\.?)? ?(?P<value>(?i:{UNDEFINED})"
    rf"|{UNSIGNED} ?/ ?{UNSIGNED}(?: ?[=≈] ?{_SIGNED})?|[<>≤≥] ?{_SIGNED}|{_SIGNED}(?:,[0-9]+)?)"
    r"(?: ?[^\w\s.,/–-].*| [^\W\d]\S*)?"
)
_AMOUNT = re.compile(rf"{_SIGNED}(?:,[0-9]+| ?/ ?{UNSIGNED})?(?: ?[^\s0-9=≈]\S*)?")
_NUMBER = re.compile(rf"(?<![\w.]){UNSIGNED}(?!\w|\.[0-9])")
_WORD = re.compile(r"[^\W\d]\w*")
_MOST_WORDS_BESIDE_A_NUMBER = 3


@dataclass(frozen=True, slots=True)
class Reading:
    """The value that a cell gives to its heading."""

    name: str
    """A symbol, or an expression in symbols."""
    value: str
    cell: Cell
    unit: str = ""
    """From its heading."""
    is_input: bool = False

    @property
    def typed(self) -> str:
        if not self.value[-1].isdigit():
            return self.value
        if self.unit == "%":
            return self.value + "%"
        return f"{self.value} {self.unit}" if self.unit and self.is_input else self.value

    @property
    def is_fraction(self) -> bool:
        return bool(re.search(r"[.,/%]", self.typed)) and self.name not in CELLS

    def chain(self, expression: str) -> Chain:
        """The claim that the cell makes. Like any number in a table, its own may be rounded."""
        typed = self.typed.lower()
        exact = typed == UNDEFINED or "/" in typed
        relation = "" if typed[0] in "<>≤≥" else "=" if exact else "≈"
        chains = split_chains(f"{expression} {relation} {typed}")
        return chains[-1] if chains else Chain((expression, typed), ("≈",))


@dataclass(frozen=True)
class Record:
    """One row of a table, or one column if the names run down its side."""

    label: str
    readings: list[Reading]
    cells: Sequence[Cell]

    @cached_property
    def matrix(self) -> ConfusionMatrix | None:
        """If all four cells have a count."""
        sure = (r for r in self.readings if r.name in CELLS and not doubtful_numeral(r.typed))
        counts = [(reading.name.lower(), read_count(reading.typed)) for reading in sure]
        complete = len(counts) == len(dict(counts)) == 4 and None not in dict(counts).values()
        return ConfusionMatrix.binary(**dict(counts)) if complete else None

    @property
    def inputs(self) -> list[Reading]:
        return [reading for reading in self.readings if reading.is_input]

    @cached_property
    def results(self) -> list[Reading]:
        data = CELLS if self.matrix else ()
        return [r for r in self.readings if not r.is_input and r.name not in data]


def records_of(grid: Grid, vocabulary: Vocabulary, steps: Set[str]) -> list[Record]:
    """Those that give a value to some name. `steps` are those of the page's own formula."""
    if not grid.is_plain:
        return []
    ways = grid.rows, list(zip(*grid.rows, strict=True))
    records = max((_records(lines, vocabulary, steps) for lines in ways), key=_weight)
    # Beside numbers that mean nothing here, a heading such as `n` is not known to be an input.
    only_inputs = all(len(record.inputs) == len(record.readings) for record in records)
    return [] if only_inputs and holds_other_numbers(grid, records) else records


def without_unit(heading: str) -> tuple[str, str]:
    """The name and the unit in `Length (m)` or `Rate, %`."""
    match = _WITH_UNIT.fullmatch(heading)
    return (match[1], match[2] or match[3]) if match else (heading, "")


def holds_other_numbers(grid: Grid, records: Iterable[Record]) -> bool:
    """Whether a reader could take the cells that were not read for data."""
    read = {cell for record in records for cell in (r.cell for r in record.readings)}
    body = grid.rows[1:] or grid.rows
    if [row[0].text.rstrip(".") for row in body] == [str(n + 1) for n in range(len(body))]:
        body = [row[1:] for row in body]
    # A label may have a number in it, as in `Fold 2`.
    cells = [c for row in body for c in row[bool(row and _WORD.search(row[0].text)) :]]
    unread = [cell for cell in cells if cell not in read]
    sizes = [len(_NUMBER.findall(cell.text)) for cell in unread if is_about_a_number(cell)]
    return len(sizes) > 1 or sum(sizes) > 3 or (not read and is_full_of_counts(grid))


def is_full_of_counts(grid: Grid) -> bool:
    """As a matrix is, however many words stand beside them."""
    inner = [cell for row in grid.rows[1:] for cell in row[1:]]
    return len(inner) > 3 and all(
        (number := _NUMBER.search(cell.text)) and "." not in number[0] and not _is_claim(cell)
        for cell in inner
    )


def is_about_a_number(cell: Cell) -> bool:
    """True of `40`, `TP 40` and `40 (57%)`, but not of a sentence, a claim or a given number."""
    text = cell.text
    if not _NUMBER.search(text) or len(_WORD.findall(text)) > _MOST_WORDS_BESIDE_A_NUMBER:
        return False
    return not (_has_code(cell) and (text.startswith("given ") or split_chains(text)))


def _weight(records: Sequence[Record]) -> tuple[int, int]:
    """Counts and results weigh first: on a large site, almost any letter labels some input."""
    inputs = sum(len(record.inputs) for record in records)
    return sum(len(record.readings) for record in records) - inputs, inputs


def _records(
    lines: Sequence[Sequence[Cell]], vocabulary: Vocabulary, steps: Set[str]
) -> list[Record]:
    headings, *body = lines
    templates = _templates(headings, vocabulary, steps)
    records = []
    for line in body if any(templates) else ():
        pairs = list(zip(templates, line, strict=True))
        readings = [
            replace(template, value=value, cell=cell)
            for template, cell in pairs
            if template and (value := _input(cell) if template.is_input else _value(cell))
        ]
        if readings:
            label = next((cell.text for template, cell in pairs if not template), "")
            records.append(Record(label, readings, line))
    return records


def _templates(
    headings: Sequence[Cell], vocabulary: Vocabulary, steps: Set[str]
) -> list[Reading | None]:
    """For each heading that is a name, a reading without its value."""
    quantities = vocabulary.quantities
    results = [_result(cell, vocabulary, steps) for cell in headings]
    names = {name for result in results if result for name in names_in(result.name)} - {"N"}
    # In a table of `k` and a metric that has no such input, k is something else.
    taken = quantities.inputs_of(names) if names and not names & steps else quantities.inputs
    templates = []
    for cell, result in zip(headings, results, strict=True):
        text, unit = without_unit(cell.text)
        name = quantities.input_in_heading(text) or ""
        is_input = name in taken and (name in TOTALS or not (result and result.name == cell.text))
        unit = "" if quantities.input_in_heading(unit) == name else unit
        templates.append(Reading(name, "", cell, unit, is_input=True) if is_input else result)
    return templates


def _input(cell: Cell) -> str | None:
    return cell.text if _AMOUNT.fullmatch(cell.text) else None


def _value(cell: Cell) -> str | None:
    """All of `nearly 0.5` is taken for the value, so that it is refused and not overlooked."""
    if _is_claim(cell):
        return None
    if value := _VALUE.fullmatch(cell.text):
        return value["value"]
    return cell.text if is_about_a_number(cell) and re.search(r"\.[0-9]|%", cell.text) else None


def _result(heading: Cell, vocabulary: Vocabulary, steps: Set[str]) -> Reading | None:
    if name := heading.text if heading.text in steps else vocabulary.in_heading(heading.text):
        return Reading(name, "", heading)
    text, unit = without_unit(heading.text)
    symbol = vocabulary.in_heading(text) if unit else None
    # What a matrix gives has no unit: there the brackets say something else, as in `(macro)`.
    if symbol and (unit == "%" or vocabulary.quantities.kinds.get(symbol, "matrix") != "matrix"):
        return Reading(symbol, "", heading, unit)
    if _has_code(heading) and not split_chains(heading.text):
        text = vocabulary.in_symbols(heading.text, {*steps, *vocabulary.quantities.inputs})
        names = set(names_in(text)) - set(FUNCTIONS)
        known = names - vocabulary.quantities.inputs
        if known and known <= {*vocabulary.symbols, *steps}:
            return Reading(text, "", heading)
    return None


def _is_claim(cell: Cell) -> bool:
    """A cell with its own claim, as in `40 / 70 ≈ 0.57`, was written to be checked as that."""
    return _has_code(cell) and any(all(chain.members) for chain in split_chains(cell.text))


def _has_code(cell: Cell) -> bool:
    return any(element.tag == "code" for element in descendants(cell.element))
