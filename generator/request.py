"""What is asked of the generator. The command, the API and book.toml all come through here."""

import os
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from generator.difficulty import MIXED, parse_range, scores_for
from generator.lists import (
    Reading,
    Referee,
    Source,
    WordList,
    as_word,
    builtin_list,
    require_listed,
)
from models.errors import LadderError
from models.ladder import Ladder
from models.puzzle import KINDS
from wordlists import builtin
from wordlists.normalise import MOST_LETTERS

MOST_PUZZLES = 100_000
STEPS = range(3, 16)
DEFAULT_LENGTH = 4


@dataclass(frozen=True)
class Request:
    """Options that have been checked, with their files read."""

    kind: str
    lengths: tuple[int, ...]
    count: int
    seed: int
    vocabulary: WordList
    referee: Referee
    difficulty: str = MIXED
    steps: range | None = None
    start: str | None = None
    end: str | None = None
    exclude: frozenset[str] = frozenset()
    theme: frozenset[str] = frozenset()
    avoid: tuple[Ladder, ...] = ()
    clues: bool = False
    own_clues: Mapping[str, str] = field(default_factory=dict)
    allow_offensive: bool = False
    rejected: tuple[Ladder, ...] = ()
    """Ladders that an editor swapped out. Even a run of their words is unwelcome."""
    cover_theme: bool = False
    """Use each theme word once before any twice, even if that takes givens."""

    @property
    def pins(self) -> frozenset[str]:
        return frozenset(filter(None, (self.start, self.end)))

    @property
    def blocked(self) -> Mapping[str, str]:
        """English rude words are often plain words elsewhere, so only English is screened."""
        return builtin.blocked() if self.vocabulary.is_english and not self.allow_offensive else {}


def make_request(
    reading: Reading,
    *,
    length: int | None = None,
    count: int = 50,
    kind: str = "full-change",
    steps: int | str | None = None,
    difficulty: str = MIXED,
    seed: int | None = None,
    words: Source | WordList = "common",
    referee: Source | WordList | None = None,
    exclude: Source | None = None,
    theme: Source | None = None,
    start: str | None = None,
    end: str | None = None,
    avoid: Iterable[Ladder] = (),
    clues: bool = False,
    clue_file: str | os.PathLike[str] | None = None,
    allow_offensive: bool = False,
    cover_theme: bool = False,
) -> Request:
    """Check the options of `gen puzzles`, the cheap ones first, and read the files they name."""
    require_kind(kind)
    _require_between("count", count, 1, MOST_PUZZLES)
    difficulty = str(difficulty).strip().lower()
    scores_for(difficulty)
    start, end = (None if word is None else as_word(word) for word in (start, end))
    length = _length(length, start, end)
    step_range = _steps(steps, kind, length or DEFAULT_LENGTH)
    if [words, referee, exclude, theme, clue_file].count("-") > 1:
        raise LadderError("only one list can come from standard input.")

    vocabulary = reading.open(words)
    default = builtin_list("full") if vocabulary.is_english else vocabulary
    excluded, themed = (
        frozenset(() if source is None else reading.open(source).all_words())
        for source in (exclude, theme)
    )
    if theme is not None and not themed:
        raise LadderError("the theme has no words.")
    lengths = (length or DEFAULT_LENGTH,)
    request = Request(
        kind=kind,
        lengths=_theme_lengths(themed) or lengths if cover_theme and not length else lengths,
        count=count,
        seed=choose_seed(seed),
        vocabulary=vocabulary,
        referee=Referee(default if referee is None else reading.open(referee), vocabulary),
        difficulty=difficulty,
        steps=step_range,
        start=start,
        end=end,
        exclude=excluded,
        theme=themed,
        avoid=tuple(avoid),
        clues=clues or clue_file is not None,
        own_clues={} if clue_file is None else _own_clues(reading, clue_file, vocabulary),
        allow_offensive=allow_offensive,
        cover_theme=cover_theme and bool(themed),
    )
    _require_usable_pins(request)
    return request


def choose_seed(seed: int | None) -> int:
    """The seed that was given, or a new one short enough to type."""
    if seed is None:
        return secrets.randbelow(1_000_000)
    _require_between("seed", seed, -(2**63), 2**64)
    return seed


def require_kind(kind: object) -> None:
    if kind not in KINDS:
        raise LadderError(f"{kind!r} is not a kind of puzzle. The kinds are {', '.join(KINDS)}.")


def _require_between(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise LadderError(f"{name} must be a whole number from {least} to {most:,}, not {value!r}.")


def _length(length: int | None, start: str | None, end: str | None) -> int | None:
    for name, word in (("start", start), ("end", end)):
        if word and length is not None and len(word) != length:
            raise LadderError(f"the {name} '{word}' has {len(word)} letters, not {length}.")
        length = len(word) if word else length
    if length is not None:
        _require_between("length", length, 2, MOST_LETTERS)
    if start and start == end:
        raise LadderError(f"the start and the end are both '{start}'.")
    return length


def _own_clues(
    reading: Reading, path: str | os.PathLike[str], vocabulary: WordList
) -> Mapping[str, str]:
    clues = reading.entries(path, want_clues=True).clues
    if unused := [word for word in clues if word not in vocabulary]:
        reading.report(
            f"'{vocabulary.name}' lacks {len(unused):,} of the {len(clues):,} clued words, such as"
            f" '{unused[0]}'. If that is a clue, name the words' column with --column."
        )
    return clues


def _theme_lengths(theme: frozenset[str]) -> tuple[int, ...]:
    return tuple(sorted({len(word) for word in theme if len(word) > 2}))


def _steps(steps: int | str | None, kind: str, length: int) -> range | None:
    if steps is None:
        return None
    wanted = parse_range(str(steps))
    if not wanted or wanted[0] not in STEPS or wanted[-1] not in STEPS:
        raise LadderError(
            f"steps must be a number from {STEPS[0]} to {STEPS[-1]}, or a range such as 5-8,"
            f" not {steps!r}."
        )
    if kind != "classic" and length not in wanted:
        raise LadderError(
            f"{kind} puzzles have one step for each letter. For {steps} steps use --kind classic."
        )
    return wanted if kind == "classic" else None


def _require_usable_pins(request: Request) -> None:
    for word in sorted(request.pins):
        require_listed(word, request.referee)
        if word in request.exclude:
            raise LadderError(f"'{word}' is pinned to an end, but it is also excluded.")
        if word in request.blocked:
            raise LadderError(f"'{word}' is kept out of puzzles. --allow-offensive lets it in.")
