"""Which words a page may not embed."""

from collections.abc import Collection

from generator.words.lists import WordList
from wordlists.withheld import withheld


def withheld_among(words: Collection[str], *lists: WordList) -> set[str]:
    """The words that a page must leave out. One that the user put in a list is the user's."""
    lengths = set(map(len, words))
    own = {word for each in lists for length in lengths for word in each.own_words(length)}
    return {word for word in words if word in withheld(len(word))} - own
