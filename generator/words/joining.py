"""Several lists given as one, as in `common+mine.txt`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.words.lists import WordList, builtin_list
from wordlists import builtin
from wordlists.dialect import Dialect

_FILE_NAME = re.compile(r"[/\\]|\.\w+$")


class Several(tuple[Any, ...]):
    """Sources whose words are to be put together, and not words themselves."""


def parts_of(source: Any, folder: Path | None = None) -> list[Any]:
    """The sources that one stands for. Files are sought in `folder`, if there is one."""
    if isinstance(source, Several) or _holds_sources(source):
        return [part for each in source for part in parts_of(each, folder)]
    if not isinstance(source, str):
        return [source]
    pieces = _split(source, folder or Path())
    return [_meant(piece, folder, may_be_typed=len(pieces) > 1) for piece in pieces]


def joined(lists: Sequence[WordList], dialect: Dialect) -> WordList:
    """One list. If any is built in, the rest add to the widest such, which keeps its labels."""
    own = [each for each in lists if not each.is_builtin]
    base = max((each.base for each in lists if each.base), key=builtin.NAMES.index, default=None)
    if base and not own:
        return builtin_list(base, dialect=dialect)
    name = "+".join(dict.fromkeys(filter(None, [base, *(each.name for each in own)])))
    words = {word for each in own for word in each.all_words()}
    if base:
        return WordList(name, words, dialect=dialect, base=base)
    written = [pair for each in own for pair in each.capitalised.items()]
    capitalised = {
        word: typed
        for word, typed in written
        if all(word in each.capitalised or word not in each for each in own)
    }
    frequencies = {word: n for each in reversed(own) for word, n in each.frequencies.items()}
    alphabet = own[0].alphabet
    return WordList(
        name, words, frequencies, None, alphabet, dialect=dialect, capitalised=capitalised
    )


def _holds_sources(given: object) -> bool:
    """A list of plain words is those words, even if one of them is `common`."""
    if not isinstance(given, list | tuple) or not 0 < len(given) < 100:
        return False
    named = [each for each in given if not isinstance(each, str) or _FILE_NAME.search(each)]
    is_source = all(isinstance(each, str | os.PathLike | list | tuple | set) for each in named)
    others = (each for each in given if each not in named)
    return bool(named) and is_source and all(each in builtin.NAMES for each in others)


def _split(text: str, folder: Path) -> list[str]:
    """At each plus sign that is not part of an existing file's name."""
    pieces, found = text.split("+"), []
    while pieces:
        runs = ("+".join(pieces[:n]) for n in range(len(pieces), 1, -1))
        piece = next((run for run in runs if os.path.lexists(folder / run)), pieces[0])
        pieces = pieces[piece.count("+") + 1 :]
        found.append(piece)
    found = [each if os.path.lexists(folder / each) else each.strip() for each in found]
    is_known = any(each in builtin.NAMES or os.path.lexists(folder / each) for each in found)
    return found if len(found) > 1 and all(found) and is_known else [text]


def _meant(piece: str, folder: Path | None, may_be_typed: bool) -> Any:
    if piece in builtin.NAMES:
        return piece
    is_typed = may_be_typed and "," in piece and not _FILE_NAME.search(piece)
    if is_typed and not os.path.lexists((folder or Path()) / piece):
        return [word for each in piece.split(",") if (word := each.strip())]
    return folder / piece if folder else piece
