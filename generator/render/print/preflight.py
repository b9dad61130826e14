"""Checks a finished PDF against the printer's rules by reading it back."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot, inf
from typing import Any

import pypdfium2
from pypdf import PdfReader

from generator.render.print import printer
from models.errors import LadderError

_POINTS = 72
_SLACK = 0.002


@dataclass(frozen=True)
class Measured:
    """What a PDF holds. Lengths are in inches, and margins are the narrowest on any page."""

    pages: int
    sizes: set[tuple[float, float]]
    inside: tuple[float, int]  # with the page that it is on
    outside: tuple[float, int]
    smallest_type: float
    loose_fonts: list[str]
    extras: list[str]


def inspect(pdf: bytes) -> Measured:
    inside = outside = (inf, 0)
    smallest, sizes = inf, set()
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            width, height = page.get_size()
            sizes.add((round(width / _POINTS, 3), round(height / _POINTS, 3)))
            bounds = []
            for item in page.get_objects(max_depth=1):
                bounds.append(item.get_bounds())
                if isinstance(item, pypdfium2.PdfTextObj):
                    matrix = item.get_matrix()
                    smallest = min(smallest, item.get_font_size() * hypot(matrix.c, matrix.d))
            if bounds:
                lefts, bottoms, rights, tops = zip(*bounds, strict=True)
                left, right = min(lefts), width - max(rights)
                binding, edge = (left, right) if number % 2 else (right, left)
                rim = min(edge, *bottoms, height - max(tops))
                inside = min(inside, (binding / _POINTS, number))
                outside = min(outside, (rim / _POINTS, number))
            page.close()
    reader = PdfReader(io.BytesIO(pdf))
    fonts, extras = sorted(set(_loose_fonts(reader))), list(_extras(reader))
    return Measured(len(reader.pages), sizes, inside, outside, round(smallest, 1), fonts, extras)


def check_interior(pdf: bytes, trim: printer.Trim, least_type: float) -> Measured:
    found = inspect(pdf)
    problems = list(_common_problems(found, (trim.width, trim.height), least_type))
    if found.pages % 2:
        problems.append(f"it has an odd number of pages, {found.pages}")
    margins = (
        ("inside", found.inside, printer.inside_margin(found.pages)),
        ("outer", found.outside, printer.OUTER_MARGIN),
    )
    for name, (margin, page), least in margins:
        if margin < least - _SLACK:
            problems.append(f"page {page} runs into the {name} margin (is a word too long?)")
    _refuse(problems)
    return found


def check_cover(pdf: bytes, size: tuple[float, float], least_type: float) -> None:
    found = inspect(pdf)
    extra_pages = [f"the cover has {found.pages} pages"] * (found.pages != 1)
    _refuse([*_common_problems(found, size, least_type), *extra_pages])


def _common_problems(found: Measured, size: tuple[float, float], least: float) -> Iterator[str]:
    for width, height in found.sizes:
        if max(abs(width - size[0]), abs(height - size[1])) > _SLACK:
            yield f"a page is {width} x {height} in"
    if found.smallest_type < least:
        yield f"it has type of {found.smallest_type} pt, under {least}"
    yield from (f"the font {name} is not embedded" for name in found.loose_fonts)
    yield from (f"it has {extra}" for extra in found.extras)


def _refuse(problems: list[str]) -> None:
    if problems:
        raise LadderError(
            f"the PDF fails its check, so nothing was written: {'; '.join(problems)}."
        )


def _loose_fonts(reader: PdfReader) -> Iterator[str]:
    for page in reader.pages:
        resources: Any = page["/Resources"]
        for reference in resources["/Font"].values() if "/Font" in resources else ():
            font = reference.get_object()
            face = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
            keys = face["/FontDescriptor"] if "/FontDescriptor" in face else ()  # noqa: SIM401
            if not any(key.startswith("/FontFile") for key in keys):
                yield str(font.get("/BaseFont"))


def _extras(reader: PdfReader) -> Iterator[str]:
    found = {
        "encryption": reader.is_encrypted,
        "bookmarks": "/Outlines" in reader.root_object,
        "links or annotations": any(page.annotations for page in reader.pages),
        "metadata": bool(reader.metadata) or "/Metadata" in reader.root_object,
    }
    return (name for name, is_there in found.items() if is_there)
