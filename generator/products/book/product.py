"""How a book is made, previewed and written."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from generator.declaration import Form, Option
from generator.errors import LadderError, Message
from generator.files.writer import key_path, require_all_writable
from generator.making.linking import linked_by_default, themed_supply
from generator.making.request import Request
from generator.options import OPTIONS, Options
from generator.print.preview import PreviewPage
from generator.products.book.cautions import report_cautions, require_offered_size
from generator.products.book.isbn import read_isbn
from generator.products.book.print.designs import DESIGNS
from generator.products.book.print.sections import Section
from generator.products.book.print.thickness import (
    Outline,
    may_be_too_thick,
    report_if_thin,
    require_bindable,
)
from generator.products.book.saved_puzzles import (
    SavedPuzzles,
    book_files_behind,
    with_saved_sections,
)
from generator.products.book.settings import Grouping, Settings, parse_pdf_name
from generator.products.book.upload.saving import is_untouched, require_untouched, upload_paths
from generator.project.model import Project
from generator.project.product import Destination, Files, Plan, Product, write_output
from generator.project.proofs import catalogue_of, proved_sections
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.puzzle_set import PuzzleSet
from generator.reporting import Reporter
from generator.values import Values

if TYPE_CHECKING:
    from generator.print.font import Font

DEFAULT_COUNT = 200
"""For a book that is made from flags alone."""

_LARGE_PRINT = "large_print"
"""The key of a puzzle file for the page that its puzzles were made to fit. `gen replace` has the
file alone, and none of the book's settings."""


class Book(Product):
    """Make a puzzle book that is ready to print.

    Alone, it makes new puzzles and saves them beside the PDF. Given puzzle files or a book.toml,
    it makes a section of each.

    \b
    Examples:
      gen book --preset variety --design classic -o book.pdf --cover cover.pdf
      gen book --preset variety --theme christmas -o book.pdf --cover cover.pdf
      gen book -o book.pdf --cover cover.pdf --title "Step by Step"
      gen book easy.json hard.json -o book.pdf --trim 8.5x11 --large-print
      gen book book.toml -o book.pdf
    """

    name = command = "book"
    settings, own_options = Settings, Grouping
    suffix = ".pdf"
    has_sections = True
    not_inherited = ("isbn", "color", "spine", "year")
    output_options: ClassVar = {
        "cover": Option(
            Form.TEXT,
            "Also write a full-wrap cover, and an upload sheet.",
            "FILE",
            parse=parse_pdf_name,
        ),
        "save_puzzles": Option(
            Form.FLAG,
            "Whether to save new puzzles beside the PDF.",
            default="save",
            is_negatable=True,
        ),
    }
    defaults_in_help: ClassVar = {"count": DEFAULT_COUNT}

    def request(self, project: Project, options: Options, reporter: Reporter) -> Request:
        request = super().request(project, options, reporter)
        request = linked_by_default(request) if request.topics else request
        if project.settings.large_print:
            from generator.products.book.print.planning import fitting_the_page

            request = fitting_the_page(request, project)
        if request.theme and request.is_linked and not request.own_list:
            request = replace(request, may_leave_stars=len(project.sections) > 1)
            if not (project.path or options.count):
                return request.but(count=themed_supply(request, DEFAULT_COUNT) or DEFAULT_COUNT)
        return request if project.path else request.or_count(DEFAULT_COUNT)

    def check(self, project: Project, plans: Mapping[int, Plan]) -> None:
        from generator.products.book.print.cover_image import cover_image_of
        from generator.products.book.print.typefaces import typefaces

        if project.settings.isbn.strip() and not project.path:
            read_isbn(project.settings.isbn)  # in a project's file it gets a warning
        require_offered_size(project.settings)
        every = (_outline(project, index, plans) for index in range(len(project.sections)))
        require_bindable(project.settings, outlines := list(filter(None, every)))
        typefaces(project.settings)
        cover_image_of(project.settings)
        if plans and may_be_too_thick(project.settings, outlines):
            from generator.products.book.print.forecast import require_likely_bindable

            require_likely_bindable(project, plans)

    def make(
        self, project: Project, plan: Plan, kept: Sequence[Puzzle], reporter: Reporter
    ) -> ProvedSet:
        from generator.products.book.print.planning import filling_pages

        made = filling_pages(super().make(project, plan, kept, reporter), plan, project)
        if not (settings := project.settings).large_print:
            return made
        return made.with_record(_LARGE_PRINT, {"trim": settings.trim, "printer": settings.printer})

    def replacement(
        self,
        project: Project,
        stored: PuzzleSet,
        old: Puzzle,
        request: Request,
        kept: Sequence[Puzzle],
    ) -> Puzzle | None:
        if not project.path and (page := stored.record(_LARGE_PRINT, dict[str, str])):
            project = replace(project, values={**page, "large_print": True})
        if project.values.get("large_print"):
            from generator.products.book.print.planning import fitting_replacement

            return fitting_replacement(old, request, kept, project)
        return super().replacement(project, stored, old, request, kept)

    def report_on(self, project: Project, reporter: Reporter) -> None:
        with suppress(LadderError):  # a wrong setting is reported where it is used
            report_cautions(project.settings, reporter)
            if any(map(project.needs_making, project.sections)):
                counts = [_count(project, index) for index in range(len(project.sections))]
                report_if_thin(project.settings, counts, reporter)

    def preview(self, project: Project) -> list[PreviewPage]:
        from generator.products.book.print.preview import preview_pages

        return list(preview_pages(project.settings, _sections(project), catalogue_of(project)))

    def files(self, project: Project, reporter: Reporter, with_cover: bool = True) -> Files:
        from generator.products.book.print.publishing import publish

        sections, text = _sections(project), catalogue_of(project)
        with reporter.progress(0, "Typesetting"):
            return {**publish(project.settings, sections, text, reporter, with_cover)}

    def bound_for(self, project: Project, destination: Destination) -> Project:
        return with_saved_sections(project, destination)

    def font(self, project: Project) -> "Font":
        from generator.products.book.print.typefaces import typefaces

        return typefaces(project.settings).text

    def require_room(self, project: Project, destination: Destination) -> None:
        pdfs = _pdf_paths(project, destination)
        saved, kit = SavedPuzzles(project, destination, pdfs), _kit_paths(destination)
        require_all_writable([*pdfs, *kit, *saved.paths], destination.inputs)
        if not destination.is_forced:
            saved.require_nothing_lost()
            require_untouched(kit)

    def write(self, project: Project, destination: Destination, reporter: Reporter) -> None:
        paths = _pdf_paths(project, destination)
        saved, kit = SavedPuzzles(project, destination, paths), _kit_paths(destination)
        try:
            made = self.files(project, reporter, with_cover="cover" in destination.flags)
        except LadderError as error:
            error.message = Message(error.message, saved.rescue())
            raise
        files = dict(zip([*paths, *kit], made.values(), strict=True))
        stale = [*saved.stale(), *(() if kit else _stale_kit(destination, files[paths[0]]))]
        write_output({**files, **saved.files()}, stale, reporter, paths)
        if kit:
            advice = " has what to type at the printer. Four pictures for a shop are beside it."
            reporter.summarise(kit[0], advice)
        saved.report(reporter)

    def puzzle_files_behind(self, path: Path) -> Iterable[Path]:
        return book_files_behind(path)

    def place_in_series(self, project: Project) -> float:
        return _volume(project.values)

    def name_in_series(self, project: Project) -> str:
        return f"volume {volume}" if (volume := project.values.get("volume")) else ""

    def continued(self, values: Values) -> Values:
        return {**values, "volume": _volume(values) + 1}

    def picture(self, name: str) -> Path | None:
        return DESIGNS[name].picture if name in DESIGNS else super().picture(name)


