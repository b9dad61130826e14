"""The page on which a set of puzzles is played."""

from collections.abc import Sequence
from typing import Any

from generator.difficulty.levels import LEVELS
from generator.kinds.kind import Kind
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, kind_of, kinds_in, level_name
from generator.render.examples import example, working
from generator.render.instructions import how_to_play, kind_name
from generator.render.web.page import Parts, assemble
from generator.render.wording import Catalogue
from models.errors import LadderError
from wordlists.normalise import capitals

_PARTS = Parts(
    "player",
    scripts=(
        *("rules.js", "progress.js", "game.js", "messages.js", "typing.js"),
        *("pen.js", "board.js", "example.js", "list.js", "main.js"),
    ),
    tables=("play", "level"),
)


def play_page(proved: ProvedSet, title: str, text: Catalogue) -> str:
    """The page for the puzzles of one file."""
    puzzles, made = proved.puzzles, proved.provenance
    if unplayable := [kind.name for kind in kinds_in(puzzles) if not kind.play_rule]:
        raise LadderError(f"{unplayable[0]} puzzles cannot be played in a browser.")
    referee = made.open_referee()
    # A published puzzle must stay solvable after a built-in list drops one of its words.
    words = {word for puzzle in puzzles for word in puzzle.solution}
    words.update(*map(referee.words, set(map(len, words))))
    data = {
        "title": title,
        "referee": referee.name,
        "levels": list(LEVELS),
        "kinds": {kind.name: _kind(kind, puzzles, text) for kind in kinds_in(puzzles)},
        "puzzles": [_record(puzzle) for puzzle in puzzles],
        "words": " ".join(sorted(words)),
    }
    is_builtin = any(record.has_builtin_words for record in (made.vocabulary, made.referee))
    return assemble(
        _PARTS, title, data, text, alphabet=referee.alphabet, has_builtin_words=is_builtin
    )


def _kind(kind: Kind, puzzles: Sequence[Puzzle], text: Catalogue) -> dict[str, Any]:
    worked = example(kind, puzzles)
    return {
        "name": kind_name(kind, text),
        "instructions": how_to_play(kind, puzzles, text),
        "example": {
            "rows": worked.rows,
            "solution": worked.solution,
            "working": working(worked, capitals, text),
        },
    }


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
