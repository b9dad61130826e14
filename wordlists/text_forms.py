"""Tells which form a text file has, and reads it.

The form is settled by most of the lines. A line that does not have it is skipped whole, so that
"ice cream" or a title never gives up its first word.
"""

import re
from itertools import islice

from wordlists.cells import EVERY_COLUMN, SAMPLE, Row, is_number, mostly
from wordlists.delimited import find_delimiter, split, table_rows
from wordlists.entries import MOST_WORDS, TOO_MANY, Entries, quote
from wordlists.errors import WordFileError
from wordlists.headings import heads_a_list, is_styled_apart, names_columns, names_words
from wordlists.lines import MARKER, content, unnumbered
from wordlists.normalise import is_letters
from wordlists.tables import read_table

_DEFINED = re.compile(r"([^\s:=]+)(?: +[-–—=] +|—|: *|= *| +(?=[(\[])|  +)(\S.*)")
_OPENS_DEFINITION = re.compile(r"(?i)(an?|the|to|n\.|v\.|adj\.|adv\.) ")
_LABELLED_LIST = re.compile(r"[^,;]*: *\w+([,;] *\w+){2}|[A-Z][a-z][^,;]*: *[a-z]+[,;] *\w+$")
_GAP = re.compile(r"  +| +[-–—=>→]+ +")


def read_text(text: str, suffix: str, column: str | None, into: Entries, want_clues: bool) -> None:
    """Add the words of a text file, whose name ends in `suffix`."""
    _refuse_too_many(text)
    is_table = suffix in (".csv", ".tsv")
    if not is_table and re.fullmatch("[a-z\n]*", text):
        _read_one_a_line(text.split(), column, into)
        return
    lines = content(text, into, want_clues)
    sample = lines[:SAMPLE]
    if not lines:
        return
    if lines[0].strip().isdecimal() and (suffix == ".dic" or any("/" in s for s in sample)):
        into.note("a hunspell dictionary gives stems only, without plurals or other forms")
        into.add_all([re.split(r"/|\t| +\w\w:", line)[0] for line in lines[1:]])
        return
    if mostly(sample, lambda line: MARKER.match(line.strip())):
        lines = unnumbered(lines, into)
        sample = lines[:SAMPLE]
    delimiter = find_delimiter(sample)
    if delimiter and not _is_defined(sample, delimiter, want_clues):
        if want_clues or column or not _is_typed(sample, delimiter, is_table):
            read_table(table_rows(lines, delimiter, want_clues), column, into, want_clues)
        else:
            _read_typed(lines, delimiter, into)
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


def _refuse_too_many_cells(lines: list[str], delimiter: str) -> None:
    if sum(len(line.replace(delimiter, " ").split()) for line in lines) > MOST_WORDS:
        raise WordFileError(TOO_MANY)


def _is_defined(sample: list[str], delimiter: str, want_clues: bool) -> bool:
    """Whether the delimiter is only punctuation inside definitions."""
    heads = [line.split(delimiter)[0].strip() for line in sample]
    if delimiter == "\t" or (not want_clues and mostly(sample, _LABELLED_LIST.match)):
        return False
    if want_clues and mostly(sample, _ends_in_word):
        return True
    return mostly(heads, lambda head: _definition(head) or re.fullmatch(r"\w+ +\d+", head))


def _is_typed(sample: list[str], delimiter: str, is_table: bool) -> bool:
    """Whether every cell is meant as a word, as in a list typed with commas."""
    rows = split(sample, delimiter)
    filled = [list(filter(None, map(str.strip, row))) for row in rows]
    body = filled if len(filled) == 1 or mostly(filled[0], is_letters) else filled[1:]
    later = [cell.rstrip(".") for row in body for cell in row[1:]]
    later = [cell.removeprefix("and ") for cell in later]
    if delimiter in "\t|" or names_columns(rows[0]) or 2 * len(set(later)) <= len(later):
        return False
    if any(len(row) > 1 and names_words(row[0]) and not row[0].islower() for row in filled[:1]):
        return False
    is_wordy = mostly(later, is_letters) or any(" and " in c for c in later)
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


