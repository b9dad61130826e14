"""One book, ready to typeset: what its interior and its cover both draw on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.proving.gate import Claim
from generator.puzzle import Puzzle
from generator.render.print.book.sections import Section
from generator.render.print.book.settings import Settings
from generator.render.print.drawing import Style
from generator.render.print.sizes import Sizes, book_sizes
from generator.render.wording import Catalogue
from wordlists.normalise import Alphabet


@dataclass(frozen=True)
class Volume:
    settings: Settings
    sections: Sequence[Section]
    text: Catalogue

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for section in self.sections for puzzle in section.puzzles]

    @property
    def claim(self) -> Claim:
        return min(section.proved.claim for section in self.sections)

    @property
    def title(self) -> str:
        return self.settings.title or self.text("book.title")

    @property
    def subtitle(self) -> str:
        if self.settings.subtitle is not None:
            return self.settings.subtitle
        size = "large" if self.settings.large_print else "usual"
        proved = "_proved" * (self.claim is Claim.ONE_ANSWER)
        return self.text(f"subtitle.{size}{proved}", count=len(self.puzzles))

    @property
    def sizes(self) -> Sizes:
        return book_sizes(self.settings.large_print)

    @cached_property
    def alphabet(self) -> Alphabet:
        used = {section.proved.provenance.alphabet for section in self.sections}
        return Alphabet.TURKIC if Alphabet.TURKIC in used else Alphabet.GENERAL

    @property
    def style(self) -> Style:
        sizes, is_upper = self.sizes, self.settings.case == "upper"
        return Style(
            sizes.usual_box,
            self.text,
            is_upper,
            sizes.clue,
            least_letter=sizes.small,
            alphabet=self.alphabet,
        )
