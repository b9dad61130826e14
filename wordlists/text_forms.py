"""Tells which form a text file has, and reads it.

The form is settled by most of the lines. A line that does not have it is skipped whole, so that
"ice cream" or a title never gives up its first word.
"""

import csv
import re
from itertools import islice

from wordlists.entries import MOST_WORDS, TOO_MANY, Entries, quote
from wordlists.errors import WordFileError
from wordlists.normalise import is_letters, normalise
from wordlists.tables import (
    EVERY_COLUMN,
    SAMPLE,
    Row,
    is_number,
    is_styled_apart,
    mostly,
    names_columns,
    names_words,
    read_table,
)

_COMMENT = re.compile(r"#(?![,;\t]\w)|//|;(?= )|sep=.$")
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_MARKER = re.compile(r"(?:^|(?<=[\s,;]))\(?\d+[.):](?!\d) *\t?|^\d+ - |^[-*•·–] *\t?(?=\w)")
_DEFINED = re.compile(r"([^\s:=]+)(?: +[-–—=] +|—|: *|= *| +(?=[(\[])|  +)(\S.*)")
_OPENS_DEFINITION = re.compile(r"(?i)(an?|the|to|n\.|v\.|adj\.|adv\.) ")


def read_text(text: str, suffix: str, column: str | None, into: Entries, want_clues: bool) -> None:
    """Add the words of a text file, whose name ends in `suffix`."""
    _refuse_too_many(text)
    is_table = suffix in (".csv", ".tsv")
    if not is_table and re.fullmatch("[a-z\n]*", text):
        _read_one_a_line(text.split(), column, into)
        return
    lines = _content(text.split("\n"), into)
    sample = lines[:SAMPLE]
    if not lines:
        return
    if lines[0].strip().isdecimal() and (suffix == ".dic" or any("/" in s for s in sample)):
        into.note("a hunspell dictionary gives stems only, without plurals or other forms")
        into.add_all([re.split(r"/|\t| +\w\w:", line)[0] for line in lines[1:]])
        return
    if mostly(sample, lambda line: _MARKER.match(line.strip())):
        lines = _unnumbered(lines, into)
        sample = lines[:SAMPLE]
    delimiter = _delimiter(sample)
    if delimiter and not _is_defined(sample, delimiter):
        rows = _split(lines, delimiter)
        if want_clues or column or not _is_typed(sample, rows[:SAMPLE], delimiter, is_table):
            read_table(_rejoined(rows, delimiter), column, into, want_clues)
        else:
            _read_typed(lines, into)
    elif 2 * sum(" " in line.strip() for line in sample[1:] or sample) > len(sample[1:]):
        _read_spaced([line.strip() for line in lines], column, into, want_clues)
    elif is_table and not any(re.search(r"\w *[,;\t] *\w", line) for line in sample):
        read_table([[line.strip(' \t,;"')] for line in lines], column, into, want_clues)
    else:
        _read_one_a_line([line.strip() for line in lines], column, into)


def _refuse_too_many(text: str) -> None:
    """Count before splitting: 200 MB of short lines would take gigabytes as a list."""
    lines = text.count("\n") + 1
    if lines > MOST_WORDS and next(islice(re.finditer(r"\S.*", text), MOST_WORDS, None), None):
        raise WordFileError(TOO_MANY)
    if max(map(text.count, ",; \t")) > max(MOST_WORDS, 100 * lines):
        raise WordFileError(TOO_MANY)


def _content(lines: list[str], into: Entries) -> list[str]:
    """The lines without comments, blank lines, or a title that stands apart at the top."""
    kept: list[str] = []
    breaks: list[int] = []
    for line in lines:
        bare = line.strip()
        if _COMMENT.match(bare):
            into.skip("comment", bare)
        elif not bare.strip(",;\t ") or _RULE.fullmatch(bare):
            if len(kept) == 1 and bare[:1] in ("=", "-") and not re.search(r"[|\t,;]|  ", kept[0]):
                into.skip("heading", kept.pop())
            elif kept and len(breaks) < SAMPLE:
                breaks.append(len(kept))
        else:
            kept.append(re.sub(r" # .*", "", line) if " # " in line else line)
    if len(kept) > 2 and breaks[:1] == [1] and not {2, 3} <= set(breaks):
        first, *others = (re.findall(r"[^\W\d]+|$", line)[0] for line in kept[:SAMPLE])
        is_row = re.search(r"\w *[,;\t|] *\S", kept[0])
        if not is_row and is_styled_apart(first, list(filter(None, others))):
            into.skip("heading", kept.pop(0))
    return kept


