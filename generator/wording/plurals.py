"""Which plural form a number takes, by the rules of the Unicode CLDR."""

from collections.abc import Callable
from functools import cache

FORMS = ("zero", "one", "two", "few", "many", "other")


def form_of(count: int, code: str) -> str:
    return (rule_of(code) or _as_in_english)(count)


@cache
def rule_of(code: str) -> Callable[[int], str] | None:
    """The rule that gives a number's form. None for a language that CLDR does not have."""
    language = code.partition("-")[0]
    if language == "en":  # so that English does not wait for Babel to load
        return _as_in_english
    from babel import Locale, UnknownLocaleError

    for name in (code, language):
        try:
            return Locale.parse(name, sep="-").plural_form
        except (UnknownLocaleError, ValueError):
            continue
    return None


@cache
def forms_of(code: str) -> dict[str, int]:
    """The forms that whole numbers take, each with the least such number."""
    return {form_of(count, code): count for count in (10**6, *range(200, -1, -1))}


def _as_in_english(count: int) -> str:
    return "one" if count == 1 else "other"
