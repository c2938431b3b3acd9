"""From Python syntax to our own tree. Nothing is executed, and what is not listed is refused."""

import ast
import re
import warnings
from dataclasses import dataclass
from fractions import Fraction

from mcc_core.faults import Fault
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import (
    AGGREGATES,
    Apply,
    Call,
    FormulaError,
    InExample,
    Name,
    Node,
    Number,
    OfClass,
)

MAX_LENGTH = 2000
MAX_DEPTH = 100
DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?"
QUOTED = r"\"(?:[^\"\\]|\\.)*+\"|'(?:[^'\\]|\\.)*+'"

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "=="}
_ONE_ARGUMENT = (
    *("sqrt", "exp", "log", "log2", "log10", "abs", "floor", "ceil", "or_zero", "change"),
    *("sin", "cos", "tan", "atan", "tanh", "atanh", "normal_cdf", "normal_quantile", *AGGREGATES),
)
_ARGUMENTS = dict.fromkeys(_ONE_ARGUMENT, ("x",)) | {
    "choose": ("n", "k"),
    "beta_cdf": ("x", "a", "b"),
    "beta_quantile": ("p", "a", "b"),
}
FUNCTIONS = (*_ARGUMENTS, "min", "max", "of")
_SOME_FUNCTIONS = "a function such as sqrt, log, exp, abs, min or max"
_TOO_DEEP = Fault(
    f"the expression is nested past the limit of {MAX_DEPTH} levels", "name some steps"
)
_OUTSIDE_QUOTES = re.compile(rf"({QUOTED})|\s+|[−–×·⋅≤≥^#]")
_TYPOGRAPHY = {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "≤": "<=", "≥": ">="}


def parse(text: str) -> Node:
    """Read an expression. Its names are as typed, until a book gives them their meaning."""
    reader, body = _read(text)
    return reader.read(body, 0)


def parse_condition(text: str) -> Node:
    """Read a comparison, whose value is 1 where it holds and 0 elsewhere."""
    reader, body = _read(text)
    return reader.condition(body, 0)


def _read(text: str) -> tuple["_Reader", ast.expr]:
    refuse_overlong(text)
    source = _OUTSIDE_QUOTES.sub(_plain, text).strip()
    try:
        with warnings.catch_warnings(action="error"):
            body = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise FormulaError(*_syntax_fault(source, str(error))) from None
    except (RecursionError, MemoryError):
        raise FormulaError(*_TOO_DEEP) from None
    return _Reader(source.encode()), body


def refuse_overlong(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise FormulaError(
            f"the expression is longer than the limit of {MAX_LENGTH:,} characters", "shorten it"
        )


def _plain(match: re.Match[str]) -> str:
    if match[0] == "^":
        raise FormulaError("`^` is not a power here", "type `**`, as in `x**2`")
    if match[0] == "#":
        raise FormulaError("`#` cannot be part of an expression", "remove it")
    return match[1] or _TYPOGRAPHY.get(match[0], " ")


def _syntax_fault(source: str, cause: str) -> Fault:
    if "too many nested" in cause:
        return _TOO_DEEP
    if not source:
        return Fault("an expression is missing", "type one, such as `a / (a + b)`")
    if source.count("(") != source.count(")"):
        return Fault(
            f"the brackets in `{source}` do not pair up", "add one, or quotes if it is in a [list]"
        )
    if re.search(r"\bif\b", source):
        return Fault(f"cannot read `{source}`", "type a choice as `a if x == 0 else b`")
    if re.match(r"\w+ ?=", source):
        return Fault(f"`{source}` is an equation", "type only its right side")
    return Fault(f"cannot read `{source}`", "type an operator between values, as in `2*x`")


@dataclass(frozen=True)
class _Reader:
    source: bytes

    def read(self, node: ast.expr, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise FormulaError(*_TOO_DEEP)
        text, depth = self._text(node), depth + 1
        match node:
            case ast.Constant() if re.fullmatch(DECIMAL, text):
                return Number(Fraction(text), text)
            case ast.Name(name):
                return Name(name)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                args = self.read(left, depth), self.read(right, depth)
                return Apply(_OPERATORS[type(op)], args, text)
            case ast.UnaryOp(ast.USub(), operand):
                return Apply("neg", (self.read(operand, depth),), text)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.read(operand, depth)
            case ast.IfExp(test, then, otherwise):
                branches = self.read(then, depth), self.read(otherwise, depth)
                return Apply("if", (self.condition(test, depth), *branches), text)
            case ast.Attribute(ast.Name(example), name):
                return InExample(example, Name(name), text)
            case ast.Call(ast.Attribute(ast.Name(example), function)):
                return InExample(example, self._call(function, node, depth), text)
            case ast.Call(ast.Name(function)):
                return self._call(function, node, depth)
        raise FormulaError(*_refusal(node, text))

    def condition(self, node: ast.expr, depth: int) -> Node:
        match node:
            case ast.Compare(left, [op], [right]) if type(op) in _COMPARISONS:
                args = self.read(left, depth + 1), self.read(right, depth + 1)
                return Apply(_COMPARISONS[type(op)], args, self._text(node))
        raise FormulaError(
            f"`{self._text(node)}` is not allowed as a condition",
            "compare two values with one of < <= > >= ==",
        )

    def _call(self, function: str, node: ast.Call, depth: int) -> Node:
        text, args = self._text(node), node.args
        if node.keywords:
            return self._call_with_inputs(function, node, depth)
        if function not in FUNCTIONS:
            otherwise = f"use {_SOME_FUNCTIONS}, or set a symbol's input as in `{function}(x=2)`"
            hint = did_you_mean(function, FUNCTIONS, otherwise)
            raise FormulaError(f"`{function}` is not a function", hint)
        if function == "of":
            match args:
                case [ast.Constant(str(label)), body]:
                    return OfClass(label, self.read(body, depth), text)
            raise FormulaError("`of` takes a class and an expression", 'type `of("Class A", TP)`')
        if (names := _ARGUMENTS.get(function)) and len(args) != len(names):
            count = ("one argument", "two arguments", "three arguments")[len(names) - 1]
            raise FormulaError(
                f"`{function}` takes {count}", f"type `{function}({', '.join(names)})`"
            )
        if not names and len(args) < 2:
            raise FormulaError(
                f"`{function}` takes two or more arguments",
                f"type `{function}(a, b)`, or `{function}_rows(x)` for a column",
            )
        return Apply(function, tuple(self.read(arg, depth) for arg in args), text)

    def _call_with_inputs(self, symbol: str, node: ast.Call, depth: int) -> Node:
        text = self._text(node)
        settings = {kw.arg: self.read(kw.value, depth) for kw in node.keywords if kw.arg}
        if node.args or len(settings) < len(node.keywords):
            raise FormulaError(f"`{text}` is not allowed", "name each input once, as in `f(x=2)`")
        return Call(Name(symbol), tuple(settings.items()), text)

    def _text(self, node: ast.expr) -> str:
        return self.source[node.col_offset : node.end_col_offset].decode()


def _refusal(node: ast.expr, text: str) -> Fault:
    match node:
        case ast.Call(ast.BinOp() | ast.Constant()):
            return Fault(f"`{text}` lacks an operator", "type `*` to multiply")
        case ast.Compare():
            return Fault(f"`{text}` is not allowed as a value", f"type `1 if {text} else 0`")
    return Fault(
        f"`{text}` is not allowed", f"use numbers, names, + - * / ** and {_SOME_FUNCTIONS}"
    )
