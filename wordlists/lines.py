"""Finds the lines of a text file that hold entries: no comments, rules, titles or numbering."""

import re

from wordlists.cells import SAMPLE
from wordlists.entries import Entries
from wordlists.headings import is_styled_apart, names_columns, reads_as_title
from wordlists.normalise import is_letters

MARKER = re.compile(r"(?:^|(?<=[\s,;]))\(?\d+[.):](?!\d) *\t?|^\d+ - |^[-*•·–] *\t?(?=\w)")

_COMMENT = re.compile(r"#(?![,;\t]\w)|//|;(?= )|sep=.$")
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_CELLS = re.compile(r"\w *[,;\t|] *\S")


def content(text: str, into: Entries, want_clues: bool) -> list[str]:
    """The lines without comments, blank lines, or headings that stand apart."""
    kept: list[str] = []
    starts = [0]  # where each block of lines begins
    for line in text.split("\n"):
        bare = line.strip()
        if _COMMENT.match(bare):
            into.skip("comment", bare)
        elif not bare.strip(",;\t ") or _RULE.fullmatch(bare):
            if bare[:1] in ("=", "-") and _is_underlined_heading(kept, starts[-1]):
                into.skip("heading", kept.pop())
            if len(kept) > starts[-1]:
                starts.append(len(kept))
        else:
            kept.append(_uncommented(line, want_clues) if " # " in line else line)
    headings = _block_headings(kept, [start for start in starts if start < len(kept)])
    if not headings and _has_title(kept):
        headings = {0}
    for at in sorted(headings):
        into.skip("heading", kept[at])
    return [line for at, line in enumerate(kept) if at not in headings] if headings else kept


def unnumbered(lines: list[str], into: Entries) -> list[str]:
    """The items of a numbered or bulleted list. A line without a marker is a heading."""
    items: list[str] = []
    for line in map(str.strip, lines):
        if not MARKER.match(line):
            into.skip("heading" if not items else "not in the numbered list", line)
            continue
        parts = [part.strip(" \t,;") for part in MARKER.split(line)[1:]]
        items += parts if all(map(is_letters, parts)) else [MARKER.sub("", line, count=1)]
    return items


def _uncommented(line: str, want_clues: bool) -> str:
    """In a clue or a quoted cell, # is only a character."""
    before = line.partition(" # ")[0]
    is_text = before.count('"') % 2 or (want_clues and not is_letters(before.strip()))
    return line if is_text else before


def _first_word(line: str) -> str:
    return match[0] if (match := re.search(r"[^\W\d]+", line)) else ""


def _is_underlined_heading(kept: list[str], block_start: int) -> bool:
    """Whether the rule underlines the last line, and does not just end a group of words."""
    if len(kept) == block_start or re.search(r"[|\t,;]|  ", kept[-1]):
        return False
    is_apart = is_styled_apart(_first_word(kept[-1]), list(map(_first_word, kept[-4:-1])))
    return len(kept) == 1 or (is_apart and kept[-1][0].isupper())


def _block_headings(lines: list[str], starts: list[int]) -> set[int]:
    """A title above a blank line, or the first line of each block if only those share a case."""
    if len(starts) < 2 or len(lines) < 3 or _CELLS.search(lines[0]):
        return set()
    words = list(map(_first_word, lines[:SAMPLE]))
    if starts[1] == 1 and starts[2:4] != [2, 3]:
        is_title = words[0].istitle() and starts[2:3] != [2]
        return {0} if is_title or is_styled_apart(words[0], [*filter(None, words[1:])]) else set()
    firsts = set(starts)
    inner = [word for at, word in enumerate(words) if word and at not in firsts]
    is_headed = all(is_styled_apart(words[at], inner) for at in starts if at < SAMPLE)
    if not is_headed or any(_CELLS.search(lines[at]) for at in starts):
        return set()
    return {at for at in starts if is_styled_apart(_first_word(lines[at]), inner[:10])}


def _has_title(lines: list[str]) -> bool:
    if len(lines) < 2 or _CELLS.search(lines[0]) or names_columns(lines[0].split()[:2]):
        return False
    return reads_as_title(lines[0].strip()) and not reads_as_title(lines[1].strip())
