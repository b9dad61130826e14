"""What a solver is told of a puzzle and its kind, in the terminal, on paper and in the browser."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from random import Random

from generator.kinds.kind import Kind
from generator.puzzle import (
    Puzzle,
    has_clues,
    kind_of,
    kinds_in,
    level_name,
    moves_of,
    pieces_of,
    sought_words,
)
from generator.wording import Catalogue
from generator.words.phonics import has_affix_box, silent_e
from generator.words.screening import with_gaps
from models.chain import Piece
from models.ladder import count_givens
from wordlists.phonics import shown


def kind_name(kind: Kind, text: Catalogue) -> str:
    return text(f"kind.{kind.name}.name")


def shown_stars(puzzle: Puzzle) -> int | None:
    """A puzzle's stars, if a page gives those and not its level."""
    graded = puzzle.difficulty
    return graded.stars if graded and graded.shows_stars else None


def grade_label(puzzle: Puzzle, text: Catalogue) -> str:
    """A puzzle's stars or level, in words. Empty for one that was never graded."""
    if stars := shown_stars(puzzle):
        return text("label.stars", count=stars)
    level = level_name(puzzle)
    return level and text(f"level.{level}")


def shown_title(puzzle: Puzzle) -> str:
    """A puzzle's title, with a gap for any word that the solver has to find."""
    return with_gaps(puzzle.title or "", sought_words(puzzle))


def secret_clue(puzzle: Puzzle) -> str:
    """The clue for a puzzle's secret, if it has both."""
    return with_gaps((puzzle.secret and puzzle.secret.clue) or "", sought_words(puzzle))


def shown_clues(puzzle: Puzzle) -> list[str | None]:
    """The clue for each row, with a gap for any word that the solver has to find."""
    hidden = sought_words(puzzle)
    return [clue and with_gaps(clue, hidden) for clue in puzzle.clues or [None] * len(puzzle.rows)]


def caveat(puzzle: Puzzle, text: Catalogue) -> str:
    """What a puzzle must say of itself, where its kind's rule would suggest one answer."""
    is_unusual = puzzle.settled_by and not kind_of(puzzle).is_settled_by_clues
    return text("label.clues_decide") if is_unusual else ""


def prompts(puzzle: Puzzle, text: Catalogue) -> list[str]:
    """For each row, the move that leads to it; "" where the solver is not told."""
    moves = moves_of(puzzle) or [None] * len(puzzle.rows)
    if puzzle.graphemes:
        found = [""]
        has_e = [silent_e(boxes) is not None for boxes in puzzle.graphemes]
        for move, (had, has) in zip(moves[1:], pairwise(has_e), strict=True):
            is_the_e = had != has and move != "change"
            found.append(text(f"phonics.prompt.{move}_e" if is_the_e else f"phonics.prompt.{move}"))
        return found
    found = []
    for move, piece, above in zip_longest(moves, pieces_of(puzzle), ("", *puzzle.solution[:-1])):
        if piece:
            found.append(_piece_prompt(piece, above, text))
        else:
            found.append(text(f"kind.{puzzle.kind}.prompt.{move}") if move else "")
    return found


def _piece_prompt(piece: Piece, above: str, text: Catalogue) -> str:
    """Say how many letters move, and where. Naming them would give a word away."""
    old, new = len(piece.old), len(piece.new)
    where = "start" if not piece.place else "end" if piece.place + old == len(above) else "middle"
    key = "add" if not old else "drop" if not new else "change" if old == new else "swap"
    return text(f"piece.{key}", count=old or new, new=new, place=text(f"piece.{where}"))


def focus_line(spellings: Sequence[str], text: Catalogue) -> str:
    """What a phonics sheet practises. A rule or a group has a name in each language."""
    names = text.table("phonics.named")
    named = (str(names.get(each.replace("-", "_"), shown(each))) for each in spellings)
    return text("phonics.focus", spellings=text("series.between").join(named)) if spellings else ""


def row_clues(puzzle: Puzzle) -> Sequence[str | None]:
    """The clue that stands beside each row."""
    return [None] * len(puzzle.rows) if puzzle.shuffle_clues else shown_clues(puzzle)


