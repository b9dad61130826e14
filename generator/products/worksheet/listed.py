"""A teacher's list of words, and where each of them is on the sheets as they now are."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, structs

from generator.declaration import declared
from generator.errors import Message, counted
from generator.products.worksheet.settings import SheetSettings
from generator.project.model import Project
from generator.provenance import words_held
from generator.puzzle import Puzzle, kind_of
from generator.reporting import Reporter
from generator.words.joining import between_commas
from wordlists.slips import likely_slips, words_of

KEY = "listed"


class Listed(Struct, omit_defaults=True):
    """What a puzzle file keeps under `KEY`."""

    words: dict[str, str] = {}
    """Each listed word, and how it is printed for a child to copy."""
    usable: list[str] | None = None
    """The words that some ladder could have."""
    slips: dict[str, str] | None = None
    """Each likely slip as typed, and what may be meant. None if the list was never checked."""
    sheets: int = 0
    """How many puzzles would have room for every usable word."""


class ListWords(NamedTuple):
    listed: Collection[str] = ()
    practice: Sequence[str] = ()
    """Those to copy."""


def list_words(project: Project) -> ListWords:
    """Only sheets whose words are all hidden have any to copy."""
    practice = list(_left_out(project).values()) if _hides_words(project) else []
    return ListWords(list(_listed(project).words), practice)


def unconfirmed(slips: Mapping[str, str], confirm: str | None) -> dict[str, str]:
    """Return the slips that are not among the confirmed words, whatever their case."""
    confirmed = {_for_advice(word).lower() for word in between_commas(confirm or "")}
    return {slip: slips[slip] for slip in slips if _for_advice(slip).lower() not in confirmed}


def query(slips: Mapping[str, str], confirm: str | None, is_left_out: bool = True) -> Message:
    """Ask about likely slips, with the fix that confirms them."""
    named = ", ".join(f"{slip} ({meant}?)" if meant else slip for slip, meant in slips.items())
    fate = "Left off the sheets" if is_left_out else "Already in a ladder"
    every = ",".join(map(_for_advice, [*between_commas(confirm or ""), *slips]))
    cause = f"check the spelling of {named}. {fate}: correct your list, or confirm what is right."
    return Message(cause, fixes=[{"confirm": every}])


def _for_advice(word: str) -> str:
    return word.replace("'", "’")  # a shell would take a straight one for a quotation mark


def report_listed(project: Project, reporter: Reporter) -> None:
    listed, left, count = _listed(project), _left_out(project), len(list(project.numbered()))
    if not listed.words:
        return _report_topic(project, reporter)
    is_practised = _hides_words(project)
    placed = len(_placed(project).intersection(listed.words).difference(project.banned))
    where = "answers in" if is_practised else "in"
    reporter.say(
        f"{placed} of the {counted(len(listed.words), 'listed word')} are {where} the ladders."
    )
    secrets = (each.puzzle.secret for each in project.numbered())
    if hidden := [each.text for each in secrets if each and each.text.lower() in listed.words]:
        reporter.say(f"These fit no rung, so each is a secret word: {', '.join(hidden)}.")
    _report_slips(project, reporter)
    fate = ", so they are in a practice box" * is_practised
    # A word may have been confirmed after the ladders were made, so it may well fit one.
    if confirmed := [left.pop(w) for w in list(left) if left[w] in (listed.slips or ())]:
        reporter.say(f"These are confirmed, and in no ladder{fate}: {', '.join(confirmed)}.")
    usable = left if listed.usable is None else listed.usable
    if apart := [left[word] for word in left if word not in usable]:
        reporter.say(f"These fit no ladder{fate}: {', '.join(apart)}.")
    if crowded := [left[word] for word in left if word in usable]:
        if listed.sheets and not is_practised and count >= listed.sheets:
            reporter.say(
                "Left out, as their ladders would nearly repeat those printed: ",
                ", ".join(crowded),
                ".",
            )
        else:
            more = [{"count": max(listed.sheets, count + 1)}] * (count < len(usable))
            reporter.say(f"There is no room for these{fate}: {', '.join(crowded)}.", fixes=more)
    if is_practised and len(apart) > 2 * (placed + len(crowded)):
        reporter.say(
            "Few of these words are one step from another, so the sheets are mostly practice."
        )


def _report_slips(project: Project, reporter: Reporter) -> None:
    held, placed = _held(project), _placed(project)
    for is_left_out in (True, False):
        if slips := {s: held[s] for s in held if (s.lower() not in placed) == is_left_out}:
            reporter.warn(query(slips, _confirm(project), is_left_out))


def _report_topic(project: Project, reporter: Reporter) -> None:
    stored = project.sections[0].puzzles
    if stored and "theme" in stored.provenance.names and _hides_words(project):
        topic = words_held(stored.provenance.contents, "theme")
        placed = topic.intersection(word for each in stored.puzzles for word in each.solution[1:])
        reporter.say(f"{len(placed)} of the topic's {len(topic)} words are answers in the ladders.")


def _listed(project: Project) -> Listed:
    stored = project.sections[0].puzzles
    listed = (stored and stored.record(KEY, Listed)) or Listed()
    if stored and listed.words and listed.slips is None:
        # A stored set keeps only part of a foreign vocabulary, so only English can be checked now.
        vocabulary = stored.provenance.vocabulary.open()
        slips = likely_slips([*listed.words.values()], vocabulary) if vocabulary.is_english else {}
        return structs.replace(listed, slips=slips)
    return listed


def _confirm(project: Project) -> str | None:
    """Read this setting alone, since a list is reported on even while another is wrong."""
    read = project.read(project.values, {"confirm": declared(SheetSettings)["confirm"]})
    return read.get("confirm")


def _held(project: Project) -> dict[str, str]:
    return unconfirmed(_listed(project).slips or {}, _confirm(project))


def _hides_words(project: Project) -> bool:
    return all(kind_of(each.puzzle).is_settled_by_clues for each in project.numbered())


def words_spelt(chains: Iterable[Puzzle]) -> set[str]:
    """The words that a child writes: any secret, and all but the first, which is printed."""
    secrets = ([*p.solution[1:], *([p.secret.text.lower()] if p.secret else ())] for p in chains)
    return {word for words in secrets for word in words}


def _placed(project: Project) -> set[str]:
    puzzles = [each.puzzle for each in project.numbered()]
    printed = () if _hides_words(project) else (puzzle.solution[0] for puzzle in puzzles)
    return words_spelt(puzzles).union(printed)


def _left_out(project: Project) -> dict[str, str]:
    """Return the listed words that are in no ladder, apart from any with a likely slip."""
    gone, held = _placed(project).union(project.banned), _held(project).keys()
    left = ((word, typed) for word, typed in _listed(project).words.items() if word not in gone)
    return {word: typed for word, typed in left if held.isdisjoint(words_of(typed))}
