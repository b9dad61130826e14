"""Says whether a puzzle has no answer, one or several, and which givens would leave it one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import log

from generator.header import changed_lists, referee_from
from generator.lists import WordList, as_word, builtin_list
from generator.reader import Reader
from generator.recall import recall_of
from generator.request import require_kind
from generator.rows import as_rows, require_row_count
from generator.stock import kindest_givens
from models.bfs import ShortestLadders
from models.errors import LadderError, Undecided, Unmet
from models.graph import WordGraph
from models.ladder import Ladder, Rows, Rule, blank_rows, distance, is_whole
from models.puzzle import RULES, Puzzle
from models.search import Budget, answers
from models.validator import first_fault
from wordlists import builtin

MOST_SHOWN = 10
SEARCH_LIMIT = 3_000_000


@dataclass(frozen=True)
class Verdict:
    """What a check found."""

    unique: bool | None
    """True only when it is proved that there is exactly one answer; None when undecided."""
    answers: tuple[Ladder, ...]
    """Up to ten, and at least two when there are two."""
    referee: str
    fault: str | None = None
    """What is wrong with a filled ladder, a shown word or a stored solution."""


def lay_out(typed: Sequence[str], kind: str | None, referee: WordList) -> tuple[Rows, Rule]:
    """The rows and rule that typed rows stand for. Two rows are a ladder's two ends."""
    rows = as_rows(typed)
    length = len(rows[0])
    if kind is None:
        kind = "full-change" if len(rows) in (2, length + 1) else "classic"
    require_kind(kind)
    rule = RULES[kind]
    if len(rows) == 2:
        steps = length
        if rule is Rule.CLASSIC:
            if not all(map(is_whole, rows)):
                raise LadderError("give both ends whole, or type a row for every step.")
            steps = max(ShortestLadders(rows[0], rows[1], referee.graph(length)).length - 1, 1)
        rows = blank_rows(rows[0], steps, rows[1])
    require_row_count(rows, rule)
    return rows, rule


def check_rows(rows: Rows, rule: Rule, referee: WordList) -> Verdict:
    """Two valid answers settle it. Anything less is left to CP-SAT, which must then agree."""
    graph = referee.graph(len(rows[0]))
    if fault := _plain_fault(rows, rule, graph):
        return Verdict(False, (), referee.name, fault)
    found: list[Ladder] = []
    is_searched = True
    try:
        found.extend(islice(answers(rows, rule, graph, Budget(SEARCH_LIMIT)), MOST_SHOWN))
    except Undecided:
        is_searched = False
    if len(found) < 2:
        from models.cpsat.solving import find

        try:
            proved = find(rows, rule, graph, most=2)
        except Undecided:
            return Verdict(None, tuple(found), referee.name)
        if is_searched and len(proved) < 2 and proved != found:
            raise Undecided(f"graph search and CP-SAT disagree on {' '.join(rows)}: a bug in gen.")
        found = proved
    if any(first_fault(answer, rule, graph, rows) for answer in found):
        raise Undecided(f"the validator refuses an answer to {' '.join(rows)}: a bug in gen.")
    return Verdict(len(found) == 1, tuple(found), referee.name)


def check_puzzle(puzzle: Puzzle, referee: WordList) -> Verdict:
    """Prove a puzzle again. It is unique only if its one answer is the stored solution."""
    require_kind(puzzle.kind)
    rule = RULES[puzzle.kind]
    rows = as_rows(puzzle.rows)
    verdict = check_rows(rows, rule, referee)
    if fault := first_fault(tuple(map(as_word, puzzle.solution)), rule, referee, rows):
        return Verdict(False, verdict.answers, referee.name, f"wrong solution: {fault}")
    return verdict


def check_set(puzzles: Sequence[Puzzle], referee: WordList | None = None) -> Iterator[Verdict]:
    """A verdict on each puzzle of one file, by the file's own referee unless another is given."""
    referee = referee_from(puzzles[0]._header, referee)
    return (check_puzzle(puzzle, referee) for puzzle in puzzles)


