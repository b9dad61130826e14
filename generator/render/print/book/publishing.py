"""From sections to the checked files of a book, and a report on them."""

from collections.abc import Sequence
from pathlib import Path

from generator.messages import Message, Named
from generator.render.print import printer
from generator.render.print.book.cover import cover_size, spine_width, typeset_cover
from generator.render.print.book.extent import thickness_warning
from generator.render.print.book.interior import typeset_book, typeset_key
from generator.render.print.book.sections import Section, order_warnings, require_no_repeats, titled
from generator.render.print.book.settings import Settings
from generator.render.print.book.volume import Volume
from generator.render.print.preflight import check_cover, check_interior
from generator.render.wording import Catalogue


def publish(
    settings: Settings,
    sections: Sequence[Section],
    text: Catalogue,
    output: Path,
    key: Path,
    cover: Path | None,
) -> tuple[dict[Path, bytes], list[str]]:
    """The files to write, and the lines to report. `key` is used if the answers are separate."""
    require_no_repeats(sections)
    book, trim = Volume(settings, titled(sections, text), text), printer.TRIMS[settings.trim]
    least_type = printer.least_type(settings.large_print)

    files = {output: typeset_book(book)}
    found = check_interior(files[output], trim, least_type)
    report = [
        f"{output}: {len(book.puzzles):,} puzzles on {found.pages} pages of"
        f" {trim.width:.3g} x {trim.height:.4g} in.",
        f"  Margins: {found.inside[0]:.2f} in inside ({printer.inside_margin(found.pages)} needed),"
        f" {found.outside[0]:.2f} in elsewhere ({printer.OUTER_MARGIN} needed).",
        f"  Fonts embedded, smallest type {found.smallest_type:g} pt;"
        " no bookmarks, links or metadata.",
        *order_warnings(book.sections),
    ]
    if found.pages < printer.FEWEST_PAGES:
        report.append(
            Message(
                f"Warning: {found.pages} pages is fewer than the {printer.FEWEST_PAGES} that a"
                " printer needs. Add puzzles, or use ",
                Named("per_page"),
                ".",
            )
        )
    if warning := thickness_warning(settings, found.pages):
        report.append(warning)

    if settings.answers == "separate":
        files[key] = typeset_key(book)
        pages = check_interior(files[key], trim, least_type).pages
        report.append(f"{key}: the answers, on {pages} pages.")
    if cover:
        files[cover] = typeset_cover(book, found.pages)
        width, height = size = cover_size(settings, found.pages)
        check_cover(files[cover], size, least_type)
        report.append(
            f"{cover}: {width:.3f} x {height:.3f} in, with a spine of"
            f" {spine_width(settings, found.pages):.3f} in for {settings.paper} paper."
        )
    return files, report
