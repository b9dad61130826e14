"""gen book"""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

from generator.book.settings import CHOICES, Section, Settings
from generator.book.toml_file import Planned, read_book
from generator.checking import require_sound
from generator.cli.making import make, puzzle_options, refuse_beside_file, request_for
from generator.cli.shared import choice_option, input_files, output_option, say
from generator.output import Content, require_writable, write_files
from generator.puzzle_file import as_json, load_puzzles
from models.errors import LadderError


@click.command()
@click.argument("sources", metavar="[PUZZLES.json... | BOOK.toml]", nargs=-1)
@output_option(help="The PDF to write.", required=True, suffix=".pdf")
@output_option("--cover", help="Also write a full-wrap cover.", suffix=".pdf")
@click.option("--title", help="[default: Word Ladders]")
@click.option("--subtitle")
@click.option("--author")
@choice_option("--trim", CHOICES["trim"], "Page size.  [default: 6x9]")
@choice_option("--paper", CHOICES["paper"], "Sets the spine's width.  [default: white]")
@click.option("--large-print", is_flag=True, default=None, help="All text at 18 pt or more.")
@choice_option("--case", CHOICES["case"], "Of the ladders' letters.  [default: upper]")
@choice_option("--answers", CHOICES["answers"], "Where the key goes.  [default: back]")
@click.option("--hints", is_flag=True, default=None, help="Add pages of hints.")
@click.option("--per-page", type=click.IntRange(1, 9999), metavar="N", help="Puzzles on a page.")
@click.option("--save-puzzles", is_flag=True, help="With book.toml: save each section's puzzles.")
@click.option("--force", is_flag=True, help="Replace the puzzle file beside the PDF.")
@puzzle_options(count=200)
def book(
    sources: tuple[str, ...],
    output: Path,
    cover: Path | None,
    save_puzzles: bool,
    force: bool,
    **options: Any,
) -> None:
    """Make a puzzle book that is ready to print.

    Alone, it makes new puzzles and saves them beside the PDF. Given puzzle files or a book.toml,
    it makes a section of each.

    \b
    Examples:
      gen book -o book.pdf --cover cover.pdf --title "Step by Step"
      gen book easy.json hard.json -o book.pdf --trim 8.5x11 --large-print
      gen book book.toml -o book.pdf
    """
    from generator.book.publishing import key_path, publish

    flags = {field.name: options.pop(field.name, None) for field in fields(Settings)}
    settings, planned = _plan(sources, options)
    settings = replace(settings, **{k: v for k, v in flags.items() if v is not None})
    saved = {
        s: output.with_name(f"{output.stem}{f'-{s + 1}' * bool(sources)}.json")
        for s, section in enumerate(planned)
        if isinstance(section, Planned) and (save_puzzles or not sources)
    }
    for path in saved.values():
        require_writable(path, input_files())
        if path.exists() and not force:
            again = f"run gen book {path} -o {output}"
            if sources:
                again = f'give their section file = "{path}" in {sources[0]}'
            raise LadderError(
                f"{path} holds the puzzles of an earlier book. To typeset those again, {again};"
                " to replace them with new ones, add --force."
            )
    if cover:
        require_writable(cover, [output, key_path(output)])

    sections = _fill(planned)
    pdfs, report = publish(settings, sections, output, cover)
    files: dict[Path, Content] = {path: as_json(sections[s].puzzles) for s, path in saved.items()}
    write_files({**files, **pdfs})
    for line in report + [f"{path}: the puzzles. Keep it, to reprint them." for path in files]:
        say(line)


def _plan(
    sources: tuple[str, ...], options: dict[str, Any]
) -> tuple[Settings, list[Section | Planned]]:
    if not sources:
        return Settings(), [Planned(request_for(options), None, "")]
    if not any(source.lower().endswith((".toml", ".toml.txt")) for source in sources):
        refuse_beside_file(options, sources[0])
        return Settings(), [Section(load_puzzles(source), None, source) for source in sources]
    if len(sources) > 1:
        raise click.UsageError("a book.toml comes alone. List puzzle files in its sections.")
    seed = options.pop("seed")
    refuse_beside_file(options, sources[0])
    return read_book(Path(sources[0]), seed, say)


def _fill(planned: list[Section | Planned]) -> list[Section]:
    """Prove the stored sections again, and make the others so that no ladder repeats."""
    stored = [section for section in planned if isinstance(section, Section)]
    for section in stored:
        for warning in require_sound(section.puzzles, section.source):
            say(warning)
    used = [puzzle.solution for section in stored for puzzle in section.puzzles]
    sections = []
    for each in planned:
        if isinstance(each, Planned):
            try:
                each = Section(make(each.request, used), each.title, each.source)
            except LadderError as error:
                raise type(error)(f"{each.source}: {error}".removeprefix(": ")) from None
            used += [puzzle.solution for puzzle in each.puzzles]
        sections.append(each)
    return sections
