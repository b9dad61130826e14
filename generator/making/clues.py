"""Which clue goes with which rung."""

from collections.abc import Mapping
from dataclasses import replace

from generator.provenance import Entries
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.words.lists import WordList
from models.ladder import is_whole
from wordlists import builtin


def clues_for(vocabulary: WordList, contents: Mapping[str, Entries]) -> dict[str, str]:
    """The user's clues over the built-in ones, which would mislead in another language."""
    own = {entry[0]: entry[1] for entry in contents.get("clue_file", ())}
    return {**(builtin.clues() if vocabulary.is_english else {}), **own}


def clued(puzzle: Puzzle, clues: Mapping[str, str]) -> Puzzle:
    rungs = zip(puzzle.solution, puzzle.rows, strict=True)
    return replace(puzzle, clues=tuple(None if is_whole(row) else clues.get(w) for w, row in rungs))


def with_clues(stored: ProvedSet) -> ProvedSet:
    """A stored set with clues for the puzzles that have none. Stored clues are left as edited."""
    clues = clues_for(stored.provenance.vocabulary.open(), stored.provenance.contents)
    return stored.with_puzzles(p if p.clues else clued(p, clues) for p in stored.puzzles)
