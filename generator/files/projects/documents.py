"""Reads and writes a project's files.

A book's settings and sections are in an ordinary book.toml, and all puzzles are in puzzle files.
The notes beside them keep what those cannot: the options that puzzles were made from, the settings
of other products, and a value that is half typed.
"""

from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from generator.declaration import Form, declared
from generator.files.book_toml import VERSION, top_of
from generator.files.daily_record import record_in
from generator.files.fields import Field
from generator.files.projects.folder import Folder
from generator.files.projects.project import (
    BOOK,
    DAILY,
    PASTED,
    PRODUCTS,
    Part,
    Project,
    Values,
)
from generator.files.projects.values import (
    PASTED_NAME,
    as_typed,
    names_in,
    pasted_name,
    settings_of,
)
from generator.files.puzzle_file import read_set
from generator.messages import within
from generator.options import OPTIONS
from models.errors import LadderError
from wordlists.errors import WordFileError
from wordlists.reading.decoding import decode, read_bytes

NOTES, PLAN, PUZZLES = ".app.toml", ".toml", ".json"
NOTES_VERSION = 1
_SHARED_IN_PLAN = ("seed", "avoid")
_SECTION_KEYS = ("title", "file", "group_by_size", *OPTIONS)


class Missing(LadderError):
    """There is no such project."""


def read_project(folder: Folder, id: str) -> Project:
    """Nothing is proved, and values are checked only for the files that they name."""
    return _Reader(Project(folder, id, BOOK)).read()


def texts_of(project: Project) -> dict[str, str]:
    """The text that each of its files should have, by name."""
    texts = {name: text for part in project.parts for name, text in part.files.items()}

    def stored(values: Values) -> dict[str, Any]:
        texts.update({n: v[PASTED] for v in values.values() if (n := pasted_name(v))})
        return {name: pasted_name(value) or value for name, value in values.items()}

    is_book, shared = project.product == BOOK, stored(project.shared)
    top = {n: v for n, v in stored(project.settings).items() if is_book and _is_sound(project, n)}
    top |= {name: shared[name] for name in _SHARED_IN_PLAN if is_book and name in shared}
    sections = [_section(part, stored(part.asked)) for part in project.parts]
    notes = {
        "version": NOTES_VERSION,
        "product": project.product,
        "banned": list(project.banned),
        "practice": list(project.practice),
        "settings": {n: v for n, v in stored(project.settings).items() if n not in top},
        "shared": {name: value for name, value in shared.items() if name not in top},
        "made": {
            next(iter(part.files)): {"from": part.made_from or "", "asked": stored(part.asked)}
            for part in project.parts
            if part.files and (part.made_from or part.asked)
        },
        "sections": [] if is_book else sections,
    }
    heading = "# What gen app keeps besides the puzzles and any book.toml.\n"
    texts[project.stem + NOTES] = heading + tomlkit.dumps({k: v for k, v in notes.items() if v})
    if is_book:
        texts[project.stem + PLAN] = _plan(project, top, sections)
    return texts


