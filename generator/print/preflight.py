"""Checks a finished PDF against the printer's rules by reading it back."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from ctypes import c_float
from dataclasses import dataclass
from math import hypot, inf
from threading import Lock
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PdfReader

from generator.errors import LadderError
from generator.print import printer
from generator.print.device_colour import resources

_POINTS = 72
_SLACK = 0.002
_PDFIUM = Lock()
"""Held while a PDF is read, since PDFium is not safe in threads."""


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


class CoverSize(NamedTuple):
    """A cover's parts, in inches. Unless it `is_whole`, it is the trimmed front alone."""

    width: float
    height: float
    bleed: float
    spine: float
    is_whole: bool

    @property
    def page_size(self) -> tuple[float, float]:
        if not self.is_whole:
            return self.width, self.height
        return 2 * (self.width + self.bleed) + self.spine, self.height + 2 * self.bleed


class _Ink(NamedTuple):
    """Something that is drawn on a page. Its sides are in inches from the bottom left corner."""

    left: float
    bottom: float
    right: float
    top: float
    type_size: float | None
    """In points, if it is text."""

    def holds(self, other: "_Ink") -> bool:
        is_across = self.left <= other.left and other.right <= self.right
        return is_across and self.bottom <= other.bottom and other.top <= self.top


def inspect(pdf: bytes) -> Measured:
    inside = outside = (inf, 0)
    smallest, sizes = inf, set()
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            width, height = (side / _POINTS for side in page.get_size())
            sizes.add((round(width, 3), round(height, 3)))
            if ink := list(_ink_on(page)):
                lefts, bottoms, rights, tops, type_sizes = zip(*ink, strict=True)
                left, right = min(lefts), width - max(rights)
                binding, edge = (left, right) if number % 2 else (right, left)
                inside = min(inside, (binding, number))
                outside = min(outside, (min(edge, *bottoms, height - max(tops)), number))
                smallest = min([smallest, *(size for size in type_sizes if size is not None)])
            page.close()
    reader = PdfReader(io.BytesIO(pdf))
    fonts, extras = sorted(set(_loose_fonts(reader))), list(_extras(reader))
    return Measured(len(reader.pages), sizes, inside, outside, round(smallest, 1), fonts, extras)


def jpeg_of(
    pdf: bytes,
    page: int,
    dpi: int,
    comment: bytes,
    crop: Sequence[float] = (0, 0, 0, 0),
    is_grey: bool = False,
) -> bytes:
    """Draw a page, less so many inches at its left, bottom, right and top."""
    jpeg, points = io.BytesIO(), [_POINTS * side for side in crop]
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        drawn = document[page - 1].render(dpi / _POINTS, crop=points, grayscale=is_grey)
        drawn.to_pil().save(
            jpeg, "JPEG", quality=92, subsampling=0, dpi=(dpi, dpi), comment=comment
        )
        drawn.close()
    return jpeg.getvalue()


def pixels_of(pdf: bytes) -> bytes:
    """Its first page as drawn, or nothing if it is no PDF."""
    with _PDFIUM, suppress(pypdfium2.PdfiumError), pypdfium2.PdfDocument(pdf) as document:
        return bytes(document[0].render(scale=2, grayscale=True).buffer)
    return b""


def _ink_on(page: pypdfium2.PdfPage) -> Iterator[_Ink]:
    """List what a page draws. This calls PDFium directly, as its Python objects are slow."""
    left, bottom, right, top, size = (c_float() for _ in range(5))
    handle, matrix = page.raw, pdfium.FS_MATRIX()
    for index in range(pdfium.FPDFPage_CountObjects(handle)):
        item = pdfium.FPDFPage_GetObject(handle, index)
        pdfium.FPDFPageObj_GetBounds(item, left, bottom, right, top)
        type_size = None
        if pdfium.FPDFTextObj_GetFontSize(item, size):
            pdfium.FPDFPageObj_GetMatrix(item, matrix)
            type_size = size.value * hypot(matrix.c, matrix.d)
        yield _Ink(
            left.value / _POINTS,
            bottom.value / _POINTS,
            right.value / _POINTS,
            top.value / _POINTS,
            type_size,
        )


