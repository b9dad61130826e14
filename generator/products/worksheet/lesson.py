"""The request for a class: a worksheet's defaults, and a teacher's list without its slips."""

from dataclasses import replace

from generator.errors import LadderError, about
from generator.kinds import CLASSROOM_KIND, ROOMIEST_KIND, kind_owning
from generator.making.intake import make_request
from generator.making.request import Request
from generator.options import KIDS, OPTIONS, RELATED, Options
from generator.products.worksheet.listed import query, unconfirmed
from generator.products.worksheet.settings import SheetSettings
from generator.products.worksheet.spellings import slips_in
from generator.reporting import Reporter
from generator.values import BuiltIn
from generator.words.secrets import ANY
from generator.words.sources import MOST_SPELLINGS, Reading
from wordlists.normalise import normalise, word_fault
from wordlists.pictures import pictured

SHEETS_IN_A_PACK = 40
_THEME_STEPS = "3-5"
_PACK_STEPS = "5-12"
"""A shorter ladder would leave its sheet nearly empty."""


def checked_request(options: Options, settings: SheetSettings, reporter: Reporter) -> Request:
    """Return the request for a class. Its theme has no likely slip that is not confirmed."""
    if options.theme is None or isinstance(options.theme, BuiltIn):
        return lesson_request(options, settings, reporter)
    with about("theme"):
        reading = Reading(options.encoding, options.column, reporter)
        _, typed = reading.spellings(options.theme, needs_words=False)
    if not typed:
        return lesson_request(options, settings, reporter)
    if words := [entry for entry in typed if not word_fault(entry)]:
        options = replace(options, theme=words)
    else:  # such as a week of contractions, which is all practice
        options = replace(options, theme=None, kind=options.kind or CLASSROOM_KIND.name)
    request = replace(lesson_request(options, settings, reporter), listed=typed)

    if len(typed) > MOST_SPELLINGS:
        reporter.say(
            f"A list of over {MOST_SPELLINGS:,} words is used as a topic: its words get no practice"
            " box, and those that the dictionary lacks are left out."
        )
        return _without(
            replace(request, listed=()), {w for w in request.theme if w not in request.referee}
        )
    held = unconfirmed(slips_in(request), settings.confirm)
    if held.keys() >= set(typed):
        raise LadderError(query(held, settings.confirm), option="theme")
    return _without(request, {normalise(word, request.vocabulary.alphabet) for word in held})


def _without(request: Request, words: set[str]) -> Request:
    theme = tuple((word,) for word in sorted(request.theme - words))
    bare = request.but(theme=None)
    return replace(bare, contents={**bare.contents, "theme": theme}) if theme else bare


def lesson_request(options: Options, settings: SheetSettings, reporter: Reporter) -> Request:
    request = make_request(_for_a_class(options, settings), reporter).gentle_by_default()
    if settings.pictures:
        request = replace(request, pictured=pictured(request.vocabulary.dialect))
    return request


def _for_a_pack(options: Options) -> Options:
    """Unless it is for a list or for phonics, every sheet of a pack has linked ends or a riddle."""
    if options.is_phonics or not isinstance(options.theme, BuiltIn | None):
        return options
    if options.pairs is None and options.secret is None and not options.finale:
        options = replace(options, pairs=BuiltIn(RELATED), secret=BuiltIn(ANY))
    is_own = any(not isinstance(each, BuiltIn | None) for each in (options.pairs, options.secret))
    if is_own:
        return options
    steps = options.steps or (None if options.stars or options.difficulty else _PACK_STEPS)
    return replace(options, count=options.count or SHEETS_IN_A_PACK, steps=steps)


def _for_a_class(options: Options, settings: SheetSettings) -> Options:
    """The options with a worksheet's defaults."""
    if settings.pack:
        options = _for_a_pack(options)
    owners = (kind_owning(name) for name in OPTIONS if getattr(options, name) is not None)
    kind = options.kind or next((owner.name for owner in owners if owner), None)
    is_shaped = options.length or options.steps or options.clues is False
    if not kind and options.pairs is None and options.secret is None and not options.finale:
        if (options.theme is not None or settings.pictures) and not is_shaped:
            kind = CLASSROOM_KIND.name
        elif options.theme is not None:
            # Many more words have a short classic ladder than a full-change one.
            steps = options.steps or (None if options.difficulty or options.stars else _THEME_STEPS)
            options, kind = replace(options, steps=steps), ROOMIEST_KIND.name
    if options.clues is not False or options.is_phonics:  # the sheet can leave those off
        options = replace(options, clues=True, clue_style=options.clue_style or KIDS)
    # A teacher's own pairs say what the class can read.
    is_for_kids = options.words is None and options.pairs in (None, RELATED)
    return replace(options, kind=kind, words=KIDS if is_for_kids else options.words)
