"""A book's title for a topic. Each topic's file has its own part of that, in each language."""

from collections.abc import Sequence

from generator.wording.bundled import english
from generator.wording.catalogue import Catalogue
from wordlists.builtin import topic

_MOST_TOPICS = 2
"""More would make a list, and not a title."""


def topic_words(topics: Sequence[str], text: Catalogue) -> str:
    """The topics' part of a title, such as "Christmas" or "de Noël". Empty if there is none."""
    language = text.code.partition("-")[0]
    titles = (topic(name)["title"] for name in topics)
    found = [each.get(text.code, each.get(language, "")) for each in titles]
    # A user's own catalogue falls back on English, whose order of words would not suit these.
    is_translated = (
        text.is_english or text.entries["themed.title"] != english().entries["themed.title"]
    )
    if not (is_translated and all(found) and 0 < len(found) <= _MOST_TOPICS):
        return ""
    return text.series(found, "series.topics")
