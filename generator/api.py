"""The public functions. Each turns plain arguments into a call on the private modules."""

import inspect
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, get_type_hints

from generator.declaration import Form, Option, declared
from generator.difficulty.recall import recall_of
from generator.errors import LadderError, Message, Named, Undecided, about, as_keyword, either
from generator.files.locks import locked
from generator.files.puzzle_file import as_json, parse_set, read_set
from generator.files.writer import write_file
from generator.kinds import kind_named
from generator.making.intake import make_request
from generator.making.sets import make_set
from generator.options import Options
from generator.proving.checking import Verdict, check_puzzle, check_rows, lay_out
from generator.proving.reports import RowsReport, grade_stored
from generator.puzzle import Puzzle
from generator.puzzle_set import PuzzleSet, gathered
from generator.reporting import Level, Reporter
from generator.values import read_value, read_values
from generator.words.lists import WordList, as_word, require_listed, two_ends
from generator.words.rows import pasted_rows
from generator.words.sources import DIALECT, Reading, Source, given_words
from models.bfs import ShortestLadders
from models.errors import LimitReached
from models.graph import WordGraph
from models.ladder import Ladder, Rows, Rule, blank_rows
from models.search import answers
from wordlists.builtin import USUAL_REFEREE, USUAL_SEARCHED
from wordlists.dialect import Dialect
from wordlists.normalise import alphabet_of, normalise

if TYPE_CHECKING:
    from models.cpsat.full_change import FullChangeGrid

P = ParamSpec("P")
R = TypeVar("R")

_MODEL_WORK = 300.0
"""In CP-SAT's deterministic time, for a model that a program has added to."""


@contextmanager
def _errors_name_keywords() -> Iterator[None]:
    try:
        yield
    except LimitReached as error:
        raise Undecided(f"{error}.") from None
    except LadderError as error:
        message, error.wording = error.message, as_keyword
        is_named = any(isinstance(part, Named) for part in message.cause)
        if message.option and not is_named:
            error.message = Message(Named(message.option), ": ", message)
        raise


def _with_keywords_of(
    holder: Callable[P, Options],
) -> Callable[[Callable[[Options], R]], Callable[P, R]]:
    """Gives a function of the options their keywords, for type checkers and for `help` alike."""

    def decorate(function: Callable[[Options], R]) -> Callable[P, R]:
        @wraps(function)
        def called(*args: P.args, **keywords: P.kwargs) -> R:
            return function(holder(*args, **keywords))

        hints = get_type_hints(holder, localns={"Puzzle": Puzzle})
        typed = [
            p.replace(annotation=hints[n]) for n, p in inspect.signature(holder).parameters.items()
        ]
        vars(called)["__signature__"] = inspect.signature(function).replace(parameters=typed)
        called.__annotations__ = {**hints, "return": function.__annotations__["return"]}
        return called

    return decorate


class LadderModel:
    """The model that proves full-change puzzles. Add to `model`, and then call `ladders`."""

    def __init__(self, grid: "FullChangeGrid") -> None:
        self._grid = grid
        self.model = grid.model
        self.chosen = grid.chosen
        """chosen[t][word] is true when row t holds that word. A row lacks the words it cannot."""
        self.changes = grid.changes
        """changes[t][p] is true when the step from row t changes position p."""

    @_errors_name_keywords()
    def ladders(self) -> list[Ladder]:
        """Every ladder that the model allows, sorted. With an objective, only the best."""
        from models.cpsat.solving import best_solutions

        if fault := self.model.validate():
            raise LadderError(f"CP-SAT refuses it: {fault[:200]}", option="model")
        return best_solutions(self._grid, _MODEL_WORK)


@_errors_name_keywords()
def neighbours(word: str, words: Source = USUAL_SEARCHED, *, dialect: str = "us") -> list[str]:
    """The words one letter away, sorted. `word` need not be in `words`."""
    graph, (word,) = _graph_for({"word": word}, words, dialect)
    return list(graph.neighbours(word))


@_errors_name_keywords()
def familiarity(word: str, *, dialect: str = "us") -> int:
    """How readily an English word comes to mind: from 15 for a rare one to 100."""
    recall = recall_of(_open(USUAL_SEARCHED, dialect))
    with about("word"):
        return round(100 * recall(as_word(word)))


