"""Assembling a book: its sections are made or proved, then typeset, checked and written."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.files.book_plan import BookPlan, New, Stored
from generator.files.book_toml import as_toml, keys_of
from generator.files.puzzle_file import as_json, read_set
from generator.files.writer import Content, require_writable, write_files
from generator.jobs.outputs import key_path, puzzles_path, reprint_path
from generator.jobs.puzzles import new_set
from generator.jobs.stored import shuffled
from generator.making.intake import make_request
from generator.messages import Message, Named, Reporter, message_of, reworded, within
from generator.options import Options
from generator.proving.gate import ProvedSet, proved
from generator.puzzle import Puzzle
from generator.puzzle_set import joined_sets
from generator.render.instructions import grade_label
from generator.render.print.book.extent import Outline, require_bindable
from generator.render.print.book.sections import Section
from generator.render.print.book.settings import Settings
from generator.render.wording import catalogue_for, catalogue_in
from models.errors import LadderError

USUAL_COUNT = 200


def plan_of_options(options: Options, reporter: Reporter) -> BookPlan:
    return BookPlan(Settings(), [New(make_request(options, reporter).or_count(USUAL_COUNT))])


def plan_of_files(sources: Sequence[str], is_one_section: bool, shuffle_clues: bool) -> BookPlan:
    sets = list(map(read_set, sources))
    sets = [joined_sets(sets)] if is_one_section else sets
    return BookPlan(Settings(), [Stored(each, shuffle_clues=shuffle_clues) for each in sets])


def write_book(
    plan: BookPlan,
    output: Path,
    reporter: Reporter,
    *,
    cover: Path | None = None,
    save_puzzles: bool = False,
    force: bool = False,
    inputs: Sequence[str] = (),
) -> None:
    """New puzzles are saved unless a book.toml can repeat them, and also if typesetting fails."""
    from generator.render.print.book.publishing import publish

    new = {
        number: puzzles_path(output, number if plan.source else None)
        for number, section in enumerate(plan.sections, 1)
        if isinstance(section, New)
    }
    saved = new if save_puzzles or plan.is_preset or not plan.source else {}
    key = key_path(output) if plan.settings.answers == "separate" else None
    reprint = reprint_path(output) if plan.is_preset else None
    targets = list(filter(None, (output, key, cover, reprint, *saved.values())))
    for place, path in enumerate(targets):
        require_writable(path, [*inputs, *plan.inputs, *targets[:place]])
    if not force:
        _require_no_earlier_book([*saved.values(), *filter(None, [reprint])], plan, output)
    require_bindable(plan.settings, map(_outline, plan.sections))
    _require_usable_files(plan.settings)

    sections = filled(plan, reporter)
    made = (section.proved.provenance for section in sections)
    text = catalogue_for(*made, language=plan.settings.language, reporter=reporter)
    try:
        with reporter.progress(0, "Typesetting"):
            pdfs, report = publish(plan.settings, sections, text, output, key_path(output), cover)
    except LadderError as error:
        kept = saved or {number: path for number, path in new.items() if not path.exists()}
        if not kept:
            raise
        write_files(_puzzle_files(kept, plan.settings, sections, reprint))
        names, again = (
            ", ".join(map(str, kept.values())),
            _again(next(iter(kept.values())), plan, output),
        )
        advice = f"\nThe puzzles are saved in {names}. To typeset those, {again}."
        raise type(error)(Message(message_of(error), advice)) from None
    write_files({**_puzzle_files(saved, plan.settings, sections, reprint), **pdfs})
    for line in report:
        reporter.say(line)
    if reprint:
        first, *_, last = saved.values()
        reporter.say(f"{first} to {last}, {reprint}: the puzzles and settings. Keep them.")
        reporter.say(f"  To reprint the book, {_again(first, plan, output)}")
    for path in () if reprint else saved.values():
        reporter.say(f"{path}: the puzzles. Keep it, to reprint them.")


def _require_usable_files(settings: Settings) -> None:
    """A bad font, picture or catalogue is reported before time is spent on puzzles."""
    from generator.render.print.book.typefaces import typefaces
    from generator.render.print.book.volume import cover_image_of

    catalogue_in(settings.language)
    typefaces(settings)
    cover_image_of(settings)


def _puzzle_files(
    paths: Mapping[int, Path], settings: Settings, sections: Sequence[Section], reprint: Path | None
) -> dict[Path, Content]:
    files: dict[Path, Content] = {
        path: as_json(sections[number - 1].proved.as_set()) for number, path in paths.items()
    }
    if reprint:
        listed = [{"title": sections[n - 1].title, "file": path.name} for n, path in paths.items()]
        files[reprint] = as_toml(keys_of(settings, reprint.parent), listed)
    return files


def _outline(section: Stored | New) -> Outline:
    if isinstance(section, New):
        request = section.request
        return Outline(request.count, request.fewest_rows, min(request.word_lengths))
    puzzles = section.puzzles.puzzles
    rows, letters = min(len(p.rows) for p in puzzles), min(len(p.rows[0]) for p in puzzles)
    return Outline(len(puzzles), rows, letters)


def _again(saved: Path, plan: BookPlan, output: Path) -> str:
    """How to typeset saved puzzles."""
    if plan.source and not plan.is_preset:
        return f'give their section file = "{saved}" in {plan.source}'
    return f"run gen book {reprint_path(output) if plan.is_preset else saved} -o {output}"


def _require_no_earlier_book(saved: Sequence[Path], plan: BookPlan, output: Path) -> None:
    for path in saved:
        if path.exists():
            again = _again(path, plan, output)
            cause = f"{path} holds the puzzles of an earlier book. To typeset those again, {again};"
            raise LadderError(
                Message(cause, " to replace them with new ones, add ", Named("force"), ".")
            )


def _reopened(section: Stored, reporter: Reporter) -> Section:
    passed = proved(section.puzzles, reporter)
    return Section(
        shuffled(passed) if section.shuffle_clues else passed, section.title, passed.source
    )


def grouped(made: ProvedSet) -> ProvedSet:
    text = catalogue_for(made.provenance)
    grades = list(dict.fromkeys(grade_label(puzzle, text) for puzzle in made.puzzles))

    def place(puzzle: Puzzle) -> tuple[int, ...]:
        return grades.index(grade_label(puzzle, text)), len(puzzle.rows), len(puzzle.rows[0])

    return made.with_puzzles(sorted(made.puzzles, key=place))


def filled(plan: BookPlan, reporter: Reporter) -> list[Section]:
    """Prove the stored sections again, and then make the others so that no ladder repeats."""
    sections = {
        place: _reopened(each, reporter)
        for place, each in enumerate(plan.sections)
        if isinstance(each, Stored)
    }
    for place, each in enumerate(plan.sections):
        if isinstance(each, New):
            used = [puzzle for made in sections.values() for puzzle in made.puzzles]
            with within(each.place), reworded(plan.worded):
                made = new_set(each.request, plan.reporting(reporter), used)
            made = grouped(made) if each.is_grouped else made
            sections[place] = Section(made, each.title, each.place)
    return [sections[place] for place in sorted(sections)]
