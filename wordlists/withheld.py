"""The words of `full` that stay out of the pages that users publish. NOTICE.txt says why."""

from functools import cache

from wordlists import builtin


@cache
def withheld(length: int) -> frozenset[str]:
    """The words that only the word-list package supplies. Edition 1 was made without it."""
    added = builtin.words("full", length) - builtin.words("full", length, 1)
    return added - recent()


@cache
def recent() -> frozenset[str]:
    """The words of `full` that neither outside source has."""
    return frozenset(builtin.words_in(builtin.HOME / "source" / "recent.txt"))
