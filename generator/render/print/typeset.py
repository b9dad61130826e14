"""Runs the Typst templates."""

import hashlib
import io
import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import typst
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from models.errors import LadderError

_TEMPLATES = Path(__file__).parent / "templates"
_FONTS = Path(__file__).parent / "fonts"
PNG_DPI = 300
USUAL_FONT, EARLY_READERS_FONT = "Inter", "Andika"

_widths: dict[str, dict[str, float]] = defaultdict(dict)
_own_fonts: dict[str, TemporaryDirectory[str]] = {}
_USUAL_CHARACTERS = [*map(chr, range(32, 127)), *"‘’“”–—…★☆"]
"""Measured with a font's first text, which saves a run for each that turns up later."""
_MOST_FONT_BYTES = 50_000_000

Files = Mapping[str, bytes]
"""Pictures that a template reads, by name."""


def pdf_pages(
    template: str, data: Mapping[str, Any], files: Files | None = None
) -> list[PageObject]:
    # Typst prints a missing letter as a box and says nothing, except when it writes PDF/A.
    pdf = _compile(template, data, files, pdf_standards=["a-2b"], pdf_tags=False, timestamp=0)
    return list(PdfReader(io.BytesIO(cast(bytes, pdf))).pages)


def images(template: str, data: Mapping[str, Any], form: str) -> list[bytes]:
    """Each page as an SVG or a PNG."""
    pdf_pages(template, data)  # for its check of the letters
    pages = _compile(template, data, format=form, ppi=PNG_DPI)
    return pages if isinstance(pages, list) else [pages]


def preview(
    template: str, data: Mapping[str, Any], dpi: float, files: Files | None = None
) -> list[bytes]:
    """Each page as a PNG, in one run, so a letter that the font lacks shows as a box."""
    pages = _compile(template, data, files, format="png", ppi=dpi)
    return pages if isinstance(pages, list) else [pages]


def query(template: str, data: Mapping[str, Any], label: str) -> list[Any]:
    """The values that a template reports under a label."""
    try:
        return list(json.loads(_compiler(template, data).query(label, "value")))
    except RuntimeError as error:
        raise LadderError(_explain(str(error))) from None


def own_font(path: Path) -> str:
    """Take in a user's font file, and give the name that templates and `measure` know it by."""
    start = f"cannot use {path} as a font:"
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_FONT_BYTES + 1)
    except OSError as error:
        raise LadderError(f"{start} {str(error.strerror).lower()}.") from None
    if len(content) > _MOST_FONT_BYTES:
        raise LadderError(f"{start} it is over {_MOST_FONT_BYTES // 10**6} MB. Use a smaller one.")
    folder = TemporaryDirectory()  # Typst searches folders, and takes no single file
    Path(folder.name, "font.ttf").write_bytes(content)
    found = typst.Fonts(False, False, [folder.name]).fonts()
    name = f"{found[0].family}\n{hashlib.sha256(content).hexdigest()}" if found else ""
    if not name or _own_fonts.setdefault(name, folder) is not folder:
        folder.cleanup()
    if not name:
        cause = "it is damaged, or is not a font"
        cause = "it is a web font" if content.startswith(b"wOF") else cause
        cause = "it is a zip archive" if content.startswith(b"PK") else cause
        raise LadderError(f"{start} {cause}. Give a .ttf or .otf file.")
    try:
        pdf_pages("widths", {"characters": [], "font": name, "sample": "Aa1"})
    except LadderError as error:
        raise LadderError(f"{start} {error} Try another font.") from None
    return name


def bind(pages: Iterable[PageObject], even: bool = False, lang: str | None = None) -> bytes:
    """A PDF of the pages alone, without the bookmarks, links and metadata that printers refuse."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    for page in pages:
        writer.add_page(page, excluded_keys=["/Annots"])
    if even and len(writer.pages) % 2:
        writer.add_blank_page()
    writer.metadata = None
    if lang:
        writer.root_object[NameObject("/Lang")] = TextStringObject(lang)
    pdf = io.BytesIO()
    writer.write(pdf)
    return pdf.getvalue()


def measure(texts: Iterable[str], font: str = USUAL_FONT) -> None:
    """Learn these texts' character widths in one run of Typst, and not one run for each."""
    if unknown := sorted(set().union(*texts) - _widths[font].keys()):
        unknown = sorted({*unknown, *_USUAL_CHARACTERS} - _widths[font].keys())
        compiler = _compiler("widths", {"characters": unknown, "font": font})
        found = json.loads(compiler.query("<widths>", "value", True))
        _widths[font].update(zip(unknown, found, strict=True))


def text_width(text: str, size: float, font: str = USUAL_FONT) -> float:
    """In inches, for regular type of `size` points, with a little to spare for kerning."""
    return 1.02 * _ems(text, font) * size / 72


@lru_cache(20_000)
def _ems(text: str, font: str) -> float:
    measure([text], font)
    return sum(map(_widths[font].__getitem__, text))


@cache
def _fonts(*own: str) -> typst.Fonts:
    folders = [_own_fonts[name].name for name in own]
    return typst.Fonts(False, False, [*folders, str(_FONTS)])  # system fonts differ by machine


def _compiler(template: str, data: Mapping[str, Any], folder: Path = _TEMPLATES) -> typst.Compiler:
    own = (data[key] for key in ("font", "title_font") if data.get(key) in _own_fonts)
    return typst.Compiler(
        str(folder / f"{template}.typ"),
        font_paths=_fonts(*own),
        sys_inputs={"data": json.dumps(data)},
    )


def _compile(
    template: str, data: Mapping[str, Any], files: Files | None = None, **options: Any
) -> bytes | list[bytes]:
    try:
        if not files:
            return cast(bytes | list[bytes], _compiler(template, data).compile(**options))
        with TemporaryDirectory() as name:  # a template can read only from its own folder
            folder = Path(shutil.copytree(_TEMPLATES, Path(name, "templates")))
            folder.chmod(0o700)
            for file, content in files.items():
                (folder / file).write_bytes(content)
            return cast(bytes | list[bytes], _compiler(template, data, folder).compile(**options))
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
