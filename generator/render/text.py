"""A set of puzzles as text or CSV."""

import csv
import io
import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from generator.proving.gate import Claim, ProvedSet
from generator.puzzle import Puzzle, kinds_in
from generator.render.instructions import how_to_play, kind_name, level_label
from generator.render.wording import Catalogue
from models.ladder import BLANK, is_whole
from wordlists.normalise import Alphabet, capitals

WIDTH = 79


def as_text(proved: ProvedSet, text: Catalogue) -> str:
    """The rules, the puzzles side by side, and then the answers."""
    puzzles = proved.puzzles
    notes = [
        text("text.rule", name=kind_name(kind, text), rule=how_to_play(kind, puzzles, text))
        for kind in kinds_in(puzzles)
    ]
    if proved.claim is Claim.ONE_ANSWER:
        notes.append(text("text.one_answer", referee=proved.provenance.referee.name))
    if not proved.provenance.is_rarity_judged:
        notes.append(text("text.rarity_not_judged"))
    lines = [textwrap.fill(note, WIDTH) for note in notes]

    alphabet = proved.provenance.alphabet
    blocks = [list(_block(n, puzzle, text, alphabet)) for n, puzzle in enumerate(puzzles, 1)]
    width = max(len(line) for block in blocks for line in block) + 4
    across = max(1, min(5, (WIDTH + 4) // width))
    for first in range(0, len(blocks), across):
        lines.append("")
        for cells in zip_longest(*blocks[first : first + across], fillvalue=""):
            lines.append("".join(cell.ljust(width) for cell in cells).rstrip())

    digits = len(str(len(puzzles)))
    lines += ["", "", text("text.answers"), ""]
    lines += [f"{n:>{digits}}. {' '.join(p.solution)}" for n, p in enumerate(puzzles, 1)]
    return "\n".join(lines) + "\n"


def as_csv(proved: ProvedSet) -> str:
    """A row for each puzzle. `clue_2` is the clue for its second row, and so on."""
    puzzles = proved.puzzles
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


def _block(number: int, puzzle: Puzzle, text: Catalogue, alphabet: Alphabet) -> Iterator[str]:
    yield f"{number}. {level_label(puzzle, text)}"
    for row, clue in zip_longest(puzzle.rows, puzzle.clues or ()):
        yield " ".join(capitals(row, alphabet).replace(BLANK, "_")) + (f"  {clue}" if clue else "")


def _inert(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
