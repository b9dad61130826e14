"""From options to a request. The command, the API and book.toml all come through here."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from generator.declaration import Form, Option
from generator.difficulty.levels import parse_range, range_text, scores_for
from generator.kinds import DEFAULT_KIND, ROOMIEST_KIND, kind_named
from generator.kinds.kind import STEPS, Kind
from generator.making.request import Request
from generator.messages import SILENT, Message, Named, Reporter, about
from generator.options import OPTIONS, STORED_LISTS, USUAL_LENGTH, Options
from generator.provenance import Entries
from generator.puzzle import as_puzzles
from generator.words.lists import Referee, WordList, as_word, builtin_list, require_listed
from generator.words.sources import STANDARD_INPUT, VOCABULARY, Reading
from models.errors import LadderError
from models.graph import WordGraph

_FEWEST_LINKED = 4
"""The words of the shortest ladder that is made without pins."""


def make_request(options: Options, reporter: Reporter = SILENT) -> Request:
    """Check the options, the cheap ones first, and read the files that they name."""
    typed, options = options, _checked(options)
    reading = Reading(options.encoding, options.column, reporter.say)
    with about("words"):
        vocabulary = reading.open(str(VOCABULARY.usual) if options.words is None else options.words)
    reading, options = reading.beside(vocabulary), _with_pins(options, typed, vocabulary)
    contents = {}
    for name in STORED_LISTS:
        with about(name):
            if (source := getattr(options, name)) is not None and (
                entries := _READERS[OPTIONS[name].form](name, source, reading, vocabulary)
            ):
                contents[name] = entries
    if options.theme is not None and "theme" not in contents:
        raise LadderError(Message("the theme has no words.", about="theme"))
    with about("referee"):
        usual = builtin_list("full") if vocabulary.is_english else vocabulary
        referee = usual if options.referee is None else reading.open(options.referee)

    length = options.length or _length_from(vocabulary, contents.get("theme", ()))
    spent: dict[str, Any] = {name: None for name, option in OPTIONS.items() if option.form.is_read}
    request = Request(
        replace(options, **spent), (length,), vocabulary, Referee(referee, vocabulary), contents
    )
    with about("steps"):
        request = request.but(steps=_steps_for(request.kind, options.steps, length))
    _require_usable_pins(request)
    return request


def choose_seed(seed: int | None) -> int:
    """The seed that was given, or a new one short enough to type."""
    return secrets.randbelow(1_000_000) if seed is None else OPTIONS["seed"].whole("seed", seed)


def _checked(options: Options) -> Options:
    """The options in their one spelling, with those that others imply."""
    values: dict[str, Any] = {}
    for name, option in OPTIONS.items():
        if (value := getattr(options, name)) is not None:
            with about(name):
                values[name] = _SPELLINGS.get(name, lambda same: same)(_as(option, name, value))
    sources = (value for name, value in values.items() if OPTIONS[name].form.is_read)
    if sum(isinstance(each, str) and each == STANDARD_INPUT for each in sources) > 1:
        raise LadderError("only one list can come from standard input.")
    options = Options(**values)
    return replace(
        options,
        length=_pinned_length(options),
        seed=choose_seed(options.seed),
        clues=options.clues or options.clue_file is not None,
    )


def _as(option: Option, name: str, value: Any) -> Any:
    """A value from a program can be of any type."""
    match option.form:
        case Form.WHOLE:
            return option.whole(name, value)
        case Form.WORD:
            return as_word(value)
        case Form.FLAG:
            return bool(value)
        case Form.TEXT:
            return str(value)
    return value


def _difficulty(text: str) -> str:
    scores_for(text)
    return text.strip().lower()


def _steps(text: str) -> str:
    wanted = parse_range(text)
    if not wanted or wanted[0] not in STEPS or wanted[-1] not in STEPS:
        raise LadderError(
            f"steps must be a number from {STEPS[0]} to {STEPS[-1]}, or a range such as 5-8,"
            f" not {text!r}."
        )
    return range_text(wanted)


_SPELLINGS: dict[str, Callable[[Any], Any]] = {
    "kind": lambda name: kind_named(name).name,
    "difficulty": _difficulty,
    "steps": _steps,
}


def _pinned_length(options: Options) -> int | None:
    kind, length = kind_named(options.kind or DEFAULT_KIND.name), options.length
    for name, word in (("start", options.start), ("end", options.end)):
        if not word:
            continue
        with about(name):
            length = length or OPTIONS["length"].whole("length", len(word))
            if len(word) not in ([length] if name == "start" else kind.word_lengths(length)):
                raise LadderError(f"the {name} '{word}' has {len(word)} letters, not {length}.")
    return length


def _with_pins(options: Options, typed: Options, vocabulary: WordList) -> Options:
    """Which letter a capital I stands for depends on the vocabulary."""
    start, end = (word and as_word(word, vocabulary.alphabet) for word in (typed.start, typed.end))
    if start and start == end:
        raise LadderError(Message(f"the start and the end are both '{end}'.", about="end"))
    return replace(options, start=start, end=end)


def _length_from(vocabulary: WordList, theme: Entries) -> int:
    """The usual length, unless a user's list has next to no ladders of it and more of another."""

    def linked(length: int, most: int) -> int:
        ends = (word for (word,) in theme if len(word) == length)
        graph = WordGraph(vocabulary.words(length).union(ends))
        having = zip(filter(graph.neighbours, graph.words), range(most), strict=False)
        return len(list(having))

    if vocabulary.is_builtin or linked(USUAL_LENGTH, _FEWEST_LINKED) == _FEWEST_LINKED:
        return USUAL_LENGTH
    held = {len(word) for word in vocabulary.all_words() if len(word) > 1}
    nearest_first = sorted(held, key=lambda length: (abs(length - USUAL_LENGTH), length))
    return max(nearest_first, key=lambda length: linked(length, 1000), default=USUAL_LENGTH)


