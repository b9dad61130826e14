"""From sections to the checked files of a book, and a report on them."""

from collections.abc import Sequence
from pathlib import Path

from generator.book import printer
from generator.book.cover import cover_size, spine_width, typeset_cover
from generator.book.interior import all_puzzles, typeset_book, typeset_key
from generator.book.preflight import check_cover, check_interior
from generator.book.settings import Section, Settings, order_warnings, require_no_repeats, titled
from models.errors import LadderError


def key_path(output: Path) -> Path:
    """Where answers go when they are separate."""
    return output.with_name(f"{output.stem}-answers.pdf")


def publish(
    settings: Settings, sections: Sequence[Section], output: Path, cover: Path | None
) -> tuple[dict[Path, bytes], list[str]]:
    """The files to write, and the lines to report. Nothing is written here."""
    require_no_repeats(sections)
    sections, trim = titled(sections), printer.TRIMS[settings.trim]
    puzzles = all_puzzles(sections)
    least_type = printer.least_type(settings.large_print)
    most = trim.most_pages(settings.paper)

    files = {output: typeset_book(settings, sections)}
    found = check_interior(files[output], trim, least_type)
    report = [
        f"{output}: {len(puzzles):,} puzzles on {found.pages} pages of"
        f" {trim.width:.3g} x {trim.height:.4g} in.",
        f"  Margins: {found.inside[0]:.2f} in inside ({printer.inside_margin(found.pages)} needed),"
        f" {found.outside[0]:.2f} in elsewhere ({printer.OUTER_MARGIN} needed).",
        f"  Fonts embedded, smallest type {found.smallest_type:g} pt;"
        " no bookmarks, links or metadata.",
        *order_warnings(sections),
    ]
    if found.pages < printer.FEWEST_PAGES:
        report.append(
            f"Warning: {found.pages} pages is fewer than the {printer.FEWEST_PAGES} that a printer"
            " needs. Add puzzles, or use --per-page."
        )
    if found.pages > most:
        problem = f"{found.pages} pages is over the {most} that a printer binds at this size."
        if not trim.is_for_home:
            raise LadderError(f"{problem} Split the book, or use a larger --trim.")
        report.append(f"Warning: {problem}")

    if settings.answers == "separate":
        key = files[key_path(output)] = typeset_key(settings, sections)
        pages = check_interior(key, trim, least_type).pages
        report.append(f"{key_path(output)}: the answers, on {pages} pages.")
    if cover:
        files[cover] = typeset_cover(settings, puzzles, found.pages)
        width, height = size = cover_size(settings, found.pages)
        check_cover(files[cover], size, least_type)
        report.append(
            f"{cover}: {width:.3f} x {height:.3f} in, with a spine of"
            f" {spine_width(settings, found.pages):.3f} in for {settings.paper} paper."
        )
    return files, report
