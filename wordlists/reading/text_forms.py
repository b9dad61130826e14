"""How to tell and read each form of plain text, in the order of `forms.FORMS`.

Most of the lines settle the form. A line that does not have it is skipped whole, so that
"ice cream" or a title never gives up its first word.
"""

import re

from wordlists.normalise import is_letters
from wordlists.reading.cells import EVERY_COLUMN, SAMPLE, Row, filled, is_number, is_varied, mostly
from wordlists.reading.delimited import find_delimiter, split, table_rows
from wordlists.reading.headings import heads_a_list, is_styled_apart, names_columns, names_words
from wordlists.reading.lines import unmarked
from wordlists.reading.page import Page

# "cat - a pet", "cat: a pet", "cat (n) a pet", or a wide gap after the word.
_DEFINED = re.compile(r"([^\s:=]+)(?: +[-–—=] +|—|: *|= *| +(?=[(\[])|  +)(\S.*)")
_OPENS_DEFINITION = re.compile(r"(?i)(an?|the|to|n\.|v\.|adj\.|adv\.) ")
# "Monday: cat, dog", in which the colon opens no definition.
_LABELLED_LIST = re.compile(r"[^,;]*: *\w+([,;] *\w+){2}|[A-Z][a-z][^,;]*: *[a-z]+[,;] *\w+$")
_GAP = re.compile(r"  +| +[-–—=>→]+ +")
_LONGEST_PHRASE = 3
_MOST_TITLE_LINES = 3


def is_typed(page: Page) -> bool:
    """`cat, cot and dot`: cells that are all words, in one row, ragged rows or spaced ones."""
    if page.want_clues or page.column or (delimiter := _delimiter(page)) not in (",", ";"):
        return False
    rows = split(page.sample, delimiter)
    first, *others = cells = [unmarked(filled(map(str.strip, row))) for row in rows]
    if names_columns(rows[0]) or _opens_with_heading(first, len(rows)):
        return False
    body = others if others and not mostly(first, is_letters) else cells
    later = [cell.removeprefix("and ") for row in body for cell in row[1:]]
    is_wordy = mostly(later, is_letters) or any(" and " in cell for cell in later)
    has_numbers = any(is_number(cell) for row in others for cell in row)
    if has_numbers or not is_wordy or not is_varied(later):
        return False
    is_ragged = len({len(row) for row in rows if len(row) > 1}) > 1
    is_spaced = all(f"{delimiter} " in line for line in page.sample if delimiter in line[:-1])
    return len(rows) == 1 or is_ragged or (is_spaced and not page.is_csv)


def read_typed(page: Page) -> None:
    page.refuse_too_many_cells(_delimiter(page) or ",")
    lines = page.lines
    first = _typed_cells(lines[0])
    others = [cell for line in lines[1:SAMPLE] for cell in _typed_cells(line)]
    is_apart = all(is_styled_apart(cell, others) for cell in first[:10])
    opens_with_word = any(cell.islower() and is_letters(cell) for cell in first[:1])
    if len(lines) > 1 and (is_apart or not (opens_with_word or mostly(first, is_letters))):
        page.into.skip("heading", lines[0])
        lines = lines[1:]
    for line in lines:
        if ":" in line:
            page.into.skip("heading", line.rpartition(":")[0])
        for cell in _typed_cells(line):
            _add_line(cell, page)


def is_delimited(page: Page) -> bool:
    """`1,cat,Pet`: cells between commas, semicolons, tabs or bars, or one column named .csv."""
    if _delimiter(page):
        return True
    has_cells = any(re.search(r"\w *[,;\t] *\w", line) for line in page.sample)
    return page.is_csv and is_one_a_line(page) and not has_cells


def read_delimited(page: Page) -> None:
    if delimiter := _delimiter(page):
        page.read_table(table_rows(page.lines, delimiter, page.want_clues))
    else:
        page.read_table([[line.strip(' \t,;"')] for line in page.lines])


def is_one_a_line(page: Page) -> bool:
    """`cat`, `hat*`, `☐ sat`: at least half of the lines below the first have no space."""
    spaced = sum(" " in line for line in unmarked(page.body))
    return 2 * spaced <= len(page.sample[1:])


