"""Numbers in prose that should have been claims."""

import re
from collections.abc import Container, Iterable, Iterator
from string import digits
from typing import NamedTuple

from mcc_core.examples.chains import Chain, names_in
from mcc_core.examples.numbers import GROUPED
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.faults import Fault
from mcc_core.messages import decimal_comma


class UncheckedNumber(NamedTuple):
    offset: int
    number: str
    """As typed."""
    fault: Fault


_FRACTIONAL = (
    rf"(?:(?:{GROUPED}|[0-9]++(?:\.[0-9]++)?|\.[0-9]++)\s?(?:%|per ?cent\b)"
    r"|(?:[0-9][0-9,]*+)?[.·][0-9]+|0,[0-9]+|[0-9]+[eE][−-][0-9]+)"
)
_DECIMAL = re.compile(rf"(?=[0-9.·])(?<![\w.,])(?P<number>{_FRACTIONAL})(?![0-9]|\.[0-9])")
_DECIMAL_OR_COMMA = re.compile(
    rf"(?<![\w.,])(?P<number>[0-9][0-9.]*+,[0-9]+(?:\s?%)?|{_FRACTIONAL})(?![0-9]|\.[0-9])"
)
_VALUE = re.compile(
    rf"(?=[0-9.·u])(?<![\w.,])"
    rf"(?P<number>(?P<fraction>{_FRACTIONAL}|[0-9]+ ?/ ?[0-9]+)|[0-9]+|(?<== )undefined)"
    r"(?![0-9]|\.[0-9]|\s?[*×])"
)
_RELATION = r"(?:[=≈≅≃＝~]\s*)+"
_WORDS = r"(?::\s*|\b(?:of|is|was|equals?)\s+)"
_ABOUT = "about|around|approximately|exactly|roughly|only|just|still"
_HEDGE = rf"(?:(?:{_ABOUT})\s+|[≈~]\s*)*"
_GIVEN_TO = re.compile(
    rf"(?P<name>\b[^\W\d]\w*)[)}}]?(?: (?:score|value))?\s*(?:(?P<relation>{_RELATION})|{_WORDS})"
    rf"{_HEDGE}[+−–-]?\s?\Z"
)
_ARITHMETIC = re.compile(rf"[√(0-9][0-9,.()√ +*/×·−-]*(?<=[0-9)])\s*{_RELATION}[−-]?\Z")
_SOFTWARE = re.compile(
    r"(?i)\b(?:versions?|release|section|table|figure|R|xgboost|lightgbm|matlab|"
    r"scikit-learn|sklearn|python|numpy|pandas|scipy|pycm|statsmodels"
    r"|torchmetrics|pytorch|tensorflow|keras|caret|yardstick|weka|mkdocs)\s+(?:(?:[≥≤]|[<>=]=)\s*)?\Z"
)
_PROPER_NAME = re.compile(
    rf"\b(?!(?i:{_ABOUT}|nearly|almost|over|under|above|below|at|by|to|from|with|of|so|then|is)\b)"
    r"([A-Z][A-Za-z+#]+)\s\Z"
)
_VERSION = re.compile(r"[1-9][0-9]*\.[0-9]+")
_LEVEL_FOLLOWS = re.compile(
    r"(?i)\s+(?:(?!(?:with|and|in|at|of|on|but)\b)[\w’'-]+\s+){0,3}?(?:confidence|intervals?|CIs?)\b|\s+level\b"
)
_LEVEL_PRECEDES = re.compile(r"(?i)\bconfidence(?: level)?(?: of| is|:)?\s+\Z")
_LEVELS = re.compile(r"(?:80|9[0-9](?:\.[0-9]+)?)\s?%|0?\.9[059]")
_ADDRESS = re.compile(r"(?:://|doi:)\S*\Z")
_CONTEXT = 80
_DATA = {
    "matrix": "a table or one span with all four counts",
    "rows": "a table of its rows",
    "inputs": "a span that sets its inputs",
}


def unchecked_numbers(
    prose: str,
    vocabulary: Vocabulary,
    in_example: bool,
    inputs: Container[str] = (),
    of_matrix: bool = False,
) -> Iterator[UncheckedNumber]:
    """`inputs` are those that have been set."""
    if in_example:
        pattern = _DECIMAL_OR_COMMA if decimal_comma.get() and not of_matrix else _DECIMAL
        decimals = _decimals(prose, pattern, vocabulary)
        # Where both find a number, the second message wins, since it names the symbol.
        found = [*decimals, *_unquoted_claims(prose, vocabulary, inputs)]
        yield from {unchecked.offset: unchecked for unchecked in found}.values()
    elif vocabulary.metrics and any(digit in prose for digit in digits):
        yield from _fractions_given_to_metrics(prose, vocabulary)