def _read_typed(lines: list[str], delimiter: str, into: Entries) -> None:
    _refuse_too_many_cells(lines, delimiter)
    first = list(filter(None, _typed_cells(lines[0])))
    others = [cell for line in lines[1:SAMPLE] for cell in _typed_cells(line) if cell]
    is_apart = all(is_styled_apart(cell, others) for cell in first[:10])
    opens_with_word = any(cell.islower() and is_letters(cell) for cell in first[:1])
    if len(lines) > 1 and (is_apart or not (opens_with_word or mostly(first, is_letters))):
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
    if len(head) > 1 and head.isupper() and rest != rest.upper():
        second, _, after = rest.partition(" ")
        is_phrase = len(second) > 1 and second.isalpha() and second.isupper()
        return [f"{head} {second}", after] if is_phrase else [head, rest]
    return [head, rest] if _OPENS_DEFINITION.match(rest) else None


def _ends_in_word(line: str) -> Row | None:
    """The two sides of a line such as "Box for glasses - case"."""
    match = re.fullmatch(r"(.*\S)(?: [-–—=] |: )(\w+)", line)
    return list(match.groups()) if match and not re.match(r"\w+[,;\t]\S", line) else None


def _read_spaced(lines: list[str], column: str | None, into: Entries, want_clues: bool) -> None:
    """Lines of several words: a word and a number, a word and a definition, or just words."""
    sample = lines[1:SAMPLE] or lines
    tokens = [token for line in sample for token in line.split()]
    spread = [_GAP.split(line) for line in lines[:SAMPLE]]
    is_grid = all(is_letters(cell) for row in spread[1:] or spread for cell in row)
    # "and the said was" opens as a definition does, so one such line proves nothing.
    is_defined = mostly(sample, _definition) and (
        len(sample) > 1 or sample[0][:2].isupper() or _DEFINED.fullmatch(sample[0])
    )
    rows: list[Row]
    if mostly(sample, _counted):
        rows = [_counted(line) or (line.split() if line is lines[0] else [line]) for line in lines]
    elif is_grid and max(map(len, spread)) > 2 and not want_clues:
        rows = list(map(_GAP.split, lines))
        column = column or (None if names_columns(rows[0]) else EVERY_COLUMN)
    elif is_grid and all("  " in line for line in sample):
        rows = list(map(_GAP.split, lines))
    elif want_clues and mostly(lines[:SAMPLE], _ends_in_word):
        rows = [_ends_in_word(line) or _definition(line) or [line] for line in lines]
    elif column != EVERY_COLUMN and is_defined:
        capitals = mostly(sample, lambda line: line.split()[0].isupper())
        rows = [_definition(line) or [line] for line in lines]
        if capitals:
            rows = [row if row[0].isupper() else [" ".join(row)] for row in rows]
        if not column and not want_clues:
            into.note("what follows each word was taken as its definition (--column all reads it)")
        column = "1"
    elif column == "1" or want_clues:
        rows, column = [line.split(maxsplit=1) for line in lines], "1"
    elif column:
        if column == EVERY_COLUMN:
            _refuse_too_many_cells(lines, " ")
        rows = [line.split() for line in lines]
    elif all(map(is_letters, tokens)) and len(set(map(len, tokens))) == 1:
        _refuse_too_many_cells(lines, " ")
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
    others = lines[1:SAMPLE]
    is_caption = others and "," in lines[0] and all(map(is_letters, others))
    if (is_caption and all(is_styled_apart(c, others) for c in _typed_cells(lines[0])[:2])) or (
        others and heads_a_list(lines[0], others, column, into)
    ):
        into.skip("heading", lines[0])
        lines = lines[1:]
    if all(map(str.isalpha, lines)):
        into.add_all(lines)
        return
    for line in lines:
        cells = list(filter(None, _typed_cells(line))) if re.search("[,;\t]", line) else []
        defined = _DEFINED.fullmatch(line)
        if quoted := re.fullmatch('"([^"]*)",?', line):
            into.add(quoted[1])
        elif cells and all(map(is_letters, cells)):
            into.add_all(cells)
        elif defined and not defined[1].istitle():
            into.add(defined[1], clue=defined[2])
        else:
            into.add(line)
