"""Black-and-white pictures of words that children know. Which word has which is model-labelled."""

from functools import cache

from wordlists.builtin import HOME, data_lines

SOURCE = HOME / "pictures" / "source.tsv"
DRAWINGS = HOME / "pictures" / "drawings.tsv"


@cache
def pictured() -> frozenset[str]:
    """The words that have a picture, in lower case. This does not read the drawings."""
    return frozenset(line.split("\t")[0] for line in data_lines(SOURCE))


def svg(word: str) -> str:
    """A word's picture: square, black on transparent, with no size of its own.

    Raises KeyError for a word that is not in `pictured()`.
    """
    box, body = _drawings()[word]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


@cache
def _drawings() -> dict[str, tuple[str, str]]:
    rows = (line.split("\t") for line in data_lines(DRAWINGS))
    return {word: (box, body) for word, box, body in rows}