def _steps_for(kind: Kind, steps: int | str | None, length: int) -> int | str | None:
    """Steps that only say what the kind says already are dropped."""
    fixed = kind.fixed_steps(length)
    if steps is None or fixed is None:
        return steps
    if fixed not in parse_range(str(steps)):
        cause = f"{kind.name} puzzles of {length} letters have {fixed} steps."
        way_out = Named("kind", ROOMIEST_KIND.name)
        raise LadderError(Message(f"{cause} For {steps} steps use ", way_out, "."))
    return None


def _require_usable_pins(request: Request) -> None:
    for name, word in (("start", request.options.start), ("end", request.options.end)):
        if not word:
            continue
        with about(name):
            require_listed(word, request.referee)
            if word in request.exclude:
                raise LadderError(f"'{word}' is pinned to an end, but it is also excluded.")
            if word in request.blocked:
                cause = f"'{word}' is kept out of puzzles. "
                raise LadderError(Message(cause, Named("allow_offensive"), " lets it in."))


def _read_words(name: str, source: Any, reading: Reading, vocabulary: WordList) -> Entries:
    return tuple((word,) for word in reading.open(source).all_words())


def _read_ladders(name: str, source: Any, reading: Reading, vocabulary: WordList) -> Entries:
    puzzles = as_puzzles(source if isinstance(source, Iterable) else source or (), name)
    return tuple(puzzle.solution for puzzle in puzzles)


def _read_clues(name: str, source: Any, reading: Reading, vocabulary: WordList) -> Entries:
    clues = reading.entries(source, want_clues=True).clues
    if unused := [word for word in clues if word not in vocabulary]:
        lack = f"'{vocabulary.name}' lacks {len(unused):,} of the {len(clues):,} clued words,"
        advice = f" such as '{unused[0]}'. If that is a clue, name the words' column with "
        reading.report(Message(lack, advice, Named("column"), "."))
    return tuple(sorted(clues.items()))


_READERS = {Form.WORDS: _read_words, Form.PUZZLES: _read_ladders, Form.CLUES: _read_clues}
