"""The command of a product, such as `gen book`. Its flags follow from what the product declares."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from generator.cli.flags import (
    FORCE,
    Decorator,
    flags_of,
    given,
    output_option,
    require_new,
    together,
)
from generator.cli.terminal import TERMINAL, emit
from generator.declaration import Form, Option, declared
from generator.errors import (
    Command,
    LadderError,
    Message,
    Named,
    Part,
    amended,
    as_key,
    either,
    for_terminal,
)
from generator.files.locks import locked
from generator.files.puzzle_file import read_set
from generator.files.writer import write_file
from generator.project.file_names import moved
from generator.project.model import Project, Section
from generator.project.output import made, write_project
from generator.project.presets import from_preset
from generator.project.product import Product
from generator.project.reading import PROJECT, is_project_file, read_project
from generator.project.writing import as_toml, moved_to
from generator.puzzle_set import joined_sets
from generator.reporting import Reporter
from generator.values import Values, read_values
from generator.wording import catalogue_in


def command_for(product: Product) -> click.Command:
    def run(sources: tuple[str, ...], output: Path | None, **flags: Any) -> None:
        if flags.get("save_preset"):
            return _save_preset(_project(product, sources, flags), output, flags)
        if not output and not product.can_print:
            raise click.UsageError("Missing option '-o' / '--output', which names what to write.")
        others = (
            flags[name] for name, each in product.output_options.items() if each.metavar == "FILE"
        )
        with locked([Path(name) for name in (output, *others) if name], TERMINAL):
            project = _project(product, sources, flags)
            with _worded_for(project, flags) as reporter:
                _make_and_write(project, output, flags, reporter)

    options = product.options
    if not product.makes_puzzles:
        options = {name: options[name] for name in product.options_for_saved}
    command = together(
        click.argument(
            "sources",
            metavar="[PUZZLES.json... | PROJECT.toml]",
            nargs=-1,
            required=not product.makes_puzzles,
        ),
        _output_flag(product),
        flags_of({**product.output_options, **_REPLACING}),
        *_preset_flags(product),
        *[_ONE_SECTION] * product.has_sections,
        flags_of(declared(product.settings)),
        flags_of(options, **product.defaults_in_help),
    )(run)
    return click.command(product.command, help=inspect.getdoc(product))(command)


_REPLACING = {
    "force": FORCE,
    "afresh": Option(Form.FLAG, "Make all of a project's puzzles again, and drop their edits."),
}
_ONE_SECTION = click.option(
    "--one-section", is_flag=True, help="Make one section of several puzzle files."
)


def _output_flag(product: Product) -> Decorator:
    if product.can_print:
        return output_option(help="Write here instead of printing it.", is_guarded=False)
    if product.suffix:
        return output_option(
            help=f"The {product.suffix} file to write.", suffix=product.suffix, is_guarded=False
        )
    folder = click.Path(path_type=Path)
    return click.option(
        "-o", "--output", type=folder, metavar="FOLDER", help="The folder to write in."
    )


def _preset_flags(product: Product) -> Iterator[Decorator]:
    if product.presets:
        names = click.Choice(product.presets, case_sensitive=False)
        yield click.option("--preset", type=names, help="Start from a ready-made plan.")
        yield output_option(
            "--save-preset",
            help="Only write the preset, as a file to edit.",
            suffix=PROJECT,
            is_guarded=False,
        )


def _project(product: Product, sources: Sequence[str], flags: Values) -> Project:
    """Build the project that the command's arguments describe."""
    settings, options = given(flags, declared(product.settings)), given(flags, product.options)
    if preset := flags.get("preset"):
        if sources:
            raise click.UsageError(f"--preset makes its own puzzles, so leave out {sources[0]}.")
        advice = Message(" To do that, write it out with ", Named("save_preset"), " and edit it.")
        _require_book_wide(product, options.keys() - {"count"}, "the preset", advice)
        project = from_preset(Project(product, {**settings, **options}), preset, TERMINAL)
        TERMINAL.summarise(
            f"The {preset} preset, with ", Named("seed", project.values["seed"]), "."
        )
        return project
    if not sources:
        return Project(product, settings, (Section(options=options),))
    if any(map(is_project_file, sources)):
        return _from_project_file(product, sources, settings, options)
    _require_none(set(options) - set(product.options_for_saved), sources[0])
    sets = list(map(read_set, sources))
    if flags.get("one_section") or not product.has_sections:
        sets = [joined_sets(sets)]
    files = [tuple(sources)] if len(sets) == 1 else [(source,) for source in sources]
    sections = (Section(None, options, *each) for each in zip(sets, files, strict=True))
    return Project(product, {**(product.settings_in(sets[0]) or {}), **settings}, tuple(sections))


