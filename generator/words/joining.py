"""Several lists given as one, as in `common+mine.txt`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.words.lists import WordList, builtin_list
from wordlists import builtin
from wordlists.dialect import Dialect

STANDARD_INPUT = "-"
_FILE_NAME = re.compile(r"[/\\]|\.\w+$")


class Several(tuple[Any, ...]):
    """Sources whose words are to be put together, and not words themselves."""


def parts_of(source: Any, folder: Path = Path()) -> list[Any]:
    """The sources that one stands for. A file becomes a path from `folder`."""
    if isinstance(source, Several) or _holds_sources(source):
        return [part for each in source for part in parts_of(each, folder)]
    if not isinstance(source, str):
        return [folder / source if isinstance(source, os.PathLike) else source]
    pieces = _split(source, folder)
    return [_source_in(piece, folder, may_be_typed=len(pieces) > 1) for piece in pieces]


def between_commas(text: str) -> list[str]:
    """The words of `cat, cot,dot,`."""
    return [word for piece in text.split(",") if (word := piece.strip())]


def joined(lists: Sequence[WordList], dialect: Dialect) -> WordList:
    """Join lists. If any is built in, the rest add to the widest such, which keeps its labels."""
    own = [each for each in lists if not each.is_builtin]
    base = max((each.base for each in lists if each.base), key=builtin.NAMES.index, default=None)
    if base and not own:
        return builtin_list(base, dialect=dialect)
    name = "+".join(dict.fromkeys(filter(None, [base, *(each.name for each in own)])))
    words = {word for each in own for word in each.all_words()}
    if base:
        return WordList(name, words, dialect=dialect, base=base)
    capitalised = {
        word: typed
        for each in own
        for word, typed in each.capitalised.items()
        if all(word in other.capitalised or word not in other for other in own)
    }
    frequencies = {word: n for each in reversed(own) for word, n in each.frequencies.items()}
    return WordList(
        name, words, frequencies, alphabet=own[0].alphabet, dialect=dialect, capitalised=capitalised
    )


def _holds_sources(given: object) -> bool:
    """Whether a value is a list of sources. Plain words are not, even if one is `common`."""
    if not isinstance(given, list | tuple) or not 0 < len(given) < 100:
        return False
    others = [each for each in given if not (isinstance(each, str) and each in builtin.NAMES)]
    return bool(others) and all(map(_is_file_or_words, others))


def _is_file_or_words(item: object) -> bool:
    if isinstance(item, str):
        return bool(_FILE_NAME.search(item))
    return isinstance(item, os.PathLike | list | tuple | set)


def _split(text: str, folder: Path) -> list[str]:
    """Split text at each plus sign that is not part of an existing file's name."""

    def exists(name: str) -> bool:
        return os.path.lexists(folder / name)

    pieces, found = text.split("+"), []
    while pieces:
        taken = next((n for n in range(len(pieces), 1, -1) if exists("+".join(pieces[:n]))), 1)
        piece, pieces = "+".join(pieces[:taken]), pieces[taken:]
        found.append(piece if exists(piece) else piece.strip())
    is_known = any(piece in builtin.NAMES or exists(piece) for piece in found)
    return found if len(found) > 1 and all(found) and is_known else [text]


def _source_in(piece: str, folder: Path, may_be_typed: bool) -> Any:
    """What a piece of text stands for: a built-in name, typed words or a file."""
    if piece in (*builtin.NAMES, STANDARD_INPUT):
        return piece
    is_typed = may_be_typed and "," in piece and not _FILE_NAME.search(piece)
    if is_typed and not os.path.lexists(folder / piece):
        return between_commas(piece)
    return folder / piece
