"""Makes the puzzles of the sections that need them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any, NamedTuple

from generator.errors import LadderError, Message, Named, amended, counted
from generator.making.replacing import REMOVED, rejected_in
from generator.making.settling import settled
from generator.options import OPTIONS, Options
from generator.project.model import Project
from generator.project.product import Plan
from generator.project.proofs import with_puzzles
from generator.project.series import avoided_puzzles, used_in_series
from generator.project.updating import still_fitting, with_pairs_recorded
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle
from generator.puzzle_set import Earlier, PuzzleSet
from generator.reporting import Level, Reporter
from generator.values import Values, sources_in
from generator.words.joining import STANDARD_INPUT, Several

DEFAULT_SEED = 1
"""For a file of several sections that has none, so that the file always makes the same book."""


class Made(NamedTuple):
    section: int
    puzzles: ProvedSet
    made_from: str
    inherited: Values
    """The options that the section took from its puzzle file, if that came from elsewhere."""


def make_sections(
    project: Project, reporter: Reporter, afresh: Sequence[int] = ()
) -> Iterator[Made]:
    """Update the sections that need it, and keep the puzzles that still fit their options.

    If any sections are wanted `afresh`, only those are made, and none of their puzzles is kept.
    Every option is checked before any puzzle is made. If a section fails, those before it are good.
    """
    indexes = afresh or [i for i, each in enumerate(project.sections) if project.needs_making(each)]
    inherited = {index: inherited_options(project, index) for index in indexes}
    project = _with_inherited(project, inherited)
    plans, reporter = {}, _without_repeats(reporter)
    series = used_in_series(project) if indexes else Earlier()
    for index in indexes:
        with _in_section(index, reporter) as inner:
            plans[index] = _plan(project, index, series, inner, bool(afresh))
    project.product.check(project, plans)
    with _one_bar(plans, reporter) as shared:
        for index, plan in plans.items():
            section = project.sections[index]
            others = [each.puzzle for each in project.numbered() if each.section != index]
            with _in_section(index, shared) as inner:
                made = _made(project, None if afresh else section.puzzles, plan, others, inner)
            project = project.with_section(index, puzzles=made.as_set())
            yield Made(index, made, project.options_digest(section), inherited[index])


def with_made(project: Project, sections: Iterable[Made]) -> Project:
    """New puzzles never replace a file that came from elsewhere."""
    for index, puzzles, made_from, inherited in sections:
        old = project.sections[index]
        project = with_puzzles(_with_inherited(project, {index: inherited}), index, puzzles)
        files = old.files if old.made_from else ()
        project = project.with_section(index, made_from=made_from, files=files)
    return project


def seed_of(project: Project, index: int) -> int | None:
    """Return a section's seed, or None if a new one is to be chosen."""
    seeds = {"seed": OPTIONS["seed"]}
    if own := project.read(project.sections[index].options, seeds):
        return int(own["seed"])
    default = DEFAULT_SEED if project.path and project.product.has_sections else None
    seed = project.read(project.values, seeds).get("seed", default)
    return None if seed is None else int(seed) + index


def _made(
    project: Project,
    old: PuzzleSet | None,
    plan: Plan,
    others: Sequence[Puzzle],
    reporter: Reporter,
) -> ProvedSet:
    if old:
        plan = plan._replace(earlier=still_fitting(project, old, plan, others))
    made = project.product.make(project, plan, others, reporter)
    if old:
        if removed := old.record(REMOVED, list):
            made = made.with_record(REMOVED, removed)
        before = {puzzle.solution for puzzle in old.puzzles}
        kept = sum(puzzle.solution in before for puzzle in made.puzzles)
        if len(before) != kept or len(made.puzzles) != kept:
            new = len(made.puzzles) - kept
            reporter.say(f"Kept {kept:,} of {counted(len(before), 'puzzle')}, and made {new:,}.")
    return with_pairs_recorded(made, plan.request)


def inherited_options(project: Project, index: int) -> Values:
    """A section from elsewhere goes on being what it is, apart from what the user has asked for."""
    section = project.sections[index]
    if not section.puzzles or section.made_from:
        return {}
    given = {*project.values, *section.options}
    recorded = project.product.recorded_options(section.puzzles, given)
    return {name: value for name, value in recorded.items() if name not in given}


def _with_inherited(project: Project, inherited: Mapping[int, Values]) -> Project:
    for index, options in inherited.items():
        own = project.sections[index].options
        project = project.with_section(index, options={**options, **own})
    return project


def _plan(
    project: Project, index: int, series: Earlier, reporter: Reporter, is_afresh: bool
) -> Plan:
    product, stored = project.product, project.sections[index].puzzles
    values = _options_of(project, index)
    values["seed"] = None if is_afresh else seed_of(project, index)
    if "avoid" in values:
        values["avoid"] = list(avoided_puzzles(project, values["avoid"]))
    options = Options(**{name: values.pop(name) for name in OPTIONS if name in values})
    request = product.request(project, options, reporter).avoiding(series)
    request = replace(request, rejected=rejected_in(stored) if stored and not is_afresh else ())
    return Plan(options, product.own_options(**values), request)


def _options_of(project: Project, index: int) -> dict[str, Any]:
    """A section's own options win over the project's, except that what is kept out adds up."""
    top = project.read(project.values, project.product.options)
    own = project.read(project.sections[index].options, project.product.options)
    if len(project.sections) > 1:
        top = _for_one_of_several(top, own)
    values = top | own
    if "avoid" in top and "avoid" in own:
        values["avoid"] = [*top["avoid"], *own["avoid"]]
    excluded = [scope["exclude"] for scope in (top, own) if "exclude" in scope]
    if project.banned or len(excluded) > 1:
        values["exclude"] = Several([*excluded, list(project.banned)])
    return values


def _for_one_of_several(top: dict[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """The project's choice of clues goes only to a section that has clues, as it would add them."""
    for name in (name for name in top if STANDARD_INPUT in sources_in(top[name])):
        cause = " is read for each section, so give it a file and not standard input."
        raise LadderError(Named(name), cause, option=name)
    of_clues = [n for n, each in OPTIONS.items() if each.implies_clues and each.is_book_wide]
    others = {n: v for n, v in top.items() if n not in of_clues}
    without = Options(**{n: v for n, v in (others | dict(own)).items() if n in OPTIONS})
    return top if settled(without).clues else others


@contextmanager
def _in_section(index: int, reporter: Reporter) -> Iterator[Reporter]:
    """Mark every error and message inside as being about one section."""

    def marked(message: Message) -> Message:
        return Message(message, section=index)

    with amended(marked):
        yield reporter._replace(
            report=lambda level, message: reporter.report(level, marked(message))
        )


def _without_repeats(reporter: Reporter) -> Reporter:
    """Sections often read the same files, and would each say so."""
    said: set[str] = set()

    def report(level: Level, message: Message) -> None:
        if str(message) not in said:
            said.add(str(message))
            reporter.report(level, message)

    return reporter._replace(report=report)


@contextmanager
def _one_bar(plans: Mapping[int, Plan], reporter: Reporter) -> Iterator[Reporter]:
    """Yield a reporter for which the progress of several sections adds up."""
    if len(plans) < 2:
        yield reporter
        return
    with reporter.progress(sum(plan.request.count for plan in plans.values()), "Proving") as tick:
        yield reporter._replace(progress=lambda total, label: nullcontext(tick))
