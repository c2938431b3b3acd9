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
from mcc_core.faults import Fault
from mcc_core.formulas.numerals import doubtful_count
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
class CellValue:
    """The value that a cell gives to its heading."""

    name: str
    """A symbol, or an expression in symbols."""
    text: str
    cell: Cell
    unit: str = ""
    """From its heading."""
    is_input: bool = False

    @property
    def typed(self) -> str:
        if not self.text[-1].isdigit():
            return self.text
        if self.unit == "%":
            return self.text + "%"
        return f"{self.text} {self.unit}" if self.unit and self.is_input else self.text

    @property
    def is_fraction(self) -> bool:
        return bool(re.search(r"[.,/%]", self.typed)) and self.name not in CELLS

    def chain(self, expression: str) -> Chain:
        """The claim that the cell makes. Its number may be rounded."""
        typed = self.typed.lower()
        exact = typed == UNDEFINED or "/" in typed
        relation = "" if typed[0] in "<>≤≥" else "=" if exact else "≈"
        chains = split_chains(f"{expression} {relation} {typed}")
        return chains[-1] if chains else Chain((expression, typed), ("≈",))


@dataclass(frozen=True)
class Record:
    """One row of a table, or one column if the names run down its side."""

    label: str
    values: list[CellValue]
    cells: Sequence[Cell]

    @cached_property
    def matrix(self) -> ConfusionMatrix | None:
        """If all four cells have a count."""
        counts = [(v.name.lower(), read_count(v.typed)) for v in self.values if v.name in CELLS]
        complete = len(counts) == len(dict(counts)) == 4 and None not in dict(counts).values()
        return ConfusionMatrix.binary(**dict(counts)) if complete else None

    @property
    def doubts(self) -> list[Fault]:
        """About the counts of its matrix."""
        typed = (value.typed for value in self.values if self.matrix and value.name in CELLS)
        return list(filter(None, map(doubtful_count, typed)))

    @property
    def inputs(self) -> list[CellValue]:
        return [value for value in self.values if value.is_input]

    @cached_property
    def results(self) -> list[CellValue]:
        data = CELLS if self.matrix else ()
        return [v for v in self.values if not v.is_input and v.name not in data]


def records_of(grid: Grid, vocabulary: Vocabulary, steps: Set[str]) -> list[Record]:
    """The records that give a value to a name. `steps` are those of the page's own formula."""
    if not grid.is_plain:
        return []
    ways = grid.rows, list(zip(*grid.rows, strict=True))
    records = max((_records(lines, vocabulary, steps) for lines in ways), key=_amount_read)
    # In a table whose other numbers were not read, a heading such as `n` may mean anything.
    only_inputs = all(len(record.inputs) == len(record.values) for record in records)
    return [] if only_inputs and holds_other_numbers(grid, records) else records


def without_unit(heading: str) -> tuple[str, str]:
    """The name and the unit in `Length (m)` or `Rate, %`."""
    match = _WITH_UNIT.fullmatch(heading)
    return (match[1], match[2] or match[3]) if match else (heading, "")


def holds_other_numbers(grid: Grid, records: Iterable[Record]) -> bool:
    """Whether a reader could take the cells that were not read for data."""
    read = {cell for record in records for cell in (v.cell for v in record.values)}
    body = grid.rows[1:] or grid.rows
    if [row[0].text.rstrip(".") for row in body] == [str(n + 1) for n in range(len(body))]:
        body = [row[1:] for row in body]
    # A label may have a number in it, as in `Fold 2`.
    cells = [c for row in body for c in row[bool(row and _WORD.search(row[0].text)) :]]
    unread = [cell for cell in cells if cell not in read]
    sizes = [len(_NUMBER.findall(cell.text)) for cell in unread if is_about_a_number(cell)]
    return len(sizes) > 1 or sum(sizes) > 3 or (not read and is_full_of_counts(grid))


def is_full_of_counts(grid: Grid) -> bool:
    """Whether each inner cell has a whole number, with or without words beside it."""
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