def _from_project_file(
    product: Product, sources: Sequence[str], settings: Values, options: Values
) -> Project:
    """A flag overrides the file, except that the puzzles to avoid add up."""
    if len(sources) > 1:
        raise click.UsageError("a project's file comes alone. List puzzle files in its sections.")
    project = read_project(path := Path(sources[0]))
    if project.product is not product:
        advice = Command("Open it with", (project.product.command, path))
        raise LadderError(path, f" is a {project.product.name} project.", advice)
    _require_book_wide(product, options, path, Message(" Change them in the file."))
    if not any(each.made_from or not each.puzzles for each in project.sections):
        _require_none(set(options) - {"seed", "avoid"}, path)
    known = product.settings_and_options
    typed = moved({**settings, **options}, known, Path(), project.folder)
    if "avoid" in typed and (own := project.values.get("avoid")):
        typed["avoid"] += own if isinstance(own, list) else [own]
    return replace(project, values={**project.values, **typed})


def _require_book_wide(
    product: Product, options: Iterable[str], source: Part, advice: Message
) -> None:
    allowed = [name for name, option in product.options.items() if option.is_book_wide]
    for name in sorted(set(options).difference(allowed)):
        cause = Named(name), " would change the sections of ", source, ".", advice
        raise LadderError(*cause, " You can give ", either(map(Named, allowed)), ".", option=name)


def _require_none(options: set[str], source: Part) -> None:
    """Options that make puzzles would be ignored when the puzzles come from a file."""
    for name in sorted(options):
        raise LadderError(Named(name), " is for new puzzles, but these come from ", source, ".")


def _save_preset(project: Project, output: Path | None, flags: Values) -> None:
    if output or not project.preset:
        raise click.UsageError("--save-preset needs --preset, and takes no -o.")
    require_new(path := flags["save_preset"], bool(flags.get("force")))
    description = project.product.presets[project.preset]["description"]
    write_file(path, as_toml(moved_to(project, path), f"# {description}"))
    command = project.product.command
    again = Command("Then run", (command, path, "-o", command + project.product.suffix))
    TERMINAL.summarise(path, " is ready to edit.", again)


def _make_and_write(
    project: Project, output: Path | None, flags: Values, reporter: Reporter
) -> None:
    catalogue_in(project.language)
    if flags.get("afresh"):
        project = _without_puzzles(project, reporter)
    if output:
        chosen = read_values(flags, {**project.product.output_options, **_REPLACING}, Path())
        write_project(project, output, chosen | {"avoid": flags.get("avoid")}, reporter)
    else:
        emit(map(str, project.product.files(made(project, reporter), reporter).values()))


def _without_puzzles(project: Project, reporter: Reporter) -> Project:
    """Drop the puzzles of the sections that were made from options. No file is touched."""
    if not project.path:
        raise click.UsageError("--afresh is for a project's file.")
    reporter.say(
        "Every section is made afresh, without its swaps or the titles and clues that you wrote."
    )
    sections = (replace(s, puzzles=None, files=()) if s.made_from else s for s in project.sections)
    return replace(project, sections=tuple(sections))


@contextmanager
def _worded_for(project: Project, flags: Values) -> Iterator[Reporter]:
    """Word messages for someone who wrote a project's file: by its sections and its keys."""
    in_file = {*project.product.options, *project.values} if project.path else ()
    keys = {name for name in in_file if not flags.get(name)}

    def wording(part: Part) -> str:
        is_key = isinstance(part, Named) and part.option in keys
        return as_key(part) if is_key else for_terminal(part)

    def worded(message: Message) -> Message:
        return Message(message.with_advice(wording))

    def placed(message: Message) -> Message:
        is_in_section = message.section is not None and (project.path or project.preset)
        section = f"section {(message.section or 0) + 1}: " if is_in_section else ""
        is_in_file = project.path and (section or message.option in keys)
        return worded(Message(f"{project.path}: " if is_in_file else "", section, message))

    with amended(placed):
        yield TERMINAL._replace(
            report=lambda level, message: TERMINAL.report(level, worded(message))
        )
