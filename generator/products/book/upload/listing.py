"""A shop's description and keywords, in the book's language and true of its very puzzles."""

from collections.abc import Iterator

from generator.products.book.print.book import Book
from generator.products.book.print.cover import lead_of, selling_points
from generator.products.book.print.sections import Section
from generator.proving.gate import Claim
from generator.puzzle import Puzzle, has_clues, is_fully_clued
from generator.wording.topics import topic_words
from generator.words.pairs import related_pairs
from generator.words.secrets import ANY, banked_secrets
from wordlists.builtin import TOPICS

MOST_KEYWORDS, LONGEST_KEYWORD = 7, 50
"""KDP's limits."""


def description(book: Book, pages: int) -> str:
    """The back cover's text, and then what the book holds."""
    points = filter(None, map(book.screened, (*selling_points(book), *_details(book, pages))))
    parts = (book.settings.blurb or lead_of(book), "\n".join(f"• {each}" for each in points))
    return "\n\n".join(filter(None, map(str.strip, parts)))


def keywords(book: Book) -> list[str]:
    """The most particular come first. None repeats the title, which is searched anyway."""
    text, puzzles, is_for_kids = book.text, book.puzzles, is_for_children(book)
    topics = [topic for topic, count in _themes(book).items() if 2 * count >= len(puzzles)]
    themed = [
        text(f"listing.keywords.{key}", topic=_title_of(topic, book))
        for key in ("theme", "theme_gift")
        for topic in topics
    ]
    applies = {
        "large_print": book.settings.large_print,
        "kids": is_for_kids,
        "spelling": is_for_kids,
        "secrets": any(puzzle.secret for puzzle in puzzles),
        "clues": any(map(has_clues, puzzles)),
        "adults": not is_for_kids,
        "answers": book.settings.answers == "back",
    }
    own = [text(f"listing.keywords.{key}") for key in applies if applies[key]]
    general = map(str.strip, text("listing.keywords.general").split(","))
    usable = (
        each
        for each in map(book.screened, dict.fromkeys((*themed, *own, *general)))
        if len(each) <= LONGEST_KEYWORD and each.casefold() not in book.title.casefold()
    )
    return list(usable)[:MOST_KEYWORDS]


def is_for_children(book: Book) -> bool:
    return all(each.provenance.vocabulary.open().is_for_children for each in book.sections)


def _details(book: Book, pages: int) -> Iterator[str]:
    text, puzzles, size = book.text, book.puzzles, book.settings.size
    for topic, count in _themes(book).items():
        yield text("listing.theme", count=count, topic=_title_of(topic, book))
    by_clues = sum(bool(puzzle.settled_by) for puzzle in puzzles)
    counts = {
        "clued": sum(has_clues(puzzle) and is_fully_clued(puzzle) for puzzle in puzzles),
        "clues_decide": by_clues,
        "one_answer": len(puzzles) - by_clues if book.claim is Claim.CLUES_DECIDE else 0,
    }
    yield from (text(f"listing.{key}", count=count) for key, count in counts.items() if count)
    is_english = all(each.provenance.vocabulary.open().is_english for each in book.sections)
    facts = {
        "kids": is_for_children(book),
        "british": is_english and text.code == "en-GB",
        "english": is_english and not text.is_english,
        "no_answers": book.settings.answers != "back",
    }
    yield from (text(f"listing.{key}") for key in facts if facts[key])
    inches = " x ".join(f"{round(side, 2):g}" for side in size[:2])
    inches = inches.replace(".", text("language.decimal"))
    millimetres = " x ".join(f"{25.4 * side:.0f}" for side in size[:2])
    yield text("listing.size", pages=pages, inches=inches, mm=millimetres)


def _themes(book: Book) -> dict[str, int]:
    """Count the puzzles that touch each topic that was asked for. A setter's own may touch none."""
    asked = (s.topics_named_by("theme") or s.topics_named_by("secret") for s in book.sections)
    topics = dict.fromkeys(topic for names in asked for topic in names if topic != ANY)
    counts = {topic: sum(_touching(topic, each) for each in book.sections) for topic in topics}
    return {topic: count for topic, count in counts.items() if count}


def _touching(topic: str, section: Section) -> int:
    """Count by the secret, the title or the words, but not by a word that came by chance."""
    vocabulary = section.provenance.vocabulary.open()
    secrets = {each.letters for each in banked_secrets(vocabulary, [topic])}
    titles = {each.title for each in related_pairs(vocabulary) if each.topic == topic}
    is_by_words = topic in section.topics_named_by("theme") and not section.topics_named_by(
        "secret"
    )
    words = set(vocabulary.lexicon.topics().get(topic, ())) if is_by_words else set()

    def touches(puzzle: Puzzle) -> bool:
        if puzzle.secret:
            return puzzle.secret.letters in secrets
        return puzzle.title in titles if puzzle.title else not words.isdisjoint(puzzle.solution)

    return sum(map(touches, section.puzzles))


def _title_of(topic: str, book: Book) -> str:
    return (topic_words([topic], book.text) if topic in TOPICS else "") or topic.capitalize()