def _amount_read(records: Sequence[Record]) -> tuple[int, int]:
    """Counts and results first, then inputs: on a large site almost any letter is an input."""
    inputs = sum(len(record.inputs) for record in records)
    return sum(len(record.values) for record in records) - inputs, inputs


def _records(
    lines: Sequence[Sequence[Cell]], vocabulary: Vocabulary, steps: Set[str]
) -> list[Record]:
    headings, *body = lines
    meanings = _heading_meanings(headings, vocabulary, steps)
    records = []
    for line in body if any(meanings) else ():
        pairs = list(zip(meanings, line, strict=True))
        values = [
            replace(meaning, text=value, cell=cell)
            for meaning, cell in pairs
            if meaning and (value := _input(cell) if meaning.is_input else _value(cell))
        ]
        if values:
            label = next((cell.text for meaning, cell in pairs if not meaning), "")
            records.append(Record(label, values, line))
    return records


def _heading_meanings(
    headings: Sequence[Cell], vocabulary: Vocabulary, steps: Set[str]
) -> list[CellValue | None]:
    """For each heading that is a name, a CellValue whose text is yet to be filled in."""
    quantities = vocabulary.quantities
    results = [_result(cell, vocabulary, steps) for cell in headings]
    names = {name for result in results if result for name in names_in(result.name)} - {"N"}
    # In a table of `k` and a metric that has no such input, k is something else.
    taken = quantities.inputs_of(names) if names and not names & steps else quantities.inputs
    # Beside counts, an input may also be there for a claim that follows the table.
    allowed = taken | quantities.inputs_beside_data if names.issuperset(CELLS) else taken
    meanings = []
    for cell, result in zip(headings, results, strict=True):
        text, unit = without_unit(cell.text)
        name = quantities.input_in_heading(text, taken) or ""
        is_input = name in allowed and (name in TOTALS or not (result and result.name == cell.text))
        unit = "" if quantities.input_in_heading(unit, taken) == name else unit
        meanings.append(CellValue(name, "", cell, unit, is_input=True) if is_input else result)
    return meanings


def _input(cell: Cell) -> str | None:
    return cell.text if _AMOUNT.fullmatch(cell.text) else None


def _value(cell: Cell) -> str | None:
    """All of `nearly 0.5` is taken for the value, so that it is refused and not overlooked."""
    if _is_claim(cell):
        return None
    if value := _VALUE.fullmatch(cell.text):
        return value["value"]
    return cell.text if is_about_a_number(cell) and re.search(r"\.[0-9]|%", cell.text) else None


def _result(heading: Cell, vocabulary: Vocabulary, steps: Set[str]) -> CellValue | None:
    if name := heading.text if heading.text in steps else vocabulary.in_heading(heading.text):
        return CellValue(name, "", heading)
    text, unit = without_unit(heading.text)
    symbol = vocabulary.in_heading(text) if unit else None
    # A metric of a matrix has no unit, so its brackets change its meaning, as `(macro)` does.
    if symbol and (unit == "%" or vocabulary.quantities.kinds.get(symbol, "matrix") != "matrix"):
        return CellValue(symbol, "", heading, unit)
    if _has_code(heading) and not split_chains(heading.text):
        text = vocabulary.in_symbols(heading.text, {*steps, *vocabulary.quantities.inputs})
        names = set(names_in(text)) - set(FUNCTIONS)
        known = names - vocabulary.quantities.inputs
        if known and known <= {*vocabulary.symbols, *steps}:
            return CellValue(text, "", heading)
    return None


def _is_claim(cell: Cell) -> bool:
    """A cell with its own claim, as in `40 / 70 ≈ 0.57`, was written to be checked as that."""
    return _has_code(cell) and any(all(chain.members) for chain in split_chains(cell.text))


def _has_code(cell: Cell) -> bool:
    return any(element.tag == "code" for element in descendants(cell.element))
