"""The word graph: words of one length, joined where they differ in one letter."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from models.layering import Layering

_APART = "\n"
_SAMPLED = 32


class WordGraph:
    """Finds a word's neighbours when first asked, and remembers them.

    A short search tries every letter at every position, which needs no preparation. Once that has
    cost about what an index would, the index is built and used instead.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self._alphabet = sorted(set("".join(self.words)))
        self._index: list[dict[str, list[str]]] = []
        self._looked_up = 0
        self.moves, self.neighbours = cache(self._moves), cache(self._neighbours)

    def __contains__(self, word: object) -> bool:
        return word in self.words

    def around(self, words: Iterable[str]) -> set[str]:
        """The words one letter away from any of these."""
        return set().union(*map(self.neighbours, words))

    @cached_property
    def size(self) -> int:
        """About how many steps there are from all its words, judged by an even sample."""
        sample = sorted(self.words)[:: 1 + len(self.words) // _SAMPLED]
        return len(self.words) * sum(len(self.neighbours(w)) for w in sample) // max(len(sample), 1)

    @cached_property
    def layering(self) -> "Layering":
        from models.layering import Layering  # NumPy takes longer to load than a short search

        return Layering(self.words)

    def _neighbours(self, word: str) -> Sequence[str]:
        """The words one letter away, sorted. The garbage collector soon ignores a tuple."""
        return tuple(sorted(chain(*self._moves(word))))

    def _moves(self, word: str) -> list[list[str]]:
        """For each position, the words made by changing it. `word` need not be in the graph."""
        self._looked_up += 1
        if not self._index and self._looked_up * len(self._alphabet) > 4 * len(self.words):
            self._build_index(len(word))
        if self._index:
            return [
                [other for other in index.get(word[:p] + word[p + 1 :], ()) if other != word]
                for p, index in enumerate(self._index)
            ]
        return [self._try_letters(word, p) for p in range(len(word))]

    def _try_letters(self, word: str, p: int) -> list[str]:
        head, tail = word[:p], word[p + 1 :]
        # One join and one split spell every candidate far quicker than a loop would.
        tried = f"{head}{(tail + _APART + head).join(self._alphabet)}{tail}".split(_APART)
        return sorted(self.words.intersection(tried) - {word})

    def _build_index(self, length: int) -> None:
        ordered = sorted(self.words)
        for p in range(length):
            index = defaultdict(list)
            for word in ordered:
                index[word[:p] + word[p + 1 :]].append(word)
            self._index.append(index)
