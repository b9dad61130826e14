"""Reads users' files. `forms` has the table of what a word file can look like."""

from wordlists.errors import WordFileError
from wordlists.reading.decoding import decode, describe, parse_json, read_bytes
from wordlists.reading.entries import Entries
from wordlists.reading.reader import read_words

__all__ = [
    "Entries",
    "WordFileError",
    "decode",
    "describe",
    "parse_json",
    "read_bytes",
    "read_words",
]
