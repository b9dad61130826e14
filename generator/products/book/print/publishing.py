"""From sections to the checked files of a book, and a report on them."""

from collections.abc import Sequence

from generator.errors import Named, counted
from generator.print import printer
from generator.print.preflight import Measured, check_cover, check_interior
from generator.products.book.print.book import Book, book_of
from generator.products.book.print.cover import cover_pdf, cover_size
from generator.products.book.print.interior import lay_out
from generator.products.book.print.sections import Section, order_warnings
from generator.products.book.print.thickness import check_thickness
from generator.products.book.settings import Settings
from generator.products.book.upload.kit import upload_kit
from generator.reporting import Reporter
from generator.wording import Catalogue

INTERIOR, ANSWERS, COVER = "interior.pdf", "answers.pdf", "cover.pdf"


def publish(
    settings: Settings,
    sections: Sequence[Section],
    text: Catalogue,
    reporter: Reporter,
    with_cover: bool,
) -> dict[str, bytes]:
    """Typeset and check the book. The files are the inside, any answers, and any cover and kit."""
    book, trim, rules = book_of(settings, sections, text), settings.size, settings.rules
    interior = lay_out(book)
    least_type, edge = printer.least_type(settings.large_print), interior.margins.clearance
    too_thick = check_thickness(settings, interior.page_count)
    files = {INTERIOR: interior.pdf()}
    found = check_interior(files[INTERIOR], trim, least_type, rules, edge)
    _report_interior(book, found, edge, reporter)
    if too_thick:
        reporter.warn(too_thick)
    if settings.answers == "separate":
        files[ANSWERS] = interior.answer_booklet().pdf()
        pages = check_interior(files[ANSWERS], trim, least_type, rules, edge).pages
        reporter.say(f"The answer booklet has {counted(pages, 'page')}.")
    if with_cover:
        files[COVER] = cover_pdf(book, found.pages)
        size, has_barcode = cover_size(settings, found.pages), bool(settings.valid_isbn)
        check_cover(files[COVER], size, least_type, rules, has_barcode and size.is_whole)
        _report_cover(book, found.pages, reporter)
        files |= upload_kit(interior, files[INTERIOR], files[COVER])
    elif settings.cover_image:
        reporter.warn("the cover image is not used without ", Named("cover"), ".")
    return files


def _report_interior(book: Book, found: Measured, edge: float, reporter: Reporter) -> None:
    settings, trim, rules = book.settings, book.settings.size, book.settings.rules
    inside = max(edge, rules.inside_margin(found.pages))
    reporter.say(
        f"The inside has {counted(len(book.puzzles), 'puzzle')} on {found.pages} pages of"
        f" {trim.width:.3g} x {trim.height:.4g} inches, and was checked for {rules.name}."
    )
    reporter.say(
        f"The margins are {found.inside[0]:.2f} inches at the binding ({inside:g} needed)"
        f" and {found.outside[0]:.2f} elsewhere ({edge:g} needed)."
    )
    reporter.say(
        f"The fonts are embedded, and the smallest type is {found.smallest_type:g} pt."
        " There are no bookmarks, links or metadata, which printers refuse."
    )
    if rules.most_ink:
        reporter.say("Black ink only, with no color profiles.")
    if not book.year and settings.copyright is None:
        cause = "These puzzles do not record when they were made. For a copyright year, give "
        reporter.say(cause, Named("year"), ".")
    for warning in order_warnings(book.sections):
        reporter.warn(warning)
    if found.pages < rules.fewest_pages:
        problem = (
            f"{found.pages} pages is fewer than the {rules.fewest_pages} that a printer needs."
        )
        reporter.warn(problem, " Add puzzles, or lower ", Named("per_page"), ".")
    if settings.large_print and edge < printer.LARGE_PRINT_MARGIN:
        advice = f"large print is advised to have margins of {printer.LARGE_PRINT_MARGIN} in."
        reporter.warn(advice, " These puzzles leave no room for them at this ", Named("trim"), ".")


def _report_cover(book: Book, pages: int, reporter: Reporter) -> None:
    settings, cover = book.settings, cover_size(book.settings, pages)
    spine = f"with a spine of {cover.spine:.3f} inches for {settings.paper} paper"
    width, height = cover.page_size
    parts = spine if cover.is_whole else "the front alone"
    reporter.say(f"The cover is {width:.3f} x {height:.3f} inches, {parts}.")
    if cover.is_whole and (isbn := settings.valid_isbn):
        reporter.say(
            f"Its barcode is for ISBN {isbn.hyphenated}. Give the printer exactly that number,"
            " and say that the cover has a barcode."
        )
    if settings.rules.is_spine_estimated and not settings.spine:
        reporter.warn(
            f"the width of the spine is an estimate. Read it off {settings.rules.name}'s cover"
            f" template for {pages} pages, and give it as ",
            Named("spine"),
            ".",
        )
    for warning in book.cover_image.warnings if book.cover_image else ():
        reporter.warn(warning)
