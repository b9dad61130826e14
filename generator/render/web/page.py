"""Joins a page's markup, styles, scripts and data into one file."""

import json
import re
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import Any

_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


def assemble(folder: str, scripts: Sequence[str], title: str, data: Mapping[str, Any]) -> str:
    """The page whose parts are in `folder`. Its scripts share one scope and run in this order."""
    names = ["shared/text.js", "shared/dom.js", *(f"{folder}/{script}" for script in scripts)]
    parts = {
        "title": escape(title),
        "style": _read("shared/base.css") + _read(f"{folder}/style.css"),
        "body": _read(f"{folder}/body.html"),
        "data": _embeddable(data),
        "script": "\n".join(map(_read, names)),
    }
    # One pass, so that a title or clue that looks like a placeholder stays as it is.
    return _PLACEHOLDER.sub(lambda match: parts[match[1]], _read("shared/frame.html"))


def _embeddable(data: Mapping[str, Any]) -> str:
    """JSON with no `<`, since `</script>` or `<!--` would change where its element ends."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _read(name: str) -> str:
    return files("generator.render.web").joinpath(name).read_text(encoding="utf-8")
