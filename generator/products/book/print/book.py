"""One book, ready to typeset: what its interior and its cover share."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from generator.kinds.kind import Kind
from generator.print.font import Font
from generator.print.style import Style
from generator.print.text import printable
from generator.print.text_errors import UserText, puzzle_texts
from generator.print.typeset import Document
from generator.products.book.cautions import require_offered_size
from generator.products.book.print.cover_image import CoverImage, cover_image_of
from generator.products.book.print.designs import TEMPLATES
from generator.products.book.print.frame import style_for
from generator.products.book.print.motifs import motif_drawings
from generator.products.book.print.sections import Section, require_no_repeats, titled
from generator.products.book.print.sizes import BookSizes, book_sizes
from generator.products.book.print.typefaces import Typefaces, typefaces
from generator.products.book.settings import NO_MOTIFS, Settings
from generator.provenance import first_year, words_held
from generator.proving.gate import Claim
from generator.puzzle import Puzzle, kinds_in, moves_of
from generator.wording import Catalogue
from generator.wording.examples import example_for
from generator.wording.stored import translated
from generator.wording.topics import topic_words
from generator.words.screening import mentions
from wordlists.builtin import TOPICS
from wordlists.normalise import Alphabet

_TEXT_SETTINGS = {
    "title": "the title",
    "subtitle": "the subtitle",
    "author": "the author’s name",
    "copyright": "the copyright notice",
    "isbn": "the ISBN",
    "dedication": "the dedication",
    "introduction": "the introduction",
    "about_author": "the page about the author",
    "also_by": "the list of other titles",
    "blurb": "the back cover’s text",
}
"""What an error calls each setting that is printed as it was typed."""


@dataclass(frozen=True)
class Book:
    settings: Settings
    sections: Sequence[Section]
    text: Catalogue

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for section in self.sections for puzzle in section.puzzles]

    @property
    def claim(self) -> Claim:
        return min(section.proved.claim for section in self.sections)

    @cached_property
    def has_moves(self) -> bool:
        return any(map(moves_of, self.puzzles))

    @cached_property
    def topics(self) -> list[str]:
        """Those of the book's theme. It has none unless every section has a built-in one."""
        themes = [section.topics_named_by("theme") for section in self.sections]
        names = dict.fromkeys(name for theme in themes for name in theme)
        return list(names) if all(themes) and all(name in TOPICS for name in names) else []

    @property
    def pictured_topics(self) -> list[str]:
        """Those whose colours and motifs the design takes."""
        chosen = self.settings.motifs
        return [] if chosen == NO_MOTIFS else [chosen] if chosen else self.topics

    @property
    def title(self) -> str:
        words = topic_words(self.topics, self.text)
        return self.settings.title or self.text(
            "themed.title" if words else "book.title", topic=words
        )

    @property
    def genre(self) -> str:
        """The line that says "Word Ladders" under a title, unless that or the subtitle says so."""
        genre = self.text("book.title")
        is_said = any(_letters(genre) in _letters(each) for each in (self.title, self.subtitle))
        return "" if is_said else self.screened(genre)

    @property
    def title_lines(self) -> Sequence[str] | None:
        """A title of ours in three parts, of which the middle one names the topic."""
        words = topic_words(self.topics, self.text)
        ours = (self.text(f"themed.{key}", topic=words) for key in self.text.table("themed"))
        if not words or self.title not in ours:
            return None
        return [printable(each.strip()) for each in self.title.partition(words)]

    @property
    def subtitle(self) -> str:
        if self.settings.subtitle is not None:
            return self.settings.subtitle
        size = "large" if self.settings.large_print else "usual"
        proved = "_proved" if self.claim is Claim.ONE_ANSWER else ""
        return self.screened(self.text(f"subtitle.{size}{proved}", count=len(self.puzzles)))

    @cached_property
    def excluded(self) -> frozenset[str]:
        """The words that the user keeps out of any section, or has banned."""
        made = (section.provenance for section in self.sections)
        return frozenset(word for each in made for word in words_held(each.contents, "exclude"))

    def screened(self, own_text: str) -> str:
        """Return text of our own without any sentence that has an excluded word."""
        sentences = re.split(r"(?<=[.!?]) ", own_text)
        return " ".join(each for each in sentences if not mentions(each, self.excluded))

    @property
    def series(self) -> str:
        """The words of the series badge, which are empty if the book has none."""
        name, number = self.settings.series.strip(), self.settings.volume
        if not number:
            return name
        return self.text("book.series" if name else "book.volume", series=name, number=number)

    @property
    def year(self) -> int | None:
        """By default that of its oldest puzzles, which is stored with them for a reprint."""
        return self.settings.year or first_year(each.provenance for each in self.sections)

    @property
    def seed(self) -> int:
        """Picks the colours and ornament. It is stored with the puzzles, so a reprint is alike."""
        return self.sections[0].provenance.seed or 0

    @property
    def sizes(self) -> BookSizes:
        return book_sizes(self.settings)

    @cached_property
    def typefaces(self) -> Typefaces:
        return typefaces(self.settings)

    @cached_property
    def cover_image(self) -> CoverImage | None:
        return cover_image_of(self.settings)

    @cached_property
    def style(self) -> Style:
        alphabets = {section.provenance.alphabet for section in self.sections}
        alphabet = Alphabet.TURKIC if Alphabet.TURKIC in alphabets else Alphabet.GENERAL
        return replace(style_for(self.settings, self.text), alphabet=alphabet)

    def example(self, kind: Kind) -> Puzzle | None:
        """Make a worked example, in the words of the first section that has this kind."""
        having = (each for each in self.sections if kind in kinds_in(each.puzzles))
        made = next(having, self.sections[0]).provenance
        return example_for(kind, made, self.puzzles, self.text)

    def document(self, template: str, title_font: Font, data: Mapping[str, Any]) -> Document:
        """Give a template this data, and all that a design reads on the cover and inside alike."""
        rng = Random(self.seed)
        shared = {
            "design": self.settings.design,
            "is_large": self.settings.large_print,
            "width": self.settings.size.width,
            "height": self.settings.size.height,
            "random_numbers": [round(rng.random(), 3) % 1 for _ in range(97)],
            "title": printable(self.title),
            "genre": printable(self.genre),
            "title_lines": self.title_lines,
            **motif_drawings(self.pictured_topics, self.settings.volume),
        }
        font, texts = self.typefaces.text, list(self._user_texts())
        return Document(
            TEMPLATES / template, self.text.code, font, {**shared, **data}, texts, title_font, 40
        )

    def _user_texts(self) -> Iterator[UserText]:
        for option, name in _TEXT_SETTINGS.items():
            yield UserText(getattr(self.settings, option) or "", name, option)
        yield UserText(self.series, "the name of the series", "series")
        for index, section in enumerate(self.sections):
            yield UserText(section.title or "", f"the title of section {index + 1}", "title", index)
        yield from puzzle_texts(self.puzzles)


def _letters(words: str) -> str:
    """For comparing titles, whatever their case, hyphens and line breaks."""
    return "".join(filter(str.isalpha, words.casefold()))


def book_of(settings: Settings, sections: Sequence[Section], text: Catalogue) -> Book:
    """Check the page size and the sections, translate them and give them titles."""
    require_offered_size(settings)
    require_no_repeats(sections)
    sections = [replace(each, proved=translated(each.proved, text)) for each in sections]
    return Book(settings, titled(sections, text), text)
