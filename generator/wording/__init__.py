"""The catalogue: all the text that a solver reads, by key, and the choice of its language.

An entry is a whole sentence or label, with `{name}` where a value goes. One that depends on a
number is a table of plural forms, of which `count` picks one.
"""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from generator.errors import Command, LadderError, Named, about, within
from generator.reporting import SILENT, Reporter
from generator.wording.bundled import english, entries_of
from generator.wording.catalogue import Catalogue, Entry
from generator.wording.language import CODES, LANGUAGE, Choice
from wordlists.dialect import Dialect
from wordlists.language import Language

if TYPE_CHECKING:
    from generator.provenance import Provenance

__all__ = [
    "LANGUAGE",
    "Catalogue",
    "Choice",
    "Entry",
    "catalogue_for",
    "catalogue_in",
    "english",
    "suggest_language",
]


def catalogue_for(
    *made: "Provenance", language: Choice = None, reporter: Reporter = SILENT
) -> Catalogue:
    """The wording of a set, or of several that are printed together: British if any of them is."""
    if language is None:
        suggest_language((each.vocabulary.language for each in made), reporter)
    is_british = any(each.dialect is Dialect.UK for each in made)
    text = catalogue_in(language, Dialect.UK if is_british else Dialect.US, reporter)
    if not text.is_english and any(each.vocabulary.has_builtin_words for each in made):
        cause = "The instructions are translated, but the built-in words, clues and pair titles are"
        reporter.say(cause, " English. For other words, give ", Named("words"), ".")
    return text


def catalogue_in(
    language: Choice, dialect: Dialect = Dialect.US, reporter: Reporter = SILENT
) -> Catalogue:
    """The catalogue that a code or a file names, with English for whatever it lacks.

    Call this early, to refuse a bad file before time is spent.
    """
    usual = english(dialect)
    code = "en" if language is None else LANGUAGE.named(language)
    if code == "en":
        return usual
    if code:
        return Catalogue({**usual.entries, **entries_of(code)})
    from generator.wording.own import own_entries

    with about("language"):
        path = Path(str(language))
        if not path.suffix and not os.path.isfile(path):  # noqa: PTH113, which a long name upsets
            raise LadderError(
                f"'{path.name}' is neither a catalogue file nor a built-in language"
                f" ({', '.join(CODES)}).",
                Command("To translate one, start from", ("language", "-o", "FILE.toml")),
            )
        with within(path):
            return Catalogue({**usual.entries, **own_entries(path, usual, reporter.warn)})


def suggest_language(judged: Iterable[Language | None], reporter: Reporter) -> None:
    """Tell of a translation that suits the vocabulary."""
    if found := next((each for each in judged if each and each.is_foreign and each.code), None):
        cause = f"The words look {found.title()}, but the instructions are in English."
        reporter.say(cause, fixes=[{"language": found.code}])
