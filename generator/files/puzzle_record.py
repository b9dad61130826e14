"""One puzzle, as a puzzle file holds it."""

from typing import Any

from generator.difficulty.levels import LEVELS, level_of
from generator.difficulty.score import Difficulty
from generator.files.fields import Field
from generator.kinds import KINDS
from generator.puzzle import Puzzle
from generator.words.rows import as_rows
from models.ladder import Ladder

_KEYS = ("id", "kind", "rows", "solution", "difficulty", "clues", "shorter", "replaces")
_DIFFICULTY_KEYS = ("score", "level", "why")


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    unknown = dict(puzzle._unknown)
    beside_score = unknown.pop("difficulty", {})
    graded = puzzle.difficulty
    known = {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "rows": puzzle.rows,
        "solution": puzzle.solution,
        "difficulty": graded and {**difficulty_record(graded), **beside_score},
        "clues": puzzle.clues,
        "shorter": puzzle.shorter,
        "replaces": puzzle.replaces or None,
    }
    return {**{key: value for key, value in known.items() if value is not None}, **unknown}


def difficulty_record(graded: Difficulty) -> dict[str, Any]:
    why = {"why": dict(graded.why)} if graded.why else {}
    return {"score": graded.score, "level": graded.level, **why}


def puzzle_from(record: Field) -> Puzzle:
    kind = KINDS[record["kind"].choice(KINDS)]
    typed = [row.text() for row in record["rows"].items("row")]
    with record["rows"].blamed():
        rows = as_rows(typed)
        kind.require_shape(rows)
    clues, graded = record.get("clues"), record.get("difficulty")
    for each in filter(None, (record["solution"], clues)):
        if len(each.items()) != len(rows):
            raise each.error(f"has {len(each.items())} entries for {len(rows)} rows")
    shorter, replaced = record.get("shorter"), record.get("replaces")
    unknown = record.others(_KEYS)
    if graded and (beside_score := graded.others(_DIFFICULTY_KEYS)):
        unknown["difficulty"] = beside_score
    return Puzzle(
        kind.name,
        rows,
        _solution(record["solution"], rows),
        _difficulty(graded) if graded else None,
        tuple(map(_clue, clues.items("row"))) if clues else None,
        shorter.ladder() if shorter else None,
        replaces=tuple(item.ladder() for item in replaced.items("ladder")) if replaced else (),
        _unknown=unknown,
    )


def _solution(field: Field, rows: Ladder) -> Ladder:
    words = field.ladder()
    for word, row in zip(words, rows, strict=True):
        if len(word) != len(row):
            raise field.error(f"has '{word}', which is not {len(row)} letters long")
    return words


def _clue(field: Field) -> str | None:
    return None if field.value is None else field.text()


def _difficulty(field: Field) -> Difficulty:
    score = field["score"].whole(0, 100)
    level, why = field.get("level"), field.get("why")
    return Difficulty(
        score, level.choice(LEVELS) if level else level_of(score), why.table() if why else {}
    )
