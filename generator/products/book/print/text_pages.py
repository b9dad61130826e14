"""What the pages without puzzles say: those at the front and back, and each section's opener."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf

from generator.kinds.kind import Kind
from generator.print.fitting import Frame, fit_alone
from generator.print.ladder import star_row
from generator.print.sizes import SizeRange
from generator.print.text import printable, wrapped
from generator.print.typeset import Page
from generator.products.book.print.book import Book
from generator.products.book.print.sections import Section
from generator.proving.gate import Claim
from generator.puzzle import Puzzle, kind_of, kinds_in
from generator.wording import Catalogue
from generator.wording.examples import working
from generator.wording.instructions import how_to_play, kind_name, row_clues, shown_stars


def title_page(book: Book, subtitle: str) -> Page:
    return {
        "kind": "title",
        "title": printable(book.title),
        "subtitle": printable(subtitle),
        "author": printable(book.settings.author),
        "series": printable(book.series),
    }


def front_pages(book: Book, frame: Frame) -> Iterator[Page]:
    """All that precedes the first section. The contents are filled in once pages have numbers."""
    settings, text = book.settings, book.text
    yield title_page(book, book.subtitle)
    yield {"kind": "copyright", "lines": list(map(printable, filter(None, _copyright(book))))}
    if settings.dedication:
        yield {"kind": "dedication", "words": printable(settings.dedication)}
    yield {"kind": "contents", "heading": text("book.contents"), "starts_on_right": True}
    if settings.introduction:
        yield _prose(text("book.introduction"), settings.introduction)
    for place, kind in enumerate(kinds_in(book.puzzles)):
        entry = {"entry": text("book.how_to_play")} if place == 0 else {}
        yield _lesson(book, kind, frame) | entry


def back_pages(book: Book) -> Iterator[Page]:
    settings, text = book.settings, book.text
    if settings.about_author.strip():
        yield _prose(text("book.about_author"), settings.about_author)
    titles = re.split("\n" if "\n" in settings.also_by else ";", printable(settings.also_by))
    if titles := list(filter(None, map(str.strip, titles))):
        heading = text("book.also_by" if settings.author else "book.also", author=settings.author)
        heading = printable(heading)
        yield {"kind": "also_by", "heading": heading, "entry": heading, "titles": titles}


def opener(book: Book, section: Section, number: int, first: int, frame: Frame) -> Page:
    """A section's title page. It has the rules and a tip unless they would crowd the title."""
    puzzles, text, title = section.puzzles, book.text, printable(section.title or "")
    kinds, last = kinds_in(puzzles), first + len(puzzles) - 1
    rules = [how_to_play(kind, puzzles, text) for kind in kinds]
    tips = _tips(kinds[0], puzzles, text)
    has_secret_or_finale = puzzles[0].secret or puzzles[0].finale
    tip = tips[-1 if has_secret_or_finale and number % 2 else (number - 1) % len(tips)]
    room = 0.48 * frame.height
    return {
        "kind": "opener",
        "starts_on_right": True,
        "entry": title,
        "title": title,
        "section": number,
        "stars": _star_range(puzzles, text),
        "span": text("section.span", count=len(puzzles), first=first, last=last),
        "rules": rules if _height(rules, book, frame) <= room else [],
        "tip": tip if _height([*rules, tip], book, frame) + 0.5 <= room else "",
    }


def _prose(heading: str, words: str) -> Page:
    return {"kind": "prose", "heading": heading, "entry": heading, "words": printable(words)}


def _star_range(puzzles: Sequence[Puzzle], text: Catalogue) -> str:
    found = sorted(set(filter(None, map(shown_stars, puzzles))))
    if len(found) > 1:
        return text("section.star_range", least="★" * found[0], most="★" * found[-1])
    return star_row(found[0]) if found else ""


def _tips(kind: Kind, puzzles: Sequence[Puzzle], text: Catalogue) -> list[str]:
    own = [puzzle for puzzle in puzzles if kind_of(puzzle) is kind]
    tips = [text(f"kind.{kind.name}.{key}") for key in kind.wording if key.startswith("tip")]
    forms = {"shuffled": "shuffle_clues", "secret": "secret", "finale": "finale"}
    return tips + [text(f"tips.{key}") for key in forms if any(getattr(p, forms[key]) for p in own)]


def _lesson(book: Book, kind: Kind, frame: Frame) -> Page:
    """A kind's how-to-play page. Tips are dropped if that keeps it to one page."""
    text, sizes, puzzles, shown = book.text, book.sizes, book.puzzles, book.example(kind)
    rule = how_to_play(kind, [shown, *puzzles] if shown else puzzles, text)
    if any(any(row_clues(puzzle)) for puzzle in puzzles if kind_of(puzzle) is kind):
        rule += " " + text("rules.clues")
    tips = _tips(kind, puzzles, text)
    page = {"kind": "lesson", "heading": kind_name(kind, text), "rule": rule, "tips": tips}
    if not shown:
        return page
    steps = working(shown, book.style.cased, text)
    style = replace(book.style, label_height=0, number_size=0, shows_grade=False)
    size = sizes.blocks.least._replace(clue=sizes.blocks.default.clue)
    least = replace(frame, height=inf, style=style, sizes=SizeRange(size, size, size))
    if not (smallest := fit_alone(shown, least)):
        return page

    def room(tips: Sequence[str]) -> float:
        headings = (3 * sizes.heading + (6 if tips else 3.5) * sizes.body) / 72
        return frame.height - headings - _height([rule, steps, *tips], book, frame)

    fewer = (tips[:count] for count in range(len(tips), -1, -1))
    tips = next((each for each in fewer if room(each) >= smallest.block.height), tips)
    # The puzzle stands beside its answer if both fit. An example with clues is only shown solved.
    half = (frame.width - 0.3) / 2
    is_pair = not smallest.block.has_text and smallest.block.width <= half
    growing = SizeRange(size, size, sizes.blocks.most._replace(clue=size.clue))
    placed = fit_alone(shown, Frame(half if is_pair else frame.width, room(tips), style, growing))
    styles = (style, style.solved()) if is_pair else (style.solved(),)
    examples = list(map((placed or smallest).drawing, styles))
    return {**page, "tips": tips, "steps": steps, "examples": examples}


def _height(paragraphs: Iterable[str], book: Book, frame: Frame) -> float:
    """Estimate the height of paragraphs of body text."""
    size, font, room = book.sizes.body, book.style.font, frame.width - 0.3
    lines = sum(len(wrapped(each, font, size, room).lines) + 0.4 for each in paragraphs)
    return lines * 1.4 * size / 72


def _copyright(book: Book) -> Iterator[str]:
    settings, text = book.settings, book.text
    yield book.title
    yield book.series
    if settings.copyright is not None:
        yield settings.copyright
    elif holder := " ".join(filter(None, (str(book.year or ""), settings.author))):
        yield text("copyright.held", holder=holder.removesuffix("."))
    else:
        yield text("copyright.reserved")
    if isbn := settings.valid_isbn:
        yield text("copyright.isbn", isbn=isbn.as_typed)
    referees = [section.provenance.referee for section in book.sections]
    if book.claim is Claim.ONE_ANSWER:
        names = dict.fromkeys(
            text(f"copyright.{'built_in' if each.words is None else 'own'}_list")
            for each in referees
        )
        yield text("copyright.checked", lists=text.series(list(names), "series.or"))
    elif any(each.words is None for each in referees):
        yield text("copyright.words")
    if book.pictured_topics:
        yield text("copyright.motifs")
