"""Results, messages and progress, on the terminal's two streams."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from generator.errors import Message
from generator.files.writer import write_file
from generator.reporting import Level, Reporter, Tick

_BAR_AFTER_SECONDS = 1
_BAR = "{desc}  |{bar:30}|  {n:,}/{total:,}  {remaining} left"


def say(line: str) -> None:
    """Progress and summaries go to standard error, so that results can be piped."""
    click.echo(line, err=True)


def emit(content: str | Iterable[str], output: Path | None = None) -> None:
    if output:
        write_file(output, content)
    else:
        sys.stdout.writelines(content.splitlines(True) if isinstance(content, str) else content)
        sys.stdout.flush()


def _report(level: Level, message: Message) -> None:
    clear = "\r\x1b[K" * sys.stderr.isatty()  # a progress bar may be on the line
    say(f"{clear}{'Warning: ' * (level is Level.WARNING)}{message}")


@contextmanager
def _progress(total: int, label: str) -> Iterator[Tick]:
    """On a terminal, work that takes over a second gets a bar."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from tqdm import tqdm

    shape, delay = (_BAR, _BAR_AFTER_SECONDS) if total else ("{desc}...", 0)
    with tqdm(
        desc=label, total=total, bar_format=shape, delay=delay, miniters=0, leave=False
    ) as bar:
        yield bar.update


TERMINAL = Reporter(_report, _progress)