def require_sound(puzzles: Sequence[Puzzle], name: str) -> list[str]:
    """Refuse a file that would print a wrong key. Returns warnings.

    A published set stays printable after a built-in list changes, so then a new rival only warns.
    """
    changed = " and ".join(f"'{each}'" for each in changed_lists(puzzles[0]._header))
    warnings = []
    for number, (puzzle, verdict) in enumerate(zip(puzzles, check_set(puzzles), strict=True), 1):
        if verdict.unique:
            continue
        problem = f"{name}: puzzle {number}: {problem_with(puzzle, verdict)}."
        if verdict.unique is None:
            raise Undecided(problem)
        if not changed or first_fault(puzzle.solution, RULES[puzzle.kind], None, puzzle.rows):
            raise Unmet(f"{problem}\nMend it, or swap it with: gen replace {name} {number}")
        warnings.append(f"Warning: {problem} The list {changed} has changed since it was made.")
    return warnings


def problem_with(puzzle: Puzzle, verdict: Verdict) -> str:
    """Why a stored puzzle did not pass."""
    if verdict.fault:
        return verdict.fault
    if verdict.unique is None:
        return "undecided within the search limit"
    rivals = [" ".join(answer) for answer in verdict.answers if answer != puzzle.solution]
    return f"more than one answer in '{verdict.referee}'; also {', '.join(rivals[:3])}"


def fix(rows: Rows, rule: Rule, referee: WordList, meant: Ladder | None) -> tuple[Rows, Ladder]:
    """The rows with the fewest givens added, and the answer that they leave."""
    from models.cpsat.solving import is_only_answer

    length = len(rows[0])
    graph, common = referee.graph(length), builtin_list("common")
    if not is_whole(rows[0]):
        raise LadderError("--fix needs the first row to be a whole word.")
    if meant is None:
        meant = _most_familiar(rows, rule, graph)
    elif fault := first_fault(meant, rule, graph, rows):
        raise Unmet(f"that solution is not an answer in '{referee.name}': {fault}.")
    known = WordGraph((graph.words & common.words(length)).union(meant))
    fixed = kindest_givens(rows, meant, rule, graph, Reader(known, recall_of(common, length)))
    if not is_only_answer(meant, fixed, rule, graph):
        raise Undecided(f"CP-SAT refuses the givens {' '.join(fixed)}: a bug in gen.")
    return fixed, meant


def _most_familiar(rows: Rows, rule: Rule, referee: WordGraph) -> Ladder:
    length = len(rows[0])
    recall = recall_of(builtin_list("standard"), length)
    shown = set(filter(is_whole, rows))
    polite = referee.words.difference(builtin.blocked())
    for words in (polite & builtin.words("common", length), polite, referee.words):
        found = answers(rows, rule, WordGraph(words | shown), Budget(SEARCH_LIMIT))
        if some := list(islice(found, 5_000)):
            return max(some, key=lambda answer: sum(log(recall(word)) for word in answer))
    raise Unmet("these rows have no answer, so no givens can help.")


def _plain_fault(rows: Rows, rule: Rule, graph: WordGraph) -> str | None:
    """What rules out any answer without a search."""
    is_filled = all(map(is_whole, rows))
    if is_filled and len(rows) > 2:
        fault = first_fault(rows, rule, graph)
        return str(fault) if fault else None
    for row in filter(is_whole, rows):
        if row not in graph:
            return f"'{row}' is not in the word list"
    if is_filled and distance(*rows) != 1:
        return f"no ladder joins '{rows[0]}' and '{rows[1]}'"
    start, end = rows[0], rows[-1]
    if rule is Rule.FULL_CHANGE and is_whole(start + end) and distance(start, end) < len(start):
        return f"'{start}' and '{end}' share a letter in one position, but every one must change"
    return None
