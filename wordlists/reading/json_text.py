"""Tells whether a list of words or ladders is JSON, and parses it within the limits."""

import re
from pathlib import Path
from typing import Any

from wordlists.errors import WordFileError
from wordlists.reading.decoding import parse_json
from wordlists.reading.entries import MOST_WORDS, TOO_MANY

# "[ ] cat" is a box to tick, and not an empty array.
_OPENING = re.compile(r'\s*(?!\[ ?\] *\w)[\[{]\s*["\[\]{}]')


def is_json(path: Path, text: str) -> bool:
    is_named = path.suffix.lower() in (".json", ".jsonl") and re.search("[{[]", text)
    return bool(is_named or _OPENING.match(text))


def json_value(text: str) -> Any:
    """The value of JSON, or the array of them where there is an object on each line."""
    # Count before parsing. In a file with few brackets, each comma stands for a word.
    nests = max(text.count("["), text.count("{"))
    if nests > MOST_WORDS + 1 or (text.count(",") > MOST_WORDS and nests < 100):
        raise WordFileError(TOO_MANY)
    if re.match(r"\s*\{.*\}\s*\n\{", text):
        text = "[" + re.sub(r"\}(?=\s*\n\{)", "},", text) + "]"
    return parse_json(text)
