"""A set of puzzles as text or CSV."""

import csv
import io
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from generator.header import is_rarity_judged, list_name
from generator.instructions import NAMES, how_to_play, kinds_in
from models.ladder import BLANK, is_whole
from models.puzzle import Puzzle, level_name
from wordlists.normalise import capitals

WIDTH = 79
RARITY_NOT_JUDGED = "Rarity was not judged, since the word list has no frequencies."


def as_text(puzzles: Sequence[Puzzle]) -> str:
    """The rules, the puzzles side by side, and then the answers."""
    header = puzzles[0]._header
    notes = [f"{NAMES[kind]}. {how_to_play(kind, puzzles)}" for kind in kinds_in(puzzles)]
    notes.append(f"Each puzzle has exactly one answer in '{list_name(header, 'referee')}'.")
    if not is_rarity_judged(header):
        notes.append(RARITY_NOT_JUDGED)
    lines = [textwrap.fill(note, WIDTH) for note in notes]

    blocks = [list(_block(number, puzzle)) for number, puzzle in enumerate(puzzles, 1)]
    width = max(len(line) for block in blocks for line in block) + 4
    across = max(1, min(5, (WIDTH + 4) // width))
    for first in range(0, len(blocks), across):
        lines.append("")
        for cells in zip_longest(*blocks[first : first + across], fillvalue=""):
            lines.append("".join(cell.ljust(width) for cell in cells).rstrip())

    digits = len(str(len(puzzles)))
    lines += ["", "", "Answers", ""]
    lines += [f"{n:>{digits}}. {' '.join(p.solution)}" for n, p in enumerate(puzzles, 1)]
    return "\n".join(lines) + "\n"


def as_csv(puzzles: Sequence[Puzzle]) -> str:
    """A row for each puzzle. `clue_2` is the clue for its second row, and so on."""
    most = max(len(puzzle.clues or ()) for puzzle in puzzles)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    names = ["number", "id", "kind", "level", "score", "start", "end", "steps", "rows", "solution"]
    writer.writerow(names + [f"clue_{row}" for row in range(2, most + 1)])
    for number, puzzle in enumerate(puzzles, 1):
        graded, rows, clues = puzzle.difficulty, puzzle.rows, puzzle.clues or ()
        cells = [
            *(number, puzzle.id, puzzle.kind),
            *((graded.level, graded.score) if graded else ("", "")),
            *(rows[0], rows[-1] if is_whole(rows[-1]) else "", len(rows) - 1),
            *(" ".join(rows), " ".join(puzzle.solution)),
        ]
        padded = [*clues, *[None] * (most - len(clues))]
        writer.writerow(cells + [_inert(clue or "") for clue in padded[1:]])
    return text.getvalue()


def _block(number: int, puzzle: Puzzle) -> Iterator[str]:
    yield f"{number}. {level_name(puzzle)}"
    for row, clue in zip_longest(puzzle.rows, puzzle.clues or ()):
        yield " ".join(capitals(row).replace(BLANK, "_")) + (f"  {clue}" if clue else "")


def _inert(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
