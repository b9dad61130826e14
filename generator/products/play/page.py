"""The page on which a set of puzzles is played."""

import re
from typing import Any

from generator.difficulty.levels import LEVELS, STARS
from generator.errors import LadderError
from generator.products.play.sound_example import sound_example
from generator.products.play.words import boxed, word_data
from generator.proving.gate import ProvedSet
from generator.puzzle import (
    Puzzle,
    boxes_of,
    is_fully_clued,
    kind_of,
    kinds_in,
    level_name,
    marks_of,
    moves_of,
    shown_boxes,
    sticking_row,
)
from generator.web.page import Parts, assemble, untranslated
from generator.wording import Catalogue
from generator.wording.examples import example_for, has_own_example, working
from generator.wording.instructions import (
    caveat,
    how_to_play,
    kind_name,
    loose_clues,
    prompts,
    row_clues,
    secret_clue,
    shown_stars,
    shown_title,
)
from generator.wording.stored import translated
from generator.words.phonics import silent_e
from wordlists.normalise import Alphabet, capitals

_PARTS = Parts(
    "products/play/player",
    scripts=(
        *("rules.js", "lexicon.js", "progress.js", "game.js", "chain.js", "messages.js"),
        *("typing.js", "fitting.js", "cursor.js", "board.js", "example.js", "clues.js"),
        *("secret.js", "calendar.js", "streak.js", "list.js", "daily.js", "clipboard.js"),
        *("share.js", "transfer.js", "transfer_panel.js", "main.js"),
    ),
    tables=("play", "level", "label"),
)


class _Phrases(dict[str, int]):
    """Numbers each text as it is first asked for, so that the page holds it once."""

    def __missing__(self, phrase: str) -> int:
        return self.setdefault(phrase, len(self))


def play_page(proved: ProvedSet, title: str, text: Catalogue) -> str:
    """The page for the puzzles of one set."""
    puzzles, made = translated(proved, _marking(text)).puzzles, proved.provenance
    if unplayable := [kind.name for kind in kinds_in(puzzles) if not kind.play_rule]:
        raise LadderError(f"{unplayable[0]} puzzles cannot be played in a browser.")
    referee, phrases = made.open_referee(), _Phrases()
    samples = {_guide_name(puzzle): puzzle for puzzle in puzzles}
    has_stars = any(map(shown_stars, puzzles))
    data = {
        "title": title,
        "referee": referee.name,
        "levels": list(LEVELS),
        "mostStars": max(STARS),
        "kinds": {name: _guide(each, proved, text) for name, each in samples.items()},
        "puzzles": [_record(puzzle, phrases, text, has_stars) for puzzle in puzzles],
        "phrases": list(phrases),
        **word_data(puzzles, made),
    }
    is_builtin = any(record.has_builtin_words for record in (made.vocabulary, made.referee))
    return assemble(
        _PARTS, title, data, text, alphabet=referee.alphabet, has_builtin_words=is_builtin
    )


def _guide_name(puzzle: Puzzle) -> str:
    return f"{puzzle.kind} of sounds" if puzzle.graphemes else puzzle.kind


def _guide(sample: Puzzle, proved: ProvedSet, text: Catalogue) -> dict[str, Any]:
    """The name and worked example for puzzles like this one."""
    kind, puzzles, made = kind_of(sample), proved.puzzles, proved.provenance
    worked = (
        sound_example(kind, made, puzzles)
        if sample.graphemes
        else example_for(kind, made, puzzles, text)
    )
    alphabet = made.alphabet if has_own_example(made, text) else Alphabet.GENERAL
    return {
        "name": kind_name(kind, text),
        "example": worked
        and {
            **_ladder(worked),
            "marks": marks_of(worked),
            "prompts": prompts(worked, text),
            "working": working(worked, lambda word: capitals(word, alphabet), _marking(text)),
            "isTurkic": alphabet is Alphabet.TURKIC,
        },
    }


def _marking(text: Catalogue) -> Catalogue:
    """The catalogue, with the places where a kind's sentences take a puzzle's letters marked."""
    letters = re.compile(r"\{(start|old|new|word|letters)\}")
    marked = {
        key: letters.sub(untranslated(r"\g<0>"), entry)
        for key, entry in text.entries.items()
        if key.startswith("kind.") and isinstance(entry, str)
    }
    return Catalogue({**text.entries, **marked})


def _ladder(puzzle: Puzzle) -> dict[str, Any]:
    ladder: dict[str, Any] = {
        "rows": [boxed([box or "." for box in row]) for row in shown_boxes(puzzle)],
        "solution": list(map(boxed, boxes_of(puzzle))),
        "clues": row_clues(puzzle),
    }
    if puzzle.graphemes:
        ladder["silentEs"] = list(map(silent_e, puzzle.graphemes))
    return ladder


def _record(puzzle: Puzzle, phrases: _Phrases, text: Catalogue, has_stars: bool) -> dict[str, Any]:
    kind, moves, loose = kind_of(puzzle), moves_of(puzzle), loose_clues(puzzle)
    optional = {
        "level": level_name(puzzle),
        "stars": shown_stars(puzzle),
        "title": shown_title(puzzle),
        "solvedTitle": puzzle.title != shown_title(puzzle) and puzzle.title,
        "date": puzzle.date,
        "caveat": caveat(puzzle, text),
        "secret": puzzle.secret
        and {
            "clue": secret_clue(puzzle) or text("label.secret"),
            "lengths": list(map(len, puzzle.secret.words)),
            "boxes": puzzle.secret.boxes,
        },
        "isFinale": puzzle.finale,
        "stickingRow": sticking_row(puzzle),
        "moves": moves,
        "prompts": moves and [phrases[prompt] for prompt in prompts(puzzle, text)],
        # Which rows have a shuffled clue is not told, unless all of them do.
        "looseClues": loose,
        "isFullyClued": bool(loose) and is_fully_clued(puzzle),
    }
    return {
        "id": puzzle.id,
        "kind": _guide_name(puzzle),
        "rule": kind.play_rule,
        "instructions": phrases[how_to_play(kind, [puzzle], text, has_stars)],
        **_ladder(puzzle),
        **{key: value for key, value in optional.items() if value},
    }