def clue_order(puzzle: Puzzle) -> list[int]:
    """For shuffled clues, the row of each as printed: the same every time, and never in order."""
    rows = [row for row, clue in enumerate(puzzle.clues or ()) if clue and puzzle.shuffle_clues]
    if not rows:
        return []
    rng = Random(puzzle.id)
    for _ in range(20):
        order = rng.sample(rows, len(rows))
        in_place = sum(row == usual for row, usual in zip(order, rows, strict=True))
        if 2 * in_place < len(rows):
            return order
    return rows[::-1]


def loose_clues(puzzle: Puzzle) -> list[str]:
    """Shuffled clues, as printed."""
    clues = shown_clues(puzzle) if puzzle.shuffle_clues else []
    return [str(clues[row]) for row in clue_order(puzzle)]


def how_to_play(
    kind: Kind, puzzles: Sequence[Puzzle], text: Catalogue, is_beside_stars: bool = False
) -> str:
    """A kind's rule, and a word on whatever else these puzzles have."""
    own = [puzzle for puzzle in puzzles if kind_of(puzzle) is kind]
    has_row_clues = any(any(row_clues(puzzle)) for puzzle in own)
    notes = {
        f"kind.{kind.name}.rule": not own or not all(puzzle.graphemes for puzzle in own),
        "phonics.rule": any(puzzle.graphemes for puzzle in own),
        "phonics.affixes": _has_affix_boxes(own),
        "piece.rule": any(any(pieces_of(puzzle)) for puzzle in own),
        "rules.givens": any(count_givens(puzzle.rows) for puzzle in own),
        "rules.some_shuffled" if has_row_clues else "rules.shuffled": any(map(clue_order, own)),
        "rules.secret": any(puzzle.secret for puzzle in own),
        "rules.finale": any(puzzle.finale and puzzle.title for puzzle in own),
        "rules.clues_decide": any(caveat(puzzle, text) for puzzle in own),
    }
    told = [text(key) for key in notes if notes[key]]
    levels = [grade_label(each, text) for each in own if each.difficulty and not shown_stars(each)]
    if levels and (is_beside_stars or any(map(shown_stars, puzzles))):
        told.append(text("rules.levels", level=levels[0]))
    return " ".join(told)


def _has_affix_boxes(puzzles: Sequence[Puzzle]) -> bool:
    return any(has_affix_box(word) for each in puzzles if each.graphemes for word in each.solution)


def for_dictation(puzzles: Sequence[Puzzle], text: Catalogue, has_boxes: bool) -> str:
    """What pupils are told on a sheet whose words the teacher reads aloud."""
    notes = {
        "phonics.dictation": True,
        "phonics.for_pupils": has_boxes,
        "phonics.affixes": has_boxes and _has_affix_boxes(puzzles),
    }
    return " ".join(text(key) for key in notes if notes[key])


def for_pupils(puzzles: Sequence[Puzzle], text: Catalogue, has_prompts: bool = True) -> str:
    """The rules in words that an eight-year-old reads. A limit is told only if all keep to it."""
    kinds = [text.table(f"kind.{kind.name}") for kind in kinds_in(puzzles)]
    told = (kind.get("without_prompts") if not has_prompts else None for kind in kinds)
    lines = list(dict.fromkeys(t or k["for_pupils"] for t, k in zip(told, kinds, strict=True)))
    is_shuffled = any(map(clue_order, puzzles))
    is_settled = any(puzzle.settled_by for puzzle in puzzles)
    clues = (clue for puzzle in puzzles for clue in puzzle.clues or () if clue)
    notes = {
        "phonics.for_pupils": any(puzzle.graphemes for puzzle in puzzles),
        "phonics.affixes": _has_affix_boxes(puzzles),
        "sheet.shuffled": is_shuffled,
        "sheet.clues_decide": is_settled and not is_shuffled,
        "sheet.clues": any(map(has_clues, puzzles)) and not (is_shuffled or is_settled),
        "sheet.secret": any(puzzle.secret for puzzle in puzzles),
        "sheet.finale": any(puzzle.finale and puzzle.title for puzzle in puzzles),
        "sheet.brackets": any("] + " in clue or " + [" in clue for clue in clues),
    }
    lines += [text(key) for key in notes if notes[key]]
    limits = [kind.get("limit_for_pupils") for kind in kinds]
    if limits[0] and limits.count(limits[0]) == len(limits):
        lines.append(limits[0])
    return " ".join(map(str, lines))
