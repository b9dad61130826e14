"""The page on which a set of puzzles is played."""

from collections.abc import Sequence
from typing import Any

from generator.difficulty import LEVELS
from generator.header import referee_from
from generator.instructions import NAMES, how_to_play, kinds_in
from generator.render.web.page import assemble
from models.puzzle import RULES, Puzzle, level_name

_SCRIPTS = (
    *("rules.js", "progress.js", "game.js", "messages.js"),
    *("typing.js", "board.js", "list.js", "main.js"),
)


def play_page(puzzles: Sequence[Puzzle], title: str) -> str:
    """The page for the puzzles of one file."""
    referee = referee_from(puzzles[0]._header)
    lengths = {len(puzzle.rows[0]) for puzzle in puzzles}
    # A published puzzle must stay solvable after a built-in list drops one of its words.
    words = {word for puzzle in puzzles for word in puzzle.solution}
    words.update(*map(referee.words, lengths))
    data = {
        "title": title,
        "referee": referee.name,
        "levels": list(LEVELS),
        "kinds": {
            kind: {"name": NAMES[kind], "instructions": how_to_play(kind, puzzles)}
            for kind in kinds_in(puzzles)
        },
        "puzzles": [_record(puzzle) for puzzle in puzzles],
        "words": " ".join(sorted(words)),
    }
    return assemble("player", _SCRIPTS, title, data)


def _record(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "rule": RULES[puzzle.kind].value,
        "rows": puzzle.rows,
        "solution": puzzle.solution,
        "level": level_name(puzzle) or None,
        "clues": puzzle.clues or (),
    }
