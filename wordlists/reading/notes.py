"""What a reader tells the user about a file that it could read."""

import re
from dataclasses import dataclass

from wordlists.errors import Fix


@dataclass(frozen=True)
class Note:
    """A guess that a reader made, or a warning. The text names neither the file nor a flag.

    Each of the `fixes` would change the guess.
    """

    text: str
    fixes: tuple[Fix, ...] = ()
    is_warning: bool = False


def one_line(text: str) -> str:
    """Return text without line ends, colour codes or control characters."""
    return " ".join(re.sub(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f]", " ", text).split())


def quote(text: str, most: int = 30) -> str:
    """Return the start of a user's text in quotation marks, safe to put in a message."""
    text = one_line(text[: 10 * most])
    return repr(text if len(text) <= most else text[: most - 3] + "...")
