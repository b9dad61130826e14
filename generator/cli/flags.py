"""Flags: those made from declared options, and those for output."""

from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Any

import click

from generator.cli.terminal import TERMINAL
from generator.declaration import Form, Option
from generator.errors import Named, for_terminal
from generator.files.locks import locked
from generator.files.writer import require_writable
from generator.words.joining import Several, parts_of
from generator.words.lists import WordList
from generator.words.sources import COLUMN, DIALECT, ENCODING, VOCABULARY, Reading
from wordlists import builtin
from wordlists.dialect import Dialect

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class _Input(click.types.StringParamType):
    """Text that may name a file to read, which the command must then not write over."""


INPUT = _Input()

FORCE = Option(Form.FLAG, "Replace the files of an earlier book or run.")
SEARCHED_WORDS = VOCABULARY._replace(default=builtin.USUAL_SEARCHED)


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def flag(name: str, option: Option, has_default: bool = False) -> Decorator:
    """Its value is None when it is not given, unless it `has_default`."""
    names = [Named(name), *[Named(name, False)] * option.is_negatable]
    is_list = option.form is Form.LIST
    default = option.default if has_default else None
    types = {Form.WHOLE: int, Form.CHOICE: click.Choice(option.choices, case_sensitive=False)}
    return click.option(
        "/".join(map(for_terminal, names)),
        name,
        type=INPUT if option.form.names_files else types.get(option.form),
        is_flag=option.form is Form.FLAG or None,
        multiple=is_list or option.form is Form.PUZZLES or bool(option.separator),
        callback=_one_source if is_list else None,
        default=[default] if is_list and default else default,
        metavar=option.metavar,
        help=_help(option),
    )


def flags_of(options: Mapping[str, Option], **defaults: str | int) -> Decorator:
    """Make a flag for each option that has help. `defaults` are shown in place of their own."""
    shown = {n: each._replace(default=defaults.get(n, each.default)) for n, each in options.items()}
    return together(*(flag(name, option) for name, option in shown.items() if option.help))


def given(values: Mapping[str, Any], options: Mapping[str, Option]) -> dict[str, Any]:
    """Return the values of those of the options that were typed."""
    typed = {name: values[name] for name in options if values.get(name) not in (None, ())}
    return {name: list(v) if type(v) is tuple else v for name, v in typed.items()}


def _help(option: Option) -> str:
    choices = f" From {', '.join(option.choices)}." if option.form is Form.CHOICES else ""
    default = f"  [default: {option.default}]" if option.default else ""
    return f"{option.help}{choices}{default}"


def _one_source(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> Any:
    """A list's flag may be repeated, to join lists."""
    return Several(given) if len(given) > 1 else next(iter(given), None)


reading_options = together(flag("encoding", ENCODING), flag("column", COLUMN))


def words_option(option: Option = SEARCHED_WORDS) -> Decorator:
    words = flag("words", option, has_default=True)
    return together(words, flag("dialect", DIALECT, has_default=True))


def open_list(
    words: str, encoding: str | None, column: str | None, dialect: str = Dialect.US
) -> WordList:
    """Open the list that the flags of `words_option` and `reading_options` describe."""
    return Reading(encoding, column, TERMINAL, dialect=Dialect(dialect)).open(words)


def format_option(*formats: str, default: str | None = None) -> Decorator:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=default, help="What to write.")


def output_option(
    *names: str, help: str, suffix: str = "", in_place: bool = False, is_guarded: bool = True
) -> Decorator:
    """A file to write, which is checked before any work is done.

    Unless `in_place`, it may not be an input. If `is_guarded`, it is locked while the command runs,
    and may be a file of a book or a run only with --force or `in_place`.
    """
    name = names[0].lstrip("-").replace("-", "_") if names else "output"
    has_force = is_guarded and not in_place

    def checked(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
        if path is not None and str(path) != "-":
            require_writable(path)
            if suffix and path.suffix.lower() != suffix:
                raise click.BadParameter(f"'{path}' should end in {suffix}.")
        return None if str(path) in ("-", "/dev/stdout") else path

    def guarded(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def run(**options: Any) -> Any:
            is_forced = options.pop("force") if has_force else False
            if (path := options[name]) and not in_place:
                require_writable(path, _input_files())
            if not path or not is_guarded:
                return command(**options)
            with locked([path], TERMINAL):
                if has_force and not is_forced and path.is_file():
                    from generator.project.overwriting import require_replaceable

                    require_replaceable([path])
                return command(**options)

        return run

    option = click.option(
        *(names or ("-o", "--output")),
        type=click.Path(path_type=Path, readable=False),
        metavar="FILE",
        callback=checked,
        help=help,
    )
    return together(option, *[flag("force", FORCE)] * has_force, guarded)


def require_new(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise click.UsageError(f"{path} is there already. To replace it, add --force.")


def _input_files() -> list[Path]:
    """Return the files that the running command's arguments name."""
    context = click.get_current_context()
    named: list[Any] = []
    for param in context.command.params:
        if param.type is INPUT:
            value = context.params[str(param.name)]
            named += value if isinstance(value, tuple) else [value]
    # A folder of earlier books is not a word list, so a new book may be written into it.
    folders = [Path(name) for name in context.params.get("avoid") or () if Path(name).is_dir()]
    parts = (part for name in filter(None, named) for part in parts_of(name))
    return [part for part in parts if isinstance(part, Path) and part not in folders]
