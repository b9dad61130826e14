"""Runs a Typst template, and gives its pages as PDF, SVG or PNG."""

import io
import json
import os
import re
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import typst
from PIL.PngImagePlugin import putchunk
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from generator.errors import LadderError
from generator.print.font import Font, font_library
from generator.print.text_errors import UserText, require_printable, too_long_error

PNG_DPI = 300

_MOST_THREADS = 3
"""Each holds a batch of pages in memory. With a fourth, a preset would take over 500 MB."""

_ROOT = Path(__file__).parents[1]
"""Templates import those that they share by a path from here, such as /print/templates/base.typ."""

Page = dict[str, Any]
"""What a template reads to set one page, or a text that may run over several."""


@dataclass(frozen=True)
class Document:
    """A template, and all that it needs besides its pages."""

    template: Path
    lang: str
    font: Font
    data: Mapping[str, Any]
    user_texts: Sequence[UserText] = ()
    """What an error blames if some text cannot be printed."""
    title_font: Font | None = None
    batch_size: int = 100
    """How many pages Typst gets at once. It holds them all in memory, and cannot be interrupted."""

    def pdf(self, pages: Sequence[Page]) -> bytes:
        return joined_pdf(self.pdf_pages(pages), self.lang)

    def pdf_pages(self, pages: Sequence[Page]) -> Iterator[PageObject]:
        # As PDF/A, Typst also refuses a font whose licence forbids embedding.
        for pdf in self._files(pages, pdf_standards=["a-2b"], pdf_tags=False, timestamp=0):
            yield from PdfReader(io.BytesIO(pdf)).pages

    def pictures(self, pages: Sequence[Page], form: str) -> Iterator[bytes]:
        """Each page as a file of its own, in the format `svg`, `png` or `pdf`."""
        if form == "pdf":
            return (joined_pdf([page], self.lang) for page in self.pdf_pages(pages))
        files = self._files(pages, format=form, ppi=PNG_DPI)
        return map(_with_dpi, files) if form == "png" else files

    def preview(self, page: Page, dpi: float, index: int = 0) -> bytes:
        """One page as a PNG, in which a character that the fonts lack shows as a box."""
        return self._compiled(self._json([page]), format="png", ppi=dpi)[index]

    def page_counts(self, pages: Sequence[Page]) -> list[int]:
        """How many pages each runs to. The template must end each with `end-mark`."""
        with self._compiler(self._json(pages)) as compiler:
            ends = json.loads(compiler.query("<end>", "value"))
        return [end - before for before, end in pairwise([0, *ends])]

    def _files(self, pages: Sequence[Page], **options: Any) -> Iterator[bytes]:
        """Typst lets other threads run. A batch is the same on any number, and so are its bytes."""

        def compiled(first: int) -> list[bytes]:
            data = self._json(pages[first : first + self.batch_size])
            require_printable(data, self.font, self.user_texts)
            files = self._compiled(data, **options)
            if len(pages) > self.batch_size:
                _free_typsts_cache()
            return files

        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            for files in threads.map(compiled, range(0, len(pages), self.batch_size)):
                yield from files

    def _json(self, pages: Sequence[Page]) -> str:
        fonts = {"font": self.font.family, "title_font": (self.title_font or self.font).family}
        return json.dumps(
            {**self.data, **fonts, "lang": self.lang, "pages": pages}, ensure_ascii=False
        )

    def _compiled(self, data: str, **options: Any) -> list[bytes]:
        """The files that Typst writes: one PDF, or a picture for each page."""
        with self._compiler(data) as compiler:
            made: Any = compiler.compile(**options)
        return made if isinstance(made, list) else [made]

    @contextmanager
    def _compiler(self, data: str) -> Iterator[typst.Compiler]:
        fonts = font_library(*(f for f in (self.font, self.title_font) if f and f.folder))
        try:
            yield typst.Compiler(self.template, _ROOT, fonts, sys_inputs={"data": data})
        except RuntimeError as error:
            message = getattr(error, "message", str(error))
            if found := re.search(r"too long: (\d+) of (\d+): (.*)", message, re.DOTALL):
                raise too_long_error(
                    found[3], int(found[2]), int(found[1]), self.user_texts
                ) from None
            raise LadderError(f"typesetting failed: {message}") from None


def joined_pdf(pages: Iterable[PageObject], lang: str) -> bytes:
    """A PDF of the pages alone, without the bookmarks, links and metadata that printers refuse."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    for page in pages:
        writer.add_page(page, excluded_keys=["/Annots"])
    writer.metadata = None
    writer.root_object[NameObject("/Lang")] = TextStringObject(lang)
    pdf = io.BytesIO()
    writer.write(pdf)
    return pdf.getvalue()


def _free_typsts_cache() -> None:
    """Typst keeps all that it has worked out until ten later compilations have not used it."""
    for _ in range(11):
        typst.compile(b"", font_paths=font_library(), format="svg")


def _with_dpi(png: bytes) -> bytes:
    """Record the resolution, which Typst omits. Saving through Pillow would take 70 ms a file."""
    per_metre, chunk, after_header = round(PNG_DPI / 0.0254), io.BytesIO(), 33
    putchunk(chunk, b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    return png[:after_header] + chunk.getvalue() + png[after_header:]
