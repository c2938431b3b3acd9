"""Words beside a claim that give one of its inputs another value than the claim uses.

Otherwise "with β = 2, `F_beta ≈ 0.67`" would get a mark for the default β of 1.
"""

import re
from collections.abc import Iterator

from mcc_core.book.binding import LEVEL
from mcc_core.examples.model import Wording
from mcc_core.examples.numbers import CURRENCIES, UNSIGNED, read_number
from mcc_core.examples.quantities import names_of
from mcc_core.examples.unchecked_numbers import is_level
from mcc_core.formulas.arithmetic import Real, equal
from mcc_core.formulas.quantity import Quantity

_AMOUNT = (
    rf"(?P<amount>[−-]?[{CURRENCIES}]?{UNSIGNED}(?: ?%)?+)"
    r"(?![0-9]|[.,][0-9]| ?[/*×+−] ?[\w(]| - )"
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s")


def contradiction(wording: Wording, quantity: Quantity, value: Real) -> str | None:
    """The words that give the input another value than this, if any."""
    before, after = wording.before, _SENTENCE_END.split(wording.after)[0]
    sentence = len(before) - len(_SENTENCE_END.split(before)[-1])
    earlier = max(_mentions(before, quantity, sentence), key=re.Match.start, default=None)
    later = min(_mentions(after, quantity, 0), key=re.Match.start, default=None)
    # Words between two claims belong to the second, unless one word ties them to the first,
    # as "at" does in "`F_beta ≈ 0.61` at `beta = 2`".
    is_shared = wording.ends_at_claim and after == wording.after
    if later and is_shared and not re.fullmatch(r" \w+ ", after[: later.start()]):
        later = None
    for mention in filter(None, (earlier, later)):
        said = read_number(mention["amount"].rstrip("."))
        if said and not (said.is_rounding_of(value) if said.places else equal(said.value, value)):
            return mention[0].strip(" .")
    return None


def _mentions(text: str, quantity: Quantity, sentence: int) -> Iterator[re.Match[str]]:
    """ "years = 20" counts anywhere in the text, and "20 years" only from `sentence` on."""
    # Compiling a pattern is slow, so it is done only if the text has the name.
    if ("=" in text or ":" in text) and any(name in text for name in names_of(quantity)):
        names = "|".join(map(re.escape, names_of(quantity)))
        yield from re.finditer(rf"(?<![\w.])(?:{names}) ?[=:] ?{_AMOUNT}", text)
    if len(quantity.name) > 2 and quantity.name.split("_")[0].lower() in text[sentence:].lower():
        words = quantity.name.replace("_", "[ _]")
        for loose in rf"\b{words} (?:of|is|to) {_AMOUNT}", rf"(?<![\w.,]){_AMOUNT}[ -]{words}\b":
            yield from re.compile(loose, re.IGNORECASE).finditer(text, sentence)
    if quantity.name == LEVEL.name:
        amounts = re.compile(rf"(?<![\w.]){_AMOUNT}").finditer(text, sentence)
        yield from (amount for amount in amounts if is_level(text, amount))