def read_one_a_line(page: Page) -> None:
    lines, into = page.lines, page.into
    if not (is_plain := all(map(str.isalpha, lines))):
        lines = unmarked([line.strip() for line in lines])
    others = lines[1:SAMPLE]
    if others and (
        _is_caption(lines[0], others) or heads_a_list(lines[0], others, page.column, into)
    ):
        into.skip("heading", lines[0])
        lines = lines[1:]
    if is_plain:
        into.add_all(lines)
        return
    is_titled = mostly(others, str.istitle)
    for at, line in enumerate(lines):
        if line.isalpha():
            into.add(line)
        elif re.search("[,;\t]", line) and all(map(is_letters, cells := _typed_cells(line))):
            into.add_all(cells)
        elif (defined := _DEFINED.fullmatch(line)) and (
            not defined[1].istitle() or (at and is_titled and defined[2][0] in "([")
        ):
            # "Topic: farms" defines nothing, but among capitalised words "Hen (new)" is one.
            into.add(defined[1], clue=defined[2])
        elif line.endswith(":"):
            into.skip("heading", line)
        elif at < _MOST_TITLE_LINES and " " in line and not into.words:
            into.skip("not a single word", line)
        else:
            _add_line(line.strip('"'), page)


def is_counted(page: Page) -> bool:
    """`cat 812`, `812 cat`."""
    return mostly(page.body, _counted)


def read_counted(page: Page) -> None:
    first, *others = map(str.strip, page.lines)
    page.read_table([_counted(first) or first.split(), *(_counted(s) or [s] for s in others)])


def is_aligned(page: Page) -> bool:
    """`cat   cot   dot`, `cat - cot - dot`: single words with wide gaps or dashes between."""
    if not all(is_letters(cell) for line in page.body for cell in _GAP.split(line)):
        return False
    return _is_wide(page) or all("  " in line for line in page.body)


def read_aligned(page: Page) -> None:
    rows = [_GAP.split(line.strip()) for line in page.lines]
    is_all_words = not page.column and _is_wide(page) and not names_columns(rows[0])
    page.read_table(rows, EVERY_COLUMN if is_all_words else None)


def is_clue_first(page: Page) -> bool:
    """`Box for glasses - case`, in a file of clues."""
    return page.want_clues and mostly(page.sample, _ends_in_word)


def read_clue_first(page: Page) -> None:
    lines = map(str.strip, page.lines)
    page.read_table([_ends_in_word(line) or _definition(line) or [line] for line in lines])


def is_defined(page: Page) -> bool:
    """`cat - a pet`, `cat a pet`, `CAT small pet`, `cat Small pet`, or any with --column 1."""
    return page.column == "1" or page.want_clues or _has_definitions(page)


def read_defined(page: Page) -> None:
    is_plain = _has_definitions(page)
    in_capitals = is_plain and mostly(page.body, lambda line: line.split()[0].isupper())
    rows: list[Row] = []
    for at, line in enumerate(map(str.strip, page.lines)):
        row = _definition(line) if is_plain else line.split(maxsplit=1)
        if row and (row[0].isupper() or not in_capitals):
            rows.append(row)
        elif " " not in line:
            rows.append([line])
        elif not rows and at < _MOST_TITLE_LINES:
            page.into.skip("heading", line)
        elif page.column == "1" and line.count(" ") > 1 and not in_capitals:
            rows.append(line.split(maxsplit=1))
        else:
            page.into.skip("without a plain definition", line, is_lost=True)
    if not page.column and not page.want_clues:
        page.into.note("what follows each word was taken as its definition (--column all reads it)")
    page.read_table(rows, "1")


def is_grid(page: Page) -> bool:
    """`cat cot dot`: each line's words are of one length, or --column says what to take."""
    return bool(page.column) or all(map(_is_grid_row, page.body))


def read_grid(page: Page) -> None:
    page.refuse_too_many_cells(" ")
    first, *others = rows = [unmarked(line.split()) for line in page.lines]
    if page.column:
        page.read_table(rows)
        return
    words = [word for row in others for word in row]
    is_like = _is_grid_row(page.lines[0]) or len(first) in map(len, others)
    if others and (not is_like or is_styled_apart(first[0], words[:SAMPLE])):
        page.into.skip("heading", page.lines[0])
        first = []
    page.into.add_all(first + words)


