"""Words for why an operation is undefined. The browser gets these ready-made, with the tree."""

from collections.abc import Iterator
from typing import Protocol

from mcc_core.formulas.tree import Apply, Call, Name, Node
from mcc_core.messages import gettext, translatable

_NO_LOGARITHM = translatable("{x} is not positive, so it has no logarithm")
_NO_BETA = translatable("{x} is not from 0 to 1, or {y} or {z} is not positive")
_FAILURES = {
    "/": translatable("{y} is 0"),
    "**": translatable("{x} has no such power"),
    "sqrt": translatable("{x} is negative, so it has no root"),
    "log": _NO_LOGARITHM,
    "log2": _NO_LOGARITHM,
    "log10": _NO_LOGARITHM,
    "tan": translatable("{x} is a right angle, which has no tangent"),
    "atanh": translatable("{x} is not between −1 and 1"),
    "choose": translatable("{x} and {y} are not both whole numbers, 0 or more"),
    "normal_quantile": translatable("{x} is not between 0 and 1"),
    "beta_cdf": _NO_BETA,
    "beta_quantile": _NO_BETA,
}
_FAILS_ON_ZERO = {"/": 1, "**": 0, "log": 0, "log2": 0, "log10": 0}
"""The place of the operand that must not be zero."""


class Definitions(Protocol):
    """What the language needs to know of the formulas that a tree refers to."""

    def definition(self, key: str, multiclass: bool) -> Node | None: ...

    def words_for_zero(self, node: Node) -> str | None: ...

    def guarded(self, call: Call) -> Node:
        """The callee, made undefined where an input that the call sets is outside its range."""

    def reaches_whole_example(self, call: Call) -> bool:
        """Whether the inputs that the call sets may be needed on the example as a whole."""


def can_fail(node: Apply) -> bool:
    return node.op in _FAILURES


def general_reason(node: Apply) -> str:
    message, operands = wording(node)
    return gettext(message, **{name: operand.text for name, operand in operands.items()})


def wording(node: Apply) -> tuple[str, dict[str, Node]]:
    """The message for its failure, and the operand that each placeholder stands for."""
    return _FAILURES[node.op], dict(zip("xyz", node.args, strict=False))


def causes(node: Apply, definitions: Definitions) -> dict[Node, str]:
    """Parts of the divisor, each with the words to show if it is the first that is zero."""
    found = ((part, definitions.words_for_zero(part)) for part in factors(node, definitions))
    return {part: words for part, words in found if words}


def factors(node: Apply, definitions: Definitions) -> Iterator[Node]:
    """Each part that makes the operation fail by being zero, a whole before its own parts."""
    pending = [node.args[_FAILS_ON_ZERO[node.op]]] if node.op in _FAILS_ON_ZERO else []
    seen = set()
    while pending:
        part = pending.pop()
        if part in seen:
            continue
        seen.add(part)
        yield part
        match part:
            case Apply("*" | "min", operands):
                pending += reversed(operands)
            case Apply("/" | "**" | "sqrt" | "abs" | "neg", operands):
                pending.append(operands[0])
            case Name(key):
                tree = definitions.definition(key, multiclass=False)
                if tree is not None and tree is definitions.definition(key, multiclass=True):
                    pending.append(tree)
