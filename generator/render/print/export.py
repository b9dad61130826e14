"""Each puzzle and each solution as a picture of its own."""

import struct
import zlib
from collections.abc import Mapping
from typing import Any

from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.render.print.drawing import Drawing, Style, boxes_across, draw, texts_of
from generator.render.print.measuring import measure
from generator.render.print.typeset import PNG_DPI, bind, images, pdf_pages
from generator.render.wording import Catalogue
from generator.render.wording.stored import translated

_BOX = 0.5
_CLUE_ROOM = 3.2
_PUZZLES_A_RUN = 100
"""Typst holds every page of a run in memory."""


def export_files(proved: ProvedSet, form: str, upper: bool, text: Catalogue) -> dict[str, bytes]:
    """The content of each file, by its name."""
    puzzles = translated(proved, text).puzzles
    measure(texts_of(puzzles, text))
    style = _style(proved, upper, text)
    styles = {"puzzle": style, "solution": style.as_answer()}
    digits = max(3, len(str(len(puzzles))))
    files: dict[str, bytes] = {}
    for first in range(0, len(puzzles), _PUZZLES_A_RUN):
        drawings = {
            f"{name}-{number:0{digits}}.{form}": _drawn(p, each)
            for number, p in enumerate(puzzles[first : first + _PUZZLES_A_RUN], first + 1)
            for name, each in styles.items()
        }
        pages = pictures("export", {"ladders": list(drawings.values()), "lang": text.code}, form)
        files.update(zip(drawings, pages, strict=True))
    return files


def puzzle_picture(proved: ProvedSet, place: int, upper: bool, text: Catalogue) -> bytes:
    """One puzzle as a PNG, for a screen."""
    drawing = _drawn(translated(proved, text).puzzles[place], _style(proved, upper, text))
    return pictures("export", {"ladders": [drawing], "lang": text.code}, "png")[0]


def pictures(template: str, data: Mapping[str, Any], form: str) -> list[bytes]:
    """Each page as a file of its own."""
    if form == "pdf":
        return [bind([page], data["lang"]) for page in pdf_pages(template, data)]
    pages = images(template, data, form)
    return list(map(_with_dpi, pages)) if form == "png" else pages


def _style(proved: ProvedSet, upper: bool, text: Catalogue) -> Style:
    return Style(_BOX, text, upper, clue_size=12, alphabet=proved.provenance.alphabet)


def _drawn(puzzle: Puzzle, style: Style) -> Drawing:
    return draw(puzzle, style, boxes_across(puzzle) * _BOX + _CLUE_ROOM)


def _with_dpi(png: bytes) -> bytes:
    """Typst records no resolution, and a layout program would then assume 72 dpi."""
    per_metre = round(PNG_DPI / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    after_header = 33
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:after_header] + framed + png[after_header:]