def _unnumbered(lines: list[str], into: Entries) -> list[str]:
    """The items of a numbered or bulleted list. A line without a marker is a heading."""
    items: list[str] = []
    for line in map(str.strip, lines):
        if not _MARKER.match(line):
            into.skip("heading" if not items else "not in the numbered list", line)
            continue
        parts = [part.strip(" \t,;") for part in _MARKER.split(line)[1:]]
        items += parts if all(map(is_letters, parts)) else [_MARKER.sub("", line, count=1)]
    return items


def _delimiter(sample: list[str]) -> str | None:
    """The separator that most lines have. Of two, the one that comes first in a line."""
    body = sample[1:] if len(sample) > 1 and not re.search("[,;\t|]", sample[0]) else sample
    unquoted = [re.sub('"[^"]*"', "x", line).strip(" ") for line in body]
    counts = {d: sum(d in line.strip(d) for line in unquoted) for d in "\t;|,"}
    # Rows whose last cells are empty still show the separator.
    usual = [d for d in counts if counts[d] and 2 * sum(d in s for s in unquoted) >= len(body)]
    if "\t" in usual:
        return "\t"
    if ";" in usual and all(re.search(r";|^[^,]*$", line) for line in unquoted):
        return ";" if not mostly(unquoted, re.compile(r"[^\W\d]+,[^;]*; ").match) else ","
    return min(usual, key=lambda d: sum(len(s.split(d)[0]) for s in unquoted), default=None)


def _is_defined(sample: list[str], delimiter: str) -> bool:
    """Whether the delimiter is only punctuation inside definitions."""
    heads = [line.split(delimiter)[0].strip() for line in sample]
    if delimiter == "\t" or any(re.match(r"[^,;]*: *\w+([,;] *\w+){2}", s) for s in sample):
        return False
    return mostly(heads, lambda head: _definition(head) or re.fullmatch(r"\w+ +\d+", head))


