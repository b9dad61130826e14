"""From sections to the checked files of a book, and a report on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.messages import Message, Named, counted
from generator.render.print import printer
from generator.render.print.book.cover import typeset_cover, wrap_of
from generator.render.print.book.extent import thickness_warning
from generator.render.print.book.interior import lay_out, lay_out_key, typeset
from generator.render.print.book.sections import Section, order_warnings, require_no_repeats, titled
from generator.render.print.book.settings import Settings
from generator.render.print.book.volume import Volume
from generator.render.print.preflight import Measured, check_cover, check_interior
from generator.render.wording import Catalogue
from generator.render.wording.stored import translated


def volume_of(settings: Settings, sections: Sequence[Section], text: Catalogue) -> Volume:
    require_no_repeats(sections)
    sections = [replace(each, proved=translated(each.proved, text)) for each in sections]
    return Volume(settings, titled(sections, text), text)


def publish(
    settings: Settings,
    sections: Sequence[Section],
    text: Catalogue,
    output: Path,
    key: Path,
    cover: Path | None,
) -> tuple[dict[Path, bytes], list[str]]:
    """The files to write, and the lines to report. `key` is used if the answers are separate."""
    book, trim, rules = volume_of(settings, sections, text), settings.size, settings.rules
    layout = lay_out(book)
    least_type, edge = printer.least_type(settings.large_print), layout.clear_edge
    too_thick = thickness_warning(settings, layout.pages)
    files = {output: typeset(layout)}
    found = check_interior(files[output], trim, least_type, rules, edge)
    inside = max(edge, rules.inside_margin(found.pages))
    report = [
        f"{output}: {counted(len(book.puzzles), 'puzzle')} on {found.pages} pages of"
        f" {trim.width:.3g} x {trim.height:.4g} in, checked for {rules.name}.",
        f"  Margins: {found.inside[0]:.2f} in inside ({inside:g} needed),"
        f" {found.outside[0]:.2f} in elsewhere ({edge:g} needed).",
        f"  Fonts embedded, smallest type {found.smallest_type:g} pt;"
        " no bookmarks, links or metadata.",
    ]
    if rules.most_ink:
        report.append("  Black ink only, with no colour profiles.")
    report += [*order_warnings(book.sections), *_warnings(settings, found, edge)]
    if too_thick:
        report.append(too_thick)
    if settings.answers == "separate":
        files[key] = typeset(lay_out_key(book, layout))
        pages = check_interior(files[key], trim, least_type, rules, edge).pages
        report.append(f"{key}: the answers, on {counted(pages, 'page')}.")
    if cover:
        files[cover] = typeset_cover(book, found.pages)
        check_cover(files[cover], wrap_of(settings, found.pages), least_type, rules)
        report += _cover_report(book, cover, found.pages)
    elif settings.cover_image:
        report.append(Message("Warning: the cover image is not used without ", Named("cover"), "."))
    return files, report


def _warnings(settings: Settings, found: Measured, edge: float) -> Iterator[str]:
    if found.pages < (fewest := settings.rules.fewest_pages):
        problem = f"Warning: {found.pages} pages is fewer than the {fewest} that a printer needs."
        yield Message(problem, " Add puzzles, or use ", Named("per_page"), ".")
    if settings.large_print and edge < printer.LARGE_PRINT_MARGIN:
        advice = f"  Large print is advised to have margins of {printer.LARGE_PRINT_MARGIN} in."
        yield Message(advice, " These puzzles leave no room for them at this ", Named("trim"), ".")


def _cover_report(book: Volume, cover: Path, pages: int) -> Iterator[str]:
    settings, wrap = book.settings, wrap_of(book.settings, pages)
    spine = f"with a spine of {wrap.spine:.3f} in for {settings.paper} paper"
    width, height = wrap.size
    parts = spine if wrap.is_whole else "the front alone"
    yield f"{cover}: {width:.3f} x {height:.3f} in, {parts}."
    if settings.rules.is_spine_estimated and not settings.spine:
        yield Message(
            f"Warning: that spine is an estimate. Read its width off {settings.rules.name}'s cover"
            f" template for {pages} pages, and give it with ",
            Named("spine"),
            ".",
        )
    if book.cover_image:
        yield from book.cover_image.warnings
