"""Says what is wrong with a filled ladder. It knows no solver, so it can check them all."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from models.ladder import Rule, changed_positions, fits


@dataclass(frozen=True)
class Fault:
    """The first thing wrong with a ladder. Row 0 is the start, so row n is reached by step n."""

    row: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"step {self.row}: {self.message}" if self.row else self.message


def word_fault(
    ladder: Sequence[str], row: int, words: Container[str] | None, rows: Sequence[str] | None
) -> Fault | None:
    """What is wrong with one word under any rule."""
    word = ladder[row]
    if rows is not None and len(rows) != len(ladder):
        return Fault(0, "row-count", f"it has {len(ladder)} words for {len(rows)} rows")
    if rows is not None and not fits(word, rows[row]):
        return Fault(row, "misfit", f"'{word}' does not fit the row '{rows[row]}'")
    if words is not None and word not in words:
        return Fault(row, "not-a-word", f"'{word}' is not in the word list")
    if word in ladder[:row]:
        return Fault(row, "repeat", f"'{word}' is used twice")
    return None


def first_fault(
    ladder: Sequence[str],
    rule: Rule,
    words: Container[str] | None,
    rows: Sequence[str] | None = None,
) -> Fault | None:
    """The first fault from the top, or None for an answer. With no `words`, any word counts."""
    changed: set[int] = set()
    for row, word in enumerate(ladder):
        if len(word) != len(ladder[0]):
            return Fault(row, "length", f"'{word}' does not have {len(ladder[0])} letters")
        if fault := word_fault(ladder, row, words, rows):
            return fault
        if row == 0:
            continue
        step = f"'{ladder[row - 1]}' to '{word}'"
        positions = changed_positions(ladder[row - 1], word)
        if len(positions) > 1:
            return Fault(row, "many-changes", f"{step} changes {len(positions)} letters, not one")
        if rule is Rule.FULL_CHANGE and positions[0] in changed:
            return Fault(row, "changed-again", f"{step} changes position {positions[0] + 1} again")
        changed.update(positions)
    if rule is Rule.FULL_CHANGE and (kept := set(range(len(ladder[0]))) - changed):
        return Fault(0, "unchanged", f"position {min(kept) + 1} never changes")
    return None
