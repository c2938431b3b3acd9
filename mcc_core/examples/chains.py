"""The syntax of a claim. `MCC ≈ 4500 / 8261 ≈ 0.54` is a chain of three members.

Commas separate several chains in one span.
"""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import lru_cache

from mcc_core.examples.numbers import CURRENCIES, UNSIGNED, TypedNumber, read_number, ungrouped
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.parse import QUOTED, parse, refuse_overlong
from mcc_core.formulas.tree import FormulaError, Node

UNDEFINED = "undefined"
INEQUALITIES = frozenset("<≤>≥≠")
# The apostrophe in `Youden's J` opens no string.
STRING = rf"(?<!\w)(?:{QUOTED})"
_NUMBER = rf"(?<![\w.])(?P<number>{UNSIGNED})(?P<percent> ?%)?"
_PUNCTUATION = re.compile(
    rf"{STRING}|{_NUMBER}(?P<gap> (?=[^\W\d]\w* ?[=≈]))?|[()\[\]{{}}]|[-=]>|<-(?= )|<<|>>+"
    r"|(?P<relation>[<>!=~]=|[=≈≅≃＝<>≤≥≠])|"
    r"(?P<separator>(?:;|(?<![0-9]),|,(?![0-9]))(?: and )?| and )"
)
_NOTATION = re.compile(rf"{STRING}|[{CURRENCIES}]?{_NUMBER}|÷")
_OPERAND = re.compile(rf"({STRING}|(?<![\w.]){UNSIGNED}(?: ?%)?)")
_SCHOOL_NOTATION = re.compile(
    rf"{STRING}|√(?P<radicand>{UNSIGNED}|\w+)?|(?P<base>\b\w*[A-Z0-9]|\))²|(?<=[0-9)]) x (?=[0-9(])"
)
_NAME = re.compile(rf"{STRING}|(?<![\w])(?P<name>[^\W\d]\w*)")
_WITH_UNIT = re.compile(rf"[−-]?{UNSIGNED} (?:°|[^\W\d])\S*")
_RELATIONS = {"＝": "=", "==": "=", "~=": "≈", "≅": "≈", "≃": "≈", "<=": "≤", ">=": "≥", "!=": "≠"}


@dataclass(frozen=True, slots=True)
class Chain:
    members: tuple[str, ...]
    relations: tuple[str, ...]
    """Each is `=`, `≈` or one of the inequalities."""

    @property
    def compares(self) -> bool:
        return not INEQUALITIES.isdisjoint(self.relations)

    @property
    def answers(self) -> dict[int, TypedNumber]:
        """The members that are numbers to check, by position. In `0.5 = 50%` only the second."""
        if self.compares:
            return {}
        typed = {i: number for i, text in enumerate(self.members) if (number := read_number(text))}
        if len(typed) == len(self.members):
            del typed[0]
        return typed

    def refuse_unreadable(self) -> None:
        refuse_overlong(str(self))
        self.refuse_doubtful_numerals(of_matrix=True)
        if self.compares and not INEQUALITIES.issuperset(self.relations):
            raise FormulaError("this claim both states and compares", "give each a span of its own")
        if not self.relations:
            raise FormulaError(
                f"`{self.members[0]}` stands alone in this claim",
                "type decimals with a point, and a value after each name",
            )

    def refuse_doubtful_numerals(self, of_matrix: bool) -> None:
        for member in self.members:
            if fault := doubtful_numeral(member, of_matrix):
                raise FormulaError(*fault)

    def __str__(self) -> str:
        joined = zip(self.relations, self.members[1:], strict=True)
        return self.members[0] + "".join(f" {relation} {member}" for relation, member in joined)


def in_plain_notation(text: str, words: Set[str]) -> str:
    """Without brackets round the whole, and with `√9`, `N²` and `4 x 5` translated.

    `words` are those of terms and aliases, such as `R²`, which stay as they are.
    """
    if text[:1] + text[-1:] == "()" and text.count("(") == 1:
        text = text[1:-1]
    if text.isascii() and " x " not in text:
        return text
    return _SCHOOL_NOTATION.sub(lambda m: m[0] if m[0] in words else _translated(m), text)


def _translated(match: re.Match[str]) -> str:
    if match["radicand"]:
        return f"sqrt({match['radicand']})"
    if match["base"]:
        return f"{match['base']}**2"
    return {"√": "sqrt", " x ": " × "}.get(match[0], match[0])


def split_chains(text: str) -> list[Chain]:
    """Empty if no relation stands outside the brackets, as in `f(x=1)`."""
    chains: list[Chain] = []
    members: list[str] = []
    relations: list[str] = []
    depth = start = 0
    balanced = text.count("(") == text.count(")")
    for token in _PUNCTUATION.finditer(text):
        depth += balanced * ((token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}")))
        if depth > 0 or token.lastgroup not in ("relation", "separator", "gap"):
            continue
        if token.lastgroup == "gap" and not relations:
            continue
        members.append(text[start : token.start(token.lastgroup)].strip())
        start = token.end()
        if token.lastgroup == "relation":
            relations.append(_RELATIONS.get(token[0], token[0]))
        else:
            chains.append(Chain(tuple(members), tuple(relations)))
            members, relations = [], []
    if relations or text[start:].strip():
        chains.append(Chain((*members, text[start:].strip()), tuple(relations)))
    # `> 0.5` and `<pre>` compare nothing.
    stated = (chain.relations and (all(chain.members) or not chain.compares) for chain in chains)
    return chains if any(stated) else []


def names_in(text: str) -> list[str]:
    return [match["name"] for match in _NAME.finditer(text) if match["name"]]


def operands_in(text: str) -> list[TypedNumber]:
    return list(filter(None, map(read_number, _OPERAND.findall(text))))


def with_operands(text: str, replacements: Mapping[str, str]) -> str:
    return "".join(replacements.get(piece, piece) for piece in _OPERAND.split(text))


@lru_cache(maxsize=1024)
def parse_member(text: str) -> Node:
    """An expression in which numbers may have thousands separators and percent signs."""
    refuse_overlong(text)
    if _WITH_UNIT.fullmatch(text):
        raise FormulaError(
            f"cannot read `{text}`", "type an operator, or put a unit after the closing backtick"
        )
    return parse(_NOTATION.sub(_plain, text))


def _plain(match: re.Match[str]) -> str:
    if not match["number"]:
        return "/" if match[0] == "÷" else match[0]
    digits = ungrouped(match["number"])
    return f"({digits}/100)" if match["percent"] else digits