class _Reader:
    def __init__(self, project: Project) -> None:
        self._project, self._texts = project, dict[str, str]()

    def read(self) -> Project:
        project = self._project
        notes, plan = (self._table(project.stem + suffix) for suffix in (NOTES, PLAN))
        if not notes and not plan:
            return self._of_puzzles(project.stem + PUZZLES)
        notes = notes or Field({"product": BOOK})
        with within(project.stem + NOTES):
            if notes.get("version") and notes["version"].whole(1) > NOTES_VERSION:
                raise LadderError("it is from a newer gen. Upgrade gen to open it.")
            product = notes["product"].choice(PRODUCTS)
            settings, shared = (dict(_table_in(notes, key)) for key in ("settings", "shared"))
            banned, practice = (_texts_in(notes, key) for key in ("banned", "practice"))
        options = declared(PRODUCTS[product].settings)
        if product != BOOK or not plan:
            plan = notes
        with within(project.stem + (NOTES if plan is notes else PLAN)):
            if plan is not notes:
                plan.only([*options, "version", "sections", *_SHARED_IN_PLAN])
                settings = {n: v for n, v in plan.table().items() if n in options} | settings
                shared |= {n: v for n, v in plan.table().items() if n in _SHARED_IN_PLAN}
            listed = enumerate(plan["sections"].items("section"))
            parts = tuple(self._part(each, n, notes, product) for n, each in listed)
            if not parts:
                raise plan.error("has no sections")
            settings = self._typed(settings, options)
            shared = self._typed(shared, PRODUCTS[product].shared)
        return Project(
            *(project.folder, project.id, product, settings, shared, parts),
            *(banned, practice, self._texts),
        )

    def _of_puzzles(self, name: str) -> Project:
        """A puzzle file alone is a daily run if it has dates, and otherwise a book."""
        if not self._exists(name):
            raise Missing("that project is not in the folder any more.")
        stored, part = read_set(self._project.path(name)), Part(files={name: self._text(name)})
        project = replace(self._project, parts=(part,), on_disk=self._texts)
        if not all(puzzle.date for puzzle in stored.puzzles):
            return project
        look = {n: v for n, v in vars(record_in(stored).settings).items() if v is not None}
        return replace(project, product=DAILY, settings=look)

    def _part(self, section: Field, place: int, notes: Field, product: str) -> Part:
        table = {key.replace("-", "_"): value for key, value in section.table().items()}
        section.value = table
        section.only([*_SECTION_KEYS, *PRODUCTS[product].asked])
        title = section["title"].text() if "title" in table else None
        if "file" not in table:
            asked = self._typed(section.others(["title"]), PRODUCTS[product].asked)
            return Part(title, asked, origin=place)
        is_list = isinstance(table["file"], list)
        names = [
            item.text() for item in (section["file"].items() if is_list else [section["file"]])
        ]
        if not names:
            raise section["file"].error("is empty")
        made = Field(_table_in(Field(_table_in(notes, "made")), names[0]))
        return Part(
            title,
            self._typed(_table_in(made, "asked"), PRODUCTS[product].asked),
            {name: self._text(name) for name in names},
            made.value.get("from") or None,
            bool(table.get("shuffle_clues")),
            place,
        )

    def _typed(self, values: Values, options: Mapping[str, Any]) -> dict[str, Any]:
        typed = dict(values)
        for name in filter(options.__contains__, values):
            if not isinstance(values[name], str | int | list):
                typed[name] = str(values[name])
            elif options[name].form is Form.WHOLE:
                typed[name] = (
                    as_typed(values[name], options[name]) if values[name] else values[name]
                )
            for each in names_in(values[name], options[name]):
                self._project.folder.source(each, self._project.directory)
                if each == values[name] and PASTED_NAME.fullmatch(each) and self._exists(each):
                    typed[name] = {PASTED: self._text(each)}
        return typed

    def _exists(self, name: str) -> bool:
        with suppress(OSError):
            return self._project.path(name).is_file()
        return False

    def _table(self, name: str) -> Field | None:
        if not self._exists(name):
            return None
        text = self._text(name)
        with within(name):
            return top_of(text)

    def _text(self, name: str) -> str:
        try:
            self._texts[name] = decode(read_bytes(self._project.path(name)))[0]
        except WordFileError as error:
            raise LadderError(f"{name}: {error}") from None
        return self._texts[name]


def _table_in(field: Field, key: str) -> dict[str, Any]:
    return field[key].table() if field.get(key) else {}


def _texts_in(field: Field, key: str) -> tuple[str, ...]:
    return tuple(item.text() for item in field[key].items()) if field.get(key) else ()


def _is_sound(project: Project, setting: str) -> bool:
    """Only such settings go in book.toml, so that the command can always open it."""
    try:
        settings_of(project, {setting: project.settings[setting]})
    except LadderError:
        return False
    return True


def _section(part: Part, asked: Values) -> dict[str, Any]:
    title = {"title": part.title} if part.title else {}
    if not part.files:
        return title | dict(asked)
    names, shuffle = list(part.files), {"shuffle_clues": True} if part.shuffle_clues else {}
    return title | {"file": names if len(names) > 1 else names[0]} | shuffle


def _plan(project: Project, top: Values, sections: list[dict[str, Any]]) -> str:
    """The book.toml on disk, changed no more than it must be."""
    text = project.on_disk.get(project.stem + PLAN, f"version = {VERSION}\n")
    try:
        document = tomlkit.parse(text if text.endswith("\n") else text + "\n")
    except TOMLKitError as error:
        raise LadderError(f"{project.stem}{PLAN} cannot be changed: {error}.") from None
    known, earlier = top_of(text).table(), document.get("sections")
    kept: Values = {name: known[name] for name in ("version", "sections") if name in known}
    _update(document, {**kept, **top}, known)
    earlier = list(earlier) if isinstance(earlier, AoT) else []
    tables = [
        earlier[part.origin] if earlier and part.origin is not None else tomlkit.table()
        for part in project.parts
    ]
    for table, values in zip(tables, sections, strict=True):
        _update(table, values, {key.replace("-", "_"): v for key, v in table.unwrap().items()})
    if list(map(id, tables)) == list(map(id, earlier)):
        return tomlkit.dumps(document)
    document.pop("sections", None)
    bodies = (
        f"[[sections]]  {t.trivia.comment}".rstrip() + f"\n{t.as_string().strip()}" for t in tables
    )
    return "\n\n".join([tomlkit.dumps(document).strip(), *bodies]) + "\n"


def _update(table: MutableMapping[str, Any], values: Values, known: Values) -> None:
    """A line that goes is left as a comment, if it had one."""
    spelt = {key.replace("-", "_"): key for key in table}
    for name, key in spelt.items():
        if name not in values:
            item = table.item(key)  # type: ignore[attr-defined]
            del table[key]
            if remark := item.trivia.comment:
                line = " ".join(f"{key} = {item.as_string()}  {remark}".splitlines())
                table.add(tomlkit.comment(line))  # type: ignore[attr-defined]
    for name, value in values.items():
        if name not in spelt or known.get(name) != value:
            table[spelt.get(name, name)] = value
