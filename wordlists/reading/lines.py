"""Finds the lines of a text file that hold entries: no comments, rules, titles or numbering."""

import re

from wordlists.normalise import is_letters
from wordlists.reading.cells import SAMPLE, filled, mostly
from wordlists.reading.entries import Entries
from wordlists.reading.headings import is_styled_apart, names_columns, reads_as_title

_BULLET = r"[*•·–—‣⁃>+\u2190-\u21ff\u25a0-\u27bf\uf000-\uf0ff\U0001f300-\U0001faff-]"
_MARKERS = (
    r"(?:^|(?<=[\s,;]))(?:\(?\d+[.):](?!\d)|\(?(?:[a-zA-Z]|[ivx]{2,4})\)(?=\s)) *\t?",  # 1. (b)
    r"^(?:[a-zA-Z]|[ivx]{2,4})\.\s+",  # a. iv.
    r"^\d+ - ",
    rf"^(?:{_BULLET} *)?\[[ xX]?\]\s*",  # a box to tick
    rf"^{_BULLET} *\t?(?=\w)",
)
MARKER = re.compile("|".join(_MARKERS))
"""What opens an item of a numbered or bulleted list. The first sort may also come mid-line."""
COMMENT = re.compile(r"#|//|;(?= )|sep=.$")
RULE = re.compile(r"[-=_*~|:+ ]{3,}")

_CELLS = re.compile(r"\w *[,;\t|] *\S")
_MARKED = re.compile(
    rf"(?:(?!-\w)(?:{MARKER.pattern}))?"  # a leading hyphen stays, since "-ing" is a suffix
    r"""(?:["“‘'](?P<quoted>\w+)["”’']"""
    r"|\*{0,2}(?P<word>\w\w+?)(?: ?[*†‡+#!?✓✔✗★☆]{1,2}|(?P<stop>\.)| _+)?)"
    r"[,;]?"
)


def content(records: list[str], delimiter: str | None, into: Entries) -> list[str]:
    """The records without comments, blank lines, headings that stand apart, or numbering."""
    kept: list[str] = []
    starts = [0]  # where each block of lines begins
    for line in records:
        bare = line.strip()
        if COMMENT.match(bare) and not is_row(bare, delimiter):
            into.skip("comment", bare)
        elif not bare.strip(",;\t ") or RULE.fullmatch(bare):
            if bare[:1] in ("=", "-") and _is_underlined_heading(kept, starts[-1]):
                into.skip("heading", kept.pop())
            if len(kept) > starts[-1]:
                starts.append(len(kept))
        else:
            kept.append(line)
    headings = _block_headings(kept, [start for start in starts if start < len(kept)])
    if not headings and _has_title(kept):
        headings = {0}
    for at in sorted(headings):
        into.skip("heading", kept[at])
    if headings:
        kept = [line for at, line in enumerate(kept) if at not in headings]
    is_numbered = mostly(kept[:SAMPLE], lambda line: MARKER.match(line.strip()))
    return _unnumbered(kept, into) if is_numbered else kept


def is_row(line: str, delimiter: str | None) -> bool:
    """Whether a line that opens as a comment does is a table's row, as "#1 pet,dog" is."""
    if not delimiter or line.startswith("sep="):
        return False
    return bool(re.search(rf"^#\d.*[{delimiter}]|[{delimiter}][^ {delimiter}]", line))


def uncommented(line: str, want_clues: bool) -> str:
    """A line without a comment at its end. In a clue or a cell, # is only a character."""
    before, _, after = line.partition(" # ")
    is_cell = before.count('"') % 2 or re.search(r"[,;\t|]\S", after)
    return line if is_cell or (want_clues and not is_letters(before.strip())) else before


def unmarked(entries: list[str]) -> list[str]:
    """Entries without the ticks, stars, quotation marks and stops that people put on words."""
    sample = entries[:SAMPLE]
    # In a dictionary, an occasional stop marks an abbreviation.
    drops_stops = len(entries) < SAMPLE or mostly(sample, lambda entry: entry.endswith("."))

    def bare(entry: str) -> str:
        match = _MARKED.fullmatch(entry)
        if not match or (match["stop"] and not drops_stops):
            return entry
        word = match["quoted"] or match["word"]
        return word if is_letters(word) else entry

    return [entry if entry.isalpha() else bare(entry) for entry in entries]


def _unnumbered(lines: list[str], into: Entries) -> list[str]:
    """The items of a numbered or bulleted list. Lines above the first are headings."""
    items: list[str] = []
    for line in map(str.strip, lines):
        if MARKER.match(line):
            parts = [part.strip(" \t,;") for part in MARKER.split(line)[1:]]
            items += parts if all(map(is_letters, parts)) else [MARKER.sub("", line, count=1)]
        elif items and is_letters(line) and not is_styled_apart(line, items[-3:]):
            items.append(line)
        else:
            into.skip("not in the numbered list" if items else "heading", line)
    return items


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
    firsts = set(starts)
    is_double_spaced = {1, 2, 3} <= firsts
    if 1 in firsts and not is_double_spaced:
        is_title = words[0].istitle() and 2 not in firsts
        return {0} if is_title or is_styled_apart(words[0], filled(words[1:])) else set()
    inner = [word for at, word in enumerate(words) if word and at not in firsts]
    is_headed = all(is_styled_apart(words[at], inner) for at in starts if at < SAMPLE)
    if not is_headed or any(_CELLS.search(lines[at]) for at in starts):
        return set()
    return {at for at in starts if is_styled_apart(_first_word(lines[at]), inner[:10])}


def _has_title(lines: list[str]) -> bool:
    if len(lines) < 2 or _CELLS.search(lines[0]) or names_columns(lines[0].split()[:2]):
        return False
    return reads_as_title(lines[0].strip()) and not reads_as_title(lines[1].strip())
