"""Translates the built-in English that a puzzle file stores."""

import re
from dataclasses import replace

from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, kind_of
from generator.wording.catalogue import Catalogue


def translated(proved: ProvedSet, text: Catalogue) -> ProvedSet:
    """Translate a set for a renderer. Its file keeps the English, to suit any language."""
    puzzles = tuple(_translated(puzzle, text) for puzzle in proved.puzzles)
    return proved if puzzles == proved.puzzles else proved.with_puzzles(puzzles)


def _translated(puzzle: Puzzle, text: Catalogue) -> Puzzle:
    """Translate each clue that jumbles a word's letters, the only sort that gen words itself."""
    if not puzzle.clues or not (stored := kind_of(puzzle).wording.get("scramble")):
        return puzzle
    pattern = "(.+)".join(map(re.escape, stored.split("{letters}")))

    def worded(clue: str | None) -> str | None:
        match = re.fullmatch(pattern, clue or "")
        return text(f"kind.{puzzle.kind}.scramble", letters=match[1]) if match else clue

    return replace(puzzle, clues=tuple(map(worded, puzzle.clues)))
