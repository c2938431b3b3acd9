"""Finding the names of terms in text, by word look-up: one big pattern would not scale."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, compress, count

from mcc_core.entries.entry import Entry
from mcc_core.entries.names import HANGUL, SCRIPTS, is_case_sensitive, name_key, split_words

Words = tuple[str, ...]

_KOREAN_WORD = re.compile(f"[{HANGUL}]{{2}}")
_ONE_SCRIPT = re.compile("|".join(f"[{script}]{{2}}" for script in SCRIPTS))


@dataclass(slots=True)
class _Name:
    entry: Entry
    words: Words
    rank: int
    """Terms come before aliases, and both before plurals."""
    links: bool
    case_sensitive: bool


class TermNames:
    """Every term, alias and other form, by its words in lower case."""

    def __init__(self, entries: Iterable[Entry], autolink: bool) -> None:
        self._names: dict[Words, list[_Name]] = {}
        self._longest: dict[str, int] = {}
        """For each first word, the number of words in the longest name that starts with it."""
        for entry in entries:
            ordinary = set(map(name_key, entry.listed("autolink_except")))
            allowed = autolink and entry.data.get("autolink") is not False
            for name in entry.spellings:
                if any(map(str.isalpha, name)):
                    links = allowed and not (ordinary and name_key(name) in ordinary)
                    self._add(entry, name, links)

    def mentions(self, text: str) -> Iterator[tuple[int, int, Entry | None]]:
        """The longest names in the text. The entry is None for one that must not be linked."""
        pieces = split_words(_lower(text))
        words = tuple(pieces[1::2])
        ends = list(accumulate(map(len, pieces)))
        resume = 0
        for first in compress(count(), map(self._longest.__contains__, words)):
            longest = min(first + self._longest[words[first]], len(words))
            for stop in range(longest, first, -1) if first >= resume else ():
                if names := self._names.get(words[first:stop]):
                    start, end = ends[2 * first], ends[2 * stop - 1]
                    fitting = _fitting(names, text[start:end])
                    if fitting and _stands_alone(text, start, end):
                        resume = stop
                        yield start, end, _sole_entry(fitting)
                        break

    def _add(self, entry: Entry, name: str, links: bool) -> None:
        *head, last = words = split_words(name)[1::2]
        rank, case_sensitive = int(name != entry.term), any(map(is_case_sensitive, words))
        for ending in (last, *_plurals(last)):
            form = (*head, ending)
            key = tuple(map(_lower, form))
            found = _Name(entry, form, rank + 2 * (ending != last), links, case_sensitive)
            self._names.setdefault(key, []).append(found)
            self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))


def _lower(text: str) -> str:
    """Offsets must hold, and the one letter that grows in lower case is the dotted I."""
    return text.replace("İ", "I").lower()


def _plurals(word: str) -> list[str]:
    if len(word) < 2 or not word[-1].isalpha():
        return []
    if word.endswith(("ix", "ex")):
        return [f"{word}es", f"{word[:-2]}ices"]
    if word.endswith("is"):
        return [f"{word[:-2]}es"]
    if word.endswith(("s", "x", "ch", "sh")):
        return [f"{word}es"]
    return [f"{word[:-1]}ies" if re.fullmatch("[^aeiou]y", word[-2:]) else f"{word}s"]


def _fitting(names: list[_Name], text: str) -> list[_Name]:
    """The names that the typed words can be. One that needs just this case beats the others."""
    if len(names) == 1 and not names[0].case_sensitive:
        return names
    typed = split_words(text)[1::2]
    fitting = [
        name
        for name in names
        if all(a == b or not is_case_sensitive(a) for a, b in zip(name.words, typed, strict=True))
    ]
    return [name for name in fitting if name.case_sensitive] or fitting


def _sole_entry(names: list[_Name]) -> Entry | None:
    best = names[0]
    if len(names) > 1:
        best = min(names, key=lambda name: name.rank)
        if any(name.rank == best.rank and name.entry is not best.entry for name in names):
            return None
    return best.entry if best.links else None


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Not a part of `non-negative`, `don't`, `TP*TN` or `C#`."""
    if start > 1 and text[start - 1] in "-‐‑'’*+" and text[start - 2].isalnum():
        return False
    after = text[end : end + 2]
    if after.startswith(("#", "♯", "+")) or (after[1:].isalnum() and after[0] in "-‐‑*"):
        return False
    # A Korean noun starts its word. One character among its like is most often part of a word.
    if start and _KOREAN_WORD.match(text, start - 1):
        return False
    return end - start > 1 or not _ONE_SCRIPT.search(text, max(start - 1, 0), end + 1)
