"""Reads a ladder that is written along one row, with any title before, after or above it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from wordlists.normalise import is_letters
from wordlists.reading.ladders.found import MOST_RUNGS, Collector, require_few_enough
from wordlists.reading.ladders.pasted import pieces
from wordlists.reading.tables.cells import differs_in_case, filled
from wordlists.reading.tables.header import reads_as_title
from wordlists.reading.tables.rows import GAP, Cut, Row

_STEPS = r"(?:in )?\d+ (?:steps?|moves?|links?|rungs?)"
# A number of steps, or a row's own number, that stands by itself.
_COUNT = re.compile(rf"(?i)^\d+[ ,;\t]+(?=\D)|(?:[,;:\t]| - | (?=\()) ?\(?(?:{_STEPS}|\d+)\)?$")
_INSTRUCTION = re.compile(r"(?i)(from|turn|change|make) \W*(\w+)\W* (?:in)?to \W*(\w+)\W*")
_WRAPPED = re.compile(r'\(([^()]*)\)|["“*]+([^"“”*]*)["”*]+')


class Reading(NamedTuple):
    """The words and the title of a row. `rival` has other words that it could as well mean."""

    words: list[str]
    title: str = ""
    rival: Sequence[str] = ()

    @property
    def is_ladder(self) -> bool:
        """Whether there are two words or more, and nothing else."""
        return len(self.words) > 1 and all(map(is_letters, self.words))

    @property
    def is_even(self) -> bool:
        """Whether the words have one length, which those of a title or a clue seldom do."""
        return self.is_ladder and len(set(map(len, self.words))) == 1

    @property
    def is_chain(self) -> bool:
        """Whether there are three words or more, each one step from the next."""
        return len(self.words) > 2 and count_steps(self.words) == len(self.words) - 1

    @property
    def is_prose(self) -> bool:
        """Whether the words open with a capital as a sentence does, and are unlike a ladder's."""
        return not (self.is_even or self.is_chain) and any(map(str.istitle, self.words[:1]))


