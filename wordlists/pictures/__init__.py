"""Black-and-white pictures of words that children know. Which word has which is model-labelled."""

from functools import cache

from wordlists.builtin import HOME, rows_in
from wordlists.dialect import Dialect

SOURCE = HOME / "pictures" / "source.tsv"
DRAWINGS = HOME / "pictures" / "drawings.tsv"


@cache
def pictured(dialect: Dialect = Dialect.US) -> frozenset[str]:
    """The words that have a picture, in lower case. This does not read the drawings."""
    american = frozenset(word for word, _, _ in rows_in(SOURCE))
    if dialect is Dialect.US:
        return american
    return american.difference(_british()).union(filter(None, _british().values()))


def svg(word: str, dialect: Dialect = Dialect.US) -> str:
    """A word's picture: square, black on transparent, with no size of its own.

    Raises KeyError for a word that is not in `pictured()`.
    """
    if dialect is Dialect.UK:
        word = next((old for old, new in _british().items() if new == word), word)
    box, body = _drawings()[word]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


@cache
def _british() -> dict[str, str]:
    """For a picture that Britain names otherwise, its word there, or "" if no list has one."""
    rows = rows_in(HOME / "british" / "pictures.tsv")
    return {american: "".join(british) for american, *british in rows}


@cache
def _drawings() -> dict[str, tuple[str, str]]:
    return {word: (box, body) for word, box, body in rows_in(DRAWINGS)}
