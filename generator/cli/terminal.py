"""Results, messages and progress, on the terminal's two streams."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import click

from generator.files.writer import write_file
from generator.messages import Reporter, Tick

_BAR_AFTER_SECONDS = 1.5


def say(line: str) -> None:
    """Progress and summaries go to standard error, so that results can be piped."""
    click.echo(line, err=True)


def emit(content: str | Iterable[str], output: Path | None = None) -> None:
    if output:
        write_file(output, content)
    else:
        sys.stdout.writelines(content.splitlines(True) if isinstance(content, str) else content)
        sys.stdout.flush()


@contextmanager
def progress(total: int, label: str) -> Iterator[Tick]:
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


TERMINAL = Reporter(say, progress)
