"""Results that are printed as they are found, since there may be more than memory can hold."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Generic, TypeVar

import click

T = TypeVar("T")

LIMIT = click.IntRange(1, sys.maxsize)


class Limited(Generic[T]):
    """A search's results up to any limit, which are counted as they are taken."""

    def __init__(self, found: Iterator[T], limit: int | None) -> None:
        self._found, self._limit, self.count = found, limit, 0

    def __iter__(self) -> Iterator[T]:
        for each in islice(self._found, self._limit):
            self.count += 1
            yield each

    def has_more(self) -> bool:
        """Whether the search has a result that has not been taken, even beyond the limit."""
        ahead = list(islice(self._found, 1))
        self._found = chain(ahead, self._found)
        return bool(ahead)


def json_array(items: Iterable[object]) -> Iterator[str]:
    """Yield the text of an array that is not empty, with an item on each line."""
    for n, item in enumerate(items):
        yield (",\n" if n else "[\n") + json.dumps(item, ensure_ascii=False)
    yield "\n]\n"
