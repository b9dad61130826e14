"""Reads what the options that name files hold."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from generator.declaration import Form
from generator.errors import LadderError, ListName, Message, Named, about, amended
from generator.options import OPTIONS, OWN, RELATED, STORED_LISTS, Options
from generator.provenance import Entries
from generator.puzzle_set import Earlier
from generator.values import BuiltIn
from generator.words.joining import Several
from generator.words.lists import WordList, as_word
from generator.words.pairs import Pair, related_pairs
from generator.words.rows import pasted_rows
from generator.words.secrets import ANY, Secret, banked_secrets, own_secrets, topics_for
from generator.words.sources import Reading, given_words
from wordlists import builtin
from wordlists.reading.source import Source as File
from wordlists.reading.source import describe


@dataclass
class Contents:
    entries: dict[str, Entries] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """The built-in name that an option was given in place of a file."""
    pairs: tuple[Pair, ...] | None = None
    listed: tuple[str, ...] = ()
    """A theme of the user's own as it was typed, with the entries that no ladder can hold."""
    secrets: tuple[Secret, ...] | None = None
    earlier: Earlier = field(default_factory=Earlier)


def read_contents(options: Options, reading: Reading, vocabulary: WordList) -> Contents:
    found = Contents()
    if options.secret == ANY and not isinstance(options.theme, BuiltIn | None):
        with about("theme"):
            _read_theme_as_secrets(options.theme, reading, vocabulary, found)
    for name in dict.fromkeys(("theme", *STORED_LISTS, "pairs")):
        if (source := getattr(options, name)) is not None and name not in found.entries:
            with about(name):
                _READERS[OPTIONS[name].form](name, source, reading, vocabulary, found)
    found.entries = {name: held for name, held in found.entries.items() if held}
    if options.theme is not None and "theme" not in found.entries:
        raise LadderError("the theme has no words.", option="theme")
    return found


def _read_words(
    name: str, source: Any, reading: Reading, vocabulary: WordList, into: Contents
) -> None:
    if isinstance(source, BuiltIn):
        into.names[name] = str(source)
        topics = map(vocabulary.lexicon.topics().__getitem__, source.split("+"))
        words = sorted({word for topic in topics for word in topic if word in vocabulary})
    elif name == "theme":
        words, into.listed = reading.spellings(source)
    else:
        words = reading.open(source).all_words()
    into.entries[name] = tuple((word,) for word in words)


def _read_avoided(
    name: str, source: Any, reading: Reading, vocabulary: WordList, into: Contents
) -> None:
    from generator.files.puzzle_file import earlier_puzzles  # most requests read no file

    into.earlier = Earlier.of(earlier_puzzles(source))


def _read_secrets(
    name: str, source: Any, reading: Reading, vocabulary: WordList, into: Contents
) -> None:
    if isinstance(source, BuiltIn):
        into.names[name] = str(source)
        into.secrets = banked_secrets(vocabulary, topics_for(source, into.names.get("theme")))
        return
    if isinstance(source, File):
        typed = reading.secrets(source)
    else:
        typed = list(source.items()) if isinstance(source, dict) else [(t, "") for t in source]
    into.secrets = tuple(own_secrets(typed, vocabulary))
    if not into.secrets:
        raise LadderError("there are no secrets in the list.")
    into.entries[name] = tuple((each.text, each.clue or "") for each in into.secrets)


def _read_theme_as_secrets(
    source: Any, reading: Reading, vocabulary: WordList, into: Contents
) -> None:
    """With a theme of the user's own, any secret is one of its words or phrases."""
    parts = source if isinstance(source, Several) else [source]
    for name in (part for part in parts if isinstance(part, str) and part in builtin.NAMES):
        cause = f"{name} is a word list and not a topic, so it has no secrets."
        raise LadderError(cause, fixes=[{"theme": None, "words": name}])
    typed = (
        reading.secrets(p) if isinstance(p, File) else [(w, "") for w in given_words(p)]
        for p in parts
    )
    _read_secrets("secret", dict(chain.from_iterable(typed)), reading, vocabulary, into)
    into.names["secret"] = ANY
    into.entries["theme"] = tuple((each.letters,) for each in into.secrets or () if each.letters)


def _read_clues(
    name: str, source: Any, reading: Reading, vocabulary: WordList, into: Contents
) -> None:
    if isinstance(source, Mapping):
        given = (_given_clue(*each, vocabulary) for each in source.items())
        into.entries[name] = tuple(sorted(dict(given).items()))
        return
    clues = reading.entries(source, want_clues=True).clues
    if unused := [word for word in clues if word not in vocabulary]:
        lack = f"{len(unused):,} of the {len(clues):,} clued words are not in "
        advice = f", such as '{unused[0]}'. If that is a clue, name the words' column with "
        reading.reporter.say(lack, ListName(vocabulary.name), advice, Named("column"), ".")
    into.entries[name] = tuple(sorted(clues.items()))


def _given_clue(typed: object, clue: object, vocabulary: WordList) -> tuple[str, str]:
    from wordlists.reading.entries import clue_fault
    from wordlists.reading.notes import one_line

    word = as_word(typed, vocabulary.alphabet)
    if not isinstance(clue, str) or not one_line(clue):
        raise LadderError(f"the clue for '{word}' must be text, not {clue!r}.")
    if fault := clue_fault(word, clue):
        raise LadderError(f"the clue for '{word}' {fault}.")
    return word, one_line(clue)


def _read_pairs(
    name: str, source: Any, reading: Reading, vocabulary: WordList, into: Contents
) -> None:
    into.names[name] = OWN
    if isinstance(source, BuiltIn):
        into.names[name], into.pairs = RELATED, related_pairs(vocabulary)
    elif isinstance(source, File):
        into.pairs = tuple(
            Pair(each.words, each.title, each.clues, f"{Path(describe(source)).name}, {each.place}")
            for each in reading.ladders(source).entries
        )
    elif isinstance(source, Iterable) and (given := list(source)):
        into.pairs = tuple(_given_pair(each, n, vocabulary) for n, each in enumerate(given, 1))
    else:
        raise LadderError(f"pairs are '{RELATED}', a file or a list of pairs, not {source!r}.")


def _given_pair(given: object, number: int, vocabulary: WordList) -> Pair:
    typed = pasted_rows([given]) if isinstance(given, str) else given
    with amended(lambda message: Message(f"pair {number}: ", message)):
        if not isinstance(typed, Sequence) or len(typed) < 2:
            raise LadderError(f"give two ends or a whole ladder, not {given!r}.")
        words = tuple(as_word(word, vocabulary.alphabet) for word in typed)
    return Pair(words, place=f"pair {number}")


_READERS = {
    Form.WORDS: _read_words,
    Form.PUZZLES: _read_avoided,
    Form.CLUES: _read_clues,
    Form.PAIRS: _read_pairs,
    Form.SECRETS: _read_secrets,
}
