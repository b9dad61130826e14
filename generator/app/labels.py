"""The forms: the declared options, joined to their plain words in labels.toml."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.app.guards import MOST_MEGABYTES
from generator.declaration import Option, declared
from generator.files.presets import PRESETS
from generator.files.projects.project import BOOK, PRODUCTS
from generator.jobs.projects.starting import next_monday
from generator.jobs.projects.typing_in import HEADING, HEADING_OPTION, SETTINGS, SHARED

LABELS = tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))
PART = "part"


def scopes_of(product: str) -> dict[str, Mapping[str, Option]]:
    made = PRODUCTS[product]
    heading = {HEADING: HEADING_OPTION} if product == BOOK else {}
    return {SETTINGS: declared(made.settings), SHARED: made.shared, PART: {**made.asked, **heading}}


def label_of(product: str, name: str) -> dict[str, Any]:
    """A product's own words go over the general ones."""
    own = LABELS["products"][product].get("fields", {})
    return {
        "label": name.replace("_", " ").capitalize(),
        **LABELS["fields"].get(name, {}),
        **own.get(name, {}),
    }


def choice_label(product: str, name: str, value: object) -> str:
    label = label_of(product, name).get("choices", {}).get(str(value), str(value))
    return str(label).partition("|")[0]


def forms() -> dict[str, Any]:
    """All that the page needs to draw any product's screens."""
    return {"products": {name: _product(name) for name in PRODUCTS}, "uploadLimit": MOST_MEGABYTES}


def _product(product: str) -> dict[str, Any]:
    worded = LABELS["products"][product]
    fields = {
        f"{scope}.{name}": _field(product, scope, name, option)
        for scope, options in scopes_of(product).items()
        for name, option in options.items()
    }
    starters = {
        name: {**each, "count": PRESETS[name].count, "values": _shown(name)}
        if product == BOOK and name in PRESETS
        else each
        for name, each in worded["starters"].items()
    }
    return {
        **worded,
        "place": list(PRODUCTS).index(product),
        "firstDate": next_monday().isoformat(),
        "fields": fields,
        "starters": [{"id": n, **s} for n, s in starters.items()],
    }


def _shown(preset: str) -> dict[str, Any]:
    return {f"{SETTINGS}.{name}": value for name, value in PRESETS[preset].settings.items()}


def _field(product: str, scope: str, name: str, option: Option) -> dict[str, Any]:
    worded = label_of(product, name)
    words = worded.get("choices", {})
    values = (
        sorted(option.choices, key=[*words, *option.choices].index) if option.choices else words
    )
    default = getattr(PRODUCTS[product].settings, name, None) if scope == SETTINGS else None
    return {
        **worded,
        "form": option.form.name.lower(),
        "usual": worded.get("usual", default or option.usual),
        "choices": [
            dict(
                zip(
                    ("value", "label", "help"),
                    (value, *words.get(value, value.capitalize()).split("|")),
                    strict=False,
                )
            )
            for value in values
        ],
    }
