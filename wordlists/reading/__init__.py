"""Reads users' files. `forms` has the table of what a word file can look like."""

from wordlists.errors import WordFileError
from wordlists.reading.decoding import decode, describe, parse_json, read_bytes
from wordlists.reading.entries import Entries
from wordlists.reading.ladders.found import LadderEntry, Ladders, UnreadLine
from wordlists.reading.ladders.pasted import split_rows
from wordlists.reading.ladders.reader import read_ladders
from wordlists.reading.reader import read_words

__all__ = [
    "Entries",
    "LadderEntry",
    "Ladders",
    "UnreadLine",
    "WordFileError",
    "decode",
    "describe",
    "parse_json",
    "read_bytes",
    "read_ladders",
    "read_words",
    "split_rows",
]
