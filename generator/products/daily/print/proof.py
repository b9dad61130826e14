"""The proof sheet: the run as a list to read down, and then every picture over its answer."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from generator.difficulty.levels import STARS
from generator.print.printer import TRIMS
from generator.print.text import printable
from generator.print.typeset import Document, Page
from generator.products.daily.days import Day, answer_line, dateline, weekday_name
from generator.products.daily.print.panel import MM
from generator.products.daily.record import answer_of
from generator.products.daily.settings import Size
from generator.proving.gate import Claim, ProvedSet
from generator.wording import Catalogue

_MARGIN, _GUTTER, _CAPTION = 12, 4, 13
_LEGIBLE_PERCENT = 85


class _Grid(NamedTuple):
    page: Size
    percent: int
    across: int
    down: int


def proof_sheet(
    run: ProvedSet,
    days: Sequence[Day],
    panels: Sequence[Page],
    title: str,
    paper: str,
    text: Catalogue,
    pictures: Document,
) -> bytes:
    """Make the PDF. `pictures` is the document that draws the panels as files of their own."""
    size, trim = panels[0]["size"], TRIMS[paper]
    grid = _grid(size, Size(trim.width * MM, trim.height * MM))
    shared = {**grid._asdict(), "margin": _MARGIN, "gutter": _GUTTER, "caption": _CAPTION}
    entries = [_entry(day, text) for day in days]
    front = {
        "heading": printable(text("daily.proof.heading", title=title)),
        "notes": _notes(run, days, size, grid, text),
        "columns": [text(f"daily.proof.{name}") for name in ("date", "stars", "answer")],
        "entries": entries,
        "most_stars": len(STARS),
    }
    cells = [{**entry, "panel": panel} for entry, panel in zip(entries, panels, strict=True)]
    each = grid.across * grid.down
    sheets = [{"cells": cells[first : first + each]} for first in range(0, len(cells), each)]
    template = pictures.template.with_name("proof.typ")
    batch_size = ceil(2 * pictures.batch_size / each)
    document = replace(pictures, template=template, data=shared, batch_size=batch_size)
    return document.pdf([front, *sheets])


def _grid(size: Size, paper: Size) -> _Grid:
    """Fit the most pictures on a page that can still be read, and make them as large as will go."""

    def on(page: Size, percent: int) -> _Grid:
        width, height = (side - 2 * _MARGIN + _GUTTER for side in page)
        across = floor(width / (size.width * percent / 100 + _GUTTER))
        down = floor(height / (size.height * percent / 100 + _CAPTION + _GUTTER))
        return _Grid(page, percent, across, down)

    def merit(grid: _Grid) -> tuple[int, int]:
        legible = grid.across * grid.down if grid.percent >= _LEGIBLE_PERCENT else 0
        return legible, grid.percent

    pages = paper, Size(paper.height, paper.width)
    grids = (on(page, percent) for page in pages for percent in range(100, 0, -1))
    return max((grid for grid in grids if grid.across and grid.down), key=merit)


def _entry(day: Day, text: Catalogue) -> dict[str, object]:
    shorter = day.puzzle.shorter
    return {
        "iso": str(day.when),
        "weekday": weekday_name(day.when, text),
        "week": day.when.toordinal() - day.when.weekday(),
        "stars": day.stars,
        "title": printable(day.puzzle.title or ""),
        "answer": printable(answer_line(answer_of(day.when, day.puzzle))),
        "shorter": text("daily.proof.shorter", words=" ".join(shorter)) if shorter else "",
    }


def _notes(run: ProvedSet, days: Sequence[Day], size: Size, grid: _Grid, text: Catalogue) -> str:
    first, last = (dateline(day.when, text) for day in (days[0], days[-1]))
    claims = {
        Claim.ONE_ANSWER: text("daily.proof.one_answer", list=run.provenance.referee.name),
        Claim.CLUES_DECIDE: text("daily.proof.clues_decide"),
    }
    scale = "daily.proof.actual_size" if grid.percent == 100 else "daily.proof.reduced"
    width, height = (f"{side:g}".replace(".", text("language.decimal")) for side in size)
    notes = (
        text("daily.proof.span", count=len(days), first=first, last=last),
        claims.get(run.claim),
        text(scale, width=width, height=height, percent=grid.percent),
    )
    return printable(" ".join(filter(None, notes)))