def check_interior(
    pdf: bytes,
    trim: printer.Trim,
    least_type: float,
    rules: printer.Printer = printer.PRINTERS["kdp"],
    edge: float = 0,
) -> Measured:
    """`edge` is a margin that is wanted on all sides, where that is more than the printer's."""
    found = inspect(pdf)
    problems = list(_common_problems(found, (trim.width, trim.height), least_type))
    if found.pages % 2:
        problems.append(f"it has an odd number of pages, {found.pages}")
    margins = (
        ("inside", found.inside, max(edge, rules.inside_margin(found.pages))),
        ("outer", found.outside, max(edge, rules.outer_margin)),
    )
    for name, (margin, page), least in margins:
        if margin < least - _SLACK:
            problems.append(f"page {page} runs into the {name} margin (is a word too long?)")
    if rules.most_ink:
        problems += _colour_problems(pdf, "/DeviceGray")
    _refuse(problems)
    return found


def check_cover(
    pdf: bytes,
    cover: CoverSize,
    least_type: float,
    rules: printer.Printer,
    has_barcode: bool = False,
) -> None:
    """A barcode's own figures are for the till, so they need not be in large print."""
    found = inspect(pdf)
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        texts = [ink for ink in _ink_on(document[0]) if ink.type_size]
    box = _barcode_box(cover, rules)
    texts = [each for each in texts if not (has_barcode and box.holds(each))]
    problems = list(_common_problems(found, cover.page_size, printer.SMALLEST_TYPE))
    if any(round(each.type_size or 0, 1) < least_type for each in texts):
        problems.append(f"the cover has type under {least_type} pt")
    if found.pages != 1:
        problems.append(f"the cover has {found.pages} pages")
    problems += _misplaced_text(texts, cover, rules)
    if rules.most_ink:
        problems += _colour_problems(pdf, "/DeviceCMYK")
        problems += _ink_problems(pdf, rules.most_ink)
    _refuse(problems)


def _barcode_box(cover: CoverSize, rules: printer.Printer) -> _Ink:
    right, bottom = cover.bleed + cover.width - rules.cover_margin, cover.bleed + rules.cover_margin
    return _Ink(right - printer.BARCODE_WIDTH, bottom, right, bottom + printer.BARCODE_HEIGHT, None)


def _misplaced_text(texts: list[_Ink], cover: CoverSize, rules: printer.Printer) -> Iterator[str]:
    width, height = cover.page_size
    safe, fold = cover.bleed + rules.cover_margin, cover.bleed + cover.width
    clear, barcode = rules.spine_clearance - _SLACK, _barcode_box(cover, rules)
    for left, bottom, right, top, _ in texts:
        if min(left, bottom, width - right, height - top) < safe:
            yield "the cover has text too near its edge"
        if not cover.is_whole:
            continue
        if any(left - clear < x < right + clear for x in (fold, fold + cover.spine)):
            yield "the cover has text too near a fold"
        if bottom < barcode.top and barcode.left < right < fold:
            yield "the cover has text where the barcode goes"


def _colour_problems(pdf: bytes, space: str) -> Iterator[str]:
    """Anything that is not in one device colour space."""
    for page in PdfReader(io.BytesIO(pdf)).pages:
        named = [each.get_object() for each in resources(page, "/ColorSpace").values()]
        pictures = [each.get_object() for each in resources(page, "/XObject").values()]
        if any(each != space for each in (*named, *(p.get("/ColorSpace") for p in pictures))):
            yield f"it has colour that is not {space[1:]}"


def _ink_problems(pdf: bytes, most_ink: float) -> Iterator[str]:
    for page in PdfReader(io.BytesIO(pdf)).pages:
        content = page.get_contents()
        stream = b"" if content is None else content.get_data()
        for values in re.findall(rb"^((?:[\d.]+ ){4})[kK]$", stream, re.MULTILINE):
            if sum(map(float, values.split())) > most_ink + _SLACK:
                yield f"it has a colour of over {most_ink:.0%} ink"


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
        listed = "; ".join(dict.fromkeys(problems))
        raise LadderError(f"the PDF fails its check, so it was not written: {listed}.")


def _loose_fonts(reader: PdfReader) -> Iterator[str]:
    for page in reader.pages:
        for reference in resources(page, "/Font").values():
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
