"""A use case's message as the page shows it: in plain words, at a field, with its ways out."""

import re
from collections.abc import Iterator
from typing import Any

from generator.app.labels import LABELS, choice_label, label_of
from generator.files.projects.project import BOOK, Project
from generator.jobs.projects.typing_in import SETTINGS, SHARED, option_at, values_by_key
from generator.messages import Message, Named, message_of
from models.errors import LadderError

_PHRASES = [(re.compile(pattern), plain) for pattern, plain in LABELS["phrases"]]
_CAUSES = ("limited by ", "ruled out by ", "kept out by ")


def problem(error: Exception, project: Project | None = None) -> dict[str, Any]:
    if not isinstance(error, LadderError):
        return {"text": LABELS["failure"], "ways": []}
    return worded(message_of(error), project)


def worded(line: str, project: Project | None = None) -> dict[str, Any]:
    message, product = Message(line), project.product if project else BOOK
    scope, _, name = (message.about or "").rpartition(".")
    named = [part.option for part in message.parts if isinstance(part, Named)]
    keys = (_key(project, scope, each) for each in [name, *named]) if project else ()
    field = next(filter(None, keys), None) or (project and _quoted_field(message, project))
    ways, values = [], {}
    if project:
        ways, values = list(_ways(message, project, scope)), values_by_key(project)

    def spelt(named: Named) -> str:
        """A value that the form already shows is not said again."""
        key = project and _key(project, scope, named.option)
        is_shown = key and str(values.get(key)) == str(named.value)
        return _spelt(Named(named.option) if is_shown else named, product)

    text = plain(message.worded(spelt))
    text = re.sub(r"(?m)^Try .*", LABELS["ways"], text) if ways else text
    sentence = text.removeprefix("Warning: ")
    return {
        "text": sentence
        if re.match(r"\S+\.\w+[:,]", sentence)
        else sentence[:1].upper() + sentence[1:],
        "isWarning": sentence != text,
        "field": field,
        "about": message.about,
        "ways": ways,
    }


def plain(text: str) -> str:
    for pattern, phrase in _PHRASES:
        text = pattern.sub(phrase, text)
    return text.strip()


def _spelt(named: Named, product: str) -> str:
    name = named.option.removeprefix("no_")
    label = label_of(product, name)["label"]
    if name != named.option:
        return f"“{label}: No”"
    if named.value in (None, "FILE", "DATE"):
        return f"“{label}”"
    return f"“{label}: {choice_label(product, name, named.value)}”"


def _key(project: Project, scope: str, name: str) -> str | None:
    """The field of that name that is nearest to where the trouble arose."""
    values, found = values_by_key(project), []
    for key in (f"{each}.{name}" for each in (scope, SETTINGS, SHARED, "0")):
        try:
            option_at(project, key)
        except LadderError:
            continue
        found.append(key)
    is_shared = f"{SHARED}.{name}" in values and f"{scope}.{name}" not in values
    return f"{SHARED}.{name}" if is_shared else next(iter(found), None)


def _ways(message: Message, project: Project, scope: str) -> Iterator[dict[str, Any]]:
    """Each option that the message advises, as a change that one click can make."""
    values, before, product = values_by_key(project), "", project.product
    groups: list[tuple[str, list[Named]]] = []
    for part in message.parts:
        if not isinstance(part, Named):
            before += part
            continue
        if before == " and " and groups:
            groups[-1][1].append(part)
        else:
            groups.append((before.lower(), [part]))
        before = ""
    for lead, group in (each for each in groups if not each[0].endswith(_CAUSES)):
        names = [named.option.removeprefix("no_") for named in group]
        keys = [key for name in names if (key := _key(project, scope, name))]
        if not keys:
            continue
        (option, value), labels = group[0], [label_of(product, name)["label"] for name in names]
        if lead.endswith(("leaving out ", "leave out ")):
            off = False if option == "clues" else None
            yield {
                "label": f"Leave out “{'” and “'.join(labels)}”",
                "values": dict.fromkeys(keys, None if keys[1:] else off),
            }
        elif option != names[0]:
            is_off = values.get(keys[0]) is False  # and so it is the cause
            label = f"{labels[0]}: {'Yes' if is_off else 'No'}"
            yield {"label": label, "values": {keys[0]: is_off}}
        elif value not in (None, "FILE", "DATE", values.get(keys[0])):
            label = f"{labels[0]}: {choice_label(product, option, value)}"
            yield {"label": label, "values": {keys[0]: value}}


def _quoted_field(message: Message, project: Project) -> str | None:
    """The typesetter knows no fields, but it quotes the text that it could not set."""
    if not (quoted := re.search(r"(?:font has no|text that begins) (['\"])(.+?)\1", message)):
        return None
    typed = values_by_key(project).items()
    return next((key for key, value in typed if quoted[2] in " ".join(str(value).split())), None)
