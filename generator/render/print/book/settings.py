"""How a book looks. Each field is a top-level key of book.toml, and a flag if it has help."""

import re
from dataclasses import dataclass
from typing import Annotated

from generator.declaration import Form, Option, declared
from generator.messages import Message
from generator.render.print.printer import SPINE_PER_PAGE, TRIMS
from generator.render.print.settings import ANSWERS, CASE, PER_PAGE, TITLE
from models.errors import LadderError

_KEY_ONLY = Option(Form.TEXT, None)


@dataclass(frozen=True)
class Settings:
    title: Annotated[str | None, TITLE] = None
    subtitle: Annotated[str | None, Option(Form.TEXT, "By default it counts the puzzles.")] = None
    author: Annotated[str, Option(Form.TEXT, "For the title page, copyright and cover.")] = ""
    year: Annotated[int | None, Option(Form.WHOLE, None)] = None
    copyright: Annotated[str | None, _KEY_ONLY] = None
    isbn: Annotated[str, _KEY_ONLY] = ""
    dedication: Annotated[str, _KEY_ONLY] = ""
    introduction: Annotated[str, _KEY_ONLY] = ""
    blurb: Annotated[str | None, _KEY_ONLY] = None
    color: Annotated[str, _KEY_ONLY] = "#17456b"
    trim: Annotated[str, Option(Form.CHOICE, "Page size.", choices=TRIMS)] = "6x9"
    paper: Annotated[
        str, Option(Form.CHOICE, "Sets the spine's width.", choices=SPINE_PER_PAGE)
    ] = "white"
    large_print: Annotated[bool, Option(Form.FLAG, "All text at 18 pt or more.")] = False
    case: Annotated[str, CASE] = "upper"
    answers: Annotated[str, ANSWERS] = "back"
    hints: Annotated[bool, Option(Form.FLAG, "Add pages of hints.")] = False
    per_page: Annotated[int | None, PER_PAGE] = None

    def __post_init__(self) -> None:
        if self.title is not None and not self.title.strip():
            raise LadderError(Message("the title is empty.", about="title"))
        if not re.fullmatch("#[0-9a-fA-F]{6}", self.color):
            problem = f"the color should look like '#17456b', not {self.color!r}."
            raise LadderError(Message(problem, about="color"))


SETTINGS = declared(Settings)
