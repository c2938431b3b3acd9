"""What the name of a class or an axis says. browser/src/input/words.js follows the same cases."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from functools import lru_cache

_ACTUAL = "act|actual(?:s|ly)?|true|truth|reference|ref|observed|obs|targets?|gold|real|expected"
_PREDICTED = "pred(?:s|ict|icted|ictions?)?|classified|estimated?|output|response|forecast"
_EVIDENCE = {
    re.compile(rf"\b(?:{_ACTUAL}|y ?(?:true|test|val))\b"): 2,
    re.compile(rf"\b(?:{_PREDICTED}|y ?(?:pred|hat))\b"): -2,
    re.compile(r"\b(?:(?<!row )(?<!column )labels?|disease|condition)\b"): 1,
    re.compile(r"^test(?: result)?$"): -1,
}
_ROLE = rf"(?:{_ACTUAL}|{_PREDICTED}|test|disease|condition)"
_WITH_ROLE = re.compile(rf"(?i)({_ROLE})[ :_=]+(.+)|(.+?)[ _]+\(?({_ROLE})\)?")
_POSITIVE = re.compile(r"\+?1(?:\.0+)?|true|t|yes|y|pos|positives?|p|present|\+")
_NEGATIVE = re.compile(r"(?:0|-1)(?:\.0+)?|false|f|no|n|neg|negatives?|absent|-")
_NEGATION = re.compile(r"(?:not|non|no|~)[ _-]?(.*)")
_TOTAL = re.compile(r"(?:(?:grand|row|col|column) )?(?:totals?|sum|[σ∑]|support|__all__)")
_MARKER = re.compile(r"(?i)(?<=\S) *\(positive\)$")
# A hyphen inside a word, as in t-shirt, is no sign.
_WORD = re.compile(r"(?:(?<!\w)[+-](?=\d))?\w+(?:[.-]\w+)*|[+~-]")


def tidy(label: str) -> str:
    """Without differences that cannot be seen, or the quotes that a CSV reader left in place."""
    text = " ".join(unicodedata.normalize("NFKC", label).split())
    seen = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cf")).strip()
    return seen[1:-1] if len(seen) > 1 and seen[0] == seen[-1] == '"' else seen


def folded(label: object) -> str:
    """What `Fraud` and `fraud`, or `-1` with a hyphen and with a minus sign, have in common."""
    return tidy(str(label)).lower().replace("−", "-").replace("–", "-")


def actualness(title: object) -> int:
    """Above zero for a title of actual classes, and below for one of predictions."""
    words = " ".join(re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", str(title)).lower()))
    return sum(weight for pattern, weight in _EVIDENCE.items() if pattern.search(words))


def split_role(label: str) -> tuple[str, str]:
    """The role and the class in `Predicted yes` or `yes (predicted)`. The role may be empty."""
    match = _WITH_ROLE.fullmatch(label)
    return (match[1] or match[4], match[2] or match[3]) if match else ("", label)


def is_total(label: object) -> bool:
    """`All` is pandas's word; `ALL` and `all` could well be classes."""
    return label == "All" or bool(_TOTAL.fullmatch(folded(label)))


def without_marker(label: str) -> str:
    """The name in `Negative (positive)`."""
    return _MARKER.sub("", label)


def positive_by_name(labels: Sequence[Hashable]) -> int | None:
    """Which of two classes is positive, or None if their names do not say.

    A name followed by `(positive)` is. Otherwise the words in which the names differ decide:
    `yes` against `no`, `Test +` against `Test -`, `spam` against `not spam`.
    """
    return _positive_of(*map(str, labels)) if len(labels) == 2 else None


@lru_cache(maxsize=256)
def _positive_of(*labels: str) -> int | None:
    # In `Sick (positive)` against `Well (negative)`, the marker and the words agree.
    marked = [index for index, label in enumerate(labels) if _MARKER.search(label)]
    if len(marked) == 1:
        return marked[0]
    words = [_WORD.findall(folded(label)) for label in labels]
    for index in 0, 1:
        own, other = words[index], words[1 - index]
        if _is_opposed(own, other):
            return index
    return None


def _is_opposed(positive: list[str], negative: list[str]) -> bool:
    yes = " ".join(word for word in positive if word not in negative)
    no = " ".join(word for word in negative if word not in positive)
    if _POSITIVE.fullmatch(yes) and _NEGATIVE.fullmatch(no):
        return True
    negated = _NEGATION.fullmatch(no)
    return bool(negated and negated[1] == yes)
