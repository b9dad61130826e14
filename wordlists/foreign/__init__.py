"""What is known of German, French and Spanish. A language is named by its code, such as de."""

from collections.abc import Collection, Mapping
from functools import cache

from wordlists.builtin import HOME, tags_in, words_in
from wordlists.normalise import without_accents

CODES = ("de", "fr", "es")

_FEWEST_HITS = 4
_FEWEST_TO_SHOW_A_HABIT = 10
"""In a shorter list, a capital is as likely to be a slip as a name."""


def code_of(words: Collection[str]) -> str | None:
    """The language whose telltale words a list holds far more of than any other's."""
    held = frozenset(words)
    hits = {code: len(_telltales(code) & held) for code in CODES}
    *_, second, best = sorted(CODES, key=hits.__getitem__)
    if hits[best] < max(_FEWEST_HITS, 2 * hits[second]):
        return None
    # A long list should hold most of them, and a short one should be full of them.
    lengths = set(map(len, held))
    possible = sum(len(word) in lengths for word in _telltales(best))
    return best if hits[best] >= min(possible / 2, len(held) / 25) else None


@cache
def blocked(code: str, has_accents: bool = True) -> dict[str, str]:
    """Rude words with their labels. For a list that drops its accents, without theirs."""
    return _in_any_spelling(code, "blocked.txt", has_accents)


@cache
def unsafe_ends(code: str, has_accents: bool = True) -> dict[str, str]:
    """The words that may read badly beside another, spelt as `blocked` spells its own."""
    return _in_any_spelling(code, "unsafe_ends.txt", has_accents)


@cache
def harsh(code: str) -> dict[str, str]:
    """Short grim words, with the labels of the English ones."""
    return tags_in(HOME / "foreign" / code / "harsh.txt")


def names_among(
    words: Collection[str], capitalised: Mapping[str, str], code: str
) -> frozenset[str]:
    """A list's names and abbreviations. `capitalised` has the words never written in lower case.

    Capitals show something only where they are the exception in a list.
    """
    short_forms = {word for word, typed in capitalised.items() if typed[1:] != typed[1:].lower()}
    if len(words) < _FEWEST_TO_SHOW_A_HABIT or 3 * len(short_forms) > len(words):
        return frozenset()
    if code == "de":
        # Every German noun has a capital, so only a stop-list can tell a name.
        has_lower_case = len(capitalised) < len(words)
        listed = _german_names().intersection(words) if has_lower_case else ()
        return frozenset(short_forms.union(listed))
    return frozenset(capitalised if 3 * len(capitalised) <= len(words) else short_forms)


@cache
def _telltales(code: str) -> frozenset[str]:
    spelt = _listed(code, "telltales.txt")
    return spelt.union(*map(_ascii_spellings, (word for word in spelt if len(word) > 4)))


@cache
def _german_names() -> frozenset[str]:
    names = _listed("de", "names.txt")
    return names.union(f"{name}s" for name in names)


def _in_any_spelling(code: str, file: str, has_accents: bool) -> dict[str, str]:
    labels = tags_in(HOME / "foreign" / code / file)
    labels |= {word.replace("ß", "ss"): label for word, label in labels.items()}
    if has_accents:
        return labels
    return {bare: label for word, label in labels.items() for bare in _ascii_spellings(word)}


def _listed(code: str, file: str) -> frozenset[str]:
    return frozenset(words_in(HOME / "foreign" / code / file))


def _ascii_spellings(word: str) -> set[str]:
    """The ways to type a word in ASCII. German may write ö as o or as oe."""
    word = word.replace("ß", "ss").replace("œ", "oe")
    spelt_out = word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return {without_accents(word), without_accents(spelt_out)}
