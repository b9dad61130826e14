"""The one spelling of a word: lower case, composed accents, nothing invisible."""

import re
import unicodedata

MOST_LETTERS = 32

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def tidy(text: str) -> str:
    """Text without invisible characters, odd spaces, decomposed accents or typeset ligatures."""
    if text.isascii():
        return text
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", text)


def normalise(word: str) -> str:
    """A word as the lists hold it. `casefold` is not used, since it would turn ß into ss."""
    if word.isascii():
        return word.strip().lower()
    # Python lowers İ to two characters, and picks a sigma by the letters around it.
    word = unicodedata.normalize("NFC", tidy(word).strip().replace("İ", "i").lower())
    return word[:-1].replace("ς", "σ") + word[-1:].replace("σ", "ς")


def is_letters(text: str) -> bool:
    """Whether text is letters alone. Some scripts write vowels as marks, which count too."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text)


def capitals(word: str) -> str:
    """Upper case with the same number of letters, so that maße still fills four boxes."""
    word = word.replace("ß", "ẞ")
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)