@_errors_name_keywords()
def ladder_length(
    begin: str, end: str, words: Source = USUAL_SEARCHED, *, dialect: str = "us"
) -> int:
    """The number of words in a shortest ladder, both ends included, or 0 if there is none.

    `begin` need not be in `words`, but `end` must be.
    """
    return _shortest(begin, end, words, dialect).length


@_errors_name_keywords()
def shortest_ladders(
    begin: str, end: str, words: Source = USUAL_SEARCHED, *, dialect: str = "us"
) -> Iterator[Ladder]:
    """Every shortest ladder, sorted, each made only when it is asked for."""
    return iter(_shortest(begin, end, words, dialect))


@_errors_name_keywords()
def full_change_ladders(
    start: str, words: Source = USUAL_SEARCHED, *, end: str | None = None, dialect: str = "us"
) -> Iterator[Ladder]:
    """Every ladder from `start` that changes each position exactly once, sorted and lazily."""
    listed = _open(words, dialect)
    rows = _full_change_rows(start, end, listed)
    return answers(rows, Rule.FULL_CHANGE, listed.graph(len(rows[0])))


@_errors_name_keywords()
def full_change_model(
    start: str, words: Source = USUAL_SEARCHED, *, end: str | None = None, dialect: str = "us"
) -> LadderModel:
    """The CP-SAT model whose solutions are `full_change_ladders`, to add constraints to."""
    from models.cpsat import full_change, layers

    listed = _open(words, dialect)
    rows = _full_change_rows(start, end, listed)
    length = len(rows[0])
    possible = layers.full_change_layers(rows, listed.words(length))
    return LadderModel(full_change.full_change_model(possible, length, is_plain=True))


@_with_keywords_of(Options)
def generate(options: Options) -> list[Puzzle]:
    """Puzzles proved to have one answer, easiest first. The options are those of `gen puzzles`.

    A pair of your own that cannot be made into a puzzle is left out, with a `UserWarning`.
    """
    if isinstance(options.clue_file, Mapping):
        options = replace(options, clue_file=MappingProxyType(options.clue_file))
    said: list[Message] = []
    try:
        with _errors_name_keywords():
            made = make_set(make_request(options), Reporter(lambda level, line: said.append(line)))
    finally:  # if no pair makes a puzzle, these say why
        _warn(said, stacklevel=4)
    return made.as_set().as_list()


@_errors_name_keywords()
def check(
    puzzle: Puzzle | Sequence[str] | str, *, kind: str | None = None, referee: Source | None = None
) -> Verdict:
    """Whether a puzzle, or rows as `gen check` takes them, has one answer, and its grade."""
    with about("kind"):
        kind = None if kind is None else kind_named(kind).name
    with about("referee"):
        named = None if referee is None else Reading().open(referee)
    if isinstance(puzzle, Puzzle):
        made = gathered([puzzle]).provenance
        verdict = check_puzzle(puzzle, made.open_referee(named, puzzle.edition))
        graded = grade_stored(puzzle, verdict, made.vocabulary.open(puzzle.edition))
        return replace(verdict, difficulty=graded)
    listed = named or Reading().open(USUAL_REFEREE)
    with about("puzzle"):
        typed = pasted_rows([puzzle]) if isinstance(puzzle, str) else puzzle
        if not isinstance(typed, Sequence) or not all(isinstance(row, str) for row in typed):
            raise LadderError("check takes one puzzle, or its rows as text.")
        rows, judged_as = lay_out(typed, kind, listed)
    report = RowsReport(rows, judged_as, check_rows(rows, judged_as, listed), listed)
    return replace(report.verdict, difficulty=report.difficulty)


@_errors_name_keywords()
def load_puzzles(path: str | os.PathLike[str]) -> list[Puzzle]:
    """The puzzles in a file. They are read, not proved: `check` does that."""
    _path(path)
    return read_set(path).as_list()


@_errors_name_keywords()
def save_puzzles(puzzles: Iterable[Puzzle], path: str | os.PathLike[str]) -> None:
    """Write a puzzle file, whole or not at all."""
    write_file(_path(path), as_json(_as_set(puzzles, "save_puzzles")))


