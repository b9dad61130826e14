"""A project's real pages, laid out once and drawn one at a time."""

import io
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import pypdfium2

from generator.files.projects.project import BOOK, DAILY, LADDERS, WORKSHEET, Project
from generator.files.projects.values import settings_of
from generator.jobs.daily_folder import laid_out
from generator.jobs.projects.printing import (
    PDFIUM,
    daily_of,
    only_set,
    sections_of,
    text_of,
    worksheet_of,
)
from generator.render.print.book.cover import cover_picture, wrap_of
from generator.render.print.book.extent import thickness_warning
from generator.render.print.book.interior import lay_out, page_picture
from generator.render.print.book.publishing import volume_of
from generator.render.print.export import puzzle_picture

Box = tuple[float, float, float, float]
"""Left, top, width and height, as shares of the page."""

_PIXELS = 1100
"""A picture's height, which is sharp on a laptop."""
_WHOLE: Box = (0, 0, 1, 1)
_MM_AN_INCH = 25.4


class Leaf(NamedTuple):
    kind: str
    """`front`, `wrap`, `page`, `sheet`, `key`, `day` or `puzzle`."""
    name: str
    draw: Callable[[], bytes]
    """Gives a PNG."""
    puzzles: Mapping[int, Box] = {}
    heading: str = ""
    """Of what begins on it."""
    role: str = ""
    """What a book's page is for, such as `copyright`."""


def leaves_of(project: Project) -> list[Leaf]:
    """A web page has none: it is its own preview."""
    return list(_LEAVES[project.product](project)) if project.product in _LEAVES else []


def _book(project: Project) -> Iterator[Leaf]:
    settings = settings_of(project)
    book, size = volume_of(settings, sections_of(project), text_of(project)), settings.size
    layout, dpi = lay_out(book), _PIXELS / size.height
    thickness_warning(settings, layout.pages)
    yield Leaf("front", "", partial(cover_picture, book, layout.pages, dpi, is_front=True))
    if wrap_of(settings, layout.pages).is_whole:
        yield Leaf("wrap", "", partial(cover_picture, book, layout.pages, 0.8 * dpi))
    for leaf in layout.leaves:
        for page in range(leaf["page"], leaf["page"] + leaf["extent"]):
            boxes = _boxes_on(page, leaf.get("puzzles", ()), layout.shared["margins"])
            yield Leaf(
                "page",
                str(page),
                partial(page_picture, layout, page, dpi),
                {number: _share(box, size.width, size.height) for number, box in boxes},
                heading=leaf.get("entry", "") if page == leaf["page"] else "",
                role=leaf["kind"],
            )


def _boxes_on(
    page: int, puzzles: Iterable[Mapping[str, Any]], margins: Mapping[str, float]
) -> Iterator[tuple[int, Box]]:
    """Each puzzle's number and place. The layout measures from inside the margins."""
    left, top = margins["inside" if page % 2 else "outside"], margins["top"]
    for each in puzzles:
        height = each["head"] + each["body"]
        yield each["number"], (left + each["x"], top + each["y"], each["span"], height)


def _worksheet(project: Project) -> Iterator[Leaf]:
    sheets, settings = worksheet_of(project), settings_of(project)
    pdf, size = sheets.pdf(with_key=settings.answers != "none"), sheets.trim
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        total = len(document)

    def draw(place: int) -> bytes:
        png = io.BytesIO()
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            bitmap = document[place].render(_PIXELS / size.height / 72)
            bitmap.to_pil().save(png, "png", compress_level=1)
            bitmap.close()
        return png.getvalue()

    for place, page in enumerate(sheets.pages):
        boxes = {
            number: _share(box, size.width, size.height) for number, box in sheets.places(page)
        }
        yield Leaf("sheet", page["name"], partial(draw, place), boxes)
    for number, place in enumerate(range(len(sheets.pages), total), 1):
        yield Leaf("key", str(number), partial(draw, place))


def _daily(project: Project) -> Iterator[Leaf]:
    _, days, edition = laid_out(*daily_of(project), text_of(project))
    dpi = _PIXELS * _MM_AN_INCH / max(edition.size)
    numbers = {puzzle.date: n for n, puzzle in enumerate(only_set(project).puzzles, 1)}
    for place, day in enumerate(days):
        name, draw = f"{day.when:%a %b} {day.when.day}", partial(edition.picture, place, dpi)
        yield Leaf("day", name, draw, {numbers[day.puzzle.date]: _WHOLE})


def _ladders(project: Project) -> Iterator[Leaf]:
    proved, is_upper = only_set(project), settings_of(project).case == "upper"
    text = text_of(project)
    for place, puzzle in enumerate(proved.puzzles):
        draw = partial(puzzle_picture, proved, place, is_upper, text)
        yield Leaf("puzzle", str(place + 1), draw, {place + 1: _WHOLE}, puzzle.title or "")


def _share(box: Box, width: float, height: float) -> Box:
    return box[0] / width, box[1] / height, box[2] / width, box[3] / height


_LEAVES = {BOOK: _book, WORKSHEET: _worksheet, DAILY: _daily, LADDERS: _ladders}