def _split(lines: list[str], delimiter: str) -> list[Row]:
    try:
        ended = (line + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error:  # quotation marks that are part of the text
        return [line.split(delimiter) for line in lines]


def _rejoined(rows: list[Row], delimiter: str) -> list[Row]:
    """In a file of two columns, further cells are a clue that had an unquoted comma in it."""
    widths = [len(row) for row in rows[:SAMPLE] if len(row) > 1]
    is_prose = any(" " in cell.strip() for row in rows[:SAMPLE] for cell in row[1:])
    if delimiter in ",;" and is_prose and min(widths, default=0) == 2:
        return [[*row[:1], f"{delimiter} ".join(filter(None, row[1:]))] for row in rows]
    return rows


def _is_typed(sample: list[str], rows: list[Row], delimiter: str, is_table: bool) -> bool:
    """Whether every cell is meant as a word, as in a list typed with commas."""
    filled = [list(filter(None, map(str.strip, row))) for row in rows]
    body = filled if len(filled) == 1 or mostly(filled[0], is_letters) else filled[1:]
    later = [cell.rstrip(".") for row in body for cell in row[1:]]
    later = [cell.removeprefix("and ") for cell in later]
    if delimiter in "\t|" or names_columns(rows[0]) or 2 * len(set(later)) <= len(later):
        return False
    if any(len(row) > 1 and names_words(row[0]) and not row[0].islower() for row in filled[:1]):
        return False
    is_wordy = 3 * sum(map(is_letters, later)) >= 2 * len(later) or any(" and " in c for c in later)
    if not is_wordy or any(is_number(cell) for row in filled[1:] for cell in row):
        return False
    is_ragged = len({len(row) for row in rows if len(row) > 1}) > 1
    is_spaced = not is_table and all(delimiter + " " in s for s in sample if delimiter in s[:-1])
    has_header = len(filled) > 1 and names_words(filled[0][0]) and len(filled[0]) == 2
    return len(rows) == 1 or ((is_ragged or is_spaced) and not has_header)


def _typed_cells(line: str) -> list[str]:
    listed = line.rpartition(":")[2].strip().removesuffix(".")
    cells = re.split(r"[,;\t] *and +(?=\w+$)|[,;\t]|(?<=\w) and (?=\w+$)", listed)
    return [cell.strip(" \"'“”‘’") for cell in cells]


def _read_typed(lines: list[str], into: Entries) -> None:
    first = list(filter(None, _typed_cells(lines[0])))
    if len(lines) > 1 and not mostly(first, is_letters):
        into.skip("heading", lines[0])
        lines = lines[1:]
    elif len(first) == 1 and is_styled_apart(first[0], _typed_cells(",".join(lines[1:SAMPLE]))):
        into.skip("heading", lines.pop(0))
    for line in lines:
        if ":" in line:
            into.skip("heading", line.rpartition(":")[0])
        into.add_all(_typed_cells(line))


def _definition(line: str) -> Row | None:
    """The word and the text of a line that plainly is a word with its definition."""
    if match := _DEFINED.fullmatch(line):
        return list(match.groups())
    head, _, rest = line.partition(" ")
    is_marked = len(head) > 1 and head.isupper() and rest != rest.upper()
    return [head, rest] if is_marked or _OPENS_DEFINITION.match(rest) else None


def _read_spaced(lines: list[str], column: str | None, into: Entries, want_clues: bool) -> None:
    """Lines of several words: a word and a number, a word and a definition, or just words."""
    sample = lines[1:SAMPLE] or lines
    tokens = [token for line in sample for token in line.split()]
    rows: list[Row]
    if mostly(sample, _counted):
        rows = [_counted(line) or (line.split() if line is lines[0] else [line]) for line in lines]
    elif column != EVERY_COLUMN and mostly(sample, _definition):
        capitals = mostly(sample, lambda line: line.split()[0].isupper())
        rows = [_definition(line) or [line] for line in lines]
        if capitals:
            rows = [row if row[0].isupper() else [" ".join(row)] for row in rows]
        column = "1"
    elif column == "1" or want_clues:
        rows, column = [line.split(maxsplit=1) for line in lines], "1"
    elif column:
        rows = [line.split() for line in lines]
    elif all(map(is_letters, tokens)) and len(set(map(len, tokens))) == 1:
        first = lines[0].split()
        is_title = {len(token) for token in first} != {len(tokens[0])}
        rows = [[lines[0]] if is_title else first, *map(str.split, lines[1:])]
        into.add_all([token for row in rows for token in row])
        return
    else:
        spaced = next(line for line in sample if " " in line)
        raise WordFileError(
            f"its lines hold several words, such as {quote(spaced)}. Use --column 1 if each is a"
            " word and its definition, or --column all if every word counts."
        )
    read_table(rows, column, into, want_clues)


def _counted(line: str) -> Row | None:
    """The cells of a line that has numbers before or after its text."""
    tokens = [token.removesuffix(":") for token in line.split()]
    text = [t for t, token in enumerate(tokens) if not is_number(token)]
    if not text or len(tokens) == text[-1] + 1 - text[0]:
        return None
    first, last = text[0], text[-1] + 1
    return [*tokens[:first], " ".join(tokens[first:last]), *tokens[last:]]


def _read_one_a_line(lines: list[str], column: str | None, into: Entries) -> None:
    if len(lines) > 1 and _is_heading(lines, column, into):
        into.skip("heading", lines[0])
        lines = lines[1:]
    if all(map(str.isalpha, lines)):
        into.add_all(lines)
        return
    for line in lines:
        cells = list(filter(None, _typed_cells(line))) if re.search("[,;\t]", line) else []
        defined = _DEFINED.fullmatch(line) if line is not lines[0] else None
        if quoted := re.fullmatch('"([^"]*)",?', line):
            into.add(quoted[1])
        elif cells and all(map(is_letters, cells)):
            into.add_all(cells)
        elif defined and not defined[1].istitle():
            into.add(defined[1], clue=defined[2])
        else:
            into.add(line)


def _is_heading(lines: list[str], column: str | None, into: Entries) -> bool:
    """Whether a first line such as "word" heads the list. It could as well belong in it."""
    first, others = lines[0], lines[1:SAMPLE]
    if column and column != EVERY_COLUMN and normalise(column) == normalise(first):
        return True
    if not is_letters(first) or column:
        return False
    is_apart = is_styled_apart(first, others)
    if names_words(first):
        word = normalise(first)
        has_neighbour = any(
            len(other) == len(word) and sum(map(str.__ne__, word, normalise(other))) == 1
            for other in others
        )
        if is_apart or not has_neighbour:
            return True
    elif not is_apart or {len(first)} == set(map(len, others)):
        return False
    elif len(others) > 1 and len(set(map(len, others))) == 1:
        return True
    into.note(f"{quote(first)} was read as a word: if it is a heading, use --column {first}")
    return False
