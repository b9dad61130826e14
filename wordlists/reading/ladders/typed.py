"""Reads one ladder a line, with any title before it, after it or above it."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordlists.normalise import is_letters
from wordlists.reading.cells import is_number
from wordlists.reading.delimited import split
from wordlists.reading.headings import is_styled_apart, reads_as_title
from wordlists.reading.ladders.found import Ladders, Line
from wordlists.reading.ladders.pasted import pieces
from wordlists.reading.lines import MARKER

_ORDER = re.compile(r"(?i)(?:from|turn|change|make) +(\w+) +(?:in)?to +(\w+)")
# A title after or before a colon, in brackets, or in quotation marks.
_TITLE_APART = (
    re.compile(r"(?P<title>.+):(?P<words>[^:]+)"),
    re.compile(r"(?P<words>[^:]+):(?P<title>.+)"),
    re.compile(r"(?P<words>[^(]+) \((?P<title>.+)\)"),
    re.compile(r'(?P<words>[^"“]+\w) +["“](?P<title>.+)["”]'),
    re.compile(r'["“](?P<title>[^"”]+)["”] +(?P<words>\w.+)'),
)
_LONGEST_LINE = 10_000


class Typed(NamedTuple):
    words: list[str]
    title: str = ""

    @property
    def is_ladder(self) -> bool:
        return len(self.words) > 1 and all(map(is_letters, self.words))

    @property
    def is_even(self) -> bool:
        """Whether its words have one length, which those of a title or a clue seldom do."""
        return self.is_ladder and len(set(map(len, self.words))) == 1

    @property
    def is_one_case(self) -> bool:
        return "".join(self.words).islower() or "".join(self.words).isupper()

    @property
    def is_prose(self) -> bool:
        """Whether it has a capital as a sentence does, and no ladder's run of lengths."""
        is_stepped = all(abs(len(a) - len(b)) < 2 for a, b in pairwise(self.words))
        is_run = self.is_even or (is_stepped and len(self.words) > 2)
        return not is_run and any(word.istitle() for word in self.words[:1])


def read(block: list[Line], into: Ladders) -> None:
    """A heading over a lone ladder is its title."""
    parsed = [parse(line.text) for line in block]
    headings = [
        is_heading(line.text, parsed[at + 1 : at + 4] or parsed[max(0, at - 3) : at])
        for at, line in enumerate(block)
    ]
    above = ""
    for at, (line, typed) in enumerate(zip(block, parsed, strict=True)):
        is_over_one = headings[at + 1 : at + 3] in ([False], [False, True])
        if not headings[at]:
            into.add(line, typed.words, typed.title or above)
            above = ""
        elif is_over_one and not parsed[at + 1].title:
            above = as_title(line.text)
        else:
            into.pass_over(line)


def parse(text: str) -> Typed:
    """The words of a line, and the title that punctuation sets apart from them."""
    text = unnumbered(text)
    if len(text) > _LONGEST_LINE:
        return Typed(pieces(text))
    if order := _ORDER.fullmatch(text.rstrip(".!")):
        return Typed(list(order.groups()))
    readings = [
        Typed(_words(match["words"]), as_title(match["title"]))
        for pattern in _TITLE_APART
        if (match := pattern.fullmatch(text))
    ]
    readings += _from_cells(text)
    if ladders := [reading for reading in readings if reading.is_ladder]:
        return max(ladders, key=lambda each: (not each.is_prose, each.is_even, each.is_one_case))
    words = _words(text)
    if any(" " in reading.title for reading in readings) and not Typed(words).is_even:
        return readings[0]  # so that a title's words are never taken as rungs
    ends = [word for word in words if len(word) > 1 and word.isupper()]
    if len(ends) == 2 and any(map(str.islower, words)):  # Drive PIG into STY
        return Typed(ends, text)
    return Typed(words)


def is_heading(text: str, nearby: list[Typed]) -> bool:
    """Whether a line is worded or capitalised as a heading, unlike the ladders near it."""
    text, typed = text.strip(" \t,;"), parse(text)
    if text.endswith(":") or (reads_as_title(text) and not typed.is_ladder):
        return True
    if typed.title or typed.is_even or not re.fullmatch(r"[\w '’!?.&]+", text):
        return False
    others = [
        word for each in nearby if each.is_ladder and not each.is_prose for word in each.words
    ]
    if len(typed.words) == 1:
        return text[0].isupper() and is_styled_apart(text, others)
    is_sentence = typed.is_prose and len(typed.words) == len(text.split())
    return is_sentence or (text.isupper() and is_styled_apart(text, others))


def unnumbered(text: str) -> str:
    text = re.sub(r"^\d+[ ,;\t]+(?=\D)(?!- )", "", text.strip(" \t,;|"))
    return text[marker.end() :].strip() if (marker := MARKER.match(text)) else text


def as_title(text: str) -> str:
    title = re.sub(r"(?i)^title *[:,\t]", "", unnumbered(text)).strip(" \t:")
    return re.sub(r'^["“*]+([^"“”*]*)["”*]+$', r"\1", title)


def _words(text: str) -> list[str]:
    """Without a full stop, a count of steps, or the dots that stand for the rungs between."""
    found = pieces(text.strip().removesuffix("."))
    return [word for word in found if word.strip("._?…-") and not word.isdecimal()]


def _from_cells(text: str) -> list[Typed]:
    """The readings in which the last cell or the first is a title."""
    delimiter = next((d for d in "\t|;," if d in re.sub('"[^"]*"', "", text)), None)
    dashed = re.split(r" +[-–—] +|  +", text)
    cells = [cell.strip() for cell in (split([text], delimiter)[0] if delimiter else dashed)]
    cells = [cell for cell in cells if cell and not is_number(cell)]
    if delimiter == "," and re.match(r"[^ ]*,[^ ].*, ", text) and '"' not in text:
        cells = re.split(",(?! )", text)  # a comma with a space is in the title
    if len(cells) < 2:
        return []
    readings = []
    for title, rest in ((cells[-1], cells[:-1]), (cells[0], cells[1:])):
        words = _words(" ".join(rest))
        is_capitalised = not title.islower() and is_styled_apart(title, words)
        is_words = len(rest) == 1 or all(map(is_letters, rest))
        if is_words and (" " in title or is_capitalised):
            readings.append(Typed(words, title))
    return readings