def make_book(
    puzzles: Iterable[Puzzle] | Iterable[Sequence[Puzzle]],
    path: str | os.PathLike[str],
    **settings: Any,
) -> None:
    """Write the PDF that `gen book` does. Several lists of puzzles make a section each.

    The settings are its flags, such as `title`, `trim`, `cover` and `force`.
    """
    from generator.project.model import Project, Section
    from generator.project.output import write_project
    from generator.project.product import DEFAULT_PRODUCT, products

    book, said = products()[DEFAULT_PRODUCT], list[Message]()
    flags = {**book.output_options, "force": Option(Form.FLAG, None)}
    known = [*declared(book.settings), *book.options_for_saved, *flags]
    typed = {n: os.fspath(v) if isinstance(v, os.PathLike) else v for n, v in settings.items()}

    def among(names: Iterable[str]) -> dict[str, Any]:
        return {name: typed[name] for name in names if typed.get(name) is not None}

    def report(level: Level, message: Message) -> None:
        said.extend([message] * (level is Level.WARNING))

    with _errors_name_keywords():
        for name in sorted(typed.keys() - known):
            raise LadderError(Named(name), " is not a setting. Give ", either(known), ".")
        if (path := _path(path)).suffix.lower() != book.suffix:
            raise LadderError(f"'{path}' should end in {book.suffix}.", option="path")
        given: list[Any] = list(puzzles) if isinstance(puzzles, Iterable) else [puzzles]
        lists = given if given and all(isinstance(each, Sequence) for each in given) else [given]
        options = among(book.options_for_saved)
        sections = tuple(Section(None, options, _as_set(each, "make_book")) for each in lists)
        project = Project(book, among(declared(book.settings)), sections)
        chosen = read_values(typed, flags, Path())
        with locked([path]):
            write_project(project, path, chosen, Reporter(report))
    _warn(said, stacklevel=3)


def _warn(said: Iterable[Message], stacklevel: int) -> None:
    for message in said:
        warnings.warn(message.with_advice(as_keyword), stacklevel=stacklevel)


def _path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise LadderError(Named("path"), f" must be a file's name, not {path!r}.", option="path")
    return Path(path)


def _as_set(puzzles: object, taker: str) -> PuzzleSet:
    given: list[Any] = list(puzzles) if isinstance(puzzles, Iterable) else [None]
    with about("puzzles"):
        if not all(isinstance(puzzle, Puzzle) for puzzle in given):
            raise LadderError(f"{taker} takes a list of puzzles, such as load_puzzles returns.")
        stored = gathered(given)
        parse_set(as_json(stored))  # puzzles put together by a program must open again
    return replace(stored, source="puzzles")


def _open(words: Source, dialect: str) -> WordList:
    reading = Reading(dialect=Dialect(read_value("dialect", DIALECT, dialect)))
    with about("words"):
        return reading.open(words)


def _full_change_rows(start: str, end: str | None, listed: WordList) -> Rows:
    with about("start"):
        require_listed(start := as_word(start, listed.alphabet), listed)
    if end is not None:
        with about("end"):
            require_listed(end := two_ends(start, end, listed.alphabet)[1], listed)
    return blank_rows(start, len(start), end)


def _shortest(begin: str, end: str, words: Source, dialect: str) -> ShortestLadders:
    graph, (begin, end) = _graph_for({"begin": begin, "end": end}, words, dialect)
    return ShortestLadders(begin, end, graph)


def _graph_for(
    typed: Mapping[str, str], words: Source, dialect: str
) -> tuple[WordGraph, list[str]]:
    """The graph at the length of the first of some arguments, and those in its spelling."""
    for name in (name for name in typed if not isinstance(typed[name], str)):
        raise LadderError(Named(name), f" must be a word, not {typed[name]!r}.", option=name)
    if isinstance(words, str | os.PathLike):
        listed = _open(words, dialect)
        spelt = [normalise(word, listed.alphabet) for word in typed.values()]
        return listed.graph(len(spelt[0])), spelt
    read_value("dialect", DIALECT, dialect)
    # The search is as happy with digits or symbols as with letters, so a collection may hold any.
    with about("words"):
        alphabet = alphabet_of(given := given_words(words))
    spelt = [normalise(word, alphabet) for word in typed.values()]
    every = (normalise(word, alphabet) for word in given)
    return WordGraph(word for word in every if len(word) == len(spelt[0])), spelt
