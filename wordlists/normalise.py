"""The one spelling of a word: lower case, composed accents, nothing invisible."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum

MOST_LETTERS = 32
NOT_A_WORD = "is not a word: a word is letters only."

# Not compiled here: that takes a millisecond of every start, and ASCII text never needs them.
_INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff"
_ODD_SPACE = "\xa0\u2000-\u200a\u202f\u205f\u3000"
_LIGATURE = "\ufb00-\ufb06"
_UNTIDY = f"[{_INVISIBLE}{_ODD_SPACE}{_LIGATURE}]"


class Alphabet(StrEnum):
    """How a list's letters pair with their capitals."""

    GENERAL = "general"
    TURKIC = "turkic"  # ı with I, and i with İ


def alphabet_of(words: Iterable[str]) -> Alphabet:
    """Turkic if a fifth of the words with an i have ı or İ. One borrowed name is not enough."""
    text = "\n".join(words)
    if "ı" not in text and "İ" not in text:
        return Alphabet.GENERAL
    is_turkic = 5 * len(re.findall("[ıİ].*", text)) >= len(re.findall("[ıİiI].*", text))
    return Alphabet.TURKIC if is_turkic else Alphabet.GENERAL


def tidy(text: str) -> str:
    """Text without invisible characters, odd spaces, decomposed accents or typeset ligatures."""
    if text.isascii():
        return text
    if re.search(_UNTIDY, text):
        text = re.sub(f"[{_INVISIBLE}]", "", text)
        text = re.sub(f"[{_ODD_SPACE}]", " ", text)
        text = re.sub(f"[{_LIGATURE}]", lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", text)


def normalise(word: str, alphabet: Alphabet | None = None) -> str:
    """A word as the lists hold it. `casefold` is not used, since it would turn ß into ss."""
    if alphabet and alphabet == Alphabet.TURKIC:  # looking up a member is slow, and None is usual
        word = tidy(word).replace("I", "ı")
    if word.isascii():
        return word.strip().lower()
    # Python lowers İ to two characters, and picks a sigma by the letters around it.
    word = unicodedata.normalize("NFC", tidy(word).strip().lower().replace("i\u0307", "i"))
    return word[:-1].replace("ς", "σ") + word[-1:].replace("σ", "ς")


def without_accents(text: str) -> str:
    """Text with e for é. A letter in its own right, such as ß or ø, stays as it is."""
    parts = unicodedata.normalize("NFKD", text)
    return parts if parts.isascii() else "".join(c for c in parts if not unicodedata.combining(c))


def is_letters(text: str) -> bool:
    """Whether text is letters alone. Some scripts write vowels as marks, which count too."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text)


def is_spelling(text: str) -> bool:
    """Whether text is one word as it is written, with any apostrophes or hyphens inside it."""
    return is_letters(text) or all(map(is_letters, re.split("['’-]", text)))


def word_fault(text: str) -> str | None:
    """Why text cannot be a word, if it cannot, as the end of a sentence about it."""
    if not is_letters(text):
        return NOT_A_WORD
    return f"is over {MOST_LETTERS} letters long." if len(text) > MOST_LETTERS else None


def capitals(word: str, alphabet: Alphabet | None = None) -> str:
    """Upper case, letter for letter: maße still fills four boxes, and kir differs from kır."""
    if alphabet == Alphabet.TURKIC or "ı" in word:
        word = word.replace("i", "İ")
    if word.isascii():
        return word.upper()
    return "".join(map(_capital, word.replace("ß", "ẞ")))


def _capital(letter: str) -> str:
    """A letter stays as it is if its capital is two letters, or belongs to another, as ſ's does."""
    return letter.upper() if letter.upper().lower() == letter or letter in "ıς" else letter
