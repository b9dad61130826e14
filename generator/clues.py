"""Which clue goes with which rung."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.header import list_from, own_clues
from generator.lists import WordList
from models.ladder import is_whole
from models.puzzle import Puzzle
from wordlists import builtin


def clues_for(vocabulary: WordList, own: Mapping[str, str]) -> dict[str, str]:
    """The user's clues over the built-in ones, which would mislead in another language."""
    return {**(builtin.clues() if vocabulary.is_english else {}), **own}


def clued(puzzle: Puzzle, clues: Mapping[str, str]) -> Puzzle:
    rungs = zip(puzzle.solution, puzzle.rows, strict=True)
    return replace(puzzle, clues=tuple(None if is_whole(row) else clues.get(w) for w, row in rungs))


def with_clues(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """A stored set with clues for the puzzles that have none. Stored clues are left as edited."""
    header = puzzles[0]._header
    clues = clues_for(list_from(header, "vocabulary"), own_clues(header))
    return [puzzle if puzzle.clues else clued(puzzle, clues) for puzzle in puzzles]
