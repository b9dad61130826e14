"""Runs the Typst templates."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, cast

import typst
from pypdf import PageObject, PdfReader, PdfWriter

from models.errors import LadderError

_TEMPLATES = Path(__file__).parent / "templates"
_FONTS = Path(__file__).parent / "fonts"
PNG_DPI = 300
USUAL_FONT, EARLY_READERS_FONT = "Inter", "Andika"

_widths: dict[str, dict[str, float]] = defaultdict(dict)


def pdf_pages(template: str, data: Mapping[str, Any]) -> list[PageObject]:
    # Typst prints a missing letter as a box and says nothing, except when it writes PDF/A.
    pdf = _compile(template, data, pdf_standards=["a-2b"], pdf_tags=False, timestamp=0)
    return list(PdfReader(io.BytesIO(cast(bytes, pdf))).pages)


def images(template: str, data: Mapping[str, Any], form: str) -> list[bytes]:
    """Each page as an SVG or a PNG."""
    pdf_pages(template, data)  # for its check of the letters
    pages = _compile(template, data, format=form, ppi=PNG_DPI)
    return pages if isinstance(pages, list) else [pages]


def bind(pages: Iterable[PageObject], even: bool = False) -> bytes:
    """A PDF of the pages alone, without the bookmarks, links and metadata that printers refuse."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    for page in pages:
        writer.add_page(page, excluded_keys=["/Annots"])
    if even and len(writer.pages) % 2:
        writer.add_blank_page()
    writer.metadata = None
    pdf = io.BytesIO()
    writer.write(pdf)
    return pdf.getvalue()


def measure(texts: Iterable[str], font: str = USUAL_FONT) -> None:
    """Learn these texts' character widths in one run of Typst, and not one run for each."""
    if unknown := sorted(set().union(*texts) - _widths[font].keys()):
        compiler = _compiler("widths", {"characters": unknown, "font": font})
        found = json.loads(compiler.query("<widths>", "value", True))
        _widths[font].update(zip(unknown, found, strict=True))


def text_width(text: str, size: float, font: str = USUAL_FONT) -> float:
    """In inches, for regular type of `size` points, with a little to spare for kerning."""
    measure([text], font)
    return 1.02 * sum(map(_widths[font].__getitem__, text)) * size / 72


def _compiler(template: str, data: Mapping[str, Any]) -> typst.Compiler:
    return typst.Compiler(
        str(_TEMPLATES / f"{template}.typ"),
        font_paths=typst.Fonts(False, False, [str(_FONTS)]),  # system fonts differ by machine
        sys_inputs={"data": json.dumps(data)},
    )


def _compile(template: str, data: Mapping[str, Any], **options: Any) -> bytes | list[bytes]:
    try:
        return cast(bytes | list[bytes], _compiler(template, data).compile(**options))
    except typst.TypstError as error:
        raise LadderError(_explain(error.message)) from None


def _explain(message: str) -> str:
    if missing := re.search(r'text `"(.+?)"` could not be displayed', message):
        text = re.sub(r"\\u\{(\w+)\}", lambda escape: chr(int(escape[1], 16)), missing[1])
        return (
            f"the font has no {text!r} (U+{ord(text[0]):04X}), so it cannot be printed."
            " It covers the Latin, Greek and Cyrillic alphabets."
        )
    if overlong := re.search(r"too long to fit: (\d+) of (\d+): ([^\"\\]{0,40})", message):
        return (
            f"the text that begins {overlong[3]!r} is too long to fit, even in the smallest type:"
            f" it has {int(overlong[2]):,} characters, and the first {int(overlong[1]):,} would"
            " fit. Shorten it."
        )
    return f"typesetting failed: {message}"
