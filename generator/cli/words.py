"""gen words"""

from typing import Any

import click

from generator.cli.flags import open_list, reading_options, words_option
from generator.cli.terminal import emit
from generator.errors import Unmet, counted
from generator.words.lists import as_word
from generator.words.sources import VOCABULARY


@click.command()
@words_option(VOCABULARY)
@click.option("--length", type=click.IntRange(min=1), help="Only words with this many letters.")
@click.option("--near", metavar="WORD", help="Only words that are one letter from this one.")
@reading_options
def words(length: int | None, near: str | None, **source: Any) -> None:
    """Print a word list, or see how a file of yours is read.

    \b
    Examples:
      gen words --length 4
      gen words --near cold
      gen words --dialect uk --length 4
      gen words --words spellings.txt
    """
    listed = open_list(**source)
    if near is None:
        found = sorted(listed.words(length)) if length else listed.all_words()
    else:
        near = as_word(near, listed.alphabet)
        found = [*listed.graph(len(near)).neighbours(near)] if length in (None, len(near)) else []
    if not found:
        sized = f" of {counted(length, 'letter')}" if length else ""
        beside = f" one letter from '{near}'" if near else ""
        raise Unmet(f"'{listed.name}' has no words{sized}{beside}.")
    emit(f"{word}\n" for word in found)
