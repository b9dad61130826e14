"""The public functions. Each turns plain arguments into a call on the private modules."""

import os
from collections.abc import Iterable, Iterator, Sequence

from generator.checking import Verdict, check_puzzle, check_rows, lay_out
from generator.generating import make_puzzles
from generator.header import referee_from
from generator.lists import Reading, Source, as_word, require_listed
from generator.puzzle_file import as_puzzles
from generator.request import make_request
from models.bfs import ShortestLadders
from models.errors import LadderError
from models.graph import WordGraph
from models.ladder import Ladder, Rule, blank_rows
from models.puzzle import Puzzle
from models.search import answers
from wordlists.normalise import normalise


def ladder_length(begin: str, end: str, words: Source = "standard") -> int:
    """The number of words in a shortest ladder, both ends included, or 0 if there is none.

    `begin` need not be in `words`, but `end` must be.
    """
    return _shortest(begin, end, words).length


def shortest_ladders(begin: str, end: str, words: Source = "standard") -> Iterator[Ladder]:
    """Every shortest ladder, sorted, each made only when it is asked for."""
    return iter(_shortest(begin, end, words))


def full_change_ladders(
    start: str, words: Source = "standard", *, end: str | None = None
) -> Iterator[Ladder]:
    """Every ladder from `start` that changes each position exactly once, sorted and lazily."""
    listed = Reading().open(words)
    start, end = as_word(start), None if end is None else as_word(end)
    if end and len(end) != len(start):
        raise LadderError(f"'{start}' and '{end}' have different lengths.")
    for word in filter(None, (start, end)):
        require_listed(word, listed)
    return answers(blank_rows(start, len(start), end), Rule.FULL_CHANGE, listed.graph(len(start)))


def generate(
    *,
    length: int | None = None,
    count: int = 50,
    kind: str = "full-change",
    steps: int | str | None = None,
    difficulty: str = "mixed",
    seed: int | None = None,
    words: Source = "common",
    referee: Source | None = None,
    exclude: Source | None = None,
    theme: Source | None = None,
    start: str | None = None,
    end: str | None = None,
    avoid: Iterable[Puzzle] = (),
    clues: bool = False,
    clue_file: str | os.PathLike[str] | None = None,
    allow_offensive: bool = False,
) -> list[Puzzle]:
    """Puzzles proved to have one answer, easiest first. The options are those of `gen puzzles`."""
    earlier = as_puzzles(avoid or (), "avoid")
    request = make_request(
        Reading(),
        length=length,
        count=count,
        kind=kind,
        steps=steps,
        difficulty=difficulty,
        seed=seed,
        words=words,
        referee=referee,
        exclude=exclude,
        theme=theme,
        start=start,
        end=end,
        avoid=[puzzle.solution for puzzle in earlier],
        clues=clues,
        clue_file=clue_file,
        allow_offensive=allow_offensive,
    )
    return make_puzzles(request)


def check(
    puzzle: Puzzle | Sequence[str] | str, *, kind: str | None = None, referee: Source | None = None
) -> Verdict:
    """Whether a puzzle, or rows as `gen check` takes them, has exactly one answer."""
    if isinstance(puzzle, Puzzle):
        instead = None if referee is None else Reading().open(referee)
        return check_puzzle(puzzle, referee_from(puzzle._header, instead))
    listed = Reading().open("full" if referee is None else referee)
    typed = puzzle.split() if isinstance(puzzle, str) else puzzle
    if not isinstance(typed, Sequence) or not all(isinstance(row, str) for row in typed):
        raise LadderError("check takes one puzzle, or its rows as text.")
    return check_rows(*lay_out(typed, kind, listed), listed)


def _shortest(begin: str, end: str, words: Source) -> ShortestLadders:
    if not isinstance(begin, str) or not isinstance(end, str):
        raise LadderError(f"a ladder's ends are words, not {begin!r} and {end!r}.")
    begin, end = normalise(begin), normalise(end)
    if isinstance(words, str | os.PathLike):
        return ShortestLadders(begin, end, Reading().open(words).graph(len(begin)))
    # The search is as happy with digits or symbols as with letters, so a collection may hold any.
    spelt = (word for word in map(normalise, words) if len(word) == len(begin))
    return ShortestLadders(begin, end, WordGraph(spelt))
