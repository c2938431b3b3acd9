"""How formulas depend on each other."""

from collections import defaultdict
from collections.abc import Iterator, Set
from graphlib import TopologicalSorter

from mcc_core.book.book import Book
from mcc_core.book.formula import owner_of
from mcc_core.data.names import KEYS
from mcc_core.entries.cross_checks import loops
from mcc_core.faults import Fault
from mcc_core.formulas.tree import Name, Node, children, domain_of, keys_in

MAX_DEPTH = 200

Use = tuple[str, bool]
"""A symbol or step, and whether it is used on three or more classes."""


def circular_or_deep(book: Book) -> list[tuple[str, Fault]]:
    """Each symbol that is itself to blame, with its fault."""
    uses = {
        (key, multiclass): list(_uses(tree, multiclass, 1))
        for key in book.keys
        for multiclass in (False, True)
        if (tree := book.definition(key, multiclass))
    }
    graph = {user: [use for use, _ in used] for user, used in uses.items()}
    return list((dict(_cycles(graph)) or dict(_too_deep(graph, uses))).items())


def in_order_of_use(book: Book, unusable: Set[str]) -> list[tuple[str, set[str]]]:
    """The symbols that use nothing unusable, each with those that it uses, and after them.

    A second form or an interval may lead back to its own symbol, so the order is that of the
    expressions alone.
    """
    needed = {symbol: _owners(formula.names_used) for symbol, formula in book.formulas.items()}
    users = defaultdict(list)
    for symbol, others in needed.items():
        for other in others:
            users[other].append(symbol)
    tainted, pending = set(unusable), list(unusable)
    while pending:
        found = set(users[pending.pop()]) - tainted
        tainted |= found
        pending += found
    graph = {
        key: keys_in(tree)
        for key in book.keys
        if owner_of(key) not in tainted and (tree := book.definition(key, multiclass=False))
    }
    return [(key, needed[key]) for key in TopologicalSorter(graph).static_order() if key in needed]


def _uses(node: Node, multiclass: bool, depth: int) -> Iterator[tuple[Use, int]]:
    if isinstance(node, Name):
        yield (node.key, multiclass), depth
    for child in children(node):
        yield from _uses(child, multiclass and domain_of(node) in (None, "cells"), depth + 1)


def _cycles(graph: dict[Use, list[Use]]) -> Iterator[tuple[str, Fault]]:
    for loop in loops(graph):
        route = " → ".join(Name(key).text for key, _ in loop)
        fault = Fault(f"the formula depends on itself ({route})", "write one of them out")
        yield from ((owner_of(key), fault) for key, _ in loop)


def _too_deep(
    graph: dict[Use, list[Use]], uses: dict[Use, list[tuple[Use, int]]]
) -> Iterator[tuple[str, Fault]]:
    depths: dict[Use, int] = {}
    for user in TopologicalSorter(graph).static_order():
        depths[user] = max((depth + depths[use] for use, depth in uses.get(user, ())), default=0)
        if depths[user] > MAX_DEPTH:
            depths[user] = 0
            message = (
                f"with what it uses, the formula is nested past the limit of {MAX_DEPTH} levels"
            )
            yield owner_of(user[0]), Fault(message, "write it out")


def _owners(keys: list[str]) -> set[str]:
    return {owner_of(key) for key in keys if key not in KEYS.values()}