def _delimiter(page: Page) -> str | None:
    """The separator of cells, unless it is only punctuation inside definitions."""
    sample = page.sample
    delimiter = find_delimiter(sample)
    if not delimiter or delimiter == "\t":
        return delimiter
    if not page.want_clues and mostly(sample, _LABELLED_LIST.match):
        return delimiter
    if page.is_csv and names_columns(split(sample[:1], delimiter)[0], page.column):
        return delimiter
    firsts = [line.split(delimiter)[0].strip() for line in sample]
    is_prose = mostly(firsts, lambda cell: _definition(cell) or re.fullmatch(r"\w+ +\d+", cell))
    return None if is_prose or is_clue_first(page) else delimiter


def _opens_with_heading(first: Row, row_count: int) -> bool:
    """Unlike "Word, sound" or two cells over other rows, "word, ward, warm" is a typed list."""
    if len(first) < 2 or not names_words(first[0]):
        return False
    return not first[0].islower() or (len(first) == 2 and row_count > 1)


def _typed_cells(line: str) -> list[str]:
    listed = line.rpartition(":")[2].strip().removesuffix(".")
    cells = re.split(r"[,;\t] *and +(?=\w+$)|[,;\t]|(?<=\w) and (?=\w+$)", listed)
    return unmarked([bare for cell in cells if (bare := cell.strip(" \"'“”‘’"))])


def _is_caption(line: str, words: list[str]) -> bool:
    """Whether a line is like "Spellings, Autumn" over single words."""
    if "," not in line or not all(map(is_letters, words)):
        return False
    return all(is_styled_apart(cell, words) for cell in _typed_cells(line)[:2])


def _add_line(text: str, page: Page) -> None:
    """Add typed text. More words than a phrase has are lost, not just skipped."""
    if _is_all(page):
        page.into.add_all(unmarked(re.split(r"[\s,;/|]+", text)))
    elif text.count(" ") >= _LONGEST_PHRASE:
        page.into.skip("not a single word", text, is_lost=True)
    else:
        page.into.add(re.sub(r"^(\w+) \([^()]*\)$", r"\1", text) if text.islower() else text)


def _counted(line: str) -> Row | None:
    """The cells of a line that has numbers before or after its text."""
    tokens = [token.removesuffix(":") for token in line.split()]
    text_at = [at for at, token in enumerate(tokens) if not is_number(token)]
    if not text_at:
        return None
    start, end = text_at[0], text_at[-1] + 1
    before, after = tokens[:start], tokens[end:]
    return [*before, " ".join(tokens[start:end]), *after] if before or after else None


def _is_wide(page: Page) -> bool:
    return not page.want_clues and any(len(_GAP.split(s.strip())) > 2 for s in page.sample)


def _is_all(page: Page) -> bool:
    return page.column == EVERY_COLUMN


def _is_grid_row(line: str) -> bool:
    words = unmarked(line.split())
    return all(map(is_letters, words)) and len(set(map(len, words))) == 1


def _ends_in_word(line: str) -> Row | None:
    match = re.fullmatch(r"(.*\S)(?: [-–—=] |: )(\w+)", line.strip())
    return list(match.groups()) if match and not re.match(r"\w+[,;\t]\S", line) else None


def _has_definitions(page: Page) -> bool:
    if _is_all(page):
        return False
    # "and the said was" opens as a definition does, so one such line proves nothing.
    first, *others = page.body
    is_proof = others or first[:2].isupper() or _DEFINED.fullmatch(first) or first.endswith(".")
    return bool(is_proof) and mostly(page.body, _definition)


def _definition(line: str) -> Row | None:
    """The word and the text, where punctuation, an article or a change of case parts them."""
    if match := _DEFINED.fullmatch(line):
        return list(match.groups())
    head, _, rest = line.partition(" ")
    second, _, after = rest.partition(" ")
    if len(head) > 1 and head.isupper() and rest != rest.upper():
        is_phrase = len(second) > 1 and second.isalpha() and second.isupper()
        return [f"{head} {second}", after] if is_phrase else [head, rest]
    opens_sentence = second.istitle() and (head.islower() or after[:1].islower())
    if _OPENS_DEFINITION.match(rest) or (opens_sentence and is_letters(head)):
        return [head, rest]
    phrase = re.fullmatch(r"(\w+ \w+)(?: [-–—=] |: | (?=[A-Z]|an? ))(.+)", line)
    return list(phrase.groups()) if phrase and phrase[1].islower() else None
