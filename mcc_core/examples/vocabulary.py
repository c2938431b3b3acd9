"""The names that stand for a symbol, and those that look as if they were meant to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from mcc_core.book.binding import Names, UnknownNameError
from mcc_core.data.names import CELLS, TOTALS
from mcc_core.entries.load import Glossary
from mcc_core.entries.names import fold, is_case_sensitive
from mcc_core.examples.chains import STRING, names_in, parse_member
from mcc_core.examples.quantities import Quantities
from mcc_core.formulas.parse import FUNCTIONS
from mcc_core.formulas.spelling import near_miss
from mcc_core.formulas.tree import End, FormulaError, Name, Node

Words = tuple[str, ...]
Named = tuple[str, bool, str]
"""A name, whether it is an alias, and the symbol that it stands for."""
# A hyphen between letters separates words. Any other sign is a word itself, as in `LR+`.
_WORD = re.compile(rf"{STRING}|[^\W_]+(?:['’]\w*)?|(?<![^\W_])[‐–-]|[‐–-](?![^\W_])|[^\w\s‐–-]")
_ONE_SPELLING = str.maketrans("−–‐", "---", "'’")
_LETTER = re.compile(r"[^\W\d]")
_PLAIN_CALL = re.compile(r"(?:\w+(?:\.|::))*(\w+)(?:\([^()]*\))?")
_BEFORE_MEMBER = re.compile(r"\.[^\W\d]")
_CALLED = re.compile(r"(\w+)\(")
_TWO_NAMES = re.compile(r"([^(/]+?) ?[(/] ?([^()]+)\)?")
_SPREAD = re.compile(r" ?[(\[±] ?(?:[0-9]+% ?)?(?:CI|SD|SE|interval)[)\]]?$")
# Words that people leave out of a metric's name, or add to it in a variable's.
_FILLERS = {"score", "value", "coefficient", "index", "statistic", "metric"}


class Vocabulary:
    def __init__(self, glossary: Glossary) -> None:
        self.broken = glossary.broken_symbols
        self.metrics = {*glossary.book.formulas, *self.broken}
        self._book_names = glossary.book.names
        self.symbols = {*self.metrics, *CELLS, *TOTALS}
        self.quantities = Quantities(glossary.book)
        kinds = self.quantities.kinds.values()
        self.knows_matrices = not kinds or "matrix" in kinds
        # `k=5` is far more often code than a slip for K.
        self._suggested = self.symbols - {"K"} if self.knows_matrices else self.metrics
        self._steps = {name for key in glossary.book.steps if len(name := Name(key).text) > 3}
        named = list(_named_symbols(glossary))
        self._names = _names_of_symbols(named)
        self.words = {word for name, *_ in named for word in _words(name)}
        """The words of all terms and aliases that stand for a symbol, as they are typed."""
        self._longest_from = {words[:1]: len(words) for words in sorted(self._names, key=len)}
        """By its first word, the number of words in the longest name."""
        decomposed = (normalize("NFD", name) for name, *_ in named)
        self._longest = max(map(len, [*self._names, *map(_words, decomposed)]), default=0)
        self._synonyms = {"_".join(typed[0]): symbol for typed, symbol in self._names.values()}
        self._synonyms |= {f.label: f.symbol for f in glossary.book.formulas.values()}
        self._spellings = {
            _key(name): symbol
            for name, symbol in [
                *self._synonyms.items(),
                *((s, s) for s in sorted(self._suggested)),
            ]
        }
        self._by_start: dict[str, list[tuple[Words, str]]] = defaultdict(list)
        """The spellings without fillers, by their first three letters."""
        for spelling, symbol in self._spellings.items():
            if words := _without_fillers(spelling):
                self._by_start[words[0][:3]].append((words, symbol))
        self._functions: dict[str, dict[str, str]] = defaultdict(dict)
        """For a library's function, the terms that it computes and their symbols."""
        for entry in (entry for entry in glossary.entries if entry.symbol):
            for function in (entry.data.get("implementations") or {}).values():
                if plain := _PLAIN_CALL.fullmatch(function):
                    self._functions[plain[1]][entry.term] = entry.symbol or ""
        self._meanings: dict[str, str | None] = {}

    def bound(self, text: str, names: Names) -> Node:
        """An expression as people type it, with each name given its meaning."""
        try:
            return names.bind(self.tree(text, {*names.own, *names.inputs, *names.columns}))
        except UnknownNameError as error:
            meant = near_miss(error.name, names.own) or self.suggestion(error.name)
            meant = meant or near_miss(error.name, names.inputs)
            hint = "write it in symbols and inputs (a step is private to its own entry)"
            hint = f"did you mean `{meant}`?" if meant else hint
            raise FormulaError(f"`{error.name}` is not a symbol", hint) from None

    def tree(self, text: str, own: Set[str] = frozenset()) -> Node:
        """An expression as people type it. It needs no page: its names are yet to be bound."""
        for name in _CALLED.findall(text):
            if (
                name not in FUNCTIONS
                and name not in self.symbols
                and not isinstance(self._book_names.meaning(name), End)
                and (meant := self.metric_in_code_name(name))
            ):
                raise FormulaError(f"`{name}` is not a function here", f"type `{meant}`")
        return parse_member(self.in_symbols(text, own))

    def in_symbols(self, text: str, own: Set[str] = frozenset()) -> str:
        """`recall - FPR` for `true positive rate - fall-out`. The `own` names are left alone."""
        if text in self.symbols or text in own or not _LETTER.search(text):
            return text
        if all(name in self.symbols or name in FUNCTIONS for name in names_in(text)):
            return text
        pieces, position = [], 0
        for part, symbol in self.aliases_in(text, own):
            pieces += [text[position : part.start], symbol]
            position = part.stop
        return "".join(pieces) + text[position:]

    def aliases_in(self, text: str, own: Set[str]) -> Iterator[tuple[slice, str]]:
        """Where each term or alias stands, with its symbol. The longest wins."""
        words, position = list(_WORD.finditer(text)), 0
        for first, word in enumerate(words):
            longest = self._longest
            if text.isascii():  # A combining mark parts words here, but not in a key.
                longest = self._longest_from.get(_key(word[0])[:1], 0)
            for stop in range(min(first + longest, len(words)), first, -1):
                start, end = word.start(), words[stop - 1].end()
                whole = (
                    start >= position and "_" not in text[start - 1 : start] + text[end : end + 1]
                )
                if _BEFORE_MEMBER.match(text, end):  # `Misses.MCC` names an example.
                    continue
                if whole and (symbol := self._standing_for(text[start:end], own)):
                    position = end
                    if symbol != text[start:end]:
                        yield slice(start, end), symbol

    def in_heading(self, text: str) -> str | None:
        """The symbol that heads a row or a column: `True positives`, `Recall (TPR)`, `Spec.`"""
        if text in self.symbols or isinstance(self._book_names.meaning(text), End):
            return text
        text = _SPREAD.sub("", text).rstrip(".:↑↓ ")
        if len(text) < 2 and text != "n" and text.isascii():
            return None
        words = _key(text)
        if symbol := self._spellings.get(words) or self._spellings.get(("".join(words),)):
            return symbol
        if twice := _TWO_NAMES.fullmatch(text):  # But `F1 (macro)` is not F1.
            first, second = map(self.in_heading, twice.groups())
            return first if first == second else None
        if self.quantities.column_in_heading(text):  # `Note` is not short for `Notenschnitt`.
            return None
        # A slip in a short name is often another name.
        slip = self.meant(text) if len(text) > 7 and text.isalpha() else None
        return self._abbreviated(words) or slip

    def meant(self, name: str) -> str | None:
        """The symbol that `name` is, or is a slip or a synonym for."""
        if name in self.symbols:
            return name
        if name in self.quantities.inputs:
            return None
        if isinstance(end := self._book_names.meaning(name), End):
            return end.symbol
        if name not in self._meanings:
            self._meanings[name] = (
                ((len(name) > 1 or not name.isascii()) and self._spellings.get(_key(name)))
                or _slip_for(name, self._suggested)
                or self._synonyms.get(_slip_for(name, self._synonyms) or "")
            )
        return self._meanings[name]

    def metric_in_code_name(self, name: str) -> str | None:
        """The metric behind a name from code: `acc`, `val_mcc` or `matthews_corrcoef`."""
        words, terms = _key(name), self._functions.get(name, {})
        found = [terms.get(term) for term in get_close_matches(name, terms, cutoff=0)]
        for first in range(len(words)):
            found += [self._spellings.get(words[first:]), self._abbreviated(words[first:])]
        return next((symbol for symbol in found if symbol in self.metrics), None)

    def suggestion(self, name: str) -> str | None:
        return self._spellings.get(_key(name)) or self.metric_in_code_name(name) or self.meant(name)

    def means_a_metric(self, names: Iterable[str]) -> bool:
        """A letter such as p or J is some metric's label, but far more often something else."""
        words = (n for n in names if len(n) > 1 or not n.isascii() or n in self.metrics)
        return any(self.meant(name) in self.metrics for name in words)

    def names_a_broken_formula(self, members: Iterable[str]) -> bool:
        """Whether they name a formula that has been reported, so that its data are unknown."""
        names = (name for member in members for name in names_in(self.in_symbols(member)))
        return bool(self.broken) and not self.broken.isdisjoint(names)

    def recognises(self, name: str) -> bool:
        return name in self._steps or self.meant(name) is not None

    def _standing_for(self, text: str, own: Set[str]) -> str | None:
        if text in self.symbols or text in own:
            return text
        spellings, symbol = self._names.get(_key(text), ([], None))
        return symbol if any(_is_spelt_as(_words(text), words) for words in spellings) else None

    def _abbreviated(self, short: Words) -> str | None:
        """The one symbol with a name whose words start as these do."""
        short = _without_fillers(short)
        if not short or min(map(len, short)) < 3:
            return None
        symbols = {
            symbol
            for words, symbol in self._by_start.get(short[0][:3], ())
            if len(words) == len(short) and all(map(str.startswith, words, short))
        }
        return symbols.pop() if len(symbols) == 1 else None


