"""Suggestions for misspelt names."""

import difflib
from collections.abc import Iterable


def near_miss(word: str, names: Iterable[str]) -> str | None:
    """The name that `word` is probably a slip for."""
    folded = word.casefold()
    # A quick sieve. To pass a test below, a name can lack at most 0.18n + 1.23 of n letters.
    letters, most_lacking = set(folded), (len(folded) + 7) // 5
    alike = [
        name
        for name in names
        if abs(len(name) - len(word)) <= 3
        and len(letters.difference(name.casefold())) <= most_lacking
    ]
    similar = {name.casefold(): name for name in sorted(alike)}  # A tie goes one way in every run.
    if folded in similar:
        return similar[folded]
    # A single slip makes most short lower-case words into other words.
    if len(word) > 3 or (len(word) > 1 and word.isupper()):
        for name, spelling in similar.items():
            if len(name) > 1 and _one_slip_apart(folded, name):
                return spelling
    close = difflib.get_close_matches(folded, similar, n=1, cutoff=0.82)
    return similar[close[0]] if close else None


def did_you_mean(word: str, names: Iterable[str], otherwise: str) -> str:
    match = near_miss(word, names)
    return f"did you mean `{match}`?" if match else otherwise


def _one_slip_apart(a: str, b: str) -> bool:
    """One letter added, dropped or changed, or two swapped."""
    same = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), None)
    if same is None:
        return abs(len(a) - len(b)) == 1
    a, b = a[same:], b[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
