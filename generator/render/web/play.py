"""The page on which a set of puzzles is played."""

from typing import Any

from generator.difficulty.levels import LEVELS
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, kind_of, kinds_in, level_name
from generator.render.instructions import how_to_play, kind_name
from generator.render.web.page import assemble
from generator.render.wording import Catalogue
from models.errors import LadderError

_SCRIPTS = (
    *("rules.js", "progress.js", "game.js", "messages.js"),
    *("typing.js", "board.js", "list.js", "main.js"),
)


def play_page(proved: ProvedSet, title: str, text: Catalogue) -> str:
    """The page for the puzzles of one file."""
    puzzles, referee = proved.puzzles, proved.provenance.open_referee()
    if unplayable := [kind.name for kind in kinds_in(puzzles) if not kind.play_rule]:
        raise LadderError(f"{unplayable[0]} puzzles cannot be played in a browser.")
    lengths = {len(row) for puzzle in puzzles for row in puzzle.rows}
    # A published puzzle must stay solvable after a built-in list drops one of its words.
    words = {word for puzzle in puzzles for word in puzzle.solution}
    words.update(*map(referee.words, lengths))
    data = {
        "title": title,
        "referee": referee.name,
        "levels": list(LEVELS),
        "kinds": {
            kind.name: {
                "name": kind_name(kind, text),
                "instructions": how_to_play(kind, puzzles, text),
            }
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
        "rule": kind_of(puzzle).play_rule,
        "rows": puzzle.rows,
        "solution": puzzle.solution,
        "level": level_name(puzzle) or None,
        "clues": puzzle.clues or (),
    }
