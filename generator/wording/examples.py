"""The worked examples of the how-to-play pages and the cover."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.kinds.kind import Kind
from generator.provenance import Provenance, words_held
from generator.puzzle import Puzzle, kind_of, marks_of
from generator.wording import Catalogue
from generator.wording.own_example import own_example
from generator.words.screening import mentions
from wordlists.dialect import Dialect

_HARMLESS = 2
"""An example that shares this many words with a puzzle is no help in solving it."""


def examples(kind: Kind, dialect: Dialect = Dialect.US) -> list[Puzzle]:
    found = [Puzzle(kind.name, tuple(r.split()), tuple(s.split())) for r, s in kind.examples]
    if not kind.is_settled_by_clues:
        return found
    clues = dialect.lexicon.clues()
    return [replace(p, clues=(None, *map(clues.get, p.solution[1:]))) for p in found]


def has_own_example(made: Provenance, text: Catalogue) -> bool:
    """Whether English words would be out of place. A short list may be of doubtful language."""
    language = made.language
    return language.is_foreign or not (language.is_english or text.is_english)


def example_for(
    kind: Kind, made: Provenance, book: Sequence[Puzzle], text: Catalogue
) -> Puzzle | None:
    """A kind's example in the language of a set's words. None if they have no ladder to spare."""
    usual = [] if has_own_example(made, text) else examples(kind, made.dialect)
    return fairest_example(usual, made, book) or own_example(kind, made, book)


def fairest_example(
    choices: Iterable[Puzzle], made: Provenance, book: Sequence[Puzzle]
) -> Puzzle | None:
    """The first choice that has least in common with the book, and no word that is excluded."""
    excluded = words_held(made.contents, "exclude")
    clues = {clue for puzzle in book for clue in puzzle.clues or () if clue}

    def shared(example: Puzzle) -> int:
        return max((len({*example.solution} & {*each.solution}) for each in book), default=0)

    def is_fair(example: Puzzle) -> bool:
        printed = " ".join(filter(None, (*example.solution, *(example.clues or ()))))
        return not mentions(printed, excluded) and shared(example) < min(len(example.solution), 4)

    def overlap(example: Puzzle) -> tuple[int, int]:
        return max(shared(example), _HARMLESS), len(clues.intersection(example.clues or ()))

    return min(filter(is_fair, choices), key=overlap, default=None)


def working(puzzle: Puzzle, cased: Callable[[str], str], text: Catalogue) -> str:
    """The example's steps in words."""
    kind, words = kind_of(puzzle), list(map(cased, puzzle.solution))
    steps = []
    for (before, after), p in zip(pairwise(words), marks_of(puzzle)[1:], strict=True):
        old, new = ("", "") if p is None else (before[p : p + 1], after[p])
        steps.append(text(f"kind.{kind.name}.step", old=old, new=new, word=after))
    return text(f"kind.{kind.name}.working", start=words[0], steps=text.series(steps, "series.and"))
