"""The error that reading a user's file raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

Fix = dict[str, object]
"""Values for options that would settle a problem, such as `{"column": "all"}`."""


class WordFileError(Exception):
    """A file that cannot be read.

    `str(error)` is the cause. It names neither the file nor a flag, which the caller adds.
    `option` is "encoding" or "column" if that would settle it, and `values` are those to try.
    """

    def __init__(
        self, cause: str, option: str | None = None, values: Iterable[object] = ()
    ) -> None:
        super().__init__(cause)
        self.option = option
        self.fixes = fixes_for(option, values) if option else ()


@contextmanager
def within(part: str | None) -> Iterator[None]:
    """Name a part of the source, such as a sheet, in front of any error that is raised inside."""
    try:
        yield
    except WordFileError as error:
        if part:
            error.args = (f"{part}: {error}",)
        raise


def fixes_for(option: str, values: Iterable[object]) -> tuple[Fix, ...]:
    """Return one fix for each value of an option. The values become text, as a user types them."""
    return tuple({option: str(value)} for value in values)
