"""Which language a user's list is in."""

from collections.abc import Collection
from enum import StrEnum

from wordlists import builtin, foreign

# Longer entries are seldom in a ladder, and in a crossword list most are phrases run together.
_LADDER_LENGTHS = range(3, 6)
_COMMON_LENGTHS = range(3, 9)
_ENOUGH_TO_TELL = 50


class Language(StrEnum):
    """The verdict on a list."""

    ENGLISH = "english"
    DOUBTFUL = "doubtful"
    GERMAN = "german"
    FRENCH = "french"
    SPANISH = "spanish"
    OTHER = "other"

    @property
    def code(self) -> str | None:
        """The language's code, such as de. None if the language is not known."""
        return _CODES.get(self)

    @property
    def is_foreign(self) -> bool:
        return self not in (Language.ENGLISH, Language.DOUBTFUL)

    @property
    def is_english(self) -> bool:
        """Whether the built-in clues suit it."""
        return self is Language.ENGLISH


_CODES = {
    Language.ENGLISH: "en",
    Language.GERMAN: "de",
    Language.FRENCH: "fr",
    Language.SPANISH: "es",
}


def language_coded(code: object) -> Language:
    """The language that has a code, or else `OTHER`."""
    return next((each for each in _CODES if each.code == code), Language.OTHER)


def language_of(words: Collection[str]) -> Language:
    """Judge normalised words by how many of them are English, and how much of English they hold."""
    # This comes first, since French without its accents would pass for English.
    if (code := foreign.code_of(words)) and _coverage(words) < 4 / 5:
        return language_coded(code)
    if _has_english(words, least_share=1 / 2, least_coverage=4 / 5):
        return Language.ENGLISH
    usable = [word for word in words if len(word) in builtin.LENGTHS]
    accented = sum(not word.isascii() for word in usable)
    is_few = len(usable) < _ENOUGH_TO_TELL and 10 * accented <= len(usable)
    return Language.DOUBTFUL if is_few or is_partly_english(words) else Language.OTHER


def is_partly_english(words: Collection[str]) -> bool:
    """Whether a list has more English than another language would have by chance."""
    is_ascii = all(word.isascii() for word in words if len(word) in builtin.LENGTHS)
    return _has_english(words, least_share=1 / 5 if is_ascii else 1 / 3, least_coverage=2 / 3)


def _has_english(words: Collection[str], least_share: float, least_coverage: float) -> bool:
    # Names and abbreviations can outnumber the words, but do not push the common ones out.
    return (
        _english_share(words, _LADDER_LENGTHS) >= least_share
        or _coverage(words) >= least_coverage
        or _english_share(words, builtin.LENGTHS) >= least_share
    )


def _english_share(words: Collection[str], lengths: range) -> float:
    """The share of the words of these lengths that are English.

    Half of French's short words are in `full`, so each accented word cancels an English one.
    """
    words = [word for word in words if len(word) in lengths]
    english = sum(word in builtin.words("full", len(word)) for word in words)
    return (english - sum(not word.isascii() for word in words)) / max(1, len(words))


def _coverage(words: Collection[str]) -> float:
    """The greatest share that the list holds of the `common` words of one length."""
    held = frozenset(words)
    commons = (builtin.words("common", length) for length in _COMMON_LENGTHS)
    return max(len(common & held) / len(common) for common in commons)
