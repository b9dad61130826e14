"""Joins a page's markup, styles, scripts, text and data into one file."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import Any, NamedTuple

from generator.wording import Catalogue
from wordlists.normalise import Alphabet

_PLACEHOLDER = re.compile(r"\{\{([\w.]+)\}\}")
_SHARED_SCRIPTS = ("web/shared/text.js", "web/shared/dom.js")
_SHARED_TABLES = ("language", "web")
_LETTERS_MARK = "\ufdd0"  # as in shared/text.js


def untranslated(letters: str) -> str:
    """Mark a puzzle's letters in a sentence, so that a browser's translator leaves them."""
    return f"{_LETTERS_MARK}{letters}{_LETTERS_MARK}"


class Parts(NamedTuple):
    """What one page is made of."""

    folder: str  # within the package
    scripts: Sequence[str]  # they share one scope, and run in this order
    tables: Sequence[str]  # of the catalogue


def assemble(
    parts: Parts,
    title: str,
    data: Mapping[str, Any],
    text: Catalogue,
    *,
    alphabet: Alphabet,
    has_builtin_words: bool,
) -> str:
    """The page. In its markup, `{{table.key}}` is an entry of the catalogue."""
    scripts = [*_SHARED_SCRIPTS, *(f"{parts.folder}/{script}" for script in parts.scripts)]
    tables = (*_SHARED_TABLES, *parts.tables)
    entries = {key: entry for key, entry in text.entries.items() if key.split(".")[0] in tables}
    notices = _notices(text) if has_builtin_words else ""
    return _filled(
        "web/shared/frame.html",
        text,
        title=escape(title),
        alphabet=alphabet,
        style=_read("web/shared/base.css") + _read(f"{parts.folder}/style.css"),
        body=_filled(f"{parts.folder}/body.html", text, notices=notices),
        # Either `</script>` or `<!--` would change where the element ends.
        text=_json(entries).replace("<", "\\u003c"),
        # Base64 keeps answers and rude words from a glance at the source. It is no secret.
        data=b64encode(_json(data).encode(errors="backslashreplace")).decode(),
        script="\n".join(map(_read, scripts)),
    )


def _notices(text: Catalogue) -> str:
    """What the built-in lists' licences require of any copy of their words."""
    notices = files("wordlists").joinpath("NOTICE.txt").read_text(encoding="utf-8")
    return _filled("web/shared/notices.html", text, notices=escape(notices, quote=False))


def _filled(template: str, text: Catalogue, /, **markup: str) -> str:
    """Fill a template in one pass, so that a title that looks like a placeholder is kept."""
    return _PLACEHOLDER.sub(
        lambda match: escape(text(match[1])) if "." in match[1] else markup[match[1]],
        _read(template),
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _read(name: str) -> str:
    return files("generator").joinpath(name).read_text(encoding="utf-8")
