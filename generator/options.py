"""The options of a set of puzzles. Each is declared here and nowhere else."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from generator.declaration import Form, Option, declared
from generator.difficulty.levels import MIXED
from generator.kinds import DEFAULT_KIND, KINDS
from generator.words.sources import COLUMN, ENCODING, VOCABULARY, Source
from wordlists.normalise import MOST_LETTERS

if TYPE_CHECKING:
    from generator.puzzle import Puzzle

USUAL_LENGTH = 4
USUAL_COUNT = 50


@dataclass(frozen=True, kw_only=True)
class Options:
    """What was asked for. None means not given, since a default may depend on other options."""

    kind: Annotated[
        str | None,
        Option(
            Form.CHOICE,
            "The kind of puzzle.",
            usual=DEFAULT_KIND.name,
            choices=KINDS,
            is_stored=True,
        ),
    ] = None
    length: Annotated[
        int | None,
        Option(
            Form.WHOLE,
            "Letters in each word.",
            usual=USUAL_LENGTH,
            bounds=(2, MOST_LETTERS),
            is_stored=True,
        ),
    ] = None
    count: Annotated[
        int | None,
        Option(Form.WHOLE, "How many puzzles.", usual=USUAL_COUNT, bounds=(1, 100_000)),
    ] = None
    difficulty: Annotated[
        str | None,
        Option(
            Form.TEXT,
            "easy, medium, hard, expert, mixed, or scores such as 40-60.",
            "LEVEL",
            usual=MIXED,
            is_stored=True,
            narrows=True,
        ),
    ] = None
    steps: Annotated[
        int | str | None,
        Option(
            Form.TEXT,
            "For classic: 3 to 15, or a range such as 5-8.",
            "N",
            is_stored=True,
            narrows=True,
        ),
    ] = None
    seed: Annotated[
        int | None,
        Option(
            Form.WHOLE, "Repeats a set. Drawn and reported if absent.", bounds=(-(2**63), 2**64)
        ),
    ] = None
    words: Annotated[Source | None, VOCABULARY] = None
    referee: Annotated[
        Source | None, Option(Form.LIST, "Where rivals are sought.", "LIST", usual="full")
    ] = None
    exclude: Annotated[
        Source | None,
        Option(Form.WORDS, "Words to keep out of answers.", "FILE", is_stored=True, narrows=True),
    ] = None
    theme: Annotated[
        Source | None,
        Option(
            Form.WORDS, "Each ladder gets one of these words.", "FILE", is_stored=True, narrows=True
        ),
    ] = None
    start: Annotated[
        str | None,
        Option(
            Form.WORD, "Start every ladder with this word.", "WORD", is_stored=True, narrows=True
        ),
    ] = None
    end: Annotated[
        str | None,
        Option(Form.WORD, "End every ladder with this word.", "WORD", is_stored=True, narrows=True),
    ] = None
    avoid: Annotated[
        Iterable["Puzzle"] | None,
        Option(
            Form.PUZZLES,
            "Repeat none of its ladders.",
            "PUZZLES.json",
            is_stored=True,
            narrows=True,
        ),
    ] = None
    clues: Annotated[
        bool | None,
        Option(
            Form.FLAG,
            "Give each blank rung a clue.",
            is_negatable=True,
            is_stored=True,
            narrows=True,
        ),
    ] = None
    clue_file: Annotated[
        str | os.PathLike[str] | None,
        Option(Form.CLUES, "Your own clues: word, then clue.", "FILE", is_stored=True),
    ] = None
    allow_offensive: Annotated[
        bool | None, Option(Form.FLAG, "Do not screen out rude words.", is_stored=True)
    ] = None
    encoding: Annotated[str | None, ENCODING] = None
    column: Annotated[str | None, COLUMN] = None


OPTIONS = declared(Options)

STORED_VALUES = [n for n, option in OPTIONS.items() if option.is_stored and not option.form.is_read]
STORED_LISTS = [n for n, option in OPTIONS.items() if option.is_stored and option.form.is_read]
"""The options that name files. A set keeps what the files held, not their names."""