def _decimals(
    prose: str, pattern: re.Pattern[str], vocabulary: Vocabulary
) -> Iterator[UncheckedNumber]:
    for match in pattern.finditer(prose):
        if not (
            _is_version_or_level(prose, match) or _follows_a_proper_name(prose, match, vocabulary)
        ):
            number = match["number"]
            hint = f"put it in backticks as `... ≈ {number}`, or as `given {number}`"
            fault = Fault(f"{number} is in an example but in no claim", hint)
            yield UncheckedNumber(match.start(), number, fault)


def _unquoted_claims(
    prose: str, vocabulary: Vocabulary, inputs: Container[str]
) -> Iterator[UncheckedNumber]:
    for match in _VALUE.finditer(prose):
        number, before = match["number"], vocabulary.in_symbols(_before(prose, match))
        if given := _GIVEN_TO.search(before):
            if given["relation"]:
                is_claim = bool(vocabulary.meant(given["name"])) or "≈" in given["relation"]
                is_claim = is_claim or given["name"] in inputs
            else:
                is_claim = bool(match["fraction"]) and _gives_to_a_metric(given, vocabulary)
                is_claim = is_claim and not _is_version_or_level(prose, match)
            stated = f"{given['name']} {given['relation'] or '≈ '}{number}" if is_claim else ""
        else:
            stated = f"{sum_[0]}{number}" if (sum_ := _ARITHMETIC.search(before)) else ""
        if stated:
            stated = " ".join(re.sub(" ?per ?cent", "%", stated).replace("~ ", "≈ ").split())
            fault = Fault("this number is not checked", f"type `{stated}` in backticks")
            yield UncheckedNumber(match.start(), number, fault)


def _fractions_given_to_metrics(prose: str, vocabulary: Vocabulary) -> Iterator[UncheckedNumber]:
    for match in filter(_is_fraction, _VALUE.finditer(prose)):
        given = _GIVEN_TO.search(_before(prose, match))
        if not (given and _gives_to_a_metric(given, vocabulary)):
            continue
        if given["relation"] or not _is_version_or_level(prose, match):
            stated = " ".join(f"{given[0]}{match['number']}".split())
            fault = _outside_any_example(stated, match["number"], [given["name"]], vocabulary)
            yield UncheckedNumber(match.start(), match["number"], fault)


def _before(prose: str, match: re.Match[str]) -> str:
    return prose[max(match.start() - _CONTEXT, 0) : match.start()]


def _outside_any_example(
    stated: str, number: str, names: Iterable[str], vocabulary: Vocabulary
) -> Fault:
    kinds = (vocabulary.quantities.kinds.get(vocabulary.meant(name) or "") for name in names)
    data = _DATA[next(filter(None, kinds), "matrix" if vocabulary.knows_matrices else "inputs")]
    return Fault(
        f"`{stated}` is outside any example, so it cannot be checked",
        f"put {data} before it, name its example as in `A.`, or type `given {number}`",
    )


def unchecked_span(chain: Chain, vocabulary: Vocabulary, after_example: bool) -> Fault | None:
    """What is wrong with a span outside any example, if it gives a fraction to a metric."""
    text = " ".join(chain.members)
    names = names_in(
        vocabulary.in_symbols(text) if after_example or "≈" in chain.relations else text
    )
    if chain.compares or not vocabulary.means_a_metric(names):
        return None
    numeric = (member for member in reversed(chain.members) if set(names_in(member)) <= {"sqrt"})
    values = (match for member in numeric for match in _VALUE.finditer(member))
    number = next((match["number"] for match in values if _is_fraction(match)), None)
    return _outside_any_example(str(chain), number, names, vocabulary) if number else None


def _is_fraction(match: re.Match[str]) -> bool:
    return bool(match["fraction"]) and not re.fullmatch(r"[0-9]+\.0+", match["number"])


def _gives_to_a_metric(given: re.Match[str], vocabulary: Vocabulary) -> bool:
    name = given["name"]
    if given["relation"]:
        return vocabulary.means_a_metric([name])
    # In running text a near miss is usually another word: "decision is 0.5".
    return bool({name, name.lower() if name.istitle() else name} & vocabulary.metrics)


def _follows_a_proper_name(prose: str, match: re.Match[str], vocabulary: Vocabulary) -> bool:
    """Whether it is a version, as in `Julia 1.10`."""
    name = _PROPER_NAME.search(_before(prose, match))
    if not (name and _VERSION.fullmatch(match["number"])):
        return False
    return not (vocabulary.meant(name[1]) or vocabulary.metric_in_code_name(name[1]))


def is_level(prose: str, number: re.Match[str]) -> bool:
    """Whether it is a confidence level, as in "a 95% interval"."""
    return bool(_LEVELS.fullmatch(number[0])) and bool(
        _LEVEL_FOLLOWS.match(prose, number.end()) or _LEVEL_PRECEDES.search(_before(prose, number))
    )


def _is_version_or_level(prose: str, match: re.Match[str]) -> bool:
    before = _before(prose, match)
    if is_level(prose, match):
        return True
    is_doi = match["number"].startswith("10.") and prose.startswith("/", match.end())
    return is_doi or bool(_SOFTWARE.search(before) or _ADDRESS.search(before))