def read_across(block: list[Row], into: Collector) -> None:
    """Read a ladder from each row. A heading above a single ladder is its title."""
    require_few_enough(len(block) // 2)  # before the slow part, as if each had a title above it
    readings = list(map(read_row, block))
    headings = [
        is_heading(row, readings[at + 1 : at + 4] or readings[max(0, at - 3) : at])
        for at, row in enumerate(block)
    ]
    above = ""
    for at, (row, reading) in enumerate(zip(block, readings, strict=True)):
        is_over_one = headings[at + 1 : at + 3] in ([False], [False, True])
        if not headings[at]:
            add_reading(row, reading, above, into)
            above = ""
        elif is_over_one and not readings[at + 1].title:
            above = as_title(row.text)
        else:
            into.skip_heading(row)


def add_reading(row: Row, reading: Reading, title: str, into: Collector) -> None:
    """Take a row's ladder, unless the row can be read in two ways."""
    if reading.rival:
        cause = f"the ladder could be {' '.join(reading.words)!r} or {' '.join(reading.rival)!r}."
        into.refuse(row, f"{cause} Put the title in brackets after the words.")
    else:
        into.add(row, reading.words, reading.title or title)


def read_row(row: Row) -> Reading:
    """Return the words of a row, and the title that punctuation or capitals set apart from them."""
    row = row._replace(text=_COUNT.sub("", row.text.strip(" \t,;|")))
    whole, cuts = Reading(_words(row.text)), list(islice(row.cuts(), MOST_RUNGS))
    if order := _INSTRUCTION.fullmatch(row.text):
        return Reading([order[2], order[3]], "" if order[1].lower() == "from" else row.text)
    if len(whole.words) > 2 * MOST_RUNGS or (whole.is_chain and _case_rank(whole.words)):
        return whole
    titled = [each for cut in cuts for each in _titled_readings(cut)]
    if ranked := sorted((each for each in titled if each[1].words[1:]), key=lambda each: each[0]):
        rank, best = ranked[-1]
        rivals = (other.words for its_rank, other in ranked if its_rank == rank)
        return best._replace(rival=next((words for words in rivals if words != best.words), ()))
    ends = [word for word in whole.words if len(word) > 1 and word.isupper()]
    if len(ends) == 2 and any(map(str.islower, whole.words)) and not cuts:  # Drive PIG into STY
        return Reading(ends, row.text)
    # The words of a title are never taken as rungs, even where too few others are left.
    phrases = [reading for _, reading in titled if " " in reading.title]
    return phrases[0] if phrases and not whole.is_even else whole


def _titled_readings(cut: Cut) -> list[tuple[tuple[int, ...], Reading]]:
    """Return the readings that have a title on one side of a cut, each with how likely it is."""
    readings: list[tuple[tuple[int, ...], Reading]] = []
    has_colon = ":" in cut.gap
    for text, title in ((cut.before, cut.after), (cut.after, cut.before)):
        reading, cells = Reading(_words(text), as_title(title)), _cells(text)
        is_wrapped = bool(_WRAPPED.fullmatch(title)) and not _WRAPPED.search(text)
        is_capitalised = not title.islower() and differs_in_case(title, reading.words)
        is_phrase = any(" " in cell for cell in _cells(title))
        is_mixed = len(cells) > 1 and any(" " in cell for cell in cells)
        if (is_wrapped or has_colon or is_capitalised or is_phrase) and not is_mixed:
            # Words of one length and words after a colon are equally good signs, so that
            # "frog life: egg frog" has two readings.
            signs = reading.is_even + (has_colon and text is cut.after)
            shape = (reading.is_chain, _case_rank(reading.words), reading.is_ladder, len(cells))
            readings.append(((is_wrapped, *shape, signs), reading))
    return readings


def _case_rank(words: list[str]) -> int:
    """Return 2 for words all in lower case or capitals, 1 for title case, and 0 for a mixture."""
    text = " ".join(words)
    return 2 if text.islower() or text.isupper() else int(text.istitle())


def _cells(text: str) -> list[str]:
    cells = text.split("\t") if "\t" in text else GAP.split(text)
    return [cell for cell in filled(cells) if not cell.isdecimal()]


def _words(text: str) -> list[str]:
    """Return the words, without a full stop, a count, or dots that stand for the rungs between."""
    found = pieces(re.sub(rf"(?i) {_STEPS}$", "", text.strip().removesuffix(".")))
    return [word for word in found if word.strip("._?…-") and not word.isdecimal()]


def is_heading(row: Row, nearby: list[Reading]) -> bool:
    """Whether a row is laid out, worded or capitalised as a heading, unlike the ladders near it."""
    text, reading = row.text.strip(" \t,;"), read_row(row)
    if row.layout == "heading" and (text.endswith(":") or not reading.is_even):
        return True
    if reads_as_title(text) and not reading.is_ladder:
        return True
    is_padded = len(row.cells) > len(filled(row.cells)) == 1  # as a spreadsheet saves a title
    is_ladder = reading.title or (reading.is_even and not is_padded)
    if is_ladder or not re.fullmatch(r"[\w '’!?.&]+", text):
        return False
    others = [w for each in nearby if each.is_ladder and not each.is_prose for w in each.words]
    if len(reading.words) == 1:
        return text[0].isupper() and differs_in_case(text, others)
    is_prose = reading.is_prose or (is_padded and text[:2].istitle())
    is_sentence = is_prose and len(reading.words) == len(text.split())
    return is_sentence or (text.isupper() and differs_in_case(text, others))


def as_title(text: str) -> str:
    """Return a title without a `Title:` label, a colon, or brackets or quotation marks round it."""
    title = re.sub(r"(?i)^title *[:,\t]", "", text).strip(" \t:,;")
    return match[1] or match[2] or "" if (match := _WRAPPED.fullmatch(title)) else title


def count_steps(words: Sequence[str]) -> int:
    """Count the words that differ from the next by one letter, or only in the letters' order."""
    return sum(
        a != b and max((Counter(a) - Counter(b)).total(), (Counter(b) - Counter(a)).total()) < 2
        for a, b in pairwise(map(str.lower, words))
    )
