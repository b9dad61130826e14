"""Assembling a book: its sections are made or proved, then typeset, checked and written."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.files.book_plan import BookPlan, New, Stored
from generator.files.puzzle_file import as_json, read_set
from generator.files.writer import Content, require_writable, write_files
from generator.jobs.outputs import key_path, puzzles_path
from generator.jobs.puzzles import new_set, shuffled
from generator.making.intake import make_request
from generator.messages import Message, Named, Reporter, reworded, within
from generator.options import Options
from generator.proving.gate import proved
from generator.puzzle_set import joined_sets
from generator.render.print.book.extent import Outline, require_bindable
from generator.render.print.book.sections import Section
from generator.render.print.book.settings import Settings
from generator.render.wording import catalogue_for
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
    """Every file is written, or none. New puzzles are saved unless a book.toml can repeat them."""
    from generator.render.print.book.publishing import publish

    saved = {
        number: puzzles_path(output, number if plan.source else None)
        for number, section in enumerate(plan.sections, 1)
        if isinstance(section, New) and (save_puzzles or not plan.source)
    }
    key = key_path(output) if plan.settings.answers == "separate" else None
    targets = list(filter(None, (output, key, cover, *saved.values())))
    for place, path in enumerate(targets):
        require_writable(path, [*inputs, *plan.inputs, *targets[:place]])
    if not force:
        _require_no_earlier_book(saved, plan, output)
    require_bindable(plan.settings, map(_outline, plan.sections))

    sections = _filled(plan, reporter)
    text = catalogue_for(*(section.proved.provenance for section in sections))
    pdfs, report = publish(plan.settings, sections, text, output, key_path(output), cover)
    files: dict[Path, Content] = {
        path: as_json(sections[number - 1].proved.as_set()) for number, path in saved.items()
    }
    write_files({**files, **pdfs})
    for line in report + [f"{path}: the puzzles. Keep it, to reprint them." for path in files]:
        reporter.say(line)


def _outline(section: Stored | New) -> Outline:
    if isinstance(section, New):
        request = section.request
        return Outline(request.count, request.fewest_rows, min(request.word_lengths))
    puzzles = section.puzzles.puzzles
    rows, letters = min(len(p.rows) for p in puzzles), min(len(p.rows[0]) for p in puzzles)
    return Outline(len(puzzles), rows, letters)


def _require_no_earlier_book(saved: Mapping[int, Path], plan: BookPlan, output: Path) -> None:
    for path in saved.values():
        if path.exists():
            again = f"run gen book {path} -o {output}"
            if plan.source:
                again = f'give their section file = "{path}" in {plan.source}'
            cause = f"{path} holds the puzzles of an earlier book. To typeset those again, {again};"
            raise LadderError(
                Message(cause, " to replace them with new ones, add ", Named("force"), ".")
            )


def _reopened(section: Stored, reporter: Reporter) -> Section:
    passed = proved(section.puzzles, reporter)
    return Section(
        shuffled(passed) if section.shuffle_clues else passed, section.title, passed.source
    )


def _filled(plan: BookPlan, reporter: Reporter) -> list[Section]:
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
            sections[place] = Section(made, each.title, each.place)
    return [sections[place] for place in sorted(sections)]
