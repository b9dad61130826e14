"""Judges from a sample whether a long book will be too thick, before its puzzles are made."""

from collections.abc import Iterator, Mapping

from generator.errors import LadderError
from generator.making.sets import make_set
from generator.products.book.print.book import Book
from generator.products.book.print.interior import lay_out
from generator.products.book.print.planning import filling_pages
from generator.products.book.print.sections import Section
from generator.products.book.print.thickness import check_thickness
from generator.project.model import Project
from generator.project.product import Plan
from generator.project.proofs import catalogue_of, passed
from generator.proving.gate import ProvedSet
from generator.reporting import SILENT

_SAMPLE = 24
_LEEWAY = 1.15
"""How far over the limit a forecast must be. A book that is nearer is made, and then measured."""


def require_likely_bindable(project: Project, plans: Mapping[int, Plan]) -> None:
    """Lay the book out with a few puzzles of each new section, repeated to its length."""
    settings = project.settings
    try:
        sections = [Section(each, str(n)) for n, each in enumerate(_sets(project, plans))]
        pages = lay_out(Book(settings, sections, catalogue_of(project))).page_count
    except LadderError:
        return  # the real book will say what is wrong, with its own numbers
    if pages > _LEEWAY * (settings.most_pages or pages):
        check_thickness(settings, round(pages, -1), "about ")


def _sets(project: Project, plans: Mapping[int, Plan]) -> Iterator[ProvedSet]:
    for index, section in enumerate(project.sections):
        if index in plans:
            count = plans[index].request.count
            sample = make_set(plans[index].request.but(count=min(count, _SAMPLE)), SILENT)
            size = len(sample.puzzles)
            whole = sample.with_puzzles(sample.puzzles[n * size // count] for n in range(count))
            yield filling_pages(whole, plans[index], project)
        elif section.puzzles:
            yield passed(project, section.puzzles)