def _names_of_symbols(named: Iterable[Named]) -> dict[Words, tuple[list[Words], str]]:
    """For each term and alias, its spellings and its symbol. A term wins over an alias."""
    candidates: dict[Words, list[tuple[bool, str, Words]]] = defaultdict(list)
    for name, is_alias, symbol in named:
        candidates[_key(name)].append((is_alias, symbol, _words(name)))
    names = {}
    for key, found in candidates.items():
        is_alias, symbol, _ = min(found)
        if all(other[1] == symbol or other[0] > is_alias for other in found):
            names[key] = [words for _, own, words in sorted(found) if own == symbol], symbol
    return names


def _named_symbols(glossary: Glossary) -> Iterator[Named]:
    for entry in glossary.entries:
        names = entry.names
        # The entry "True positive" has no formula, but one of its names is a cell's.
        if symbol := entry.symbol or next((name for name in names if name in CELLS), None):
            if symbol in CELLS:
                names += [name + ("es" if name.endswith("s") else "s") for name in names]
            yield from ((name, name != entry.term, symbol) for name in names)


def _is_spelt_as(typed: Words, name: Words) -> bool:
    """`FOR` is a metric, and `for` is not."""
    return all(a == b or not is_case_sensitive(b) for a, b in zip(typed, name, strict=False))


def _words(name: str) -> Words:
    return tuple(word.translate(_ONE_SPELLING) for word in _WORD.findall(name))


@lru_cache(maxsize=4096)
def _key(name: str) -> Words:
    return _words(fold(name))


def _without_fillers(words: Words) -> Words:
    return tuple(word for word in words if word not in _FILLERS)


def _slip_for(name: str, names: Iterable[str]) -> str | None:
    """A slip keeps the first letter or the length, so `decision` is none for `precision`."""
    meant = near_miss(name, names)
    alike = meant and (len(meant) == len(name) or meant[0].lower() == name[0].lower())
    return meant if alike else None
