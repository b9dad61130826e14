"""The `gen` command. Each subcommand has a module, which is loaded only when it is used."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from types import FrameType
from typing import NoReturn

import click

from models.errors import LadderError, Undecided, Unmet

COMMANDS = (
    *("puzzles", "book", "worksheet", "export", "play"),
    *("check", "replace", "solve", "ladders", "words"),
)
NO, BAD_INPUT, UNDECIDED = 1, 2, 3
_CLOSED_PIPE = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> None:
        """Turn each expected failure into a message and its exit code."""
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except LadderError as error:
            _fail(str(error), {Unmet: NO, Undecided: UNDECIDED}.get(type(error), BAD_INPUT))
        except MemoryError:
            _fail("there is not enough memory. Try a smaller list or count.", BAD_INPUT)
        except OSError as error:
            # Python flushes standard output again as it exits, and would report the same error.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                sys.exit(_CLOSED_PIPE)
            _fail(f"{error.filename or 'standard output'}: {error.strerror}.", BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="word-ladder-gen", prog_name="gen")
def gen() -> None:
    """Word-ladder puzzles made of familiar words, each proved to have one answer.

    \b
    Examples:
      gen puzzles --length 4 --count 50
      gen book -o book.pdf
      gen solve cold warm
      gen check bore .... .... .... wish

    Exit codes: 0 done, 1 the answer is no, 2 bad input, 3 undecided.
    """


def main() -> None:
    # Searches make millions of small lists and almost no cycles, so most collections find nothing.
    gc.set_threshold(200_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    signals: list[int] = []

    def stop(number: int, frame: FrameType | None) -> None:
        signals.append(number)
        sys.exit()  # unwinds, so that half-written files are removed

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    try:
        gen(prog_name="gen")
    finally:
        gc.freeze()  # or Python would walk every object once more on its way out
        # A compiled library that is interrupted may raise an error of its own in place of ours.
        if signals:
            click.echo("\nInterrupted.", err=True)
            sys.exit(128 + signals[0])


def _fail(message: str, code: int) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    sys.exit(code)
