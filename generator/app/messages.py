"""Words a message for the page: with the labels of fields, and with its fixes as buttons."""

from functools import partial
from pathlib import Path

from generator.app.forms import LABELS, Json, choice_label, fields_in, label_of, panels_of
from generator.declaration import declared
from generator.errors import Command, Fix, LadderError, ListName, Message, Named, Part
from generator.project.fields import SECTION, TOP, values_by_key
from generator.project.model import Project
from generator.reporting import Level
from models.errors import SolverUnavailable


def problem(error: Exception, project: Project | None = None) -> Json:
    if isinstance(error, LadderError):
        return _worded(error.message, project)
    cause = str(error) if isinstance(error, SolverUnavailable) else LABELS["failure"]
    return _worded(Message(cause), project)


class Notes:
    """What some work has reported, each thing once. Give `add` to its `Reporter`."""

    def __init__(self) -> None:
        self._said: dict[str, tuple[Level, Message]] = {}

    def add(self, level: Level, message: Message) -> None:
        if level is not Level.SUMMARY:  # the screen shows what was made
            self._said[str(message)] = level, message

    def view(self, project: Project) -> list[Json]:
        return [
            _worded(message, project) | {"isWarning": level is Level.WARNING}
            for level, message in self._said.values()
        ]


def _worded(message: Message, project: Project | None) -> Json:
    text = message.worded(partial(_in_words, project, message.section))
    starts_with_file = isinstance(next(iter(message.cause), ""), Path)
    fixes = (_button(fix, project, message.section) for fix in message.fixes) if project else ()
    options = [message.option, *(part.option for part in message.cause if isinstance(part, Named))]
    keys = (_key(project, message.section, name) for name in options if project and name)
    return {
        "text": text if starts_with_file else text[:1].upper() + text[1:],
        "option": message.option,
        "field": next(filter(None, keys), None),
        "fixes": list(filter(None, fixes)),
    }


def _in_words(project: Project | None, section: int | None, part: Part) -> str:
    product = project.product if project else None
    match part:
        case Named(option, value):
            label = label_of(product, option)["label"]
            key = project and _key(project, section, option)
            is_shown = project and key and str(values_by_key(project).get(key)) == str(value)
            is_said = value is not None and not is_shown
            return f"“{label}: {choice_label(product, option, value)}”" if is_said else f"“{label}”"
        case ListName(name):
            return str(LABELS["lists"].get(name, f"“{name}”"))
        case Command():
            return ""
        case Path():
            return part.name
    return part


def _button(fix: Fix, project: Project, section: int | None) -> Json | None:
    """Return None for a fix that needs an option with no field, such as --force."""
    values = {_key(project, section, name): value for name, value in fix.items()}
    if None in values:
        return None
    labels = {name: label_of(project.product, name)["label"] for name in fix}
    changes = (
        f"Leave out “{labels[name]}”"
        if value is None
        else f"{labels[name]}: {choice_label(project.product, name, value)}"
        for name, value in fix.items()
    )
    return {"label": ", ".join(changes), "values": values}


def _key(project: Project, section: int | None, name: str) -> str | None:
    """Return the key of an option's field: the one that has a value, or else the nearest."""
    shown, values = fields_in(panels_of(project.product)), values_by_key(project)
    scopes = [(TOP, TOP)]
    if section is not None or name not in declared(project.product.settings):
        scopes[:0] = [(str(id), SECTION) for id in list(project.sections_by_id)[section or 0 :][:1]]
    keys = [f"{scope}.{name}" for scope, kind in scopes if f"{kind}.{name}" in shown]
    return next((key for key in keys if key in values), next(iter(keys), None))
