"""The worked examples of the how-to-play pages and the cover."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.kinds.kind import Kind
from generator.puzzle import Puzzle, kind_of, marks_of
from generator.render.wording import Catalogue
from wordlists import builtin


def examples(kind: Kind) -> list[Puzzle]:
    found = [Puzzle(kind.name, tuple(r.split()), tuple(s.split())) for r, s in kind.examples]
    if not kind.is_settled_by_clues:
        return found
    clues = builtin.clues()
    return [replace(p, clues=(None, *map(clues.get, p.solution[1:]))) for p in found]


def example(kind: Kind, book: Sequence[Puzzle]) -> Puzzle:
    """One that gives away no puzzle of the book, if there is one."""
    taken = {frozenset(puzzle.solution) for puzzle in book}
    return min(examples(kind), key=lambda each: frozenset(each.solution) in taken)


def working(puzzle: Puzzle, cased: Callable[[str], str], text: Catalogue) -> list[str]:
    """The example's steps in words, and a tip."""
    kind, words = kind_of(puzzle), list(map(cased, puzzle.solution))
    steps = []
    for (before, after), p in zip(pairwise(words), marks_of(puzzle)[1:], strict=True):
        old, new = ("", "") if p is None else (before[p : p + 1], after[p])
        steps.append(text(f"kind.{kind.name}.step", old=old, new=new, word=after))
    return [
        text(f"kind.{kind.name}.working", start=words[0], steps=text.series(steps, "series.and")),
        text(f"kind.{kind.name}.tip"),
    ]
