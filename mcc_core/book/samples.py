"""The data on which facts about formulas are tested: small matrices, and seeded inputs and rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice, permutations, product
from math import ceil, floor
from operator import itemgetter
from random import Random

from gmpy2 import mpq

from mcc_core.book.batch import Batch, in_batches
from mcc_core.book.book import Book
from mcc_core.book.needs import Need, Needs
from mcc_core.data.dataset import Dataset
from mcc_core.data.names import merged_reasons
from mcc_core.data.rows import Rows
from mcc_core.engine.matrix import ConfusionMatrix
from mcc_core.formulas.arithmetic import Real, Undefined
from mcc_core.formulas.exact import Values
from mcc_core.formulas.quantity import Quantity
from mcc_core.formulas.tree import Name

INPUT_SAMPLES = 160
ROW_SAMPLES = 32
_MOST_CORNERS = 64
_OPEN_REACHES = (1, 1, 10, 10, 100, 1000)
"""How far from its other end, or from 0, an open end is tried."""
_SHARES = [mpq(step, 200) for step in range(1, 200)]


def two_by_two(cells: Sequence[int]) -> Dataset:
    return Dataset(ConfusionMatrix([cells[:2], cells[2:]], ("positive", "negative")))


class Samples:
    """Smallest first, so that the first counterexample is easy to check by hand."""

    def __init__(self, book: Book, documented: Iterable[ConfusionMatrix] = ()) -> None:
        self._book = book
        self._documented = {matrix.rows: matrix for matrix in documented}.values()
        # Formulas of the same columns often build on each other.
        self._of_columns = lru_cache(maxsize=8)(lambda *columns: Batch.of(_tables(columns), book))

    @cached_property
    def two_class_counts(self) -> list[tuple[int, ...]]:
        counts = {*product(range(5), repeat=4), *product((0, 1, 1000), repeat=4)} - {(0, 0, 0, 0)}
        return sorted(counts, key=lambda cells: (sum(cells), cells))

    def batches(self, needs: Needs) -> Iterator[Batch]:
        """Every sample on which a tree with these needs, of three classes and up, has a meaning."""
        if needs.kind == "rows":
            bare = [self._of_columns(*map(_bounds, needs.columns.values()))]
        elif needs.inputs and not needs.data:
            bare = [Batch.of([Dataset()] * INPUT_SAMPLES, self._book)]
        else:
            bare = self._matrices[: 1 if Need.TWO_CLASSES in needs.data else None]
        return (batch.with_inputs(_drawn(needs, len(batch.bare))) for batch in bare)

    def reasons(self, symbol: str, batches: Iterable[Batch]) -> list[list[str]]:
        """Why the symbol is undefined on some of its samples.

        There is a second list if a formula of its own for three or more classes adds reasons.
        """
        name, needs = Name(symbol), self._book.needs(Name(symbol))
        first, second = list[Undefined](), list[Undefined]()
        for batch in batches:
            is_second = Need.TWO_CLASSES in needs.data and batch.scope.points.multiclass
            (second if is_second else first).extend(_failures(batch, name))
        if not first and needs.kind == "matrix":
            empty = Batch.of([two_by_two((0, 0, 0, 0))], self._book)
            first = _failures(empty.with_inputs(_drawn(needs, 1)), name)
        two, many = _in_words(first), _in_words(second)
        return [words for words in (two, [] if set(many) <= set(two) else many) if words]

    @cached_property
    def _matrices(self) -> list[Batch]:
        """One batch for each number of classes."""
        others = map(Dataset, (*_three_classes(), *self._documented))
        return in_batches([*map(two_by_two, self.two_class_counts), *others], self._book)


def _failures(batch: Batch, name: Name) -> list[Undefined]:
    return [v for v in batch.scope.values(name) if isinstance(v, Undefined) and not v.past_limit]


def _in_words(failures: Iterable[Undefined]) -> list[str]:
    by_place = defaultdict[str, dict[str, None]](dict)
    for failure in failures:
        by_place[f"{failure.where.some}, " if failure.where else ""][failure.reason] = None
    return [place + reason for place, found in by_place.items() for reason in merged_reasons(found)]


def _three_classes() -> Iterator[ConfusionMatrix]:
    """One order of the classes stands for all six."""
    orders = [
        itemgetter(*(3 * row + column for row in order for column in order))
        for order in permutations(range(3))
    ]
    counts = {max(order(cells) for order in orders) for cells in product((0, 1), repeat=9)}
    for cells in sorted(counts, key=lambda cells: (sum(cells), cells))[1:]:
        yield ConfusionMatrix([cells[:3], cells[3:6], cells[6:]], "ABC")


def _drawn(needs: Needs, count: int) -> dict[str, Values]:
    columns = _draws(count, *map(_bounds, needs.inputs.values())) if needs.inputs else ()
    return dict(zip(needs.inputs, columns, strict=True))


@lru_cache(maxsize=32)  # Many formulas have the same inputs, such as the level of an interval.
def _draws(count: int, *inputs: Quantity) -> list[Values]:
    """First the corners of the inputs' ranges, then seeded draws."""
    random = Random(count)
    draws = [_drawer(quantity, random) for quantity in inputs]
    rows = list(islice(product(*map(_landmarks, inputs)), min(count, _MOST_CORNERS)))
    rows += [tuple(draw() for draw in draws) for _ in range(count - len(rows))]
    return list(map(list, zip(*rows, strict=True)))


def _tables(columns: Sequence[Quantity]) -> list[Dataset]:
    random, tables = Random(ROW_SAMPLES), []
    draws = [_drawer(column, random) for column in columns]
    for size in (1 + index // 4 for index in range(ROW_SAMPLES)):
        # Drawing from a few values makes ties, and columns that are constant.
        pools = [[draw() for _ in range(size + 1)] for draw in draws]
        values = {c.name: random.choices(p, k=size) for c, p in zip(columns, pools, strict=True)}
        tables.append(Dataset(rows=Rows(values, size)))
    return tables


def _bounds(quantity: Quantity) -> Quantity:
    return replace(quantity, owner="", label="", description="", unit="")


def _landmarks(quantity: Quantity) -> list[Real]:
    candidates = (quantity.low, quantity.high, quantity.default, mpq(0), mpq(1))
    found = dict.fromkeys(v for v in candidates if v is not None and quantity.admits(v))
    return list(found)[:3]


def _drawer(quantity: Quantity, random: Random) -> Callable[[], Real]:
    landmarks, ranges = _landmarks(quantity), [_closed(quantity, r) for r in _OPEN_REACHES]

    def draw() -> Real:
        if random.random() < 0.15 and landmarks:
            return random.choice(landmarks)
        low, high = random.choice(ranges)
        if quantity.integer:
            return mpq(random.randint(ceil(low), max(floor(high), ceil(low))))
        return low + (high - low) * random.choice(_SHARES)

    return draw


def _closed(quantity: Quantity, reach: int) -> tuple[Real, Real]:
    low, high = quantity.low, quantity.high
    if low is None:
        low = mpq(-reach) if high is None else high - 2 * reach
    return low, low + 2 * reach if high is None else high
