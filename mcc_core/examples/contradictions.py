"""Words beside a claim that give one of its inputs another value than the claim uses.

Otherwise "with β = 2, `F_beta ≈ 0.67`" would get a mark for the default β of 1.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mcc_core.book.binding import LEVEL
from mcc_core.examples.model import Wording
from mcc_core.examples.numbers import CURRENCIES, UNSIGNED, read_number
from mcc_core.examples.quantities import names_of
from mcc_core.examples.unchecked_numbers import is_level
from mcc_core.formulas.arithmetic import Real, equal
from mcc_core.formulas.quantity import Quantity

_AMOUNT = re.compile(
    rf"(?<![\w.])[−-]?[{CURRENCIES}]?{UNSIGNED}(?: ?%)?+(?![0-9]|[.,][0-9]| ?[/*×+−] ?[\w(]| - )"
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s")


class _Mention(NamedTuple):
    start: int
    words: str
    amount: str


def contradiction(wording: Wording, quantity: Quantity, value: Real) -> str | None:
    """The words that give the input another value than this, if any."""
    before, after = wording.before, _SENTENCE_END.split(wording.after)[0]
    sentence = len(before) - len(_SENTENCE_END.split(before)[-1])
    earlier = max(_mentions(before, quantity, sentence), default=None)
    later = min(_mentions(after, quantity, 0), default=None)
    # Words between two claims belong to the second, unless one word ties them to the first,
    # as "at" does in "`F_beta ≈ 0.61` at `beta = 2`".
    is_shared = wording.ends_at_claim and after == wording.after
    if later and is_shared and not re.fullmatch(r" \w+ ", after[: later.start]):
        later = None
    for mention in filter(None, (earlier, later)):
        said = read_number(mention.amount.rstrip("."))
        if said and not (said.is_rounding_of(value) if said.places else equal(said.value, value)):
            return mention.words.strip(" .")
    return None


def _mentions(text: str, quantity: Quantity, sentence: int) -> Iterator[_Mention]:
    """ "years = 20" counts anywhere in the text, and "20 years" only from `sentence` on."""
    if not (amounts := {amount.start(): amount for amount in _AMOUNT.finditer(text)}):
        return
    names, words = "|".join(map(re.escape, names_of(quantity))), quantity.name.replace("_", "[ _]")
    leads = list(re.finditer(rf"(?<![\w.])(?:{names}) ?[=:] ?", text))
    is_word = len(quantity.name) > 2
    if is_word:
        leads += re.compile(rf"(?i)\b{words} (?:of|is|to) ").finditer(text, sentence)
    for lead in leads:
        if amount := amounts.get(lead.end()):
            yield _Mention(lead.start(), lead[0] + amount[0], amount[0])
    for start, amount in amounts.items():
        if start < sentence:
            continue
        noun = is_word and re.compile(rf"(?i)[ -]{words}\b").match(text, amount.end())
        if noun and not re.fullmatch("[0-9],", text[start - 2 : start]):
            yield _Mention(start, amount[0] + noun[0], amount[0])
        elif quantity.name == LEVEL.name and is_level(text, amount):
            yield _Mention(start, amount[0], amount[0])
