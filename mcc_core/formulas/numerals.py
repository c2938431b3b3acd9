"""Numerals whose commas and points could be read in two ways."""

import re

from mcc_core.faults import Fault
from mcc_core.messages import decimal_comma

_PUNCTUATED = re.compile(r"(?<![\w.])[0-9]++(?:[.,][0-9]++)++(?P<power>[eE][+-]?[0-9]+)?")
_AMBIGUOUS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")
_ENGLISH = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_PARTS = re.compile(
    r"(?P<whole>[0-9]+|[1-9][0-9]{0,2}(?P<group>[.,])[0-9]{3}(?:(?P=group)[0-9]{3})*)"
    r"(?:(?!(?P=group))[.,](?P<decimals>[^.,]+))?"
)


def doubtful_numeral(text: str, of_matrix: bool = False) -> Fault | None:
    """What is wrong with the first numeral that the site's readers may take for another number.

    What is about a confusion matrix has English punctuation on every site, as stored entries do.
    """
    has_two_readings = decimal_comma.get() and not of_matrix
    has_lists = "(" in text or "[" in text
    for match in _PUNCTUATED.finditer(text):
        typed, plain = match[0], _plain(match)
        if has_two_readings and _AMBIGUOUS.fullmatch(typed):
            advice = f"type {re.sub('[.,]', '', typed)} or {plain}0"
            return Fault(f"`{typed}` may be a whole number or a decimal", advice)
        if typed != plain and (has_two_readings or not (has_lists or _is_english(match))):
            advice = f"type decimals with a point and group no digits: {plain}"
            return Fault(
                f"cannot read `{typed}`", advice + ", or a space between values" * has_lists
            )
    return None


def doubtful_count(text: str) -> Fault | None:
    """A count is far more likely whole than a weight, so 1,500 is sure where 1.500 is not."""
    return doubtful_numeral(text, of_matrix="," in text)


def with_points(text: str) -> str:
    """With 1628.89 for 1.628,89. This is a guess, which can find a claim but never judge one."""
    return _PUNCTUATED.sub(_plain, text)


def unmistakable(exact: str) -> str:
    """1.1250 for 1.125, where that could be read as 1125."""
    return f"{exact}0" if decimal_comma.get() and _AMBIGUOUS.fullmatch(exact) else exact


def _is_english(match: re.Match[str]) -> bool:
    return bool(_ENGLISH.fullmatch(match[0].removesuffix(match["power"] or "")))


def _plain(match: re.Match[str]) -> str:
    parts = _PARTS.fullmatch(match[0])
    if not parts:
        return match[0].replace(",", ", ")
    whole = re.sub("[.,]", "", parts["whole"])
    return f"{whole}.{parts['decimals']}" if parts["decimals"] else whole