def _volume(values: Values) -> int:
    """A book with no volume, or with a wrong one, counts as the first."""
    return volume if type(volume := values.get("volume")) is int else 1


def _sections(project: Project) -> list[Section]:
    return [
        Section(
            sound,
            each.title and each.title.strip(),
            f"section {number}" if project.path or not sound.source else sound.source,
        )
        for number, (each, sound) in enumerate(proved_sections(project), 1)
    ]


def _pdf_paths(project: Project, destination: Destination) -> list[Path]:
    """Return the paths of the inside, of any separate answers and of any cover, in that order."""
    key = [key_path(destination.path)] * (project.settings.answers == "separate")
    cover = [Path(name) for name in [destination.flags.get("cover")] if name]
    return [destination.path, *key, *cover]


def _kit_paths(destination: Destination) -> list[Path]:
    return upload_paths(destination.path) if destination.flags.get("cover") else []


def _stale_kit(destination: Destination, inside: str | bytes) -> list[Path]:
    """An upload sheet and its pictures are true of one inside only."""
    path, inputs = destination.path, {each.resolve() for each in destination.inputs}
    kit = [
        each for each in upload_paths(path) if is_untouched(each) and each.resolve() not in inputs
    ]
    return [] if kit and path.is_file() and path.read_bytes() == inside else kit


def _outline(project: Project, index: int, plans: Mapping[int, Plan]) -> Outline | None:
    if index in plans:
        request = plans[index].request
        return Outline(request.count, request.fewest_rows, min(request.word_lengths))
    if not (stored := project.sections[index].puzzles):
        return None
    rows = [puzzle.rows for puzzle in stored.puzzles]
    return Outline(len(rows), min(map(len, rows)), min(len(each[0]) for each in rows))


def _count(project: Project, index: int) -> float:
    """Return how many puzzles a section has or asks for, which is any number if it is unsaid."""
    section = project.sections[index]
    if section.puzzles and not project.needs_making(section):
        return len(section.puzzles.puzzles)
    asked = project.read(project.values_for(index), {"count": OPTIONS["count"]})
    return float(asked.get("count", inf))


PRODUCT = Book()
