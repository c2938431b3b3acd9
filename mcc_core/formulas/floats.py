"""The arithmetic of bulk: NumPy's doubles, in which NaN stands for undefined."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np
from gmpy2 import mpfr
from numpy.typing import NDArray

from mcc_core.formulas.arithmetic import Undefined, Value, as_double
from mcc_core.formulas.vectors import Explain, Locate

Array = NDArray[np.float64]

_NOISE = 4 * np.finfo(float).eps
_NO_VALUE = Undefined("it has no value on these data")


def _without_noise(total: Array, operand: Array) -> Array:
    """What is left when rounded values cancel is 0, so that dividing by it is undefined."""
    total[np.abs(total) < np.abs(operand) * _NOISE] = 0
    return total


def _subtract(a: Array, b: Array) -> Array:
    return _without_noise(a - b, a)


def _finite(function: Callable[..., Array]) -> Callable[..., Array]:
    def on_finite(*operands: Array) -> Array:
        result = function(*operands)
        result[np.isinf(result)] = np.nan
        return result

    return on_finite


def _keeping_nan(function: Callable[..., Any]) -> Callable[..., Array]:
    """For functions that would give a number for NaN, as `nan**0` and `nan < 1` do."""
    return _finite(lambda *operands: np.where(np.isnan(sum(operands)), np.nan, function(*operands)))


def _comparison(test: np.ufunc) -> Callable[..., Array]:
    return _keeping_nan(lambda a, b: test(_subtract(a, b), 0))


def _special(name: str) -> Callable[..., Array]:
    def call(*operands: Array) -> Any:
        from scipy import special  # It takes a while to load, and few formulas need it.

        return getattr(special, name)(*operands)

    return _finite(call)


def _of_beta(name: str) -> Callable[..., Array]:
    def of_beta(x: Array, a: Array, b: Array) -> Array:
        from mcc_core.formulas import beta  # SciPy takes a while to load, and few formulas need it.

        return np.where((a > 0) & (b > 0), getattr(beta, name)(x, a, b), np.nan)

    return of_beta


def _snapped(a: Array) -> Array:
    return np.where(_subtract(a, np.round(a)) == 0, np.round(a), a)


def _choose(n: Array, k: Array) -> Array:
    n, k = _snapped(n), _snapped(k)
    whole = (n % 1 == 0) & (k % 1 == 0) & (n >= 0) & (k >= 0)
    return np.where(whole, np.round(_special("comb")(n, k)), np.nan)


def _if(condition: Array, then: Array, otherwise: Array) -> Array:
    return np.where(condition == 0, otherwise, np.where(np.isnan(condition), np.nan, then))


_OPERATIONS: dict[str, Callable[..., Array]] = {
    "+": lambda a, b: _without_noise(a + b, a),
    "-": _subtract,
    "*": np.multiply,
    "/": _finite(np.divide),
    "**": _keeping_nan(np.power),
    "neg": np.negative,
    "<": _comparison(np.less),
    "<=": _comparison(np.less_equal),
    ">": _comparison(np.greater),
    ">=": _comparison(np.greater_equal),
    "==": _comparison(np.equal),
    "nonzero": lambda a: np.abs(np.sign(a)),
    "abs": np.abs,
    "min": lambda *operands: reduce(np.minimum, operands),
    "max": lambda *operands: reduce(np.maximum, operands),
    "floor": lambda a: np.floor(_snapped(a)),
    "ceil": lambda a: np.ceil(_snapped(a)),
    "choose": _choose,
    "sqrt": np.sqrt,
    "exp": _finite(np.exp),
    "log": _finite(np.log),
    "log2": _finite(np.log2),
    "log10": _finite(np.log10),
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "atan": np.arctan,
    "tanh": np.tanh,
    "atanh": _finite(np.arctanh),
    "normal_cdf": _special("ndtr"),
    "normal_quantile": _special("ndtri"),
    "beta_cdf": _of_beta("cdf"),
    "beta_quantile": _of_beta("quantile"),
    "or_zero": lambda a: np.where(np.isnan(a), 0.0, a),
    "if": _if,
    "scale": lambda weight, a: np.where(weight == 0, 0.0, weight * a),
    "unless": lambda condition, a: np.where(condition == 0, a, np.nan),
    "defined": lambda a: 1.0 - np.isnan(a),
}
_FOLDS: dict[str, tuple[np.ufunc, float]] = {
    "sum": (np.add, 0.0),
    "max": (np.maximum, -np.inf),
    "min": (np.minimum, np.inf),
}


class Floats:
    def vector(self, values: Sequence[Value]) -> Array:
        if isinstance(values, np.ndarray):
            return values
        return np.array(list(map(as_double, values)), dtype=float)  # None becomes NaN.

    def values(self, vector: Array) -> list[Value]:
        return [mpfr(value) if np.isfinite(value) else _NO_VALUE for value in vector.tolist()]

    def size(self, vector: Array) -> int:
        return len(vector)

    def apply(self, op: str, *operands: Array, explain: Explain | None = None) -> Array:
        size = len(operands[0])
        if size > 1 and not any(operand.strides[0] for operand in operands):
            # Every operand is one value repeated, so the result is too.
            return self.repeat(self.apply(op, *(operand[:1] for operand in operands)), size)
        with np.errstate(all="ignore"):
            return _OPERATIONS[op](*operands)

    @np.errstate(all="ignore")
    def fold(
        self,
        op: str,
        vector: Array,
        width: int,
        weights: Array | None = None,
        locate: Locate | None = None,
    ) -> Array:
        function, neutral = _FOLDS[op]
        if weights is not None:
            vector = np.where(weights == 0, neutral, vector * weights if op == "sum" else vector)
        folded: Array = function.reduce(vector.reshape(-1, width), axis=1)
        return folded

    def repeat(self, vector: Array, times: int) -> Array:
        return np.broadcast_to(vector, times) if len(vector) == 1 else np.repeat(vector, times)

    def pick(self, vector: Array, width: int, places: Sequence[int]) -> Array:
        return vector.reshape(-1, width)[:, places].ravel()

    def scatter(self, vector: Array, width: int, places: Sequence[int]) -> Array:
        groups = len(vector) // len(places)
        targets = np.add.outer(np.arange(groups) * width, places).ravel()
        return np.bincount(targets, vector, groups * width).astype(float, copy=False)

    def interleave(self, *vectors: Array) -> Array:
        return np.stack(vectors, axis=1).ravel()

    @np.errstate(all="ignore")
    def change(self, vector: Array, width: int) -> Array:
        changes = np.concatenate(([0.0], np.diff(vector)))
        changes[::width] = 0
        return changes

    def running_totals(self, keys: Array, *vectors: Array) -> tuple[Array, ...]:
        order = np.argsort(keys)[::-1]
        ranked = keys[order]
        last_of_key = np.append(ranked[1:] != ranked[:-1], True)
        totals = (np.append(0.0, np.cumsum(vector[order])[last_of_key]) for vector in vectors)
        return np.append(np.nan, ranked[last_of_key]), *totals


FLOATS = Floats()
