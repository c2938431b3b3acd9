"""A formula in one line, as a textbook gives it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from mcc_core.book.notation import is_letter
from mcc_core.formulas.tree import (
    AGGREGATES,
    Apply,
    Name,
    Node,
    children,
    keys_in,
    walk,
    with_children,
)

Steps = Mapping[str, Node]

_MOST_OPERANDS = 20
_MOST_IN_A_REPEAT = 3
_MOST_LEVELS = 2
_MOST_LISTS = 2
_TALL = {"/", *AGGREGATES}
_LISTS = {"min", "max", "or_zero"}
"""Each is printed as a list in brackets, which narrows the line for what is inside it."""


def with_steps_in(tree: Node, steps: Steps) -> Node:
    """The tree with its steps written in, or as it is if that would be hard to read.

    A step keeps its name if that is a letter, if it has cases, or if it is long and used twice.
    """
    ready: dict[str, Node] = {}
    for key, step in steps.items():
        whole = _written_in(step, ready)
        if _is_readable(whole) and not is_letter(Name(key)):
            ready[key] = whole
    whole = _written_in(tree, ready)
    return whole if _is_readable(whole) else tree


def steps_behind(trees: list[Node], steps: Steps) -> dict[str, Node]:
    """The steps that a reader needs for these trees, in their order."""
    needed = {key for tree in trees for key in keys_in(tree)}
    for key in reversed(list(steps)):
        if key in needed:
            needed.update(keys_in(steps[key]))
    return {key: tree for key, tree in steps.items() if key in needed}


def plus_minus(low: Node, high: Node) -> Node | None:
    """One tree for both ends of an interval, if one subtracts just where the other adds."""
    if low == high:
        return low
    if not (isinstance(low, Apply) and isinstance(high, Apply) and len(low.args) == len(high.args)):
        return None
    if (low.op, high.op) == ("-", "+") and low.args == high.args:
        return replace(low, op="±")
    parts = [part for pair in zip(low.args, high.args, strict=True) if (part := plus_minus(*pair))]
    is_alike = low.op == high.op and len(parts) == len(low.args)
    return replace(low, args=tuple(parts)) if is_alike else None


def _written_in(tree: Node, steps: Steps) -> Node:
    uses = Counter(keys_in(tree))

    def written_in(node: Node) -> Node:
        if not (isinstance(node, Name) and (step := steps.get(node.key))):
            return _tidied(node, with_children(node, written_in))
        return node if uses[node.key] > 1 and _operands(step) > _MOST_IN_A_REPEAT else step

    return written_in(tree)


def _is_readable(tree: Node) -> bool:
    has_cases = any(isinstance(node, Apply) and node.op == "if" for node in walk(tree))
    return (
        not has_cases
        and _operands(tree) <= _MOST_OPERANDS
        and _nesting(tree, _TALL) <= _MOST_LEVELS
        and _nesting(tree, _LISTS) <= _MOST_LISTS
    )


def _tidied(before: Node, after: Node) -> Node:
    """To divide by a step that is b / c is to multiply by c and divide by b."""
    match before, after:
        case Apply("/", (_, Name())), Apply("/", (a, Apply("/", (b, c)))):
            return Apply("/", (Apply("*", (c, a), after.text), b), after.text)
    return after


def _operands(tree: Node) -> int:
    return sum(not children(node) for node in walk(tree))


def _nesting(node: Node, ops: set[str]) -> int:
    """How deeply these operations stand within each other."""
    counts = isinstance(node, Apply) and node.op in ops
    return counts + max((_nesting(child, ops) for child in children(node)), default=0)
