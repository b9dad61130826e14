"""The forms that a word file can have. It is read as the first that fits."""

from collections.abc import Callable
from typing import NamedTuple

from wordlists.errors import WordFileError
from wordlists.reading import hunspell, json_lists, text_forms, workbook
from wordlists.reading.entries import quote
from wordlists.reading.page import Page


class Form(NamedTuple):
    """What the summary calls a form, how to tell it, and how to read it."""

    name: str
    fits: Callable[[Page], bool]
    read: Callable[[Page], None]


FORMS = (
    Form("a workbook", workbook.fits, workbook.read),
    Form("a Hunspell dictionary", hunspell.fits, hunspell.read),
    Form("JSON", json_lists.fits, json_lists.read),
    Form("a typed list", text_forms.is_typed, text_forms.read_typed),
    Form("a table", text_forms.is_delimited, text_forms.read_delimited),
    Form("one word a line", text_forms.is_one_a_line, text_forms.read_one_a_line),
    Form("words with numbers", text_forms.is_counted, text_forms.read_counted),
    Form("aligned columns", text_forms.is_aligned, text_forms.read_aligned),
    Form("clues before words", text_forms.is_clue_first, text_forms.read_clue_first),
    Form("words with definitions", text_forms.is_defined, text_forms.read_defined),
    Form("a grid", text_forms.is_grid, text_forms.read_grid),
)


def form_of(page: Page) -> Form:
    for form in FORMS:
        if form.fits(page):
            return form
    spaced = next(line for line in page.body if " " in line)
    raise WordFileError(
        f"its lines hold several words, such as {quote(spaced)}. Use --column 1 if each is a"
        " word and its definition, or --column all if every word counts."
    )
