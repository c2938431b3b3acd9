"""Names as addresses, sort keys and things to match."""

import re
import unicodedata

SLUG = re.compile(r"\w[\w-]*")
HANGUL = "\uac00-\ud7a3"
_HAN = "々〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_HIRAGANA = "\u3041-\u309f"
_KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
SCRIPTS = (HANGUL, _HAN, _HIRAGANA, _KATAKANA)
"""Ranges of characters in which no space need end a word."""
# Korean joins particles to a noun, and Chinese and Japanese have no spaces, so there each character
# counts as a word. A run of katakana is one loanword.
_WORD = re.compile(rf"([^\W{''.join(SCRIPTS)}]+|[{_KATAKANA}]+|[^\s‐‑–・-])")


def fold(text: str) -> str:
    """Lower case and without accents, so that `ecart` finds `Écart`."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        marks = {ord(c): None for c in set(decomposed) if unicodedata.category(c)[0] == "M"}
        text = decomposed.translate(marks)
    return text.lower()


def slugify(name: str, accents: bool = False) -> str:
    spelt = re.sub("['’]", "", name).replace("+", " plus ").replace("#", " sharp ")
    spelt = re.sub(r"(?<=\w)[−-]$", " minus", spelt)
    # Only Latin letters can lose their accents. In other scripts a mark makes another letter.
    letters = [
        plain if not accents and (plain := fold(c)).isascii() else c.lower()
        for c in unicodedata.normalize("NFC", spelt)
    ]
    return "-".join(re.findall(r"\w+", "".join(letters)))[:100]


def split_words(text: str) -> list[str]:
    """Gaps alternating with words. A sign counts as a word, but a hyphen is a gap."""
    return _WORD.split(text if text.isascii() else text.replace("’", "'").replace("ʼ", "'"))


def is_case_sensitive(word: str) -> bool:
    """True of `TP`, `mAP` and `R`, but not of a word that only starts a sentence."""
    return word != word.lower() and (len(word) == 1 or word[1:] != word[1:].lower())


def name_key(name: str) -> tuple[str, ...]:
    """Equal for two spellings of one name."""
    words = split_words(name)[1::2]
    return tuple(word if is_case_sensitive(word) else word.lower() for word in words)
