"""Which fonts a book is set in."""

from pathlib import Path
from typing import NamedTuple

from generator.messages import about
from generator.render.print.book.designs import DESIGNS
from generator.render.print.book.settings import Settings
from generator.render.print.typeset import own_font

_LOW_VISION_FONT = "Atkinson Hyperlegible Next"


class Typefaces(NamedTuple):
    text: str
    headings: str
    cover: str


def typefaces(settings: Settings) -> Typefaces:
    """Large print has a low-vision font inside, and keeps its design's lettering on the cover."""
    design, low_vision = DESIGNS[settings.design], _LOW_VISION_FONT * settings.large_print
    with about("font"):
        text = own_font(Path(settings.font)) if settings.font else ""
    with about("title_font"):
        titles = own_font(Path(settings.title_font)) if settings.title_font else text
    return Typefaces(
        text or low_vision or design.font,
        titles or low_vision or design.title_font,
        titles or design.title_font,
    )
