"""Options and output that several commands have in common."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path
from time import monotonic
from typing import Any

import click

from generator.lists import Reading, as_word
from generator.output import require_writable, write_file
from models.errors import LadderError
from wordlists import builtin

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_LIST_HELP = "kids, common, standard, full, a file, a folder, or - for standard input."
_INPUTS = ("source", "sources", "words", "referee", "exclude", "theme", "avoid", "clue_file")
_BAR_AFTER_SECONDS = 1.5


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


reading_options = together(
    click.option("--encoding", metavar="NAME", help="Encoding of word files, if not guessed."),
    click.option("--column", metavar="COLUMN", help="A table's word column: name, number or all."),
)


def words_option(default: str) -> Decorator:
    return click.option(
        "--words", default=default, show_default=True, metavar="LIST", help=_LIST_HELP
    )


def choice_option(flag: str, choices: Sequence[str], help: str) -> Decorator:
    return click.option(flag, type=click.Choice(choices, case_sensitive=False), help=help)


def format_option(*formats: str, default: str | None = None) -> Decorator:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=default, help="What to write.")


def output_option(
    *names: str, help: str, required: bool = False, suffix: str = "", in_place: bool = False
) -> Decorator:
    """A file to write, checked before any work is done. Unless `in_place`, it is not an input."""
    name = names[0].lstrip("-") if names else "output"

    def checked(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
        if path is not None:
            require_writable(path)
            if suffix and path.suffix.lower() != suffix:
                raise click.BadParameter(f"'{path}' should end in {suffix}.")
        return None if str(path) in ("-", "/dev/stdout") and not required else path

    def guarded(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def run(**options: Any) -> Any:
            if options[name] and not in_place:
                require_writable(options[name], input_files())
            return command(**options)

        return run

    option = click.option(
        *(names or ("-o", "--output")),
        type=click.Path(path_type=Path, readable=False),
        metavar="FILE",
        required=required,
        callback=checked,
        help=help,
    )
    return together(option, guarded)


def input_files() -> list[str]:
    """The files that the running command reads."""
    given = map(click.get_current_context().params.get, _INPUTS)
    named = (name for each in given for name in (each if isinstance(each, tuple) else [each]))
    return [name for name in named if name and name not in builtin.NAMES]


def reading(encoding: str | None, column: str | None) -> Reading:
    return Reading(encoding, column, say)


def two_ends(start: str, end: str) -> tuple[str, str]:
    start, end = as_word(start), as_word(end)
    if len(start) != len(end):
        raise LadderError(
            f"'{start}' has {len(start)} letters and '{end}' has {len(end)}."
            " A ladder's words all have one length."
        )
    return start, end


def say(line: str) -> None:
    """Progress and summaries go to standard error, so that results can be piped."""
    click.echo(line, err=True)


def emit(content: str | Iterable[str], output: Path | None = None) -> None:
    if output:
        write_file(output, content)
    else:
        sys.stdout.writelines(content.splitlines(True) if isinstance(content, str) else content)
        sys.stdout.flush()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each advance. A long run on a terminal gets a bar."""
    began, done = monotonic(), 0
    bars: list[Any] = []
    is_terminal = sys.stderr.isatty()
    with ExitStack() as stack:

        def tick(steps: int) -> None:
            nonlocal done
            done += steps
            if bars:
                bars[0].update(steps)
            elif is_terminal and monotonic() - began > _BAR_AFTER_SECONDS:
                bar = click.progressbar(length=total, label=label, show_pos=True, file=sys.stderr)
                bars.append(stack.enter_context(bar))
                bar.update(done)

        yield tick
