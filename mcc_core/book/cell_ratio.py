"""Recognising a formula that is one sum of cells over another."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from mcc_core.book.book import Book
from mcc_core.data.names import CELLS
from mcc_core.formulas.tree import Apply, Name, Node, Number

Weights = Mapping[str, int]
"""How many times a sum takes each cell."""


def cell_ratio(symbol: str, book: Book) -> tuple[Weights, Weights] | None:
    """The numerator and the denominator, on two classes."""

    @cache
    def weights(node: Node) -> Counter[str] | None:
        match node:
            case Name("N"):
                return Counter(CELLS)
            case Name(key) if key in CELLS:
                return Counter([key])
            case Name(key) if tree := book.definition(key, multiclass=False):
                return weights(tree)
            case Apply("*", (Number(n), term) | (term, Number(n))) if n.denominator == 1:
                once = weights(term)
                return once and Counter({cell: int(n) * weight for cell, weight in once.items()})
            case Apply("+", (left, right)):
                first, second = weights(left), weights(right)
                return first and second and first + second
        return None

    match book.definition(symbol, multiclass=False):
        case Apply("/", (above, below)) if (part := weights(above)) and (whole := weights(below)):
            return part, whole
    return None
