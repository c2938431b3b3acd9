"""Data for the tests of formulas, and the value of an expression on them."""

from gmpy2 import mpq

from mcc_core import ConfusionMatrix
from mcc_core.book.calculator import Calculator
from mcc_core.data.dataset import Dataset
from mcc_core.data.rows import Rows
from mcc_core.formulas.exact import EXACT

ROWS = Dataset(
    rows=Rows({"actual": [*map(mpq, "1011")], "score": [*map(mpq, ("0.9", "0.5", "0.5", "0"))]}, 4)
)
WEIGHTED = Dataset(rows=Rows(ROWS.rows.columns, 4, [*map(mpq, "2134")]))
THREE = Dataset(ConfusionMatrix([[4, 0, 1], [0, 0, 0], [2, 0, 3]], "ABC"))
TWO = Dataset(ConfusionMatrix.binary(tp=40, fn=30, fp=10, tn=120))
NONE = Dataset()


def evaluate(book, text, dataset=NONE, arithmetic=EXACT):
    return Calculator(book, arithmetic).value(book.tree(text), dataset)
