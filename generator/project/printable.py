"""Finds the fields whose text has a character that the product cannot print."""

from collections.abc import Mapping
from functools import cache

from generator.declaration import Form, declared
from generator.errors import LadderError
from generator.print.font import Font
from generator.print.text import unprintable_character
from generator.print.text_errors import UserText, require_printable
from generator.project.fields import option_at, scope_of, section_at
from generator.project.model import Project
from generator.project.pasted_lists import entries_in, text_in


def unprintable(project: Project, values: Mapping[str, object]) -> dict[str, LadderError]:
    """Return the error for each of these values that cannot be printed, by its field's key."""

    @cache
    def font() -> Font | None:
        try:
            return project.product.font(project)
        except LadderError:  # a setting is wrong, so the font is not known until that is mended
            return None

    errors = {}
    for key, value in values.items():
        text = _printed_text(project, key, value)
        if unprintable_character(text) and (found := font()):
            source = UserText(text, "this", key.partition(".")[2], section_at(project, key))
            try:
                require_printable(text, found, [source])
            except LadderError as error:
                errors[key] = error
    return errors


def require_all_printable(project: Project, values: Mapping[str, object]) -> None:
    for error in unprintable(project, values).values():
        raise error


def _printed_text(project: Project, key: str, value: object) -> str:
    """Return what is printed of a field's value, or nothing if any font can print it."""
    name, text = key.partition(".")[2], text_in(value) or str(value)
    if text.isascii():
        return ""
    if not scope_of(project, key):  # it is a puzzle's title or clue
        return text
    form = option_at(project, key).form
    if name in project.product.not_printed:
        return ""
    if form in (Form.CLUES, Form.PAIRS, Form.SECRETS) or name == "theme":
        return " ".join(entries_in(text_in(value) or "", form) or ())
    is_wording = name == "title" or name in declared(project.product.settings)
    return text if is_wording and form is Form.TEXT else ""
